"""The private picture of whom each rival could rob."""

from collections.abc import Sequence

from engine.seeker.game import Seeker
from engine.seeker.state import View
from engine.seeker.threats import threats
from render.kit.picture import Picture
from render.seeker.board import board_picture


def threats_picture(game: Seeker, names: Sequence[str], view: View) -> Picture:
    return board_picture(game, names, view, [threat.move for threat in threats(game.rules, view)])
