import pytest

from engine.seeker.events import Moved
from render.seeker.diagrams import DIAGRAMS, diagram_picture, play_example
from tests.render.pictures import opened
from tests.render.seeker.games import played


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("sliding", [("E1", "book", set()), ("B3", "book", {"wrap"})]),
        ("barriers", [("D1", "wall", set()), ("A3", "book", {"bounce"})]),
        ("portals", [("F3", "book", {"jump"}), ("D4", "book", set())]),
        ("stealing", [("E2", "rival", set()), ("D4", "book", set())]),
        ("loops", [("B2", "loop", {"bounce"}), ("C4", "book", set())]),
    ],
)
def test_the_engine_does_what_the_caption_says(name, moves):
    _, state, events = play_example(played()[0], name)
    assert moves == [
        (state.board.name(move.end), move.halt, {step.kind for step in move.steps} - {"slide"})
        for move in events
        if isinstance(move, Moved)
    ]


def test_the_twist_diagram_carries_wizard_and_book_clockwise():
    _, state, _ = play_example(played()[0], "twist")
    assert [state.board.name(square) for square in (state.wizards[0], state.books.index("blue"))] == [
        "B1",
        "B2",
    ]


@pytest.mark.parametrize("name", DIAGRAMS)
def test_every_diagram_is_drawn_and_explained(name):
    picture = diagram_picture(played()[0], name)
    assert opened(picture).width >= 700 and len(picture.alt) > 60
