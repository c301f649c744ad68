"""The private picture: where each of my directions would take my wizards."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PIL import Image

from engine.seeker.actions import Cast
from engine.seeker.events import Collected, Moved, SeekerEvent, Stole
from engine.seeker.game import Seeker
from engine.seeker.squares import OFFSETS
from engine.seeker.state import View
from render.caption import round_title
from render.kit.encoding import encode, shared_palette
from render.kit.palette import OUTLINE, SEATS, Colour, darker, lighter
from render.kit.pen import Pen
from render.kit.picture import Picture, whole_sentences
from render.kit.sprites import cached, stamp
from render.seeker.event_marks import LANES, draw_signposts, draw_twists
from render.seeker.layout import Layout
from render.seeker.names import colour_name, direction_name
from render.seeker.pieces import draw_floor, draw_pieces
from render.seeker.sidebar import backdrop, draw_sidebar
from render.seeker.trails import draw_trail, route
from words import tr

Previews = Mapping[int, Sequence[SeekerEvent]]
_PALE = 200
_TAG_SPOTS = (-27, 41), (27, 41), (-27, -41), (27, -41), (-27, 0), (27, 0), (0, 21), (0, -21)


def plan_picture(
    game: Seeker, names: Sequence[str], view: View, events: Sequence[SeekerEvent], early: Sequence[Cast] = ()
) -> Picture:
    way = next((event.direction for event in events if isinstance(event, Moved)), 0)
    return preview_picture(game, names, view, {way: events}, (), early)


def preview_picture(
    game: Seeker,
    names: Sequence[str],
    view: View,
    previews: Previews,
    last: Sequence[SeekerEvent] = (),
    early: Sequence[Cast] = (),
) -> Picture:
    """The board with a trail for each direction. `previews` has the events of the viewer's turn for each."""
    assert view.seat is not None
    colours = shades(view.seat)
    layout, ways = Layout.of(view.board), sorted(previews)
    canvas = draw_floor(backdrop(layout), view)
    moves = [(way, move) for way in ways for move in previews[way] if isinstance(move, Moved)]
    draw_twists(canvas, layout, previews[ways[-1]] if ways else ())
    for way, move in moves:
        draw_trail(canvas, route(layout, move, LANES[way // 2]), colours[way])
    for way in ways:
        for event in previews[way]:
            draw_signposts(canvas, layout, event, colours[way])
    draw_pieces(canvas, game.content, view, rings=[(move.end, colours[way]) for way, move in moves])
    # The first spot would hide an emblem on a shared square.
    tags = Counter({square: 1 for square in view.wizards if view.wizards.count(square) > 1})
    for way, move in reversed(moves):
        (x, y), (across, down) = layout.centre(move.end), _TAG_SPOTS[tags[move.end] % len(_TAG_SPOTS)]
        tags[move.end] += 1
        stamp(canvas, _tag(way, move.wizard, colours[way]), (x + across, y + down))
    draw_sidebar(canvas, game.content, names, view, round_title(view.round))
    return encode(canvas, _alt(view, previews), shared_palette("seeker"))


def shades(seat: int) -> tuple[Colour, ...]:
    """The colour of each direction's trail. South and West differ from North and East, on the same lines."""
    own = SEATS[seat].colour
    other = darker(own, 0.3) if min(own) > _PALE else lighter(own, 0.45)
    return own, own, other, other


@cached
def _tag(way: int, wizard: int, fill: Colour) -> Image.Image:
    """An arrow and the wizard's mark. A letter would not do: "E1" is a square."""
    width = 64
    pen, (across, down) = Pen(width, 44), OFFSETS[way]
    ink = OUTLINE
    pen.box((3, 3, width - 3, 41), fill, 9, ink, 2.5)
    half = (0, 13), (0, 4), (-14, 4)
    outline = [(15, 0), *half, *((ahead, -aside) for ahead, aside in reversed(half))]
    pen.polygon(
        [
            (22 + ahead * across - aside * down, 22 + ahead * down + aside * across)
            for ahead, aside in outline
        ],
        ink,
    )
    pen.text((48, 21), str(wizard + 1), 32, ink)
    return pen.finish()


def _alt(view: View, previews: Previews) -> str:
    opening = tr(
        "Where each direction would take your wizards in round {round}, if no rival moved first.",
        round=view.round,
    )
    return whole_sentences([opening, *(_outcome(view, way, previews[way]) for way in sorted(previews))])


def _outcome(view: View, way: int, events: Sequence[SeekerEvent]) -> str:
    told = " ".join(filter(None, (_told(view, event) for event in events)))
    # Translators: Neither wizard would move.
    told = told or tr("No move.")
    return f"{direction_name(way)}: {told}"


def _told(view: View, event: SeekerEvent) -> str:
    match event:
        case Moved():
            return tr(
                "Wizard {number} ends on {square}.",
                number=event.wizard + 1,
                square=view.board.name(event.end),
            )
        case Stole():
            # Translators: {colour} stands for a book of that colour.
            return tr("You steal {colour}.", colour=colour_name(event.colour))
        case Collected():
            # Translators: {colour} stands for a book of that colour.
            return tr("You collect {colour}.", colour=colour_name(event.colour))
    return ""
