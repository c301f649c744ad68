"""Beneath the board: a line with the round and a key, and then the players in turn order."""

from collections.abc import Sequence

from PIL import Image

from engine.seeker.content import Content
from engine.seeker.state import View
from render.kit.encoding import indexed, shared_palette
from render.kit.lettering import fits, is_simple, seat_label, size_to_fit, text, write, write_whole
from render.kit.palette import GOLD, INK, MUTED, OUTLINE, PANEL, SEATS, Colour, mix
from render.kit.pen import Pen
from render.kit.shapes import emblem
from render.kit.sketch import Canvas
from render.kit.sprites import cached, stamp
from render.kit.strip import lay_plate, plate, row_of
from render.seeker.background import STONES, THICKET, forest
from render.seeker.barriers import barrier
from render.seeker.books import book
from render.seeker.cards import card_back
from render.seeker.layout import Layout
from render.seeker.marks import CHOICE, footprint, going
from render.seeker.names import compass_letter
from words import Phrase, figure, tr, tr_context, tr_plural

KEY_LINE, ROW = 44, 41
EDGE = 6
_GAP = 16
_MOST_ROWS = 4
_ALARM = (255, 132, 112)
_SIGNS = {
    "wall": Phrase.in_context("in the key to Seeker's board", "Wall"),
    "mirror": Phrase.in_context("in the key to Seeker's board", "Mirror"),
    # Translators: Beside a wizard's number and an arrow: going that way, the wizard stops on this square.
    "end": Phrase.in_context("in the key to Seeker's board", "You stop"),
    # Translators: Beside the mark on the square from which a wizard made its last move.
    "start": Phrase.in_context("in the key to Seeker's board", "Came from"),
}


def _backdrop(layout: Layout) -> Image.Image:
    canvas = Image.new("RGB", _size(layout, _MOST_ROWS), THICKET)
    canvas.paste(forest(layout))
    return canvas


_square_backdrop = cached(_backdrop)


@cached
def _folded_backdrop(layout: Layout) -> Image.Image:
    """It has words, so is kept for each language. Few matches need it, so it takes a quarter of the room."""
    return indexed(_backdrop(layout), shared_palette("seeker"))


def backdrop(view: View, rows: int | None = None) -> Image.Image:
    """A new canvas: the forest, with room for the key and up to four rows, by default the players'."""
    layout = Layout.of(view.board)
    box = 0, 0, *_size(layout, rows or _rows(view))
    return (
        _folded_backdrop(layout).crop(box).convert("RGB")
        if layout.folded
        else _square_backdrop(layout).crop(box)
    )


def _size(layout: Layout, rows: int) -> tuple[int, int]:
    width, height = layout.size
    return width, height + KEY_LINE + ROW * rows + 2 * EDGE


def _rows(view: View) -> int:
    return 3 if view.seats > 3 else 2


def draw_key(canvas: Canvas, view: View, title: str, signs: Sequence[str] = ()) -> int:
    """Draw the title and the key, which explains barriers and those other signs. Return where it ends."""
    top = Layout.of(view.board).size[1]
    write_whole(canvas, (EDGE + 6, top + KEY_LINE / 2 - 3), title, 34, GOLD, bold=True, width=175)
    key = _key(("wall", "mirror", *signs), canvas.width - 330)
    canvas.paste(key, (canvas.width - EDGE - key.width, top - 3))
    return top + KEY_LINE


