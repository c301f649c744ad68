"""A recorded game, shown again: its scenes, and the whole of it as a film and a chart."""

from collections.abc import Sequence
from typing import Any

from bot.games.contract import Scene
from bot.games.registry import presenter_for
from engine.record import Record
from render.kit.film import film, score_chart
from render.kit.picture import Picture


def scenes(record: Record) -> list[Scene[Any, Any]]:
    """One for each public post, the set-up first."""
    game, before, found = record.rules(), None, []
    for frame in record.frames:
        view, events = frame.read(game)
        found.append(Scene(view, events, before))
        before = view
    return found


def replay_film(record: Record, boards: Sequence[Picture] = ()) -> Picture:
    """The whole game as one animation. Give the posts' `boards` if they are already drawn."""
    game = record.rules()
    presenter = presenter_for(game, record.names)
    drawn = [(art, game.scores(scene.view)) for scene in scenes(record) if (art := presenter.post(scene).art)]
    pictures = boards or (art.draw() for art, _ in drawn)
    return film(pictures, [scores for _, scores in drawn], presenter.names.drawn)


def replay_chart(record: Record) -> Picture:
    """A chart of each player's score through the game."""
    game = record.rules()
    scores = [game.scores(frame.read(game)[0]) for frame in record.frames]
    return score_chart(scores, presenter_for(game, record.names).names.drawn)
