"""Where a tile's ports, forks and routes are drawn, on a tile 100 units square.

A tile's content says only what each route joins. Its ports, and the buoys where its routes fork, are
nudged about until nothing crosses or crowds anything else, so a new tile needs no art.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product

from engine.horizon.tiles import BERTHS, SIDES
from render.kit.pen import Point, curve

Spots = dict[str, complex]
"""From the tile's centre, east + south j. Sides and berths go by letter, buoys by their route's number."""
Link = tuple[str, str]

_EDGES: Spots = {"N": -50j, "E": 50, "S": 50j, "W": -50}
_PORT_RANGE, _BUOY_RANGE = 24, 36
_NUDGES = (1, 1j, -1, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """A stretch of route. There is one object for each shape, so it is quick to compare and to look up."""

    points: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Lanes:
    ports: Mapping[str, Point]
    buoys: Mapping[int, Point]
    """By route, for those that fork."""
    strands: Sequence[Mapping[str, Line]]
    """For each route, the line from each of its ends to its buoy or, with no fork, to its other end."""

    def between(self, route: int, start: str, end: str) -> tuple[Point, ...]:
        out, back = self.strands[route][start].points, self.strands[route][end].points
        return out + back[-2::-1] if route in self.buoys else out

    def lines(self, route: int) -> list[Line]:
        strands = list(self.strands[route].values())
        return strands if route in self.buoys else strands[:1]

    def sailed(self, route: int, start: str, end: str) -> list[Line]:
        """Those of the route's `lines` that lie between two of its ends."""
        strands = self.strands[route]
        return [strands[start], strands[end]] if route in self.buoys else self.lines(route)


@lru_cache(maxsize=512)
def lanes(routes: tuple[str, ...], turns: int) -> Lanes:
    """The printed routes after that many quarter turns. Ends are named as the tile then lies."""
    spots = {name: spot * 1j**turns for name, spot in _settle(routes).items()}
    turned = str.maketrans(SIDES, SIDES[turns:] + SIDES[:turns])
    strands = []
    for number, route in enumerate(routes):
        goals = [str(number)] * len(route) if len(route) > 2 else route[::-1]
        pairs = zip(route, goals, strict=True)
        strands.append(
            {end.translate(turned): _line(tuple(_strand(spots, end, goal))) for end, goal in pairs}
        )
    ports = {name: _point(spot) for name, spot in spots.items() if name in BERTHS}
    return Lanes(ports, {int(name): _point(spot) for name, spot in spots.items() if name.isdigit()}, strands)


_line = lru_cache(maxsize=4096)(Line)


@lru_cache(maxsize=4096)
def unmirrored(line: Line) -> tuple[Line, bool, bool]:
    """The line that stands for all its mirror images, and whether this one is flipped across and down."""
    images = []
    for across, down in product((False, True), repeat=2):
        points = [
            (round(100 - x if across else x, 3), round(100 - y if down else y, 3)) for x, y in line.points
        ]
        images.append((tuple(min(points, points[::-1])), across, down))
    least, across, down = min(images)
    return _line(least), across, down


def _point(spot: complex) -> Point:
    return 50 + spot.real, 50 + spot.imag


def _strand(spots: Spots, end: str, goal: str) -> list[Point]:
    """A route leaves an edge square on, so that it runs smoothly into the next tile's."""
    if goal in _EDGES and end not in _EDGES:
        return _strand(spots, goal, end)[::-1]
    start, finish = spots[end], spots[goal]
    pull = (start + finish) / 2
    if end in _EDGES:
        pull = 0 if goal in _EDGES else start * (0.45 + 0.55 * (finish / start).real)
    return curve(_point(start), _point(pull), _point(finish))


@lru_cache(maxsize=128)
def _settle(routes: tuple[str, ...]) -> Spots:
    links: list[Link] = []
    for number, route in enumerate(routes):
        links += [(end, str(number)) for end in route] if len(route) > 2 else [(route[0], route[1])]
    berths = [berth for berth in BERTHS if berth in "".join(routes)]
    corners = [20 * nudge for nudge in _NUDGES[4:]] + [0] * (len(berths) == 1)
    tries = [_first_try(routes, dict(zip(berths, (corner, -corner), strict=False))) for corner in corners]
    buoys = [name for name in tries[0] if name.isdigit()]
    best = min(
        (_nudged(spots, links, buoys, 14) for spots in tries), key=lambda spots: _clutter(spots, links)
    )
    return _nudged(best, links, berths + buoys, 6)


def _first_try(routes: tuple[str, ...], ports: Spots) -> Spots:
    spots = _EDGES | ports
    for number, route in enumerate(routes):
        if len(route) > 2:
            spots[str(number)] = sum(spots[end] for end in route) / len(route) + 0.01
    return spots


def _nudged(spots: Spots, links: Sequence[Link], movable: Sequence[str], step: int) -> Spots:
    least, moved = _clutter(spots, links), True
    while moved:
        moved = False
        for name in movable:
            limit = _PORT_RANGE if name in BERTHS else _BUOY_RANGE
            for spot in [spots[name] + step * nudge for nudge in _NUDGES]:
                trial = spots | {name: spot}
                if max(abs(spot.real), abs(spot.imag)) <= limit and (cost := _clutter(trial, links)) < least:
                    spots, least, moved = trial, cost, True
    return spots


def _clutter(spots: Spots, links: Sequence[Link]) -> float:
    inner = [name for name in spots if name not in _EDGES]
    cost = sum(abs(spots[start] - spots[end]) ** 2 for start, end in links) / 70
    for one, other in combinations(inner, 2):
        room = (20, 34, 60)[(one in BERTHS) + (other in BERTHS)]
        cost += 10 * max(0, room - abs(spots[one] - spots[other]))
    for start, end in links:
        for name in inner:
            if name != start and name != end:
                # A route from side to side bows towards the centre.
                room = (27 if name in BERTHS else 16) + 14 * (start in _EDGES and end in _EDGES)
                gap = _gap(spots[name], spots[start], spots[end])
                cost += 8 * max(0, room - gap) + 100 * max(0, 12 - gap)
    for (a, b), (c, d) in combinations(links, 2):
        if a != c and a != d and b != c and b != d:
            cost += 400 * _cross(spots[a], spots[b], spots[c], spots[d])
    return cost


def _gap(spot: complex, start: complex, end: complex) -> float:
    along = ((spot - start) / (end - start or 1)).real
    return abs(spot - (start if along < 0 else end if along > 1 else start + along * (end - start)))


def _cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    first, second = (b - a).conjugate(), (d - c).conjugate()
    astride = ((c - a) * first).imag * ((d - a) * first).imag < 0
    return astride and ((a - c) * second).imag * ((b - c) * second).imag < 0
