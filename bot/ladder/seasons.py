"""Ending a server's season: when an admin says so, or as each month begins."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from bot.host.host import Host
from data import appointments, bulletins, guilds, ladder
from data.appointments import Appointment
from data.database import Session
from data.ladder.podiums import read_podium
from data.ladder.posts import PODIUM
from data.ladder.seasons import latest_season, seasons

TOPIC = "season"
SHORTEST = 7 * 24 * 3600
"""A younger season runs on through the next month, so that one begun late is not ended at once."""


class Turn(NamedTuple):
    name: str
    """The new season's."""
    has_podium: bool
    """Whether anyone was rated in the one that ended."""
    ends_at: float | None
    """None unless seasons are monthly."""


async def turn(host: Host, guild_id: int, name: str | None, channel_id: int | None) -> Turn:
    """The podium goes to that channel, if there is one."""
    async with host.db.write() as session:
        return await _turn(session, guild_id, name, channel_id, host.clock.wall())


async def make_monthly(host: Host, guild_id: int, channel_id: int | None) -> float | None:
    """Podiums go to that channel; with none, seasons no longer turn. Returns when this one ends."""
    async with host.db.write() as session:
        settings = await guilds.settings(session, guild_id)
        settings.season_channel_id = channel_id
        await guilds.save_settings(session, guild_id, settings)
        return await _appoint(session, guild_id, host.clock.wall())


async def turn_monthly(host: Host, appointment: Appointment) -> None:
    """The next appointment takes this one's place in the same transaction, so it cannot be kept twice."""
    guild_id, now = appointment.guild_id, host.clock.wall()
    async with host.db.write() as session:
        channel_id = (await guilds.settings(session, guild_id)).season_channel_id
        if appointment.due_at > now:
            await _appoint(session, guild_id, now)
        elif channel_id and await appointments.load(session, appointment.id):
            month = datetime.fromtimestamp(now + SHORTEST, UTC)
            await _turn(session, guild_id, f"{month:%B %Y}", channel_id, now)


async def _turn(
    session: Session, guild_id: int, name: str | None, channel_id: int | None, now: float
) -> Turn:
    await guilds.ensure(session, guild_id)
    ended = await latest_season(session, guild_id)
    name = await ladder.start_season(session, guild_id, name, now)
    has_podium = await read_podium(session, guild_id, ended) is not None
    if has_podium and channel_id:
        await bulletins.owe(session, guild_id, PODIUM, str(ended), channel_id, now, "corrected")
    return Turn(name, has_podium, await _appoint(session, guild_id, now))


async def _appoint(session: Session, guild_id: int, now: float) -> float | None:
    if (await guilds.settings(session, guild_id)).season_channel_id is None:
        return None
    every = await seasons(session, guild_id)
    began = min(now, every[0].started_at) if every else now
    ends_at = _next_month(max(now, began + SHORTEST))
    await appointments.schedule(session, guild_id, TOPIC, "", ends_at, dated_at=now)
    return ends_at


def _next_month(after: float) -> float:
    day = datetime.fromtimestamp(after, UTC)
    return (datetime(day.year, day.month, 1, tzinfo=UTC) + timedelta(days=31)).replace(day=1).timestamp()
