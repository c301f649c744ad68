"""One try at a lesson: its position on the real engine, and whether the move has been found."""

from contextlib import suppress
from functools import cache
from hashlib import sha256
from typing import Any

from msgspec import DecodeError, ValidationError, json

from bot.host.desk import Act, AnyDesk, Move, TakeBack
from bot.host.game_runner import GameRunner
from bot.lessons.lesson_view import LessonView, Verdict
from data.content import ContentError, load_game
from data.errors import StoreError
from data.lesson_progress import Progress
from data.lessons import Course, Lesson
from data.lessons.notation import Notation, check_kept
from engine.contract import AnyGame, Habits

LEARNER, RIVAL = 0, 1
SEED = "lesson"
_PEOPLE = {LEARNER: Habits(), RIVAL: Habits()}
"""The rival sits as a person, so it follows its plan and otherwise never moves."""


@cache
def built_in(key: str) -> AnyGame:
    """The game with its built-in content, never a host's own, since lessons name tiles, cards and points."""
    return load_game(key)


class Attempt:
    def __init__(self, game: AnyGame, course: Course, lesson: Lesson, passed: frozenset[str]) -> None:
        self.game, self.course, self.lesson, self.passed = game, course, lesson, passed
        self._notation = Notation(course.names)
        self._runner = self._set_up()
        self._opening = self._runner.snapshot()
        self._digest = _digest(json.encode([game.content, lesson]) + self._opening)
        self._moves = 0

    @classmethod
    def resumed(cls, game: AnyGame, course: Course, progress: Progress) -> "Attempt":
        """The stored try. A changed lesson starts over, unless it was passed and another is still to do.

        A deleted one gives way to the first not passed.
        """
        to_do = course.to_do(progress.passed)
        lesson = course.find(progress.lesson) or (to_do or course.lessons)[0]
        attempt = cls(game, course, lesson, progress.passed)
        if progress.digest == attempt._digest:
            with suppress(DecodeError, StoreError):
                attempt._runner, attempt._moves = GameRunner(game, progress.snapshot), progress.moves
        elif to_do and lesson not in to_do:
            return attempt.turned_to(to_do[0])
        return attempt

    def turned_to(self, lesson: Lesson) -> "Attempt":
        return Attempt(self.game, self.course, lesson, self.passed)

    def progress(self) -> Progress:
        return Progress(
            lesson=self.lesson.key,
            passed=self.passed,
            digest=self._digest,
            snapshot=self._runner.snapshot(),
            moves=self._moves,
        )

    def view(self) -> LessonView:
        desk, snapshot = self._desk(), self._runner.snapshot()
        return LessonView(
            game=self.game,
            course=self.course,
            lesson=self.lesson,
            desk=desk,
            public=self._runner.in_public()[0],
            verdict=self._verdict(desk),
            begun=snapshot != self._opening,
            passed=self.passed,
            mark=_digest(self._digest.encode() + snapshot),
        )

    def take(self, move: Move) -> None:
        self._runner.take(LEARNER, move, _PEOPLE)
        self._runner.play_on(_PEOPLE)
        self._moves += isinstance(move, Act) - isinstance(move, TakeBack)
        if (verdict := self._verdict(self._desk())) and verdict.passed:
            self.passed |= {self.lesson.key}

    def _desk(self) -> AnyDesk:
        return self._runner.desk(LEARNER, _PEOPLE[LEARNER])

    def _verdict(self, desk: AnyDesk) -> Verdict | None:
        lesson, events = self.lesson, _stored([*desk.recap, *desk.events])
        for mistake in lesson.mistakes:
            if self._notation.happened(mistake.events, events):
                return Verdict(False, mistake.say)
        if self._notation.happened(lesson.goal, events):
            return Verdict(True, lesson.praise)
        stage_over = bool(desk.recap)
        return Verdict(False, lesson.hint) if stage_over or self._moves == lesson.moves else None

    def _set_up(self) -> GameRunner:
        game, lesson = self.game, self.lesson
        runner = GameRunner.start(game, len(_PEOPLE), SEED)
        try:
            runner.state = self._changed("position", runner.state, self.course.position, lesson.position)
            runner.plans[RIVAL] = self._changed("rival", runner.plans[RIVAL], lesson.rival)
        except (ContentError, ValidationError) as error:
            raise ContentError(f"{game.key}.toml, lesson '{lesson.key}': {error}") from None
        runner.play_on(_PEOPLE)
        return runner

    def _changed(self, path: str, value: object, *changes: object) -> Any:
        stored = _stored(value)
        for change in changes:
            stored = self._notation.changed(stored, change, path)
        changed = json.decode(json.encode(stored), type=type(value))
        check_kept(stored, _stored(changed), path)
        return changed


def _stored(value: object) -> Any:
    return json.decode(json.encode(value))


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:10]
