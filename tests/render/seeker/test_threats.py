from msgspec.structs import replace

from engine.seeker.board import Board
from engine.seeker.squares import EAST, SOUTH, WEST
from render.seeker.marks import DANGER, DANGER_FLOOR
from render.seeker.threats import threats_picture
from tests.render.pictures import opened, showing
from tests.render.seeker.games import NAMES, played, square_of, strip_of


def drawn(direction):
    """Cyan's wizard on C1 has Orange's to the west and Pink's to the east."""
    game, rounds = played(3)
    view = replace(
        rounds[0][0],
        seat=0,
        board=Board(8, 8, (), ()),
        books=[None] * 64,
        wizards=[0, 9, 2, 27, 4, 45],
        stacks=[["blue"], [], ["green"]],
        directions=[(SOUTH,), (direction,), (SOUTH,)],
    )
    picture = threats_picture(game, NAMES[:3], view)
    image = opened(picture)
    return (
        picture.alt,
        showing(square_of(image, view, 0), DANGER_FLOOR),
        showing(strip_of(image, view), DANGER),
    )


def test_a_threat_to_the_viewer_is_red_on_the_board_and_in_the_table():
    alt, floor, table = drawn(WEST)
    assert "Bruno reaches you on A1 going West." in alt and floor > 2000 and table > 4000


def test_a_threat_to_somebody_else_raises_no_alarm():
    alt, floor, table = drawn(EAST)
    assert "Nobody can reach you. Bruno reaches Chiara on E1 going East." in alt and floor < 50 and table < 50
