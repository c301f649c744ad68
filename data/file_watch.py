"""Notices a database's files being deleted, replaced or cut short while they are open. SQLite does not."""

import os
import sqlite3
from contextlib import closing
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from data import files
from data.backup import LINEAGE

_IDENTITY = f"SELECT ({LINEAGE}), (SELECT value FROM meta WHERE key = 'copy')"
_PROGRESS = "SELECT user_version, (SELECT total(seq) FROM sqlite_sequence) FROM pragma_user_version"
_NOT_OURS = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_CUT_SHORT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_IOERR_SHORT_READ)


class Loss(Enum):
    DELETED = "the database file has been deleted or moved"
    REPLACED = "the database file has been replaced"
    LOG_DELETED = "the database's -wal file has been deleted or moved"
    OVERWRITTEN = "the database file has been overwritten or emptied"
    LOG_OVERWRITTEN = "the database's -wal file has been overwritten or emptied"

    @property
    def still_readable(self) -> bool:
        """Whether the open connections still reach all that was saved, though its name is gone."""
        return self in (Loss.DELETED, Loss.REPLACED, Loss.LOG_DELETED)


class _Contents(NamedTuple):
    identity: tuple[str, str | None]
    """Which database it is, and which copy of it."""
    progress: tuple[int, float]
    """The layout's version, and how many rows have been numbered. It never goes back."""


class FileWatch:
    """A look costs two `stat` calls, and reads the file only after something has written to it.

    Another program's checkpoint or VACUUM, and a change of the file's time or permissions, are no loss.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._log_path = files.real(path), files.log_of(path)
        self._file, self._log = os.stat(self._path), os.stat(self._log_path)
        self._contents: _Contents | None = None
        self._contents = self._read_file(whole=False)

    def look(self) -> Loss | None:
        file, log = _stat(self._path), _stat(self._log_path)
        if file is None:
            return Loss.DELETED
        if not os.path.samestat(file, self._file):
            return Loss.REPLACED
        if (file.st_size, file.st_mtime_ns) != (self._file.st_size, self._file.st_mtime_ns):
            was, now = self._contents, self._read_file(whole=file.st_size < self._file.st_size)
            if was and (now is None or now.identity != was.identity or now.progress < was.progress):
                return Loss.OVERWRITTEN
            self._contents = now
        if log is None or not os.path.samestat(log, self._log):
            return Loss.LOG_DELETED
        if log.st_size < self._log.st_size and self._read("mode=ro") is None:
            return Loss.LOG_OVERWRITTEN
        self._file, self._log = file, log
        return None

    def _read_file(self, *, whole: bool) -> _Contents | None:
        """The main file, without its log. Part-way through a checkpoint it is rightly not whole."""
        return self._read("mode=ro&immutable=1", whole=whole)

    def _read(self, options: str, *, whole: bool = True) -> _Contents | None:
        try:
            with closing(files.connect(self._path, options)) as connection:
                return _Contents(*(connection.execute(sql).fetchone() for sql in (_IDENTITY, _PROGRESS)))
        except sqlite3.Error as error:
            # A lock, a failing disk or a lack of file handles says nothing about what the file holds.
            code = getattr(error, "sqlite_errorcode", None)
            return None if code in _NOT_OURS or (whole and code in _CUT_SHORT) else self._contents


def _stat(path: Path) -> os.stat_result | None:
    try:
        return os.stat(path)
    except (FileNotFoundError, NotADirectoryError):
        return None
