"""Why the store could not do something: as a kind of fault, and in English for whoever hosts the bot."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto


class Fault(Enum):
    """The kind of trouble behind a `StoreError`. `bot.messages.faults` words each for a player."""

    DISK_FULL = auto()
    DISK_FAILED = auto()
    LOCKED = auto()
    READ_ONLY = auto()
    CANNOT_OPEN = auto()
    NOT_A_DATABASE = auto()
    DAMAGED = auto()
    FILES_LOST = auto()
    CHANGED_ELSEWHERE = auto()
    NEWER_FORMAT = auto()
    STOPPING = auto()
    OTHER = auto()


_SQLITE_FAULTS = {
    sqlite3.SQLITE_FULL: (Fault.DISK_FULL, "the disk is full"),
    sqlite3.SQLITE_BUSY: (Fault.LOCKED, "another program has the database locked"),
    sqlite3.SQLITE_READONLY: (Fault.READ_ONLY, "the database file is read-only"),
    sqlite3.SQLITE_CANTOPEN: (Fault.CANNOT_OPEN, "the database file cannot be opened"),
    sqlite3.SQLITE_NOTADB: (Fault.NOT_A_DATABASE, "the file is not a database"),
    sqlite3.SQLITE_CORRUPT: (Fault.DAMAGED, "the database is damaged"),
    sqlite3.SQLITE_IOERR: (Fault.DISK_FAILED, "the disk could not be written to"),
}


class StoreError(Exception):
    """The database could not be opened, read or written. Nothing was changed.

    Its message is English, for the log and the command line. A player is told its `fault` instead.
    """

    def __init__(self, message: str, fault: Fault = Fault.OTHER) -> None:
        super().__init__(message)
        self.fault = fault


class Damaged(StoreError):
    """A file is not a whole database."""


def from_sqlite(error: sqlite3.Error) -> StoreError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    fault, message = _SQLITE_FAULTS.get(code, (Fault.OTHER, str(error)))
    return StoreError(message, fault)


def is_damage(error: sqlite3.Error) -> bool:
    return from_sqlite(error).fault in (Fault.DAMAGED, Fault.NOT_A_DATABASE)


def explain(error: sqlite3.Error) -> str:
    """The cause as an English clause, such as "the disk is full"."""
    return str(from_sqlite(error))


@contextmanager
def file_errors_explained() -> Iterator[None]:
    """Turns an `OSError` into a `StoreError` that names the file."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot use {error.filename}: {error.strerror}.") from error


def check_format(what: str, found: int, known: int) -> None:
    """Refuse a value that a newer version stored, since it would lose its new fields at the next save."""
    if found > known:
        message = f"{what} was saved by a newer Spellseeker (format {found}; this one knows {known})"
        raise StoreError(message, Fault.NEWER_FORMAT)
