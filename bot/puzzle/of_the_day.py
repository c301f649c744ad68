"""The day's puzzle, from whichever game offers one."""

from bot.games.contract import DailyPuzzle
from bot.games.registry import definition, offered
from bot.host.host import Host
from bot.host.workers import Urgency
from bot.puzzle import making
from bot.puzzle.making import Make
from bot.puzzle.tries import today
from bot.refusal import Refusal
from data import puzzles
from data.puzzles import StoredPuzzle
from words import tr

IN_USE_FOR = 7
"""For so many days after a puzzle was last asked for or posted, the next is made ahead."""
AHEAD = 3 * 3600
"""The seconds before midnight from which tomorrow's is made. That gives the hourly sweep two chances."""


async def puzzle_of(host: Host, day: int) -> DailyPuzzle:
    """That day's puzzle, which is made if need be."""
    maker = _maker(day)
    if maker is None:
        raise Refusal(tr("None of this bot's games has a puzzle. `/help` shows what there is to play."))
    return opened(await making.publish(host, day, *maker))


async def must_wait(host: Host, day: int) -> bool:
    """Whether that day's puzzle has yet to be made."""
    maker = _maker(day)
    return maker is not None and not await making.is_prepared(host, day, maker[0])


async def make_ahead(host: Host) -> None:
    """If the puzzle is in use, make today's if it is missing, and late in the day tomorrow's."""
    day = today(host)
    async with host.db.look_up() as session:
        if not await puzzles.any_between(session, day - IN_USE_FOR, day):
            return
    for each in range(day, puzzles.day_at(host.clock.wall() + AHEAD) + 1):
        if maker := _maker(each):
            # Whoever asks for today's waits for this very job, so it must not stand behind all others.
            await making.prepare(host, each, *maker, Urgency.LONG_ANSWER if each == day else Urgency.AHEAD)


def _maker(day: int) -> tuple[str, Make] | None:
    """The game of that day's puzzle, and what makes it. Games that offer puzzles take the days in turn."""
    makers = [(key, game.puzzle.make) for key, game in offered().items() if game.puzzle]
    return makers[day % len(makers)] if makers else None


def opened(stored: StoredPuzzle) -> DailyPuzzle:
    kind = definition(stored.game).puzzle
    if kind is None:
        raise Refusal(tr("That game no longer has puzzles: try `/puzzle` again tomorrow."))
    return kind(stored.puzzle)
