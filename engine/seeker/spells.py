"""The twelve spells, each with its timing, its targets and its effect.

What their cards say is in `render/seeker/names.py`.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import ClassVar, Literal

from msgspec.structs import asdict, replace

from engine.seeker.actions import WIZARDS, Cast
from engine.seeker.books import collect, draw, rivals_on
from engine.seeker.content import Colour, SpellName
from engine.seeker.events import SeekerEvent, SpellCast
from engine.seeker.flight import about_to_rob
from engine.seeker.squares import DIRECTIONS, Step, opposite
from engine.seeker.state import WINDOWS, Flight, Order, Position, Spent, State


class Spell(ABC):
    name: ClassVar[SpellName]
    timing: ClassVar[Literal["own_turn", "any_time"]] = "own_turn"
    target_fields: ClassVar[tuple[str, ...]] = ("wizard",)
    """Which fields of a `Cast` it takes. Buttons, `/cast` and its suggestions all follow from this."""
    only_in_windows: ClassVar[bool] = False
    repeats: ClassVar[bool] = False
    """Whether a second copy on the same target in one turn does as much again."""

    @property
    def on_wizard(self) -> bool:
        return "wizard" in self.target_fields

    @property
    def squares_named(self) -> int:
        return len({"square", "other"} & set(self.target_fields))

    def well_formed(self, cast: Cast) -> bool:
        """Whether the cast has just the targets that the spell takes, so that `allows` can be asked."""
        given = [name for name, value in asdict(cast).items() if value is not None]
        return given == ["spell", *self.target_fields] and cast.wizard in (None, *WIZARDS)

    @abstractmethod
    def targets(self, position: Position, seat: int) -> Sequence[Cast]:
        """Every way in which the seat could cast it, at a moment that its timing allows."""

    @abstractmethod
    def take_effect(self, state: State, seat: int, cast: Cast, events: list[SeekerEvent]) -> None: ...

    def allows(self, position: Position, seat: int, cast: Cast) -> bool:
        return cast in self.targets(position, seat)

    def books_moved(self, position: Position, seat: int, cast: Cast) -> tuple[Colour, ...]:
        return ()


class Blink(Spell):
    """Set a wizard down on any empty square before it moves."""

    name = "blink"
    target_fields = ("wizard", "square")

    def targets(self, position: Position, seat: int) -> Sequence[Cast]:
        wizards = position.wizards
        empty = [square for square, book in enumerate(position.books) if not book and square not in wizards]
        return [Cast("blink", wizard, square) for wizard in _unmoved(position) for square in empty]

    def take_effect(self, state: State, seat: int, cast: Cast, events: list[SeekerEvent]) -> None:
        state.wizards[seat * 2 + _given(cast.wizard)] = _given(cast.square)


class _OnWizard(Spell):
    """Changes the coming move of one of the caster's wizards."""

    def targets(self, position: Position, seat: int) -> Sequence[Cast]:
        return [Cast(self.name, wizard) for wizard in _unmoved(position)]

    def take_effect(self, state: State, seat: int, cast: Cast, events: list[SeekerEvent]) -> None:
        order = state.orders[wizard := _given(cast.wizard)]
        assert order is not None
        state.orders[wizard] = self.reorder(order, cast)

    @abstractmethod
    def reorder(self, order: Order, cast: Cast) -> Order | None: ...


class Veer(_OnWizard):
    """Send one wizard in any direction you like."""

    name = "veer"
    target_fields = ("wizard", "direction")

    def targets(self, position: Position, seat: int) -> Sequence[Cast]:
        return [Cast("veer", wizard, direction=way) for wizard in _unmoved(position) for way in DIRECTIONS]

    def reorder(self, order: Order, cast: Cast) -> Order:
        return replace(order, heading=_given(cast.direction))


class Phase(_OnWizard):
    """One wizard slides through walls and mirrors on this move."""

    name = "phase"

    def reorder(self, order: Order, cast: Cast) -> Order:
        return replace(order, phasing=True)


class Leap(_OnWizard):
    """One wizard skips the first book or rival in its way."""

    name = "leap"

    def reorder(self, order: Order, cast: Cast) -> Order:
        return replace(order, leaping=True)


