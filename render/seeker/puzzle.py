"""A puzzle's board, with the turn so far, and beside it just what the solver needs."""

from collections.abc import Sequence

from PIL import Image

from engine.seeker.puzzle.turn import SOLVER, Turn
from engine.seeker.squares import DIRECTIONS
from render.kit.encoding import encode, shared_palette
from render.kit.lettering import write, write_whole
from render.kit.palette import GOLD, INK, MUTED, PANEL, SEATS, mix
from render.kit.picture import Picture
from render.kit.sprites import stamp
from render.seeker.alt_text import board_alt
from render.seeker.books import book
from render.seeker.icons import spell_icon
from render.seeker.layout import Layout
from render.seeker.names import spell_title
from render.seeker.pieces import draw_board
from render.seeker.sidebar import SIDEBAR, backdrop, direction_card, seat_plate
from words import series, tr, tr_context

_WIDTH, _GAP = SIDEBAR - 8, 8
_SPELL_ROW = 56


def puzzle_picture(turn: Turn, best: int, marks: Sequence[int] = ()) -> Picture:
    view, content = turn.view, turn.rules.content
    canvas = draw_board(backdrop(Layout.of(view.board), spells=False), content, view, turn.events, marks)
    left = canvas.width - SIDEBAR
    title, figure = _caption(turn, best), turn.points if turn.finished else best
    write_whole(canvas, (left + _WIDTH / 2, 32), title, 38, MUTED, anchor="mm", width=_WIDTH)
    write(canvas, (left + _WIDTH / 2, 92), str(figure), 80, GOLD, bold=True, anchor="mm", width=_WIDTH)
    top = _solver(canvas, left, 146, turn)
    for seat in view.rivals(SOLVER):
        top = _rival(canvas, left, top + _GAP, turn, seat)
    you, rival = tr_context("in place of a name", "You"), tr_context("in place of a name", "Rival")
    # Translators: {caption} is "Target", "Scored" or "Best".
    opening = tr("Seeker board. Puzzle. {caption} {points}.", caption=title, points=figure)
    alt = board_alt(opening, [you, *[rival] * (view.seats - 1)], view, ())
    return encode(canvas, alt, shared_palette("seeker"))


def _caption(turn: Turn, best: int) -> str:
    if not turn.finished:
        return tr_context("above the score that solves a puzzle", "Target")
    if turn.points >= best:
        return tr_context("above the score of a try that solved a puzzle", "Best")
    return tr_context("above the score of a try that fell short", "Scored")


def _solver(canvas: Image.Image, left: int, top: int, turn: Turn) -> int:
    """Draw the solver's directions, spells and next gold scores, and return where the plate ends."""
    hand, colour = turn.start.hand, SEATS[SOLVER].colour
    height = 186 + _SPELL_ROW * len(hand)
    stamp(canvas, seat_plate(SOLVER, True, height), (left, top), "lt")
    for way in DIRECTIONS:
        card = direction_card(way, colour if way in turn.directions else None)
        stamp(canvas, card, (left + 34 + 52 * way, top + 88))
    for row, spell in enumerate(hand):
        middle = top + 146 + _SPELL_ROW * row
        stamp(canvas, spell_icon(spell, 46), (left + 36, middle))
        ink = INK if spell in turn.spells else mix(PANEL, MUTED, 0.6)
        write_whole(canvas, (left + 70, middle), spell_title(spell), 38, ink, bold=True, width=_WIDTH - 78)
    middle = top + height - 38
    stamp(canvas, book(turn.rules.content, "gold", 0.55), (left + 36, middle))
    golds = series(map(str, turn.next_golds))
    write(canvas, (left + 70, middle), golds, 38, GOLD, bold=True, width=_WIDTH - 78)
    return top + height


def _rival(canvas: Image.Image, left: int, top: int, turn: Turn, seat: int) -> int:
    """Draw a rival's top book and the one that a second theft would get, and return where the plate ends."""
    height = 140
    stamp(canvas, seat_plate(seat, False, height), (left, top), "lt")
    write_whole(canvas, (left + 58, top + 30), SEATS[seat].name, 38, bold=True, width=_WIDTH - 64)
    books = turn.state.stacks[seat][:-3:-1]
    for place, each in enumerate(books):
        stamp(canvas, book(turn.rules.content, each, 0.7), (left + 38 + 148 * place, top + 96))
    middle = left + _WIDTH / 2, top + 94
    if not books:
        write_whole(
            canvas,
            middle,
            tr_context("an empty stack", "no books"),
            34,
            MUTED,
            anchor="mm",
            width=_WIDTH - 16,
        )
    elif len(books) > 1:
        then = tr_context("between a stack's top book and its second, in about five letters", "then")
        write_whole(canvas, middle, then, 34, MUTED, anchor="mm", width=92)
    return top + height
