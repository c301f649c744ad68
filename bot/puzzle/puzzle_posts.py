"""A server's daily post of the puzzle: an appointment at each midnight owes that day's bulletin."""

from bot.host.host import Host
from bot.puzzle.tries import today
from data import appointments, bulletins, guilds
from data.appointments import Appointment
from data.database import Session
from data.puzzles import DAY

TOPIC = "puzzle"


async def set_channel(host: Host, guild_id: int, channel_id: int | None) -> None:
    """Post the puzzle in that channel daily, starting at once with today's. None stops the posts."""
    async with host.db.write() as session:
        settings = await guilds.settings(session, guild_id)
        settings.puzzle_channel_id = channel_id
        await guilds.save_settings(session, guild_id, settings)
        await _owe_todays(host, session, guild_id)


async def new_day(host: Host, appointment: Appointment) -> None:
    async with host.db.write() as session:
        await _owe_todays(host, session, appointment.guild_id)


async def _owe_todays(host: Host, session: Session, guild_id: int) -> None:
    """Queue today's post, or an edit if it is already up, and schedule the next. Missed days are skipped."""
    day, channel_id = today(host), (await guilds.settings(session, guild_id)).puzzle_channel_id
    posts = await bulletins.on_topic(session, guild_id, TOPIC)
    if any(
        post.message_id and (post.subject, post.channel_id) == (str(day + 1), channel_id) for post in posts
    ):
        day += 1  # The clock has been set back over midnight.
    for post in posts:
        if (post.subject, post.channel_id) != (str(day), channel_id):
            await bulletins.remove(session, post.id)
    if channel_id is None:
        return
    now = host.clock.wall()
    await bulletins.owe(session, guild_id, TOPIC, str(day), channel_id, now, "watched")
    await appointments.schedule(session, guild_id, TOPIC, "", (day + 1) * DAY, dated_at=now)
