"""What a server's daily post says: today's puzzle, who solved yesterday's there, and the server's streak."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from bot.games.contract import DailyPuzzle
from bot.games.fitting import lines, paragraphs
from bot.host.host import Host
from bot.puzzle.of_the_day import puzzle_of
from bot.puzzle.pages import heading, nth_try, open_button
from bot.puzzle.tries import today
from bot.refusal import Refusal
from bot.ui.job import Job
from bot.ui.message import Message
from bot.ui.roster import Roster
from data import outages, puzzles
from data.bulletins import Bulletin
from data.puzzles import Solver
from words import all_of, headed, tr, tr_plural

NAMES_SHOWN = 12
"""How many solvers are named for each number of tries."""


@dataclass(frozen=True, slots=True)
class Yesterday:
    """How one server did at the day before's puzzle."""

    solvers: Sequence[Solver]
    streak: int
    streak_before: int
    """The streak as it stood a day earlier."""


async def bulletin(host: Host, post: Bulletin) -> Job | None:
    day = int(post.subject)
    if day - today(host) not in (0, 1):  # Tomorrow's stands if the clock has been set back over midnight.
        return None
    try:
        puzzle = await puzzle_of(host, day)
    except Refusal:  # That day has no puzzle.
        return None
    async with host.db.read() as session:
        solvers = await puzzles.solvers(session, post.guild_id, day - 1)
        days = await puzzles.days_solved_in(session, post.guild_id)
        excused = await outages.lost_days(session)
    streak, before = puzzles.streak(days, day - 1, excused), puzzles.streak(days, day - 2, excused)
    return Job(message, day, puzzle, Yesterday(solvers, streak, before), by_mention=post.nameless)


def message(day: int, puzzle: DailyPuzzle, yesterday: Yesterday, *, by_mention: bool) -> Message:
    poster = puzzle.poster()
    text = paragraphs(lines(heading(day, puzzle), poster.text), _results(yesterday, by_mention))
    return Message(text, [[replace(open_button(), style="primary")]], poster.art)


def _results(yesterday: Yesterday, by_mention: bool) -> str:
    streak = tr_plural(
        "🔥 This server's streak: **{count} day**",
        "🔥 This server's streak: **{count} days**",
        yesterday.streak,
    )
    if solvers := yesterday.solvers:
        names = Roster({solver.user_id: solver for solver in solvers}, by_mention=by_mention)
        groups = [
            headed(nth_try(tries), _first_few([names[solver.user_id] for solver in alike]))
            for tries, alike in groupby(solvers, key=lambda solver: solver.tries)
        ]
        return lines(tr("**Solved here yesterday**"), *groups, streak)
    if yesterday.streak:
        return lines(tr("The bot was down yesterday, so that day does not count."), streak)
    if yesterday.streak_before:
        # Translators: Nobody solved yesterday's puzzle.
        return tr_plural(
            "Nobody here solved yesterday's, which ends a streak of {count} day.",
            "Nobody here solved yesterday's, which ends a streak of {count} days.",
            yesterday.streak_before,
        )
    return tr("Solve it to start this server's streak.")


def _first_few(names: list[str]) -> str:
    if len(names) <= NAMES_SHOWN:
        return all_of(names)
    # Translators: The last item of a list of people: "Ada, Bo and 3 more".
    rest = tr_plural("{count} more", "{count} more", len(names) - NAMES_SHOWN)
    return all_of([*names[:NAMES_SHOWN], rest])
