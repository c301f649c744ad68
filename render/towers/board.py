"""The board: the ring, and inside it either how things stand or the moves to choose from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PIL import Image

from engine.towers.events import Movement, TowersEvent
from engine.towers.rules import Rules
from engine.towers.state import View
from engine.towers.track import SPACES
from render.caption import round_title
from render.kit.encoding import encode, shared_palette
from render.kit.palette import OUTLINE
from render.kit.picture import Picture
from render.kit.sprites import stamp
from render.towers import scoreboard
from render.towers.alt_text import board_alt
from render.towers.background import draw_signposts, night
from render.towers.callouts import Callout, callouts_of, draw_callouts, sky_needed
from render.towers.cards import CARD, draw_card
from render.towers.headings import heading
from render.towers.layout import Ring
from render.towers.spaces import draw_space, stack_height
from render.towers.trails import captions, draw_trails, steps_of
from words import tr

_SMALL_CARDS, _LARGE_CARDS = 0.85, 1.1
_LANES_HEIGHT = 96
"""Above and below the notices together, for the trails."""
_CARD_GAP = 14


class _Notice(NamedTuple):
    """Something in the middle of the ring, as wide as the scoreboard."""

    height: int
    draw: Callable[[Image.Image, tuple[int, int]], None]
    """Given a canvas and its own top left corner there."""

    @classmethod
    def of(cls, line: Image.Image) -> "_Notice":
        middle = scoreboard.WIDTH / 2
        return cls(line.height, lambda canvas, at: stamp(canvas, line, (at[0] + middle, at[1]), "mt"))


def board_picture(
    rules: Rules, names: Sequence[str], view: View, events: Sequence[TowersEvent] = (), title: str = ""
) -> Picture:
    """The board and the standings, with a trail for each move. A player's own view shows their hand."""
    steps, title = steps_of(events), title or _title(view, events)
    ring = _ring(rules, view, _middle_height(view, _SMALL_CARDS))
    scores = _Notice(
        scoreboard.scoreboard_height(view.seats), partial(scoreboard.draw_scoreboard, rules, names, view)
    )
    if view.seat is None or view.ending:
        told = map(_Notice.of, captions(steps, scoreboard.WIDTH))
        notices = [_Notice.of(heading(title, 46, scoreboard.WIDTH)), scores, *told]
    else:
        roomy = ring.middle[3] - ring.middle[1] >= _middle_height(view, _LARGE_CARDS)
        notices = [scores, _hand(rules, view, view.seat, _LARGE_CARDS if roomy else _SMALL_CARDS)]
    canvas = night(ring.size[1], ring.size[0])
    # Trails go first, so that none ever hides a wizard.
    draw_trails(canvas, ring, steps)
    _draw_track(canvas, ring, rules, view)
    _draw_notices(canvas, ring, notices)
    return encode(canvas, board_alt(rules, names, view, title), shared_palette("towers"))


def choice_picture(
    rules: Rules, names: Sequence[str], view: View, moves: Sequence[Movement], title: str
) -> Picture:
    """The board with every move that a card, a roll or a spell allows. `title` says which that is."""
    # Translators: Opens a board's alt text. {cause} is a card or a spell, such as "Tower 3".
    opening = tr("{cause}, with an arrow for each move on the buttons", cause=title)
    return _with_callouts(rules, names, view, callouts_of(moves), title, opening)


def candidates_picture(
    rules: Rules, names: Sequence[str], view: View, towers: Sequence[int], title: str
) -> Picture:
    """The board with those towers pointed out, for a spell that asks for one."""
    spaces = {tower: view.track.space_of(tower) for tower in towers}
    callouts = [Callout(space, space, (tower,), candidate=True) for tower, space in spaces.items()]
    # Translators: Opens a board's alt text. {cause} is a spell, such as "Swap towers".
    opening = tr("{cause}, with an arrow to each tower on the buttons", cause=title)
    return _with_callouts(rules, names, view, callouts, title, opening)


def _with_callouts(
    rules: Rules, names: Sequence[str], view: View, callouts: Sequence[Callout], title: str, opening: str
) -> Picture:
    ring = _ring(rules, view, sky_needed(callouts))
    width, height = ring.size
    canvas = night(height + scoreboard.KEY_HEIGHT, width)
    draw_callouts(canvas, ring, callouts, heading(title, 44, 400, halo=OUTLINE))
    _draw_track(canvas, ring, rules, view)
    canvas.paste(OUTLINE, (0, height + 2, *canvas.size))
    stamp(canvas, scoreboard.player_key(names, view, width), (0, height + 1), "lt")
    return encode(canvas, board_alt(rules, names, view, opening), shared_palette("towers"))


def _title(view: View, events: Sequence[TowersEvent]) -> str:
    """A public board belongs to the turn that it tells, even when that was the last of its round."""
    told = view.seat is None and bool(events)
    if view.ending:
        return tr("Game over")
    return round_title((view.turns - told) // view.seats + 1)


def _ring(rules: Rules, view: View, middle_height: int) -> Ring:
    return Ring.around([stack_height(rules, view.track, space) for space in range(SPACES)], middle_height)


def _middle_height(view: View, card_scale: float) -> int:
    return scoreboard.scoreboard_height(view.seats) + round(CARD[1] * card_scale) + _LANES_HEIGHT


def _draw_track(canvas: Image.Image, ring: Ring, rules: Rules, view: View) -> None:
    draw_signposts(canvas, ring)
    for space, ground in enumerate(ring.grounds):
        draw_space(canvas, rules, view.track, space, ground)


def _hand(rules: Rules, view: View, seat: int, scale: float) -> _Notice:
    die = view.turn.die if seat == view.mover else None
    rolled = view.hand.index(die.card) if die else None
    pitch = round(CARD[0] * scale) + _CARD_GAP
    indent = (scoreboard.WIDTH - pitch * len(view.hand) + _CARD_GAP) // 2

    def draw(canvas: Image.Image, at: tuple[int, int]) -> None:
        for place, card in enumerate(view.hand):
            corner = at[0] + indent + pitch * place, at[1] + 5
            draw_card(
                canvas, corner, rules.cards[card], seat, scale, die.shows if die and place == rolled else 0
            )

    return _Notice(round(CARD[1] * scale) + 10, draw)


def _draw_notices(canvas: Image.Image, ring: Ring, notices: Sequence[_Notice]) -> None:
    """One above another in the middle of the ring. They shrink if towering stacks leave too little sky."""
    height, (x, y) = sum(notice.height for notice in notices), ring.centre
    scale = min(1, (ring.middle[3] - ring.middle[1]) / height)
    y -= height * scale / 2
    for notice in notices:
        size = round(scoreboard.WIDTH * scale), round(notice.height * scale)
        if scale < 1:
            sheet = Image.new("RGBA", (scoreboard.WIDTH, notice.height))
            notice.draw(sheet, (0, 0))
            stamp(canvas, sheet.resize(size, Image.Resampling.HAMMING), (x, y), "mt")
        else:
            notice.draw(canvas, (round(x - size[0] / 2), round(y)))
        y += size[1]
