"""A tile's drawing must say what its routes say."""

import math
from itertools import combinations

import pytest
from PIL import Image

from data.content import load_game
from render.horizon import inks
from render.horizon.colours import ROUTE
from render.horizon.layout import lanes
from render.horizon.tiles import SHORE, lay_routes
from tests.render.pictures import showing

TILES = list({tile.routes: tile for tile in load_game("horizon").rules.tiles}.values())
EDGES = {"N": (50, 0), "E": (100, 50), "S": (50, 100), "W": (0, 50)}
MUST_CROSS = ("NSA", "EA", "WA")
each_tile = pytest.mark.parametrize("tile", TILES, ids=lambda tile: "-".join(tile.routes))


def points(plan, route):
    return [point for line in plan.lines(route) for point in line.points]


@each_tile
def test_a_route_is_drawn_between_the_ends_that_it_joins_however_the_tile_is_turned(tile):
    for turns in range(4):
        plan = lanes(tile.routes, turns)
        ends = EDGES | dict(plan.ports)
        for number, route in enumerate(tile.turned(turns)):
            for start, end in combinations(route, 2):
                line = plan.between(number, start, end)
                assert (*line[0], *line[-1]) == pytest.approx((*ends[start], *ends[end]))


@each_tile
def test_a_turned_tile_shows_its_routes_where_they_then_lie(tile):
    for turns in range(4):
        ground, plan = Image.new("L", (250, 200), inks.WATER), lanes(tile.routes, turns)
        lay_routes(ground, (0, 0), (250, 200), tile.routes, turns)
        canvas = inks.in_colour(ground)
        for number in range(len(tile.routes)):
            for x, y in points(plan, number):
                if all(math.dist((x, y), port) > SHORE + 5 for port in plan.ports.values()):
                    assert showing(canvas.crop((2.5 * x - 4, 2 * y - 4, 2.5 * x + 4, 2 * y + 4)), ROUTE) > 4


@each_tile
def test_no_route_touches_an_island_or_a_buoy_that_it_does_not_join(tile):
    plan = lanes(tile.routes, 0)
    for number, route in enumerate(tile.routes):
        islands = [port for berth, port in plan.ports.items() if berth not in route]
        buoys = [buoy for fork, buoy in plan.buoys.items() if fork != number]
        for point in points(plan, number):
            assert all(math.dist(point, island) > SHORE + 2 for island in islands)
            assert all(math.dist(point, buoy) > 8 for buoy in buoys)


@pytest.mark.parametrize("routes", [tile.routes for tile in TILES if tile.routes != MUST_CROSS], ids="-".join)
def test_routes_cross_only_where_they_must(routes):
    plan = lanes(routes, 0)
    afloat = [
        [
            at
            for at in points(plan, number)
            if all(math.dist(at, port) > SHORE for port in plan.ports.values())
        ]
        for number in range(len(routes))
    ]
    for one, other in combinations(afloat, 2):
        assert min(math.dist(a, b) for a in one for b in other) > 4
