"""How well a ship stands between turns. The weights were fitted to the results of computer play."""

from collections.abc import Sequence
from math import exp

from engine.horizon.agents.evaluation import POINT, REPUTATION_STEPS, Evaluation
from engine.horizon.agents.rollout_model import RolloutModel
from engine.horizon.rewards import MILESTONES
from engine.horizon.rules import Rules
from engine.horizon.scoring import final_outcome
from engine.horizon.state import State
from engine.horizon.turns import fresh_turn

WAITING = 8.0
"""What it costs, in coins, that every rival plays before the ship's next turn."""


def chance_to_win(
    rules: Rules, state: State, seat: int, turns_left: float, prospects: Sequence[float] = ()
) -> float:
    """For the seat that has just played. The state's turn is overwritten.

    `prospects` is what each ship could get in its next turn, if that is already known.
    """
    if state.ending:
        return float(seat in final_outcome(state, state.ending).winners)
    worths = [
        _worth(rules, state, each, turns_left, each == seat, prospects) for each in range(len(state.ships))
    ]
    mine, luck = worths.pop(seat) - WAITING, 9 + turns_left
    return 1 / (1 + sum(exp(min(50, (theirs - mine) / luck)) for theirs in worths))


def _worth(
    rules: Rules, state: State, seat: int, turns_left: float, waits: bool, known: Sequence[float]
) -> float:
    """All that a ship has, and could get in its next turn, in coins."""
    ship = state.ships[seat]
    state.turn = fresh_turn(rules, seat, state.turn.round, ship.crew)
    worth = Evaluation(rules, state, turns_left)
    paid = sum(
        coins + POINT * points
        for level, (coins, points) in MILESTONES.items()
        if level <= ship.best_reputation
    )
    renown = sum(REPUTATION_STEPS[: ship.reputation]) - paid
    trackers = sum(sold / rules.trades[good].lot for good, sold in ship.trackers.items())
    prospects = known[seat] if known else RolloutModel(worth).best_turn()[0]
    return (
        POINT * ship.points
        + (0.45 + 0.07 * turns_left) * ship.coins
        + 0.85 * renown
        + (4 + 0.25 * turns_left) * trackers
        + 2 * ship.unlocked
        + 0.6 * worth.crew(ship.crew)
        + 0.12 * sum(map(worth.cube, ship.hold))
        + (0.6 if waits else 0.7) * prospects
    )
