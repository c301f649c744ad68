"""DMs the application's owner when a trouble begins, and when it ends.

These do not go through the outbox, since one of the troubles is that nothing can be saved.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.client import Spellseeker
from bot.delivery import discord_errors
from bot.delivery.sender import RepeatGuard
from bot.ui.job import ComposedMessage
from bot.ui.message import Message
from bot.ui.text import escape
from bot.upkeep.report import Troubles
from data import meta, people
from data.database import Database
from data.errors import StoreError

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 15.0, 3600.0
STEADY_AFTER = 600.0
"""A run that crashes within so many seconds is the same trouble as the last, so a loop sends one DM."""

_CRASHED = (
    "⚠️ **Spellseeker crashed, or its machine went down.** It is running again, and every match has that "
    "time back. If this keeps happening, look at the end of the last run's log."
)
_QUARANTINED = (
    "⚠️ **Discord has quarantined Spellseeker as spam,** so players are mentioned instead of sent DMs. "
    "You can appeal at <https://dis.gd/app-quarantine>."
)
_ENDED = {
    "backup": "✅ **Spellseeker's backups no longer fail.**",
    "store": "✅ **Spellseeker can save again.** Every match has the lost time back.",
    "quarantine": "✅ **Spellseeker's quarantine is over.** Players get their DMs again.",
}


class Alerts:
    """`told` has the causes that the owner knows of. It is changed in place, for the caller to keep."""

    def __init__(self, db: Database, told: list[str], send: Callable[[str, str], Awaitable[None]]) -> None:
        self._db, self._told, self._send = db, told, send
        self._started_at, self._crash_told = time.monotonic(), False
        self._retry_at, self._wait = 0.0, FIRST_RETRY
        self._nonces: dict[str, str] = {}
        """For each DM that has been tried and may have arrived."""

    async def tell(self, troubles: Troubles) -> None:
        """Send whatever the owner has yet to hear. What fails is tried again at a later call."""
        now = time.monotonic()
        self._crash_told |= "crash" in self._told
        crashed = troubles.crashed and (not self._crash_told or now - self._started_at < STEADY_AFTER)
        warnings = {
            "store": troubles.store and self._cannot_save(troubles.store),
            "backup": troubles.backup and _backup_failed(troubles.backup),
            "quarantine": await self._is_quarantined() and _QUARANTINED,
            "crash": crashed and _CRASHED,
        }
        for cause, warning in warnings.items():
            if bool(warning) == (cause in self._told):
                continue
            text = warning or _ENDED.get(cause)
            # A lost store stops the bot, so there will be no later call.
            may_try = now >= self._retry_at or self._db.loss is not None
            if text is None or (may_try and await self._deliver(text)):
                (self._told.append if warning else self._told.remove)(cause)

    def _cannot_save(self, cause: str) -> str:
        outlook = (
            "It has stopped. Run `spellseeker restore` to see the backups; its log says which to use."
            if self._db.loss
            else "No move is confirmed and no deadline passes until it can."
        )
        return f"⚠️ **Spellseeker cannot save,** since {escape(cause)}. {outlook}"

    async def _is_quarantined(self) -> bool:
        with suppress(StoreError):
            async with self._db.look_up() as session:
                return bool(await meta.get(session, people.QUARANTINED))
        return "quarantine" in self._told

    async def _deliver(self, text: str) -> bool:
        try:
            # Shielded, since discord.py never lifts a global limit if the request that met it is cancelled.
            await asyncio.shield(self._send(text, self._nonces.setdefault(text, secrets.token_hex(8))))
        except (discord.HTTPException, *discord_errors.NETWORK) as error:
            log.warning(
                "The application's owner could not be sent a DM (%s). They must share a server with the bot, "
                "and allow its DMs",
                discord_errors.describe(error),
            )
            self._retry_at, self._wait = time.monotonic() + self._wait, min(2 * self._wait, LONGEST_RETRY)
            return False
        self._wait = FIRST_RETRY
        del self._nonces[text]
        return True


def _backup_failed(cause: str) -> str:
    return f"⚠️ **Spellseeker's backup failed.** {escape(cause)} Games go on, and it keeps trying."


async def dm_owner(client: Spellseeker, text: str, nonce: str) -> None:
    sender = client.context.dispatcher.sender
    channel_id = await sender.open_dm(owner_of(client.application or await client.application_info()))
    await sender.send(channel_id, ComposedMessage(Message(text)), RepeatGuard(nonce), urgent=True)


def owner_of(application: discord.AppInfo) -> int:
    """The id of the person who owns the application, or who owns its team."""
    return (application.team and application.team.owner_id) or application.owner.id
