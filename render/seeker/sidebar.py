"""The strip beside the board: the round, what each player could lose and may play, and a key.

Scores and the story of the round are left to the text.
"""

from collections.abc import Sequence

from PIL import Image

from engine.seeker.content import Content
from engine.seeker.squares import DIRECTIONS
from engine.seeker.state import View
from render.kit.encoding import indexed, shared_palette
from render.kit.lettering import seat_label, size_to_fit, write, write_whole
from render.kit.palette import GOLD, INK, MUTED, OUTLINE, PANEL, RULE, SEATS, Colour, mix
from render.kit.pen import Pen
from render.kit.shapes import emblem
from render.kit.sketch import Canvas
from render.kit.sprites import cached, stamp
from render.kit.strip import plate
from render.seeker.background import THICKET, forest
from render.seeker.barriers import barrier, portal
from render.seeker.books import book
from render.seeker.cards import card_back
from render.seeker.event_marks import loot, spell_token
from render.seeker.layout import Layout
from render.seeker.names import compass_letter
from render.seeker.trails import bounce_sign
from render.seeker.wizards import you_tag
from words import tr, tr_context, tr_plural

SIDEBAR = 232
_WIDTH, _HEIGHT, _GAP = SIDEBAR - 8, 174, 5
"""The size of a player's plate, and the gap between two."""
_PLATES_TOP, _KEY_ROW = 104, 42
_KEY_INDENT, _KEY_WIDTH = 92, SIDEBAR - 96
"""Where the words start in a row of the key, and the room for them."""
_FIXED_SIGNS = 4
_ALARM = (255, 132, 112)


@cached
def backdrop(layout: Layout, spells: bool = True) -> Image.Image:
    """All that never changes in a match. Portals and barriers are not in it, since a Twist moves them."""
    width, height = layout.size
    canvas = Image.new("RGB", (width + SIDEBAR, height), THICKET)
    canvas.paste(forest(layout))
    signs = [
        (portal(0, 0.33), tr_context("in the key to Seeker's board", "Portal")),
        (barrier("mirror", False, 0.62), tr_context("in the key to Seeker's board", "Mirror")),
        (barrier("wall", False, 0.62), tr_context("in the key to Seeker's board", "Wall")),
        *[(card_back(0.95, blank=True), tr_context("in the key to Seeker's board", "Spells"))] * spells,
    ]
    _key(canvas, signs, 0)
    # Few matches have a folded board, so it is worth a moment to keep it in a quarter of the memory.
    return indexed(canvas, shared_palette("seeker")) if layout.folded else canvas


