"""Why the store could not do something, in words for the person who hosts it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class StoreError(Exception):
    """The database could not be opened, read or written. Nothing was changed."""


class Damaged(StoreError):
    """A file is not a whole database."""


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def explain(error: sqlite3.Error) -> str:
    causes = {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_BUSY: "another program has the database locked",
        sqlite3.SQLITE_READONLY: "the database file is read-only",
        sqlite3.SQLITE_CANTOPEN: "the database file cannot be opened",
        sqlite3.SQLITE_NOTADB: "the file is not a database",
        sqlite3.SQLITE_CORRUPT: "the database is damaged",
        sqlite3.SQLITE_IOERR: "the disk could not be written to",
    }
    return causes.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, str(error))


@contextmanager
def file_errors_explained() -> Iterator[None]:
    """Turns an `OSError` into a `StoreError` that names the file."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot use {error.filename}: {error.strerror}.") from error


def check_format(what: str, found: int, known: int) -> None:
    """Read by an older version, a newer value would lose its new fields at the next save."""
    if found > known:
        raise StoreError(f"{what} was saved by a newer Spellseeker (format {found}; this one knows {known})")