class Root(_OnWizard):
    """One wizard gives up its move, and you draw two spells."""

    name = "root"

    def reorder(self, order: Order, cast: Cast) -> None:
        return None

    def take_effect(self, state: State, seat: int, cast: Cast, events: list[SeekerEvent]) -> None:
        super().take_effect(state, seat, cast, events)
        draw(state, seat, "root", events)
        draw(state, seat, "root", events)


class Beckon(Spell):
    """Collect a book next to one of your wizards, unless a barrier is between."""

    name = "beckon"
    target_fields = ("square",)

    def targets(self, position: Position, seat: int) -> Sequence[Cast]:
        near = {square for wizard in position.wizards_of(seat) for square in position.board.beside(wizard)}
        return [Cast("beckon", square=square) for square in sorted(near) if position.books[square]]

    def take_effect(self, state: State, seat: int, cast: Cast, events: list[SeekerEvent]) -> None:
        collect(state, None, _given(cast.square), events)


class Switch(Spell):
    """Two books of different colours on the board trade places."""

    name = "switch"
    target_fields = ("square", "other")

    def targets(self, position: Position, seat: int) -> Sequence[Cast]:
        shelved = [(square, book) for square, book in enumerate(position.books) if book]
        switches = _switches(len(position.books))
        found: list[Cast] = []
        for place, (square, book) in enumerate(shelved, 1):
            row = switches[square]
            found += [row[other] for other, other_book in shelved[place:] if other_book != book]
        return found

    def allows(self, position: Position, seat: int, cast: Cast) -> bool:
        """Whether the cast is legal, found without listing the targets: there can be over a thousand."""
        square, other, books = _given(cast.square), _given(cast.other), position.books
        return 0 <= square < other < len(books) and len({books[square], books[other]} - {None}) == 2

    def books_moved(self, position: Position, seat: int, cast: Cast) -> tuple[Colour, ...]:
        return tuple(filter(None, (position.books[_given(cast.square)], position.books[_given(cast.other)])))

    def take_effect(self, state: State, seat: int, cast: Cast, events: list[SeekerEvent]) -> None:
        books, square, other = state.books, _given(cast.square), _given(cast.other)
        books[square], books[other] = books[other], books[square]


class Hex(Spell):
    """Put your highest red book on top of a rival's stack."""

    name = "hex"
    target_fields = ("rival",)
    repeats = True

    def targets(self, position: Position, seat: int) -> Sequence[Cast]:
        rivals = position.rivals(seat) if "red" in position.stacks[seat] else ()
        return [Cast("hex", rival=rival) for rival in rivals]

    def books_moved(self, position: Position, seat: int, cast: Cast) -> tuple[Colour, ...]:
        return ("red",)

    def take_effect(self, state: State, seat: int, cast: Cast, events: list[SeekerEvent]) -> None:
        stack = state.stacks[seat]
        state.stacks[_given(cast.rival)].append(stack.pop(-1 - stack[::-1].index("red")))


class Twist(Spell):
    """Turn the tile under one of your wizards a quarter clockwise, with all that is on it."""

    name = "twist"
    timing = "any_time"

    def targets(self, position: Position, seat: int) -> Sequence[Cast]:
        return [Cast("twist", wizard) for wizard in WIZARDS]

    def take_effect(self, state: State, seat: int, cast: Cast, events: list[SeekerEvent]) -> None:
        square = state.wizards[seat * 2 + _given(cast.wizard)]
        to, prize = state.board.quarter_turn(square), _prize(state)
        state.board = state.board.twisted(square)
        for new, book in [(new, state.books[old]) for old, new in to.items()]:
            state.books[new] = book
        if (flight := state.flight) and (stood := state.wizards[state.mover * 2 + flight.wizard]) in to:
            flight.steps += (Step("carried", to[stood], flight.heading),)
        state.wizards = [to.get(wizard, wizard) for wizard in state.wizards]
        if flight and _prize(state) != prize:
            flight.disturbed = True


