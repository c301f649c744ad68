"""The one way from facts to a message: make a `Job`, and `compose` it."""

import logging
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import ParamSpec

from bot.ui.message import Message
from render.kit.picture import Picture
from words import ENGLISH, language, speaking

log = logging.getLogger(__name__)

Facts = ParamSpec("Facts")

UNNAMED = "picture"
"""The file name of a picture that has no key, and so is never taken to be the one already shown."""


class Job:
    """A message still to be written: a function, the facts to give it, and the reader's language.

    `Job(panels.hand, view)` is for whoever is being spoken to at that moment. A job can be pickled, so its
    function must be a module's own, not a lambda, and its facts plain values. That function reads no store
    and no clock. It returns one message or several, or raises `Refusal`.
    """

    def __init__(
        self, write: Callable[Facts, Message | Sequence[Message]], /, *args: Facts.args, **named: Facts.kwargs
    ) -> None:
        self.write: Callable[..., Message | Sequence[Message]] = write
        self.args: tuple[object, ...] = args
        self.named, self.language = named, language()
        self.draws, self.shown = True, ""

    def in_language(self, code: str) -> "Job":
        """The same job for a reader of that language, and so is each job among its facts."""
        job = copy(self)
        job.language = code
        job.args = tuple(fact.in_language(code) if isinstance(fact, Job) else fact for fact in self.args)
        return job

    def without_picture(self) -> "Job":
        """The same job with nothing drawn: for a reader of text only, or for an edit of the words."""
        job = copy(self)
        job.draws = False
        return job

    def unless_shown(self, picture_name: str) -> "Job":
        """The same job for a message that has the picture of that name, which is then not drawn again."""
        job = copy(self)
        job.shown = picture_name
        return job

    def messages(self) -> list[Message]:
        """Write its text and buttons, and draw nothing. Another job's function may build on them."""
        with speaking(self.language):
            written = self.write(*self.args, **self.named)
        return [written] if isinstance(written, Message) else list(written)


@dataclass(frozen=True, slots=True)
class ComposedMessage:
    """A message that is ready to send: its words are written and its picture is drawn."""

    message: Message
    picture: Picture | None = None
    picture_name: str = UNNAMED
    language: str = ENGLISH
    keeps_picture: bool = False
    """The message that this one replaces has its picture already, so only the words need sending."""
    files: Sequence[tuple[str, bytes]] = ()
    """The name and contents of each further attachment."""


def compose(job: Job) -> list[ComposedMessage]:
    """Turn a job into text, buttons and pictures. Any process gives the same bytes for the same job."""
    with speaking(job.language):
        return [_drawn(message, job) for message in job.messages()]


def name_for_picture(key: str) -> str:
    """The file name of the picture with that `Art.key`, in the reader's language."""
    return f"panel-{sha256(f'{language()} {key}'.encode()).hexdigest()[:12]}" if key else UNNAMED


def _drawn(message: Message, job: Job) -> ComposedMessage:
    art, words_alone = message.art, ComposedMessage(replace(message, art=None), language=job.language)
    if art is None or not job.draws:
        return words_alone
    name = name_for_picture(art.key)
    if art.key and name == job.shown and not message.overflow:
        return replace(words_alone, keeps_picture=True)
    try:
        return replace(words_alone, picture=art.draw(), picture_name=name)
    except Exception:
        log.exception("A picture could not be drawn")  # The text says it all too, so the message still goes.
        return words_alone
