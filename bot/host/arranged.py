"""A match that is arranged for its players: it has no lobby and no creator."""

from collections.abc import Awaitable, Callable, Collection

from bot.host import endings
from bot.host.host import Host
from bot.host.loaded_match import LoadedMatch, edit
from bot.host.lobby import starting
from data import matches, people
from data.database import Session
from data.match_model import Match


async def start(
    host: Host,
    match: Match,
    channel_id: int,
    hushed: Collection[int],
    note: Callable[[Session], Awaitable[object]],
) -> None:
    """`note` stores the match's number in the same transaction. The `hushed` users get no ping."""
    async with host.db.write() as session:
        place = await matches.create(session, match, channel_id)
        loaded = LoadedMatch(host.clock, match, place, await people.load_many(session, match.user_ids))
        await starting.begin(host, loaded, None)
        for seat, chair in enumerate(match.seats):
            if chair.abandoned:
                loaded.tell("resigned", seat)
        endings.stop_if_deserted(loaded)
        loaded.hush(hushed)
        loaded.also(note)
        await loaded.save(session)
    host.announce(match, loaded.due_at)


async def call_off(host: Host, match_id: int) -> None:
    """Close an arranged match with no ping, since whoever calls off many tells their players once."""
    async with edit(host, match_id) as loaded:
        if loaded.match.open:
            loaded.hush(loaded.match.named_ids)
            endings.close(loaded, "called_off")
