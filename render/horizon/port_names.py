"""Ports' names, each put where it hides least. One may be wider than a tile, so it points to its port."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.horizon.colours import NIGHT
from render.horizon.layout import lanes
from render.kit.lettering import text
from render.kit.palette import OUTLINE, SEATS, WHITE, Colour, lighter
from render.kit.pen import Point
from render.kit.sprites import cached, stamp
from render.kit.strip import lay_plate

LARGE, SMALL = 38, 28
"""Type sizes. The large can be read when the picture is 300 px wide."""
_CELL = 8
_PLACES = (
    *((0, 1), (0, -1), (0.45, 1), (-0.45, 1), (0.45, -1), (-0.45, -1), (1, 0), (-1, 0)),
    *((0.8, 1), (-0.8, 1), (0.8, -1), (-0.8, -1), (1, 0.6), (-1, 0.6), (1, -0.6), (-1, -0.6)),
)
"""Best first. At 1, a name just touches the piece on its island."""
_GAPS = (16, 45, 80, 130, 190, 260)
_PIECE, _NAME, _GAP = 6, 60, 1.0
"""The cost of hiding a cell of a piece or of a name, and of lying a pixel further off. A route's is 1."""


class Name(NamedTuple):
    letters: Image.Image
    """A mask on a plate, or else a sprite."""
    width: int
    height: int
    port: Point
    colours: tuple[Colour, Colour] | None = None
    """Its plate's fill and rim. A name without one is left out unless there is room right beside its port."""


