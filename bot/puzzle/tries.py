"""The puzzle of the day, and each person's tries at it. What a step means is its game's business."""

import asyncio
import logging
from collections.abc import Callable
from datetime import date
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from bot.host.host import Host
from bot.refusal import Refusal
from data import outages, puzzles
from data.puzzles import Progress, Steps, StoredPuzzle, Try
from engine.contract import AnyGame, NoPuzzle
from words import tr

log = logging.getLogger(__name__)


class Referee(Protocol):
    """The rules of one puzzle."""

    @property
    def best(self) -> int:
        """The score that solves it."""

    def step(self, steps: Steps, choice: str) -> Steps:
        """The try after a choice, which may take a step back. Raises `Refusal`."""

    def score(self, steps: Steps) -> int | None:
        """What a try scores, or None while it is unfinished."""


class Streaks(NamedTuple):
    present: int
    longest: int
    solved: int
    """How many puzzles in all."""


def today(host: Host) -> int:
    return puzzles.day_at(host.clock.wall())


async def of_day(host: Host, day: int, game: str, make: Callable[[AnyGame, date], bytes]) -> StoredPuzzle:
    """That day's stored puzzle. The first request makes it on a thread, and any others wait for it."""
    async with host.locks["puzzle", day]:
        async with host.db.read() as session:
            if found := await puzzles.find(session, day):
                return found
        try:
            made = await asyncio.to_thread(make, host.games.current(game, {}), puzzles.date_of(day))
        except NoPuzzle as error:
            log.warning("There is no puzzle today, since %s. Check the content of %s", error, game)
            raise Refusal(
                tr("No puzzle can be made with this bot's own figures: tell whoever hosts it.")
            ) from None
        async with host.db.write() as session:
            await puzzles.add(session, stored := StoredPuzzle(day, game, made))
        return stored


async def take_step(host: Host, referee: Referee, user_id: int, day: int, version: int, choice: str) -> bool:
    """Save one step of a try. False, with nothing changed, if the button is older than the latest step."""
    async with host.db.write() as session:
        before = await puzzles.progress(session, user_id, day)
        if before.over or before.version != version:
            return False
        steps = referee.step(before.steps, choice)
        after = replace(before, version=version + 1, steps=steps)
        if (score := referee.score(steps)) is not None:
            tries = (*before.tries, Try(steps, score))
            after = replace(after, steps=(), tries=tries, solved=score >= referee.best)
        await puzzles.save_progress(session, after)
    return True


async def progress_and_streaks(host: Host, user_id: int, day: int) -> tuple[Progress, Streaks]:
    """A person's tries that day, and their streaks. A day still open, or lost to an outage, ends none."""
    async with host.db.read() as session:
        progress, days = (
            await puzzles.progress(session, user_id, day),
            await puzzles.days_solved(session, user_id),
        )
        excused = await outages.lost_days(session)
    present = puzzles.streak(days, day if progress.over or day < today(host) else day - 1, excused)
    return progress, Streaks(present, puzzles.longest_streak(days, excused), len(days))
