"""The board of a page that asks for a target, with the candidates lit and labelled."""

from collections.abc import Mapping, Sequence

from engine.seeker.game import Seeker
from engine.seeker.state import Position, View
from render.caption import round_title
from render.kit.encoding import encode, shared_palette
from render.kit.palette import GOLD
from render.kit.picture import Picture
from render.seeker.alt_text import board_alt
from render.seeker.board import marked_board
from render.seeker.marks import CHOSEN_FLOOR, Marks, label
from render.seeker.story import story
from words import tr

Labels = Mapping[int, str]
_LEAST_SIZE = 28
"""A label may be a player's name, which is better cut than too small to read."""


def target_picture(
    game: Seeker,
    names: Sequence[str],
    view: View,
    squares: Labels | None = None,
    wizards: Labels | None = None,
    tiles: Labels | None = None,
    chosen: Sequence[int] = (),
) -> Picture:
    """Each candidate bears its button's label. `wizards` go by index, and `tiles` by any square of them."""
    marks, title = story(game.content, view, ()), round_title(view.round)
    lit = mark_candidates(marks, view, squares or {}, wizards or {}, tiles or {}, chosen)
    opening = tr("Seeker board. {heading}.", heading=title)
    if lit:
        # Translators: {squares} is "A1 C4 D2".
        opening = tr(
            "Seeker board. The choices are on {squares}.", squares=" ".join(map(view.board.name, lit))
        )
    alt = board_alt(opening, names, view, game.scores(view))
    return encode(marked_board(game, names, view, marks, title), alt, shared_palette("seeker"))


def mark_candidates(
    marks: Marks, position: Position, squares: Labels, wizards: Labels, tiles: Labels, chosen: Sequence[int]
) -> list[int]:
    """Light and label the candidates, and return their squares. A tile's label is on the square given."""
    labelled = [
        *squares.items(),
        *((position.wizards[at], words) for at, words in wizards.items()),
        *tiles.items(),
    ]
    for square, words in dict.fromkeys(labelled):
        marks.floors[square] = CHOSEN_FLOOR
        marks.notes[square] += [label(words, least_size=_LEAST_SIZE)] if words else []
    marks.tiles.update(tiles)
    marks.floors |= dict.fromkeys(chosen, GOLD)
    return sorted({square for square, _ in labelled})
