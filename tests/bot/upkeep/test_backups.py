import os
import shutil
from pathlib import Path

import pytest

from bot.settings import Settings
from bot.upkeep import recovery
from bot.upkeep.backups import Backups
from bot.upkeep.copies import find_copies
from bot.upkeep.retention import DAY
from data.backup import copy_database, summarise
from data.errors import StoreError
from data.files import log_of
from tests.data.stores import add_matches, damage, make_store, mode, sql
from tests.data.test_schema import files

NEW_YEAR = 1767225600


class Site:
    """One bot's database, backed up on the days that a test names."""

    def __init__(self, folder, name="bot"):
        self.live, self.folder = make_store(folder / name / "spellseeker.db"), folder / "backups"
        self.settings = Settings(database_path=self.live, backup_path=self.folder)

    def run(self, *days):
        """Gives the days of the automatic backups that are left."""
        for day in days:
            Backups(self.settings, summarise(self.live).lineage).keep_up(NEW_YEAR + day * DAY)
        automatic = (copy for copy in find_copies(self.settings) if copy.kind == "automatic")
        return sorted((copy.made_at - NEW_YEAR) / DAY for copy in automatic)

    def leftovers(self):
        """A copy from before an upgrade and a displaced file with its log, all from day 0."""
        upgrade = Path(f"{self.live}.schema-9.backup")
        copy_database(self.live, upgrade)
        os.utime(upgrade, (NEW_YEAR, NEW_YEAR))
        displaced = Path(f"{self.live}.displaced-2026-01-01-000000")
        for part in (displaced, log_of(displaced)):
            part.write_bytes(b"what was left of it")
        return [upgrade, displaced, log_of(displaced)]


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


def test_there_is_one_private_backup_a_day(site):
    assert site.run(0, 0.5, 0.99, 1, 1.5) == [0, 1]
    assert [mode(site.folder), *map(mode, site.folder.iterdir())] == [0o700, 0o600, 0o600]


def test_seven_daily_and_some_weekly_are_kept_and_no_copy_outlives_30_days(site):
    leftovers = site.leftovers()
    assert site.run(*range(29)) == [0, 7, 14, 21, 22, 23, 24, 25, 26, 27, 28]
    assert all(map(Path.exists, leftovers))
    assert site.run(29) == [7, 14, 21, 23, 24, 25, 26, 27, 28, 29]
    assert list(files(site.live.parent)) == ["spellseeker.db"]


@pytest.mark.parametrize("jump", [365, -365])
def test_a_clock_that_jumps_a_year_deletes_nothing_early_and_stops_no_backup(site, jump):
    leftovers = site.leftovers()
    site.run(*range(9))
    assert site.run(9 + jump, 10 + jump) == sorted([0, 4, 5, 6, 7, 8, 9 + jump, 10 + jump])
    assert 11 in site.run(11) and all(map(Path.exists, leftovers))
    assert site.run(*range(12, 18)) == [0, 7, 11, 12, 13, 14, 15, 16, 17]


@pytest.mark.parametrize("ahead", [20.5, 365])
def test_a_weekly_backup_that_is_dated_in_the_future_is_kept_no_longer_for_it(site, ahead):
    assert ahead not in site.run(ahead, *range(1, 31))


def test_after_a_long_stop_the_old_copies_go_within_a_week(site):
    site.run(0, 1, 2)
    assert site.run(*range(100, 107)) == list(range(100, 107))


def test_a_damaged_database_pushes_out_nothing(site):
    site.run(*range(7))
    damage(site.live)
    before = files(site.folder)
    with pytest.raises(StoreError, match="damaged"):
        site.run(50)
    assert files(site.folder) == before


@pytest.mark.parametrize(
    "harm",
    [lambda live: (sql(live, "DELETE FROM matches"), add_matches(live, 3)), make_store],
    ids=["emptied", "different"],
)
def test_an_emptied_or_different_database_pushes_out_nothing_but_its_own(site, harm):
    upgrade = site.leftovers()[0]
    site.run(0, 1, 2)
    harm(site.live)
    assert site.run(*range(50, 59))[:3] == [0, 1, 2] and upgrade.exists()
    assert 51 not in site.run()


def test_the_log_says_why_the_backups_of_an_emptied_database_are_kept(site, caplog):
    site.run(0)
    sql(site.live, "DELETE FROM matches")
    site.run(1)
    assert "-1.db is kept until you delete it, since the database has lost every match" in caplog.text


