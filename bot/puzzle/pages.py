"""What the bot says around a game's puzzle: the tries, the streak, and a result to share."""

from dataclasses import dataclass, replace

from bot.games.contract import DailyPuzzle
from bot.games.fitting import lines, paragraphs
from bot.games.navigation import NAVIGATION
from bot.messages import copies
from bot.messages.wording import timestamp
from bot.ui.message import Button, Message
from bot.ui.routes import Verb, route
from bot.ui.text import escape
from data import puzzles
from data.puzzles import DAY, TRIES, Progress, Streaks
from words import Phrase, all_of, day_and_month, figure, tr, tr_context, tr_plural

_ANSWER, _LAST_TRY = "answer", "last"
_NTH_TRIES = (
    # Translators: It heads a list of names, and fills {nth_try} in "Solved on the {nth_try}!".
    Phrase.in_context("at the daily puzzle", "1st try"),
    Phrase.in_context("at the daily puzzle", "2nd try"),
    Phrase.in_context("at the daily puzzle", "3rd try"),
)
"""One for each of `TRIES`. A place in a ranking, which `ordinal` gives, is another word in some languages."""


def nth_try(number: int) -> str:
    return str(_NTH_TRIES[number - 1])


def heading(day: int, puzzle: DailyPuzzle) -> str:
    title = tr("Puzzle for {date}", date=day_and_month(puzzles.date_of(day)))
    return f"🧩 **{title}** · {puzzle.difficulty}"


def being_made() -> Message:
    return Message(tr("🧩 Today's puzzle is being made. This can take half a minute."))


def open_button() -> Button:
    return Button(tr("Daily puzzle"), route(Verb.PUZZLE))


