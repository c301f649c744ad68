"""The ports in a window, each with its island, its ships and its label. No ship ever hides an island."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PIL import Image

from engine.horizon.actions import Side
from engine.horizon.chart import STEPS, Square
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon import icons, port_names
from render.horizon.captions import square_of
from render.horizon.colours import CHART_INK, WATER
from render.horizon.islands import OVERHANG, island, wares_at
from render.horizon.label_placement import Berth, Place, Request, Room
from render.horizon.layout import lanes
from render.horizon.marks import Marks
from render.horizon.names import port_name
from render.horizon.port_names import Label
from render.horizon.window import Window
from render.kit.palette import GOLD, SEATS, lighter
from render.kit.pen import Point
from render.kit.sprites import stamp
from words import tr

_PIECES = (44, 52, 62, 72, 88, 108)
"""The sizes in which things on islands are drawn."""
_ROOMY = 190
"""The least height of tile that has room for names that nobody asked for."""
_CROWD = 18
"""With more labels than this, the other ports go without their names."""
_HEADING = 56
_NEW = lighter(GOLD, 0.4)
_MOORINGS = tuple(
    Place(side * east, south, 0)
    for east, south in ((0.92, -0.15), (0.68, -0.6), (0, -0.9), (0.75, 0.7), (0, 1))
    for side in (-1, 1)
)


class _Island(NamedTuple):
    sprite: Image.Image
    berth: Berth
    faded: bool


def draw_ports(
    canvas: Image.Image, window: Window, room: Room, rules: Rules, view: View, marks: Marks
) -> None:
    room_for = (0.34 if marks.terse else 0.4 if marks.within else 0.5) * math.sqrt(math.prod(window.tile))
    step = max(1, bisect_right(_PIECES, room_for) - 1)
    ships = _ships(view, marks, _PIECES[step])
    islands = dict(_islands(window, rules, view, marks, step, ships))
    berths = {port: each.berth for port, each in islands.items()}
    for each in islands.values():
        room.keep_clear(each.berth, each.faded)
    if marks.reader is not None:
        _draw_headings(
            canvas, window, room, square_of(rules, view, view.ships[marks.reader].port), marks.sides
        )

    framed = [port for port in berths if window.frames(square_of(rules, view, port))]
    moored = [
        (port, ship) for port in berths for ship in ships.get(port, ()) if ship is not islands[port].sprite
    ]
    hulls = [(port, (ship.width - 10, ship.height - 8)) for port, ship in moored]
    requests = [Request(berths[port], (hull,), _MOORINGS, hull) for port, hull in hulls]
    labels = list(_labels(window, rules, view, marks, list(berths), framed))
    for port, label, optional in labels:
        tallied = wares_at(rules, view, port).tallied
        requests.append(port_names.request(label, berths[port], tallied, optional))
    spots = room.arrange(requests)

    for request, spot in zip(requests, spots, strict=True):
        if spot and spot.gap:
            port_names.tie(canvas, request.berth, spot)
    for (_, ship), spot in zip(moored, filter(None, spots), strict=False):
        stamp(canvas, ship, spot.centre)
    _lay_islands(canvas, (each for each in islands.values() if each.faded))
    for (_, label, _), spot in zip(labels, spots[len(moored) :], strict=True):
        if spot:
            port_names.lay_label(canvas, label, spot)
    _lay_islands(canvas, (each for each in islands.values() if not each.faded))


def _lay_islands(canvas: Image.Image, islands: Iterable[_Island]) -> None:
    for sprite, berth, _ in islands:
        stamp(canvas, sprite, berth.centre)


def _ships(view: View, marks: Marks, piece: int) -> dict[int, list[Image.Image]]:
    """By port. The reader's comes first, and is the largest."""
    ships: dict[int, list[Image.Image]] = {}
    for seat in sorted(range(len(view.ships)), key=lambda seat: seat != marks.reader):
        if seat == marks.reader or not marks.terse:
            size = round(piece * (1.3 if seat == marks.reader else 1.1))
            ships.setdefault(view.ships[seat].port, []).append(icons.pawn(seat, size))
    return ships


