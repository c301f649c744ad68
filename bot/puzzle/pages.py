"""What the bot says around a game's puzzle: the tries, the streak, a result to share and the daily post."""

from dataclasses import dataclass, replace
from itertools import groupby

from bot.games.contract import DailyPuzzle
from bot.games.fitting import lines, paragraphs
from bot.games.navigation import NAVIGATION
from bot.host.host import Host
from bot.messages import copies
from bot.messages.wording import timestamp
from bot.puzzle.of_the_day import puzzle_of
from bot.puzzle.tries import Streaks, today
from bot.ui.message import Button, Message
from bot.ui.roster import Roster
from bot.ui.routes import Verb, route
from bot.ui.text import counted, escape, listed, ordinal
from data import outages, puzzles
from data.bulletins import Bulletin
from data.puzzles import DAY, TRIES, Progress, Solver

OPEN = Button("Daily puzzle", route(Verb.PUZZLE))
EARLIER = "That button was from earlier, so it did nothing."
NAMES_SHOWN = 12
"""For each number of tries."""
_FROM_A_DM = "-# Use `/puzzle` in a server today to post your result and be counted there."
_ANSWER, _LAST_TRY = "answer", "last"


@dataclass(frozen=True, slots=True)
class PuzzlePages:
    """One person's private pages of one day's puzzle."""

    puzzle: DailyPuzzle
    progress: Progress
    streaks: Streaks
    text_only: bool = False
    postable: bool = False
    in_dm: bool = False

    def page(self, page: str = "") -> Message:
        """The front page is the last try's result, until the next try begins."""
        progress = self.progress
        if progress.over:
            return self._ending(page)
        if progress.tries and not progress.steps and not page:
            return self._miss()
        panel = self.puzzle.panel(progress.steps, page, in_words=self.text_only)
        title = f"{heading(progress.day, self.puzzle)} · try {len(progress.tries) + 1} of {TRIES}"
        footer = "" if progress.steps else self._footer("Closes")
        return self._routed(replace(panel, text=lines(title, panel.text, footer)))

    def closed(self) -> Message:
        """For a press that comes after the puzzle's day."""
        answer = self.puzzle.told(self.puzzle.answer)
        verdict = "You solved it in time." if self.progress.solved else "That press did not count."
        text = lines(
            heading(self.progress.day, self.puzzle),
            f"This puzzle closed at midnight UTC. {verdict}",
            f"\nThe answer scores **{self.puzzle.best}**:",
            answer.text,
        )
        return Message(text, [[Button("Today's puzzle", OPEN.choice, "primary"), *self._post()]], answer.art)

    def shared(self, name: str) -> Message:
        """Nothing of the moves, or of what the tries scored."""
        tries = len(self.progress.tries)
        did = f"solved it on the {ordinal(tries)} try" if self.progress.solved else "ran out of tries"
        streak = f" · 🔥 {self.streaks.present} days running" if self.streaks.present > 1 else ""
        result = f"{self._marks()} **{escape(name)}** {did}{streak}"
        return Message(lines(heading(self.progress.day, self.puzzle), result), [[OPEN]])

    def _miss(self) -> Message:
        last, made = self.progress.tries[-1], len(self.progress.tries)
        told = self.puzzle.told(last.steps)
        verdict = f"Try {made} scored **{_figure(last.score)}**. The best is **{self.puzzle.best}**."
        again = NAVIGATION.turn_to(f"Try again ({TRIES - made} left)", DailyPuzzle.FRONT, style="primary")
        text = lines(heading(self.progress.day, self.puzzle), f"{self._marks()} {verdict}", told.text)
        return self._routed(Message(text, [[again]], told.art))

    def _ending(self, page: str) -> Message:
        progress, puzzle = self.progress, self.puzzle
        last = progress.tries[-1].steps
        answering = page == _ANSWER or (page != _LAST_TRY and not progress.solved)
        told = puzzle.told(puzzle.answer if answering else last)
        scores = listed([_figure(each.score) for each in progress.tries])
        verdict = (
            f"**Solved** on the {ordinal(len(progress.tries))} try! No turn beats **{puzzle.best}**."
            if progress.solved
            else f"**Out of tries.** You scored {scores}."
        )
        text = paragraphs(
            lines(heading(progress.day, puzzle), f"{self._marks()} {verdict}"),
            lines(
                f"The answer scores **{puzzle.best}**:"
                if answering
                else "Your last try:" * (not progress.solved),
                told.text,
            ),
        )
        other = ("My last try", _LAST_TRY) if answering else ("The bot's answer", _ANSWER)
        turn = [NAVIGATION.turn_to(*other)] if last != puzzle.answer else []
        buttons = [*self._post(), *(replace(each, choice=self._prefix + each.choice) for each in turn)]
        text = lines(text, self._footer("Next puzzle"), _FROM_A_DM * self.in_dm)
        return Message(text, [buttons] if buttons else [], told.art)

    def _post(self) -> list[Button]:
        wanted = self.postable and self.progress.over
        return [copies.button(route(Verb.PUZZLE_SHARE, self.progress.day))] if wanted else []

    def _marks(self) -> str:
        """Green for the best score, and yellow for three quarters of it."""
        best = self.puzzle.best
        scores = [each.score for each in self.progress.tries]
        return "".join("🟢" if score >= best else "🟡" if 4 * score >= 3 * best else "🔴" for score in scores)

    def _footer(self, at_midnight: str) -> str:
        present, longest, solved = self.streaks
        record = f"Streak {present} · longest {longest} · {solved} solved · " if solved else ""
        return f"-# {record}{at_midnight} {timestamp((self.progress.day + 1) * DAY)}"

    @property
    def _prefix(self) -> str:
        return route(Verb.PUZZLE_PRESS, self.progress.day, self.progress.version, "")

    def _routed(self, message: Message) -> Message:
        return message.routed(self._prefix)


