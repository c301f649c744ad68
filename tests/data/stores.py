"""Small databases, and the ways to destroy one."""

import os
import shutil
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from data.backup import copy_database
from data.schema import migrate


@cache
def _blank():
    with TemporaryDirectory() as folder:
        migrate(Path(folder, "blank.db"))
        return Path(folder, "blank.db").read_bytes()


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def make_store(path, matches=1):
    """A database with an identity of its own. Its matches have started, but cannot be played."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_blank())
    sql(path, "UPDATE meta SET value = hex(randomblob(4)) WHERE key = 'instance'")
    sql(path, "INSERT INTO guilds (id, settings) VALUES (1, '{}')")
    add_matches(path, matches)
    return path


def add_matches(path, count, snapshot="x'00'"):
    columns = "guild_id, open, version, match, snapshot"
    sql(path, f"INSERT INTO matches ({columns}) VALUES (1, 1, 1, '{{}}', {snapshot});" * count)


def damage(path, table="people"):
    """In a page that is read only by a check of the whole file."""
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def mode(path):
    return path.stat().st_mode & 0o777


def _its_backup(path):
    copy_database(path, path.with_name("other"))
    return path.with_name("other")


DESTRUCTIONS = {
    "deleted": Path.unlink,
    "moved": lambda path: path.rename(path.with_name("moved")),
    "replaced": lambda path: make_store(path.with_name("other")).replace(path),
    "log deleted": lambda path: os.unlink(f"{path}-wal"),
    "emptied": lambda path: os.truncate(path, 0),
    "cut short": lambda path: os.truncate(path, path.stat().st_size - 8192),
    "overwritten": lambda path: shutil.copyfile(make_store(path.with_name("other"), 50), path),
    "overwritten by its backup": lambda path: shutil.copyfile(_its_backup(path), path),
    "log emptied": lambda path: os.truncate(f"{path}-wal", 0),
}
