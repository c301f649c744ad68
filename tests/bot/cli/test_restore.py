import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.settings import Settings
from bot.upkeep.backups import Backups
from bot.upkeep.lock import sole_use
from bot.upkeep.recovery import refuse_if_lost
from data.backup import summarise
from data.files import log_of
from tests.data.stores import add_matches, damage, make_store, mode, sql
from tests.data.test_schema import files, query

LIVE = Path("spellseeker.db")
NEW_YEAR = 1767225600


@pytest.fixture
def backup(spellseeker):
    """Of two matches. The database has since gained a third."""
    Backups(Settings(), summarise(make_store(LIVE, 2)).lineage).keep_up(NEW_YEAR)
    add_matches(LIVE, 1)
    return next(Path("backups").iterdir())


def test_the_list_has_each_copys_date_and_matches_newest_first(spellseeker, backup):
    spellseeker("backup", "backups/monday.db")
    Path("backups/notes.txt").write_text("mine")
    _, by_hand, automatic, *_ = spellseeker("restore").stdout.splitlines()
    assert automatic.split() == ["2026-01-01", "00:00", "UTC", "2", "2", str(backup.absolute())]
    assert by_hand.startswith(time.strftime("%Y-", time.gmtime())) and by_hand.split()[3] == "3"
    assert by_hand.endswith("monday.db  (by hand)")


def test_with_no_backup_the_list_says_where_it_looked(spellseeker):
    assert f"no backup in {Path('backups').absolute()}" in spellseeker("restore").stdout
    assert not list(Path().iterdir())


def test_a_restore_is_private_marked_and_can_itself_be_undone(spellseeker, backup):
    with closing(sqlite3.connect(LIVE)) as crashed:
        crashed.execute("SELECT * FROM meta").fetchall()
        add_matches(LIVE, 1)
        log, file = log_of(LIVE).read_bytes(), LIVE.read_bytes()
    LIVE.write_bytes(file)
    log_of(LIVE).write_bytes(log)

    assert "with 2 matches" in spellseeker("restore", backup.name).stdout
    assert not log_of(LIVE).exists() and mode(LIVE) == 0o600 and backup.exists()
    assert query(LIVE, "SELECT value FROM meta WHERE key = 'restored'") == [(1,)]
    displaced = min(Path().glob("*.displaced-*"))
    assert mode(displaced) == 0o600
    assert "with 4 matches" in spellseeker("restore", displaced).stdout
    assert spellseeker("restore").stdout.count("(displaced)") == 2


def test_a_restore_needs_no_room_to_spare(spellseeker, backup, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=2**20))
    assert spellseeker("restore", backup).exit_code == 0


def test_a_copy_made_without_the_bot_gets_the_mark_too(spellseeker, backup):
    shutil.copy(LIVE, "plain.db")
    spellseeker("restore", "plain.db")
    assert query(LIVE, "SELECT value FROM meta WHERE key = 'restored'") == [(1,)]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "There is no file"),
        (lambda path: path.write_bytes(b""), "not a backup"),
        (lambda path: path.write_bytes(b"\x1f\x8b" * 99), "unpack it"),
        (lambda path: os.truncate(path, 20_000), "damaged"),
        (damage, "damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 999"), "newer Spellseeker"),
        (lambda path: (path.unlink(), sql(path, "CREATE TABLE recipe (text)")), "not a backup"),
        (lambda path: (path.unlink(), path.symlink_to(LIVE.absolute())), "live database"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_is_changed(spellseeker, backup, spoil, cause):
    spoil(backup)
    before = files(Path())
    run = spellseeker("restore", backup)
    assert run.exit_code == 1 and cause in run.stderr
    assert {name: held for name, held in files(Path()).items() if not name.endswith(".lock")} == before


def test_a_restore_is_refused_while_the_bot_runs(spellseeker, backup):
    with sole_use(LIVE, ""):
        assert "stop it first" in spellseeker("restore", backup).stderr
    assert summarise(LIVE).matches == 3


def test_starting_afresh_lets_the_bot_start_and_keeps_the_backups(spellseeker, backup):
    LIVE.write_bytes(b"")
    assert spellseeker("restore", "--fresh").exit_code == 0
    refuse_if_lost(Settings())
    assert summarise(LIVE).matches == 0 and summarise(backup).matches == 2


def test_root_restores_a_file_that_the_bots_user_owns(spellseeker, backup, monkeypatch):
    given = {}
    if not LIVE.stat().st_uid:
        os.chown(LIVE, 10001, 10001)
    owner = LIVE.stat().st_uid
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(os, "chown", lambda path, user, group, **how: given.update({path.name: user}))
    spellseeker("restore", backup)
    assert given == {"spellseeker.db": owner, "spellseeker.db.lock": owner}
