"""Noticing at start-up that the database has been lost, and putting a backup in its place."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.settings import Settings
from bot.upkeep.copies import find_copies, is_another_bots
from bot.upkeep.lock import lock_file, sole_use
from data import files
from data.backup import copy_database
from data.errors import StoreError, file_errors_explained
from data.schema import migrate, stored_version

log = logging.getLogger(__name__)

WAYS_OUT = "`spellseeker restore` lists the backups, and `spellseeker restore --fresh` starts with no games."


@file_errors_explained()
def refuse_if_lost(settings: Settings) -> None:
    """Raises `StoreError` if starting would put a new, empty database in the place of a lost one."""
    path = settings.database_path
    if stored_version(path):
        return
    if path.exists() and not path.stat().st_size:
        raise StoreError(f"{path} is empty: {WAYS_OUT}")
    if files.log_of(path).exists() and not path.exists():
        raise StoreError(f"{path} is missing, though its -wal file is there: {WAYS_OUT}")
    if any(not is_another_bots(copy, path) for copy in find_copies(settings)):
        state = "empty" if path.exists() else "missing"
        raise StoreError(f"{path} is {state}, though there are backups: {WAYS_OUT}")


@file_errors_explained()
def displace_foreign_log(database: Path) -> None:
    """Move aside a `-wal` file that belongs to an earlier database. Call it before the database is opened.

    A backup that was copied into place by hand may lie beside such a file, which would damage it.
    """
    if files.has_foreign_log(database):
        kept = files.displace(database, files.PARTS[1:])
        log.warning("The -wal file belonged to an earlier database, and is now %s-wal", kept)


def restore(database: Path, backup: Path | None) -> Path | None:
    """Replace the database with a checked copy of the backup, or with a new one if `backup` is None.

    Returns where the old database is now kept, if there was one. Raises `StoreError`, having changed nothing.
    """
    database = files.real(database)
    if database.is_dir():
        raise StoreError(f"{database} is a folder. Set DATABASE_PATH to a file inside it.")
    with sole_use(database, f"The bot is running on {database}: stop it first."), _owner_kept(database):
        ready = Path(f"{database}.restoring")
        files.remove(ready)
        if backup:
            copy_database(backup, ready, spare=0)
        else:
            migrate(ready)
        displaced = files.displace(database)
        ready.rename(database)
        files.sync_folder(database.parent)
    return displaced


@contextmanager
def _owner_kept(database: Path) -> Iterator[None]:
    """Give the database back to the bot's user when the block ends, if root is doing the restoring."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    owners = [path.stat() for path in (database, database.parent) if is_root and path.exists()]
    yield
    if owner := next((each for each in owners if each.st_uid), None):
        for path in (database, lock_file(database)):
            if path.exists():
                os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
