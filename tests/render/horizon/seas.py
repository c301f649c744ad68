"""A chart with every tile on it, for pictures to be drawn of."""

from functools import cache
from io import BytesIO
from random import Random

from PIL import Image

from data.content import load_game
from engine.horizon.actions import Explore
from engine.horizon.events import Sailed

GAME = load_game("horizon")
RULES = GAME.rules
NAMES = ("Ada", "Ｗ" * 32, "🙂🙂", "李雷")


@cache
def charted():
    """A game in which every tile has been laid, and the last sailing made in it."""
    state, rng, events = GAME.setup(4, "pictures"), Random(0), []
    while state.stack or state.turn.sighting:
        legal = GAME.legal(state, state.turn.seat)
        explores = [action for action in legal if isinstance(action, Explore)]
        events += GAME.play(state, state.turn.seat, rng.choice(explores or legal))
    return state, [event for event in events if isinstance(event, Sailed)][-1:]


def view():
    return GAME.view(charted()[0], None)


def size(picture):
    return Image.open(BytesIO(picture.data)).size
