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


def replay_pictures(record: Record, boards: Sequence[Picture] = ()) -> tuple[Picture, Picture]:
    """The film and the score chart. Give the posts' `boards` if they are already drawn."""
    game, shown = record.rules(), scenes(record)
    presenter = presenter_for(game, record.names)
    scores = [game.scores(scene.view) for scene in shown]
    drawn = [
        (art, row) for scene, row in zip(shown, scores, strict=True) if (art := presenter.post(scene).art)
    ]
    names = presenter.names.drawn
    pictures = boards or (art.draw() for art, _ in drawn)
    return film(pictures, [row for _, row in drawn], names), score_chart(scores, names)
