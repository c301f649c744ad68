"""The few casts and lines that are worth a closer look, out of all that a turn allows."""

from collections.abc import Callable, Sequence
from heapq import nlargest
from itertools import combinations

from engine.seeker.actions import WIZARDS, Cast, Stop
from engine.seeker.agents.evaluation import Evaluation
from engine.seeker.agents.rollout_model import Landing, RolloutModel
from engine.seeker.content import SpellName
from engine.seeker.forecast import PartialTurn, extend, lines
from engine.seeker.play import small_choices
from engine.seeker.rules import Rules
from engine.seeker.spells import SPELLS
from engine.seeker.squares import DIRECTIONS
from engine.seeker.state import Position, State

NEXT_ROUND = 0.4
"""How much a book that a wizard could take next round counts, beside one that it takes now."""


def turn_lines(rules: Rules, prices: Evaluation, turn: State, width: int) -> list[PartialTurn]:
    """Ways to finish the turn: each without a spell, and each that begins with a promising one."""
    start = PartialTurn(turn)
    if turn.phase != "turn":
        return [line for choice in small_choices(turn) for line in lines(rules, extend(rules, start, choice))]
    found = list(lines(rules, start))
    if prices.view.hand:
        for cast in Shortlist(prices, turn, width).casts():
            found += lines(rules, extend(rules, start, cast))
    return found


def best_stops(prices: Evaluation, loop: Position, count: int) -> list[Stop]:
    """The squares of a loop with the best pickings for the directions that will be in hand."""
    model, hand = RolloutModel.of(prices, loop), loop.directions[prices.seat]

    def worth_from(square: int) -> float:
        worths = [
            model.landing(prices.seat, square, way)[0] for way in (hand if len(hand) > 1 else DIRECTIONS)
        ]
        return max(worths) + sum(worths) / len(worths)

    return [Stop(square) for square in nlargest(count, loop.choices, key=worth_from)]


class Shortlist:
    def __init__(self, prices: Evaluation, turn: State, width: int) -> None:
        self.width = width
        self.turn, self.seat, self.hand = turn, prices.seat, turn.hands[prices.seat]
        self.model = RolloutModel.of(prices, self.turn)
        self.worths = self.model.worths[self.seat]
        self.headings = {wizard: order.heading for wizard in WIZARDS if (order := self.turn.orders[wizard])}
        self.landings = {wizard: self._from(wizard, heading) for wizard, heading in self.headings.items()}

    def casts(self) -> list[Cast]:
        """At most `width` casts of each spell that has many targets."""
        ranked: dict[SpellName, Callable[[], Sequence[tuple[float, Cast]]]] = {
            "blink": self._blinks,
            "veer": self._veers,
            "beckon": self._beckons,
            "switch": self._switches,
            "bury": tuple,  # It is never worse kept for the moment of a theft.
        }
        found: list[Cast] = []
        for spell in dict.fromkeys(self.hand):
            if spell in ranked:
                found += [
                    cast for _, cast in nlargest(self.width, ranked[spell](), key=lambda rated: rated[0])
                ]
            else:
                found += SPELLS[spell].targets(self.turn, self.seat)
        return found

    def _from(self, wizard: int, heading: int) -> Landing:
        return self.model.landing(self.seat, self.turn.wizards[self.seat * 2 + wizard], heading)

    def _blinks(self) -> list[tuple[float, Cast]]:
        """One for each wizard and each place that it could end on."""
        by_landing: dict[tuple[int, int], tuple[float, Cast]] = {}
        for cast in SPELLS["blink"].targets(self.turn, self.seat):
            assert cast.wizard is not None and cast.square is not None
            worth, end, _ = self.model.landing(self.seat, cast.square, self.headings[cast.wizard])
            by_landing[cast.wizard, end] = worth - self.landings[cast.wizard][0], cast
        return list(by_landing.values())

    def _veers(self) -> list[tuple[float, Cast]]:
        return [
            (self._from(wizard, way)[0] - self.landings[wizard][0], Cast("veer", wizard, direction=way))
            for wizard, heading in self.headings.items()
            for way in DIRECTIONS
            if way != heading
        ]

    def _beckons(self) -> list[tuple[float, Cast]]:
        return [(self._worth(cast.square), cast) for cast in SPELLS["beckon"].targets(self.turn, self.seat)]

    def _switches(self) -> list[tuple[float, Cast]]:
        """A good book into the way of our own wizard, or a poor one into that of a rival yet to move."""
        turn = self.turn
        stake = self._next_round_stakes() if self.width > 1 else {}
        stake |= {
            self.model.landing(rival, square, turn.revealed[rival])[1]: -self.model.prices.rival_weight
            for rival in self._yet_to_move()
            for square in turn.wizards_of(rival)
        }
        stake |= {end: 1.0 for _, end, _ in self.landings.values()}
        one_of_each = {book: square for square, book in enumerate(turn.books) if book and square not in stake}
        squares = sorted(square for square in (*stake, *one_of_each.values()) if turn.books[square])
        rated = []
        for square, other in combinations(squares, 2):
            gain = (stake.get(square, 0) - stake.get(other, 0)) * (self._worth(other) - self._worth(square))
            if gain > 0:
                rated.append((gain, Cast("switch", None, square, other)))
        return rated

    def _next_round_stakes(self) -> dict[int, float]:
        """The squares one move on from where each wizard is going: ours count for us, rivals' against."""
        turn, stakes = self.turn, dict[int, float]()
        for wizard, square in enumerate(turn.wizards):
            seat = wizard // 2
            if seat == self.seat and wizard % 2 in self.landings:
                square = self.landings[wizard % 2][1]
            elif seat in self._yet_to_move():
                square = self.model.landing(seat, square, turn.revealed[seat])[1]
            share = NEXT_ROUND if seat == self.seat else -NEXT_ROUND * self.model.prices.rival_weight
            hand = turn.directions[seat]
            for heading in hand if len(hand) > 1 else DIRECTIONS:
                end = self.model.landing(seat, square, heading)[1]
                stakes[end] = stakes.get(end, 0) + share
        return stakes

    def _yet_to_move(self) -> Sequence[int]:
        order = self.turn.turn_order()
        return order[order.index(self.seat) + 1 :] if self.turn.revealed else ()

    def _worth(self, square: int | None) -> float:
        assert square is not None
        book = self.turn.books[square]
        return self.worths[book] if book else 0.0
