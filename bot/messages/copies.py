"""The words around a public copy of a private answer."""

from dataclasses import replace

from bot.messages.wording import timestamp
from bot.ui.job import Job
from bot.ui.message import Button, Message
from bot.ui.text import clean, escape
from data.shares import PER_MEMBER, WINDOW, Waits
from words import tr

REFUSED = "The bot may not post that here: try another channel, or ask an admin to check its permissions."
UNCONFIRMED = "Discord did not confirm the post. If it is not in the channel, try again in a few minutes."


def button(choice: str) -> Button:
    return Button("Post to channel", choice)


def signed(job: Job, name: str) -> Message:
    """The job's message as a public copy: it says who posted it, and mentions nobody."""
    signature = tr("Posted by {name}", name=escape(clean(name)))
    return replace(job.messages()[0], mentions=(), roles=(), footer=f"-# {signature}")


def held_back(waits: Waits, now: float) -> str:
    if waits.repeat > now:
        return "That was posted here a moment ago, so it is not posted again."
    causes = {
        waits.slow_mode: "This channel is in slow mode",
        waits.channel: "A lot has just been posted here",
        waits.member: f"You have posted {PER_MEMBER} times in {WINDOW // 60} minutes",
    }
    return f"{causes[max(causes)]}: press it again {timestamp(max(causes) + 1)}."
