"""Whom each rival could reach."""

from tests.bot.games.seeker.evening import ANN, BOB, FACING, Evening
from tests.conformance.limits import check_picture


def threats(evening, seat=ANN):
    evening.tap(seat, "Threats")
    return evening.panel(seat).text


def test_each_way_to_reach_me_is_named_with_its_square_and_what_is_at_stake():
    evening = Evening(FACING, stacks=[["red", "blue"], []], walls=["E2:E"])
    assert threats(evening).startswith(
        "💧 **Bob** could reach **you** going West (on A2).\nA thief would get your 🟦 blue."
    )
    check_picture(evening.panel(ANN).art.draw())


def test_a_direction_that_has_been_played_is_no_threat():
    evening = Evening(FACING, walls=["E2:E"])
    evening.state.directions[BOB] = (0, 1, 2)
    assert threats(evening).startswith("**No rival could reach you**")


def test_rivals_threats_to_each_other_come_after_those_to_me():
    text = threats(Evening((("A1", "A8"), ("D2", "G6"), ("D5", "H7")), walls=["D1:N"]))
    assert text.splitlines()[1:3] == [
        "💧 **Bob** could reach Cy going South (on D5).",
        "🌸 **Cy** could reach Bob going North (on D2).",
    ]


def test_a_landing_is_threatened_only_by_those_who_move_later():
    position = {"books": {"G2": "blue"}, "walls": ["A2:W", "A2:N", "A2:S", "A8:E", "A8:W", "A8:N", "A8:S"]}
    warning = "After you go East, Bob could reach you."
    first = threats(Evening(**position))
    assert warning in first and first.count("After you go") == 1
    assert "After you go" not in threats(Evening(first=BOB, **position))


def test_a_direction_can_be_picked_and_a_defence_armed_from_the_page():
    evening = Evening(FACING, hands=[["ward"]])
    evening.tap(ANN, "Threats", "Arm Ward", "Threats", "South")
    assert (evening.table.plans[ANN].armed, evening.table.plans[ANN].direction) == (("ward",), 2)


def test_the_page_does_not_depend_on_a_rivals_pick_or_cards():
    def seen(spell, direction):
        evening = Evening(FACING, hands=[[], [spell]], stacks=[["blue"], []])
        evening.pick(BOB, direction)
        return threats(evening), evening.panel(ANN).rows

    assert seen("blink", "west") == seen("ward", "north")


def test_after_the_reveal_only_those_still_to_move_are_threats():
    evening = Evening(FACING, options={"pace": "table"}).go("north", "west")
    assert "going West (on A2)." in threats(evening)
    evening.tap(ANN, "Back", "Play it for me")
    assert "Threats" not in evening.labels(BOB)


def test_a_threat_from_one_who_moves_later_says_that_i_may_be_gone():
    reminder = "You move before Bob, so you may be gone by then."
    assert reminder in threats(Evening(FACING, walls=["E2:E"]))
    assert "You move before" not in threats(Evening(FACING, walls=["E2:E"], first=BOB))
