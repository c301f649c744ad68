"""Finds room round each island for its ships and its label, where they hide least."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from render.horizon.layout import lanes
from render.horizon.window import Size, Window
from render.kit.pen import Point

_CELL = 8
_NEAR = 10
"""Within so many pixels of another island, a label might be taken for its own."""
_MOST_WEIGHED = 8
"""How many clear spots are compared, since the later ones seldom win."""
_SLACK = 6
"""How far a thing may be pushed, to keep it on the paper, and still be beside its island."""
_GAPS = (0, 16, 36, 64, 100, 150, 220)
_HIDING, _CROSSING, _TRAIL, _CROWDING = 70, 30, 5, 1.5
"""The cost of hiding a cell, of a tie across one, of one on a trail and of one near another island.

A cell on a route costs 1.
"""
_GAP, _RANK, _SHAPE = 2, 0.8, 6
"""The cost of a pixel's gap, of the next place in a request, and of its second shape."""


class Place(NamedTuple):
    """Where a thing's head touches its island, as a share of the way out, and which way it runs."""

    east: float
    south: float
    runs: int
    """1 for east, -1 for west, and 0 for both."""


class Berth(NamedTuple):
    """Where an island is, and how large."""

    centre: Point
    size: Size


class Request(NamedTuple):
    berth: Berth
    shapes: tuple[Size, ...]
    """The ways in which the thing can be drawn, best first."""
    places: tuple[Place, ...]
    """Best first."""
    head: Size
    """The part of it that touches the island."""
    optional: bool = False
    """Whether it is left out unless there is room right beside its island."""


class Spot(NamedTuple):
    centre: Point
    head: Point
    shape: int
    gap: int
    cells: int


