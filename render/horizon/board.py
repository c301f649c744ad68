"""The pictures of the chart: for the table, for the captain at the helm, and large with every name."""

from collections.abc import Iterable, Sequence

from PIL import Image

from engine.horizon import town
from engine.horizon.chart import Square
from engine.horizon.events import HorizonEvent, Laid, Restocked, Sailed, TurnEnded
from engine.horizon.goods import GOODS
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.caption import round_title
from render.horizon import alt_text, icons
from render.horizon.captions import MOST_RESTOCKS_NAMED, square_of
from render.horizon.chart import WIDTH, Marks, Window, draw_marks, sea, span, tiles_in
from render.horizon.colours import NIGHT
from render.horizon.regions import region_for
from render.kit.encoding import encode, shared_palette
from render.kit.lettering import write, write_whole
from render.kit.palette import GOLD, MUTED, RULE
from render.kit.picture import Picture
from render.kit.sprites import stamp
from render.kit.strip import plate
from words import tr

HEADER = 68
_MARGIN = 28
_SEA = WIDTH - 2 * _MARGIN
_CLOSE = 5
"""How many tiles across the helm shows, unless it needs more."""
_ATLAS_TILE, _LARGEST_ATLAS = 252, 2520


def board_picture(
    rules: Rules, view: View, names: Sequence[str], events: Sequence[HorizonEvent] = ()
) -> Picture:
    ended = next((event for event in events if isinstance(event, TurnEnded)), view.turn)
    marks = Marks(events, _ports_told_of(rules, events))
    canvas = _priced(titled_chart(rules, view, round_title(ended.round), marks), rules, view)
    return encode(canvas, alt_text.board_picture(rules, view, names, events), shared_palette("horizon"))


def _ports_told_of(rules: Rules, events: Sequence[HorizonEvent]) -> list[int]:
    ports: list[int] = []
    for event in events:
        if isinstance(event, Sailed):
            ports.append(event.port)
        elif isinstance(event, Laid):
            ports += rules.tile_ports[event.placement.tile]
        elif isinstance(event, Restocked) and len(event.ports) <= MOST_RESTOCKS_NAMED:
            ports += event.ports
    return ports


def helm_picture(rules: Rules, view: View, marks: Marks) -> Picture:
    """The panel's chart. Of a large sea it shows only the reader's ship, its course and the ports named."""
    assert marks.reader is not None
    squares = [square_of(rules, view, port) for port in (view.ships[marks.reader].port, *marks.named)]
    squares += [leg.square for event in marks.events if isinstance(event, Sailed) for leg in event.course]
    needed, charted = _extent(squares), _extent(view.chart.squares)
    across = max(_CLOSE, *map(len, needed))
    columns, rows = (_widened(part, whole, across) for part, whole in zip(needed, charted, strict=True))
    canvas = _drawn(rules, view, round_title(view.turn.round), marks, _window(columns, rows))
    alt = alt_text.helm_picture(rules, view, marks.reader, marks.named)
    return encode(_priced(canvas, rules, view), alt, shared_palette("horizon"))


def atlas(rules: Rules, view: View, names: Sequence[str], seat: int) -> Picture:
    """The whole sea with every port's name, in a picture that grows with it and is meant to be zoomed."""
    columns, rows = _extent(view.chart.squares)
    side = max(_SEA, min(_LARGEST_ATLAS, _ATLAS_TILE * max(len(columns), len(rows))))
    marks = Marks(named=view.chart.ports(rules), reader=seat, crowded=True)
    canvas = _drawn(rules, view, round_title(view.turn.round), marks, _window(columns, rows, side))
    alt = alt_text.board_picture(rules, view, names, ())
    return encode(_priced(canvas, rules, view), alt, shared_palette("horizon"))


def region_picture(rules: Rules, view: View, seat: int, key: str) -> Picture:
    region = region_for(rules, view, key)
    marks = Marks(named=region.ports, reader=seat, crowded=True)
    canvas = _drawn(rules, view, region.name, marks, _window(*_extent(region.squares)))
    alt = alt_text.helm_picture(rules, view, seat, region.ports)
    return encode(_priced(canvas, rules, view), alt, shared_palette("horizon"))


def titled_chart(rules: Rules, view: View, title: str, marks: Marks) -> Image.Image:
    return _drawn(rules, view, title, marks, _window(*_extent(view.chart.squares)))


def _extent(squares: Iterable[Square]) -> tuple[range, range]:
    easts, souths = zip(*squares, strict=True)
    return span(easts), span(souths)


def _widened(part: range, whole: range, length: int) -> range:
    length = min(length, len(whole))
    start = max(whole.start, min(whole.stop - length, span(part, length).start))
    return range(start, start + length)


def _window(columns: range, rows: range, side: int = _SEA) -> Window:
    # Tiles come in few sizes, one for each number across, so that matches share their sprites.
    size = side // max(2, len(columns), len(rows))
    depth = max(size * len(rows), side // 2) + 2 * _MARGIN
    width = max(WIDTH, size * len(columns) + 2 * _MARGIN, HEADER + depth)
    corner = (width - size * len(columns)) // 2, HEADER + (depth - size * len(rows)) // 2
    return Window(columns, rows, size, corner, (0, HEADER, width, HEADER + depth))


def _drawn(rules: Rules, view: View, title: str, marks: Marks, window: Window) -> Image.Image:
    canvas = sea(window, tiles_in(window, rules, view))
    draw_marks(canvas, window, rules, view, marks)
    canvas.paste(NIGHT, (0, 0, canvas.width, HEADER))
    write_whole(canvas, (18, HEADER // 2), title, 42, GOLD, width=WIDTH - 36, bold=True)
    return canvas


def _priced(canvas: Image.Image, rules: Rules, view: View) -> Image.Image:
    start, middle = canvas.width - 150 * len(GOODS), HEADER // 2
    write_whole(canvas, (start - 14, middle), tr("Prices"), 38, MUTED, width=130, anchor="rm")
    for index, good in enumerate(GOODS):
        left = start + 150 * index
        stamp(canvas, plate((138, 60), RULE, None, 30), (left, middle), "lm")
        stamp(canvas, icons.good(good, 54), (left + 42, middle))
        write(
            canvas, (left + 102, middle), str(town.price(rules, view, good)), 52, GOLD, bold=True, anchor="mm"
        )
    return canvas
