"""The pictures of the chart: for the table, for the captain at the helm, and by region."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from engine.horizon.chart import Square
from engine.horizon.events import HorizonEvent, Laid, Restocked, Sailed, TurnEnded
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.caption import round_title
from render.horizon import alt_text, bars, locator
from render.horizon.bars import FOOTER, HEADER, NEWS_LINE
from render.horizon.captions import MOST_RESTOCKS_NAMED, square_of
from render.horizon.chart import draw_chart
from render.horizon.marks import Marks
from render.horizon.reach import Range, range_of
from render.horizon.regions import region_for, regions
from render.horizon.window import WIDTH, Window, framing
from render.kit.encoding import encode, shared_palette
from render.kit.picture import Picture
from words import tr, tr_plural

_CLOSE = 4, 3
"""The fewest tiles across and down that a part of a large chart shows."""


def board_picture(
    rules: Rules, view: View, names: Sequence[str], events: Sequence[HorizonEvent] = ()
) -> Picture:
    ended = next((event for event in events if isinstance(event, TurnEnded)), view.turn)
    canvas = whole_chart(rules, view, Marks(events, _ports_told_of(events)))
    bars.price_bar(canvas, round_title(ended.round), rules, view)
    return _encoded(canvas, alt_text.board_picture(rules, view, names, events))


def whole_chart(rules: Rules, view: View, marks: Marks) -> Image.Image:
    """With room at the top for a bar."""
    return draw_chart(framing(view.chart.squares, view.chart.squares, HEADER), rules, view, marks)


def _ports_told_of(events: Sequence[HorizonEvent]) -> list[int]:
    ports: list[int] = []
    for event in events:
        if isinstance(event, Sailed):
            ports.append(event.port)
        elif isinstance(event, Restocked) and len(event.ports) <= MOST_RESTOCKS_NAMED:
            ports += event.ports
    return ports


def helm_picture(rules: Rules, view: View, marks: Marks) -> Picture:
    """The chart to plan from: every port in the reader's reach, with its name and distance."""
    marks, window, news = _helm(rules, view, marks)
    seat, within = marks.reader, marks.within
    assert seat is not None
    assert within is not None
    canvas = draw_chart(window, rules, view, marks, NEWS_LINE * len(news) + FOOTER)
    bars.range_bar(canvas, _movement(view, seat, within))
    bars.news_bar(canvas, window.paper[3], news)
    bars.nearest_bar(canvas, rules, view, within)
    return _encoded(
        canvas, alt_text.helm_picture(rules, view, seat, marks.named, within, marks.discovered(rules))
    )


def helm_aspect(rules: Rules, view: View, marks: Marks) -> float:
    """The height of `helm_picture` over its width, without drawing it."""
    _, window, news = _helm(rules, view, marks)
    return (window.paper[3] + NEWS_LINE * len(news) + FOOTER) / WIDTH


def _helm(rules: Rules, view: View, marks: Marks) -> tuple[Marks, Window, list[str]]:
    """All that the helm points out, its window, and the lines for new ports outside that."""
    seat = marks.reader
    assert seat is not None
    within = range_of(rules, view, seat)
    named = list(dict.fromkeys([*marks.named, *within.ports]))
    marks = replace(marks, events=_latest(marks.events, view, seat), named=named, within=within, dims=True)
    window = framing(_squares(rules, view, marks), view.chart.squares, HEADER, _CLOSE)
    unseen = [port for port in marks.discovered(rules) if not window.frames(square_of(rules, view, port))]
    return marks, window, bars.news_lines(rules, unseen)


def _latest(events: Sequence[HorizonEvent], view: View, seat: int) -> Sequence[HorizonEvent]:
    """What is still news. The reader's sailings and discoveries this turn take the place of older ones."""
    if seat != view.turn.seat:
        return events
    start = max((index for index, event in enumerate(events) if isinstance(event, TurnEnded)), default=0)
    earlier, own = events[:start], events[start:]
    stale = {type(event) for event in own} & {Sailed, Laid}
    kept = [each for each in earlier if not (isinstance(each, Sailed) and each.seat == seat)]
    return [*(event for event in kept if type(event) not in stale), *own]


def _movement(view: View, seat: int, within: Range) -> str:
    if view.ending:
        return round_title(view.turn.round)
    if seat != view.turn.seat:
        return tr_plural("Next turn: {count} movement", "Next turn: {count} movement", within.movement)
    if not within.movement:
        return tr("No movement left")
    return tr_plural("{count} movement left", "{count} movement left", within.movement)


def course_picture(rules: Rules, view: View, marks: Marks) -> Picture:
    """The reader's ship, its course and the ports named, with no distances."""
    assert marks.reader is not None
    window = framing(_squares(rules, view, marks), view.chart.squares, HEADER, _CLOSE)
    canvas = draw_chart(window, rules, view, marks)
    bars.price_bar(canvas, round_title(view.turn.round), rules, view)
    return _encoded(canvas, alt_text.helm_picture(rules, view, marks.reader, marks.named))


def _squares(rules: Rules, view: View, marks: Marks) -> list[Square]:
    """Those of the reader's ship, of the ports named, and of what the reader has just done."""
    assert marks.reader is not None
    squares = [square_of(rules, view, port) for port in (view.ships[marks.reader].port, *marks.named)]
    for event in marks.events:
        if isinstance(event, Sailed) and event.seat == marks.reader:
            squares += [leg.square for leg in event.course]
        elif isinstance(event, Laid) and event.seat == marks.reader:
            squares.append(event.placement.square)
    return squares


def atlas(rules: Rules, view: View, names: Sequence[str], seat: int) -> Picture:
    """The whole sea with its regions marked out or, while it is a single region, with every port's name."""
    parts = regions(rules, view)
    if len(parts) == 1:
        return region_picture(rules, view, seat, parts[0].key)
    canvas = whole_chart(rules, view, Marks(reader=seat, regions=parts))
    bars.price_bar(canvas, round_title(view.turn.round), rules, view)
    return _encoded(canvas, alt_text.board_picture(rules, view, names, ()))


def region_picture(rules: Rules, view: View, seat: int, key: str) -> Picture:
    """One of `regions`, with each port's name and its distance from that seat's ship."""
    region, within = region_for(rules, view, key), range_of(rules, view, seat)
    whole = len(regions(rules, view)) == 1
    window = framing(region.squares, region.squares, HEADER if whole else locator.HEIGHT)
    canvas = draw_chart(window, rules, view, Marks((), region.ports, seat, within=within))
    if whole:
        bars.range_bar(canvas, round_title(view.turn.round))
    else:
        locator.region_bar(canvas, rules, view, seat, region)
    return _encoded(canvas, alt_text.helm_picture(rules, view, seat, region.ports, within))


def _encoded(canvas: Image.Image, alt: str) -> Picture:
    return encode(canvas, alt, shared_palette("horizon"))
