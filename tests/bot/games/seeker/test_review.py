from itertools import chain

import pytest
from msgspec import Raw, json

from bot.games.registry import presenter_for
from engine.record import Frame, Record, Start
from engine.seeker.actions import Cast, Move, Pick
from engine.seeker.squares import EAST, NORTH, SOUTH
from tests.bot.games.seeker.evening import NAMES
from tests.conformance.limits import check_message, check_picture
from tests.engine.seeker.agents.test_hard import walled_in
from tests.engine.seeker.scenes import GAME, Scene, at
from tests.engine.seeker.test_coach import blue_to_the_south, contested_gold, last_round, round_of


def reviewed(scene, *actions, seat=0):
    """The pages for a game that begins from the scene, and stops or ends after that round."""
    start, names = scene.state, list(NAMES[: scene.state.seats])
    steps = round_of(scene, *actions)
    record = Record(
        game=GAME.key,
        options=GAME.options,
        content=Raw(json.encode(GAME.content)),
        seed="",
        names=names,
        actions=[(step.seat, Raw(json.encode(step.action))) for step in steps],
        frames=[Frame.of(GAME, start, []), Frame.of(GAME, scene.state, scene.events)],
        outcome=GAME.outcome(scene.state),
        start=Start(Raw(json.encode(start)), 0, Raw(b"[]")),
    )
    pages = presenter_for(GAME, names).review(record, seat)
    for page in pages:
        check_message(page)
    return pages


def test_a_better_direction_is_told_beside_the_one_picked():
    _, page = reviewed(blue_to_the_south(stacks=[[], ["green"]]), Pick(EAST), Pick(EAST))
    assert "You picked **East**, which offered **+0**" in page.text
    assert "Better was **South**, for **+6**: wizard 1 takes 🟦 blue on A3" in page.text
    assert "That is 6 points more for you." in page.text
    assert "Wizard 1 ends on A3." in page.art.draw().alt


def test_a_spell_that_could_have_been_planned_needs_no_asking():
    _, page = reviewed(blue_to_the_south(hands=[["veer"]], stacks=[[], ["green"]]), Pick(EAST), Pick(EAST))
    assert "**Veer** (wizard 1 goes South), wizard 1 takes 🟦 blue on A3" in page.text
    assert "Ask me" not in page.text


def test_a_better_stop_names_what_it_lines_up_and_says_that_a_plan_does_not_choose_it():
    walls = [*walled_in("F8", "H6", "F5"), "D6:S", "E6:S"]
    books = {"C3": "blue", "C4": "blue", "C5": "blue"}
    scene = Scene([["A2", "F8"], ["H6", "F5"]], direction=None, books=books, walls=walls)
    scene.state.stacks = [["purple"] * 16, [*["purple"] * 15, "green"]]
    scene.state.directions = [(NORTH, EAST, SOUTH)] * 2
    _, page = reviewed(scene, Pick(EAST), Pick(EAST), Move(0))
    assert "wizard 1 stops on A2" in page.text and "wizard 1 stops on C2" in page.text
    assert "It lines up 🟦 blue for next round: **+6** going" in page.text
    assert "**Ask me again when my turn comes**" in page.text


def test_an_answer_is_drawn_and_says_how_to_plan_it():
    walls, stacks = ["D2:E", *walled_in("A8", "H6")], [["green"], ["blue"]]
    scene = Scene(
        [["A2", "A8"], ["D2", "H6"]], direction=None, hands=[[], ["ward"]], stacks=stacks, walls=walls
    )
    pages = reviewed(last_round(scene), Pick(EAST), Pick(EAST), seat=1)
    page = next(page for page in pages if "your answer" in page.text)
    assert "Ann was about to steal your 🟦 blue. You cast nothing.\nBetter was **Ward**." in page.text
    assert "Arm **Ward** with your plan" in page.text
    check_picture(page.art.draw())


@pytest.mark.parametrize(
    ("stacks", "told"),
    [
        (
            [["gold"], ["gold"] * 4],
            "Bob beat you, 16 to 1. They had 4 gold to your 1, which cost you 15 points.",
        ),
        (
            [["blue"] * 2, ["red"], ["green"]],
            "You beat Cy, 12 to 3. You had 2 blue to their 0, which put you 12",
        ),
        ([["green"], ["green"]], "You and Bob finished level, on 3 points.\n"),
        (
            [["purple"] * 2, ["green", "red"]],
            "both scored 2, and red books broke the tie: your 0 to their 1.",
        ),
    ],
)
def test_the_verdict_gives_the_result_and_the_books_that_made_it(stacks, told):
    wizards = [["A1", "C1"], ["A3", "C3"], ["A5", "C5"]][: len(stacks)]
    scene = Scene(wizards, direction=None, stacks=stacks, walls=walled_in(*chain(*wizards)))
    (page,) = reviewed(last_round(scene))
    assert told in page.text


def test_a_game_that_stopped_early_names_no_winner():
    page, *_ = reviewed(
        Scene(direction=None, stacks=[["green"], ["blue"]], walls=walled_in("A2", "A8", "H8", "G8"))
    )
    assert page.text.startswith("The game stopped in round 2, with you on 3 points from books and Bob on 6.")


def test_a_rivals_unlikely_pick_is_called_bad_luck():
    (page,) = reviewed(contested_gold(), Pick(SOUTH), Pick(EAST))
    assert "to 0%: you scored −1 and Bob +1. That was mostly bad luck" in page.text


def test_a_rivals_good_spell_is_not_called_bad_luck():
    scene = blue_to_the_south(hands=[["beckon"]], stacks=[[], ["green"] * 3])
    page, *_ = reviewed(scene, Pick(SOUTH), Pick(EAST), Move(0), Cast("beckon", square=at("A4")), seat=1)
    assert "you scored +0 and Ann +12." in page.text and "luck" not in page.text