def draw_strip(
    canvas: Canvas, content: Content, names: Sequence[str], view: View, scores: Sequence[int], top: int
) -> None:
    """Draw the players from `top` down, and above them how near the end is."""
    _end(canvas, (196, top - KEY_LINE // 2 - 3), content, view)
    width = (canvas.width - 2 * EDGE + _GAP) // view.seats - _GAP
    height = ROW * _rows(view) + EDGE
    for place, seat in enumerate(view.turn_order()):
        left = EDGE + place * (width + _GAP)
        lay_seat_plate(canvas, (left, top), (width, height), seat, seat == view.seat)
        if place and view.phase != "over":
            stamp(canvas, _next(), (left - _GAP / 2, top + height / 2))
        lines = [top + 4 + ROW * row + ROW // 2 for row in range(_rows(view))]
        _player(canvas, (left + 10, left + width - 10), lines, content, names[seat], view, seat, scores[seat])


def _player(
    canvas: Canvas,
    span: tuple[int, int],
    lines: Sequence[int],
    content: Content,
    name: str,
    view: View,
    seat: int,
    score: int,
) -> None:
    """With two lines the points follow the name. With three they have the second, beside the directions."""
    (left, right), stack, narrow = span, view.stacks[seat], len(lines) > 2
    points = text(figure(score), 42, GOLD, True)
    # Translators: After a score. Keep it to about three letters.
    short = tr_context("short for points", "pts")
    unit = text(short, size_to_fit(short, 26, 52), GOLD)
    start = left if narrow else right - points.width - unit.width - 4
    stamp(canvas, points, (start, lines[narrow]), "lm")
    stamp(canvas, unit, (start + points.width + 4, lines[narrow] + 5), "lm")
    write_name(canvas, (left, lines[0]), name, seat, view, (right if narrow else start - 8) - left)
    for place, way in enumerate(reversed(view.directions[seat])):
        stamp(canvas, direction_card(way, SEATS[seat].colour), (right + 2 - 33 * place, lines[1]), "rm")
    limit = content.end.full_stack(view.seats)
    if stack:
        stamp(canvas, book(content, stack[-1], 0.46), (left + 17, lines[-1]))
    ink = _ALARM if len(stack) >= limit - 3 else INK
    left += (42 if narrow else 37) * bool(stack)
    left += write(canvas, (left, lines[-1]), f"{len(stack)}/{limit}", 30, ink, bold=True) + (
        26 if narrow else 8
    )
    stamp(canvas, card_back(0.85, blank=True), (left, lines[-1]), "lm")
    write(canvas, (left + 31, lines[-1]), str(view.held[seat]), 30, bold=True, width=34)


def write_name(canvas: Canvas, start: tuple[int, int], name: str, seat: int, view: View, room: int) -> None:
    """A seat's emblem and name. A long name is set smaller, then loses whole words, and only then letters."""
    (left, middle), room = start, room - 40
    stamp(canvas, emblem(seat, 36), (left + 16, middle))
    if seat == view.seat:
        you = tr_context("in place of a name", "You")
        write_whole(canvas, (left + 40, middle), you, 34, bold=True, width=room)
        return
    words = seat_label(name, seat).split()
    shorter = (" ".join(words[:count]) for count in range(len(words), 0, -1))
    shown = next((each for each in shorter if fits(each, 32, room, True) and len(each) > 4), " ".join(words))
    write(canvas, (left + 40, middle), shown, 32, bold=True, width=room)


def lay_seat_plate(
    canvas: Canvas, corner: tuple[int, int], size: tuple[int, int], seat: int, yours: bool
) -> None:
    """The viewer's has the colour of the floor beneath their wizards."""
    colour, (left, top) = SEATS[seat].colour, corner
    fill, rim = (
        (mix(PANEL, CHOICE, 0.6), colour) if yours else (mix(PANEL, colour, 0.08), mix(PANEL, colour, 0.5))
    )
    lay_plate(canvas, (left, top, left + size[0], top + size[1]), fill, rim)


@cached
def direction_card(direction: int, colour: Colour) -> Image.Image:
    pen, letter = Pen(32, 34), compass_letter(direction)
    pen.box((0.5, 0, 31.5, 34), mix(colour, INK, 0.45), 6)
    pen.text((16, 16), letter, size_to_fit(letter, 31, 30 if is_simple(letter) else 27, bold=True), OUTLINE)
    return pen.finish()


@cached
def _next() -> Image.Image:
    pen = Pen(_GAP, 28)
    pen.polygon([(3, 2), (_GAP - 2, 14), (3, 26)], INK)
    return pen.finish()


def _end(canvas: Canvas, start: tuple[int, int], content: Content, view: View) -> None:
    left, middle = start
    if view.ending:
        words = "" if view.phase == "over" else tr("Last round!")
        write_whole(canvas, start, words, 30, _ALARM, bold=True, width=170)
        return
    reds = view.books.count("red")
    stamp(canvas, book(content, "red", 0.4), start, "lm")
    # Translators: Beside a picture of what is counted, such as the red books still on the board.
    words = tr_plural("{count} left", "{count} left", reds)
    write_whole(canvas, (left + 36, middle), words, 28, _ALARM if reds <= 3 else MUTED, width=90)


@cached
def _key(signs: tuple[str, ...], room: int) -> Image.Image:
    pictures = {
        "wall": barrier("wall", 50, 20),
        "mirror": barrier("mirror", 54, 20),
        "end": going(0, (0,)),
        "start": footprint(0, 0).resize((36, 36), Image.Resampling.HAMMING),
    }
    parts = []
    for sign in signs:
        parts += [pictures[sign], text(str(_SIGNS[sign]), 28, OUTLINE), Image.new("RGBA", (4, 1))]
    width = min(room, sum(part.width + 5 for part in parts) + 12)
    key = Image.new("RGB", (width, KEY_LINE - 2), THICKET)
    stamp(key, plate(key.size, STONES[1], radius=12), (0, 0), "lt")
    stamp(key, row_of(parts, width - 14, key.height, gap=5), (10, 0), "lt")
    return key
