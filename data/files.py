"""A database as files on disk: its parts, who may read them, and moving them out of the way."""

import os
import sqlite3
import stat
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

PARTS = ("", "-wal", "-shm", "-journal")
"""What SQLite adds to a database's name for each of its files."""
STAMP = "%Y-%m-%d-%H%M%S"
"""How a file's name gives a time, in UTC."""
_FREED_AT_ONCE = 4 * 2**20
_MAGIC = b"SQLite format 3\0"
_WAL_FLAG_AT, _NO_WAL = 18, b"\1"


def real(path: Path) -> Path:
    """As `Path.resolve`, which before Python 3.13 raises `RuntimeError` at a loop of links."""
    return Path(os.path.realpath(path))


def parts_of(path: Path) -> list[Path]:
    """The database's own file, then those that SQLite may keep beside it."""
    return [Path(f"{real(path)}{ending}") for ending in PARTS]


def log_of(path: Path) -> Path:
    """The write-ahead log, which exists while the database is open and after a crash."""
    return Path(f"{real(path)}-wal")


def connect(path: Path, options: str, timeout: float = 5.0) -> sqlite3.Connection:
    """A connection to a file that exists, with the options of an SQLite URI, such as `mode=ro`."""
    address = f"{real(path).as_uri()}?{options}"
    return sqlite3.connect(address, timeout=timeout, isolation_level=None, check_same_thread=False, uri=True)


def peek(path: Path) -> sqlite3.Connection:
    """A connection for reading that leaves the file, and its folder, as they were."""
    if path.is_file() and not path.stat().st_size:
        return connect(path, "mode=ro&immutable=1")  # Or SQLite would delete the log of an emptied file.
    # Read-write, it would fold a log that it finds into the file; read-only, it would leave a new log behind.
    return connect(path, "mode=ro" if log_of(path).exists() else "mode=rw")


def looks_like_a_database(path: Path) -> bool:
    """Not for a database that this process has open, since closing a file drops SQLite's locks on it."""
    with path.open("rb") as file:
        return file.read(len(_MAGIC)) == _MAGIC


def has_foreign_log(path: Path) -> bool:
    """Whether a log lies beside a database that has never had one, such as a backup. It must not be open."""
    if not (os.path.isfile(path) and log_of(path).exists()):
        return False
    with path.open("rb") as file:
        header = file.read(_WAL_FLAG_AT + 1)
    return header.startswith(_MAGIC) and header[_WAL_FLAG_AT:] == _NO_WAL


def make_private(path: Path) -> None:
    """Take away other users' access to each part of a database, where its owner and its disk allow."""
    for part in parts_of(path):
        with suppress(OSError):
            if (mode := stat.S_IMODE(part.stat().st_mode)) & 0o077:
                part.chmod(mode & 0o700)


def displace(path: Path, endings: tuple[str, ...] = PARTS) -> Path | None:
    """Rename a database's parts to `NAME.displaced-TIME`, and give that name. None if there were none."""
    path, when = real(path), datetime.now(UTC)
    while any(map(os.path.lexists, parts_of(kept := Path(f"{path}.displaced-{when:{STAMP}}")))):
        when += timedelta(seconds=1)
    make_private(path)
    present = [ending for ending in endings if os.path.lexists(f"{path}{ending}")]
    for ending in present:
        os.rename(f"{path}{ending}", f"{kept}{ending}")
    return kept if present else None


def remove(path: Path) -> None:
    """Delete a database that is not in use, with all its parts."""
    with suppress(OSError):  # Windows cannot delete a file that is open.
        _remove_gradually(path)
    for part in reversed(parts_of(path)):
        part.unlink(missing_ok=True)


def _remove_gradually(path: Path) -> None:
    """Freeing a large file's space all at once holds up every other write to that disk."""
    with path.open("r+b") as file:
        path.unlink()
        left = os.fstat(file.fileno())
        if not left.st_nlink:  # Under another name, it is somebody's to keep.
            for size in range(left.st_size - _FREED_AT_ONCE, 0, -_FREED_AT_ONCE):
                file.truncate(size)
                os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    """Make a rename in this folder outlast a power cut. Windows and some network disks cannot."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
