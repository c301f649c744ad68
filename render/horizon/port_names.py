"""A port's label: its name, and at the end that touches its island, how many sailings away it is."""

import re
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from render.horizon.colours import CHART_INK, WATER
from render.horizon.label_placement import Berth, Place, Request, Spot
from render.kit.lettering import drawable, line_mask
from render.kit.palette import WHITE, Colour, lighter, mix
from render.kit.pen import Pen, paint
from render.kit.sprites import cached, stamp
from render.kit.strip import lay_plate, plate

_QUIET = mix(CHART_INK, WATER, 0.17)
_PADDING = 9
_ROUND_THE_SHORE = (
    *((1, 0), (0.78, -0.68), (0, -1), (0, 1), (0.78, 0.68), (-0.45, -1), (-0.45, 1)),
    *((0.95, -0.35), (0.95, 0.35), (0.45, -0.92), (0.45, 0.92), (-0.8, -1), (-0.8, 1)),
)
_BY_THE_HEAD = tuple(Place(side * east, south, side) for east, south in _ROUND_THE_SHORE for side in (1, -1))
_ANY_WAY = (Place(0, 1, 0), Place(0, -1, 0), *_BY_THE_HEAD)
_OFF_THE_TALLY = {
    places: (*(each for each in places if each.east < 0.4 or each.south < -0.3), Place(1.25, 0, 1))
    for places in (_BY_THE_HEAD, _ANY_WAY)
}
_WORD = re.compile("（?[^ ：（]+：? *")
"""With the space after it. Japanese has none, and so is parted at its colons and brackets."""
NO_ROUTE = -1
"""The distance of a port that cannot be sailed to."""


class Label(NamedTuple):
    words: str
    """Empty for a distance alone."""
    size: int
    fill: Colour
    distance: int | None = None
    far: bool = False
    """Whether the port is out of reach."""
    bold: bool = True
    rim: Colour | None = None


@lru_cache(maxsize=1024)
def _settings(words: str) -> tuple[tuple[str, ...], ...]:
    """The words on one line, on two that are as even as can be, and on three if they are three."""
    parts = _WORD.findall(words)
    halves = [("".join(parts[:cut]).strip(), "".join(parts[cut:])) for cut in range(1, len(parts))]
    halves.sort(key=lambda lines: max(map(len, lines)))
    return (words,), *halves[:1], *[tuple(map(str.strip, parts))] * (len(parts) == 3)


def request(label: Label, berth: Berth, tallied: bool, optional: bool) -> Request:
    """What room the label needs. It keeps off the corner of a `tallied` island, where the count is."""
    places = _ANY_WAY if label.distance is None else _BY_THE_HEAD
    return Request(
        berth, _shapes(label), _OFF_THE_TALLY[places] if tallied else places, _head(label), optional
    )


def _head(label: Label) -> tuple[int, int]:
    if label.distance is None:
        return (label.size + (12 if label.rim else 6),) * 2
    return distance_mark(label.distance, label.size + 6, label.far).size


@lru_cache(maxsize=2048)
def _shapes(label: Label) -> tuple[tuple[int, int], ...]:
    head = _head(label)
    if not label.words:
        return (head,)
    ends = _PADDING + (_PADDING if label.distance is None else head[0] + 4)
    return tuple(
        (
            max(_letters(line, label.size, label.bold).width for line in lines) + ends,
            head[1] + label.size * (len(lines) - 1),
        )
        for lines in _settings(label.words)
    )


def lay_label(canvas: Image.Image, label: Label, spot: Spot) -> None:
    lines, (width, height) = _settings(label.words)[spot.shape], _shapes(label)[spot.shape]
    left, top = round(spot.centre[0] - width / 2), round(spot.centre[1] - height / 2)
    if label.words:
        lay_plate(canvas, (left, top, left + width, top + height), label.fill, label.rim, 16)
    ink = _QUIET if label.far and not label.bold else CHART_INK
    for row, line in enumerate(filter(None, lines)):
        letters, indent = _letters(line, label.size, label.bold), _head(label)[0] + 4
        if label.distance is None:
            indent = (width - letters.width) // 2
        elif spot.head[0] > spot.centre[0]:
            indent = width - indent - letters.width
        drop = (height - letters.height + label.size * (2 * row - len(lines) + 1)) // 2 - 1
        paint(canvas, ink, (left + indent, top + drop), letters)
    if label.distance is not None:
        stamp(canvas, distance_mark(label.distance, label.size + 6, label.far), spot.head)


def tie(canvas: Image.Image, berth: Berth, spot: Spot) -> None:
    """A dotted line, unlike any route, to its island from something that could not lie beside it."""
    start, end = complex(*berth.centre), complex(*spot.head)
    dots = 1 + int(abs(end - start) // 11)
    for at in (start + (end - start) * dot / dots for dot in range(dots)):
        stamp(canvas, plate((8, 8), CHART_INK, None, 4), (at.real, at.imag))


@cached
def _letters(words: str, size: int, bold: bool) -> Image.Image:
    """A mask. Ports' names recur in every match, so they are kept longer than other text."""
    return line_mask(drawable(words), size, bold)


@cached
def distance_mark(distance: int, size: int, far: bool = False) -> Image.Image:
    """A number of sailings: on a solid disc within reach, and in a thin ring beyond it."""
    width = 100 if distance < 10 else 136
    pen = Pen(width, 100, size / 100)
    if far:
        pen.box((6, 6, width - 6, 94), lighter(WATER, 0.3), 44, mix(CHART_INK, WATER, 0.55), 5)
    else:
        pen.box((0, 0, width, 100), CHART_INK, 50)
    pen.text((width / 2, 47), "–" if distance == NO_ROUTE else str(distance), 82, _QUIET if far else WHITE)
    return pen.finish()
