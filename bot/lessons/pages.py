"""A lesson's words around the game's own panel, what came of a try, and the lists of games and lessons."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.games.contract import AnyPresenter, Scene
from bot.games.fitting import lines, paragraphs
from bot.games.registry import offered, presenter_for
from bot.lessons.lesson_view import LessonView, Verdict
from bot.ui.message import MAX_ROWS, Art, Button, Entry, Menu, Message, Row, in_rows
from bot.ui.routes import Verb, route
from bot.ui.text import counted
from data.lesson_progress import Progress
from data.lessons import Course, Lesson, load_course

RIVAL = "Rival"
NO_PREVIEWS = "-# No previews this time: work it out."


def courses() -> dict[str, Course]:
    return {key: course for key in offered() if (course := load_course(key))}


def presenter(view: LessonView, name: str) -> AnyPresenter:
    return presenter_for(view.game, [name, RIVAL])


def games(progress: Mapping[str, Progress]) -> Message:
    text, buttons = (
        ["## Learn a game", "A few positions, with one idea in each.", ""],
        [],
    )
    for key, course in courses().items():
        game, total = offered()[key], len(course.lessons)
        done = total - len(course.to_do(progress.get(key, Progress()).passed))
        so_far = " ✅" if done == total else f": {done} of {total} done" if done else ""
        text.append(f"**{game.engine.title}** · {game.presenter.pitch}")
        buttons.append(Button(game.engine.title + so_far, route(Verb.LEARN, key), "primary"))
    return Message("\n".join(text), in_rows(buttons, 1 if len(buttons) <= MAX_ROWS else 2))


def contents(view: LessonView) -> Message:
    course = view.course
    titles = [
        f"{'✅' if lesson.key in view.passed else '▫️'} {course.number(lesson)}. {lesson.title}"
        for lesson in course.lessons
    ]
    entries = [Entry(title, _opening(view, each)) for title, each in zip(titles, course.lessons, strict=True)]
    carry_on = [Button("Carry on", route(Verb.LEARN, view.game.key), "primary")]
    buttons = [*(carry_on if course.to_do(view.passed) else ()), _play_easy(view), _other_games()]
    return Message(lines(f"**Learn {view.game.title}**", *titles), [Menu("Go to a lesson", entries), buttons])


class LessonPages:
    def __init__(self, view: LessonView, name: str, *, text_only: bool) -> None:
        self.view, self.lesson, self.text_only = view, view.lesson, text_only
        self.presenter = presenter(view, name)

    def page(self, page: str = "", notice: str = "", aside: str = "") -> Message:
        """A page of the panel or, once the try is over, what came of it. An aside follows the task."""
        return self._result(self.view.verdict) if self.view.verdict else self._panel(page, notice, aside)

    def _panel(self, page: str, notice: str, aside: str) -> Message:
        view, lesson = self.view, self.lesson
        shown = self.presenter.panel(view.desk, page)
        if not lesson.previews:
            shown = Message(shown.text, _unpreviewed(shown.rows), self._post().art)
        # A phone shows the end of a message, and has room there for the idea or the panel's text, not both.
        opening = not (page or view.begun)
        text = paragraphs(
            lines(self._heading(), lesson.idea if opening else notice),
            shown.text if self.text_only or not opening else "",
            self._in_words(shown.art),
            lines(f"🎯 **{lesson.task}**", aside or ("" if lesson.previews else NO_PREVIEWS)),
        )
        hidden = view.course.hidden if lesson.hidden is None else lesson.hidden
        panel = Message(text, _without(shown.rows, hidden), self._art(shown.art))
        panel = panel.routed(route(Verb.LESSON_PRESS, view.game.key, view.mark, ""))
        return replace(panel, rows=[*panel.rows, self._controls()][:MAX_ROWS])

    def _controls(self) -> list[Button]:
        view = self.view
        hint = Button("Hint", route(Verb.LESSON_HINT, view.game.key), emoji="💡")
        again = [Button("Start over", _opening(view, self.lesson))] if view.begun else []
        return [hint, *again, _all_lessons(view)]

    def _result(self, verdict: Verdict) -> Message:
        view, post = self.view, self._post()
        told = self.presenter.recap(view.desk) or post.text
        said = f"✅ {verdict.reason}" if verdict.passed else f"❌ **Not quite.** {verdict.reason}"
        text = paragraphs(
            lines(self._heading(), said),
            told,
            self._progress() if verdict.passed else self._in_words(post.art),
        )
        return Message(text, [self._ways_on(verdict)], self._art(post.art, "result"))

    def _progress(self) -> str:
        """The farewell once every lesson is passed; or else, after the last, how many were skipped."""
        course = self.view.course
        if not (to_do := course.to_do(self.view.passed)):
            return f"🎓 {course.farewell}"
        return "" if course.after(self.lesson) else f"You have {counted(len(to_do), 'lesson')} still to pass."

    def _ways_on(self, verdict: Verdict) -> list[Button]:
        view, following = self.view, self.view.course.after(self.lesson)
        if not verdict.passed:
            skip = Button("Skip", _opening(view, following)) if following else _all_lessons(view)
            return [Button("Try again", _opening(view, self.lesson), "primary"), skip]
        to_do = view.course.to_do(view.passed)
        ahead = [following] if following else to_do[:1]
        onward = [Button(f"Next: {each.title}", _opening(view, each), "success") for each in ahead]
        if following:
            return onward if to_do else [*onward, _play_easy(view)]
        return [*onward, _play_easy(view), _all_lessons(view), _other_games()]

    def _heading(self) -> str:
        course = self.view.course
        return f"**{self.lesson.title}** · lesson {course.number(self.lesson)} of {len(course.lessons)}"

    def _post(self) -> Message:
        """From the learner's own view, so that the picture says which pieces are theirs."""
        desk = self.view.desk
        return self.presenter.post(Scene(desk.view, [*desk.recap, *desk.events]))

    def _in_words(self, art: Art | None) -> str:
        if not (art and self.text_only):
            return ""
        return self.presenter.describe(self.view.desk.view if self.lesson.previews else self.view.public)

    def _art(self, art: Art | None, kind: str = "panel") -> Art | None:
        return replace(art, key=f"{self.view.mark}:{kind}:{art.key}") if art and not self.text_only else None


def _unpreviewed(rows: Sequence[Row]) -> list[Row]:
    """A label gives its result after a colon."""
    return [
        row if isinstance(row, Menu) else [replace(each, label=each.label.partition(":")[0]) for each in row]
        for row in rows
    ]


def _without(rows: Sequence[Row], hidden: tuple[str, ...]) -> list[Row]:
    kept = [
        row if isinstance(row, Menu) else [each for each in row if not each.choice.startswith(hidden)]
        for row in rows
    ]
    return [row for row in kept if row]


def _opening(view: LessonView, lesson: Lesson) -> str:
    return route(Verb.LESSON, view.game.key, view.mark, lesson.key)


def _all_lessons(view: LessonView) -> Button:
    return Button("Lessons", route(Verb.LESSONS, view.game.key))


def _play_easy(view: LessonView) -> Button:
    return Button("Play the easy computer", route(Verb.WITH_COMPUTER, view.game.key, "easy"), "success")


def _other_games() -> Button:
    return Button("Other games", route(Verb.LEARN, ""))