def _islands(
    window: Window, rules: Rules, view: View, marks: Marks, step: int, ships: dict[int, list[Image.Image]]
) -> Iterator[tuple[int, _Island]]:
    """Each port in sight with its sprite. A ship takes the place of an island that has nothing to hide."""
    new = marks.discovered(rules)
    for port, centre in _centres(window, rules, view):
        wares = wares_at(rules, view, port)
        faded = marks.dims and marks.within is not None and port not in marks.within and port not in new
        if wares.barren and port in ships:
            yield port, _Island(ships[port][0], Berth(centre, ships[port][0].size), faded=False)
        else:
            sprite = island(wares, port, _PIECES[step - faded], faded)
            size = sprite.width - (0 if wares.barren else 2 * OVERHANG), sprite.height
            yield port, _Island(sprite, Berth(centre, size), faded)


def _centres(window: Window, rules: Rules, view: View) -> Iterator[tuple[int, Point]]:
    left, top, right, bottom = window.paper
    for placement in view.chart.placements:
        plan = lanes(rules.tiles[placement.tile].routes, placement.turns).ports
        for port in rules.tile_ports[placement.tile]:
            x, y = window.at(placement.square, plan[rules.port_berth[port]])
            if left < x < right and top < y < bottom:
                yield port, (x, y)


def _draw_headings(
    canvas: Image.Image, window: Window, room: Room, square: Square, sides: Iterable[Side]
) -> None:
    """An arrow off each of those sides of the square, as near to its middle as the islands allow."""
    (left, top, right, bottom), half = window.paper, _HEADING // 2
    for side in sides:
        (east, south), berths = STEPS[side], []
        for along in (0, -20, 20, -36, 36):
            x, y = window.at(square, (50 + 50 * east + along * south, 50 + 50 * south + along * east))
            x, y = x + east * (half + 4), y + south * (half + 4)
            centre = max(left + half, min(right - half, x)), max(top + half, min(bottom - half, y))
            berths.append(Berth(centre, (_HEADING, _HEADING)))
        berth = min(berths, key=room.hidden_by)
        room.keep_clear(berth)
        stamp(canvas, icons.heading(side, _HEADING), berth.centre)


def _labels(
    window: Window, rules: Rules, view: View, marks: Marks, seen: list[int], framed: list[int]
) -> Iterator[tuple[int, Label, bool]]:
    """Each port's label, and whether it may be left out. Earlier ones get the better places."""
    within, size = marks.within, 34 if window.tile[1] >= 240 else 28
    new = [] if marks.terse else marks.discovered(rules)
    docked = {} if marks.terse else {ship.port: seat for seat, ship in enumerate(view.ships)}
    home = [] if marks.reader is None or marks.terse else [view.ships[marks.reader].port]
    wanted = [port for port in dict.fromkeys((*home, *new, *marks.named, *docked)) if port in framed]
    wanted.sort(key=lambda port: port not in home and wares_at(rules, view, port).barren)
    for port in wanted:
        label = _label(rules, view, port, size, marks)
        if port in home and marks.reader is not None:
            # Translators: on a sea chart, it marks the port where the reader's ship is.
            words = tr("You: {port}", port=label.words)
            if port in new:
                # Translators: on a sea chart, the reader's ship is at a port that has just been discovered.
                words = tr("You: {port} (new)", port=label.words)
            label = Label(words, size + 2, lighter(SEATS[marks.reader].colour, 0.35), rim=CHART_INK)
        elif port in new:
            # Translators: on a sea chart, it marks a port that has just been discovered.
            label = label._replace(words=tr("New: {port}", port=label.words), fill=_NEW, bold=True)
        if port in docked and port not in home and not within:
            label = label._replace(fill=lighter(SEATS[docked[port]].colour, 0.35), rim=CHART_INK)
        yield port, label, False
    if not marks.terse and (within or window.tile[1] >= _ROOMY):
        for port in (port for port in seen if port not in wanted):
            label = _label(rules, view, port, 28, marks)
            if port in framed and len(wanted) <= _CROWD:
                yield port, label._replace(bold=False, fill=lighter(WATER, 0.2 if label.far else 0.5)), True
            if within and port in within.distances:
                yield port, label._replace(words=""), True


def _label(rules: Rules, view: View, port: int, size: int, marks: Marks) -> Label:
    """Brightest where there is something to sail for, and quietest out of reach."""
    name, within = port_name(rules, port), marks.within
    if within is None:
        return Label(name, size, lighter(WATER, 0.9))
    far = port not in within
    bold = not (far and marks.dims) and wares_at(rules, view, port).inviting
    fill = lighter(WATER, 0.9 if bold else 0.25 if far and marks.dims else 0.5)
    return Label(name, size, fill, within.distances.get(port, port_names.NO_ROUTE), far, bold)
