import shutil
import sqlite3
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from data import backup
from data.backup import copy_database
from data.errors import StoreError
from tests.data.stores import make_store, sql
from tests.data.test_schema import files, query


@pytest.fixture
def live(tmp_path):
    with closing(
        sqlite3.connect(tmp_path / "live.db", isolation_level=None, check_same_thread=False)
    ) as writer:
        writer.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
            "CREATE TABLE pick AS SELECT 0 AS n; CREATE TABLE post AS SELECT 0 AS n;"
        )
        yield writer


def test_a_backup_is_one_file_with_what_is_committed_and_no_more(live, tmp_path):
    live.executescript("BEGIN; INSERT INTO pick VALUES (1);")
    copy_database(tmp_path / "live.db", tmp_path / "copy.db")
    assert query(tmp_path / "copy.db", "SELECT * FROM pick") == [(0,)]
    assert [name for name in files(tmp_path) if name.startswith("copy")] == ["copy.db"]


def test_a_backup_made_during_play_holds_only_whole_transactions(live, tmp_path):
    done = threading.Event()

    def play():
        while not done.wait(0.0002):
            live.executescript("BEGIN; UPDATE pick SET n = n + 1; UPDATE post SET n = n + 1; COMMIT;")

    player, seen = threading.Thread(target=play), set()
    player.start()
    try:
        while len(seen) < 5 and player.is_alive():
            copy_database(tmp_path / "live.db", tmp_path / "copy.db")
            seen.update(query(tmp_path / "copy.db", "SELECT * FROM pick, post"))
    finally:
        done.set()
        player.join()
    assert len(seen) == 5 and all(picks == posts for picks, posts in seen)


def test_a_failed_backup_keeps_the_earlier_one_and_leaves_no_litter(tmp_path):
    (tmp_path / "live.db").write_bytes(b"not a database" * 20)
    (tmp_path / "copy.db").write_bytes(b"earlier")
    before = files(tmp_path)
    with pytest.raises(StoreError, match="not a database"):
        copy_database(tmp_path / "live.db", tmp_path / "copy.db")
    assert files(tmp_path) == before


def test_a_damaged_index_fails_the_check(tmp_path):
    live = make_store(tmp_path / "live.db")
    sql(
        live,
        "PRAGMA writable_schema = ON; UPDATE sqlite_master"
        " SET sql = replace(sql, 'open', 'due_at') WHERE name = 'matches_by_guild'",
    )
    with pytest.raises(StoreError, match="damaged"):
        copy_database(live, tmp_path / "copy.db")


@pytest.mark.parametrize("looks_with_room", [0, 1], ids=["at first", "part-way"])
def test_a_backup_never_fills_the_disk(tmp_path, monkeypatch, looks_with_room):
    live = make_store(tmp_path / "live.db")
    free = iter([2**40] * looks_with_room + [backup.SPARE_BYTES + 4096])
    monkeypatch.setattr(backup, "PAGES_AT_ONCE", 2)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=next(free)))
    with pytest.raises(StoreError, match="has 50 MB free, and needs 51 MB"):
        copy_database(live, tmp_path / "copy.db")
    assert list(files(tmp_path)) == ["live.db"]


def test_an_abandoned_backup_leaves_nothing(tmp_path):
    live, stop = make_store(tmp_path / "live.db"), threading.Event()
    stop.set()
    with pytest.raises(StoreError, match="stopping"):
        copy_database(live, tmp_path / "copy.db", stop=stop)
    assert list(files(tmp_path)) == ["live.db"]
