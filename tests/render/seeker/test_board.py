from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from msgspec.structs import replace

from engine.seeker.board import Barrier, Board
from engine.seeker.content import COLOURS
from engine.seeker.squares import DIRECTIONS, EAST, WEST
from render.kit.palette import SEATS
from render.kit.picture import ALT_LIMIT
from render.kit.sprites import cached
from render.seeker.barriers import BRICK, PORTAL_COLOURS, barrier_spots
from render.seeker.board import board_picture, heading
from render.seeker.books import COVERS, book
from render.seeker.layout import PITCH, Layout
from render.seeker.pieces import YOURS
from tests.render.pictures import differing, opened, showing
from tests.render.seeker.games import NAMES, played, square_of, strip_of

LAYOUTS = ["4x4", "2x8", "8x2"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_is_light_and_near_square_and_its_board_has_most_of_the_width(layout):
    game, rounds = played(layout=layout)
    _, events, view = rounds[1]
    picture = board_picture(game, NAMES, view, events)
    width, height = opened(picture).size
    assert width >= 1000 and height <= 1.15 * width and 8 * PITCH[0] >= 0.85 * width
    assert len(picture.data) <= 300 * 1024


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_book_wizard_and_portal_shows_on_its_own_square(layout):
    game, rounds = played(layout=layout)
    for _, events, view in (rounds[0], rounds[-1]):
        image = opened(board_picture(game, NAMES, view, events))
        for square, colour in enumerate(view.books):
            if colour:
                assert showing(square_of(image, view, square), COVERS[colour]) > 500
        for index, square in enumerate(view.wizards):
            assert showing(square_of(image, view, square), SEATS[index // 2].colour) > 200
        for pair, ends in enumerate(view.board.portals):
            assert all(showing(square_of(image, view, end), PORTAL_COLOURS[pair]) > 150 for end in ends)


@pytest.mark.parametrize("crowd", [2, 3, 4, 5, 8])
def test_wizards_that_share_a_square_are_all_visible(crowd):
    game, rounds = played()
    view = rounds[0][0]
    gathered = [0, 2, 4, 6, 1, 3, 5, 7][:crowd]
    view = replace(view, wizards=[0 if index in gathered else 63 for index in range(8)])
    square = square_of(opened(board_picture(game, NAMES, view)), view, 0)
    for seat in range(4):
        assert showing(square, SEATS[seat].colour) >= 100 * sum(index // 2 == seat for index in gathered)


@pytest.mark.parametrize("kind", ["wall", "mirror"])
def test_barriers_on_every_side_cover_nothing_of_a_square(kind):
    game, rounds = played()
    view = rounds[0][0]
    barriers = tuple(Barrier(kind, square, side) for square in (0, 9) for side in DIRECTIONS)
    free, shut = (
        opened(board_picture(game, NAMES, replace(view, board=Board(8, 8, each, ()))))
        for each in ((), barriers)
    )
    assert view.books[9] and 0 in view.wizards and differing(free, shut) > 10_000
    assert not any(differing(square_of(free, view, at, -2), square_of(shut, view, at, -2)) for at in (0, 9))


def test_no_wizard_hides_a_barrier():
    game, rounds = played()
    view = replace(rounds[0][0], board=Board(8, 8, (Barrier("wall", 9, EAST),), ()), books=[None] * 64)
    x, y = Layout(8, 8).side(9, EAST)
    wall = x - 11, y - 50, x + 11, y + 50
    clear, crowded = (
        opened(board_picture(game, NAMES, replace(view, wizards=wizards))).crop(wall)
        for wizards in (list(range(56, 64)), [9, 10] * 4)
    )
    assert showing(clear, BRICK) > 1000 and differing(clear, crowded) == 0


def test_a_seats_own_board_marks_its_wizards_and_its_plate_and_nobody_elses():
    game, rounds = played()
    view = rounds[0][0]
    public, own = (opened(board_picture(game, NAMES, replace(view, seat=seat))) for seat in (None, 2))
    marked = [showing(square_of(own, view, at), YOURS) > 1000 for at in view.wizards]
    assert marked == [index // 2 == 2 for index in range(8)]
    assert differing(strip_of(own, view), strip_of(public, view)) > 10_000


def test_the_strip_shows_the_book_that_a_thief_would_get():
    game, rounds = played()
    for top, beneath in (("blue", "green"), ("green", "blue")):
        view = replace(rounds[0][0], stacks=[[beneath, top], [], [], []])
        strip = strip_of(opened(board_picture(game, NAMES, view)), view)
        assert showing(strip, COVERS[top]) > showing(strip, COVERS[beneath]) + 200


def test_the_strip_shows_the_points():
    game, rounds = played()
    views = [replace(rounds[0][0], stacks=[[hidden, "red"], [], [], []]) for hidden in ("blue", "green")]
    assert differing(*(strip_of(opened(board_picture(game, NAMES, view)), view) for view in views)) > 100


def test_a_barrier_on_the_edge_is_shown_at_both_ends_of_its_row():
    board, layout = Board(8, 8, (Barrier("wall", 7, EAST),), ()), Layout(8, 8)
    assert list(barrier_spots(board, layout)) == [layout.side(7, EAST), layout.side(0, WEST)]


@pytest.mark.parametrize(("west", "east"), [(0, 1), (7, 0)])
def test_a_wall_and_a_mirror_on_one_line_each_stand_by_the_square_from_which_it_counts(west, east):
    board, layout = (
        Board(8, 8, (Barrier("wall", west, EAST), Barrier("mirror", east, WEST)), ()),
        Layout(8, 8),
    )
    across = {kind: x for (x, _), (kind, *_) in barrier_spots(board, layout).items()}
    assert 0 <= layout.side(west, EAST)[0] - across["wall"] < 10
    assert 0 <= across["mirror"] - layout.side(east, WEST)[0] < 10
    assert across["wall"] != across["mirror"]


def test_books_that_score_alike_are_lettered_instead():
    content = played()[0].content
    alike = replace(content, books=replace(content.books, points={**content.books.points, "blue": 3}))
    changed = [colour for colour in COLOURS if book(alike, colour) != book(content, colour)]
    assert changed == ["red", "green", "purple", "blue"]


def test_the_heading_names_the_round_that_is_shown():
    rounds = played()[1]
    assert heading(rounds[0][0], ()) == "Round 1"
    assert heading(rounds[0][2], rounds[0][1]) == "Round 1"
    assert heading(rounds[-1][2], rounds[-1][1]) == "Game over"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_alt_text_holds_the_whole_position_even_with_the_longest_names(layout):
    game, rounds = played(layout=layout)
    view = rounds[0][0]
    alt = board_picture(game, ["W" * 32] * 4, view).alt
    blue = " ".join(view.board.name(square) for square, colour in enumerate(view.books) if colour == "blue")
    assert len(alt) <= ALT_LIMIT and not alt.endswith("…")
    assert f"Blue books {blue}." in alt and "Walls" in alt and "Mirrors" in alt
    assert f"(Orange), score 0, wizards on A1 and {view.board.name(view.wizards[1])}" in alt


def test_the_bytes_do_not_depend_on_the_cache_or_on_other_threads():
    game, rounds = played()

    def draw(scene):
        return board_picture(game, NAMES, scene[2], scene[1])

    alone = list(map(draw, rounds[:4]))
    cached.clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, rounds[:4])) == alone


def test_a_wizard_halted_in_mid_move_shows_its_path_so_far():
    game, rng = played()[0], Random(0)
    state = game.setup(4, "art")
    while not (state.flight and len(state.flight.steps) > 1):
        seat = game.to_act(state)[0]
        game.play(state, seat, rng.choice(game.legal(state, seat)))
    view = game.view(state, None)
    halted, pathless = (
        opened(board_picture(game, NAMES, each)) for each in (view, replace(view, flight=None))
    )
    colour = SEATS[view.mover].colour
    assert showing(halted, colour) > showing(pathless, colour) + 300
