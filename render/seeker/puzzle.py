"""A puzzle's board, with the turn so far, and beneath it just what the solver needs."""

from collections.abc import Sequence

from PIL import Image

from engine.seeker.puzzle.turn import SOLVER, Turn
from render.kit.encoding import encode, shared_palette
from render.kit.lettering import text
from render.kit.palette import GOLD, INK, MUTED, PANEL, SEATS, mix
from render.kit.picture import Picture
from render.kit.shapes import emblem
from render.kit.sprites import stamp
from render.kit.strip import row_of
from render.seeker.alt_text import board_alt
from render.seeker.books import book
from render.seeker.icons import spell_icon
from render.seeker.names import spell_title
from render.seeker.pieces import draw_board
from render.seeker.story import story
from render.seeker.strip import EDGE, backdrop, direction_card, draw_key, lay_seat_plate
from render.seeker.targets import Labels, mark_candidates
from words import series, tr, tr_context

_PLATE, _GAP = 62, 6
_SPACE = Image.new("RGBA", (12, 1))


def puzzle_picture(
    turn: Turn,
    best: int,
    marks: Sequence[int] = (),
    wizards: Labels | None = None,
    tiles: Labels | None = None,
    chosen: Sequence[int] = (),
) -> Picture:
    """`marks` are the squares that the page's buttons name. The rest are as for `target_picture`."""
    view, content = turn.view, turn.rules.content
    canvas, told = backdrop(view, 3), story(content, view, turn.events)
    squares = {square: view.board.name(square) for square in marks}
    mark_candidates(told, view, squares, wizards or {}, tiles or {}, chosen)
    draw_board(canvas, content, view, told)
    title, figure = _caption(turn, best), turn.points if turn.finished else best
    top, room = draw_key(canvas, view, f"{title} {figure}"), canvas.width - 2 * EDGE
    _plate(canvas, (EDGE, top), room, SOLVER, _solver(turn))
    rivals = view.rivals(SOLVER)
    width = (room + _GAP) // len(rivals) - _GAP
    for place, seat in enumerate(rivals):
        _plate(canvas, (EDGE + place * (width + _GAP), top + _PLATE + _GAP), width, seat, _rival(turn, seat))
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


def _plate(
    canvas: Image.Image, corner: tuple[int, int], width: int, seat: int, parts: Sequence[Image.Image]
) -> None:
    lay_seat_plate(canvas, corner, (width, _PLATE), seat, seat == SOLVER)
    stamp(canvas, row_of([emblem(seat, 40), *parts], width - 20, _PLATE), (corner[0] + 10, corner[1]), "lt")


def _solver(turn: Turn) -> list[Image.Image]:
    """The solver's directions, spells, and what the next gold books would score."""
    parts = [text(tr_context("in place of a name", "You"), 34, bold=True), _SPACE]
    parts += [direction_card(way, SEATS[SOLVER].colour) for way in turn.directions]
    for spell in turn.start.hand:
        ink = INK if spell in turn.spells else mix(PANEL, MUTED, 0.6)
        parts += [_SPACE, spell_icon(spell, 42), text(spell_title(spell), 34, ink, True)]
    golds = text(series(map(str, turn.next_golds)), 34, GOLD, True)
    return [*parts, _SPACE, book(turn.rules.content, "gold", 0.52), golds]


def _rival(turn: Turn, seat: int) -> list[Image.Image]:
    """A rival's top book, and the one that a second theft would get."""
    books = [book(turn.rules.content, each, 0.56) for each in turn.state.stacks[seat][:-3:-1]]
    if len(books) > 1:
        then = tr_context("between a stack's top book and its second, in about five letters", "then")
        books.insert(1, text(then, 30, MUTED))
    empty = text(tr_context("an empty stack", "no books"), 30, MUTED)
    return [text(SEATS[seat].name, 34, bold=True), *(books or [empty])]
