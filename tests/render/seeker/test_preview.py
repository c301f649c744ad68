import pytest

from engine.seeker.events import Collected, Moved
from engine.seeker.squares import EAST, SOUTH, Step
from render.kit.palette import SEATS
from render.seeker.preview import preview_picture, shades
from tests.render.kit.test_palette import PLAINLY_DIFFERENT, seen
from tests.render.pictures import differing, opened
from tests.render.seeker.games import NAMES, played

PREVIEWS = {
    EAST: [Moved(0, 0, 0, EAST, (Step("slide", 1, EAST),), 1, "book"), Collected(0, 0, 1, "blue")],
    SOUTH: [Moved(0, 0, 0, SOUTH, (), 0, "wall")],
}


def preview(previews):
    game = played()[0]
    return preview_picture(game, NAMES, game.view(game.setup(4, "art"), 0), previews)


def test_the_preview_says_where_each_direction_leads():
    alt = preview(PREVIEWS).alt
    assert "East: Wizard 1 ends on B1. You collect blue. South: Wizard 1 ends on A1." in alt


def test_the_picture_shows_the_previews():
    corner = (0, 0, 320, 200)
    assert differing(opened(preview({})).crop(corner), opened(preview(PREVIEWS)).crop(corner)) > 3000


@pytest.mark.parametrize("seat", range(4))
def test_my_arrows_are_nearer_my_colour_than_any_rivals(seat):
    for shade in shades(seat):
        distances = [seen(shade).delta_e(seen(style.colour), method="2000") for style in SEATS[:4]]
        mine = distances.pop(seat)
        assert min(distances) > max(mine, PLAINLY_DIFFERENT)
