"""The day's puzzle, from whichever game offers one."""

from bot.games.contract import DailyPuzzle
from bot.games.registry import definition, offered
from bot.host.host import Host
from bot.puzzle import tries
from bot.refusal import Refusal
from data.puzzles import StoredPuzzle
from words import tr


async def puzzle_of(host: Host, day: int) -> DailyPuzzle:
    """That day's puzzle, which is made if need be. Games that offer puzzles take the days in turn."""
    kinds = [(key, game.puzzle) for key, game in offered().items() if game.puzzle]
    if not kinds:
        raise Refusal(tr("None of this bot's games has a puzzle. `/help` shows what there is to play."))
    key, kind = kinds[day % len(kinds)]
    return opened(await tries.of_day(host, day, key, kind.make))


def opened(stored: StoredPuzzle) -> DailyPuzzle:
    kind = definition(stored.game).puzzle
    if kind is None:
        raise Refusal(tr("That game no longer has puzzles: try `/puzzle` again tomorrow."))
    return kind(stored.puzzle)
