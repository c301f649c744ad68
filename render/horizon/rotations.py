"""A tile just sighted, shown in place in each way that it can lie."""

from msgspec import structs
from PIL import Image

from engine.horizon.chart import Placement
from engine.horizon.events import Laid
from engine.horizon.rules import Rules
from engine.horizon.state import Sighting, View
from render.horizon import bars
from render.horizon.captions import bearing, routes, square_of
from render.horizon.chart import draw_chart
from render.horizon.colours import NIGHT
from render.horizon.marks import Marks
from render.horizon.reach import range_of
from render.horizon.window import WIDTH, Window, span
from render.kit.encoding import encode, shared_palette
from render.kit.legend import tag
from render.kit.lettering import size_to_fit
from render.kit.palette import GOLD
from render.kit.picture import Picture, whole_sentences
from render.kit.sprites import stamp
from words import tr

_GAP = 12
_PANE = (WIDTH - _GAP) // 2, 400
_TILE = 220, 170


def rotations(rules: Rules, view: View, sighting: Sighting) -> Picture:
    ways = [Placement(sighting.tile, sighting.square, lay.turns) for lay in rules.lays[sighting.tile]]
    canvas = Image.new("RGB", (WIDTH, bars.HEADER + (len(ways) + 1) // 2 * (_PANE[1] + _GAP) - _GAP), NIGHT)
    bars.range_bar(canvas, tr("The new tile"))
    for index, way in enumerate(ways):
        left, top = index % 2 * (_PANE[0] + _GAP), bars.HEADER + index // 2 * (_PANE[1] + _GAP)
        canvas.paste(_pane(rules, view, way), (left, top))
        # Translators: a button that lays a tile in the way that has this number in a picture.
        name = tr("Lay {number}", number=index + 1)
        stamp(
            canvas, tag(name, NIGHT, GOLD, size_to_fit(name, 38, 150, bold=True)), (left + 4, top + 4), "lt"
        )
    # Translators: {bearing} is a place on the chart, such as "1N 2E".
    head = tr("The new tile at {bearing}, each way round.", bearing=bearing(sighting.square))
    alt = whole_sentences([head, *(f"{number}: {routes(rules, way)}" for number, way in enumerate(ways, 1))])
    return encode(canvas, alt, shared_palette("horizon"))


def _pane(rules: Rules, view: View, placement: Placement) -> Image.Image:
    """The new tile with its marks as printed, among its neighbours, and how far its ports would be."""
    ports = {port: rules.ports[port] for port in rules.tile_ports[placement.tile]}
    marks = {number: (port.good,) * port.cubes for number, port in ports.items() if port.good}
    # A token is drawn only after the tile is laid, but the chart never shows its face.
    tokens = {number: (0,) * port.quests for number, port in ports.items() if port.quests}
    laid = structs.replace(
        view, chart=view.chart.with_tile(placement), cubes=view.cubes | marks, tokens=view.tokens | tokens
    )
    (east, south), berth = placement.square, square_of(rules, view, view.ship.port)
    left = (_PANE[0] - 3 * _TILE[0]) // 2 + (east - berth[0]) * 76
    top = (_PANE[1] - 3 * _TILE[1]) // 2 + (south - berth[1]) * 58
    window = Window(span([east], 3), span([south], 3), _TILE, (left, top), (0, 0, *_PANE))
    seat = view.turn.seat
    pointed = Marks(
        [Laid(seat, placement)], tuple(ports), seat, within=range_of(rules, laid, seat), terse=True
    )
    return draw_chart(window, rules, laid, pointed)
