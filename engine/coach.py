"""What a game provides so that a finished match can be reviewed. `engine/review.py` does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Generic, TypeVar

State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View")


@dataclass(frozen=True, slots=True)
class Step(Generic[State, Action]):
    """One action of a recorded game, and the state before it."""

    at: int
    """Its place in the record's actions."""
    board: int
    """The number of the last public board before it. The set-up is 0."""
    state: State
    seat: int
    action: Action


@dataclass(frozen=True, slots=True)
class Choice(Generic[View, Action]):
    """A *line*: actions that a seat chose on the same knowledge, such as a spell and the move after it."""

    at: int
    """The place of its first action in the record's actions."""
    board: int
    view: View
    """All that the seat knew."""
    played: tuple[Action, ...]


class Coach(ABC, Generic[State, Action, View]):
    """Judges positions and lines from one seat's view, and so never with hindsight."""

    screening: ClassVar[int] = 4
    """The imagined futures in which every line of every choice is tried."""
    measuring: ClassVar[int] = 40
    """The fresh futures in which the likeliest mistakes are tried again."""

    @abstractmethod
    def chance(self, view: View, seat: int) -> float:
        """The chance that the seat whose view it is wins, among evenly matched players, as a stage begins."""

    @abstractmethod
    def choices(self, steps: Iterable[Step[State, Action]], seat: int) -> Iterator[Choice[View, Action]]:
        """The seat's actions in a game, grouped into lines."""

    @abstractmethod
    def alternatives(self, choice: Choice[View, Action]) -> Sequence[tuple[Action, ...]]:
        """The few other lines that were worth considering."""

    @abstractmethod
    def futures(
        self, view: View, lines: Sequence[tuple[Action, ...]], count: int, rng: Random
    ) -> Sequence[Sequence[float]]:
        """For each line, the chance of winning in each of `count` imagined futures, which all lines share."""
