"""What is shown of one try at a lesson."""

from dataclasses import dataclass
from typing import Any

from bot.host.desk import AnyDesk
from data.lessons import Course, Lesson
from engine.contract import AnyGame


@dataclass(frozen=True, slots=True)
class Verdict:
    passed: bool
    reason: str
    """The lesson's own text, not yet translated."""


@dataclass(frozen=True, slots=True, kw_only=True)
class LessonView:
    game: AnyGame
    course: Course
    lesson: Lesson
    desk: AnyDesk
    public: Any
    """A spectator's view, which has no previews."""
    verdict: Verdict | None
    """None while the try goes on."""
    begun: bool
    passed: frozenset[str]
    mark: str
    """A digest of the lesson and its position. Buttons hold it, so that an old one can be refused."""
