"""The strongest player: looks only to the end of the round, and judges what is left by fitted weights."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from typing import TypeVar

from engine.heats import Heat, best_by_heats
from engine.seeker.actions import Action, Pick
from engine.seeker.agents.hard import Future
from engine.seeker.agents.lookahead import Lookahead
from engine.seeker.agents.normal import first_action
from engine.seeker.agents.odds import Odds
from engine.seeker.agents.turn_search import Breadth, TurnSearch
from engine.seeker.forecast import PartialTurn, imagine_turn
from engine.seeker.rules import Rules
from engine.seeker.state import View

IN_A_TURN = Breadth(targets=3, stops=3, doubles=3, lines=40)
HEATS_FOR_A_PICK = (Heat(6), Heat(8), Heat(12))
HEATS_FOR_A_TURN = (Heat(2), Heat(4, places=8), Heat(10, places=3))
LUCK = 0.12
"""The gap in the chance of winning that one future may well open between two equal choices."""

Option = TypeVar("Option")


class Expert:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.odds = rules, Odds(rules)

    def __call__(self, view: View, legal: Sequence[Action], rng: Random, /) -> Action:
        # The second window tells more than the first, and always comes before a book is taken.
        if len(legal) == 1 or view.phase == "set_off":
            return legal[0]
        ahead = Lookahead(self.odds, view)
        if view.phase == "pick":
            picks = [(action, [action]) for action in legal if isinstance(action, Pick)]
            return _race(ahead, picks, ahead.after_plan, HEATS_FOR_A_PICK, rng)
        if view.phase == "entry":
            return _race(
                ahead, [(action, action) for action in legal], ahead.after_answer, HEATS_FOR_A_TURN, rng
            )
        search = TurnSearch(self.rules, ahead.prices, IN_A_TURN)
        lines = [
            (first_action(line), line) for line in search.finishes(PartialTurn(imagine_turn(view, None)))
        ]
        return _race(ahead, lines, ahead.after_turn, HEATS_FOR_A_TURN, rng)


def _race(
    ahead: Lookahead,
    options: Sequence[tuple[Action, Option]],
    chance: Callable[[Option, Future], float],
    heats: Sequence[Heat],
    rng: Random,
) -> Action:
    """The action that goes with the best option. The race stops once all who are left have one action."""
    totals = [0.0] * len(options)

    def run(entrant: int, future: Future) -> None:
        totals[entrant] += chance(options[entrant][1], future)

    def qualifiers(ranked: Sequence[int], tried: int) -> list[int]:
        return [entrant for entrant in ranked if totals[entrant] > totals[ranked[0]] - LUCK * sqrt(tried)]

    winner = best_by_heats(
        range(len(options)),
        heats,
        deal=lambda: ahead.imagine(rng),
        run=run,
        standing=totals.__getitem__,
        qualifiers=qualifiers,
        settled=lambda field: len({options[entrant][0] for entrant in field}) == 1,
    )
    return options[winner][0]
