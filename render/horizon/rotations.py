"""A tile just sighted, shown in place in each way that it can lie."""

from msgspec import structs
from PIL import Image

from engine.horizon.chart import Placement
from engine.horizon.events import Laid
from engine.horizon.rules import Rules
from engine.horizon.state import Sighting, View
from render.horizon import icons
from render.horizon.captions import bearing, routes, square_of
from render.horizon.chart import WIDTH, Marks, Window, draw_marks, sea, span, tiles_in
from render.horizon.colours import NIGHT
from render.kit.encoding import encode, shared_palette
from render.kit.picture import Picture, whole_sentences
from render.kit.sprites import stamp
from words import tr

_GAP = 14
_PANE = (WIDTH - 3 * _GAP) // 2
_TILE = 232


def rotations(rules: Rules, view: View, sighting: Sighting) -> Picture:
    ways = [Placement(sighting.tile, sighting.square, lay.turns) for lay in rules.lays[sighting.tile]]
    canvas = Image.new("RGB", (WIDTH, _GAP + (len(ways) + 1) // 2 * (_PANE + _GAP)), NIGHT)
    for index, way in enumerate(ways):
        corner = _GAP + index % 2 * (_PANE + _GAP), _GAP + index // 2 * (_PANE + _GAP)
        canvas.paste(_pane(rules, view, way), corner)
        stamp(canvas, icons.tally(index + 1, 84), (corner[0] + 6, corner[1] + 6), "lt")
    # Translators: {bearing} is a place on the chart, such as "1N 2E".
    head = tr("The new tile at {bearing}, each way round.", bearing=bearing(sighting.square))
    alt = whole_sentences([head, *(f"{number}: {routes(rules, way)}" for number, way in enumerate(ways, 1))])
    return encode(canvas, alt, shared_palette("horizon"))


def _pane(rules: Rules, view: View, placement: Placement) -> Image.Image:
    """The new tile with its marks as printed, among its neighbours, with most of the ship's tile."""
    ports = {port: rules.ports[port] for port in rules.tile_ports[placement.tile]}
    marks = {number: (port.good,) * port.cubes for number, port in ports.items() if port.good}
    # A token is drawn only after the tile is laid, but the chart never shows its face.
    tokens = {number: (0,) * port.quests for number, port in ports.items() if port.quests}
    laid = structs.replace(
        view, chart=view.chart.with_tile(placement), cubes=view.cubes | marks, tokens=view.tokens | tokens
    )
    (east, south), berth = placement.square, square_of(rules, view, view.ship.port)
    inset = (_PANE - 3 * _TILE) // 2
    corner = inset + (east - berth[0]) * 92, inset + (south - berth[1]) * 92
    window = Window(span([east], 3), span([south], 3), _TILE, corner, (0, 0, _PANE, _PANE))
    pane = sea(window, tiles_in(window, rules, laid))
    seat = view.turn.seat
    draw_marks(pane, window, rules, laid, Marks([Laid(seat, placement)], tuple(ports), seat, crowded=True))
    return pane
