"""Has a worker make a day's puzzle. It is a draft, which no button can reach, until someone asks for it."""

import logging
from collections.abc import Callable
from datetime import date
from functools import partial

from bot.host import workers
from bot.host.host import Host
from bot.host.workers import Urgency
from bot.refusal import Refusal
from data import puzzle_drafts, puzzles
from data.puzzle_drafts import Draft
from data.puzzles import StoredPuzzle
from engine.contract import AnyGame, NoPuzzle
from words import tr

log = logging.getLogger(__name__)

Make = Callable[[AnyGame, date], bytes]


async def publish(host: Host, day: int, game: str, make: Make) -> StoredPuzzle:
    """That day's puzzle, which from now on never changes. If it has no draft yet, this waits for one."""
    async with host.db.look_up() as session:
        if found := await puzzles.find(session, day):
            return found
    await prepare(host, day, game, make, Urgency.LONG_ANSWER)
    async with host.db.write() as session:
        if found := await puzzle_drafts.publish(session, day):
            return found
    raise Refusal(tr("No puzzle can be made with this bot's own figures: tell whoever hosts it."))


async def is_prepared(host: Host, day: int, game: str) -> bool:
    """Whether that day has its puzzle, or a draft from the game's present content."""
    async with host.db.look_up() as session:
        return await puzzle_drafts.is_settled(session, day, game, host.games.digest(game))


async def prepare(host: Host, day: int, game: str, make: Make, urgency: Urgency) -> None:
    """Make a draft if one is needed, or wait for the one under way. That none can be made is stored too."""
    async with host.locks["puzzle", day]:
        if await is_prepared(host, day, game):
            return
        try:
            made = await workers.shared.run(
                partial(make, host.games.current(game, {}), puzzles.date_of(day)), urgency
            )
        except NoPuzzle as error:
            made = None
            log.warning(
                "There is no puzzle for %s, since %s. Check the content of %s",
                *(puzzles.date_of(day), error, game),
            )
        async with host.db.write() as session:
            await puzzle_drafts.save(session, Draft(day, game, host.games.digest(game), made))
