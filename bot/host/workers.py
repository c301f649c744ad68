"""The processes that write and draw messages, and think for the computer players."""

import asyncio
import gc
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeVar

from bot.logs import start_logging

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_WORKERS = 4
"""Each holds its own sprites, and the event loop cannot keep more than about two of them busy."""
TRIES = 3
PATIENCE, LONG_PATIENCE = 10.0, 60.0
"""The seconds after which a worker is taken to hang, on short work and on long. Each retry doubles them."""
BACKLOG = 4
"""A worker takes a second to warm up, so short work starts another only with this much ahead of it."""
RETIRE_AFTER = 300.0
"""The seconds for which a worker may be idle, before it is stopped to free its memory."""


class Urgency(IntEnum):
    """Work is begun in this order."""

    ANSWER = 0
    BOARD = 1
    DM = 2
    LONG_ANSWER = 3
    """Such as a review. This and all that follow can take seconds."""
    THINKING = 4
    AHEAD = 5
    """Nobody is waiting for it yet."""

    @property
    def is_long(self) -> bool:
        return self >= Urgency.LONG_ANSWER


class Worker:
    """One process, started when it is needed. It has a pool to itself, as a death breaks a whole pool."""

    def __init__(self, *, takes_short: bool, takes_long: bool) -> None:
        self.takes_short, self.takes_long = takes_short, takes_long
        self.warm_up: Callable[[], object] | None = None
        """If it has this, then a fresh process does it and stands by when the old one retires."""
        self._pool: ProcessPoolExecutor | None = None
        self._retirement: asyncio.TimerHandle | None = None

    @property
    def started(self) -> bool:
        return self._pool is not None

    def takes(self, urgency: Urgency) -> bool:
        return self.takes_long if urgency.is_long else self.takes_short

    async def run(self, work: Callable[[], T], patience: float) -> T:
        """Raises what the work raises, or `ChildProcessError` if each process that tries it dies or hangs."""
        for attempt in range(TRIES):
            try:
                return await self._try(work, patience * 2**attempt)
            except BrokenExecutor as error:
                log.warning("A worker process is replaced, and its job done again: %s", error)
                self.stop()
        raise ChildProcessError(f"{TRIES} worker processes in a row failed at one job")

    async def _try(self, work: Callable[[], T], patience: float) -> T:
        if self._retirement:
            self._retirement.cancel()
        try:
            result = asyncio.wrap_future(self._submit(work))
        except (OSError, NotImplementedError) as error:
            log.warning("No worker process can be started (%r), so its job is done on a thread", error)
            self.stop()
            return await asyncio.to_thread(work)
        try:
            await asyncio.wait([result], timeout=patience)
        finally:
            unfinished = result.cancel()
        if unfinished:
            raise BrokenExecutor(f"it gave no answer in {patience:.0f} seconds")  # not shown
        self._retirement = asyncio.get_running_loop().call_later(RETIRE_AFTER, self._retire)
        return result.result()

    def _retire(self) -> None:
        self.stop()
        if self.warm_up:
            with suppress(OSError):
                self._submit(self.warm_up)

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        if self._pool is None:
            niceness = 0 if self.takes_short else 5  # On one core, thinking gives way to drawing.
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _begin, (niceness,))
        future = self._pool.submit(work)
        # With our copies of its ends open, a worker that died in mid-message would be waited for for ever.
        self._pool._call_queue._reader.close()  # type: ignore[attr-defined]
        self._pool._result_queue._writer.close()  # type: ignore[attr-defined]
        return future

    def stop(self, *, wait: bool = False) -> None:
        if self._pool is not None:
            # The executor has no public way to stop a job that is under way before Python 3.14.
            for process in list(self._pool._processes.values()):
                process.kill()
            self._pool.shutdown(wait)
            self._pool = None


@dataclass(eq=False)
class _Turn:
    urgency: Urgency
    begun: asyncio.Event
    worker: Worker | None = None


class Workers:
    """Short work gets a worker for each core. Long work never gets the first, so it holds up no answer."""

    def __init__(self, cores: int) -> None:
        self._workers = [
            Worker(takes_short=number < cores, takes_long=number > 0)
            for number in range(min(MOST_WORKERS, max(2, cores)))
        ]
        self._turns: list[_Turn] = []

    def stand_by(self, warm_up: Callable[[], object]) -> None:
        """As the first worker retires, start a fresh one that does only this, ready for a press."""
        self._workers[0].warm_up = warm_up

    def unfinished(self, urgency: Urgency) -> int:
        """How much work of that urgency is under way or waiting."""
        return sum(turn.urgency is urgency for turn in self._turns)

    async def run(self, work: Callable[[], T], urgency: Urgency) -> T:
        """The result of the work. Both must be able to be pickled, and the work must be safe to do twice."""
        self._turns.append(turn := _Turn(urgency, asyncio.Event()))
        try:
            self._hand_out()
            await turn.begun.wait()
            assert turn.worker is not None
            return await turn.worker.run(work, LONG_PATIENCE if urgency.is_long else PATIENCE)
        finally:
            self._turns.remove(turn)
            self._hand_out()

    def stop(self) -> None:
        """Kill every worker, and wait for its pool to close, which must not race with Python's exit."""
        for worker in self._workers:
            worker.stop(wait=True)

    def _hand_out(self) -> None:
        busy = {turn.worker for turn in self._turns}
        idle = [worker for worker in self._workers if worker not in busy]
        waiting = sorted((turn for turn in self._turns if not turn.worker), key=lambda turn: turn.urgency)
        for ahead, turn in enumerate(waiting):
            if not idle:
                return
            may_start = turn.urgency.is_long or ahead >= BACKLOG
            for worker in idle:
                if worker.takes(turn.urgency) and (worker.started or may_start or not worker.takes_long):
                    idle.remove(worker)
                    turn.worker = worker
                    turn.begun.set()
                    break


def _begin(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    start_logging("WARNING")
    gc.set_threshold(20_000, 20, 100)  # A full collection, through every game and language, takes 100 ms.
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


shared = Workers(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
"""The bot's workers. None starts before it has work."""
