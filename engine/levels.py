"""The eight levels of computer player. A game provides four of them, and the rest lie between those."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from engine.contract import Action, Agent, AnyGame, View

EIGHT_LEVELS = ("easy", "level2", "level3", "level4", "normal", "level6", "hard", "level8")
"""Their keys as they are stored, the weakest first."""
_BETWEEN = {
    "level2": ("easy", "normal"),
    "level3": ("easy", "normal"),
    "level4": ("easy", "normal"),
    "level6": ("normal", "hard"),
}


def level_number(level: str) -> int:
    """From 1 to 8, or 0 for `random`."""
    return ("random", *EIGHT_LEVELS).index(level)


def level_called(name: str) -> str | None:
    """The key of the level with that name, if there is one: `level5` and `normal` both give `normal`."""
    names = {f"level{level_number(key)}": key for key in EIGHT_LEVELS}
    return name if name in ("random", *EIGHT_LEVELS) else names.get(name)


def searches(level: str) -> bool:
    """Whether the level plays out imagined futures, and so may think for a second or two."""
    return level_number(level) > level_number("normal")


@dataclass(frozen=True)
class Lapsing(Generic[View, Action]):
    """A player who takes care over only some decisions, and makes the rest as a weaker player would.

    So its mistakes are a person's: it overlooks a move or does not look ahead, and never plays at random.
    """

    careless: Agent[View, Action]
    careful: Agent[View, Action]
    care: float

    def __call__(self, view: View, legal: Sequence[Action], rng: Random, /) -> Action:
        return (self.careful if rng.random() < self.care else self.careless)(view, legal, rng)


def computer(game: AnyGame, level: str) -> Agent[Any, Any]:
    """The computer player for `random` or one of `EIGHT_LEVELS`."""
    if level == "level8":
        return game.expert()
    if level not in _BETWEEN:
        return game.agent(level)
    careless, careful = map(game.agent, _BETWEEN[level])
    return Lapsing(careless, careful, game.care()[level])
