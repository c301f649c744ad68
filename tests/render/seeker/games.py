"""Real games to draw."""

from functools import cache
from random import Random

from data.content import load_game
from engine.contract import seen_by
from render.seeker.layout import Layout

NAMES = ("Ada", "Bruno", "Chiara", "Dmitri")


@cache
def played(seats=4, seed="art", layout="4x4", level="random"):
    """The game, and for each round the spectator's view before, the events and the view after."""
    game, rng = load_game("seeker", {"layout": layout}), Random(seed)
    state = game.setup(seats, seed)
    before, events, rounds = game.view(state, None), [], []
    while actors := game.to_act(state):
        seat = actors[0]
        action = game.agent(level)(game.view(state, seat), game.legal(state, seat), rng)
        events += seen_by(game.play(state, seat, action), None)
        if game.stage(state) > len(rounds):
            rounds.append((before, events, game.view(state, None)))
            before, events = rounds[-1][2], []
    return game, rounds


def square_of(image, view, square, border=0):
    return image.crop(Layout.of(view.board).box(square, border))


def strip_of(image, view):
    return image.crop((0, Layout.of(view.board).size[1], *image.size))
