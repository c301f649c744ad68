"""What `doctor` says of the database and its backups."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

from bot.cli.doctor_finding import Finding
from bot.settings import Settings
from bot.upkeep.copies import find_copies, is_another_bots, shown_time
from bot.upkeep.recovery import refuse_if_lost
from bot.upkeep.retention import DAY, LONGEST_DAYS
from data.backup import require_room
from data.errors import StoreError
from data.files import real
from data.schema import examine, latest_version


def check_store(settings: Settings) -> Iterator[Finding]:
    try:
        yield _database(settings)
        yield _backup_folder(settings)
        yield from _copies(settings)
    except StoreError as error:
        yield Finding("problem", str(error))
    except OSError as error:
        yield Finding("problem", f"Cannot back up to {settings.backup_folder}: {error.strerror}.")


def _database(settings: Settings) -> Finding:
    refuse_if_lost(settings)
    version = examine(settings.database_path)
    if not version:
        return Finding("ok", f"The database will be made at {settings.database_path} when the bot starts.")
    if version < latest_version():
        return Finding("ok", "The database is sound. It will be backed up and upgraded when the bot starts.")
    return Finding("ok", "The database is sound and up to date.")


def _backup_folder(settings: Settings) -> Finding:
    if settings.backup_path == "off":
        return Finding("note", "Backups are off, so the bot makes none and deletes none.")
    folder, database = real(settings.backup_folder), settings.database_path
    nearest = next(filter(Path.exists, (folder, *folder.parents)))
    if not nearest.is_dir():
        return Finding("problem", f"Cannot back up to {folder}: {nearest} is a file. Change BACKUP_PATH.")
    if not os.access(nearest, os.W_OK):
        return Finding(
            "problem", f"Cannot back up to {folder}. Give the bot's user permission to write there."
        )
    require_room(nearest, database.stat().st_size if database.exists() else 0)
    return Finding("ok", f"There is room for a backup in {folder}.")


def _copies(settings: Settings) -> Iterator[Finding]:
    ours = [copy for copy in find_copies(settings) if not is_another_bots(copy, settings.database_path)]
    if latest := next((copy for copy in ours if copy.kind == "automatic" and copy.summary), None):
        yield Finding("ok", f"The last backup was made on {shown_time(latest.made_at)}.")
    for copy in ours:
        if time.time() - copy.made_at > LONGEST_DAYS * DAY:
            yield Finding(
                "note",
                f"{copy.path} is over {LONGEST_DAYS} days old, and may hold people who have erased "
                "themselves. Delete it unless you need it.",
            )
