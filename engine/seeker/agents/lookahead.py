"""Plays the rest of a round from one seat's view, and gives the chance of winning as the next one begins."""

from collections.abc import Sequence
from functools import partial, reduce
from itertools import cycle
from random import Random

from msgspec.structs import replace

from engine.seeker.actions import Action, Cast, Pick
from engine.seeker.agents.evaluation import Evaluation
from engine.seeker.agents.hard import MISJUDGEMENTS, Future
from engine.seeker.agents.odds import Odds
from engine.seeker.agents.rollout_model import RolloutModel
from engine.seeker.agents.turn_search import Breadth, TurnSearch
from engine.seeker.agents.weights import LINGERING
from engine.seeker.content import SpellName
from engine.seeker.defence import played_out
from engine.seeker.events import Drew, Stole
from engine.seeker.forecast import UNSEEN, PartialTurn, after_cast, imagine_turn
from engine.seeker.rounds import hand_without
from engine.seeker.state import State, View
from engine.seeker.views import unseen_cards

MISJUDGEMENT = 4.0
"""The most by which an imagined rival misjudges a direction."""
AFTER_A_PICK = Breadth(targets=1, stops=1, doubles=1, lines=4)


class Lookahead:
    """The seat's own turn follows the real rules. Its rivals' turns are the rollout model's."""

    def __init__(self, odds: Odds, view: View) -> None:
        self.odds, self.rules, self.view = odds, odds.rules, view
        self.prices = Evaluation(self.rules, view)
        self.seat = self.prices.seat
        self.search = TurnSearch(self.rules, self.prices, AFTER_A_PICK)
        self._finishes: dict[object, list[PartialTurn]] = {}
        self._chosen: dict[object, PartialTurn] = {}
        self._after_casts: dict[tuple[Cast, ...], Lookahead] = {}
        self._answers: dict[Action, list[State]] = {}

    def imagine(self, rng: Random) -> Future:
        """A guess at the rivals' hands, in which cards that are slow to find a use are likelier."""
        cards = sorted(
            unseen_cards(self.rules, self.view), key=lambda card: rng.random() ** (1 / LINGERING[card])
        )
        hands = [
            list(self.view.hand) if seat == self.seat else [cards.pop() for _ in range(held)]
            for seat, held in enumerate(self.view.held)
        ]
        return Future(hands, [(rng.random() - rng.random()) * MISJUDGEMENT for _ in range(MISJUDGEMENTS)])

    def after_plan(self, plan: Sequence[Action], future: Future) -> float:
        """A plan is any early casts, a pick, and any actions for the turn. Rivals pick without knowing it."""
        early, direction, turn = parts_of(plan)
        picks = RolloutModel.of(self.prices, self.view).picks(cycle(future.errors))
        picks[self.seat] = direction
        return self.having_cast(early).after_picks(picks, future, turn)

    def having_cast(self, early: tuple[Cast, ...]) -> "Lookahead":
        """The lookahead after those spells, cast before the reveal."""
        if early and early not in self._after_casts:
            view = reduce(partial(after_cast, self.rules), early, self.view)
            self._after_casts[early] = Lookahead(self.odds, view)
        return self._after_casts.get(early, self)

    def after_picks(self, picks: Sequence[int], future: Future, turn: Sequence[Action] = ()) -> float:
        """The seat follows `turn` as far as it can, and then makes the best of the board that it finds."""
        model, order = RolloutModel.of(self.prices, self.view).branch(future.hands), self.view.turn_order()
        model.hands[self.seat] = list(self.view.hand)
        for rival in order[: order.index(self.seat)]:
            model.play_turn(rival, picks[rival])
        found = (
            picks[self.seat],
            *turn,
            *model.wizards,
            *model.books,
            *map(tuple, model.stacks),
            *model.hands[self.seat],
        )
        if found not in self._finishes:
            self._finishes[found] = self.search.following(self._turn_in(model, picks), turn)
        directions = list(map(hand_without, self.view.directions, picks))

        def chance(line: PartialTurn) -> float:
            state = replace(line.state, revealed=tuple(picks), directions=directions)
            return self._after(replace(line, state=state), model.hands, model.unseen)

        if (known := (found, *picks)) in self._chosen:
            return chance(self._chosen[known])
        best, self._chosen[known] = max(
            ((chance(line), line) for line in self._finishes[found]), key=lambda pair: pair[0]
        )
        return best

    def after_turn(self, line: PartialTurn, future: Future) -> float:
        return self._after(line, future.hands, [0] * self.view.seats)

    def after_answer(self, answer: Action, future: Future) -> float:
        """In a window. Where the mover has a choice left, they make the one that is worst for the seat."""
        view, cast = self.view, answer if type(answer) is Cast else None
        if answer not in self._answers:
            self._answers[answer] = played_out(self.rules, view, cast)
        chances = []
        for state in self._answers[answer]:
            model = RolloutModel.of(self.prices, state).branch(future.hands)
            if cast:
                model.hands[self.seat].remove(cast.spell)
            model.unseen = [
                len(now) - len(known) for now, known in zip(state.hands, model.hands, strict=True)
            ]
            model.unseen[view.mover] -= 1  # The stand-in that holds their turn open.
            model.finish_round(view)
            chances.append(self.odds.chance(model))
        return min(chances)

    def _turn_in(self, model: RolloutModel, picks: Sequence[int]) -> PartialTurn:
        state = imagine_turn(self.view, picks[self.seat])
        state.books, state.wizards, state.stacks = model.books, model.wizards, model.stacks
        state.hands[self.seat] = [*model.hands[self.seat], UNSEEN]
        state.revealed, state.directions = tuple(picks), list(map(hand_without, state.directions, picks))
        state.ending = "full_stack" if model.ending else None
        return PartialTurn(state)

    def _after(self, line: PartialTurn, hands: Sequence[Sequence[SpellName]], unseen: Sequence[int]) -> float:
        model = RolloutModel.of(self.prices, line.state).branch(hands)
        model.unseen = list(unseen)
        for action in line.actions:
            if type(action) is Cast:
                model.hands[self.seat].remove(action.spell)
        for event in line.events:
            if type(event) is Drew:
                model.unseen[event.seat] += 1
            elif type(event) is Stole:
                model.contest(event)
        model.finish_round(line.state)
        return self.odds.chance(model)


def parts_of(plan: Sequence[Action]) -> tuple[tuple[Cast, ...], int, Sequence[Action]]:
    """The casts before a plan's pick, the direction picked, and the actions after it."""
    at, pick = next((at, action) for at, action in enumerate(plan) if type(action) is Pick)
    return tuple(cast for cast in plan[:at] if type(cast) is Cast), pick.direction, plan[at + 1 :]
