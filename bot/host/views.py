"""How the rest of the bot reads a match: as a view, or as a record."""

from msgspec import Raw

from bot.host.host import Host
from bot.host.loaded_match import load, load_in
from bot.host.match_view import MatchView
from data import history
from data.database import Session
from engine.record import Record


async def view_of(host: Host, match_id: int, reader: int | None = None) -> MatchView:
    """A view of the match. Given a reader's id, it has the position too, as they may see it."""
    return (await load(host, match_id)).view(reader)


async def view_in(session: Session, host: Host, match_id: int, reader: int | None = None) -> MatchView:
    return (await load_in(session, host, match_id)).view(reader)


async def record_of(host: Host, match_id: int) -> Record:
    """The match's record. An open one has only public frames, since its seed, start and log are secret."""
    loaded = await load(host, match_id)
    match, seed = loaded.match, loaded.runner.seed
    async with host.db.read() as session:
        return Record(
            game=match.game,
            options=match.options,
            content=Raw(await history.content(session, match.content)),
            seed="" if match.open else seed,
            names=[seat.name for seat in match.seats],
            actions=[] if match.open else await history.actions(session, match.id),
            frames=await history.frames(session, match.id, 0, match.stage),
            outcome=match.outcome,
            start=None if match.open else loaded.runner.began_from,
        )
