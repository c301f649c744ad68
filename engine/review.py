"""After a game: how a seat's chance of winning went, and the choices that cost it most."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, Generic

from engine.coach import Action, Choice, Coach, Step, View
from engine.contract import AnyGame
from engine.record import Record

MOST_MOMENTS = 3
LEAST_COST = 0.03
LEAST_SETBACK = 0.1
_MOST_MEASURED = 7


@dataclass(frozen=True, slots=True)
class Moment(Generic[View, Action]):
    """A choice at which another line would have given a clearly better chance of winning."""

    choice: Choice[View, Action]
    better: tuple[Action, ...]
    chance_played: float
    chance_better: float

    @property
    def cost(self) -> float:
        return self.chance_better - self.chance_played


@dataclass(frozen=True, slots=True)
class Review(Generic[View, Action]):
    chances: Sequence[float]
    """At each public board, the set-up first. The last of a finished game is 1 or 0."""
    moments: Sequence[Moment[View, Action]]
    """At most one for each board, the costliest first."""
    examined: int
    """How many of the seat's choices had an alternative. Every one of those was tried."""
    setback: int | None
    """The board at which the chance fell most with no mistake found before it: by luck, or a rival's play."""
    rounds: Sequence[int] = ()
    """The number of the round that goes on from each board."""


def review(record: Record, seat: int) -> Review[Any, Any]:
    """The same record and seat always give the same review.

    Raises `IllegalAction` if a rule has been corrected since the game, so that it cannot be followed.
    """
    game = record.rules()
    coach = game.coach()
    assert coach is not None, f"{game.title} has no coach"
    steps, last = followed(game, record)
    openings = {step.board: step.state for step in reversed(steps)}
    states = [openings.get(board, last) for board in range(len(record.frames))]
    chances = [_chance(game, coach, state, seat) for state in states]
    suspects = [found for choice in coach.choices(steps, seat) if (found := _screened(coach, choice))]
    mistakes = sorted(_confirmed(coach, suspects), key=lambda moment: -moment.cost)
    rounds = [game.rounds_played(state) + 1 for state in states]
    return Review(chances, mistakes[:MOST_MOMENTS], len(suspects), _setback(chances, mistakes), rounds)


def followed(game: AnyGame, record: Record) -> tuple[list[Step[Any, Any]], Any]:
    """Each step of the record, and the state after the last. Raises `IllegalAction`."""
    state, steps = record.opening(game), []
    first = game.stage(state)
    for at, (seat, action) in enumerate(record.moves(game)):
        steps.append(Step(at, game.stage(state) - first, state, seat, action))
        state, _ = game.apply(state, seat, action)
    return steps, state


def _chance(game: AnyGame, coach: Coach[Any, Any, Any], state: Any, seat: int) -> float:
    outcome = game.outcome(state)
    return coach.chance(game.view(state, seat), seat) if outcome is None else float(seat in outcome.winners)


def _screened(coach: Coach[Any, Action, View], choice: Choice[View, Action]) -> Moment[View, Action] | None:
    """The most promising other line, by a few futures. None if there was no other."""
    others = coach.alternatives(choice)
    if not others:
        return None
    rng = Random(f"screening {choice.at}")
    played, *chances = map(fmean, coach.futures(choice.view, [choice.played, *others], coach.screening, rng))
    return Moment(choice, others[chances.index(max(chances))], played, max(chances))


def _confirmed(
    coach: Coach[Any, Action, View], suspects: Sequence[Moment[View, Action]]
) -> Iterator[Moment[View, Action]]:
    """The worst suspects that are clear mistakes in fresh futures: those that chose a line flatter it."""
    worst: dict[int, Moment[View, Action]] = {}
    for suspect in sorted(suspects, key=lambda each: -each.cost):
        if suspect.cost > 0 and len(worst) < _MOST_MEASURED:
            worst.setdefault(suspect.choice.board, suspect)
    for suspect in worst.values():
        choice, rng = suspect.choice, Random(f"measuring {suspect.choice.at}")
        played, better = coach.futures(choice.view, [choice.played, suspect.better], coach.measuring, rng)
        gains = [one - other for one, other in zip(better, played, strict=True)]
        if fmean(gains) >= max(LEAST_COST, 2 * stdev(gains) / sqrt(len(gains))):
            yield Moment(choice, suspect.better, fmean(played), fmean(better))


def _setback(chances: Sequence[float], mistakes: Sequence[Moment[Any, Any]]) -> int | None:
    explained = {mistake.choice.board + 1 for mistake in mistakes}
    falls = {board: chances[board - 1] - chances[board] for board in range(1, len(chances))}
    unexplained = [board for board, fall in falls.items() if fall >= LEAST_SETBACK and board not in explained]
    return max(unexplained, key=falls.__getitem__, default=None)
