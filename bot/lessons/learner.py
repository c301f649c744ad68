"""A person's way through a game's lessons. Each step is saved before it is shown."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from bot.host.desk import Move
from bot.host.host import Host
from bot.lessons.attempt import Attempt, built_in
from bot.lessons.lesson_view import LessonView
from data import lesson_progress
from data.lesson_progress import Progress
from data.lessons import Course


@dataclass(frozen=True, slots=True)
class LessonResult:
    view: LessonView
    move: Move
    stale: bool = False
    """The button was for another position, and did nothing."""


_Step = Callable[[Attempt], tuple[Attempt, Move]]


@dataclass(frozen=True, slots=True)
class Learner:
    """One person and one game's course. A `mark` is that of the view for which a button was made."""

    host: Host
    user_id: int
    game: str
    course: Course

    async def look(self) -> LessonView:
        return (await self._take(None, lambda attempt: (attempt, Move()))).view

    async def resume(self) -> LessonResult:
        """Go on with the present try. A failed one begins again, and a passed one leads to the next to do."""

        def step(attempt: Attempt) -> tuple[Attempt, Move]:
            verdict, to_do = attempt.view().verdict, self.course.to_do(attempt.passed)
            if verdict is None or (verdict.passed and not to_do):
                return attempt, Move()
            later = [each for each in to_do if self.course.number(each) > self.course.number(attempt.lesson)]
            return attempt.turned_to((later or to_do)[0] if verdict.passed else attempt.lesson), Move()

        return await self._take(None, step)

    async def open(self, mark: str, key: str) -> LessonResult:
        """Begin a lesson afresh."""
        lesson = self.course.find(key)
        return await self._take(
            mark, lambda attempt: (attempt.turned_to(lesson) if lesson else attempt, Move())
        )

    async def press(self, mark: str, decide: Callable[[LessonView], Move]) -> LessonResult:
        def step(attempt: Attempt) -> tuple[Attempt, Move]:
            view = attempt.view()
            move = Move() if view.verdict else decide(view)
            if move.changes_match:
                attempt.take(move)
            return attempt, move

        return await self._take(mark, step)

    async def _take(self, mark: str | None, step: _Step) -> LessonResult:
        async with self.host.locks["person", self.user_id]:
            async with self.host.db.read() as session:
                stored = await lesson_progress.load(session, self.user_id, self.game)
            result, progress = await asyncio.to_thread(self._stepped, stored, mark, step)
            if progress is not None:
                async with self.host.db.write() as session:
                    await lesson_progress.save(session, self.user_id, self.game, progress)
            return result

    def _stepped(
        self, stored: Progress, mark: str | None, step: _Step
    ) -> tuple[LessonResult, Progress | None]:
        """What comes of the step, and the progress to save if that has changed."""
        attempt = Attempt.resumed(built_in(self.game), self.course, stored)
        view, before = attempt.view(), attempt.progress()
        if mark not in (None, view.mark):
            return LessonResult(view, Move(), stale=True), None
        attempt, move = step(attempt)
        after = attempt.progress()
        return LessonResult(attempt.view(), move), None if after == before else after
