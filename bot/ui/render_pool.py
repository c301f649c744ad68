"""The threads on which jobs are composed, so that no message is worded or drawn on the event loop.

They are few, since more would only share the interpreter and each hold large images. What someone
is waiting to see has threads of its own, so it never queues behind other matches' DMs.
"""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Literal

from bot.refusal import Refusal
from bot.ui.job import ComposedMessage, Job, compose
from words import tr

Urgency = Literal["urgent", "unhurried", "slow"]
"""An answer or a board is urgent, and a DM or a bulletin unhurried. A replay takes seconds."""

MOST_DEFERENCE = 0.25
"""The seconds for which one unhurried job may stand aside."""
MOST_SLOW = 2

_THREADS = {
    "urgent": ThreadPoolExecutor(2, "urgent"),
    "unhurried": ThreadPoolExecutor(1, "unhurried"),
    "slow": ThreadPoolExecutor(MOST_SLOW, "slow"),
}
_unfinished: dict[str, set[Future[list[ComposedMessage]]]] = {urgency: set() for urgency in _THREADS}


async def run_all(job: Job, urgency: Urgency = "urgent") -> list[ComposedMessage]:
    """Compose every message of a job. Raises `Refusal` for a slow job if too many are under way."""
    if urgency == "slow" and len(_unfinished[urgency]) >= MOST_SLOW:
        raise Refusal(tr("The bot is busy with other replays: try again in a few seconds."))
    future = _THREADS[urgency].submit(_after_the_urgent if urgency == "unhurried" else compose, job)
    _unfinished[urgency].add(future)
    future.add_done_callback(_unfinished[urgency].discard)
    return await asyncio.wrap_future(future)


async def run(job: Job, urgency: Urgency = "urgent") -> ComposedMessage:
    """Compose a job that has just one message."""
    (composed,) = await run_all(job, urgency)
    return composed


def _after_the_urgent(job: Job) -> list[ComposedMessage]:
    """Let urgent jobs finish first, since two threads that draw at once slow each other badly."""
    wait(_unfinished["urgent"].copy(), MOST_DEFERENCE)
    return compose(job)