def test_after_an_older_backup_is_restored_the_later_ones_leave_in_their_turn(site):
    site.run(0)
    [first] = site.folder.iterdir()
    add_matches(site.live, 20)
    site.run(1, 2)
    recovery.restore(site.live, first)
    assert site.run(3) == [0, 1, 2, 3]
    assert site.run(*range(4, 10)) == [0, 3, 4, 5, 6, 7, 8, 9]


def test_a_backup_that_has_been_ruined_does_not_count(site):
    site.run(0)
    os.truncate(next(site.folder.iterdir()), 5000)
    assert site.run(0.5) == [0, 0.5]


@pytest.mark.parametrize("cloned", [False, True])
def test_two_bots_in_one_folder_each_keep_their_own(site, tmp_path, cloned):
    other = Site(tmp_path, "other")
    if cloned:
        shutil.copy(site.live, other.live)
    other.run(0, 1, 2)
    assert site.run(*range(2, 11)) == [0, 1, 2, 2, 4, 5, 6, 7, 8, 9, 10]


def test_backups_from_before_the_database_was_moved_still_expire(site, tmp_path):
    site.run(0, 1)
    moved = Site(tmp_path, "moved")
    site.live.replace(moved.live)
    assert moved.run(2) == [0, 1, 2]
    assert moved.run(*range(40, 47)) == list(range(40, 47))


def test_files_that_the_bot_did_not_make_are_left_alone(site):
    site.run(0)
    [first] = site.folder.iterdir()
    copy_database(site.live, site.folder / "monday.db")
    shutil.copy(first, first.with_name(f"{first.name}.keep"))
    for name in ("notes.txt", "photos-2020-01-01-000000-0123abcd-2.db", "monday.db.abcd1234.partial"):
        (site.folder / name).write_text("mine")
    first.with_name(first.name.replace("-1.db", "-0.db")).symlink_to("monday.db")
    theirs = {name: held for name, held in files(site.folder).items() if name != first.name}
    for name in theirs:
        os.utime(site.folder / name, (0, 0))
    site.run(*range(50, 58))
    assert files(site.folder).items() >= theirs.items() and not first.exists()


def test_a_hard_link_keeps_an_expired_backup_whole(site, tmp_path, monkeypatch):
    monkeypatch.setattr("data.files._FREED_AT_ONCE", 2**16)
    site.run(0)
    [first] = site.folder.iterdir()
    whole = first.read_bytes()
    os.link(first, tmp_path / "kept")
    site.run(*range(50, 57))
    assert not first.exists() and (tmp_path / "kept").read_bytes() == whole


def test_what_a_kill_left_half_written_is_never_listed_and_is_cleared(site):
    site.run(0)
    [first] = site.folder.iterdir()
    halves = [
        Path(f"{first}.k3_x9abc.partial"),
        Path(f"{first}.k3_x9abc.partial-journal"),
        Path(f"{site.live}.schema-9.backup.k3_x9abc.partial"),
        Path(f"{site.live}.restoring"),
    ]
    for half in halves:
        shutil.copy(first, half)
    assert [copy.path for copy in find_copies(site.settings)] == [first]
    site.run(0.1)
    assert not any(map(Path.exists, halves))


def test_copies_that_others_could_read_are_made_private(site):
    leftovers = site.leftovers()
    for path in leftovers:
        path.chmod(0o644)
    site.run(0)
    assert set(map(mode, leftovers)) == {0o600}


@pytest.mark.parametrize(
    "evidence",
    [
        lambda site: site.run(0),
        lambda site: site.leftovers(),
        lambda site: log_of(site.live).touch(),
        lambda site: (site.folder.mkdir(), copy_database(site.live, site.folder / "monday.db")),
    ],
    ids=["automatic", "before an upgrade", "its log", "by hand"],
)
def test_a_missing_database_stops_the_start_if_there_was_one(site, evidence):
    evidence(site)
    site.live.unlink()
    with pytest.raises(StoreError, match=r"is missing.*`spellseeker restore`.*`spellseeker restore --fresh`"):
        recovery.refuse_if_lost(site.settings)


def test_a_new_bot_starts_beside_another_bots_backups_but_not_on_an_empty_file(site, tmp_path):
    Site(tmp_path, "other").run(0)
    site.live.unlink()
    recovery.refuse_if_lost(site.settings)
    site.live.touch()
    with pytest.raises(StoreError, match="is empty"):
        recovery.refuse_if_lost(site.settings)
