"""Copies a database, even while it is being written to, and says what a copy holds."""

import errno
import os
import secrets
import shutil
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event

from data import files
from data.errors import Damaged, StoreError, explain, is_damage
from data.textfile import MEGABYTE

SPARE_BYTES = 50 * MEGABYTE
"""A copy leaves this much of its disk free, so that moves can still be saved."""
PAGES_AT_ONCE = 256
"""A copy reaches the disk in pieces of this many pages, so that a move never waits behind all of it."""

LINEAGE = "SELECT value FROM meta WHERE key IN ('lineage', 'instance') ORDER BY key DESC LIMIT 1"
"""What a database shares with all its copies: its first `instance`, which is changed after a restore."""
_SUMMARY = f"""SELECT
    ({LINEAGE}),
    (SELECT value FROM meta WHERE key = 'copied_from'),
    (SELECT count(*) FROM matches),
    (SELECT count(*) FROM matches WHERE open),
    (SELECT id FROM matches WHERE snapshot IS NOT NULL ORDER BY id LIMIT 1),
    (SELECT id FROM matches WHERE snapshot IS NOT NULL
        AND (SELECT removed_at FROM guilds WHERE id = guild_id) IS NULL ORDER BY id DESC LIMIT 1)"""


@dataclass(frozen=True, slots=True)
class Summary:
    """Which database a file is, or is a copy of, and how much it holds."""

    lineage: str
    copied_from: bytes | None
    """The path of the database that it was copied from, as `os.fsencode` gives it."""
    matches: int
    open_matches: int
    first_played: int | None
    """The number of the oldest match that was started."""
    last_lasting: int | None
    """The number of the newest match that the bot will never delete: started, in a server that it is in."""

    def why_not_replace(self, earlier: "Summary") -> str | None:
        """Why this database must not take the place of an earlier copy, or None if it may."""
        if self.lineage != earlier.lineage:
            return "it is a copy of a different database"
        if earlier.last_lasting and not 0 < (self.first_played or 0) <= earlier.last_lasting:
            return "the database has lost every match that it holds"
        return None


def summarise(path: Path) -> Summary:
    """Raises `Damaged`, or `StoreError` for a file that is not the bot's or cannot be opened."""
    try:
        with closing(files.peek(path)) as connection:
            return Summary(*connection.execute(_SUMMARY).fetchone())
    except sqlite3.Error as error:
        kind = Damaged if is_damage(error) else StoreError
        raise kind(f"Cannot read {path}: {explain(error)}.") from error
    except OSError as error:
        raise StoreError(f"Cannot read {path}: {error.strerror}.") from error


def copy_database(
    source: Path,
    target: Path,
    *,
    stop: Event | None = None,
    through: sqlite3.Connection | None = None,
    spare: int = SPARE_BYTES,
) -> None:
    """One moment of `source` as a single private file. `target` is replaced only by a whole, checked copy.

    Setting `stop` abandons the copy. `through` is a connection to read from, in place of a new one.
    `spare` is how many bytes must be left free on the disk.
    """
    try:
        handle, name = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)
        try:
            with (
                open(handle, "wb") as file,
                nullcontext(through) if through else closing(files.peek(source)) as original,
                closing(sqlite3.connect(name)) as copy,
            ):
                _copy(
                    original,
                    copy,
                    file.fileno(),
                    partial(require_room, target.parent, spare=spare),
                    stop or Event(),
                )
                _mark(copy, files.real(source))
            os.replace(name, target)
            files.sync_folder(target.parent)
        finally:
            files.remove(Path(name))
    except OSError as error:
        raise StoreError(f"Cannot write the backup {target}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise StoreError(f"Cannot copy {source} to {target}: {explain(error)}.") from error


def _copy(
    original: sqlite3.Connection,
    copy: sqlite3.Connection,
    handle: int,
    need_room: Callable[[int], None],
    stop: Event,
) -> None:
    # The read fixes the moment, and fails on a lock where backup() would wait for ever.
    original.execute("BEGIN")
    original.execute("SELECT count(*) FROM sqlite_master").fetchall()
    pages, page_size = original.execute("SELECT * FROM pragma_page_count, pragma_page_size").fetchone()

    def after_piece(status: int, pages_left: int, total: int) -> None:
        if stop.is_set():
            raise OSError(errno.EINTR, "the bot is stopping")
        need_room(pages_left * page_size)
        os.fsync(handle)

    need_room(pages * page_size)
    original.backup(copy, pages=PAGES_AT_ONCE, progress=after_piece)
    original.rollback()
    copy.execute("PRAGMA journal_mode = DELETE")
    copy.set_progress_handler(stop.is_set, 100_000)
    if copy.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise sqlite3.DatabaseError("the database is damaged")


def require_room(folder: Path, size: int, spare: int = SPARE_BYTES) -> None:
    """Raises `OSError` unless that many bytes can be written there with some to spare."""
    if (free := shutil.disk_usage(folder).free) < (needed := size + spare):
        cause = f"its disk has {free // MEGABYTE:,} MB free, and needs {-(-needed // MEGABYTE):,} MB"
        raise OSError(errno.ENOSPC, cause)


def _mark(copy: sqlite3.Connection, source: Path) -> None:
    if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'meta'").fetchall():
        # Whichever version opens the copy must not trust what it says that Discord has.
        copy.execute("DELETE FROM meta WHERE key = 'commands'")
        marks = {"restored": 1, "copy": secrets.token_hex(8), "copied_from": os.fsencode(source)}
        copy.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", marks.items())
        copy.commit()
