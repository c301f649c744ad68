"""Where the sixteen spaces lie: five to a side, spread out to fit their stacks.

A phone fits a picture to its width, so tall stacks make the picture taller and leave the pieces their size.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from engine.towers.track import SPACES
from render.kit.pen import Box, Point
from render.towers.towers import ISLAND_DEPTH, WIDTH

PICTURE_WIDTH, SHORTEST, TALLEST = 1040, 900, 1140
"""`TALLEST` leaves room for a line beneath the ring, in a picture 1.15 times as tall as it is wide."""
_HEADROOM, _LOWEST, _HIGHEST_ROW = 8, 16, 130
_TALLER = 60
"""A lower corner's stack that outgrows its neighbour by this much is met at its side."""
CELLS = (
    *((column, 0) for column in range(4)),
    *((4, row) for row in range(4)),
    *((column, 4) for column in range(4, 0, -1)),
    *((0, row) for row in range(4, 0, -1)),
)
"""The column and row of each space, clockwise from the top left."""


@dataclass(frozen=True, slots=True)
class Ring:
    grounds: Sequence[Point]
    """The middle of each island's surface."""
    heights: Sequence[int]
    middle: Box
    """The open sky inside the ring, above the tallest stack of the bottom row."""
    size: tuple[int, int]
    """Of the picture. It is `PICTURE_WIDTH` wide unless nearly every piece is crowded down one side."""

    @classmethod
    def around(cls, heights: Sequence[int], middle_height: int) -> "Ring":
        """For stacks of these heights, with so much room in the middle if the picture can be that tall."""
        needs = [max(height, _LOWEST) + _HEADROOM + ISLAND_DEPTH for height in heights]
        top, low = max(needs[1:4]), max(needs[9:12])
        flanks = [needs[4:9], [needs[0], *needs[:11:-1]]]
        least = max(SHORTEST, top + middle_height // 3 + low, *map(sum, flanks))
        height = max(least, min(TALLEST, top + middle_height + low))
        width = max(PICTURE_WIDTH, math.ceil(height * PICTURE_WIDTH / TALLEST))
        top = max(top, min(max(_HIGHEST_ROW, *needs[:5]), height - middle_height - low))
        right, left = (_floors(flank, top, height) for flank in flanks)
        floors = [left[0], top, top, top, *right, height, height, height, *left[:0:-1]]
        pitch = width / 5
        grounds = [
            ((x + 0.5) * pitch, floor - ISLAND_DEPTH) for (x, _), floor in zip(CELLS, floors, strict=True)
        ]
        return cls(grounds, heights, (pitch, top, 4 * pitch, height - low), (width, height))

    @property
    def centre(self) -> Point:
        left, top, right, bottom = self.middle
        return (left + right) / 2, (top + bottom) / 2

    def box(self, space: int) -> Box:
        """What a space's island and stack take up."""
        x, y = self.grounds[space]
        return x - WIDTH / 2, y - self.heights[space], x + WIDTH / 2, y + ISLAND_DEPTH

    def gate(self, space: int, onwards: float = 0) -> Point:
        """Where an arrow meets a space: on its side towards the middle, or so far clockwise of that."""
        space %= SPACES
        (x, y), height = self.grounds[space], self.heights[space]
        across, down = inwards(space)
        if not across:
            y += ISLAND_DEPTH + 4 if down > 0 else -height - 6
        elif not down:
            x += across * 104
        elif down > 0:
            x, y = x + across * 72, y + 40
        elif height > (beside := self.heights[space - across]) + _TALLER:
            x, y = x + across * 104, y - (height + beside) / 2
        else:
            x, y = x + across * 44, y - height - 2
        return (x, y) if across and down else (x + down * onwards, y - across * onwards)

    def lane(self, spaces: Sequence[int], depth: float) -> list[Point]:
        """A point opposite each space, on a path `depth` inside the ring that clears their stacks."""
        left, top, right, _ = self.middle
        passed = (CELLS.index((min(max(CELLS[space % SPACES][0], 1), 3), 4)) for space in spaces)
        bottom = min(self.grounds[space][1] - max(self.heights[space], _LOWEST) for space in passed)
        return [
            (min(max(x, left + depth), right - depth), min(max(y, top + depth), bottom - depth))
            for x, y in map(self.gate, spaces)
        ]


def inwards(space: int) -> tuple[int, int]:
    """The way from a space to the middle, as a step across and a step down."""
    column, row = CELLS[space % SPACES]
    return (column == 0) - (column == 4), (row == 0) - (row == 4)


def _floors(needs: Sequence[int], top: int, height: int) -> list[int]:
    """The underside of each island down one flank. The first is level with the top row if it can be."""
    first = max(needs[0], min(top, height - sum(needs[1:])))
    spare = (height - first - sum(needs[1:])) / len(needs[1:])
    return [round(depth) for depth in accumulate((need + spare for need in needs[1:]), initial=first)]