def _prize(state: State) -> tuple[Colour | None, Sequence[int]] | None:
    """The book and the rivals on the square for which the second window last opened."""
    if state.flight is None or state.flight.offered is None:
        return None
    square = state.flight.offered[0]
    return state.books[square], rivals_on(state, square)


class _OnRivalsMove(Spell):
    """Acts on the rival wizard now moving, so has a target only in a window."""

    timing = "any_time"
    target_fields = ()
    only_in_windows = True

    def targets(self, position: Position, seat: int) -> Sequence[Cast]:
        return [Cast(self.name)] if position.phase in WINDOWS else []

    def take_effect(self, state: State, seat: int, cast: Cast, events: list[SeekerEvent]) -> None:
        assert state.flight is not None
        self.divert(state.flight, seat, state.wizards[state.mover * 2 + state.flight.wizard])

    @abstractmethod
    def divert(self, flight: Flight, seat: int, square: int) -> None: ...


class Ward(_OnRivalsMove):
    """The rival wizard now moving cannot rob you."""

    name = "ward"

    def divert(self, flight: Flight, seat: int, square: int) -> None:
        flight.warded += (seat,)


class Bury(Spell):
    """Your top book goes to the bottom of your stack."""

    name = "bury"
    timing = "any_time"
    target_fields = ()

    def targets(self, position: Position, seat: int) -> Sequence[Cast]:
        return [Cast("bury")] if position.stacks[seat] else []

    def books_moved(self, position: Position, seat: int, cast: Cast) -> tuple[Colour, ...]:
        return (position.stacks[seat][-1],)

    def take_effect(self, state: State, seat: int, cast: Cast, events: list[SeekerEvent]) -> None:
        stack = state.stacks[seat]
        stack.insert(0, stack.pop())


class Rebound(_OnRivalsMove):
    """The rival wizard now moving turns back."""

    name = "rebound"

    def divert(self, flight: Flight, seat: int, square: int) -> None:
        flight.heading, flight.jumping = opposite(flight.heading), False
        flight.steps += (Step("rebound", square, flight.heading),)


SPELLS: dict[SpellName, Spell] = {
    spell.name: spell
    for spell in (
        *(Blink(), Veer(), Phase(), Leap(), Root(), Beckon(), Switch(), Hex()),
        *(Twist(), Ward(), Bury(), Rebound()),
    )
}


def castable(position: Position, seat: int, hand: Sequence[SpellName]) -> list[Cast]:
    """The casts open to a seat that is picking, on its turn, or asked in a window."""
    own_turn = position.phase == "turn"
    found: list[Cast] = []
    for name in dict.fromkeys(hand) if len(hand) > 1 else hand:
        spell = SPELLS[name]
        if own_turn or spell.timing == "any_time":
            found += spell.targets(position, seat)
    return found


def cast_spell(state: State, seat: int, cast: Cast, events: list[SeekerEvent]) -> None:
    spell, flight = SPELLS[cast.spell], state.flight
    state.hands[seat].remove(cast.spell)
    spent = Spent(cast.spell, state.hands[seat].count(cast.spell))
    state.spent = {**state.spent, seat: (*state.spent.get(seat, ()), spent)}
    origin = None
    if cast.wizard is not None:
        origin = state.wizards[seat * 2 + cast.wizard]
    elif flight and spell.only_in_windows:
        origin = state.wizards[state.mover * 2 + flight.wizard]
    against = state.mover if flight else None
    at_stake = state.stacks[seat][-1] if flight and seat in about_to_rob(state) else None
    events.append(SpellCast(seat, cast, origin, spell.books_moved(state, seat, cast), against, at_stake))
    spell.take_effect(state, seat, cast, events)
    # Discarded only now, so that a Root cannot be shuffled back and drawn by its own effect.
    state.discards.append(cast.spell)


def _unmoved(position: Position) -> list[int]:
    return [wizard for wizard in WIZARDS if position.orders[wizard]]


def _given(target: int | None) -> int:
    assert target is not None
    return target


@cache
def _switches(squares: int) -> list[list[Cast]]:
    return [[Cast("switch", None, square, other) for other in range(squares)] for square in range(squares)]
