"""The most that a turn could bring with one cast, found without playing it.

A spell may have many targets, directions and moments, and only the highest ceilings are worth a forecast.
A ceiling may be too high, which costs time, but never too low.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from engine.seeker.actions import Cast
from engine.seeker.content import Colour
from engine.seeker.forecast import DRAW_POINTS
from engine.seeker.movement import slide
from engine.seeker.rules import Rules
from engine.seeker.state import Flight, Order, View

SPELLS_WITH_CEILINGS = ("beckon", "blink", "bury", "hex", "phase", "root", "switch", "veer")
NO_TURN = -1e9
"""The ceiling of a cast that would be legal at no moment."""

Start = tuple[int, Order | None]
"""A wizard's square, and how it will go."""
Prize = int | None
"""The square on which a wizard is caught, by a book or by rivals."""
Haul = tuple[Colour | Prize | Cast, ...]
"""What changes the stacks, in order: a book collected, the square of a raid, a Hex or Root, or nothing."""


class _Landing(NamedTuple):
    prize: Prize
    rests: Sequence[int]
    """Where the wizard may stand afterwards."""


class Ceilings:
    """For the viewer's turn with those orders, of which none may be a Leap, and with no other cast."""

    def __init__(self, rules: Rules, view: View, orders: Sequence[Order | None]) -> None:
        assert view.seat is not None
        self.view, self.seat, self.scoring = view, view.seat, rules.scoring
        self.starts: list[Start] = list(zip(view.wizards_of(self.seat), orders, strict=True))
        self._rival_squares = view.rival_squares(self.seat)
        self._known_landings: dict[tuple[Start, tuple[Prize, ...]], list[_Landing]] = {}
        self._known_points: dict[Haul, float] = {}

    def of(self, cast: Cast) -> float:
        hauls: Iterable[Haul]
        if cast.spell == "beckon":
            hauls = self._beckoning(cast.squares[0])
        elif cast.spell == "hex":
            hauls = self._hexing(cast)
        elif cast.spell == "root":
            hauls = self._rooting(cast)
        else:
            hauls = self._rerouting(cast)
        return max(map(self._points, hauls), default=NO_TURN)

    def _rerouting(self, cast: Cast) -> list[Haul]:
        starts, books, needed = self.starts[:], self.view.books, None
        if cast.spell == "switch":
            square, other = cast.squares
            books = books[:]
            books[square], books[other] = books[other], books[square]
        elif cast.wizard is not None:
            square, order = starts[cast.wizard]
            if cast.square is not None:
                square = cast.square
                needed = square if books[square] else None  # The book there must first be taken.
            elif order:
                heading = order.heading if cast.direction is None else cast.direction
                order = Order(heading, order.phasing or cast.spell == "phase")
            starts[cast.wizard] = square, order
        return [
            _haul(books, first, second) for first, second in self._courses(*starts) if needed in (None, first)
        ]

    def _rooting(self, cast: Cast) -> Iterator[Haul]:
        for wizard, start in enumerate(self.starts):
            if wizard != cast.wizard:
                yield from (
                    (*_haul(self.view.books, each.prize, None), cast) for each in self._landings(start)
                )

    def _hexing(self, cast: Cast) -> Iterator[Haul]:
        for first, second in self._courses(*self.starts):
            haul = _haul(self.view.books, first, second)
            yield from ((*haul[:moves], cast, *haul[moves:]) for moves in range(3))

    def _beckoning(self, square: int) -> Iterator[Haul]:
        books, beside = self.view.books, self.view.board.beside

        def reaches(rests: Sequence[int]) -> bool:
            return any(square in beside(rest) for rest in rests)

        at_once = reaches([start for start, _ in self.starts])
        for leader, follower in (self.starts, self.starts[::-1]):
            for first in self._landings(leader) + self._landings(leader, (square,)) * at_once:
                if first.prize == square:
                    continue
                seconds = [
                    last
                    for last in self._landings(follower, (first.prize,))
                    if last.prize != square and reaches(last.rests)
                ]
                if at_once or reaches(first.rests):
                    seconds += self._landings(follower, (first.prize, square))
                yield from ((*_haul(books, first.prize, last.prize), books[square]) for last in seconds)

    def _courses(self, one: Start, other: Start) -> list[tuple[Prize, Prize]]:
        """The two prizes, in the order taken. A wizard that finds its book gone slides on."""
        ones, others, courses = self._landings(one), self._landings(other), []
        for leads, follows, follower in ((ones, others, other), (others, ones, one)):
            for first, _ in leads:
                for second, _ in follows:
                    if first is None or first != second:
                        courses.append((first, second))
                    else:
                        courses += [(first, later) for later, _ in self._landings(follower, (first,))]
        return courses

    def _landings(self, start: Start, emptied: tuple[Prize, ...] = ()) -> list[_Landing]:
        """Without a first jump and, from a portal, with one, once those squares have lost their books."""
        known = self._known_landings
        landings = known.get((start, ())) or known.setdefault((start, ()), self._slides(start, ()))
        for prize, _ in landings:
            if prize is not None and prize in emptied:
                key = start, emptied
                return known.get(key) or known.setdefault(key, self._slides(start, emptied))
        return landings

    def _slides(self, start: Start, emptied: tuple[Prize, ...]) -> list[_Landing]:
        (square, order), board, books = start, self.view.board, self.view.books
        if order is None:
            return [_Landing(None, [square])]
        if emptied:
            books = [None if at in emptied else book for at, book in enumerate(books)]
        landings = []
        for jumping in (False, True) if square in board.twins else (False,):
            flight = Flight(0, square, order.heading, order.heading, order.phasing, jumping=jumping)
            ahead = slide(board, books, self._rival_squares, square, flight)
            end = ahead.steps[-1].square if ahead.steps else square
            rests = [square, *(step.square for step in ahead.steps)] if ahead.end == "loop" else [end]
            landings.append(_Landing(end if ahead.end == "caught" else None, rests))
        return landings

    def _points(self, haul: Haul) -> float:
        """Books of one colour are all alike, so few sums are needed."""
        if haul not in self._known_points:
            self._known_points[haul] = self._worth(haul)
        return self._known_points[haul]

    def _worth(self, haul: Haul) -> float:
        view, stacks = self.view, [stack[:] for stack in self.view.stacks]
        own, drawn = stacks[self.seat], haul.count("purple")
        for step in haul:
            if isinstance(step, str):
                own.append(step)
            elif isinstance(step, Cast) and step.spell == "root":
                drawn += 2
            elif isinstance(step, Cast):
                if step.rival is None or "red" not in own:
                    return NO_TURN
                stacks[step.rival].append(own.pop(own.index("red")))
            else:
                for rival in view.rivals(self.seat):
                    if stacks[rival] and step in view.wizards_of(rival):
                        own.append(stacks[rival].pop())
        gained = self.scoring.books(own) - self.scoring.books(view.stacks[self.seat])
        return round(gained + DRAW_POINTS * drawn, 2)


def _haul(books: Sequence[Colour | None], first: Prize, second: Prize) -> Haul:
    return (
        None if first is None else books[first] or first,
        None if second is None else (first != second and books[second]) or second,
    )
