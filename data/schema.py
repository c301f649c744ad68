"""Brings a database up to date through the numbered files in `migrations/`."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from data.backup import copy_database, summarise
from data.errors import StoreError, explain
from data.files import displace, make_private, peek, real

MIGRATIONS = Path(__file__).parent / "migrations"
APPLICATION_ID = int.from_bytes(b"Spel", "big")
_IDENTITY = "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"


def latest_version() -> int:
    return max(_scripts())


def stored_version(path: Path) -> int:
    """The database's schema version, or 0 if there is none yet. One that must not be used is refused."""
    _require_sqlite()
    with _explained(path):
        if path.is_dir():
            raise StoreError(f"Cannot use {path}: it is a folder. Set DATABASE_PATH to a file inside it.")
        if not path.exists():
            if not path.parent.is_dir():
                raise StoreError(f"Cannot use {path}: there is no folder {path.parent}. Make it first.")
            return 0
        with closing(peek(path)) as connection:
            owner, version, tables = connection.execute(_IDENTITY).fetchone()
        # SQLite takes a file of one byte for an empty database.
        if owner != APPLICATION_ID and (owner or version or tables or path.stat().st_size == 1):
            raise StoreError(
                f"{path} belongs to another program. Set DATABASE_PATH to a file of the bot's own."
            )
    if version > latest_version():
        raise StoreError(
            f"{path} is from a newer Spellseeker (schema {version}; this one knows {latest_version()}): "
            "upgrade, or restore the backup made before that upgrade."
        )
    return int(version)


def migrate(path: Path) -> None:
    """Create or upgrade the database: by every step that it lacks, or by none. An old one is copied first."""
    version = stored_version(path)
    steps = [script for number, script in sorted(_scripts().items()) if number > version]
    if steps and version:
        _copy_before_upgrade(path, path.with_name(f"{path.name}.schema-{version}.backup"))
    with _explained(path):
        # SQLite gives the files that it makes beside a database the same permissions.
        with suppress(FileExistsError):
            real(path).touch(0o600, exist_ok=False)
        make_private(path)
    with _explained(path), closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        if steps:
            connection.create_function("zlib_compress", 1, zlib.compress)
            sql = "\n;".join(script.read_text(encoding="utf-8") for script in steps)
            stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {latest_version()}"
            connection.executescript(f"BEGIN IMMEDIATE; {sql}\n; {stamp}; COMMIT;")


def _copy_before_upgrade(path: Path, target: Path) -> None:
    with _explained(target), suppress(StoreError):
        if target.is_file() and summarise(path).why_not_replace(summarise(target)):
            displace(target)
    copy_database(path, target)


def examine(path: Path) -> int:
    """As `stored_version`, but also refuses a database that is damaged or cannot be written."""
    version = stored_version(path)
    for place in (path, path.parent):
        if place.exists() and not os.access(place, os.W_OK):
            raise StoreError(f"Cannot write to {real(place)}. Give the bot's user permission to.")
    if version:
        with _explained(path), closing(peek(path)) as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                raise StoreError(f"{path} is damaged. Restore a backup.")
    return version


def _require_sqlite() -> None:
    """Refuse an SQLite that lacks RETURNING or the JSON functions, which the store's queries use."""
    with closing(sqlite3.connect(":memory:")) as connection, suppress(sqlite3.OperationalError):
        connection.execute("SELECT json('1')")
        if sqlite3.sqlite_version_info >= (3, 35):
            return
    raise StoreError(
        f"The bot needs SQLite 3.35 or later with JSON, and this Python has {sqlite3.sqlite_version}: "
        "use a newer Python, or Docker."
    )


def _scripts() -> dict[int, Path]:
    return {int(script.name[:3]): script for script in MIGRATIONS.glob("[0-9][0-9][0-9]*.sql")}


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_CORRUPT:
            raise StoreError(f"{path} is damaged. Restore a backup.") from error
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            advice = "If it was the bot's, `spellseeker restore` lists the backups."
            raise StoreError(f"Cannot use {path}: {explain(error)}. {advice}") from error
        raise StoreError(f"Cannot use {path}: {explain(error)}.") from error
    except OSError as error:
        raise StoreError(f"Cannot use {path}: {error.strerror}.") from error
