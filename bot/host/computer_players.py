"""Plays the computers' turns off the event loop: searches in a worker process, the rest on a thread."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache

from msgspec import json

from bot.host.game_runner import GameRunner
from engine.contract import AnyGame, Habits
from engine.levels import searches
from engine.record import Frame, bind

log = logging.getLogger(__name__)

PATIENCE = 60.0
"""The seconds that a worker gets for one job, from when it takes the job."""

Played = tuple[bytes, list[tuple[int, bytes]], bytes]


class ComputerPlayers:
    """Searches wait their turn for a worker. If it fails, the same search is made on a thread."""

    def __init__(self, workers: int | None = None) -> None:
        count = workers or min(4, max(1, (os.cpu_count() or 2) - 1))
        self._workers = [_Worker() for _ in range(count)]
        self._idle = list(self._workers)
        self._places = asyncio.Semaphore(count)

    async def play(
        self, runner: GameRunner, people: Mapping[int, Habits], computers: Mapping[int, str]
    ) -> GameRunner:
        """The game after the computers have played, up to a person's decision or the end of the stage."""
        if not any(map(searches, computers.values())):
            return await _play_on_thread(runner, people, computers)
        async with self._places:
            worker = self._idle.pop()
            try:
                return await worker.play(runner, people, computers)
            except (OSError, RuntimeError) as error:  # Among them are TimeoutError and BrokenProcessPool.
                log.warning("A search worker failed (%r), so this turn is searched on a thread", error)
                return await _play_on_thread(runner, people, computers)
            finally:
                self._idle.append(worker)

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()


class _Worker:
    """One process, started when it is needed. It has a pool to itself, as a death breaks a whole pool."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def play(
        self, runner: GameRunner, people: Mapping[int, Habits], levels: Mapping[int, str]
    ) -> GameRunner:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _begin_work)
        game = runner.game
        rules = (game.key, json.encode(game.content), json.encode(game.options))
        try:
            job = self._pool.submit(_play, rules, runner.snapshot(), dict(people), dict(levels))
            snapshot, actions, frames = await asyncio.wait_for(asyncio.wrap_future(job), PATIENCE)
        except BaseException:
            self.stop()  # The next job must not wait behind one that was given up or cancelled.
            raise
        after = GameRunner(game, snapshot)
        after.new_actions = runner.new_actions + actions
        after.new_frames = runner.new_frames + json.decode(frames, type=list[Frame])
        return after

    def stop(self) -> None:
        if self._pool is not None:
            # The executor has no public way to stop a job that is under way before Python 3.14.
            for process in list(self._pool._processes.values()):
                process.kill()
            self._pool.shutdown(wait=False)
            self._pool = None


async def _play_on_thread(
    runner: GameRunner, people: Mapping[int, Habits], levels: Mapping[int, str]
) -> GameRunner:
    await asyncio.to_thread(runner.play_on, people, levels, one_stage=True)
    return runner


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@lru_cache(maxsize=8)
def _game(key: str, content: bytes, options: bytes) -> AnyGame:
    return bind(key, content, json.decode(options))


def _play(
    rules: tuple[str, bytes, bytes], snapshot: bytes, people: dict[int, Habits], levels: dict[int, str]
) -> Played:
    runner = GameRunner(_game(*rules), snapshot)
    runner.play_on(people, levels, one_stage=True)
    return runner.snapshot(), runner.new_actions, json.encode(runner.new_frames)
