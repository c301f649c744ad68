"""The promising ways to finish a turn: both orders of wizards, a loop's stops, and spells at any step."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple

from engine.seeker.actions import PASS, WIZARDS, Action, Cast, Move
from engine.seeker.agents.evaluation import Evaluation
from engine.seeker.agents.shortlist import Shortlist, best_stops
from engine.seeker.events import Learned
from engine.seeker.forecast import UNSEEN, PartialTurn, extend, lines
from engine.seeker.play import small_choices
from engine.seeker.rounds import NO_ORDERS
from engine.seeker.rules import Rules
from engine.seeker.spells import SPELLS

HOPELESS = 9.0
"""A line so many points behind the best at the end of the turn is dropped."""


class Breadth(NamedTuple):
    targets: int
    """For each spell that has many."""
    stops: int
    """For each loop still to be met. Of one that has been met, all are tried."""
    doubles: int
    """How many of the best casts are tried with a second spell."""
    lines: int


class TurnSearch:
    def __init__(self, rules: Rules, prices: Evaluation, breadth: Breadth) -> None:
        self.rules, self.prices, self.breadth = rules, prices, breadth

    def finishes(self, start: PartialTurn) -> list[PartialTurn]:
        """The best lines by what they win at once, the best first. No two end alike."""
        merit, seen = self.prices.merit, set[object]()
        found = sorted(self._lines(start, seen, casting=True), key=merit, reverse=True)
        casts = dict.fromkeys(
            filter(None, (_through_cast(line.actions[len(start.actions) :]) for line in found))
        )
        for actions in list(casts)[: self.breadth.doubles]:
            found += self._lines(self._along(start, actions), seen, casting=True)
        distinct = {_ending(line): line for line in reversed(found)}
        best = nlargest(self.breadth.lines, reversed(distinct.values()), key=merit)
        least = merit(best[0]) - HOPELESS
        return [line for line in best if merit(line) > least]

    def following(self, start: PartialTurn, actions: Sequence[Action]) -> list[PartialTurn]:
        """The finishes that take those of the actions that are legal. After a Pass, nothing more is cast."""
        line = self._along(start, actions)
        return (
            [max(lines(self.rules, line), key=self.prices.merit)] if PASS in actions else self.finishes(line)
        )

    def _along(self, line: PartialTurn, actions: Sequence[Action]) -> PartialTurn:
        for action in actions:
            while isinstance(action, Move | Cast) and line.state.phase != "turn":
                line = extend(self.rules, line, self._small_choices(line, 1)[0])
            if _allowed(line, action):
                line = extend(self.rules, line, action)
        return line

    def _lines(self, line: PartialTurn, seen: set[object], casting: bool) -> Iterator[PartialTurn]:
        state = line.state
        if state.phase != "turn":
            stops = (self.breadth.stops if casting else 1) if line.actions else len(state.choices)
            for choice in self._small_choices(line, stops):
                yield from self._lines(extend(self.rules, line, choice), seen, casting)
            return
        if (key := (_ending(line), *state.orders, casting)) in seen:
            return
        seen.add(key)
        if state.orders == NO_ORDERS:
            yield line
        for wizard in WIZARDS:
            if state.orders[wizard]:
                yield from self._lines(extend(self.rules, line, Move(wizard)), seen, casting)
        if casting and set(state.hands[state.mover]) != {UNSEEN}:
            for cast in Shortlist(self.prices, state, self.breadth.targets).casts():
                if _timely(line, cast) and _in_hand(line, cast):
                    yield from self._lines(extend(self.rules, line, cast), seen, casting=False)

    def _small_choices(self, line: PartialTurn, stops: int) -> Sequence[Action]:
        state = line.state
        return best_stops(self.prices, state, stops) if state.phase == "loop" else small_choices(state)


def _timely(line: PartialTurn, cast: Cast) -> bool:
    """Whether to try the cast at this step. Most do the same at every step, and so are tried at only one."""
    if cast.spell == "hex":
        return line.state.orders == NO_ORDERS
    on_a_move = cast.wizard is not None and SPELLS[cast.spell].timing == "own_turn"
    return not (on_a_move and line.actions and type(line.actions[-1]) is not Cast)


def _allowed(line: PartialTurn, action: Action) -> bool:
    state = line.state
    if state.phase != "turn":
        return action in small_choices(state)
    if type(action) is Cast:
        return _in_hand(line, action) and SPELLS[action.spell].allows(state, state.mover, action)
    return type(action) is Move and state.orders[action.wizard] is not None


def _in_hand(line: PartialTurn, cast: Cast) -> bool:
    """A card drawn in the line does not count. After an imagined reshuffle it has a name, but by chance."""
    seat = line.state.mover
    return line.state.hands[seat].count(cast.spell) > line.events.count(Learned(seat, cast.spell, only=seat))


def _through_cast(actions: tuple[Action, ...]) -> tuple[Action, ...]:
    """The actions up to and including the first cast. Empty if there is none."""
    return next((actions[:count] for count, action in enumerate(actions, 1) if type(action) is Cast), ())


def _ending(line: PartialTurn) -> tuple[object, ...]:
    state = line.state
    return *state.wizards, *state.books, *state.stacks[state.mover][-2:], *state.hands[state.mover]
