"""Level 8: tries more moves than `hard`, in evenly spread futures, and judges them with the fitted model."""

from collections.abc import Sequence
from functools import partial
from random import Random

from engine.heats import Heat, best_by_heats
from engine.horizon.actions import Action, Explore, Hire, Wipe
from engine.horizon.agents.evaluation import Evaluation, useful_turns
from engine.horizon.agents.features import COINS_A_UNIT, features
from engine.horizon.agents.forecast import race_chances
from engine.horizon.agents.hard import is_routine, likely
from engine.horizon.agents.lookahead import Future, Trials, futures
from engine.horizon.agents.normal import Normal
from engine.horizon.agents.win_estimate import chance_to_win
from engine.horizon.rules import Rules
from engine.horizon.state import Position, State, View
from engine.sequences import without

HEATS = (Heat(3), Heat(2, 5), Heat(3, 4), Heat(5, 3), Heat(8, 2))
SIDE_HEATS = (Heat(2), Heat(3, 2))
TRAILING = 0.4
"""How far the log of a move's odds may trail after one future. The margin narrows with more."""
HABIT = 0.01
"""The lead, in the log of its odds, that a move needs over the one listed first."""


def worth_trying(rules: Rules, position: Position, legal: Sequence[Action]) -> list[Action]:
    """`hard`'s likely moves and, while a crew has time to earn, every hire and a wipe."""
    moves, ship, worth = likely(rules, position, legal), position.ship, Evaluation(rules, position)
    if ship.hold or worth.turns_left < 1:
        return moves
    weakest = max(ship.crew, key=lambda card: worth.crew(without(ship.crew, card))) if ship.crew[2:] else None
    hires = [each for each in legal if isinstance(each, Hire) and each.replacing in (None, weakest)]
    wipes = [each for each in legal if isinstance(each, Wipe) and ship.coins >= 4 and worth.turns_left > 4]
    return list(dict.fromkeys([*moves, *hires, *wipes]))


class Expert:
    def __init__(self, normal: Normal) -> None:
        self.normal, self.rules = normal, normal.rules

    def __call__(self, view: View, legal: Sequence[Action], rng: Random, /) -> Action:
        sensible = self.normal(view, legal, rng)
        if len(legal) == 1 or is_routine(self.rules, view, sensible):
            return sensible
        best = self._race(view, [sensible, *worth_trying(self.rules, view, legal)], HEATS, rng)
        if isinstance(best, Explore):
            sides = [action for action in legal if isinstance(action, Explore)]
            return self._race(view, [best, *sides], SIDE_HEATS, rng)
        return best

    def _judge(self, view: View, state: State) -> float:
        """The mean of the fitted model's estimate and `hard`'s. A search finds the flaws of either alone."""
        seat, turns_left = view.turn.seat, useful_turns(self.rules, view)
        if state.ending:
            return chance_to_win(self.rules, state, seat, turns_left)
        ships = [features(self.rules, state, each) for each in range(len(state.ships))]
        prospects = [COINS_A_UNIT * (ship["prospects"] + ship["best hire at hand"] / 2) for ship in ships]
        return (race_chances(ships)[seat] + chance_to_win(self.rules, state, seat, turns_left, prospects)) / 2

    def _race(self, view: View, moves: Sequence[Action], heats: Sequence[Heat], rng: Random) -> Action:
        totals, trials = dict.fromkeys(moves, 0.0), Trials(partial(self._judge, view))

        def run(move: Action, future: Future) -> None:
            chance = trials.chance(future, (move,))
            totals[move] += chance + HABIT * chance * (1 - chance) * (move == moves[0])

        def qualifiers(ranked: Sequence[Action], played: int) -> list[Action]:
            """Of the moves with no luck in them, only the best can still win."""
            best = totals[ranked[0]] / played
            needed = best - TRAILING * max(0.002, best * (1 - best)) / played**0.5
            beaten = [move for move in ranked if (move,) in trials.certain][1:]
            return [move for move in ranked if totals[move] / played >= needed and move not in beaten]

        return best_by_heats(
            list(totals),
            heats,
            deal=futures(self.rules, view, rng).__next__,
            run=run,
            standing=totals.__getitem__,
            qualifiers=qualifiers,
        )
