"""A rough game that is quick to play ahead: wizards slide, collect and steal, and a drawn card is points.

Of the spells already in hand it knows Blink (to steal), Veer, Beckon, and those that can foil a thief.
"""

from collections.abc import Iterator, Sequence
from math import tanh

from msgspec import Struct
from msgspec.structs import replace

from engine.seeker.agents.evaluation import Evaluation
from engine.seeker.agents.routes import Routes, routes_on
from engine.seeker.content import Colour, SpellName
from engine.seeker.events import Stole
from engine.seeker.rounds import NO_ORDERS, hand_without
from engine.seeker.squares import DIRECTIONS
from engine.seeker.state import CLOCKWISE, Order, Position

DOUBT_AT_THE_END = 12.0
DOUBT_A_BOOK = 1.0
WORTH_A_SHIELD = 3
SHIELDS: tuple[SpellName, ...] = ("ward", "bury", "rebound", "twist")

Landing = tuple[float, int, bool]
"""What a move is worth to its player, where it ends, and whether a book or a rival stopped it."""


class RolloutModel(Struct, gc=False):
    prices: Evaluation
    seat_prices: Sequence[Evaluation]
    """What each seat goes by when it chooses. The score is kept in `prices`."""
    routes: Routes
    clockwise: Sequence[tuple[int, ...]]
    books: list[Colour | None]
    wizards: list[int]
    stacks: list[list[Colour]]
    directions: Sequence[tuple[int, ...]]
    first: int
    orders: Sequence[Order | None]
    ending: bool
    reds: int
    golds: int
    """These two count the books on the board."""
    worths: list[dict[Colour, float]]
    """What each seat would gain by each colour."""
    cards: list[float]
    """What each seat's hand is worth."""
    unseen: list[int]
    """How many cards each seat holds besides those in `hands`."""
    hands: list[list[SpellName]] = []

    @classmethod
    def of(cls, prices: Evaluation, position: Position, cards: Sequence[float] = ()) -> "RolloutModel":
        """It shares the position's lists, so is only to be looked at. Play on a `branch`."""
        seat_prices = [prices.as_seen_by(seat) for seat in range(position.seats)]
        return cls(
            prices=prices,
            seat_prices=seat_prices,
            routes=routes_on(position.board),
            clockwise=CLOCKWISE[position.seats],
            books=position.books,
            wizards=position.wizards,
            stacks=position.stacks,
            directions=position.directions,
            first=position.first,
            orders=position.orders,
            ending=position.ending is not None,
            reds=position.books.count("red"),
            golds=position.books.count("gold"),
            worths=[
                seat_prices[seat].books_with(stack.count("gold"))
                for seat, stack in enumerate(position.stacks)
            ],
            cards=list(cards) or [0.0] * position.seats,
            unseen=[0] * position.seats,
        )

    def branch(self, hands: Sequence[Sequence[SpellName]]) -> "RolloutModel":
        other = replace(self)
        other.books, other.wizards, other.worths = self.books[:], self.wizards[:], self.worths[:]
        other.stacks = [stack[:] for stack in self.stacks]
        other.cards, other.unseen, other.hands = self.cards[:], self.unseen[:], list(map(list, hands))
        return other

    def landing(self, seat: int, square: int, heading: int) -> Landing:
        books, wizards = self.books, self.wizards
        best = None
        for entered, rest in self.routes[square * 4 + heading]:
            for there in entered:
                if book := books[there]:
                    found = self.worths[seat][book], there, True
                    break
                if there in wizards and (rivals := self._rivals_on(seat, there)):
                    found = self._theft(seat, rivals), there, True
                    break
            else:
                found = 0.0, rest, False
            if best is None or found > best:
                best = found
        assert best is not None
        return best

    def haul(self, seat: int, heading: int) -> float:
        """What a direction is worth to a seat if nobody moves before it."""
        one, square, caught = self.landing(seat, self.wizards[seat * 2], heading)
        other, other_square, _ = self.landing(seat, self.wizards[seat * 2 + 1], heading)
        return one if caught and square == other_square else one + other

    def play_round(self, picks: Sequence[int]) -> None:
        self.directions = list(map(hand_without, self.directions, picks))
        self._turns(self.clockwise[self.first], picks)

    def finish_round(self, view: Position) -> None:
        """The rest of the mover's turn, and those to come. A last Pass being tried rules out a Beckon."""
        for wizard, order in enumerate(self.orders, view.mover * 2):
            if order:
                self._land(wizard, self.landing(view.mover, self.wizards[wizard], order.heading))
        if "beckon" in self.hands[view.mover] and (
            self.prices.seat != view.mover or view.orders != NO_ORDERS
        ):
            self._beckon(view.mover, None)
        seats = view.turn_order()
        self._turns(seats[seats.index(view.mover) + 1 :], view.revealed)

    def contest(self, theft: Stole) -> None:
        """Undo a theft that was played with no rival holding a card, if its victim would have foiled it."""
        loot, stack = self.stacks[theft.seat], self.stacks[theft.victim]
        if theft.colour not in loot or not self._shields(theft.victim, [*stack, theft.colour]):
            return
        stack.append(loot.pop(-1 - loot[::-1].index(theft.colour)))
        self.unseen[theft.victim] -= 1
        for seat in (theft.seat, theft.victim):
            self.worths[seat] = self.seat_prices[seat].books_with(self.stacks[seat].count("gold"))
        full = max(map(len, self.stacks)) >= self.prices.full_stack
        self.ending = full or self.prices.view.ending is not None

    def picks(self, errors: Iterator[float]) -> list[int]:
        """What everyone might pick: the direction that looks best, give or take a whim."""
        picks = []
        for seat, hand in enumerate(self.directions):
            picks.append(max([(self.haul(seat, card) + next(errors), card) for card in hand])[1])
        return picks

    def lead(self) -> float:
        return self.prices.lead(
            self.stacks, self.cards, self.prices.gold_with(0 if self.ending else self.golds)
        )

    def chances(self, bonus: float) -> float:
        """From -1, a sure loss, to 1. The more of the game is left, the less a lead settles."""
        room = 0 if self.ending else self.prices.full_stack - max(map(len, self.stacks))
        return tanh((self.lead() + bonus) / (DOUBT_AT_THE_END + DOUBT_A_BOOK * room))

    def _turns(self, movers: Sequence[int], picks: Sequence[int]) -> None:
        for seat in movers:
            self.play_turn(seat, picks[seat])
        self.ending = self.ending or self.reds <= 1
        if len(self.directions[0]) == 1:
            self.directions = [DIRECTIONS] * len(picks)
        self.first = (self.first + 1) % len(picks)

    def play_turn(self, seat: int, heading: int) -> None:
        """The better move goes first, which leaves the cheaper book on top."""
        first, second, hand = seat * 2, seat * 2 + 1, self.hands[seat]
        if "beckon" in hand:
            self._beckon(seat, heading)
        one = self.landing(seat, self.wizards[first], heading)
        other = self.landing(seat, self.wizards[second], heading)
        if other > one:
            first, second, one, other = second, first, other, one
        self._land(first, self._veer(first, one) if "veer" in hand else one)
        if self.wizards[first] == other[1]:
            other = self.landing(seat, self.wizards[second], heading)
        if "veer" in hand:
            other = self._veer(second, other)
        self._land(second, self._blink(seat, other) if "blink" in hand else other)
        if "beckon" in hand:
            self._beckon(seat, None)

    def _beckon(self, seat: int, heading: int | None) -> None:
        """Take the best book beside the seat's wizards, unless one of them is about to slide onto it."""
        own, board = self.wizards[seat * 2 : seat * 2 + 2], self.routes.board
        ahead = [] if heading is None else [self.landing(seat, square, heading)[1] for square in own]
        near = [
            (self.worths[seat][book], square)
            for square in board.beside(own[0]) + board.beside(own[1])
            if (book := self.books[square]) and square not in ahead
        ]
        if near and max(near)[0] > self.seat_prices[seat].card("beckon"):
            self._spend(seat, "beckon")
            self._collect(seat, max(near)[1])

    def _veer(self, wizard: int, plain: Landing) -> Landing:
        seat = wizard // 2
        best = max([self.landing(seat, self.wizards[wizard], heading) for heading in DIRECTIONS])
        return self._if_worth(seat, "veer", best, plain)

    def _blink(self, seat: int, plain: Landing) -> Landing:
        thefts = [
            (self._theft(seat, (rival,)), self.wizards[rival * 2], True) for rival in self.clockwise[seat][1:]
        ]
        return self._if_worth(seat, "blink", max(thefts), plain)

    def _if_worth(self, seat: int, spell: SpellName, with_spell: Landing, plain: Landing) -> Landing:
        if with_spell[0] - plain[0] <= self.seat_prices[seat].card(spell):
            return plain
        self._spend(seat, spell)
        return with_spell

    def _spend(self, seat: int, spell: SpellName) -> None:
        self.hands[seat].remove(spell)
        self.cards[seat] -= self.prices.card(spell)

    def _draw(self, seat: int) -> None:
        self.cards[seat] += self.prices.draw
        self.unseen[seat] += 1

    def _land(self, wizard: int, landing: Landing) -> None:
        _, square, caught = landing
        self.wizards[wizard] = square
        if caught and self.books[square]:
            self._collect(wizard // 2, square)
        elif caught:
            for rival in self._rivals_on(wizard // 2, square):
                self._rob(wizard // 2, rival)

    def _collect(self, seat: int, square: int) -> None:
        book = self.books[square]
        assert book is not None
        self.books[square] = None
        self._stack(seat, book)
        if book == "red":
            self.reds -= 1
        elif book == "gold":
            self.golds -= 1
        elif book == "purple":
            self._draw(seat)
        elif book == "blue":
            poorest = min(self.clockwise[seat][1:], key=lambda rival: len(self.stacks[rival]))
            self._draw(poorest)

    def _rob(self, seat: int, rival: int) -> None:
        stack = self.stacks[rival]
        if not stack or self._shields(rival, stack):
            return
        self._stack(seat, book := stack.pop())
        self._draw(rival)
        if book == "gold":
            self.worths[rival] = self.seat_prices[rival].books_with(stack.count("gold"))

    def _shields(self, seat: int, stack: Sequence[Colour]) -> bool:
        """Whether the seat spends a card to keep the top book of that stack from a thief."""
        if self.prices.top_book(stack) > WORTH_A_SHIELD:
            for spell in SHIELDS:
                if spell in self.hands[seat]:
                    self._spend(seat, spell)
                    return True
        return False

    def _stack(self, seat: int, book: Colour) -> None:
        self.stacks[seat].append(book)
        if len(self.stacks[seat]) >= self.prices.full_stack:
            self.ending = True
        if book == "gold":
            self.worths[seat] = self.seat_prices[seat].books_with(self.stacks[seat].count("gold"))

    def _rivals_on(self, seat: int, square: int) -> list[int]:
        wizards = self.wizards
        return [rival for rival in self.clockwise[seat][1:] if square in wizards[rival * 2 : rival * 2 + 2]]

    def _theft(self, seat: int, rivals: Sequence[int]) -> float:
        prices, worth = self.seat_prices[seat], 0.0
        for rival in rivals:
            if stack := self.stacks[rival]:
                book = stack[-1]
                won = self.worths[seat][book] if book == "gold" else prices.scoring.per_book[book]
                worth += won + (prices.top_book(stack) - prices.draw) * prices.rival_weight
        return worth
