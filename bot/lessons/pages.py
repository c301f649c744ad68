"""A lesson's words around the game's own panel, what came of a try, and the lists of games and lessons."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from bot.games.contract import AnyPresenter, Scene
from bot.games.fitting import label, lines, paragraphs
from bot.games.registry import game_title, offered, presenter_for
from bot.lessons.lesson_view import LessonView, Verdict
from bot.ui.message import MAX_ROWS, Art, Button, Entry, Menu, Message, Row, in_rows
from bot.ui.routes import Verb, route
from data.lesson_progress import Progress
from data.lessons import Course, Lesson, load_course
from words import headed, tr, tr_content, tr_context, tr_plural

Aside = Literal["", "hint", "stale"]
"""What is said after the task: nothing, the lesson's hint, or that the button pressed was an old one."""


def courses() -> dict[str, Course]:
    return {key: course for key in offered() if (course := load_course(key))}


def presenter(view: LessonView, name: str) -> AnyPresenter:
    # Translators: The opponent's name in every lesson. The lessons' own text calls them by it.
    return presenter_for(view.game, [name, tr_context("a lesson's opponent", "Rival")])


def games(progress: Mapping[str, Progress]) -> Message:
    """The games that have lessons, with how far the person has got in each."""
    text, buttons = ["## " + tr("Learn a game"), tr("A few positions, with one idea in each."), ""], []
    for key, course in courses().items():
        game, total = offered()[key], len(course.lessons)
        done = total - len(course.to_do(progress.get(key, Progress()).passed))
        text.append(f"**{game.title}** · {game.presenter.pitch}")
        buttons.append(Button(_game_label(game.title, done, total), route(Verb.LEARN, key), "primary"))
    return Message("\n".join(text), in_rows(buttons, 1 if len(buttons) <= MAX_ROWS else 2))


def _game_label(title: str, done: int, total: int) -> str:
    if done == total:
        return f"{title} ✅"
    if not done:
        return title
    # Translators: A button. The figures count the game's lessons.
    so_far = tr("{game}: {done} of {total} done", game=title, done=done, total=total)
    return label(so_far, headed(title, f"{done}/{total}"))


def contents(view: LessonView) -> Message:
    """The list of one game's lessons."""
    course = view.course
    titles = [
        f"{'✅' if lesson.key in view.passed else '▫️'} {course.number(lesson)}. {tr_content(lesson.title)}"
        for lesson in course.lessons
    ]
    entries = [Entry(title, _opening(view, each)) for title, each in zip(titles, course.lessons, strict=True)]
    # Translators: A button that opens the next lesson to be passed.
    carry_on = [Button(tr("Carry on"), route(Verb.LEARN, view.game.key), "primary")]
    buttons = [*(carry_on if course.to_do(view.passed) else ()), _play_easy(view), _other_games()]
    heading = tr("Learn {game}", game=game_title(view.game.key))
    return Message(lines(f"**{heading}**", *titles), [Menu(tr("Go to a lesson"), entries), buttons])


def lesson_page(
    view: LessonView, name: str, page: str = "", notice: str = "", aside: Aside = "", *, text_only: bool
) -> Message:
    """A page of the game's panel or, once the try is over, what came of it. `name` is the learner's."""
    pages = _LessonPages(view, name, text_only=text_only)
    return pages.result(view.verdict) if view.verdict else pages.panel(page, notice, aside)


