import sqlite3
from contextlib import closing

import pytest

from data import schema
from data.errors import StoreError
from data.schema import examine, latest_version, migrate, stored_version
from tests.data.stores import make_store


def query(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture
def steps(tmp_path, monkeypatch):
    folder = tmp_path / "migrations"
    folder.mkdir()
    (folder / "001_first.sql").write_text("CREATE TABLE move (text); -- no line end")
    monkeypatch.setattr(schema, "MIGRATIONS", folder)
    return folder


@pytest.fixture
def old(tmp_path, steps):
    path = tmp_path / "games #1?.db"
    migrate(path)
    query(path, "INSERT INTO move VALUES ('north')")
    return path


def test_a_new_database_gets_every_migration_and_no_backup(tmp_path):
    path = tmp_path / "new.db"
    migrate(path)
    migrate(path)
    assert examine(path) == latest_version()
    assert query(path, "PRAGMA journal_mode") == [("wal",)]
    assert list(files(tmp_path)) == ["new.db"]


def test_an_old_database_is_copied_before_it_is_upgraded(old, steps):
    (steps / "002_second.sql").write_text("UPDATE move SET text = 'N';")
    migrate(old)
    backup = old.with_name(f"{old.name}.schema-1.backup")
    assert (stored_version(old), query(old, "SELECT * FROM move")) == (2, [("N",)])
    assert (stored_version(backup), query(backup, "SELECT * FROM move")) == (1, [("north",)])


def test_an_upgrade_that_fails_half_way_changes_nothing(old, steps):
    (steps / "002_second.sql").write_text("DELETE FROM move;")
    (steps / "003_third.sql").write_text("DELETE FROM absent;")
    with pytest.raises(StoreError):
        migrate(old)
    assert (stored_version(old), query(old, "SELECT * FROM move")) == (1, [("north",)])


def test_without_its_backup_there_is_no_upgrade(old, steps):
    (steps / "002_second.sql").write_text("DELETE FROM move;")
    old.with_name(f"{old.name}.schema-1.backup").mkdir()
    with pytest.raises(StoreError, match="Cannot write the backup"):
        migrate(old)
    assert stored_version(old) == 1


def test_a_newer_database_is_refused_untouched(old, tmp_path):
    query(old, "PRAGMA user_version = 2")
    before = files(tmp_path)
    with pytest.raises(StoreError, match="newer Spellseeker"):
        migrate(old)
    assert files(tmp_path) == before


@pytest.mark.parametrize(
    "sql", ["CREATE TABLE recipe (text)", "PRAGMA user_version = 1", "PRAGMA application_id = 7"]
)
def test_another_programs_database_is_refused_untouched(tmp_path, sql):
    query(tmp_path / "other.db", sql)
    before = files(tmp_path)
    with pytest.raises(StoreError, match="another program"):
        migrate(tmp_path / "other.db")
    assert files(tmp_path) == before


@pytest.mark.parametrize("text", [b"x", b"DISCORD_TOKEN=\n" * 20])
def test_a_file_that_is_no_database_is_refused_untouched(tmp_path, text):
    (tmp_path / "notes").write_bytes(text)
    with pytest.raises(StoreError, match="notes"):
        migrate(tmp_path / "notes")
    assert files(tmp_path) == {"notes": text}


def test_a_folder_and_a_missing_folder_are_named(tmp_path):
    with pytest.raises(StoreError, match="it is a folder"):
        migrate(tmp_path)
    with pytest.raises(StoreError, match=r"there is no folder .*absent"):
        migrate(tmp_path / "absent" / "games.db")


def test_an_old_sqlite_is_refused_before_anything_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StoreError, match=r"needs SQLite 3\.35"):
        migrate(tmp_path / "games.db")
    assert not files(tmp_path)


def test_damage_is_found(old):
    whole = old.read_bytes()
    old.write_bytes(whole[:4096] + b"\xff" * (len(whole) - 4096))
    with pytest.raises(StoreError, match="damaged"):
        examine(old)


def test_looking_at_an_emptied_database_spares_its_log(tmp_path):
    (tmp_path / "games.db").touch()
    (tmp_path / "games.db-wal").write_bytes(b"the latest moves")
    assert examine(tmp_path / "games.db") == 0
    assert files(tmp_path) == {"games.db": b"", "games.db-wal": b"the latest moves"}


def test_upgrading_a_different_database_does_not_overwrite_the_copy_of_the_last(tmp_path, request):
    path = make_store(tmp_path / "games.db")
    steps = request.getfixturevalue("steps")
    query(path, "PRAGMA user_version = 1")
    earlier = make_store(tmp_path / "games.db.schema-1.backup", 3).read_bytes()
    (steps / "002_second.sql").write_text("SELECT 1")
    migrate(path)
    assert [each.read_bytes() for each in tmp_path.glob("*.displaced-*")] == [earlier]
