"""The strong player: tries each likely move on re-dealt stacks, and plays the turn out by the real rules."""

from collections.abc import Sequence
from random import Random

from engine.heats import Heat, best_by_heats
from engine.horizon import views
from engine.horizon.actions import Action, Choose, Explore, Hire, Lay, Load, Sail, Sell, TakeQuest, Wipe
from engine.horizon.agents.evaluation import Evaluation, useful_turns
from engine.horizon.agents.normal import Normal, best_side
from engine.horizon.agents.quest_odds import with_unread_quests
from engine.horizon.agents.rollout_model import RolloutModel
from engine.horizon.agents.win_estimate import chance_to_win
from engine.horizon.play import take_action
from engine.horizon.rules import Rules
from engine.horizon.state import Position, State, View

HEATS = (Heat(2), Heat(2), Heat(3), Heat(5))
TRAILING = 0.5
"""How far the log of a move's odds may trail after one deal. The margin narrows with more."""
HABIT = 0.002
"""The lead that a move needs over the sensible one."""
SAILINGS = 4


def is_routine(rules: Rules, view: Position, sensible: Action) -> bool:
    """Whether `normal`'s move is so plainly right that no other need be tried."""
    visit = view.turn.visit
    if isinstance(sensible, (Load, TakeQuest)):
        return visit != "first" or not rules.ports[view.ship.port].town
    return isinstance(sensible, Choose) or (isinstance(sensible, Sell) and visit in ("opening", "closing"))


def likely(rules: Rules, view: Position, legal: Sequence[Action]) -> list[Action]:
    """The moves worth trying. Swaps are left to `normal`, whose swaps cannot go round in a circle."""
    if isinstance(legal[0], Lay | Choose):
        return list(legal)
    ship, model = view.ship, RolloutModel(Evaluation(rules, view))
    liked: list[Action] = [deal for _, _, deal in model.deals]
    if ship.hold:
        # Selling first loses nothing, so one sale stands for every way to begin a visit.
        liked = [Sell(ship.hold[0])]
    if any(isinstance(action, Sail) for action in legal):
        options = model.options(ship.hold, ship.coins, view.turn.visit in ("first", "last"))
        options.sort(key=lambda option: -option[0])
        liked += [step for _, step in options if isinstance(step, Sail)][:SAILINGS]
    if any(isinstance(action, Explore) for action in legal):
        liked.append(best_side(rules, view))
    pruned = (Sail, Explore, Hire, Sell, Load, Wipe)
    return [action for action in legal if action in liked or not isinstance(action, pruned)]


class Hard:
    def __init__(self, normal: Normal) -> None:
        self.normal = normal
        self.rules = with_unread_quests(normal.rules)
        self.playout = Normal(self.rules)

    def __call__(self, view: View, legal: Sequence[Action], rng: Random, /) -> Action:
        sensible = self.normal(view, legal, rng)
        if len(legal) == 1 or is_routine(self.rules, view, sensible):
            return sensible
        return self._race(view, sensible, likely(self.rules, view, legal), rng)

    def _race(self, view: View, sensible: Action, others: Sequence[Action], rng: Random) -> Action:
        """A move whose turn draws nothing need be played only once."""
        totals = dict.fromkeys([sensible, *others], 0.0)
        certain: dict[Action, float] = {}

        def run(action: Action, state: State) -> None:
            chance, drew = (certain[action], False) if action in certain else self._try_out(state, action)
            if not drew:
                certain[action] = chance
            totals[action] += chance + HABIT * (action == sensible)

        def qualifiers(ranked: Sequence[Action], played: int) -> list[Action]:
            best = totals[ranked[0]] / played
            needed = best - TRAILING * max(0.02, best * (1 - best)) / played**0.5
            return [action for action in ranked if totals[action] / played >= needed]

        return best_by_heats(
            list(totals),
            HEATS,
            deal=lambda: views.deal(self.rules, view, rng),
            run=run,
            standing=totals.__getitem__,
            qualifiers=qualifiers,
            settled=lambda field: len(field) == 1 or certain.keys() >= set(field),
        )

    def _try_out(self, dealt: State, action: Action) -> tuple[float, bool]:
        """The chance to win after that move and a sensible rest of the turn, and whether luck had a part."""
        state, ties = views.copy_of(dealt), Random(0)
        take_action(self.rules, state, action)
        while state.turns_done == dealt.turns_done:
            take_action(self.rules, state, self.playout.choose(state, ties))
        drew = (state.stack, state.bag, state.deck) != (dealt.stack, dealt.bag, dealt.deck)
        return chance_to_win(self.rules, state, dealt.turn.seat, useful_turns(self.rules, dealt)), drew
