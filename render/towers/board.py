"""The board: the ring, and inside it who is who, with a player's hand or the last moves."""

from collections.abc import Sequence

from PIL import Image

from engine.towers.events import TowersEvent
from engine.towers.rules import Rules
from engine.towers.state import View
from engine.towers.track import SPACES
from render.caption import round_title
from render.kit.encoding import encode, shared_palette
from render.kit.lettering import fit, seat_label, text
from render.kit.palette import INK, MUTED, OUTLINE, SEATS
from render.kit.picture import Picture
from render.kit.shapes import emblem
from render.kit.sprites import cached, stamp
from render.kit.strip import plate, row_of
from render.towers.alt_text import board_alt
from render.towers.background import draw_signposts, night
from render.towers.cards import CARD, card_face
from render.towers.headings import heading
from render.towers.layout import Ring
from render.towers.names import colour_of
from render.towers.spaces import draw_space, stack_height
from render.towers.trails import CAPTION, Step, captions, draw_trails, steps_of
from render.towers.wizards import wizard
from words import tr

_CARD_SCALE = 1.1
_NAMES_ROW = 540, 48
_YOU_WIDTH = 440
_GAP = Image.new("RGBA", (10, 1))


def board_picture(
    rules: Rules, names: Sequence[str], view: View, events: Sequence[TowersEvent] = (), title: str = ""
) -> Picture:
    """The board, with a trail for each move of one turn. A player's own view shows their colour and hand."""
    steps, title = steps_of(events), title or _title(view, events)
    if view.seat is None or view.ending:
        notices = [heading(title, 54, CAPTION[0], halo=OUTLINE), _names(names, None)]
        notices += _last_moves(names, events, steps)
    else:
        notices = [_you(view.seat), _hand(rules, view, view.seat), _names(names, view.seat)]
    heights = [stack_height(rules, view.track, space) for space in range(SPACES)]
    ring = Ring.around(heights, sum(notice.height for notice in notices))
    canvas = night(ring.side)
    draw_signposts(canvas, ring)
    # Trails go first, so that none ever hides a wizard.
    draw_trails(canvas, ring, steps)
    for space, ground in enumerate(ring.grounds):
        draw_space(canvas, rules, view.track, space, ground)
    _draw_notices(canvas, ring, notices)
    return encode(canvas, board_alt(rules, names, view, title), shared_palette("towers"))


def _title(view: View, events: Sequence[TowersEvent]) -> str:
    """A public board belongs to the turn that it tells, even when that was the last of its round."""
    told = view.seat is None and bool(events)
    if view.ending:
        return tr("Game over")
    return round_title((view.turns - told) // view.seats + 1)


def _last_moves(
    names: Sequence[str], events: Sequence[TowersEvent], steps: Sequence[Step]
) -> list[Image.Image]:
    if not steps:
        return []
    seat = events[0].seat
    name, _ = fit(seat_label(names[seat], seat), 38, 320, bold=True)
    # Translators: In a picture, the heading over the moves of a player's turn.
    byline = text(tr("{name} moved", name=name), 38, INK, True)
    return [row_of([byline], *CAPTION, centred=True), captions(steps)]


@cached
def _you(seat: int) -> Image.Image:
    style, figure = SEATS[seat], wizard(seat, 1.2)
    # Translators: {colour} is that of the reader's pieces, such as "Orange".
    words = heading(tr("You are {colour}", colour=colour_of(seat)), 44, _YOU_WIDTH, style.ink)
    sheet = Image.new("RGBA", (figure.width + words.width + 44, figure.height + 6))
    stamp(sheet, figure, (0, 0), "lt")
    stamp(sheet, plate((words.width + 36, 62), style.colour, radius=20), (sheet.width, 44), "rm")
    stamp(sheet, words, (sheet.width - 18, 43), "rm")
    return sheet


def _hand(rules: Rules, view: View, seat: int) -> Image.Image:
    die = view.turn.die if seat == view.mover else None
    rolled = view.hand.index(die.card) if die else None
    faces = [
        card_face(rules.cards[card], seat, _CARD_SCALE, die.shows if die and place == rolled else 0)
        for place, card in enumerate(view.hand)
    ]
    return row_of(faces, CAPTION[0], round(CARD[1] * _CARD_SCALE) + 10, centred=True)


def _names(names: Sequence[str], but: int | None) -> Image.Image:
    """Whose each emblem is, up to three to a row."""
    entries = [
        [emblem(seat, 40), text(seat_label(name, seat), 36, MUTED, True, 200, OUTLINE), _GAP]
        for seat, name in enumerate(names)
        if seat != but
    ]
    abreast, (width, height) = 2 if len(entries) == 4 else 3, _NAMES_ROW
    sheet = Image.new("RGBA", (width, height * -(-len(entries) // abreast)))
    for row, start in enumerate(range(0, len(entries), abreast)):
        parts = [part for entry in entries[start : start + abreast] for part in entry]
        sheet.paste(row_of(parts[:-1], width, height, gap=4, centred=True), (0, row * height))
    return sheet


def _draw_notices(canvas: Image.Image, ring: Ring, notices: Sequence[Image.Image]) -> None:
    y = (ring.middle[1] + ring.middle[3] - sum(notice.height for notice in notices)) / 2
    for notice in notices:
        stamp(canvas, notice, (ring.side / 2, y), "mt")
        y += notice.height