@dataclass(frozen=True, slots=True)
class PuzzlePages:
    """One person's private pages of one day's puzzle. Each public method can be a job's function."""

    puzzle: DailyPuzzle
    progress: Progress
    streaks: Streaks
    text_only: bool = False
    postable: bool = False
    in_dm: bool = False

    def page(self, page: str = "") -> Message:
        """A page of the puzzle. The front page is the last try's result, until the next try begins."""
        progress = self.progress
        if progress.over:
            return self._ending(page)
        if progress.tries and not progress.steps and not page:
            return self._miss()
        panel = self.puzzle.panel(progress.steps, page, in_words=self.text_only)
        # Translators: A noun, after the puzzle's date: this is the second attempt of three.
        which = tr("try {number} of {total}", number=len(progress.tries) + 1, total=TRIES)
        # Translators: {when} is a time to come, such as "in 3 hours".
        footer = "" if progress.steps else self._footer(tr("Closes {when}", when=self._midnight))
        text = lines(f"{self._heading()} · {which}", panel.text, footer)
        return replace(panel, text=text).routed(self._prefix)

    def stale(self) -> Message:
        """The front page, for a press of a button from an earlier step."""
        front = self.page()
        return replace(front, text=lines(tr("That button was from earlier, so it did nothing."), front.text))

    def closed(self) -> Message:
        """The answer, for a press that comes after the puzzle's day."""
        answer = self.puzzle.told(self.puzzle.answer)
        verdict = (
            tr("This puzzle closed at midnight UTC. You solved it in time.")
            if self.progress.solved
            else tr("This puzzle closed at midnight UTC. That press did not count.")
        )
        text = paragraphs(lines(self._heading(), verdict), lines(self._answer_heading(), answer.text))
        todays = Button(tr("Today's puzzle"), route(Verb.PUZZLE), "primary")
        return Message(text, [[todays, *self._post()]], answer.art)

    def shared(self, name: str) -> Message:
        """The result for everyone to see. It gives away nothing of the moves, or of what the tries scored."""
        if self.progress.solved:
            last = nth_try(len(self.progress.tries))
            # Translators: "It" is the daily puzzle, and {nth_try} is such as "2nd try".
            result = tr("**{name}** solved it on the {nth_try}", name=escape(name), nth_try=last)
        else:
            result = tr("**{name}** ran out of tries", name=escape(name))
        if (days := self.streaks.present) > 1:
            # Translators: So many days in a row.
            result += " · " + tr_plural("🔥 {count} day running", "🔥 {count} days running", days)
        return Message(lines(self._heading(), f"{self._marks()} {result}"), [[open_button()]])

    def _miss(self) -> Message:
        last, made = self.progress.tries[-1], len(self.progress.tries)
        told = self.puzzle.told(last.steps)
        # Translators: "Try" is a noun: an attempt at the puzzle.
        verdict = tr(
            "Try {number} scored **{score}**. The best is **{best}**.",
            number=made,
            score=figure(last.score),
            best=self.puzzle.best,
        )
        # Translators: A button. {count} is a number of tries.
        label = tr_plural("Try again ({count} left)", "Try again ({count} left)", TRIES - made)
        again = NAVIGATION.turn_to(label, DailyPuzzle.FRONT, style="primary")
        text = lines(self._heading(), f"{self._marks()} {verdict}", told.text)
        return Message(text, [[again]], told.art).routed(self._prefix)

    def _ending(self, page: str) -> Message:
        progress, puzzle = self.progress, self.puzzle
        last = progress.tries[-1].steps
        if page == _ANSWER or (page != _LAST_TRY and not progress.solved):
            told, caption = puzzle.told(puzzle.answer), self._answer_heading()
            # Translators: A button that shows the player's latest attempt at the puzzle.
            other = NAVIGATION.turn_to(tr("My last try"), _LAST_TRY)
        else:
            told, caption = puzzle.told(last), "" if progress.solved else tr("Your last try:")
            other = NAVIGATION.turn_to(tr("The bot's answer"), _ANSWER)
        turn = [replace(other, choice=self._prefix + other.choice)] if last != puzzle.answer else []
        buttons = [*self._post(), *turn]
        from_a_dm = tr("Use `/puzzle` in a server today to post your result and be counted there.")
        # Translators: {when} is a time to come, such as "in 3 hours".
        footer = self._footer(tr("Next puzzle {when}", when=self._midnight))
        text = paragraphs(
            lines(self._heading(), f"{self._marks()} {self._verdict()}"),
            lines(caption, told.text, footer, f"-# {from_a_dm}" if self.in_dm else ""),
        )
        return Message(text, [buttons] if buttons else [], told.art)

    def _verdict(self) -> str:
        tries = self.progress.tries
        if self.progress.solved:
            # Translators: {nth_try} is such as "2nd try", and {best} is a score.
            return tr(
                "**Solved** on the {nth_try}! No turn beats **{best}**.",
                nth_try=nth_try(len(tries)),
                best=self.puzzle.best,
            )
        scores = all_of(figure(each.score) for each in tries)
        return tr("**Out of tries.** You scored {scores}.", scores=scores)

    def _heading(self) -> str:
        return heading(self.progress.day, self.puzzle)

    def _answer_heading(self) -> str:
        return tr("The answer scores **{best}**:", best=self.puzzle.best)

    def _post(self) -> list[Button]:
        wanted = self.postable and self.progress.over
        return [copies.button(route(Verb.PUZZLE_SHARE, self.progress.day))] if wanted else []

    def _marks(self) -> str:
        """A disc for each try: green for the best score, yellow for three quarters of it, or else red."""
        best = self.puzzle.best
        scores = [each.score for each in self.progress.tries]
        return "".join("🟢" if score >= best else "🟡" if 4 * score >= 3 * best else "🔴" for score in scores)

    def _footer(self, at_midnight: str) -> str:
        present, longest, solved = self.streaks
        record = [
            tr_context("days running at the daily puzzle", "Streak {days}", days=present),
            tr_context("the longest streak at the daily puzzle", "longest {days}", days=longest),
            # Translators: How many daily puzzles someone has solved in all.
            tr_plural("{count} solved", "{count} solved", solved),
        ]
        return "-# " + " · ".join([*(record if solved else ()), at_midnight])

    @property
    def _midnight(self) -> str:
        return timestamp((self.progress.day + 1) * DAY)

    @property
    def _prefix(self) -> str:
        return route(Verb.PUZZLE_PRESS, self.progress.day, self.progress.version, "")
