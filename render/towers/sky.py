"""Finding room among the stacks for things that must hide nothing."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from operator import itemgetter

from engine.towers.track import SPACES
from render.kit.pen import Box, Point, grown
from render.towers.arrows import between
from render.towers.layout import Ring

_CLEARANCE, _ARROWHEAD, _SHAFT, _NEAR = 5, 26, 4, 260
_LAST_RESORTS, NO_ROOM = 24, 1000
_STEPS = range(-720, 721, 24)
_SHIFTS = sorted(product(_STEPS, _STEPS), key=lambda shift: math.hypot(*shift))
_NEAR_SHIFTS = [shift for shift in _SHIFTS if math.hypot(*shift) <= _NEAR]


class Sky:
    """What is still free of one picture. Arrows will end at the `tips`."""

    def __init__(self, ring: Ring, tips: Iterable[Point]) -> None:
        self.ring = ring
        self._solid = [ring.box(space) for space in range(SPACES)]
        self._arrows = [grown((*tip, *tip), _ARROWHEAD) for tip in tips]

    def room_for(self, size: tuple[int, int], best: Point) -> Point | None:
        """The middle of the free place nearest to the best one, if there is any."""
        return next(self._places(size, best, _SHIFTS, [*self._solid, *self._arrows]), None)

    def take(self, size: tuple[int, int], best: Point, tip: Point) -> tuple[Point, int]:
        """Find and keep a place for something with an arrow from it to the tip.

        Return its middle, and how much is hidden there: pieces of arrow, or `NO_ROOM` if it covers a thing.
        """
        near = self._places(size, best, _NEAR_SHIFTS, [*self._solid, *self._arrows])
        clear = ((at, 0) for at in near if not any(_meets(dot, self._solid) for dot in _dots(at, tip)))
        anywhere = islice(self._places(size, best, _SHIFTS, self._solid), _LAST_RESORTS)
        at, hidden = next(clear, None) or min(
            ((at, self._hidden(size, at, tip)) for at in anywhere), key=itemgetter(1), default=(best, NO_ROOM)
        )
        self._solid.insert(0, grown(_box(size, at), _CLEARANCE))
        self._arrows += _dots(at, tip)
        return at, hidden

    def _hidden(self, size: tuple[int, int], at: Point, tip: Point) -> int:
        """How many pieces of arrow would be hidden, of its own and of earlier ones."""
        box, own = [_box(size, at)], _dots(at, tip)
        return sum(_meets(dot, self._solid) for dot in own) + sum(_meets(dot, box) for dot in self._arrows)

    def _places(
        self, size: tuple[int, int], best: Point, shifts: Iterable[Point], taken: Sequence[Box]
    ) -> Iterator[Point]:
        left, top, right, _ = self.ring.middle
        for across, down in shifts:
            x, y = at = best[0] + across, best[1] + down
            within = left <= x <= right and top <= y <= self.ring.size[1] - size[1]
            if within and not _meets(_box(size, at), taken):
                yield at


def _box(size: tuple[int, int], at: Point) -> Box:
    return at[0] - size[0] / 2, at[1] - size[1] / 2, at[0] + size[0] / 2, at[1] + size[1] / 2


def _dots(start: Point, end: Point) -> list[Box]:
    """Small boxes along a line, but not at its ends."""
    count = int(math.dist(start, end) / 36) + 1
    return [grown((*dot, *dot), _SHAFT) for dot in (between(start, end, n / count) for n in range(1, count))]


def _meets(box: Box, others: Iterable[Box]) -> bool:
    left, top, right, bottom = box
    return any(left < each[2] and each[0] < right and top < each[3] and each[1] < bottom for each in others)
