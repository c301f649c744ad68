"""Match time: Unix time less all the time for which the bot has been down.

Every deadline and wait is stored in match time, so an outage is given back to all by changing one number.
"""

import logging
import math
from collections import defaultdict
from collections.abc import Callable, Mapping

from data import corrections, meta, outages
from data.database import Database
from data.errors import StoreError

log = logging.getLogger(__name__)

NOTICEABLE = 60.0
"""Once downtime has moved deadlines by so many seconds, the messages that show them are corrected."""


class Clock:
    """Match time, which stands still while the bot is down.

    It never jumps: when the system clock is set back or the machine sleeps, downtime takes up the step.
    """

    def __init__(self, wall: Callable[[], float], downtime: float, alive_at: float) -> None:
        self.wall = wall
        self.longest_step = math.inf
        """Set by whoever reads the clock regularly. A longer gap between readings counts as downtime."""
        self._downtime = downtime
        self._alive_at = self._read_at = alive_at
        self.running = False
        self._jumps = self._jumps_shown = 0
        """Two jumps may cancel out, and yet what was posted between them is wrong."""
        self._unsaved: defaultdict[int, float] = defaultdict(float)
        """The downtime on each day that is yet to be written down."""

    @classmethod
    async def load(cls, db: Database, wall: Callable[[], float]) -> "Clock":
        """The clock as it stood when the bot was last known to be up. It is stopped."""
        async with db.read() as session:
            downtime, alive_at = await meta.get(session, "downtime"), await meta.get(session, "alive_at")
        return cls(wall, downtime or 0.0, alive_at or wall())

    def now(self) -> float:
        if self.running:
            step = (wall := self.wall()) - self._read_at
            self._read_at = wall
            if not 0 <= step <= self.longest_step:
                self._skip(step, wall)
                if abs(step) > 1:
                    log.warning(
                        "The machine slept or its clock jumped %+.0f s; no deadline is affected", step
                    )
        return self._read_at - self._downtime

    def to_wall(self, match_time: float) -> float:
        now = self.now()
        return match_time - now + (self._read_at if self.running else self.wall())

    def stop(self) -> None:
        self.now()
        self.running = False

    def start(self) -> None:
        if not self.running:
            wall = self.wall()
            self._skip(wall - self._read_at, wall)
            self._read_at, self.running = wall, True

    def since_beat(self) -> float:
        self.now()
        return self._read_at - self._alive_at

    async def beat(self, db: Database) -> None:
        """Write down that the bot is up. After a crash, the time since the last beat is given back."""
        now = self.now()
        downtime, alive_at, unsaved, jumps = self._downtime, self._read_at, self._unsaved, self._jumps
        self._unsaved = defaultdict(float)
        try:
            async with db.write() as session:
                await meta.put(session, "downtime", downtime)
                await meta.put(session, "alive_at", alive_at)
                await outages.add(session, unsaved)
                moved = abs(downtime - await meta.get(session, "downtime_shown"))
                if moved >= NOTICEABLE or jumps != self._jumps_shown:
                    await meta.put(session, "downtime_shown", downtime)
                    await corrections.deadlines_moved(session, alive_at)
        except StoreError:
            self._note(unsaved)
            self._skip(
                self.since_beat(), self._read_at
            )  # Nobody's move can be saved either, so the time is theirs.
            raise
        self._alive_at, self._jumps_shown = now + self._downtime, jumps

    def _skip(self, seconds: float, until: float) -> None:
        self._jumps += abs(seconds) >= NOTICEABLE
        self._downtime += seconds
        self._alive_at += seconds
        self._note(outages.by_day(until - seconds, until))

    def _note(self, seconds_by_day: Mapping[int, float]) -> None:
        for day, seconds in seconds_by_day.items():
            self._unsaved[day] += seconds
