import math

import pytest

from engine.seeker.events import Moved
from engine.seeker.squares import EAST, WEST, Step
from render.seeker.layout import PITCH, Layout
from render.seeker.trails import route
from tests.render.seeker.games import played


def eastward(layout, start, *steps):
    return route(layout, Moved(0, 0, start, EAST, steps, steps[-1].square, "book"))


def test_a_straight_slide_is_one_leg():
    layout = Layout(8, 8)
    (leg,) = eastward(layout, 0, Step("slide", 1, EAST), Step("slide", 2, EAST))
    assert (leg.start, leg.end) == (layout.centre(0), layout.centre(2))


@pytest.mark.parametrize(
    ("layout", "step"), [(Layout(8, 8), Step("wrap", 0, EAST)), (Layout(16, 4), Step("slide", 8, EAST))]
)
def test_a_path_leaves_by_an_edge_or_the_fold_and_comes_in_again(layout, step):
    out, back = eastward(layout, 7, step)
    assert out.end[0] > layout.side(7, EAST)[0]
    assert back.start[0] < layout.side(step.square, WEST)[0]
    assert back.end == layout.centre(step.square)


def test_the_way_back_from_a_mirror_does_not_hide_the_way_there():
    there, _, back = eastward(Layout(8, 8), 1, Step("bounce", 1, WEST), Step("slide", 0, WEST))
    assert (there.heading, back.heading) == (EAST, WEST)
    assert abs(there.start[1] - back.start[1]) >= 16


@pytest.mark.parametrize("name", ["4x4", "2x8", "8x2"])
def test_real_paths_join_their_squares_by_straight_slides(name):
    rounds = played(layout=name)[1]
    layout = Layout.of(rounds[0][0].board)
    moves = [event for _, events, _ in rounds for event in events if isinstance(event, Moved) and event.steps]
    assert len(moves) > 20
    for move in moves:
        legs = route(layout, move, 21)
        assert math.dist(legs[0].start, layout.centre(move.start)) < PITCH[0] / 3
        assert math.dist(legs[-1].end, layout.centre(move.end)) < PITCH[0] / 3
        for leg in legs:
            assert leg.heading is None or leg.start[leg.heading % 2] == leg.end[leg.heading % 2]
