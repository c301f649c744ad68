"""Work is done in order of urgency, and gives the same result whatever becomes of the processes."""

import asyncio
import multiprocessing
import os
import pickle
import time
from concurrent.futures import Future
from functools import partial

import pytest

from bot.host import computer_players, workers
from bot.host.game_runner import GameRunner
from bot.host.workers import Urgency, Workers
from bot.refusal import Refusal
from tests.bot.host.rig import games

pytestmark = pytest.mark.usefixtures("real_workers")


@pytest.fixture
def held(monkeypatch):
    """In place of processes: each piece of work that has begun, by name, with its worker and its future."""
    begun = {}

    def submit(worker, name):
        worker._pool = worker._pool or object()
        begun[name] = worker, Future()
        return begun[name][1]

    monkeypatch.setattr(workers.Worker, "_submit", submit)
    monkeypatch.setattr(workers.Worker, "stop", lambda worker, wait=False: setattr(worker, "_pool", None))
    return begun


async def ask(pool, **urgencies):
    tasks = [asyncio.create_task(pool.run(name, urgency)) for name, urgency in urgencies.items()]
    await settle()
    return tasks


async def finish(held, *names):
    for name in names:
        held[name][1].set_result(name)
        await settle()


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


async def test_answers_go_first_then_boards_then_dms(held):
    tasks = await ask(Workers(1), first=Urgency.DM, dm=Urgency.DM, board=Urgency.BOARD, answer=Urgency.ANSWER)
    await finish(held, "first", "answer", "board", "dm")
    assert list(held) == ["first", "answer", "board", "dm"]
    assert await asyncio.gather(*tasks) == ["first", "dm", "board", "answer"]


@pytest.mark.parametrize("cores", [1, 2])
async def test_long_work_never_holds_up_an_answer(held, cores):
    pool = Workers(cores)
    await ask(pool, puzzle=Urgency.AHEAD, search=Urgency.THINKING, review=Urgency.LONG_ANSWER)
    await ask(pool, answer=Urgency.ANSWER)
    assert list(held) == ["puzzle", "answer"]
    await finish(held, "answer", "puzzle", "review", "search")
    assert list(held)[2:] == ["review", "search"]


@pytest.mark.parametrize(("cores", "started"), [(1, 1), (2, 2), (8, 3)])
async def test_more_workers_start_only_for_a_backlog_and_only_as_many_as_the_cores(held, cores, started):
    pool = Workers(cores)
    tasks = await ask(pool, **{f"dm{number}": Urgency.DM for number in range(1 + workers.BACKLOG)})
    assert len(held) == 1
    tasks += await ask(pool, more=Urgency.DM, yet_more=Urgency.DM)
    assert len({worker for worker, _ in held.values()}) == started
    for task in tasks:
        task.cancel()


async def test_idle_workers_retire_and_a_fresh_first_one_stands_by(held, monkeypatch):
    monkeypatch.setattr(workers, "RETIRE_AFTER", 0)
    (pool := Workers(2)).stand_by("warm_up")
    await ask(pool, answer=Urgency.ANSWER, search=Urgency.THINKING)
    (first, _), (second, _) = held.values()
    old_process = first._pool
    await finish(held, "answer", "search")
    assert held["warm_up"][0] is first and first._pool not in (None, old_process) and not second.started


async def test_cancelled_work_gives_up_its_place_and_spares_the_worker(held):
    running, waiting, _ = await ask(Workers(1), running=Urgency.DM, waiting=Urgency.DM, last=Urgency.DM)
    process = held["running"][0]._pool
    waiting.cancel()
    running.cancel()
    await settle()
    assert list(held) == ["running", "last"] and held["last"][0]._pool is process
    await finish(held, "last")


async def test_work_that_hangs_every_worker_fails_as_something_to_try_later(held, monkeypatch, caplog):
    monkeypatch.setattr(workers, "PATIENCE", 0)
    with pytest.raises(ChildProcessError):
        await Workers(1).run("endless", Urgency.BOARD)
    assert len(caplog.records) == workers.TRIES and not held["endless"][0].started


@pytest.mark.parametrize("error", [OSError("too many open files"), NotImplementedError("no semaphores")])
async def test_work_is_done_where_no_worker_can_be_started(monkeypatch, error):
    def refuse(*_):
        raise error

    monkeypatch.setattr(workers, "ProcessPoolExecutor", refuse)
    assert await workers.shared.run(os.getpid, Urgency.ANSWER) == os.getpid()


async def test_hard_plays_as_hard_though_its_worker_is_killed(caplog):
    def runner():
        return GameRunner.start(games().current("seeker", {}), 2, "seed")

    levels, here, others = {0: "hard", 1: "normal"}, runner(), set(multiprocessing.active_children())
    search = asyncio.create_task(computer_players.play(runner(), {}, levels))
    await settle()
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    here.play_on({}, levels, one_stage=True)
    there = await search
    assert (there.state, there.new_actions, there.new_frames) == (
        here.state,
        here.new_actions,
        here.new_frames,
    )
    assert len(caplog.records) == 1


def die_while_answering(marker):
    """The first time, send the start of a long answer and no more."""
    if marker.exists():
        raise Refusal("Second time.")
    marker.touch()
    multiprocessing.connection.Connection._send_bytes = lambda pipe, _: (pipe._send(b"\0\1\0\0"), os._exit(1))


async def test_a_worker_that_dies_in_mid_answer_is_not_waited_for_and_a_refusal_comes_back(tmp_path, caplog):
    with pytest.raises(Refusal, match="Second time"):
        await workers.shared.run(partial(die_while_answering, tmp_path / "marker"), Urgency.ANSWER)
    assert len(caplog.records) == 1 and "no answer" not in caplog.text


async def test_a_worker_that_hangs_is_killed(monkeypatch):
    monkeypatch.setattr(workers, "PATIENCE", 0.01)
    monkeypatch.setattr(workers, "TRIES", 1)
    others = set(multiprocessing.active_children())
    hanging = asyncio.create_task(workers.shared.run(partial(time.sleep, 600), Urgency.ANSWER))
    await asyncio.sleep(0)
    (worker,) = set(multiprocessing.active_children()) - others
    with pytest.raises(ChildProcessError):
        await hanging
    assert multiprocessing.connection.wait([worker.sentinel], 30)


def test_a_game_is_small_on_its_way_to_a_worker_and_is_bound_there_once():
    short, full = (games().current("horizon", {"length": length}) for length in ("short", "full"))
    first, again, other = (pickle.loads(pickle.dumps(game)) for game in (short, short, full))
    assert first is again and (first.content, first.options) == (short.content, short.options)
    assert other.options == full.options and len(pickle.dumps(full)) < 30_000
