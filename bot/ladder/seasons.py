"""Ending a server's season: when an admin says so, or as each month begins."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from bot.host.host import Host
from bot.ladder.season_names import told_apart
from data import appointments, bulletins, guilds, ladder
from data.appointments import Appointment
from data.database import Session
from data.ladder.podiums import read_podium
from data.ladder.posts import PODIUM
from data.ladder.seasons import Season, seasons

TOPIC = "season"
SHORTEST = 7 * 24 * 3600
"""A younger season runs on through the next month, so that one begun late is not ended at once."""


class Turn(NamedTuple):
    """What came of ending one season and beginning the next."""

    begun: Season
    has_podium: bool
    """Whether anyone was rated in the one that ended."""
    ends_at: float | None
    """When the new season ends by itself, or None unless seasons are monthly."""


async def turn(host: Host, guild_id: int, name: str, channel_id: int | None) -> Turn:
    """End the season, with its podium in that channel if there is one, and begin the next under `name`."""
    async with host.db.write() as session:
        return await _turn(session, guild_id, channel_id, host.clock.wall(), name=name)


async def make_monthly(host: Host, guild_id: int, channel_id: int | None) -> float | None:
    """Turn seasons monthly, with podiums in that channel, or with None stop. Returns when this one ends."""
    async with host.db.write() as session:
        settings = await guilds.settings(session, guild_id)
        settings.season_channel_id = channel_id
        await guilds.save_settings(session, guild_id, settings)
        return await _schedule_end(session, guild_id, host.clock.wall())


async def turn_monthly(host: Host, appointment: Appointment) -> None:
    """Begin the month's season. The next appointment replaces this one at once, so it never runs twice."""
    guild_id, now = appointment.guild_id, host.clock.wall()
    async with host.db.write() as session:
        channel_id = (await guilds.settings(session, guild_id)).season_channel_id
        if appointment.due_at > now:
            await _schedule_end(session, guild_id, now)
        elif channel_id and await appointments.load(session, appointment.id):
            day = datetime.fromtimestamp(now + SHORTEST, UTC)
            await _turn(session, guild_id, channel_id, now, month=(day.year, day.month))


def following(every: Sequence[Season], now: float, name: str, month: tuple[int, int] | None = None) -> Season:
    """The season that would begin now, after all of these. `name` may be empty."""
    number = every[0].number + 1 if every else 1
    return told_apart(Season(number, " ".join(name.split()), now, month), every)


async def _turn(
    session: Session,
    guild_id: int,
    channel_id: int | None,
    now: float,
    *,
    name: str = "",
    month: tuple[int, int] | None = None,
) -> Turn:
    await guilds.ensure(session, guild_id)
    begun = following(await seasons(session, guild_id), now, name, month)
    await ladder.start_season(session, guild_id, begun)
    ended = begun.number - 1
    has_podium = await read_podium(session, guild_id, ended) is not None
    if has_podium and channel_id:
        await bulletins.owe(session, guild_id, PODIUM, str(ended), channel_id, now, "corrected")
    return Turn(begun, has_podium, await _schedule_end(session, guild_id, now))


async def _schedule_end(session: Session, guild_id: int, now: float) -> float | None:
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
