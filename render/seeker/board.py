"""The position, the story of the round, and the players. A seat's own view marks that seat."""

from collections.abc import Sequence

from PIL import Image

from engine.seeker.events import Moved, RoundEnded, SeekerEvent
from engine.seeker.game import Seeker
from engine.seeker.state import View
from render.caption import round_title
from render.kit.encoding import encode, shared_palette
from render.kit.picture import Picture
from render.seeker.alt_text import board_alt
from render.seeker.layout import Layout
from render.seeker.pieces import draw_board
from render.seeker.sidebar import backdrop, draw_sidebar
from words import tr


def board_picture(
    game: Seeker,
    names: Sequence[str],
    view: View,
    events: Sequence[SeekerEvent] = (),
    marks: Sequence[int] = (),
) -> Picture:
    """The view, with the paths, loot and spells of the events that led to it, and a ring round each mark."""
    # Translators: {heading} is "Round 3" or "Game over".
    opening = tr("Seeker board. {heading}.", heading=heading(view, events))
    alt = board_alt(opening, names, view, game.scores(view))
    return encode(whole_board(game, names, view, events, marks), alt, shared_palette("seeker"))


def whole_board(
    game: Seeker, names: Sequence[str], view: View, events: Sequence[SeekerEvent], marks: Sequence[int] = ()
) -> Image.Image:
    canvas = draw_board(backdrop(Layout.of(view.board)), game.content, view, events, marks)
    story = any(isinstance(event, Moved) for event in events)
    draw_sidebar(canvas, game.content, names, view, heading(view, events), story)
    return canvas


def heading(view: View, events: Sequence[SeekerEvent]) -> str:
    if view.phase == "over":
        return tr("Game over")
    ended = [event.round for event in events if isinstance(event, RoundEnded)]
    return round_title(ended[-1] if ended else view.round)
