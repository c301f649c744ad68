"""A server's tournaments change one at a time, since they share its limits."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.host.host import Host
from bot.refusal import Refusal
from data import tournaments
from data.tournament_model import Tournament
from words import Phrase

NOT_KEPT = Phrase("That tournament is no longer kept. `/tournament standings` shows this server's latest.")


def lock(host: Host, guild_id: int) -> asyncio.Lock:
    """The lock on a server's tournaments. Take it before any lock of the host's."""
    return host.locks["tournaments", guild_id]


async def load(host: Host, tournament_id: int) -> Tournament:
    async with host.db.read() as session:
        tournament = await tournaments.find(session, tournament_id)
    if tournament is None:
        raise Refusal(str(NOT_KEPT))
    return tournament


@asynccontextmanager
async def locked(host: Host, tournament_id: int) -> AsyncIterator[Tournament]:
    async with lock(host, (await load(host, tournament_id)).guild_id):
        yield await load(host, tournament_id)
