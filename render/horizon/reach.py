"""How far everything is from one ship, and how much of it the ship can get to."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engine.horizon import turns
from engine.horizon.chart import Square
from engine.horizon.goods import GOODS
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon.layout import Line
from render.horizon.trails import lanes_of


@dataclass(frozen=True, slots=True)
class Range:
    movement: int
    """What the ship has left or, between its turns, what it will have."""
    distances: Mapping[int, int]
    """In sailings, by port, nearest first. A port that no route leads to is left out."""

    def __contains__(self, port: int) -> bool:
        return self.distances.get(port, self.movement + 1) <= self.movement

    @property
    def ports(self) -> list[int]:
        return [port for port in self.distances if port in self]

    def nearest(self, ports: Iterable[int]) -> int | None:
        return min((self.distances[port] for port in ports if port in self.distances), default=None)


def range_of(rules: Rules, view: View, seat: int) -> Range:
    turn, ship = view.turn, view.ships[seat]
    if seat != turn.seat:
        turn = turns.fresh_turn(rules, seat, turn.round, ship.crew)
    stopped = view.ending or turn.visit == "closing"
    return Range(0 if stopped else turn.movement, view.chart.distances(rules, ship.port))


def nearest(rules: Rules, view: View, within: Range) -> list[int | None]:
    """The sailings to the nearest of each good, to a town and to a quest."""
    goods = [[port for port, cubes in view.cubes.items() if good in cubes] for good in GOODS]
    towns = [port for port in within.distances if rules.ports[port].town]
    return [within.nearest(ports) for ports in (*goods, towns, view.tokens)]


def shortest_ways(rules: Rules, view: View, within: Range) -> dict[Square, set[Line]]:
    """On each tile, the lines of one shortest way to each port in range."""
    ways, found = defaultdict[Square, set[Line]](set), set()
    for origin in within.ports:
        for port, course in view.chart.reach(rules, origin).courses.items():
            if port in within and port not in found and within.distances[port] > within.distances[origin]:
                found.add(port)
                for leg in course:
                    ways[leg.square].update(lanes_of(rules, view, leg).sailed(leg.route, leg.start, leg.end))
    return ways
