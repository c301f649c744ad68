"""Works through whatever is due: a few at a time, each server in turn, on one timer."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

from data.errors import StoreError

log = logging.getLogger(__name__)

WIDTH = 24
PER_SERVER = 6
"""So that a server whose matches are all slow cannot fill every place."""

Key = TypeVar("Key", bound=Hashable)


class Scheduler(Generic[Key]):
    """`survey` gives the (guild, key) pairs due now, and the seconds until more are. `work` does one.

    The store is the truth: whatever is lost from here is found again by the next survey.
    """

    def __init__(
        self,
        survey: Callable[[], Awaitable[tuple[list[tuple[int, Key]], float | None]]],
        work: Callable[[int, Key], Awaitable[None]],
        *,
        longest_sleep: float,
        width: int = WIDTH,
    ) -> None:
        self._survey, self._work = survey, work
        self._width, self._longest_sleep = width, longest_sleep
        self._queues: dict[int, deque[Key]] = {}
        self._queued: set[Key] = set()
        self._running: dict[Key, bool] = {}
        """The work under way, with whether each was asked for again meanwhile."""
        self._busy: Counter[int] = Counter()
        self._tasks: set[asyncio.Task[None]] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._started = False

    def start(self) -> None:
        self._started = True
        self.review()

    async def stop(self, grace: float) -> None:
        """Take on no more, and give what is under way some seconds to finish."""
        self._started = False
        if self._timer:
            self._timer.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=grace)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def add(self, guild_id: int, key: Key) -> None:
        self._enqueue(guild_id, key)
        self._fill()

    def review(self) -> None:
        """Survey the store now, and set the timer afresh."""
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if self._started:
            self.spawn(self._review())

    def review_in(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        if not self._started or (self._timer and self._timer.when() <= loop.time() + seconds):
            return
        if self._timer:
            self._timer.cancel()
        self._timer = loop.call_later(max(seconds, 0.001), self.review)

    async def _review(self) -> None:
        sleep = None
        try:
            ready, sleep = await self._survey()
            for guild_id, key in ready:
                self._enqueue(guild_id, key)
            self._fill()
        except StoreError as error:
            log.warning("Work that is due must wait, since %s", error)
        except Exception:
            log.exception("Could not look for work that is due")
        self.review_in(self._longest_sleep if sleep is None else min(sleep, self._longest_sleep))

    def _enqueue(self, guild_id: int, key: Key) -> None:
        if key in self._running:
            self._running[key] = True
        elif key not in self._queued:
            self._queued.add(key)
            self._queues.setdefault(guild_id, deque()).append(key)

    def _fill(self) -> None:
        while self._started and len(self._running) < self._width:
            guild_id = next((guild for guild in self._queues if self._busy[guild] < PER_SERVER), None)
            if guild_id is None:
                return
            self._busy[guild_id] += 1
            queue = self._queues.pop(guild_id)
            key = queue.popleft()
            if queue:
                self._queues[guild_id] = queue
            self._queued.remove(key)
            self._running[key] = False
            self.spawn(self._run(guild_id, key))

    async def _run(self, guild_id: int, key: Key) -> None:
        try:
            await self._work(guild_id, key)
        except Exception as error:
            if isinstance(error, StoreError):
                log.warning("Work on %s must wait, since %s", key, error)
            else:
                log.exception("Work on %s is put off until the next look", key)
            self._running[key] = False
        self._busy -= Counter([guild_id])
        if self._running.pop(key):
            self._enqueue(guild_id, key)
        self._fill()

    def spawn(self, job: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
