"""The bot's routine: it checks itself, backs up, and calls the host's monitor while all is well."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from bot import __version__
from bot.settings import Settings
from bot.upkeep import heartbeat
from bot.upkeep.backups import Backups
from bot.upkeep.report import LATE_SECONDS, Report, Troubles, read_report, write_report
from bot.upkeep.retention import DAY
from data import health, meta
from data.database import Database
from data.errors import StoreError

log = logging.getLogger(__name__)

TICK = 0.25
CHECK_EVERY, CHECK_UNWELL_EVERY = 15.0, 3.0
HEARTBEAT_EVERY = 60.0
FIRST_BACKUP_RETRY, LOOK_AT_BACKUPS_EVERY = 60.0, 3600.0
LISTENER_PATIENCE = 10.0


class Upkeep:
    """Keeps the status report up to date, and runs the backups and the heartbeat.

    Make it as soon as the database is locked, and `finish` it unless the process is crashing.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        last = read_report(settings.database_path) or Report(stopped_cleanly=True)
        # A failed backup stays a trouble across a restart, until one succeeds.
        failure = None if settings.backup_path == "off" else last.troubles.backup
        troubles = Troubles(backup=failure, crashed=not last.stopped_cleanly)
        self._report = Report(
            version=__version__, troubles=troubles, last_backup_at=last.last_backup_at, told=last.told
        )
        self._has_connected = self._report_failed = False
        self._checked_at = -math.inf
        self.listeners: list[Callable[[Troubles], Awaitable[None]]] = []
        """Each is called with the troubles after every check, the last one too, while connected."""
        if troubles.crashed:
            log.warning("The last run did not stop cleanly")
        self._publish()

    @property
    def troubles(self) -> Troubles:
        return self._report.troubles

    @property
    def told(self) -> list[str]:
        """The troubles that the owner knows of. What a listener changes here is kept for the next run."""
        return self._report.told

    def _publish(self) -> None:
        self._report.written_at = time.monotonic()
        try:
            write_report(self._settings.database_path, self._report)
            self._report_failed = False
        except OSError as error:
            if not self._report_failed:
                log.warning("`status` cannot be kept up to date: %s", error.strerror)
            self._report_failed = True

    def finish(self) -> None:
        """Note a clean stop. An earlier crash stays noted if nobody could be told of it in this run."""
        self._report.connected = False
        self._report.stopped_cleanly = self._has_connected or not self.troubles.crashed
        self._publish()

    async def run(self, db: Database, backups: Backups, is_connected: Callable[[], bool]) -> None:
        """Do the routine for ever, or until the database is lost and the listeners have been told."""
        async with asyncio.TaskGroup() as group:
            chores = []
            if self._settings.backup_path != "off":
                chores.append(group.create_task(self._back_up_daily(backups)))
            if self._settings.heartbeat_url:
                chores.append(group.create_task(self._call_monitor(self._settings.heartbeat_url)))
            await self._watch(db, is_connected)
            for chore in chores:
                chore.cancel()

    async def _watch(self, db: Database, is_connected: Callable[[], bool]) -> None:
        report = self._report
        while not await db.look_for_loss():
            wait = CHECK_EVERY if report.well else CHECK_UNWELL_EVERY
            if is_connected() != report.connected or time.monotonic() - self._checked_at >= wait:
                await self._check(db, is_connected())
            await asyncio.sleep(TICK)
        await self._check(db, is_connected())

    async def _check(self, db: Database, connected: bool) -> None:
        report, now = self._report, time.time()
        try:
            async with db.write() as session:
                await meta.put(session, "checked_at", now)
            async with db.read() as session:
                backlogs = await health.backlogs(session)
        except StoreError as error:
            report.troubles = replace(report.troubles, store=str(error))
        else:
            late = [backlog for backlog in backlogs if now - backlog.oldest_at > LATE_SECONDS]
            report.troubles = replace(report.troubles, store=None)
            report.oldest_post_at = backlogs[0].oldest_at if backlogs else None
            report.held_servers = [backlog.guild_id for backlog in late if backlog.held]
            report.stuck = any(not backlog.held for backlog in late)
        report.connected = connected
        self._has_connected |= connected
        self._publish()
        self._checked_at = time.monotonic()
        for listener in self.listeners if connected else ():
            try:
                async with asyncio.timeout(LISTENER_PATIENCE):
                    await listener(report.troubles)
            except Exception:
                log.exception("The bot's troubles could not be passed on")
            self._publish()

    async def _back_up_daily(self, backups: Backups) -> None:
        report, retry = self._report, FIRST_BACKUP_RETRY
        failure: str | None
        while True:
            # Nothing changes while the bot is offline, and a machine that has just started may lack the time.
            await _until(lambda: report.connected)
            try:
                report.last_backup_at = await asyncio.to_thread(backups.keep_up, time.time())
            except StoreError as error:
                log.warning("The backup failed. %s", error)
                failure, wait, retry = str(error), retry, 2 * retry
            else:
                failure, wait, retry = None, report.last_backup_at + DAY - time.time(), FIRST_BACKUP_RETRY
            report.troubles = replace(report.troubles, backup=failure)
            self._checked_at = -math.inf
            await asyncio.sleep(min(max(wait, TICK), LOOK_AT_BACKUPS_EVERY))

    async def _call_monitor(self, url: str) -> None:
        report = self._report
        while True:
            await _until(lambda: report.well)
            next_at = time.monotonic() + HEARTBEAT_EVERY
            failure = await heartbeat.call(url)
            if failure != report.heartbeat_failure:
                if failure:
                    log.warning("HEARTBEAT_URL was called, but %s", failure)
                else:
                    log.info("HEARTBEAT_URL answers again")
                report.heartbeat_failure, self._checked_at = failure, -math.inf
            await asyncio.sleep(next_at - time.monotonic())


async def _until(holds: Callable[[], bool]) -> None:
    while not holds():  # noqa: ASYNC110 - whether the bot is well also changes with time alone
        await asyncio.sleep(TICK)
