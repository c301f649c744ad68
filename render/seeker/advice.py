"""A review's picture of a better answer to a rival's move."""

from collections.abc import Sequence

from engine.seeker.actions import Cast
from engine.seeker.events import Moved
from engine.seeker.flight import slide_ahead
from engine.seeker.game import Seeker
from engine.seeker.state import View
from render.caption import round_title
from render.kit.encoding import encode, shared_palette
from render.kit.palette import SEATS
from render.kit.picture import Picture
from render.seeker.alt_text import board_alt
from render.seeker.board import marked_board
from render.seeker.marks import DANGER_FLOOR, Marks, label
from render.seeker.names import spell_title
from render.seeker.trails import Trail
from words import tr


def answer_picture(game: Seeker, names: Sequence[str], view: View, cast: Cast | None = None) -> Picture:
    """The moving wizard's path to its prize, and the spell's name there or on the tile that it turns."""
    flight, marks = view.flight, Marks()
    assert flight is not None and view.seat is not None
    steps = (*flight.steps, *slide_ahead(view, flight).steps)
    prize = steps[-1].square
    move = Moved(view.mover, flight.wizard, flight.start, flight.direction, steps, prize, "rival")
    marks.trails.append(Trail(move, SEATS[view.mover].colour, 0, 10, rim=3))
    marks.floors[prize] = DANGER_FLOOR
    if cast:
        square = prize if cast.wizard is None else view.wizards_of(view.seat)[cast.wizard]
        marks.notes[square].append(label(spell_title(cast.spell)))
        marks.tiles.update([square] * (cast.wizard is not None))
    canvas = marked_board(game, names, view, marks, round_title(view.round))
    opening = tr("Seeker board. A rival's wizard is about to enter {square}.", square=view.board.name(prize))
    return encode(canvas, board_alt(opening, names, view, game.scores(view)), shared_palette("seeker"))
