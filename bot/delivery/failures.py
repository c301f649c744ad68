"""What becomes of a letter that could not be sent: it is tried again, held until mended, or dropped."""

import logging

import discord

from bot.delivery import discord_errors
from bot.host import held_posts
from bot.host.host import Host
from bot.host.match_view import MatchView, Unplayable
from bot.messages import faults
from data import appointments, outbox
from data.causes import Cause
from data.database import Session
from data.letters import ClearStatus, LobbyCard, Notice, StatusLine
from data.match_model import Match
from data.outbox import THREAD, BulletinId, OutboxEntry, Owner
from words import ENGLISH, speaking

log = logging.getLogger(__name__)

LONGEST_RETRY, LONGEST_HOLD = 300.0, 3600.0


class Failures:
    def __init__(self, host: Host, first_retry: float) -> None:
        self._host, self._first_retry = host, first_retry

    def back_off(self, attempts: int, longest: float = LONGEST_RETRY) -> float:
        """The seconds to wait after so many failed tries."""
        return min(longest, self._first_retry * 2.0 ** min(attempts, 16))

    async def keep_after(
        self, error: Exception, guild_id: int, owner: Owner, entry: OutboxEntry, view: MatchView | None = None
    ) -> bool:
        """Deal with a failure. False if the letter can never be sent, and must not block the others."""
        who, kind = about(guild_id, owner), type(entry.letter).__name__
        match_id, cause = view.match.id if view else 0, discord_errors.describe(error)
        if isinstance(error, Unplayable) and view and not view.match.open:
            return False
        held = _held_by(error)
        if not (held or discord_errors.is_temporary(error)):
            log.error("%s: a %s could not be sent, and is dropped", who, kind, exc_info=error)
            await self._host.report(guild_id, match_id, Cause("post_dropped"))
            return False
        log.warning("%s: a %s must wait. %s", who, kind, for_the_log(held) if held else cause)
        wait = self.back_off(entry.attempts, LONGEST_HOLD if held else LONGEST_RETRY)
        lane, now = outbox.LATE_EDITS if _only_edits(entry, view) else entry.lane, self._host.clock.now()
        async with self._host.db.write() as session:
            await outbox.count_attempt(session, entry.id, now, held)
            await outbox.move(session, entry.id, lane)
            await outbox.hold(session, owner, lane, now + max(wait, getattr(error, "retry_after", 0.0)))
            if held:
                await appointments.schedule(session, guild_id, held_posts.TOPIC, "")
            if held and view and entry.lane == THREAD and not entry.attempts:
                await self._tell_creator(session, view.match)
        if held:
            await self._host.report(guild_id, match_id, held)
        return True

    async def _tell_creator(self, session: Session, match: Match) -> None:
        if match.status == "live" and match.user_ids:
            told = match.creator_id if match.creator_id in match.user_ids else match.user_ids[0]
            letters = [(told or 0, Notice("held"))]
            await outbox.add(session, match.guild_id, match.id, letters, self._host.clock.wall())


def about(guild_id: int, owner: Owner) -> str:
    """What the log calls a letter's owner."""
    return f"Server {guild_id}" if isinstance(owner, BulletinId) else f"Match {owner}"  # not shown


def for_the_log(cause: Cause) -> str:
    """What admins are told of a cause, but always in English."""
    with speaking(ENGLISH):
        return faults.explain(cause)


def _held_by(error: Exception) -> Cause | None:
    """What a person must mend before the letter can go, or None if the failure is of another kind."""
    if isinstance(error, discord_errors.Held):
        return error.cause
    if isinstance(error, Unplayable):
        return Cause("unplayable")
    if not isinstance(error, discord.Forbidden | discord.NotFound):
        return None
    if error.code in discord_errors.AUTOMOD or discord_errors.is_temporary(error):
        return None
    return Cause("refused", status=error.status, code=error.code)


def _only_edits(entry: OutboxEntry, view: MatchView | None) -> bool:
    is_posted_card = isinstance(entry.letter, LobbyCard) and view is not None and view.place.card_id
    return isinstance(entry.letter, StatusLine | ClearStatus) or bool(is_posted_card)
