"""What the application's owner is told, and how often."""

import pickle
from types import SimpleNamespace

import pytest

from bot.upkeep import alerts
from bot.upkeep.alerts import Alerts
from bot.upkeep.report import Troubles
from data.database import Database
from tests.bot.flows.test_discord_errors import match_at_last_pick
from tests.bot.harness import HOUR, open_club

WELL, FULL = Troubles(), Troubles(store="the disk is full")


class Owner:
    """Their DMs, over any number of runs of the bot."""

    def __init__(self, db):
        self.db, self.told, self.dms, self.nonces = db, [], [], []
        self.time, self.reachable = 0.0, True
        self.restart()

    def restart(self):
        self.alerts = Alerts(self.db, self.told, self._receive)

    async def hears(self, troubles, after=0):
        self.time += after
        self.dms.clear()
        await self.alerts.tell(troubles)
        return "\n".join(self.dms)

    async def _receive(self, job, nonce):
        self.nonces.append(nonce)
        if not self.reachable:
            raise ConnectionResetError
        self.dms += [message.text for message in pickle.loads(pickle.dumps(job)).messages()]


@pytest.fixture
async def owner(tmp_path, monkeypatch):
    person = Owner(await Database.open(tmp_path / "test.db"))
    monkeypatch.setattr(alerts, "time", SimpleNamespace(monotonic=lambda: person.time))
    person.restart()
    yield person
    await person.db.close()


@pytest.mark.parametrize(
    ("trouble", "begins", "ends"),
    [
        (FULL, "until it can.\nThe error was: the disk is full", "can save again"),
        (Troubles(backup="There is no room in /srv/my_bot."), "no room in /srv/my\\_bot.", "no longer fail"),
    ],
)
async def test_each_cause_brings_one_dm_and_its_end_another_even_across_restarts(
    owner, trouble, begins, ends
):
    assert await owner.hears(WELL) == ""
    for _ in range(2):
        assert begins in await owner.hears(trouble)
        assert await owner.hears(trouble, after=86400) == ""
        owner.restart()
        assert await owner.hears(trouble) == ""
        assert ends in await owner.hears(WELL)
        assert await owner.hears(WELL) == ""


async def test_a_crash_loop_brings_one_dm_and_a_crash_after_a_steady_run_another(owner):
    crashed = Troubles(crashed=True)
    assert "crashed" in await owner.hears(crashed)
    owner.restart()
    assert await owner.hears(crashed) == ""
    assert [await owner.hears(crashed, after=alerts.STEADY_AFTER) for _ in range(3)] == [""] * 3
    owner.restart()
    assert "crashed" in await owner.hears(crashed)


async def test_a_dm_that_fails_is_tried_ever_less_often_under_one_nonce(owner):
    owner.reachable = False
    for _ in range(240):
        await owner.hears(FULL, after=15)
    assert len(owner.nonces) == 8
    owner.reachable = True
    assert "cannot save" in await owner.hears(FULL, after=alerts.LONGEST_RETRY)
    assert len(set(owner.nonces)) == 1


async def test_a_quarantine_lasts_until_someone_whom_it_stopped_gets_a_dm(tmp_path):
    async with open_club(tmp_path / "club.db") as club:
        owner = Owner(club.db)
        ada, bo, _ = await match_at_last_pick(club)
        club.fail("POST", f"/channels/{ada.user.dm_channel.id}/messages", 20026, times=None)
        await bo.pick()
        assert "quarantined" in await owner.hears(WELL)
        club.mend()
        assert await owner.hears(WELL) == ""
        await bo.pick()
        await ada.pick(await ada.click(club.boards[-1], "My turn"))
        await club.env.advance_time(HOUR)
        assert "quarantine is over" in await owner.hears(WELL)
