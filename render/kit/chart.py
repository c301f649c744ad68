"""Line charts: scores by round, or a rating by game."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PIL import Image

from render.kit.encoding import encode
from render.kit.lettering import seat_label, write
from render.kit.palette import BACKDROP, MUTED, RULE, SEATS
from render.kit.pen import Pen, Point
from render.kit.picture import Picture
from render.kit.shapes import emblem
from render.kit.sprites import stamp
from words import figure

_WIDTH = 1000
_LEFT, _TOP, _RIGHT, _BOTTOM = 120, 130, 950, 640
_MOST_MARKERS = 12


@dataclass(frozen=True, slots=True)
class Line:
    label: str
    values: Sequence[float]
    seat: int = 0
    """Whose colour and shape the line has."""


def line_chart(
    title: str, lines: Sequence[Line], alt: str, *, x_label: str = "", first_x: int = 0
) -> Picture:
    """Each line has a value for every whole x from `first_x`. The key gives each line's last value."""
    lines = [line for line in lines if line.values]
    canvas = Image.new("RGB", (_WIDTH, _BOTTOM + 130 + 56 * math.ceil(len(lines) / 2)), BACKDROP)
    write(canvas, (_WIDTH / 2, 58), title, 48, bold=True, anchor="mm", width=_WIDTH - 60)
    values = [value for line in lines for value in line.values] or [0]
    levels = _ticks(min(values), max(values))
    steps = max([1, *(len(line.values) - 1 for line in lines)])

    def place(step: float, value: float) -> Point:
        height = (value - levels[0]) / (levels[-1] - levels[0])
        return _LEFT + (_RIGHT - _LEFT) * step / steps, _BOTTOM - (_BOTTOM - _TOP) * height

    for level in levels:
        y = round(place(0, level)[1])
        canvas.paste(RULE, (_LEFT, y - 1, _RIGHT, y + 1))
        write(canvas, (_LEFT - 24, y), figure(level), 32, MUTED, anchor="rm", width=_LEFT - 28)
    for x in _ticks(first_x, first_x + steps):
        if first_x <= x <= first_x + steps:
            write(canvas, (place(x - first_x, 0)[0], _BOTTOM + 40), str(x), 32, MUTED, anchor="mm")
    write(canvas, ((_LEFT + _RIGHT) / 2, _BOTTOM + 84), x_label, 32, MUTED, anchor="mm", width=_RIGHT - _LEFT)
    _plot(canvas, lines, place)
    _key(canvas, lines)
    return encode(canvas, alt)


def _ticks(low: float, high: float) -> range:
    """At most seven round numbers that span the two."""
    rough = max(1, (high - low) / 5)
    power: int = 10 ** int(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step) * step
    return range(first, max(math.ceil(high / step) * step, first + step) + 1, step)


def _plot(canvas: Image.Image, lines: Sequence[Line], place: Callable[[float, float], Point]) -> None:
    pen = Pen(_WIDTH, _BOTTOM + 10, oversample=2)
    plotted = [(line.seat, [place(*point) for point in enumerate(line.values)]) for line in lines]
    for seat, points in plotted:
        pen.line(points, SEATS[seat].colour, 7)
    stamp(canvas, pen.finish(), (0, 0), "lt")
    for seat, points in plotted:
        for point in points[:: -math.ceil(len(points) / _MOST_MARKERS)]:
            stamp(canvas, emblem(seat, 46 if point == points[-1] else 32), point)


def _key(canvas: Image.Image, lines: Sequence[Line]) -> None:
    room = 280 if len(lines) > 1 else 740
    for index, line in enumerate(lines):
        x, y = 50 + index % 2 * 470, _BOTTOM + 144 + index // 2 * 56
        stamp(canvas, emblem(line.seat, 44), (x, y), "lm")
        taken = write(canvas, (x + 54, y), seat_label(line.label, line.seat), 36, width=room)
        write(canvas, (x + 68 + taken, y), figure(line.values[-1]), 36, bold=True, width=100)
