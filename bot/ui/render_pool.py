"""Has the workers compose jobs, so that no message is worded or drawn on the event loop."""

from functools import partial

from bot.host import workers
from bot.host.workers import Urgency
from bot.refusal import Refusal
from bot.ui.job import ComposedMessage, Job, compose
from words import tr

MOST_LONG_ANSWERS = 4
"""On two cores these are worked out one at a time, so the last reader waits about ten seconds."""


async def run_all(job: Job, urgency: Urgency = Urgency.ANSWER) -> list[ComposedMessage]:
    """Compose every message of a job. Raises `Refusal` for a long answer if too many are under way."""
    if urgency is Urgency.LONG_ANSWER and workers.shared.unfinished(urgency) >= MOST_LONG_ANSWERS:
        raise Refusal(tr("The bot is busy with other reviews and replays: try again in a few seconds."))
    return await workers.shared.run(partial(compose, job), urgency)


async def run(job: Job, urgency: Urgency = Urgency.ANSWER) -> ComposedMessage:
    """Compose a job that has just one message."""
    (composed,) = await run_all(job, urgency)
    return composed
