"""The routine, hurried, on a real database, as `status`, a monitor and the listeners see it."""

import asyncio
import json
import os
import sqlite3
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from msgspec.structs import replace

from bot.settings import Settings
from bot.upkeep import upkeep as routine
from bot.upkeep.backups import Backups
from bot.upkeep.lock import sole_use
from bot.upkeep.report import Troubles, read_report, report_file, write_report
from bot.upkeep.upkeep import Upkeep
from data import guilds, outbox
from data.causes import Cause
from data.database import Database
from data.letters import Board, ClearStatus, Prompt
from tests.bot.cli.conftest import spellseeker  # noqa: F401
from tests.data.stores import make_store, mode

LIVE = Path("spellseeker.db")
SECRET = "/api/push/s3cr3t?status=up&msg=OK&ping="


@pytest.fixture(autouse=True)
def status(spellseeker, monkeypatch):  # noqa: F811
    for name in ("TICK", "CHECK_EVERY", "CHECK_UNWELL_EVERY", "HEARTBEAT_EVERY", "FIRST_BACKUP_RETRY"):
        monkeypatch.setattr(routine, name, 0.005)
    make_store(LIVE)

    def ask():
        run = spellseeker("status", "--json")
        said = SimpleNamespace(**json.loads(run.stdout), words=spellseeker("status").stdout)
        assert run.exit_code == (0 if said.well else 1)
        assert all(sentence in said.words for sentence in said.problems + said.notes)
        return said

    return ask


@asynccontextmanager
async def running(connected=True, **settings):
    settings = Settings(**settings)
    with sole_use(LIVE, ""):
        upkeep, db = Upkeep(settings), await Database.open(LIVE, busy_seconds=0.01)
        bot = SimpleNamespace(upkeep=upkeep, db=db, connected=connected, told=[])

        async def listen(troubles):
            bot.told.append(troubles)

        upkeep.listeners.append(listen)
        bot.task = asyncio.create_task(upkeep.run(db, Backups(settings, db.lineage), lambda: bot.connected))
        try:
            await checks()
            yield bot
        finally:
            bot.task.cancel()
            await asyncio.gather(bot.task, return_exceptions=True)
            await db.close()


async def until(holds):
    for _ in range(5000):
        if holds():
            return
        await asyncio.sleep(0.002)
    raise TimeoutError


async def checks(count=2):
    for _ in range(count):
        last = read_report(LIVE).written_at
        await until(lambda last=last: read_report(LIVE).written_at > last)


@pytest.fixture
async def monitor():
    async def answer(request):
        server.calls.append(f"{request.method} {request.path_qs}")
        return web.Response(status=server.status)

    async with RawTestServer(answer, access_log=None) as server:
        server.calls, server.status, server.address = [], 200, str(server.make_url(SECRET))
        yield server


async def owe(db, letter, hours_ago=1):
    async with db.write() as session:
        await outbox.add(session, 1, 1, [(outbox.THREAD, letter)], time.time() - hours_ago * 3600)


def test_with_no_bot_status_says_so_and_makes_no_file(status):
    assert "No bot is running" in status().problems[0]
    assert list(Path().iterdir()) == [LIVE]


async def test_a_bot_is_well_only_while_connected(status):
    async with running(connected=False) as bot:
        assert status().problems == ["It is not connected to Discord."] and not bot.told
        bot.connected = True
        await until(lambda: read_report(LIVE).last_backup_at)
        said = status()
        assert said.well and said.delivering and said.last_backup and said.oldest_owed_post is None
        assert bot.told[-1] == Troubles() and mode(report_file(LIVE)) == 0o600


async def test_a_bot_that_was_killed_or_has_hung_is_not_well(status):
    async with running():
        pass
    last = read_report(LIVE)
    assert last.well and not status().running and "did not stop cleanly" in status().words
    write_report(LIVE, replace(last, written_at=last.written_at - 61))
    with sole_use(LIVE, ""):
        assert "hung" in status().problems[0] and not status().connected


async def test_a_store_that_cannot_be_written_is_a_trouble_until_it_can(status):
    async with running() as bot:
        with closing(sqlite3.connect(LIVE, isolation_level=None, check_same_thread=False)) as other:
            await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
            await checks()
            assert bot.told[-1].store == "another program has the database locked"
            assert not status().can_save and not status().well
        await checks()
        assert status().well and bot.told[-1] == Troubles()


async def test_the_listeners_hear_of_a_lost_store_before_the_routine_ends():
    async with running() as bot:
        os.unlink(LIVE)
        await asyncio.wait_for(bot.task, 10)
        assert bot.told[-1].store == "the database file has been deleted or moved"


async def test_a_failed_backup_is_a_trouble_across_a_restart_until_one_succeeds(status):
    Settings().backup_folder.touch()
    async with running() as bot:
        await until(lambda: bot.told[-1].backup)
        assert "Set BACKUP_PATH to a folder" in status().problems[0]
    async with running() as bot:
        assert bot.told[0].backup
        Settings().backup_folder.unlink()
        await until(lambda: not bot.told[-1].backup)
        assert status().well


async def test_backups_can_be_turned_off(status):
    async with running(backup_path="off"):
        await checks(5)
        assert status().well and not Settings().backup_folder.exists()


async def test_a_crash_is_remembered_until_a_run_that_could_tell_of_it():
    crashed = []
    for connects, stops_cleanly in ((True, False), (False, True), (True, True), (True, True)):
        async with running(connects, backup_path="off") as bot:
            crashed.append(bot.upkeep.troubles.crashed)
        if stops_cleanly:
            bot.upkeep.finish()
    assert crashed == [False, True, True, False]


async def test_a_stuck_post_is_unwell_unless_its_own_server_holds_it(status):
    async with running() as bot:
        await owe(bot.db, Board(1), hours_ago=0.1)
        await checks()
        assert status().well and status().oldest_owed_post
        await owe(bot.db, Board(2))
        await checks()
        assert not status().well and not status().delivering
        async with bot.db.write() as session:
            await outbox.count_attempt(session, 1, time.time(), Cause("permission", 1, ("send_messages",)))
        await checks()
        assert status().well and status().held_servers == ["1"] and "held in server 1" in status().words


@pytest.mark.parametrize(
    ("letter", "removed_at"), [(ClearStatus(1, 1), None), (Prompt(seen=True), None), (Board(1), 1.0)]
)
async def test_a_post_that_nobody_is_waiting_for_does_not_count(status, letter, removed_at):
    async with running() as bot:
        await owe(bot.db, letter)
        async with bot.db.write() as session:
            await guilds.set_removed_at(session, 1, removed_at)
        await checks()
        assert status().well and status().oldest_owed_post is None


async def test_the_monitor_is_called_again_and_again_but_only_while_all_is_well(monitor):
    async with running(connected=False, heartbeat_url=monitor.address) as bot:
        assert not monitor.calls
        bot.connected = True
        await until(lambda: len(monitor.calls) > 2)
        await owe(bot.db, Board(1))
        await checks(10)
        calls = list(monitor.calls)
        await checks(10)
        assert monitor.calls == calls and set(calls) == {f"GET {SECRET}"}


async def test_a_failing_monitor_is_noted_once_and_never_by_its_address(status, monitor, caplog):
    monitor.status = 404
    async with running(heartbeat_url=monitor.address):
        await until(lambda: len(monitor.calls) > 2)
        await monitor.close()
        await until(lambda: read_report(LIVE).heartbeat_failure == "it could not be reached")
        assert status().well and status().notes
        assert caplog.text.count("error 404") == 1
        assert "s3cr3t" not in caplog.text + status().words + report_file(LIVE).read_text()
