"""Each person's tries at the puzzle of the day. What a step means is its game's business."""

from typing import Protocol

from msgspec.structs import replace

from bot.host.host import Host
from data import puzzles
from data.puzzles import Progress, Steps, Streaks, Try


class Referee(Protocol):
    """The rules of one puzzle."""

    @property
    def best(self) -> int:
        """The score that solves it."""

    def step(self, steps: Steps, choice: str) -> Steps:
        """The try after a choice, which may take a step back. Raises `Refusal`."""

    def score(self, steps: Steps) -> int | None:
        """What a try scores, or None while it is unfinished."""


def today(host: Host) -> int:
    return puzzles.day_at(host.clock.wall())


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
        progress = await puzzles.progress(session, user_id, day)
        last = day if progress.over or day < today(host) else day - 1
        return progress, await puzzles.streaks(session, user_id, last)
