"""Processes for work that takes seconds of processor, which on a thread would slow everybody's moves."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE = 60.0
"""The seconds that a worker gets for one job, from when it takes the job."""


class Workers:
    """Work waits its turn for a process. If that fails, the same work is done on a thread."""

    def __init__(self, count: int) -> None:
        self._workers = [_Worker() for _ in range(count)]
        self._idle = list(self._workers)
        self._places = asyncio.Semaphore(count)
        self.unfinished = 0
        """How many jobs are under way or waiting."""

    async def run(self, work: Callable[[], T]) -> T:
        """The result of the work. Both must be able to be pickled."""
        self.unfinished += 1
        try:
            async with self._places:
                return await self._run_on_idle(work)
        finally:
            self.unfinished -= 1

    async def _run_on_idle(self, work: Callable[[], T]) -> T:
        worker = self._idle.pop()
        try:
            return await worker.run(work)
        except (OSError, RuntimeError) as error:  # Among them are TimeoutError and BrokenProcessPool.
            log.warning("A worker process failed (%r), so its job is done on a thread", error)
            return await asyncio.to_thread(work)
        finally:
            self._idle.append(worker)

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()


class _Worker:
    """One process, started when it is needed. It has a pool to itself, as a death breaks a whole pool."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[[], T]) -> T:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _begin_work)
        try:
            return await asyncio.wait_for(asyncio.wrap_future(self._pool.submit(work)), PATIENCE)
        except BaseException:
            self.stop()  # The next job must not wait behind one that was given up or cancelled.
            raise

    def stop(self) -> None:
        if self._pool is not None:
            # The executor has no public way to stop a job that is under way before Python 3.14.
            for process in list(self._pool._processes.values()):
                process.kill()
            self._pool.shutdown(wait=False)
            self._pool = None


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
