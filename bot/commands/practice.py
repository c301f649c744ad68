"""A puzzle or a lesson has the same moves as a match, so a move typed during one may not be for the match."""

from bot.commands.reply import Reply
from bot.messages import practice_notes
from bot.ui.job import Job
from data import people

REMEMBERED = 3600.0
"""The seconds for which a puzzle or a lesson counts as open."""


async def note(reply: Reply, practising: str) -> None:
    """Remember what now asks the person for a move: the puzzle, a lesson by its game's key, or neither."""
    now = reply.host.clock.now()
    async with reply.host.db.look_up() as session:
        before = await people.load(session, reply.user_id)
    if before.practising == practising and (not practising or now - before.practised_at < REMEMBERED / 10):
        return
    async with reply.host.db.write() as session:
        person = await people.load(session, reply.user_id)
        person.practising, person.practised_at = practising, now
        await people.save(session, person)


async def way_back(reply: Reply) -> Job | None:
    """A message that says which of the two the person has open, with a button that leads to it."""
    async with reply.host.db.look_up() as session:
        person = await people.load(session, reply.user_id)
    if not person.practising or reply.host.clock.now() - person.practised_at > REMEMBERED:
        return None
    return Job(practice_notes.still_open, person.practising)
