"""The daily backup."""

import logging
import time
from pathlib import Path
from threading import Event

from bot.settings import Settings
from bot.upkeep import retention
from bot.upkeep.copies import Copy, backup_name, find_copies, remove_half_written, series_of
from data import files
from data.backup import copy_database
from data.database import Database
from data.errors import StoreError, file_errors_explained

log = logging.getLogger(__name__)


class Backups:
    """One database's automatic backups."""

    def __init__(self, settings: Settings, lineage: str) -> None:
        self._settings = settings
        self._series = series_of(settings.database_path, lineage)
        self.stop = Event()
        """Set this event to abandon a backup that is under way."""

    def keep_up(self, now: float) -> float:
        """Back up unless that was done in the past day, delete what has expired, and give the backup's time.

        It blocks, so the bot calls it on another thread. Raises `StoreError`.
        """
        with file_errors_explained():
            remove_half_written(self._settings, self._series)
            copies = find_copies(self._settings)
            if not self._times_in_past_day(copies, now):
                self._back_up(now)
                copies = find_copies(self._settings)
                self._warn_if_emptied(copies)
            self._prune(copies)
        return max(self._times_in_past_day(copies, now), default=now)

    async def rescue(self, db: Database) -> Path:
        """Save a database that has been deleted while open, as the next backup."""
        target = self._next_path(time.time())
        await db.rescue(target)
        return target

    def _next_path(self, now: float) -> Path:
        folder = self._settings.backup_folder
        if folder.is_file():
            raise StoreError(f"{folder} is a file. Set BACKUP_PATH to a folder.")
        folder.mkdir(0o700, parents=True, exist_ok=True)
        numbers = [copy.number for copy in find_copies(self._settings) if copy.series == self._series]
        return folder / backup_name(
            self._settings.database_path, now, self._series, max(numbers, default=0) + 1
        )

    def _times_in_past_day(self, copies: list[Copy], now: float) -> list[float]:
        """When each good backup of the past day was made.

        One that is dated in the future does not count, or a wrong clock could put off the next.
        """
        times = (copy.made_at for copy in retention.good_backups(copies, self._series))
        return [at for at in times if 0 <= now - at < retention.DAY]

    def _back_up(self, now: float) -> None:
        target = self._next_path(now)
        copy_database(self._settings.database_path, target, stop=self.stop)
        log.info("Backed up to %s", target)

    def _warn_if_emptied(self, copies: list[Copy]) -> None:
        backups = retention.good_backups(copies, self._series)
        for earlier in reversed(backups):
            newest = backups[-1].summary
            if newest and earlier.summary and (reason := newest.why_not_replace(earlier.summary)):
                log.warning("%s is kept until you delete it, since %s", earlier.path, reason)

    def _prune(self, copies: list[Copy]) -> None:
        for copy in retention.expired(copies, self._series):
            files.remove(copy.path)
            log.info("Deleted the old copy %s", copy.path)
        for copy in copies:
            if copy.series == self._series or copy.kind in ("before an upgrade", "displaced"):
                files.make_private(copy.path)
