from random import Random

from engine.seeker.actions import Pick
from engine.seeker.content import SIDES
from engine.seeker.threats import threats
from engine.seeker.views import deal
from tests.engine.seeker.scenes import GAME, Scene

APART = [["A2", "B8"], ["D2", "G5"]]


def picking(wizards=APART, **position):
    return Scene(wizards, None, **{"stacks": [["red", "blue"], []], **position})


def seen(scene, seat=0):
    view = scene.view(seat)
    return [
        (each.rival, SIDES[each.direction], each.victim, view.board.name(each.move.end), each.book)
        for each in threats(GAME.rules, view)
    ]


def test_a_rival_threatens_the_top_book_with_each_direction_that_reaches_it():
    assert seen(picking()) == [(1, "E", 0, "A2", "blue"), (1, "W", 0, "A2", "blue")]


def test_a_played_direction_is_no_threat():
    scene = picking()
    scene.state.directions[1] = (0, 3)
    assert seen(scene) == [(1, "W", 0, "A2", "blue")]


def test_a_book_or_a_wall_shields_and_a_mirror_turns_a_threat_round():
    assert seen(picking(books={"B2": "green"}, walls=["F2:E"])) == []
    assert seen(picking(mirrors=["F2:E"])) == seen(picking())


def test_one_wizard_can_clear_the_way_for_the_other():
    scene = picking([["A2", "B8"], ["D2", "C2"]], books={"B2": "green"}, walls=["F2:E"])
    assert seen(scene) == [(1, "W", 0, "A2", "blue")] * 2


def test_a_rival_on_a_portal_may_jump_first():
    scene = picking([["A2", "B8"], ["D4", "G5"]], portals=[["D4", "A6"]])
    assert [way for _, way, *_ in seen(scene)] == ["N", "S"]


def test_a_player_without_books_is_reached_but_has_nothing_at_stake():
    assert seen(picking(), 1) == [(0, "E", 1, "D2", None), (0, "W", 1, "D2", None)]


def test_threats_between_rivals_count_too():
    scene = picking([["B8", "C1"], ["D2", "G5"], ["A2", "H3"]], stacks=[[], [], ["gold"]], walls=["F2:E"])
    assert seen(scene) == [(1, "W", 2, "A2", "gold"), (2, "E", 1, "D2", None)]


def test_after_the_reveal_only_those_still_to_move_threaten_and_only_as_they_picked():
    scene = picking().do(Pick(1), Pick(3))
    assert (seen(scene), seen(scene, 1)) == ([(1, "W", 0, "A2", "blue")], [])


def test_hidden_picks_and_spells_change_nothing():
    scene = picking(hands=[[], ["blink", "veer"]])
    plain = seen(picking())
    scene.state, _ = GAME.apply(scene.state, 1, Pick(0))
    assert seen(scene) == plain
    scene.state = deal(GAME.rules, scene.view(0), Random(1))
    assert seen(scene) == plain
