"""The board of a page that asks for a target."""

from collections.abc import Mapping, Sequence

from engine.seeker.game import Seeker
from engine.seeker.state import View
from render.kit.picture import Picture
from render.seeker.board import board_picture


def target_picture(
    game: Seeker,
    names: Sequence[str],
    view: View,
    squares: Mapping[int, str] | None = None,
    wizards: Mapping[int, str] | None = None,
    tiles: Mapping[int, str] | None = None,
    chosen: Sequence[int] = (),
) -> Picture:
    marks = [*(squares or ()), *(view.wizards[index] for index in wizards or ()), *(tiles or ()), *chosen]
    return board_picture(game, names, view, marks=marks)