def heading(day: int, puzzle: DailyPuzzle) -> str:
    date = puzzles.date_of(day)
    return f"🧩 **Puzzle for {date:%a} {date.day} {date:%b}** · {puzzle.difficulty}"


def _figure(score: int) -> str:
    return str(score).replace("-", "−")


async def daily_post(host: Host, bulletin: Bulletin) -> Message | None:
    day = int(bulletin.subject)
    if day - today(host) not in (0, 1):  # Tomorrow's stands if the clock has been set back over midnight.
        return None
    puzzle = await puzzle_of(host, day)
    async with host.db.read() as session:
        solvers = await puzzles.solvers(session, bulletin.guild_id, day - 1)
        days = await puzzles.days_solved_in(session, bulletin.guild_id)
        excused = await outages.lost_days(session)
    names = Roster({solver.user_id: solver for solver in solvers}, by_mention=bulletin.nameless)
    poster = puzzle.poster()
    text = paragraphs(
        lines(heading(day, puzzle), poster.text), _yesterday(solvers, names, days, excused, day - 1)
    )
    return Message(text, [[replace(OPEN, style="primary")]], poster.art)


def _yesterday(
    solvers: list[Solver], names: Roster, days: set[int], excused: set[int], yesterday: int
) -> str:
    length = puzzles.streak(days, yesterday, excused)
    streak = f"🔥 This server's streak: **{counted(length, 'day')}**"
    if length and not solvers:
        return lines("The bot was down yesterday, so that day does not count.", streak)
    if not solvers:
        ended = puzzles.streak(days, yesterday - 1, excused)
        loss = f"Nobody here solved yesterday's, which ends a streak of {counted(ended, 'day')}."
        return loss if ended else "Solve it to start this server's streak."
    groups = [
        f"{ordinal(tries)} try: {_some([names[solver.user_id] for solver in alike])}"
        for tries, alike in groupby(solvers, key=lambda solver: solver.tries)
    ]
    return lines("**Solved here yesterday**", *groups, streak)


def _some(names: list[str]) -> str:
    more = len(names) - NAMES_SHOWN
    return listed(names[:NAMES_SHOWN] + [f"{more} more"] * (more > 0))
