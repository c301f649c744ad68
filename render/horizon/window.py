"""Which part of the chart a picture shows, and how large."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from engine.horizon.chart import STEPS, Square
from render.kit.pen import Point

WIDTH = 1040
_MARGIN = 20
_DEPTHS = (330, 600, 630, 660, 730, 768, 840)
"""The most pixels that one row takes, that two take, and so on."""
_MOST_STRETCH = 1.6, 2.0
"""Tiles may be drawn this much wider than tall, and those of a very tall chart more so.

That fills a phone's width, and suits the ports' names.
"""

Size = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Window:
    """Which squares are shown whole, how large, and where the first one's corner is on the canvas."""

    columns: range
    rows: range
    tile: Size
    corner: tuple[int, int]
    paper: tuple[int, int, int, int]
    """The part of the canvas that is chart."""

    def __contains__(self, square: Square) -> bool:
        """Whether any part of the square shows, so that a sea that is cut down runs off the picture."""
        (x, y), (left, top, right, bottom) = self.at(square), self.paper
        return left - self.tile[0] < x < right and top - self.tile[1] < y < bottom

    def frames(self, square: Square) -> bool:
        return square[0] in self.columns and square[1] in self.rows

    def at(self, square: Square, point: Point = (0, 0)) -> tuple[int, int]:
        """The pixel of a point given in hundredths of a tile."""
        return (
            round(self.corner[0] + self.tile[0] * (square[0] - self.columns.start + point[0] / 100)),
            round(self.corner[1] + self.tile[1] * (square[1] - self.rows.start + point[1] / 100)),
        )

    def edge(self, square: Square, side: str) -> tuple[int, int, int, int]:
        """The two ends of one side of a square, in pixels."""
        east, south = STEPS[side]
        start, end = (100 * (east > 0), 100 * (south > 0)), (100 * (east >= 0), 100 * (south >= 0))
        return *self.at(square, start), *self.at(square, end)


def span(values: Iterable[int], least: int = 1) -> range:
    """All the values, widened evenly to at least that many."""
    low, *_, high = sorted([*values] * 2)
    spare = max(0, least - (high - low + 1))
    return range(low - spare // 2, high + 1 + spare - spare // 2)


def extent(squares: Iterable[Square]) -> tuple[range, range]:
    easts, souths = zip(*squares, strict=True)
    return span(easts), span(souths)


def framing(needed: Iterable[Square], charted: Iterable[Square], top: int, least: Size = (1, 1)) -> Window:
    """The closest view of the needed squares, beneath a bar `top` pixels high.

    It is `least` tiles across and down if the chart is. Spare width goes to charted sea before blank paper.
    """
    (columns, rows), (all_columns, all_rows) = extent(needed), extent(charted)
    rows = _widened(rows, all_rows, least[1])
    # Tiles come in few sizes, so that matches share their sprites.
    sea, tallest = WIDTH - 2 * _MARGIN, _DEPTHS[min(len(rows), len(_DEPTHS)) - 1] // len(rows)
    stretch = _MOST_STRETCH[len(rows) >= len(_DEPTHS)]
    across = max(3, len(columns), min(least[0], len(all_columns)), math.ceil(sea / tallest / stretch))
    columns = _widened(columns, all_columns, across)
    width = sea // across
    height = min(tallest, width)
    depth = max(height * len(rows), WIDTH // 3) + 2 * _MARGIN
    corner = (WIDTH - width * len(columns)) // 2, top + (depth - height * len(rows)) // 2
    return Window(columns, rows, (width, height), corner, (0, top, WIDTH, top + depth))


def _widened(part: range, whole: range, length: int) -> range:
    length = max(len(part), min(length, len(whole)))
    start = max(whole.start, min(whole.stop - length, span(part, length).start))
    return range(start, start + length)
