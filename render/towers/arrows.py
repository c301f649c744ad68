"""Smooth arrows, which the trails and the choices share."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

from render.kit.palette import Colour
from render.kit.pen import Point, paint

MOONLIGHT = (204, 216, 244)
"""For a move that is no one player's."""
_HEAD_LENGTH, _HEAD_HALF_WIDTH = 30, 17
_BAND = 48
"""A shape is blended in bands so many pixels high, as most of a bent arrow's box is empty."""


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def rounded(route: Sequence[Point]) -> list[Point]:
    """The route with every corner cut three times over, which turns it into a curve."""
    for _ in range(3):
        cuts = [between(a, b, share) for a, b in pairwise(route) if a != b for share in (0.25, 0.75)]
        route = [route[0], *cuts, route[-1]]
    return list(route)


def draw_arrow(canvas: Image.Image, route: Sequence[Point], colour: Colour, tail: float = 4) -> None:
    """An arrow whose tip is the route's last point. It swells from a `tail` so many pixels wide."""
    *shaft, tip = route
    while len(shaft) > 1 and math.dist(shaft[-1], tip) < _HEAD_LENGTH:
        shaft.pop()
    neck = between(tip, shaft[-1], _HEAD_LENGTH / max(1, math.dist(shaft[-1], tip)))
    left, right = _edges([*shaft, neck], tail, 11)
    barbs = _beside(neck, neck, tip, _HEAD_HALF_WIDTH)
    _fill(canvas, [*left, barbs[0], tip, barbs[1], *reversed(right)], colour)


def draw_thread(canvas: Image.Image, route: Sequence[Point], colour: Colour) -> None:
    """A thin line with no head."""
    left, right = _edges(route, 7, 3)
    # Short pieces, since a mask costs as much as its box. They overlap, so that no joint shows.
    for start in range(0, len(route) - 2, 3):
        _fill(canvas, [*left[start : start + 5], *reversed(right[start : start + 5])], colour)


def _edges(route: Sequence[Point], first: float, last: float) -> tuple[list[Point], list[Point]]:
    """Both edges of a ribbon along the route, whose width goes from `first` to `last`."""
    end = len(route) - 1
    pairs = [
        _beside(point, route[max(0, n - 1)], route[min(end, n + 1)], (first + (last - first) * n / end) / 2)
        for n, point in enumerate(route)
    ]
    return [left for left, _ in pairs], [right for _, right in pairs]


def _beside(point: Point, behind: Point, ahead: Point, reach: float) -> tuple[Point, Point]:
    """The points on either side of one, square to the line from `behind` to `ahead`."""
    scale = reach / (math.dist(behind, ahead) or 1)
    across, down = (behind[1] - ahead[1]) * scale, (ahead[0] - behind[0]) * scale
    return (point[0] + across, point[1] + down), (point[0] - across, point[1] - down)


def _fill(canvas: Image.Image, outline: Sequence[Point], colour: Colour) -> None:
    """Only a mask of the shape's own box is drawn large and shrunk, which is far quicker than a `Pen`."""
    xs, ys = zip(*outline, strict=True)
    left, top = int(min(xs)) - 1, int(min(ys)) - 1
    mask = Image.new("L", (2 * (int(max(xs)) + 2 - left), 2 * (int(max(ys)) + 2 - top)))
    ImageDraw.Draw(mask).polygon([(2 * (x - left), 2 * (y - top)) for x, y in outline], 255)
    for band, (west, east) in _bands([(x - left, y - top) for x, y in outline]).items():
        box = 2 * west, 2 * _BAND * band, min(mask.width, 2 * east), min(mask.height, 2 * _BAND * (band + 1))
        paint(canvas, colour, (left + west, top + _BAND * band), mask.reduce(2, box))


def _bands(outline: Sequence[Point]) -> dict[int, tuple[int, int]]:
    """By the number of each band that a shape touches, the columns between which it lies there."""
    crossings = defaultdict[int, list[float]](list)
    for (x, y), (next_x, next_y) in pairwise([*outline, outline[0]]):
        high, low = (y, next_y) if y < next_y else (next_y, y)
        for band in range(max(0, int(high - 1)) // _BAND, int(low + 0.5) // _BAND + 1):
            crossings[band] += x, next_x
    return {band: (max(0, int(min(xs)) - 1), int(max(xs)) + 2) for band, xs in crossings.items()}
