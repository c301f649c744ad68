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
from bot.host import languages
from bot.messages import owner_alerts
from bot.messages.owner_alerts import Alert, Trouble
from bot.ui import render_pool
from bot.ui.job import Job
from bot.upkeep.report import Troubles
from data import meta, people
from data.database import Database
from data.errors import StoreError

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 15.0, 3600.0
STEADY_AFTER = 600.0
"""A run that crashes within so many seconds is the same trouble as the last, so a loop sends one DM."""


class Alerts:
    """Decides when the owner needs a DM, and retries one that fails.

    `told` lists the troubles that the owner knows of. It is changed in place, for the caller to keep.
    """

    def __init__(self, db: Database, told: list[str], send: Callable[[Job, str], Awaitable[None]]) -> None:
        self._db, self._told, self._send = db, told, send
        self._started_at, self._crash_told = time.monotonic(), False
        self._retry_at, self._wait = 0.0, FIRST_RETRY
        self._nonces: dict[Alert, str] = {}
        """The nonce of each DM that failed but may have arrived, so that a retry is not shown twice."""

    async def tell(self, troubles: Troubles) -> None:
        """Send whatever the owner has yet to hear. What fails is tried again at a later call."""
        now = time.monotonic()
        self._crash_told |= "crash" in self._told
        crashed = troubles.crashed and (not self._crash_told or now - self._started_at < STEADY_AFTER)
        is_lost = self._db.loss is not None
        present: dict[Trouble, Alert | None] = {
            "store": Alert("store", cause=troubles.store, has_stopped=is_lost) if troubles.store else None,
            "backup": Alert("backup", cause=troubles.backup) if troubles.backup else None,
            "quarantine": Alert("quarantine") if await self._is_quarantined() else None,
            "crash": Alert("crash") if crashed else None,
        }
        for trouble, alert in present.items():
            if bool(alert) == (trouble in self._told):
                continue
            needs_no_dm = trouble == "crash" and not alert
            # A lost store stops the bot, so there will be no later call.
            may_try = now >= self._retry_at or self._db.loss is not None
            if needs_no_dm or (may_try and await self._deliver(alert or Alert(trouble, is_over=True))):
                (self._told.append if alert else self._told.remove)(trouble)

    async def _is_quarantined(self) -> bool:
        with suppress(StoreError):
            async with self._db.look_up() as session:
                return bool(await meta.get(session, people.QUARANTINED))
        return "quarantine" in self._told

    async def _deliver(self, alert: Alert) -> bool:
        """Try to send one DM, and say whether it went."""
        nonce = self._nonces.setdefault(alert, secrets.token_hex(8))
        try:
            # Shielded, since discord.py never lifts a global limit if the request that met it is cancelled.
            await asyncio.shield(self._send(Job(owner_alerts.message, alert), nonce))
        except (discord.HTTPException, *discord_errors.NETWORK) as error:
            log.warning(
                "The application's owner could not be sent a DM (%s). They must share a server with the bot, "
                "and allow its DMs",
                discord_errors.describe(error),
            )
            self._retry_at, self._wait = time.monotonic() + self._wait, min(2 * self._wait, LONGEST_RETRY)
            return False
        self._wait = FIRST_RETRY
        del self._nonces[alert]
        return True


async def dm_owner(client: Spellseeker, job: Job, nonce: str) -> None:
    """Send the application's owner a DM in their language. Discord drops a repeat that has the same nonce."""
    sender = client.context.dispatcher.sender
    owner_id = owner_of(client.application or await client.application_info())
    with suppress(StoreError):
        job = job.in_language(await languages.of_person(client.context.host, owner_id))
    channel_id = await sender.open_dm(owner_id)
    await sender.send(channel_id, await render_pool.run(job), RepeatGuard(nonce), urgent=True)


def owner_of(application: discord.AppInfo) -> int:
    """The id of the person who owns the application, or who owns its team."""
    return (application.team and application.team.owner_id) or application.owner.id
