"""Keeps the database small, a match at a time, so that no move waits for it."""

import asyncio
import logging

from bot.host.host import Host
from data import archives, history, matches, outbox, punctuality, puzzles, shares
from data.errors import StoreError

log = logging.getLogger(__name__)

CLOSED_LOBBY_LIFE = 30 * 24 * 3600
BATCH = 500


async def tidy(host: Host) -> None:
    async with host.db.write() as session:
        await punctuality.prune(session, host.clock.wall())
        await shares.prune(session, host.clock.wall())
        await puzzles.prune_marks(session, puzzles.day_at(host.clock.wall()))
    more = True
    while more:
        async with host.db.write() as session:
            more = await puzzles.prune_visits(session, puzzles.day_at(host.clock.wall()))
    more, last = True, 0
    while more:
        async with host.db.write() as session:
            more = await outbox.drop_untidied(session, host.clock.wall())
    while True:
        async with host.db.read() as session:
            ended = await archives.unpacked(session, host.clock.now(), last, BATCH)
        if not ended:
            return
        for last in ended:
            try:
                await _put_away(host, last)
            except StoreError:
                raise
            except Exception:
                log.exception("Match %d could not be packed, and is kept as it is", last)


async def _put_away(host: Host, match_id: int) -> None:
    async with host.db.read() as session:
        match = await matches.find(session, match_id)
        if match is None:
            return
        played = archives.Archive(
            await history.actions(session, match_id), await history.frames(session, match_id, 0, match.stage)
        )
    if match.content:
        packed = await asyncio.to_thread(archives.pack, played)
        async with host.db.write() as session:
            await archives.keep(session, match_id, packed)
    elif host.clock.now() - match.deadline >= CLOSED_LOBBY_LIFE:
        async with host.db.write() as session:
            await matches.remove(session, match_id)
    else:
        async with host.db.write() as session:
            await archives.postpone(session, match_id, match.deadline + CLOSED_LOBBY_LIFE)
