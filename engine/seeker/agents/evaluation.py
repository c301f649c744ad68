"""What books and cards are worth to a computer player, with the rest of the game in mind."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from operator import mul

from engine.seeker.actions import Cast
from engine.seeker.content import Colour, SpellName
from engine.seeker.forecast import DRAW_POINTS, PartialTurn, draws
from engine.seeker.rules import Rules
from engine.seeker.state import View

WORTH_IN_USE: dict[SpellName, float] = {
    "blink": 5.5,
    "veer": 4.0,
    "phase": 2.0,
    "leap": 3.0,
    "root": 3.0,
    "beckon": 4.5,
    "switch": 4.0,
    "hex": 1.8,
    "twist": 3.5,
    "ward": 3.0,
    "bury": 2.0,
    "rebound": 3.5,
}
"""The lead that a spell can be expected to win for a player who has time to wait for its moment."""
DRAW_IN_USE = 3.2
EXPOSURE = 0.1
BOOKS_A_ROUND = 1.7
ROUNDS_TO_USE_A_CARD = 4
GOLD_LEFT_A_ROUND = 0.8
"""The share of the board's gold books that nobody takes in a round."""


class Evaluation:
    """One seat's prices at one moment. They fall to the printed points as the end comes near."""

    def __init__(self, rules: Rules, view: View, thrift: float = 1.0) -> None:
        """`thrift` scales what a card is thought to be worth for later."""
        assert view.seat is not None
        self.view, self.seat, self.scoring = view, view.seat, rules.scoring
        self.full_stack = rules.end.full_stack(view.seats)
        room = self.full_stack - max(map(len, view.stacks))
        rounds_left = 0.0 if view.ending else max(0.0, room / BOOKS_A_ROUND - 0.5)
        self._patience = thrift * min(1.0, rounds_left / ROUNDS_TO_USE_A_CARD)
        self.draw = DRAW_POINTS + self._patience * (DRAW_IN_USE - DRAW_POINTS)
        self.rival_weight = 1 / (view.seats - 1)
        self._gold_chance = (1 - GOLD_LEFT_A_ROUND**rounds_left) / view.seats
        self.gold = self.gold_with(view.books.count("gold"))
        self._plain = None if thrift == 1 else Evaluation(rules, view)
        self._books: dict[int, dict[Colour, float]] = {}

    def as_seen_by(self, seat: int) -> "Evaluation":
        """The prices that a seat is expected to go by. Rivals are not credited with special thrift."""
        return self if seat == self.seat else self._plain or self

    def card(self, spell: SpellName) -> float:
        points = self.scoring.per_spell[spell]
        return points + self._patience * max(0.0, WORTH_IN_USE[spell] - points)

    def gold_with(self, on_board: int) -> Sequence[float]:
        """What each number of gold books will score, together with those still to come from the board."""
        return expected_gold(self.scoring.gold, on_board, self._gold_chance)

    def top_book(self, stack: Sequence[Colour]) -> float:
        if stack[-1] == "gold":
            return self.books_with(stack.count("gold") - 1)["gold"]
        return self.scoring.per_book[stack[-1]]

    def books_with(self, golds: int) -> dict[Colour, float]:
        """The lead won by collecting each colour, for a player who has so many gold books."""
        if golds not in self._books:
            worths: dict[Colour, float] = {
                **self.scoring.per_book,
                "gold": self.gold[golds + 1] - self.gold[golds],
            }
            worths["purple"] += self.draw
            worths["blue"] -= self.draw * self.rival_weight
            self._books[golds] = worths
        return self._books[golds]

    def lead(
        self, stacks: Sequence[Sequence[Colour]], cards: Sequence[float], gold: Sequence[float] = ()
    ) -> float:
        """How far ahead the seat is. Among several rivals, the leader counts for most."""
        per_book, gold = self.scoring.per_book.__getitem__, gold or self.gold
        points = [
            sum(map(per_book, stack)) + gold[stack.count("gold")] + hand
            for stack, hand in zip(stacks, cards, strict=True)
        ]
        own = points.pop(self.seat)
        return own - (max(points) + sum(points) * self.rival_weight) / 2

    def cards_after(self, line: PartialTurn) -> list[float]:
        """What each seat's hand is worth after a line of the seat's own turn."""
        cards = [self.draw * (held + draws(line.events, seat)) for seat, held in enumerate(self.view.held)]
        cards[self.seat] = self.draw * draws(line.events, self.seat) + sum(map(self.card, self.view.hand))
        cards[self.seat] -= sum([self.card(action.spell) for action in line.actions if type(action) is Cast])
        return cards

    def merit(self, line: PartialTurn) -> float:
        """The lead after a line, less a little for leaving a good book where it can be stolen."""
        stacks = line.state.stacks
        return self.lead(stacks, self.cards_after(line)) - EXPOSURE * self.scoring.top_book(stacks[self.seat])


@lru_cache(maxsize=2048)
def expected_gold(scale: tuple[int, ...], on_board: int, chance: float) -> list[float]:
    odds = [
        comb(on_board, won) * chance**won * (1 - chance) ** (on_board - won) for won in range(on_board + 1)
    ]
    return [sum(map(mul, odds, scale[held:])) for held in range(len(scale) - on_board)]
