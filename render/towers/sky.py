"""Finding room among the stacks for things that must hide nothing."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product

from engine.towers.track import SPACES
from render.kit.pen import Box, Point, grown
from render.towers.arrows import between
from render.towers.layout import Ring

_CLEARANCE, _ARROWHEAD, _SHAFT, _NEAR = 5, 26, 4, 260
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

    def take(self, size: tuple[int, int], best: Point, tip: Point) -> Point:
        """Find and keep a place for something with an arrow from it to the tip, and return its middle.

        That arrow has a clear line if it can. In a crowded sky the thing may lie over others' arrows.
        """
        near = self._places(size, best, _NEAR_SHIFTS, [*self._solid, *self._arrows])
        in_sight = (at for at in near if not any(_meets(dot, self._solid) for dot in _dots(at, tip)))
        at = next(chain(in_sight, self._places(size, best, _SHIFTS, self._solid)), best)
        self._solid.insert(0, grown(_box(size, at), _CLEARANCE))
        self._arrows += _dots(at, tip)
        return at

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
