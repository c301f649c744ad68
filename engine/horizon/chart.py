"""The tiles laid so far, and where their routes lead."""

from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct

from engine.horizon.actions import Explore, Sail, Side
from engine.horizon.rules import Rules
from engine.horizon.tiles import BERTHS

Square = tuple[int, int]
"""East and south of the starting island."""

STEPS: dict[str, Square] = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}
EXPLORES = (Explore("N"), Explore("E"), Explore("S"), Explore("W"))


def beside(square: Square, side: Side | str) -> Square:
    east, south = STEPS[side]
    return square[0] + east, square[1] + south


class Placement(Struct, frozen=True, gc=False):
    tile: int
    square: Square
    turns: int


class Leg(Struct, frozen=True, gc=False):
    """A sailing's way across one tile, along `routes[route]`. Ends are sides as the tile lies, or berths."""

    square: Square
    route: int
    start: str
    end: str


Course = tuple[Leg, ...]


@dataclass(slots=True)
class Reach:
    """What one movement can do from a port."""

    square: Square
    courses: dict[int, Course]
    """The shortest course to each port that is one sailing away."""
    sails: tuple[Sail, ...]
    explores: tuple[Explore, ...]
    blanks: set[Square]
    """The empty squares where a new tile would change any of this."""


class Chart(Struct, frozen=True, dict=True):
    """Never changed, so copies of a state share it, and with it the routes already traced."""

    placements: tuple[Placement, ...]
    """Oldest first."""

    @cached_property
    def squares(self) -> dict[Square, Placement]:
        return {placement.square: placement for placement in self.placements}

    @cached_property
    def _traced(self) -> dict[int, Reach]:
        return {}

    def with_tile(self, placement: Placement) -> "Chart":
        chart, square = Chart((*self.placements, placement)), placement.square
        vars(chart).update(
            squares={**self.squares, square: placement},
            _traced={port: reach for port, reach in self._traced.items() if square not in reach.blanks},
        )
        return chart

    def ports(self, rules: Rules) -> list[int]:
        """Oldest tile first."""
        return [port for placement in self.placements for port in rules.tile_ports[placement.tile]]

    def reach(self, rules: Rules, port: int) -> Reach:
        reach = self._traced.get(port)
        if reach is None:
            reach = self._traced[port] = self._trace(rules, port)
        return reach

    def distances(self, rules: Rules, origin: int) -> dict[int, int]:
        """The fewest sailings to each port that routes lead to, nearest first. The origin's is 0."""
        found, queue = {origin: 0}, [origin]
        for port in queue:
            for ahead in self.reach(rules, port).courses:
                if ahead not in found:
                    found[ahead] = found[port] + 1
                    queue.append(ahead)
        return found

    def _trace(self, rules: Rules, origin: int) -> Reach:
        squares, tile = self.squares, rules.port_tile[origin]
        for here in self.placements:
            if here.tile == tile:
                break
        explores = tuple([each for each in EXPLORES if beside(here.square, each.side) not in squares])
        blanks = {beside(here.square, each.side) for each in explores}
        courses: dict[int, Course] = {}
        crossed: set[tuple[Square, str]] = set()
        queue: list[tuple[Placement, str, Course]] = [(here, rules.port_berth[origin], ())]
        for placement, start, behind in queue:
            square = placement.square
            for route, end in rules.links[placement.tile][placement.turns][start]:
                course = (*behind, Leg(square, route, start, end))
                if end in BERTHS:
                    courses.setdefault(rules.tile_ports[placement.tile][BERTHS.index(end)], course)
                elif (ahead := beside(square, end)) not in squares:
                    blanks.add(ahead)
                elif (square, end) not in crossed:
                    crossed.add((square, end))
                    queue.append((squares[ahead], OPPOSITE[end], course))
        courses.pop(origin, None)
        return Reach(here.square, courses, tuple([rules.sails[port] for port in courses]), explores, blanks)