def draw_sidebar(
    canvas: Canvas, content: Content, names: Sequence[str], view: View, title: str, story: bool = False
) -> None:
    """Draw the title and the players. With `story`, the key explains the round's marks, if it has room."""
    left = canvas.width - SIDEBAR
    write_whole(canvas, (left + _WIDTH / 2, 34), title, 44, GOLD, bold=True, anchor="mm", width=_WIDTH)
    if view.phase != "over":
        # Translators: It heads the players, in the order of the next round.
        order = tr("Next to move") if story and view.phase == "pick" else tr("Turn order")
        write_whole(canvas, (left + _WIDTH / 2, 82), order, 34, MUTED, anchor="mm", width=_WIDTH)
    for place, seat in enumerate(view.turn_order()):
        _player(canvas, (left, _PLATES_TOP + place * (_HEIGHT + _GAP)), content, names[seat], view, seat)
    top = _PLATES_TOP + view.seats * (_HEIGHT + _GAP)
    _end(canvas, (left, top + _KEY_ROW // 2), content, view)
    if story:
        room = (canvas.height - top) // _KEY_ROW - 1 - _FIXED_SIGNS
        _key(canvas, _story_signs()[: max(0, room)], _FIXED_SIGNS)


def _player(
    canvas: Canvas, corner: tuple[int, int], content: Content, name: str, view: View, seat: int
) -> None:
    (left, top), colour, stack = corner, SEATS[seat].colour, view.stacks[seat]
    stamp(canvas, seat_plate(seat, seat == view.seat), corner, "lt")
    if seat != view.seat:
        write(canvas, (left + 54, top + 30), seat_label(name, seat), 38, bold=True, width=_WIDTH - 60)
    if stack:
        stamp(canvas, book(content, stack[-1], 0.7), (left + 34, top + 88))
    limit = content.end.full_stack(view.seats)
    ink = _ALARM if len(stack) >= limit - 3 else INK
    write(canvas, (left + 114, top + 88), f"{len(stack)}/{limit}", 38, ink, bold=True, anchor="mm", width=100)
    stamp(canvas, _spells_held(view.held[seat]), (left + 192, top + 88))
    for way in DIRECTIONS:
        card = direction_card(way, colour if way in view.directions[seat] else None)
        stamp(canvas, card, (left + 34 + 52 * way, top + 144))


@cached
def seat_plate(seat: int, yours: bool, height: int = _HEIGHT) -> Image.Image:
    colour = SEATS[seat].colour
    rim = colour if yours else mix(PANEL, colour, 0.4)
    face = plate((_WIDTH, height), mix(PANEL, colour, 0.1), rim).copy()
    if yours:
        stamp(face, plate((_WIDTH, 54), colour), (0, 0), "lt")
        stamp(face, you_tag(44), (_WIDTH / 2, 28))
    stamp(face, emblem(seat, 44), (30, 29))
    return face


@cached
def _spells_held(count: int) -> Image.Image:
    card = card_back(1.5, blank=True).copy()
    write(card, (card.width / 2, card.height / 2), str(count), 38, bold=True, anchor="mm", width=44)
    return card


@cached
def direction_card(direction: int, colour: Colour | None) -> Image.Image:
    """A direction card in its holder's colour or, with no colour, the gap that a played one leaves."""
    pen = Pen(50, 48)
    pen.box((1, 1, 49, 47), colour or mix(OUTLINE, RULE, 0.2), 7)
    if colour:
        letter = compass_letter(direction)
        pen.text((25, 23), letter, size_to_fit(letter, 40, 44, bold=True), OUTLINE)
    return pen.finish()


def _end(canvas: Canvas, start: tuple[int, int], content: Content, view: View) -> None:
    left, middle = start
    if view.ending:
        words = "" if view.phase == "over" else tr("Last round!")
        write_whole(
            canvas, (left + _WIDTH / 2, middle), words, 38, _ALARM, bold=True, anchor="mm", width=_WIDTH
        )
        return
    reds = view.books.count("red")
    stamp(canvas, book(content, "red", 0.44), (left + 42, middle))
    # Translators: Beside a picture of what is counted, such as the red books still on the board.
    words = tr_plural("{count} left", "{count} left", reds)
    write_whole(
        canvas, (left + _KEY_INDENT, middle), words, 36, _ALARM if reds <= 3 else INK, width=_KEY_WIDTH
    )


def _story_signs() -> list[tuple[Image.Image, str]]:
    return [
        (loot("blue", " ", None, 0.3), tr_context("in the key to Seeker's board: a book", "Taken")),
        (_theft_sign(), tr_context("in the key to Seeker's board: a book", "Stolen")),
        (spell_token("blink", 0), tr_context("in the key to Seeker's board: a spell was cast", "Cast")),
        (bounce_sign(), tr_context("in the key to Seeker's board: off a mirror", "Bounce")),
    ]


@cached
def _theft_sign() -> Image.Image:
    return loot("blue", " ", 0, 0.3).resize((42, 42))


def _key(canvas: Canvas, signs: Sequence[tuple[Image.Image, str]], first_row: int) -> None:
    """Draw each sign with its meaning, in rows that are counted up from the picture's foot."""
    left = canvas.width - SIDEBAR
    for row, (sign, meaning) in enumerate(signs, first_row):
        middle = canvas.height - 4 - _KEY_ROW * (row + 0.5)
        stamp(canvas, sign, (left + 42, middle))
        write_whole(canvas, (left + _KEY_INDENT, middle), meaning, 36, mix(INK, MUTED, 0.4), width=_KEY_WIDTH)
