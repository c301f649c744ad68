from msgspec.structs import replace

from engine.seeker.actions import Cast
from engine.seeker.events import Collected, Moved, Revealed, SpellCast
from engine.seeker.forecast import after_cast
from engine.seeker.squares import EAST, SOUTH, Step
from render.kit.palette import GOLD
from render.seeker.books import COVERS
from render.seeker.marks import CHOICE, CHOSEN_FLOOR, footprint
from render.seeker.preview import plan_picture, preview_picture
from render.seeker.story import last_moves
from render.seeker.targets import target_picture
from tests.render.pictures import differing, opened, showing
from tests.render.seeker.games import NAMES, played, square_of

PREVIEWS = {
    EAST: [Moved(0, 0, 0, EAST, (Step("slide", 1, EAST),), 1, "book"), Collected(0, 0, 1, "blue")],
    SOUTH: [Moved(0, 0, 0, SOUTH, (), 0, "wall")],
}


def opening():
    """Orange's view, with just three books: blue on B1, red on C3 and green on D3."""
    game = played()[0]
    view = game.view(game.setup(4, "art"), 0)
    books = [{1: "blue", 18: "red", 19: "green"}.get(square) for square in range(64)]
    return game, replace(view, books=books, board=replace(view.board, portals=()), hand=("twist",))


def showing_on(picture, view, colour, least):
    image = opened(picture)
    return [square for square in range(64) if showing(square_of(image, view, square), colour) > least]


def test_the_preview_marks_and_tells_where_each_direction_ends_and_leaves_the_book_in_sight():
    game, view = opening()
    picture = preview_picture(game, NAMES, view, PREVIEWS)
    assert "East: Wizard 1 ends on B1. You collect blue. South: Wizard 1 ends on A1." in picture.alt
    assert showing_on(picture, view, CHOICE, 1000) == [0, 1]
    assert showing_on(picture, view, COVERS["blue"], 600) == [1]


def test_only_the_rivals_moves_of_the_latest_round_are_shown():
    def slide(seat, start):
        return Moved(seat, 1, start, EAST, (Step("slide", start + 1, EAST),), start + 1, "wall")

    events = [slide(2, 8), Revealed(2, 0, (EAST,) * 4), slide(0, 16), slide(1, 24)]
    marks = last_moves(opening()[1], events)
    assert [trail.move.start for trail in marks.trails] == [24] and marks.notes == {24: [footprint(1, 1)]}


def test_a_switch_is_drawn_as_done_only_if_every_direction_casts_it():
    game, view = opening()
    switch = SpellCast(0, Cast("switch", None, 18, 19), books=("red", "green"))
    planned = plan_picture(game, NAMES, view, [switch, *PREVIEWS[EAST]])
    unsure = preview_picture(game, NAMES, view, {**PREVIEWS, EAST: [switch, *PREVIEWS[EAST]]})
    assert [showing_on(each, view, COVERS["red"], 600) for each in (planned, unsure)] == [[19], [18]]


def test_a_twist_is_drawn_with_its_tile_turned_whether_it_is_early_or_opens_the_turn():
    game, view = opening()
    twist = Cast("twist", 0)
    turned = replace(after_cast(game.rules, view, twist), held=view.held)
    early = plan_picture(game, NAMES, turned, [], [twist])
    queued = plan_picture(game, NAMES, view, [SpellCast(0, twist, origin=0)])
    assert showing_on(early, view, COVERS["blue"], 600) == [9]
    assert early.data == queued.data != plan_picture(game, NAMES, turned, []).data


def test_candidates_are_lit_and_labelled():
    game, view = opening()
    picture = target_picture(game, NAMES, view, {18: "C3"}, wizards={2: "Bruno"}, chosen=[1])
    lit = sorted([18, view.wizards[2]])
    assert showing_on(picture, view, CHOSEN_FLOOR, 1000) == showing_on(picture, view, CHOICE, 600) == lit
    assert showing_on(picture, view, GOLD, 1000) == [1]
    assert "The choices are on H1 C3." in picture.alt
    assert differing(*(opened(target_picture(game, NAMES, view, {18: words})) for words in ("C3", "C4"))) > 50
