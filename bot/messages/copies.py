"""The words around a page that is shown in public: a copy that someone posts, or one that updates itself."""

from dataclasses import replace

from bot.messages.wording import timestamp
from bot.ui.job import Job
from bot.ui.message import Button, Message
from bot.ui.text import clean, escape
from data.shares import PER_MEMBER, WINDOW, Waits
from words import Phrase, duration, tr, tr_plural

REFUSED = Phrase(
    "The bot may not post that here: try another channel, or ask an admin to check its permissions."
)
UNCONFIRMED = Phrase(
    "Discord did not confirm the post. If it is not in the channel, try again in a few minutes."
)


def button(choice: str) -> Button:
    return Button(tr("Post to channel"), choice)


def signed(job: Job, name: str) -> Message:
    """The job's message as a public copy: it says who posted it, and mentions nobody."""
    # Translators: Under a copy of a private page that someone has shared.
    signature = tr("Posted by {name}", name=escape(clean(name, "")))
    return replace(job.messages()[0], mentions=(), roles=(), footer=f"-# {signature}")


def held_back(waits: Waits, now: float) -> str:
    """Why a copy cannot be posted yet, and when it can. Of several limits, the one that lifts last."""
    if waits.repeat > now:
        return tr("That was posted here a moment ago, so it is not posted again.")
    free_at = max(waits.member, waits.channel, waits.slow_mode)
    when = timestamp(free_at + 1)
    if free_at == waits.member:
        # Translators: {period} reads like "10 minutes", and {when} like "in 3 minutes".
        return tr_plural(
            "You have posted {count} time in {period}: press it again {when}.",
            "You have posted {count} times in {period}: press it again {when}.",
            PER_MEMBER,
            period=duration(WINDOW),
            when=when,
        )
    if free_at == waits.channel:
        # Translators: {when} reads like "in 3 minutes".
        return tr("A lot has just been posted here: press it again {when}.", when=when)
    # Translators: {when} reads like "in 3 minutes".
    return tr("This channel is in slow mode: press it again {when}.", when=when)


def dated(job: Job, now: float) -> Message:
    # Translators: Said of a post. {when} reads like "3 hours ago".
    note = tr("Updates itself. Last updated {when}.", when=timestamp(now))
    return replace(job.messages()[0], footer=f"-# {note}")
