"""Each game's cover, made from a few turns that computers play."""

from random import Random
from typing import Any

from bot.games.contract import Scene
from bot.games.registry import definition, presenter_for
from engine.contract import seen_by
from render.covers import game_cover, hub_cover
from render.kit.palette import SEATS
from render.kit.picture import Picture
from words import cache_by_language

SEATED, ROUNDS = 3, 3


@cache_by_language
def cover(key: str) -> Picture:
    game = definition(key)
    return game_cover(game.title, game.engine.seats, _board(key))


@cache_by_language
def all_covers(keys: tuple[str, ...]) -> Picture:
    return hub_cover({definition(key).title: _board(key) for key in keys})


@cache_by_language
def _board(key: str) -> Picture:
    game, rng = definition(key).with_content(), Random(key)
    seats = max(game.seats[0], min(SEATED, game.seats[-1]))
    state = game.setup(seats, "cover")
    scene: Scene[Any, Any] = Scene(game.view(state, None))
    events = []
    while (actors := game.to_act(state)) and game.rounds_played(state) < ROUNDS:
        seat, stage = actors[0], game.stage(state)
        events += game.play(
            state, seat, game.agent("easy")(game.view(state, seat), game.legal(state, seat), rng)
        )
        if game.stage(state) != stage:
            scene, events = Scene(game.view(state, None), seen_by(events, None), scene.view), []
    art = presenter_for(game, [seat.name for seat in SEATS[:seats]]).post(scene).art
    assert art is not None, "a post has a board"
    return art.draw()
