"""`hard` plays as `hard`, whatever becomes of the processes that it searches in."""

import asyncio
import multiprocessing
from concurrent.futures import Executor, Future
from functools import cache

import pytest

from bot.host import computer_players, workers
from bot.host.game_runner import GameRunner
from tests.bot.host.rig import games

LEVELS = {0: "hard", 1: "normal"}


def runner():
    return GameRunner.start(games().current("seeker", {}), 2, "seed")


def result(played):
    return played.state, played.new_actions, played.new_frames


@cache
def played_here(level):
    here = runner()
    here.play_on({}, LEVELS | {0: level}, one_stage=True)
    return result(here)


async def plays_as_hard(players):
    assert played_here("hard") != played_here("normal")
    return result(await players.play(runner(), {}, LEVELS)) == played_here("hard")


@pytest.fixture
def players(request):
    made = computer_players.ComputerPlayers(workers=getattr(request, "param", 1))
    yield made
    made.close()


class HeldPool(Executor):
    """A worker that answers when the test tells it to."""

    def __init__(self):
        self._processes, self.jobs, self.stopped = {}, [], False

    def submit(self, work, *arguments):
        self.jobs.append((Future(), lambda: work(*arguments)))
        return self.jobs[-1][0]

    def shutdown(self, wait):
        self.stopped = True


@pytest.fixture
def pools(monkeypatch):
    made = []

    def make(*_):
        made.append(HeldPool())
        return made[-1]

    monkeypatch.setattr(workers, "ProcessPoolExecutor", make)
    return made


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


async def test_a_fourth_search_waits_its_turn_and_its_patience_starts_only_then(players, pools):
    searches = [asyncio.create_task(plays_as_hard(players)) for _ in range(4)]
    await settle()
    (pool,) = pools
    answer = pool.jobs[0][1]()
    for begun in range(1, 5):
        assert len(pool.jobs) == begun and not searches[begun - 1].done()
        pool.jobs[-1][0].set_result(answer)
        await settle()
    assert await asyncio.gather(*searches) == [True] * 4


@pytest.mark.parametrize("players", [2], indirect=True)
async def test_a_killed_worker_spoils_no_search_and_is_replaced(players, caplog):
    def children():
        return set(multiprocessing.active_children()) - others

    others = set(multiprocessing.active_children())
    searches = asyncio.gather(*(plays_as_hard(players) for _ in range(2)))
    await settle()
    killed, spared = children()
    killed.kill()
    assert await searches == [True, True]
    assert spared.is_alive() and len(caplog.records) == 1
    assert await asyncio.gather(*(plays_as_hard(players) for _ in range(2))) == [True, True]
    assert len(children() - {killed}) == 2 and len(caplog.records) == 1


async def test_a_worker_that_is_too_slow_is_stopped_and_hard_still_plays(players, pools, monkeypatch):
    monkeypatch.setattr(workers, "PATIENCE", 0)
    assert await plays_as_hard(players) and pools[0].stopped


@pytest.mark.parametrize("error", [OSError("too many open files"), NotImplementedError("no semaphores")])
async def test_hard_plays_where_no_worker_can_be_started(players, monkeypatch, error):
    def refuse(*_):
        raise error

    monkeypatch.setattr(workers, "ProcessPoolExecutor", refuse)
    assert await plays_as_hard(players)


async def test_a_cancelled_search_does_not_hold_up_the_next(players, pools):
    first, second = (asyncio.create_task(players.play(runner(), {}, LEVELS)) for _ in range(2))
    await settle()
    first.cancel()
    await settle()
    assert [(pool.stopped, len(pool.jobs)) for pool in pools] == [(True, 1), (False, 1)]
    second.cancel()
    await settle()