class _LessonPages:
    def __init__(self, view: LessonView, name: str, *, text_only: bool) -> None:
        self.view, self.lesson, self.text_only = view, view.lesson, text_only
        self.presenter = presenter(view, name)

    def panel(self, page: str, notice: str, aside: Aside) -> Message:
        view, lesson = self.view, self.lesson
        shown = self.presenter.panel(view.desk, page)
        if not lesson.previews:
            shown = Message(shown.text, _unpreviewed(shown.rows), self._post().art)
        # A phone shows the end of a message, and has room there for the idea or the panel's text, not both.
        opening = not (page or view.begun)
        text = paragraphs(
            lines(self._heading(), tr_content(lesson.idea) if opening else notice),
            shown.text if self.text_only or not opening else "",
            self._in_words(shown.art),
            lines(f"🎯 **{tr_content(lesson.task)}**", self._aside(aside)),
        )
        hidden = view.course.hidden if lesson.hidden is None else lesson.hidden
        panel = Message(text, _without(shown.rows, hidden), self._art(shown.art))
        panel = panel.routed(route(Verb.LESSON_PRESS, view.game.key, view.mark, ""))
        return replace(panel, rows=[*panel.rows, self._controls()][:MAX_ROWS])

    def _aside(self, aside: Aside) -> str:
        if aside == "hint":
            return f"💡 {tr_content(self.lesson.hint)}"
        if aside == "stale":
            return "-# " + tr("That button was from earlier, so it did nothing. This is where you are.")
        return "" if self.lesson.previews else "-# " + tr("No previews this time: work it out.")

    def _controls(self) -> list[Button]:
        view = self.view
        # Translators: A button in a lesson.
        hint = Button(tr("Hint"), route(Verb.LESSON_HINT, view.game.key), emoji="💡")
        again = [Button(tr("Start over"), _opening(view, self.lesson))] if view.begun else []
        return [hint, *again, _all_lessons(view)]

    def result(self, verdict: Verdict) -> Message:
        view, post = self.view, self._post()
        told = self.presenter.recap(view.desk) or post.text
        mark = "✅" if verdict.passed else tr("❌ **Not quite.**")
        text = paragraphs(
            lines(self._heading(), f"{mark} {tr_content(verdict.reason)}"),
            told,
            self._progress() if verdict.passed else self._in_words(post.art),
        )
        return Message(text, [self._ways_on(verdict)], self._art(post.art, "result"))

    def _progress(self) -> str:
        """The farewell once every lesson is passed; or else, after the last, how many were skipped."""
        course = self.view.course
        if not (to_do := course.to_do(self.view.passed)):
            return f"🎓 {tr_content(course.farewell)}"
        if course.after(self.lesson):
            return ""
        return tr_plural(
            "You have {count} lesson still to pass.", "You have {count} lessons still to pass.", len(to_do)
        )

    def _ways_on(self, verdict: Verdict) -> list[Button]:
        view, following = self.view, self.view.course.after(self.lesson)
        if not verdict.passed:
            skip = (
                Button(tr_context("a lesson", "Skip"), _opening(view, following))
                if following
                else _all_lessons(view)
            )
            return [Button(tr("Try again"), _opening(view, self.lesson), "primary"), skip]
        to_do = view.course.to_do(view.passed)
        ahead = [following] if following else to_do[:1]
        onward = [Button(_next_label(each), _opening(view, each), "success") for each in ahead]
        if following:
            return onward if to_do else [*onward, _play_easy(view)]
        return [*onward, _play_easy(view), _all_lessons(view), _other_games()]

    def _heading(self) -> str:
        course = self.view.course
        place = tr("lesson {number} of {total}", number=course.number(self.lesson), total=len(course.lessons))
        return f"**{tr_content(self.lesson.title)}** · {place}"

    def _post(self) -> Message:
        """The game's account of the try, from the learner's view so that its picture marks their pieces."""
        desk = self.view.desk
        return self.presenter.post(Scene(desk.view, [*desk.recap, *desk.events]))

    def _in_words(self, art: Art | None) -> str:
        if not (art and self.text_only):
            return ""
        return self.presenter.describe(self.view.desk.view if self.lesson.previews else self.view.public)

    def _art(self, art: Art | None, kind: str = "panel") -> Art | None:
        return replace(art, key=f"{self.view.mark}:{kind}:{art.key}") if art and not self.text_only else None


def _unpreviewed(rows: Sequence[Row]) -> list[Row]:
    """The same rows, with labels that do not say what each move would bring."""
    return [
        row if isinstance(row, Menu) else [replace(each, label=each.bare_label or each.label) for each in row]
        for row in rows
    ]


def _without(rows: Sequence[Row], hidden: tuple[str, ...]) -> list[Row]:
    kept = [
        row if isinstance(row, Menu) else [each for each in row if not each.choice.startswith(hidden)]
        for row in rows
    ]
    return [row for row in kept if row]


def _next_label(lesson: Lesson) -> str:
    title = tr_content(lesson.title)
    return label(tr_context("the next lesson", "Next: {title}", title=title), title)


def _opening(view: LessonView, lesson: Lesson) -> str:
    return route(Verb.LESSON, view.game.key, view.mark, lesson.key)


def _all_lessons(view: LessonView) -> Button:
    return Button(tr("Lessons"), route(Verb.LESSONS, view.game.key))


def _play_easy(view: LessonView) -> Button:
    return Button(tr("Play the easy computer"), route(Verb.WITH_COMPUTER, view.game.key, "easy"), "success")


def _other_games() -> Button:
    return Button(tr("Other games"), route(Verb.LEARN, ""))
