"""The chart within a window, from the bottom up: paper, water, routes, trails, ships, islands and names."""

import math
from collections.abc import Collection
from itertools import product

from PIL import Image

from engine.horizon.chart import Square
from engine.horizon.events import Laid, Sailed
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon import background, inks, locator, tiles
from render.horizon.label_placement import Berth, Room
from render.horizon.marks import Marks
from render.horizon.ports import draw_ports
from render.horizon.reach import shortest_ways
from render.horizon.trails import draw_daylight, draw_trails
from render.horizon.window import Window

_DOODLE, _OFFSHORE, _LEAST_BLANK = 150, 14, 80


def draw_chart(window: Window, rules: Rules, view: View, marks: Marks, foot: int = 0) -> Image.Image:
    """A canvas with `foot` spare pixels beneath the chart. The caller paints over those, and any above it."""
    ground, room = background.paper(window.paper[2], window.paper[3] + foot), Room(window)
    laid = [placement for placement in view.chart.placements if placement.square in window]
    tiles.lay_water(ground, window, view.chart.squares)
    for event in marks.events:
        if isinstance(event, Laid) and event.placement.square in window:
            draw_daylight(ground, window, event.placement.square)
    within = marks.within
    ways = shortest_ways(rules, view, within) if within and marks.dims else None
    for placement in laid:
        corner, routes = window.at(placement.square), rules.tiles[placement.tile].routes
        bold = None if ways is None else ways.get(placement.square, ())
        tiles.lay_routes(ground, corner, window.tile, routes, placement.turns, bold)
        room.keep_routes_clear(corner, routes, placement.turns)
    canvas = inks.in_colour(ground)
    for each in laid:
        tiles.lay_waves(
            canvas, window.at(each.square), window.tile, rules.tiles[each.tile].routes, each.turns
        )
    draw_trails(
        canvas, window, room, rules, view, (event for event in marks.events if isinstance(event, Sailed))
    )
    locator.mark_out(canvas, window, marks.regions)
    draw_ports(canvas, window, room, rules, view, marks)
    locator.name_regions(canvas, window, room, marks.regions)
    if not marks.terse:
        _doodles(canvas, window, room, view.chart.squares)
    return canvas


def _doodles(canvas: Image.Image, window: Window, room: Room, charted: Collection[Square]) -> None:
    """The rose goes in the remotest empty square, and each monster as far from the last as it can."""
    if window.tile[1] < _LEAST_BLANK:
        return
    size, (left, _, right, _) = min(window.tile[1] - 2 * _OFFSHORE, _DOODLE), window.paper
    columns = range(window.columns.start - 2, window.columns.stop + 2)
    blank = {
        square: window.at(square, (50, 50))
        for square in product(columns, window.rows)
        if square not in charted
    }
    empty = [
        square
        for square, at in blank.items()
        if left + size / 2 < at[0] < right - size / 2 and not room.hidden_by(Berth(at, (size, size)))
    ]
    drawn: list[Square] = [(0, 0)]
    for doodle in (background.compass_rose, background.serpent, background.whale):
        if empty:
            drawn.append(max(empty, key=lambda square: min(math.dist(square, other) for other in drawn)))
            empty.remove(drawn[-1])
            x, y = blank[drawn[-1]]
            canvas.paste(background.on_paper(doodle, size), (x - size // 2, y - size // 2))
