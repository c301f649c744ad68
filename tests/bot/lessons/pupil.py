"""Someone at a lesson, without Discord or the store, who can press only what is shown."""

from copy import copy

from bot.lessons.attempt import Attempt, built_in
from bot.lessons.pages import courses, lesson_page, presenter
from bot.ui.routes import Verb, parse
from tests.conformance.limits import choices

LESSONS = [(game, lesson.key) for game, course in courses().items() for lesson in course.lessons]


class Pupil:
    def __init__(self, game, key, name="Ada", text_only=False, passed=()):
        course = courses()[game]
        self.attempt = Attempt(built_in(game), course, course.find(key), frozenset(passed))
        self.lesson, self.name, self.text_only = self.attempt.lesson, name, text_only
        self._look()

    def _look(self, page="", notice=""):
        self.view, self.page = self.attempt.view(), page
        self.shown = lesson_page(self.view, self.name, page, notice, text_only=self.text_only)

    @property
    def offered(self):
        """The choices of the game's own buttons."""
        routes = map(parse, choices(self.shown))
        return [fields["choice"] for verb, fields in routes if verb is Verb.LESSON_PRESS]

    def press(self, choice):
        assert choice in self.offered
        move = presenter(self.view, self.name).press(self.view.desk, choice)
        if move.changes_match:
            self.attempt.take(move)
        self._look(move.page, move.notice)
        return self

    def after(self, choice):
        """Another pupil, who has pressed that."""
        other, attempt = copy(self), self.attempt
        other.attempt = Attempt.resumed(attempt.game, attempt.course, attempt.progress())
        return other.press(choice)

    def endings(self):
        """Every way in which the try can end, the shortest first."""
        queue, seen = [self], set()
        for pupil in queue:
            for choice in pupil.offered:
                after = pupil.after(choice)
                if after.view.verdict:
                    yield after
                elif (place := (repr(after.view.desk.view), after.view.desk.plan, after.page)) not in seen:
                    seen.add(place)
                    queue.append(after)
