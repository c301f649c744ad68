"""A puzzle or a lesson has the same moves as a match, so a move typed during one may not be for the match."""

from bot.commands.reply import Reply
from bot.ui.message import Button
from bot.ui.routes import Verb, route
from data import people

PUZZLE = "puzzle"
REMEMBERED = 3600.0


async def note(reply: Reply, practising: str) -> None:
    """Remember what now asks the person for a move: `PUZZLE`, a game's lesson by its key, or neither."""
    now = reply.host.clock.now()
    async with reply.host.db.look_up() as session:
        before = await people.load(session, reply.user_id)
    if before.practising == practising and (not practising or now - before.practised_at < REMEMBERED / 10):
        return
    async with reply.host.db.write() as session:
        person = await people.load(session, reply.user_id)
        person.practising, person.practised_at = practising, now
        await people.save(session, person)


async def way_back(reply: Reply) -> tuple[str, Button] | None:
    """What the person has open, and a button that leads to it."""
    async with reply.host.db.look_up() as session:
        person = await people.load(session, reply.user_id)
    if not person.practising or reply.host.clock.now() - person.practised_at > REMEMBERED:
        return None
    if person.practising == PUZZLE:
        return "the puzzle", Button("Back to the puzzle", route(Verb.PUZZLE))
    return "a lesson", Button("Back to the lesson", route(Verb.LEARN, person.practising))
