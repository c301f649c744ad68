"""Reads a game's lessons from `KEY.toml` here. docs/lessons.md says how to write one."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from data.content import ContentError

FOLDER = Path(__file__).parent

Table = dict[str, Any]
Events = Annotated[tuple[Table, ...], Meta(min_length=1)]
"""Patterns, each of which must fit an event of the try."""


class Mistake(Struct, frozen=True, forbid_unknown_fields=True):
    events: Events
    say: str


class Lesson(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    key: Annotated[str, Meta(pattern="^[a-z-]{1,20}$")]
    """Stored as a person's progress, so it is fixed once released."""
    title: str
    idea: str
    task: str
    hint: str
    praise: str
    position: Table
    rival: Table = {}
    """The rival's plan, in a game where both move at once."""
    previews: bool = True
    hidden: tuple[str, ...] | None = None
    """Replaces the course's `hidden` for this lesson."""
    moves: int | None = None
    """How many moves a try may take. Without a limit it lasts for the round or turn."""
    goal: Events
    mistakes: tuple[Mistake, ...] = ()
    solution: tuple[str, ...]
    """The choices of the buttons to press."""


class Course(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    farewell: str
    hidden: tuple[str, ...] = ()
    """A button whose choice begins with one of these is left off the panel."""
    names: dict[str, list[str]] = {}
    """In a position, plan or pattern, each name stands for its place in its list."""
    position: Table = {}
    """What every lesson's position starts from."""
    lessons: Annotated[tuple[Lesson, ...], Meta(min_length=1)]

    def find(self, key: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.key == key), None)

    def after(self, lesson: Lesson) -> Lesson | None:
        return next(iter(self.lessons[self.number(lesson) :]), None)

    def number(self, lesson: Lesson) -> int:
        return self.lessons.index(lesson) + 1

    def to_do(self, passed: frozenset[str]) -> Sequence[Lesson]:
        return [lesson for lesson in self.lessons if lesson.key not in passed]


@cache
def load_course(game: str) -> Course | None:
    """A game's lessons, or None if it has none."""
    path = FOLDER / f"{game}.toml"
    return read_course(path) if path.is_file() else None


def read_course(path: Path) -> Course:
    try:
        course = msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), Course)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise ContentError(f"{path}: {error}") from None
    keys = [lesson.key for lesson in course.lessons]
    for words in keys, [name for names in course.names.values() for name in names]:
        if repeated := [word for word in words if words.count(word) > 1]:
            raise ContentError(f"{path}: '{repeated[0]}' is given twice")
    return course
