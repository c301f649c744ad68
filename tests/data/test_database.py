import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from data import database, meta
from data.backup import summarise
from data.database import Database
from data.errors import StoreError
from data.files import log_of, parts_of
from data.schema import examine
from tests.data.stores import DESTRUCTIONS, make_store, mode
from tests.data.test_schema import query

NAME = b"Wilhelmina"


@pytest.fixture
def path(tmp_path):
    return make_store(tmp_path / "live.db")


@pytest.fixture
async def db(path):
    opened = await Database.open(path)
    await put(opened, "move", "north")
    yield opened
    if opened._writer._connection:
        await opened.close()


async def put(db, key, value):
    async with db.write() as session:
        await meta.put(session, key, value)


async def add_match(db, size=1):
    async with db.write() as session:
        await session.run("INSERT INTO matches VALUES (NULL, 1, 1, 1, NULL, zeroblob(?), x'00')", size)


def saved_move(path):
    return query(path, "SELECT value FROM meta WHERE key = 'move'")


def another_program(path, statement):
    script = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])"
    subprocess.run([sys.executable, "-c", script, path, statement], check=True)


def holds_name(path):
    return any(NAME in part.read_bytes() for part in (path, log_of(path)) if part.exists())


@pytest.mark.parametrize("way", DESTRUCTIONS)
async def test_nothing_is_saved_once_the_file_is_destroyed(db, path, way):
    DESTRUCTIONS[way](path)
    with pytest.raises(StoreError, match="file has been"):
        await put(db, "move", "south")


async def test_an_earlier_state_of_the_same_file_is_a_loss_too(db, path, tmp_path):
    shutil.copy(path, tmp_path / "earlier")
    await add_match(db)
    await db.scrub()
    await put(db, "move", "east")
    shutil.copyfile(tmp_path / "earlier", path)
    assert await db.look_for_loss()


async def test_a_write_during_which_the_file_is_deleted_is_not_confirmed(db, path):
    with pytest.raises(StoreError, match="deleted"):
        async with db.write() as session:
            await meta.put(session, "move", "south")
            path.unlink()


async def test_checkpoints_a_vacuum_and_a_touch_are_no_loss(db, path):
    await add_match(db, 500_000)
    with closing(sqlite3.connect(path)) as reader:
        reader.executescript("BEGIN; SELECT * FROM meta")
        async with db.write() as session:
            await session.run("UPDATE matches SET match = randomblob(500000) WHERE id = 2")
        another_program(path, "PRAGMA wal_checkpoint")
        assert not await db.look_for_loss()
    for statement in ("", "DELETE FROM matches; VACUUM;"):
        another_program(path, f"{statement} PRAGMA wal_checkpoint(TRUNCATE)")
        assert not await db.look_for_loss()
    os.utime(path, (0, 0))
    await put(db, "move", "south")


async def test_a_database_that_is_given_a_new_instance_is_still_the_same_one(db, path):
    await put(db, "instance", "after a restore")
    await db.scrub()
    assert not await db.look_for_loss() and summarise(path).lineage == db.lineage


@pytest.mark.parametrize("way", ["deleted", "moved", "replaced", "log deleted"])
async def test_a_database_that_has_lost_only_its_name_is_rescued_whole(db, path, tmp_path, way, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=2**20))  # Even then.
    DESTRUCTIONS[way](path)
    assert (await db.look_for_loss()).still_readable
    await db.rescue(tmp_path / "rescued")
    assert saved_move(tmp_path / "rescued") == [("north",)]


async def test_a_press_that_outlasts_the_bots_stop_is_refused_in_plain_words(db):
    await db.close()
    for transaction in (db.write, db.read, db.look_up):
        with pytest.raises(StoreError, match="the bot is stopping"):
            async with transaction():
                pass


async def test_a_moved_database_is_left_whole(db, path):
    DESTRUCTIONS["moved"](path)
    await db.close()
    assert saved_move(path.with_name("moved")) == [("north",)]


@pytest.mark.parametrize(("way", "matches"), [("replaced", 1), ("overwritten", 50)])
async def test_the_old_log_does_not_reach_the_file_that_took_the_databases_place(db, path, way, matches):
    await add_match(db)
    DESTRUCTIONS[way](path)
    await db.close()
    assert examine(path) and summarise(path).matches == matches and not saved_move(path)


async def test_the_database_and_its_logs_are_private_whether_new_or_found(tmp_path):
    found = make_store(tmp_path / "found.db")
    with closing(sqlite3.connect(found)) as earlier:
        earlier.execute("SELECT * FROM meta").fetchall()
        for part in parts_of(found)[:3]:
            part.chmod(0o664)
        for path in (found, tmp_path / "new.db"):
            db = await Database.open(path)
            modes = [mode(part) for part in parts_of(path)[:3]]
            await db.close()
            assert modes == [0o600] * 3


@pytest.fixture
async def backup(db, path, monkeypatch):
    """A reader that began before a name was erased."""
    monkeypatch.setattr(database, "SCRUB_AGAIN_SECONDS", 0.01)
    await put(db, "name", NAME)
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as reader:
        reader.executescript("BEGIN; SELECT * FROM meta")
        async with db.write() as session:
            await meta.remove(session, "name")
        yield reader


async def test_a_scrub_does_not_wait_for_a_backup_and_follows_it(db, path, backup):
    await db._writer.execute_fetchall("PRAGMA busy_timeout = 20000")
    await asyncio.wait_for(asyncio.gather(db.scrub(), put(db, "move", "south")), 10)
    assert holds_name(path)
    backup.rollback()
    await asyncio.wait_for(db._next_scrub, 10)
    assert not holds_name(path)


async def test_a_scrub_that_a_restart_cut_off_is_made_after_it(db, path, backup):
    await db.scrub()
    await db.close()
    again = await Database.open(path)
    try:
        assert holds_name(path)
        backup.rollback()
        await asyncio.wait_for(again._next_scrub, 10)
        assert not holds_name(path)
    finally:
        await again.close()
