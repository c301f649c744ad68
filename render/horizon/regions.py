"""A large chart cut into parts that a phone can show with every name, each called after a compass point."""

import math
from collections import defaultdict
from dataclasses import dataclass

from engine.horizon.chart import Square
from engine.horizon.rules import Rules
from engine.horizon.state import View
from words import Phrase

MOST_ACROSS = 4
"""How many tiles fit across a phone with their names."""
_MOST_BANDS = 3
_COMPASS: dict[Square, tuple[str, Phrase]] = {
    (-1, -1): ("nw", Phrase.in_context("a part of a sea chart", "North-west")),
    (0, -1): ("n", Phrase.in_context("a part of a sea chart", "North")),
    (1, -1): ("ne", Phrase.in_context("a part of a sea chart", "North-east")),
    (-1, 0): ("w", Phrase.in_context("a part of a sea chart", "West")),
    (0, 0): ("c", Phrase.in_context("a part of a sea chart", "Centre")),
    (1, 0): ("e", Phrase.in_context("a part of a sea chart", "East")),
    (-1, 1): ("sw", Phrase.in_context("a part of a sea chart", "South-west")),
    (0, 1): ("s", Phrase.in_context("a part of a sea chart", "South")),
    (1, 1): ("se", Phrase.in_context("a part of a sea chart", "South-east")),
}


@dataclass(frozen=True, slots=True)
class Region:
    heading: Square
    """East and south of the chart's middle, each -1, 0 or 1."""
    squares: tuple[Square, ...]
    ports: tuple[int, ...]

    @property
    def key(self) -> str:
        """For a button's id, such as "nw"."""
        return _COMPASS[self.heading][0]

    @property
    def name(self) -> str:
        return str(_COMPASS[self.heading][1])


def regions(rules: Rules, view: View) -> list[Region]:
    """In reading order. Each port is in exactly one, and a small chart is a single region."""
    squares = view.chart.squares
    easts, souths = (_bands([square[axis] for square in squares]) for axis in (0, 1))
    parts = defaultdict[Square, list[Square]](list)
    for east, south in squares:
        parts[easts[east], souths[south]].append((east, south))
    found = []
    for heading in filter(parts.__contains__, _COMPASS):
        ports = tuple(port for square in parts[heading] for port in rules.tile_ports[squares[square].tile])
        if ports:
            found.append(Region(heading, tuple(parts[heading]), ports))
    return found


def region_for(rules: Rules, view: View, key: str) -> Region:
    """The region with that key. The chart may have grown since a button was made: then, the nearest."""
    heading = next((heading for heading, (each, _) in _COMPASS.items() if each == key), (0, 0))
    return min(regions(rules, view), key=lambda region: math.dist(region.heading, heading))


def _bands(values: list[int]) -> dict[int, int]:
    """For each column or row, the band that it is in: -1, 0 or 1."""
    low, length = min(values), max(values) - min(values) + 1
    count = min(_MOST_BANDS, math.ceil(length / MOST_ACROSS))
    bands = ((0,), (-1, 1), (-1, 0, 1))[count - 1]
    return {low + step: bands[step * count // length] for step in range(length)}
