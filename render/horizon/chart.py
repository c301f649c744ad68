"""A window on the chart, in two layers: the sea, which changes only with a new tile, and all that moves."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from PIL import Image

from engine.horizon.actions import Side
from engine.horizon.chart import STEPS, Placement, Square
from engine.horizon.events import HorizonEvent, Laid, Sailed
from engine.horizon.rules import Rules
from engine.horizon.state import View
from engine.horizon.tiles import Tile
from render.horizon import background, icons, port_names, tiles
from render.horizon.captions import square_of
from render.horizon.layout import lanes
from render.horizon.names import port_name
from render.horizon.ports import ROOMY, docked, piece_size, pieces
from render.horizon.trails import daylight, draw_anchorage, draw_trail
from render.kit.pen import Point
from render.kit.sprites import stamp
from words import tr

WIDTH = 1040
_DOODLE, _HEADING = 150, 64

Laying = tuple[Tile, Placement]


@dataclass(frozen=True, slots=True)
class Window:
    """Which squares are shown, how large, and where the first one's corner is on the canvas."""

    columns: range
    rows: range
    size: int
    corner: tuple[int, int]
    paper: tuple[int, int, int, int]
    """The part of the canvas that is chart. It reaches the right and the bottom."""

    def __contains__(self, square: Square) -> bool:
        """Whether any part of the square shows, so that a sea that is cut down runs off the picture."""
        (x, y), (left, top, right, bottom) = self.at(square), self.paper
        return left - self.size < x < right and top - self.size < y < bottom

    def at(self, square: Square, point: Point = (0, 0)) -> tuple[int, int]:
        """The pixel of a point given in hundredths of a tile."""
        return (
            round(self.corner[0] + self.size * (square[0] - self.columns.start + point[0] / 100)),
            round(self.corner[1] + self.size * (square[1] - self.rows.start + point[1] / 100)),
        )


@dataclass(frozen=True, slots=True)
class Marks:
    """What a picture points out."""

    events: Sequence[HorizonEvent] = ()
    named: Sequence[int] = ()
    """Ports whose names must be shown, besides those where ships lie."""
    reader: int | None = None
    sides: Sequence[Side] = ()
    """Those of the reader's tile that can be explored."""
    crowded: bool = False
    """Whether names must be small, to leave room for each other."""


def span(values: Iterable[int], least: int = 1) -> range:
    """All the values, widened evenly to at least that many."""
    low, *_, high = sorted([*values] * 2)
    spare = max(0, least - (high - low + 1))
    return range(low - spare // 2, high + 1 + spare - spare // 2)


def tiles_in(window: Window, rules: Rules, view: View) -> tuple[Laying, ...]:
    return tuple((rules.tiles[each.tile], each) for each in view.chart.placements if each.square in window)


def sea(window: Window, laid: tuple[Laying, ...]) -> Image.Image:
    """The tiles on parchment. The arguments are hashable, and are all that it depends on."""
    canvas = background.paper(*window.paper[2:])
    _doodles(canvas, window, {placement.square for _, placement in laid})
    for tile, placement in laid:
        tiles.lay_tile(canvas, window.at(placement.square), tile, placement.turns, window.size)
    return canvas


def _doodles(canvas: Image.Image, window: Window, charted: set[Square]) -> None:
    """The rose goes in the remotest empty square, and each monster as far from the last as it can."""
    empty = [square for square in product(window.columns, window.rows) if square not in charted]
    empty = [
        square
        for square in empty
        if all(60 < each < canvas.width - 60 for each in window.at(square, (50, 50)))
    ]
    drawn: list[Square] = [(0, 0)]
    for doodle in (background.compass_rose, background.serpent, background.whale):
        if empty:
            drawn.append(max(empty, key=lambda square: min(math.dist(square, other) for other in drawn)))
            empty.remove(drawn[-1])
            stamp(canvas, doodle(min(window.size, _DOODLE)), window.at(drawn[-1], (50, 50)))


def draw_marks(canvas: Image.Image, window: Window, rules: Rules, view: View, marks: Marks) -> None:
    """The turn's story, the pieces and the ports' names."""
    _story(canvas, window, rules, view, marks)
    room, berths = port_names.Room(window.paper, piece_size(window.size)), {}
    sprites: list[tuple[Image.Image, Point]] = []
    for tile, placement in tiles_in(window, rules, view):
        left, top = window.at(placement.square)
        room.keep_routes_clear((left, top), window.size, tile.routes, placement.turns)
        sprites += [
            (each, (left + x, top + y)) for each, (x, y) in pieces(rules, view, placement, window.size)
        ]
        plan = lanes(tile.routes, placement.turns).ports
        for port in rules.tile_ports[placement.tile]:
            berths[port] = window.at(placement.square, plan[rules.port_berth[port]])
    for sprite, centre in (*sprites, *_headings(window, rules, view, marks)):
        stamp(canvas, sprite, centre)
        room.keep_clear(centre, sprite.width * 0.8, sprite.height * 0.8)
    port_names.draw(canvas, room, _names(window, rules, view, marks, berths))


def _headings(window: Window, rules: Rules, view: View, marks: Marks) -> list[tuple[Image.Image, Point]]:
    if marks.reader is None:
        return []
    x, y = window.at(square_of(rules, view, view.ships[marks.reader].port), (50, 50))
    (left, top, right, bottom), half = window.paper, _HEADING / 2
    reach = window.size / 2 + half - 8
    return [
        (
            icons.heading(side, _HEADING),
            (
                max(left + half, min(right - half, x + reach * STEPS[side][0])),
                max(top + half, min(bottom - half, y + reach * STEPS[side][1])),
            ),
        )
        for side in marks.sides
    ]


def _names(
    window: Window, rules: Rules, view: View, marks: Marks, berths: dict[int, tuple[int, int]]
) -> list[port_names.Name]:
    """The ports' names to draw. The reader's comes first, since earlier names get the better places."""
    seats = sorted(range(len(view.ships)), key=lambda seat: seat != marks.reader)
    wanted = dict.fromkeys([*(view.ships[seat].port for seat in seats), *marks.named])
    names = []
    for port in (port for port in wanted if port in berths):
        there = docked(view, port)
        yours = marks.reader in there
        seat = marks.reader if yours else next(iter(there), None)
        name = port_name(rules, port)
        # Translators: on a sea chart, it marks the port where the reader's ship is.
        words = tr("You: {port}", port=name) if yours else name
        names.append(port_names.on_a_plate(words, berths[port], seat, marks.crowded))
    others = [port for port in berths if port not in wanted] if window.size >= ROOMY else []
    return names + [port_names.plain(port_name(rules, port), berths[port]) for port in others]


def _story(canvas: Image.Image, window: Window, rules: Rules, view: View, marks: Marks) -> None:
    for event in marks.events:
        if isinstance(event, Laid) and event.placement.square in window:
            stamp(canvas, daylight(window.size), window.at(event.placement.square), "lt")
    outlined = range(len(view.ships)) if marks.reader is None else [marks.reader]
    berths = {seat: square_of(rules, view, view.ships[seat].port) for seat in outlined}
    for square in (square for square in dict.fromkeys(berths.values()) if square in window):
        seats = tuple(seat for seat, berth in berths.items() if berth == square)
        draw_anchorage(canvas, window.at(square), window.size, seats)
    for event in marks.events:
        if isinstance(event, Sailed):
            for leg in (leg for leg in event.course if leg.square in window):
                placement = view.chart.squares[leg.square]
                routes = rules.tiles[placement.tile].routes
                draw_trail(
                    canvas, window.at(leg.square), window.size, routes, placement.turns, leg, event.seat
                )
