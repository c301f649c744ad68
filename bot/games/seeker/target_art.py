"""The board with a page's candidates marked, each by the name that its button gives it."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from bot.games.seeker.player import Player
from bot.ui.message import Art
from engine.seeker.actions import WIZARDS, Cast
from engine.seeker.state import View
from render.kit.lettering import seat_label
from render.seeker.targets import target_picture


class Marks(NamedTuple):
    """Labels by square, by wizard (`seat * 2 + wizard`), and by a square of each tile."""

    squares: dict[int, str]
    wizards: dict[int, str]
    tiles: dict[int, str]


def square_marks(view: View, squares: Iterable[int]) -> Marks:
    return Marks({square: view.board.name(square) for square in sorted(squares)}, {}, {})


def cast_marks(view: View, casts: Sequence[Cast], names: Sequence[str] = ()) -> Marks:
    """The targets of the viewer's casts. Hex marks a rival's wizards with their name."""
    assert view.seat is not None
    marks = square_marks(view, {square for cast in casts for square in cast.squares})
    for cast in casts:
        if cast.rival is not None:
            name = seat_label(names[cast.rival], cast.rival)
            marks.wizards.update({cast.rival * 2 + wizard: name for wizard in WIZARDS})
        elif cast.wizard is not None:
            marks.wizards[view.seat * 2 + cast.wizard] = str(cast.wizard + 1)
    if casts and casts[0].spell == "twist":
        for wizard, number in sorted(marks.wizards.items()):
            square = view.wizards[wizard]
            marks.tiles[square] = f"{marks.tiles.get(square, '')} {number}".strip()
        marks.wizards.clear()
    return marks


def target_art(player: Player, view: View, marks: Marks, chosen: Sequence[int] = ()) -> Art:
    draw = partial(target_picture, player.game, player.names.drawn, view, *marks, chosen)
    return Art(draw, f"{marks} {chosen} {player.plan.early}")
