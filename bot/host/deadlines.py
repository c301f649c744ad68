"""What the host does unasked, when a match falls due."""

import logging

from bot.host import flow, misses, pauses
from bot.host.host import Host
from bot.host.loaded_match import LoadedMatch, edit
from bot.host.lobby import lobby_checks
from bot.refusal import Refusal
from data import guilds, matches, outbox
from data.causes import Cause
from data.database import Session
from data.letters import Reminder, shows_the_position
from data.match_model import LOBBY_LIFE

log = logging.getLogger(__name__)

RETRY_BROKEN_AFTER = 600.0


async def handle_due(host: Host, guild_id: int, match_id: int) -> None:
    """Do whatever is due. A match that fails is put off, so that it holds up no other."""
    try:
        async with edit(host, match_id) as loaded:
            flow.allow_for_quiet_hours(loaded)
            if host.clock.running and loaded.due_at is not None and loaded.due_at <= host.clock.now():
                await _handle_due(host, loaded)
            if not loaded.changed() and loaded.due_at is not None and host.clock.running:
                async with host.db.write() as session:  # It may have been woken for nothing.
                    await matches.postpone(session, match_id, loaded.due_at)
    except Exception as error:
        if isinstance(error, Refusal):
            log.warning("Match %d could not be moved on. %s", match_id, error)
        else:
            log.exception("Match %d could not be moved on", match_id)
        async with host.db.write() as session:
            await matches.postpone(session, match_id, host.clock.now() + RETRY_BROKEN_AFTER)
        await host.report(guild_id, match_id, Cause("match_stuck"))


async def give_time_back(host: Host, match_id: int) -> None:
    """Restart the players' time from now, since they could not be told to move until now."""
    async with edit(host, match_id) as loaded:
        if loaded.match.status == "live":
            flow.restart_clock(loaded, never_sooner=True)
        elif loaded.match.status == "lobby":
            lobby_checks.touch(loaded)


async def _handle_due(host: Host, loaded: LoadedMatch) -> None:
    match = loaded.match
    if match.status == "lobby" and not host.discord.reaches(match.guild_id):
        match.check_at = match.deadline = host.clock.now() + LOBBY_LIFE
    elif match.status == "lobby":
        await lobby_checks.check(host, loaded)
    elif loaded.holidays_changed:
        loaded.allow_for_holidays()
    elif match.check_at is not None and match.check_at <= host.clock.now():
        loaded.tell("still_open")
    elif match.pause:
        pauses.resume(loaded, "pause_ran_out")
    elif not match.waiting:
        await flow.think(loaded)
    elif await _cut_off(host, loaded):
        flow.restart_clock(loaded)
    elif match.deadline <= host.clock.now():
        await misses.time_out(loaded)
    else:
        _remind(loaded)


async def is_out_of_reach(session: Session, host: Host, guild_id: int) -> bool:
    """Whether the server is out of reach, or has yet to be given back the time for which it was."""
    return not host.discord.reaches(guild_id) or await guilds.removed_at(session, guild_id) is not None


async def _cut_off(host: Host, loaded: LoadedMatch) -> bool:
    """Whether the players have yet to be shown the position."""
    async with host.db.read() as session:
        if await is_out_of_reach(session, host, loaded.match.guild_id):
            return True
        owed = await outbox.owed_by(session, loaded.match.id)
    return any(shows_the_position(entry.letter) for entry in owed)


def _remind(loaded: LoadedMatch) -> None:
    for seat in loaded.match.waiting:
        chair = loaded.match.seats[seat]
        if chair.remind_at is not None and chair.remind_at <= loaded.clock.now():
            chair.remind_at = None
            if loaded.person(seat).reminders and not chair.holiday_until:
                loaded.send(seat, Reminder())
