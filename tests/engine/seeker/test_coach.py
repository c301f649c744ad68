from random import Random

import pytest
from msgspec.structs import replace

from data.content import load_game
from engine.coach import Step
from engine.seeker.actions import Cast, Move, Pick
from engine.seeker.game import Seeker
from engine.seeker.squares import EAST, NORTH, SOUTH, WEST
from tests.engine.seeker.agents.test_hard import walled_in
from tests.engine.seeker.scenes import GAME, Scene, at

AT_TABLE = load_game("seeker", {"pace": "table"})
VEER = Cast("veer", 0, direction=SOUTH)


def round_of(scene, *actions):
    """The steps of a round in which those actions are taken, and then the first legal ones."""
    steps, script = [], list(actions)
    while scene.state.round == 1 and GAME.to_act(scene.state):
        action = script.pop(0) if script else scene.legal[0]
        steps.append(Step(len(steps), 0, scene.state, scene.actor, action))
        scene.do(action)
    return steps


def last_round(scene, first=0):
    state = scene.state
    state.ending, state.first, state.mover, state.asked = "full_stack", first, first, first
    return scene


def judged(game, steps, seat, phase):
    """The first choice in that phase: each line, the one played first, with its chances."""
    coach = game.coach()
    choice = next(each for each in coach.choices(steps, seat) if each.view.phase == phase)
    lines = [choice.played, *coach.alternatives(choice)]
    return list(zip(lines, coach.futures(choice.view, lines, 4, Random(0)), strict=True))


def advice(game, steps, seat, phase):
    return max(judged(game, steps, seat, phase), key=lambda pair: sum(pair[1]))[0]


def blue_to_the_south(**more):
    walls = ["A2:E", "A2:N", "A2:W", *walled_in("F8", "H6")]
    books = {"A3": "blue", "A4": "blue"}
    scene = Scene([["A2", "F8"], ["H6", "F5"]], direction=None, books=books, walls=walls, **more)
    return last_round(scene)


def test_a_pick_is_judged_alike_whatever_the_rival_picked_and_held():
    one = round_of(blue_to_the_south(hands=[[], ["hex"]]), Pick(EAST), Pick(NORTH))
    other = round_of(blue_to_the_south(hands=[[], ["blink"]]), Pick(EAST), Pick(WEST))
    assert judged(GAME, one, 0, "pick") == judged(GAME, other, 0, "pick")
    assert advice(GAME, one, 0, "pick") == (Pick(SOUTH),)


def test_a_spell_left_unused_is_found_whatever_the_rival_held():
    one, other = (
        round_of(blue_to_the_south(hands=[["veer"], [spell]]), Pick(EAST), Pick(EAST))
        for spell in ("hex", "ward")
    )
    assert judged(GAME, one, 0, "turn") == judged(GAME, other, 0, "turn")
    assert VEER in advice(GAME, one, 0, "turn")


def test_a_plan_is_not_blamed_for_a_theft_that_only_the_rivals_move_offered():
    walls = ["A2:E", "A2:N", "A2:W", "A5:W", "A5:S", *walled_in("F8", "H6")]
    stacks = [["green"], ["blue"]]
    scene = Scene(
        [["A2", "F8"], ["C5", "H6"]],
        direction=None,
        hands=[["veer"]],
        stacks=stacks,
        walls=[*walls, "C5:N", "C5:S"],
        books={"C4": "red", "D5": "green"},
    )
    steps = round_of(last_round(scene, first=1), Pick(WEST), Pick(EAST))
    assert VEER in advice(AT_TABLE, steps, 0, "turn")
    assert VEER not in advice(GAME, steps, 0, "turn")


def test_a_ward_left_unused_is_found():
    scene = Scene(
        [["A2", "A8"], ["D2", "H8"]],
        direction=None,
        hands=[[], ["ward"]],
        stacks=[["green"], ["blue"]],
        walls=["A8:E"],
    )
    coach = GAME.coach()
    choices = coach.choices(round_of(last_round(scene), Pick(EAST), Pick(NORTH)), 1)
    assert [coach.alternatives(each) for each in choices if each.view.phase == "entry"] == [[(Cast("ward"),)]]


def test_a_card_drawn_in_the_turn_begins_a_new_choice():
    scene = Scene(direction=None, books={"B2": "purple", "B3": "blue"}, deck=["beckon"], walls=["A8:E"])
    beckon = Cast("beckon", square=at("B3"))
    steps = round_of(scene, Pick(EAST), Pick(EAST), Move(0), beckon, Move(1))
    lines = [choice.played for choice in AT_TABLE.coach().choices(steps, 0) if choice.view.phase == "turn"]
    assert lines == [(Move(0),), (beckon, Move(1))]


def contested_gold():
    """The rival moves first. East brings them more, but South takes the gold that lies east of seat 0."""
    walls = ["A2:N", "A2:W", "A2:S", "C2:E", *walled_in("F8")]
    books = {"C2": "gold", "D1": "green", "H6": "purple", "G7": "red"}
    stacks = [["gold"] * 5, [*["blue"] * 4, "green"]]
    scene = Scene([["A2", "F8"], ["C1", "G6"]], direction=None, books=books, walls=walls, stacks=stacks)
    return last_round(scene, first=1)


def test_only_an_unlikely_pick_that_hurts_is_bad_luck():
    luck, view = GAME.coach().luck_of_picks, contested_gold().view(0)
    assert luck(view, [EAST, SOUTH]) < -0.1 < luck(view, [EAST, EAST])


@pytest.mark.parametrize("seats", GAME.seats)
def test_the_chance_grows_with_a_lead_and_as_the_end_nears(seats):
    def chance(own, others):
        state = GAME.setup(seats, "lead")
        state.stacks = [own, *[others] * (seats - 1)]
        return GAME.coach().chance(GAME.view(state, 0), 0)

    late = ["purple"] * 11
    level, ahead = chance(["green"] * 2, ["green"] * 2), chance(["blue"] * 2, ["green"] * 2)
    assert 0 < level < ahead < chance([*late, "blue", "blue"], [*late, "green", "green"]) < 1


def test_the_chance_is_much_the_same_when_a_host_multiplies_every_figure():
    content = GAME.content
    books = replace(
        content.books,
        points={colour: 10 * points for colour, points in content.books.points.items()},
        gold=tuple(10 * points for points in content.books.gold),
        further_gold=10 * content.books.further_gold,
    )
    state = GAME.setup(2, "figures")
    state.stacks = [["blue", "green"], ["green"]]
    usual, tenfold = (
        game.coach().chance(game.view(state, 0), 0) for game in (GAME, Seeker(replace(content, books=books)))
    )
    assert tenfold == pytest.approx(usual, abs=0.1)