class Room:
    """What is already on the chart, as sets of small cells. For speed, a set is the bits of one integer."""

    def __init__(self, window: Window) -> None:
        self._paper, self._tile = window.paper, window.tile
        self._stride = window.paper[2] // _CELL + 1
        self._routes = self._trails = self._near = self._placed = 0
        self._pieces: dict[Berth, int] = {}
        self._solid = self._faint = 0
        self._open: dict[int, list[Spot]] = {}

    def keep_clear(self, berth: Berth, faint: bool = False) -> None:
        """A `faint` island may be covered by something that has nowhere else to go."""
        self._pieces[berth] = self._around(berth, -7)
        self._solid |= self._pieces[berth]
        self._faint |= self._pieces[berth] if faint else 0
        self._near |= self._around(berth, _NEAR)

    def keep_routes_clear(self, corner: tuple[int, int], routes: tuple[str, ...], turns: int) -> None:
        if min(corner) >= 0 and corner[0] + self._tile[0] <= self._paper[2]:
            start = corner[1] // _CELL * self._stride + corner[0] // _CELL
            self._routes |= _route_cells(routes, turns, self._tile, self._stride) << start

    def keep_trail_clear(self, points: Iterable[tuple[int, int]]) -> None:
        on_paper = ((x, y) for x, y in points if 0 <= x < self._paper[2] and y >= 0)
        self._trails |= sum(
            1 << cell for cell in {y // _CELL * self._stride + x // _CELL for x, y in on_paper}
        )

    def hidden_by(self, berth: Berth) -> int:
        """How many cells of islands, ships and labels something there would hide."""
        return (self._around(berth, 0) & (self._solid | self._placed)).bit_count()

    def arrange(self, requests: Sequence[Request]) -> list[Spot | None]:
        """A spot for each. Earlier ones choose first, but make way for one that is left with none clear.

        Optional requests in a row for the same island are alternatives: the first that fits is granted.
        """
        spots: dict[int, Spot] = {}
        cramped, taken = [], 0
        for index, request in enumerate(requests):
            if not request.optional:
                if spot := self._clear(request, taken):
                    spots[index] = spot
                    taken |= spot.cells
                else:
                    cramped.append(index)
        for index in [index for index in cramped if not self._make_way(requests, spots, index, 2)]:
            spot = self._least_bad(requests[index], _union(spots))
            spots[index] = spot._replace(cells=spot.cells | self._tie(requests[index].berth, spot))
        self._placed = _union(spots)
        served = None
        for index, request in enumerate(requests):
            if request.optional and request.berth != served and (spot := self._clear(request, self._placed)):
                spots[index], served = spot, request.berth
                self._placed |= spot.cells
        return [spots.get(index) for index in range(len(requests))]

    def _clear(self, request: Request, taken: int) -> Spot | None:
        """The best spot that touches the island and hides nothing but routes."""
        solid = self._solid & ~self._pieces[request.berth] | taken
        near = self._near & ~self._around(request.berth, _NEAR)
        best, least, weighed = None, math.inf, 0
        for spot, cost in self._spots(request, 0):
            if cost >= least or weighed == _MOST_WEIGHED:
                break
            if not spot.cells & solid:
                weighed += 1
                cost += _CROWDING * (spot.cells & near).bit_count() + (spot.cells & self._routes).bit_count()
                cost += _TRAIL * (spot.cells & self._trails).bit_count()
                if cost < least:
                    best, least = spot, cost
        return best

    def _make_way(
        self, requests: Sequence[Request], spots: dict[int, Spot], index: int, depth: int, barred: int = 0
    ) -> bool:
        """Give that request a clear spot by moving up to `depth` others, each of which may move one fewer."""
        if index not in self._open:
            solid = self._solid & ~self._pieces[requests[index].berth]
            self._open[index] = [
                spot for spot, _ in self._spots(requests[index], 0) if not spot.cells & solid
            ]
        for wanted in self._open[index]:
            if wanted.cells & barred:
                continue
            others = [other for other, spot in spots.items() if spot.cells & wanted.cells]
            if len(others) <= depth:
                trial = {other: spot for other, spot in spots.items() if other not in others}
                if all(
                    self._make_way(requests, trial, other, depth - 1, barred | wanted.cells)
                    for other in others
                ):
                    spots.update({**trial, index: wanted})
                    return True
        return False

    def _least_bad(self, request: Request, taken: int) -> Spot:
        solid = self._solid & ~self._pieces[request.berth] & ~self._faint | taken
        best, least = None, math.inf
        for gap in _GAPS:
            if _GAP * gap >= least:
                break
            for spot, cost in self._spots(request, gap, squeeze=True):
                cost += _GAP * spot.gap + _HIDING * (spot.cells & solid).bit_count()
                if cost < least:
                    cost += _CROWDING * (spot.cells & self._faint).bit_count()
                    cost += _CROSSING * (self._tie(request.berth, spot) & solid).bit_count()
                if cost < least:
                    best, least = spot, cost
        assert best is not None
        return best

    def _spots(self, request: Request, gap: int, squeeze: bool = False) -> Iterator[tuple[Spot, float]]:
        """With their costs, cheapest first. One that is off the paper is left out, or squeezed on to it."""
        (left, top, right, bottom), ((x, y), island) = self._paper, request.berth
        shapes, places, (head_width, head_height) = request.shapes, request.places, request.head
        reach_x, reach_y = (island[0] + head_width) / 2 - 6 + gap, (island[1] + head_height) / 2 - 6 + gap
        for cost, shape, rank in _cheapest_first(len(shapes), len(places)):
            (width, height), (east, south, runs) = shapes[shape], places[rank]
            away = (south >= 0.3) - (south <= -0.3)
            east, south = east * reach_x, south * reach_y
            across, down = east + runs * (width - head_width) / 2, south + away * (height - head_height) / 2
            centre = (
                _within(left + width / 2, x + across, right - width / 2),
                _within(top + height / 2, y + down, bottom - height / 2),
            )
            pushed_x, pushed_y = centre[0] - x - across, centre[1] - y - down
            astray = round(abs(pushed_x) + abs(pushed_y))
            if squeeze or astray <= _SLACK:
                head = x + east + pushed_x, y + south + pushed_y
                cells = self._cells(centre, width - 6, height - 6)
                if astray <= _SLACK:
                    yield Spot(centre, head, shape, gap, cells), cost
                else:
                    covered = (cells & self._pieces[request.berth]).bit_count()
                    yield Spot(centre, head, shape, gap + astray, cells), cost + _HIDING * covered

    def _tie(self, berth: Berth, spot: Spot) -> int:
        """The cells of a line from an island to the head of something that lies off it."""
        start, end = complex(*berth.centre), complex(*spot.head)
        steps = 1 + int(abs(end - start) // _CELL)
        points = (start + (end - start) * step / steps for step in range(steps))
        return sum(
            1 << cell for cell in {int(at.imag // _CELL * self._stride + at.real // _CELL) for at in points}
        )

    def _around(self, berth: Berth, margin: int) -> int:
        return self._cells(berth.centre, berth.size[0] + 2 * margin, berth.size[1] + 2 * margin)

    def _cells(self, centre: Point, width: float, height: float) -> int:
        (x, y), stride = centre, self._stride
        left, top = int(x - width / 2) // _CELL, int(y - height / 2) // _CELL
        right, bottom = int(x + width / 2) // _CELL, int(y + height / 2) // _CELL
        if left < 0 or top < 0 or right >= stride:
            left, top, right = max(0, left), max(0, top), min(stride - 1, right)
        return _block(right - left + 1, bottom - top + 1, stride) << top * stride + left


def _union(spots: dict[int, Spot]) -> int:
    cells = 0
    for spot in spots.values():
        cells |= spot.cells
    return cells


def _within(least: float, value: float, most: float) -> float:
    """The value, brought within those limits. If they cross, the least holds."""
    return value if least <= value <= most else max(least, min(most, value))


@cache
def _cheapest_first(shapes: int, places: int) -> list[tuple[float, int, int]]:
    """The cost of each shape at each place, with the numbers of both."""
    pairs = product(range(shapes), range(places))
    return sorted((_RANK * rank + _SHAPE * shape**2, shape, rank) for shape, rank in pairs)


@lru_cache(maxsize=2048)
def _block(across: int, down: int, stride: int) -> int:
    return sum((1 << max(0, across)) - 1 << row * stride for row in range(down))


@lru_cache(maxsize=2048)
def _route_cells(routes: tuple[str, ...], turns: int, tile: Size, stride: int) -> int:
    plan, (across, down) = lanes(routes, turns), (side / 100 / _CELL for side in tile)
    points = (point for route in range(len(routes)) for line in plan.lines(route) for point in line.points)
    return sum(1 << cell for cell in {int(y * down) * stride + int(x * across) for x, y in points})
