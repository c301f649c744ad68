"""The sensible player: the best that this turn offers, with spells, and an eye on the gold to come."""

from collections.abc import Sequence
from random import Random

from engine.seeker.actions import PASS, Action, Cast, Pick
from engine.seeker.agents.evaluation import Evaluation
from engine.seeker.agents.shortlist import best_stops, turn_lines
from engine.seeker.defence import played_out
from engine.seeker.forecast import PartialTurn, imagine_turn, lines
from engine.seeker.rules import Rules
from engine.seeker.state import WINDOWS, State, View


class Normal:
    thrift = 1.0

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def __call__(self, view: View, legal: Sequence[Action], rng: Random, /) -> Action:
        # The second window tells more than the first, and always comes before a book is taken.
        if len(legal) == 1 or view.phase == "set_off":
            return legal[0]
        prices = Evaluation(self.rules, view, self.thrift)
        if view.phase == "pick":
            return self.pick(prices, rng)
        if view.phase in WINDOWS:
            return self.react(prices, legal, rng)
        if view.phase == "loop":
            return self.stop(prices, rng)
        return self.turn(prices, rng)

    def pick(self, prices: Evaluation, rng: Random) -> Action:
        hand = list(prices.view.directions[prices.seat])
        rng.shuffle(hand)
        return Pick(max(hand, key=lambda direction: self.prospect(prices, direction)))

    def prospect(self, prices: Evaluation, direction: int) -> float:
        return max(map(prices.merit, lines(self.rules, PartialTurn(imagine_turn(prices.view, direction)))))

    def turn(self, prices: Evaluation, rng: Random) -> Action:
        return first_action(
            max(turn_lines(self.rules, prices, imagine_turn(prices.view, None), width=1), key=prices.merit)
        )

    def stop(self, prices: Evaluation, rng: Random) -> Action:
        return best_stops(prices, prices.view, 1)[0]

    def react(self, prices: Evaluation, legal: Sequence[Action], rng: Random) -> Action:
        def lead(action: Action) -> float:
            state, cards = self.aftermath(prices, action)
            return prices.lead(state.stacks, cards)

        return max(legal, key=lead)

    def aftermath(self, prices: Evaluation, action: Action) -> tuple[State, list[float]]:
        """The worst that the rival's move can come to after our answer, and what each hand is then worth."""
        cast = action if type(action) is Cast else None
        results = []
        for state in played_out(self.rules, prices.view, cast):
            cards = [prices.draw * len(hand) for hand in state.hands]
            cards[state.mover] -= prices.draw  # The stand-in that holds their turn open.
            cards[prices.seat] -= prices.card(cast.spell) - prices.draw if cast else 0.0
            results.append((state, cards))
        return min(results, key=lambda result: prices.lead(result[0].stacks, result[1]))


def first_action(line: PartialTurn) -> Action:
    return line.actions[0] if line.actions else PASS
