"""The level of computer that suits a person: one up after a win, and one down after two losses."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from data import computer_results
from data.database import Session
from data.match_model import Match
from engine.levels import EIGHT_LEVELS, level_number


@dataclass(frozen=True, slots=True)
class OwnLevel:
    number: int = 1
    after: Literal["", "win", "loss", "losses"] = ""
    """What the last game that counted did: took the level up, was a first loss at it, or took it down."""

    @property
    def key(self) -> str:
        return EIGHT_LEVELS[self.number - 1]


_FIRST = OwnLevel()


def following(results: Iterable[tuple[str, bool]], own: OwnLevel = _FIRST) -> OwnLevel:
    """The level after these games, each given as its level and whether it was won, the oldest first.

    A win over a weaker level than one's own counts for nothing, and neither does a loss to a stronger one.
    """
    for level, won in results:
        number = level_number(level)
        if won and number >= own.number:
            own = OwnLevel(number + 1, "win") if number < len(EIGHT_LEVELS) else OwnLevel(number)
        elif not won and number <= own.number > 1:
            own = OwnLevel(own.number - 1, "losses") if own.after == "loss" else OwnLevel(own.number, "loss")
    return own


async def of(session: Session, user_id: int, game: str) -> OwnLevel:
    """From their games in every server and by DM."""
    if stored := await computer_results.own_level(session, user_id, game):
        return OwnLevel(*stored)
    return following(await computer_results.in_order(session, user_id, game))


async def record(session: Session, match: Match, user_id: int, won: bool) -> None:
    """Add a match to the person's record against computers, and move their level."""
    before = await of(session, user_id, match.game)
    if await computer_results.record(session, match, user_id, won):
        own = following([(computer_results.strongest(match), won)], before)
        await computer_results.save_own_level(session, user_id, match.game, own.number, own.after)
