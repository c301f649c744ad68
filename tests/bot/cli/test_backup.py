from pathlib import Path

import pytest

from data.schema import examine, latest_version, migrate
from tests.data.stores import add_matches, damage, make_store, sql

LIVE = Path("spellseeker.db")


def test_a_backup_is_a_database_that_the_bot_can_use(spellseeker):
    migrate(LIVE)
    assert spellseeker("backup", "backups/monday.db").exit_code == 0
    assert examine(Path("backups/monday.db")) == latest_version()


def test_no_database_is_made_just_to_be_backed_up(spellseeker):
    run = spellseeker("backup", "copy.db")
    assert run.exit_code == 1 and "no database" in run.stderr
    assert not list(Path().iterdir())


def test_an_earlier_backup_is_replaced_only_when_asked(spellseeker):
    migrate(LIVE)
    spellseeker("backup", "copy.db")
    assert "add --replace" in spellseeker("backup", "copy.db").stderr
    assert spellseeker("backup", "copy.db", "--replace").exit_code == 0


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("spellseeker.db", "live database"),
        ("spellseeker.db-wal", "live database"),
        ("notes.txt", "not an earlier backup"),
        ("other.db", "in use"),
        (".", "is a folder"),
    ],
)
def test_nothing_else_is_ever_replaced(spellseeker, target, cause):
    migrate(LIVE)
    Path("notes.txt").write_text("mine")
    Path("other.db-wal").touch()
    before = {path: path.read_bytes() for path in Path().iterdir()}
    run = spellseeker("backup", target, "--replace")
    assert run.exit_code == 1 and cause in run.stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda: LIVE.write_bytes(b""), "is empty"),
        (lambda: sql(LIVE, "DELETE FROM matches"), "lost every match"),
        (lambda: (sql(LIVE, "DELETE FROM matches"), add_matches(LIVE, 5)), "lost every match"),
        (lambda: damage(LIVE), "damaged"),
        (lambda: make_store(LIVE, 9), "different database"),
    ],
    ids=["empty file", "no matches", "only later matches", "damaged", "different"],
)
def test_a_good_copy_is_never_replaced_by_a_bad_database(spellseeker, harm, cause):
    make_store(LIVE, 2)
    spellseeker("backup", "copy.db")
    good = Path("copy.db").read_bytes()
    harm()
    run = spellseeker("backup", "copy.db", "--replace")
    assert run.exit_code == 1 and cause in run.stderr
    assert Path("copy.db").read_bytes() == good


@pytest.mark.parametrize(
    "before",
    ["UPDATE matches SET snapshot = NULL", "UPDATE guilds SET removed_at = 1"],
    ids=["old lobbies", "a server that removed the bot"],
)
def test_what_the_bot_itself_deletes_is_no_emptying(spellseeker, before):
    sql(make_store(LIVE), before)
    spellseeker("backup", "copy.db")
    sql(LIVE, "DELETE FROM matches")
    assert spellseeker("backup", "copy.db", "--replace").exit_code == 0


def test_a_broken_copy_may_be_replaced_but_not_another_programs_database(spellseeker):
    make_store(LIVE)
    Path("broken.db").write_bytes(LIVE.read_bytes()[:5000])
    sql(Path("recipes.db"), "CREATE TABLE recipe (text)")
    assert spellseeker("backup", "broken.db", "--replace").exit_code == 0
    assert "not an earlier backup" in spellseeker("backup", "recipes.db", "--replace").stderr