def on_a_plate(words: str, port: Point, seat: int | None, small: bool) -> Name:
    """A name on a plate. It has the colour of a ship docked there, since a ship may lie between islands."""
    colours = (NIGHT, WHITE) if seat is None else (lighter(SEATS[seat].colour, 0.35), OUTLINE)
    size = SMALL if small else LARGE
    letters = _letters(words, size)
    return Name(letters, (letters.width + 26) // 8 * 8, size + 12, port, colours)


@cached
def _letters(words: str, size: int) -> Image.Image:
    """The words as a mask, which serves for every ship's colours."""
    return text(words, size, bold=True).getchannel("A")


def plain(words: str, port: Point) -> Name:
    letters = text(words, SMALL, WHITE, True, halo=NIGHT)
    return Name(letters, *letters.size, port)


class Room:
    """What is already on the chart, as sets of small cells. For speed, a set is the bits of one integer."""

    def __init__(self, paper: tuple[int, int, int, int], piece: int) -> None:
        self.paper, self.piece = paper, piece
        self._stride = paper[2] // _CELL + 1
        self._routes = self._pieces = self._names = 0

    def keep_clear(self, centre: Point, width: float, height: float) -> None:
        self._pieces |= self._cells(centre, width, height)

    def keep_routes_clear(
        self, corner: tuple[int, int], size: int, routes: tuple[str, ...], turns: int
    ) -> None:
        if min(corner) >= 0 and corner[0] + size <= self.paper[2]:
            self._routes |= _route_cells(routes, turns, size, self._stride) << self._index(*corner)

    def take(self, name: Name) -> Point | None:
        """The best centre for the name, which no later one may have."""
        width, height = name.width, name.height - (0 if name.colours else 14)
        best, least = None, math.inf
        # Places come nearest first, and none costs less than its gap.
        gaps = takewhile(lambda gap: _GAP * gap < least, _GAPS if name.colours else (0,))
        for centre, cost in self._places(name, width, height, gaps):
            if cost >= least:
                continue
            cells = self._cells(centre, width, height)
            hidden = _PIECE * (cells & self._pieces).bit_count() + _NAME * (cells & self._names).bit_count()
            cost += hidden + (cells & self._routes).bit_count()
            if cost < least:
                cost += _NAME * (self._pointer(name, centre) & (self._names | self._pieces)).bit_count()
            if cost < least and (name.colours or hidden < _NAME):
                best, least = centre, cost
        if best:
            self._names |= self._cells(best, width, height) | self._pointer(name, best)
        return best

    def _places(
        self, name: Name, width: int, height: int, gaps: Iterable[int]
    ) -> Iterator[tuple[Point, float]]:
        (left, top, right, bottom), (x, y) = self.paper, name.port
        for gap in gaps:
            across, down = (self.piece + width) / 2 + gap, (self.piece + height) / 2 + gap
            for rank, (east, south) in enumerate(_PLACES if name.colours else _PLACES[:6]):
                centre = (
                    max(left + width / 2, min(right - width / 2, x + east * across)),
                    max(top + height / 2, min(bottom - height / 2, y + south * down)),
                )
                covers_its_port = (
                    abs(centre[0] - x) < across - gap - 4 and abs(centre[1] - y) < down - gap - 4
                )
                yield centre, _GAP * gap + 3 * rank + 1000 * covers_its_port

    def _pointer(self, name: Name, centre: Point) -> int:
        root, port = _root(name, centre), complex(*name.port)
        length = abs(root - port)
        # From clear of the port's own piece, to clear of the name.
        steps = range(round(self.piece * 0.75), round(length) - name.height // 2, _CELL)
        spots = (port + (root - port) * step / length for step in steps)
        return sum(1 << cell for cell in {self._index(spot.real, spot.imag) for spot in spots})

    def _cells(self, centre: Point, width: float, height: float) -> int:
        left, top = max(0, centre[0] - width / 2), max(0, centre[1] - height / 2)
        right, bottom = min(self.paper[2], centre[0] + width / 2), centre[1] + height / 2
        across, down = (
            int(end // _CELL - start // _CELL) + 1 for start, end in ((left, right), (top, bottom))
        )
        return _block(max(0, across), down, self._stride) << self._index(left, top)

    def _index(self, x: float, y: float) -> int:
        return int(y // _CELL * self._stride + x // _CELL)


@lru_cache(maxsize=2048)
def _block(across: int, down: int, stride: int) -> int:
    return sum((1 << across) - 1 << row * stride for row in range(down))


@lru_cache(maxsize=2048)
def _route_cells(routes: tuple[str, ...], turns: int, size: int, stride: int) -> int:
    plan, scale = lanes(routes, turns), size / 100 / _CELL
    points = (point for route in range(len(routes)) for line in plan.lines(route) for point in line)
    return sum(1 << cell for cell in {int(y * scale) * stride + int(x * scale) for x, y in points})


def draw(canvas: Image.Image, room: Room, names: Sequence[Name]) -> None:
    left, top, right, bottom = room.paper
    seen = [name for name in names if left < name.port[0] < right and top < name.port[1] < bottom]
    placed = [(name, centre) for name in seen if (centre := room.take(name))]
    for name, centre in placed:
        if name.colours:
            _tie(canvas, name, centre, room.piece * 0.36, name.colours)
    for name, centre in placed:
        lay_name(canvas, name, centre)


def _tie(
    canvas: Image.Image, name: Name, centre: Point, shore: float, colours: tuple[Colour, Colour]
) -> None:
    """A pointer from the nearest part of the name to its port, in the paler of its colours."""
    port, root = complex(*name.port), _root(name, centre)
    way = (port - root) / (abs(port - root) or 1)
    corners = [(each.real, each.imag) for each in (root + 20j * way, port - shore * way, root - 20j * way)]
    pen, (rim, fill) = ImageDraw.Draw(canvas), sorted(colours, key=sum)
    pen.polygon(corners, fill)
    pen.line(corners, rim, 3)


def _root(name: Name, centre: Point) -> complex:
    slack = name.width / 2 - 22
    return complex(max(centre[0] - slack, min(centre[0] + slack, name.port[0])), centre[1])


def lay_name(canvas: Image.Image, name: Name, centre: Point) -> None:
    if name.colours is None:
        stamp(canvas, name.letters, centre)
        return
    left, top = round(centre[0] - name.width / 2), round(centre[1] - name.height / 2)
    fill, ink = name.colours
    lay_plate(canvas, (left, top, left + name.width, top + name.height), fill, ink, 12)
    inset = (name.width - name.letters.width) // 2, (name.height - name.letters.height) // 2 - 2
    canvas.paste(ink, (left + inset[0], top + inset[1]), name.letters)
