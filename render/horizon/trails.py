"""The marks that tell a turn's story on the chart: courses sailed and tiles laid."""

import math
from collections.abc import Iterable

from PIL.Image import Image

from engine.horizon.chart import Leg, Square
from engine.horizon.events import Sailed
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon import inks
from render.horizon.colours import CHART_INK
from render.horizon.label_placement import Room
from render.horizon.layout import Lanes, lanes
from render.horizon.tiles import route_width, stroke
from render.horizon.window import Window
from render.kit.palette import SEATS
from render.kit.pen import Pen, paint
from render.kit.sprites import cached, stamp

_HEADINGS = 32


def lanes_of(rules: Rules, view: View, leg: Leg) -> Lanes:
    placement = view.chart.squares[leg.square]
    return lanes(rules.tiles[placement.tile].routes, placement.turns)


def draw_trails(
    canvas: Image, window: Window, room: Room, rules: Rules, view: View, sailings: Iterable[Sailed]
) -> None:
    """Each course in its ship's colour, with an arrow wherever it enters a tile."""
    width = route_width(window.tile) + 3
    for sailing in sailings:
        legs = [(leg, lanes_of(rules, view, leg)) for leg in sailing.course if leg.square in window]
        for colour, breadth in ((CHART_INK, width + 4), (SEATS[sailing.seat].colour, width)):
            for leg, plan in legs:
                for line in plan.sailed(leg.route, leg.start, leg.end):
                    paint(canvas, colour, *stroke(window.at(leg.square), window.tile, line, breadth))
        for leg, plan in legs:
            points = plan.between(leg.route, leg.start, leg.end)
            room.keep_trail_clear(window.at(leg.square, point) for point in points[::2])
            if leg is not sailing.course[0] or len(sailing.course) == 1:
                at = len(points) // 2 if leg is sailing.course[0] else 0
                (x, y), ahead = window.at(leg.square, points[at]), window.at(leg.square, points[at + 1])
                heading = round(math.atan2(ahead[1] - y, ahead[0] - x) / math.tau * _HEADINGS)
                stamp(canvas, _arrow(sailing.seat, heading, 4 * width + 4), (x, y))


@cached
def _arrow(seat: int, heading: int, size: int) -> Image:
    pen, angle = Pen(100, 100, size / 100), heading * math.tau / _HEADINGS
    corners = ((0, 42), (2.25, 42), (math.pi, 12), (-2.25, 42))
    points = [(50 + far * math.cos(angle + turn), 50 + far * math.sin(angle + turn)) for turn, far in corners]
    pen.polygon(points, SEATS[seat].colour, CHART_INK, 200 / size)
    return pen.finish()


def draw_daylight(ground: Image, window: Window, square: Square) -> None:
    """Brightens the water of a tile just laid."""
    (left, top), (width, height) = window.at(square), window.tile
    ground.paste(inks.NEW_WATER, (left + 2, top + 2, left + width, top + height))
