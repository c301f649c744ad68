"""A round as a short GIF. It opens on the final position, which is all that some people see."""

from collections.abc import Iterator, Sequence

from PIL import Image

from engine.seeker.events import Moved, SeekerEvent, SpellCast
from engine.seeker.game import Seeker
from engine.seeker.state import View
from render.caption import round_title
from render.kit.encoding import shared_palette
from render.kit.picture import Picture
from render.kit.reel import Reel
from render.kit.sketch import Area, Sketch, around
from render.kit.sprites import stamp
from render.seeker.alt_text import board_alt
from render.seeker.board import heading, told_board
from render.seeker.layout import PITCH, SQUARE, Layout, Spot
from render.seeker.pieces import draw_board
from render.seeker.positions import after
from render.seeker.story import story
from render.seeker.strip import backdrop, draw_key, draw_strip
from render.seeker.trails import Leg, route
from render.seeker.wizards import standing
from words import tr

_HOLD, _BEAT, _TICK = 3500, 450, 60
"""Milliseconds for the final position, for each pause in the story, and for each frame of a move."""
_STRIDE = PITCH[0] // 3
_MOST_TICKS = 96
"""About the most frames of movement in a round. Wizards with far to go take longer strides."""


def round_animation(
    game: Seeker, names: Sequence[str], before: View, events: Sequence[SeekerEvent], view: View
) -> Picture:
    layout, ground = Layout.of(view.board), backdrop(view)
    screen = _Screen(told_board(game, names, view, events), layout.size[1])
    distance = sum(leg.length for move in events if isinstance(move, Moved) for leg in route(layout, move))
    stride, now = max(_STRIDE, distance / _MOST_TICKS), before
    for index, event in enumerate(events):
        if isinstance(event, Moved):
            screen.redraw(_still(ground, game, names, now, events[:index], event.seat * 2 + event.wizard))
            wizard = standing(event.seat, event.wizard, *SQUARE)
            screen.show_with(wizard, layout.centre(event.start), _BEAT)
            for spot in _footfalls(route(layout, event), stride):
                screen.show_with(wizard, spot, _TICK)
        now = after(now, event)
        if isinstance(event, SpellCast):
            screen.redraw(_still(ground, game, names, now, events[: index + 1]))
            screen.show(2 * _BEAT)
    # Translators: {heading} is "Round 3" or "Game over".
    opening = tr("Seeker board. The round played out move by move. {heading}.", heading=heading(view, events))
    return screen.reel.picture(board_alt(opening, names, view, game.scores(view)))


class _Screen:
    """One canvas for the whole round, of which the reel is shown only the parts that have changed."""

    def __init__(self, final: Image.Image, board_height: int) -> None:
        self.reel = Reel(final.size, shared_palette("seeker"))
        self.reel.show(final, _HOLD)
        self._canvas, self._board_height = final, board_height
        self._still: Sketch | None = None
        self._unshown: list[Area] = []

    def redraw(self, still: Sketch) -> None:
        changes = still.changes_since(self._still) if self._still else [(0, 0, still.width, still.height)]
        for area in changes:
            still.redraw(self._canvas, area)
        self._still = still
        self._unshown += changes

    def show(self, milliseconds: int) -> None:
        """Add what has changed to the reel. The strip has its own frame, which keeps both frames small."""
        board = [area for area in self._unshown if area[1] + area[3] < 2 * self._board_height]
        strip = [area for area in self._unshown if area not in board]
        if board and strip:
            self.reel.show(self._canvas, _TICK, around(board))
            milliseconds -= _TICK
        self.reel.show(self._canvas, milliseconds, around(strip or board or [(0, 0, 1, 1)]))
        self._unshown = []

    def show_with(self, wizard: Image.Image, spot: Spot, milliseconds: int) -> None:
        x, y = spot
        area = x - SQUARE[0] // 2, y - SQUARE[1] // 2, x + SQUARE[0] // 2, y + SQUARE[1] // 2
        beneath = self._canvas.crop(area)
        stamp(self._canvas, wizard, spot)
        self._unshown.append(area)
        self.show(milliseconds)
        self._canvas.paste(beneath, area)
        self._unshown.append(area)


def _still(
    ground: Image.Image,
    game: Seeker,
    names: Sequence[str],
    view: View,
    events: Sequence[SeekerEvent],
    without: int | None = None,
) -> Sketch:
    still = Sketch(ground)
    draw_board(still, game.content, view, story(game.content, view, events), without)
    top = draw_key(still, view, round_title(view.round), ["start"])
    draw_strip(still, game.content, names, view, game.scores(view), top)
    return still


def _footfalls(legs: Sequence[Leg], stride: float) -> Iterator[Spot]:
    for leg in legs:
        steps = max(1, round(leg.length / stride))
        yield from (leg.at(step / steps) for step in range(1, steps + 1))
