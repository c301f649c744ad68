"""The position, the story of the round, and the players. A seat's own view marks that seat."""

from collections.abc import Sequence

from PIL import Image

from engine.seeker.events import RoundEnded, SeekerEvent
from engine.seeker.game import Seeker
from engine.seeker.state import View
from render.caption import round_title
from render.kit.encoding import encode, shared_palette
from render.kit.picture import Picture
from render.seeker.alt_text import board_alt
from render.seeker.marks import Marks
from render.seeker.pieces import draw_board
from render.seeker.story import story
from render.seeker.strip import backdrop, draw_key, draw_strip
from words import tr


def board_picture(
    game: Seeker, names: Sequence[str], view: View, events: Sequence[SeekerEvent] = ()
) -> Picture:
    """The view, with the paths, loot and spells of the events that led to it."""
    # Translators: {heading} is "Round 3" or "Game over".
    opening = tr("Seeker board. {heading}.", heading=heading(view, events))
    alt = board_alt(opening, names, view, game.scores(view))
    return encode(told_board(game, names, view, events), alt, shared_palette("seeker"))


def told_board(game: Seeker, names: Sequence[str], view: View, events: Sequence[SeekerEvent]) -> Image.Image:
    marks = story(game.content, view, events)
    return marked_board(game, names, view, marks, heading(view, events), ["start"] * bool(marks.trails))


def marked_board(
    game: Seeker, names: Sequence[str], view: View, marks: Marks, title: str, signs: Sequence[str] = ()
) -> Image.Image:
    """The board with those marks, over the key to those signs and the players."""
    canvas = backdrop(view)
    draw_board(canvas, game.content, view, marks)
    draw_strip(canvas, game.content, names, view, game.scores(view), draw_key(canvas, view, title, signs))
    return canvas


def heading(view: View, events: Sequence[SeekerEvent]) -> str:
    if view.phase == "over":
        return tr("Game over")
    ended = [event.round for event in events if isinstance(event, RoundEnded)]
    return round_title(ended[-1] if ended else view.round)
