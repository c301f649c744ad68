"""One tap a round: sealed directions, the small choices, and the deadline."""

from engine.seeker.events import Drew, Moved, Stole
from tests.bot.games.seeker.evening import ANN, BOB, CY, FACING, Evening


def test_one_direction_each_plays_the_whole_round():
    evening = Evening(books={"C2": "green"}).go("east", "north")
    assert (evening.table.stage, evening.waiting) == (1, [BOB, ANN])
    assert evening.state.stacks[ANN] == ["green"]


def test_a_plan_is_sealed_and_can_be_changed_until_the_last_is_in():
    evening = Evening(books={"C2": "green", "A4": "blue"})
    evening.pick(ANN, "east")
    assert (evening.waiting, evening.table.logged) == ([BOB], 0)
    evening.pick(ANN, "south")
    evening.pick(BOB, "north")
    assert evening.state.stacks[ANN] == ["blue"]


def test_a_direction_does_not_carry_into_the_next_round():
    evening = Evening().go("east", "north")
    evening.pick(BOB, "south")
    assert evening.waiting == [ANN]


def test_the_wizards_move_in_the_order_that_scores_most():
    # Both head for the green, and the second slides on: wizard 2 to the red, or wizard 1, leaping, over it.
    evening = Evening(
        (("A2", "B2"), ("H5", "G6")), hands=[["leap"]], books={"C2": "green", "D2": "red", "E2": "blue"}
    )
    evening.cast(ANN, "leap", wizard="1")
    assert evening.go("east", "north").state.stacks[ANN] == ["green", "blue"]


def test_on_equal_points_the_cheapest_book_is_left_on_top():
    evening = Evening(books={"C2": "green", "C8": "blue"}).go("east", "north")
    assert evening.state.stacks[ANN] == ["blue", "green"]


def test_when_nothing_else_decides_wizard_1_goes_first_and_a_loop_stops_in_reading_order():
    evening = Evening((("C2", "C8"), ("H5", "G6"))).go("east", "north")
    assert [move.wizard for move in evening.told(Moved) if move.seat == ANN] == [0, 1]
    assert evening.where(ANN) == ["A2", "A8"]


def test_a_wizard_on_a_portal_jumps_only_if_that_scores_more():
    def taken(beyond):
        books = {"C2": "green", "C4": beyond}
        return Evening(books=books, portals=[["A2", "A4"]]).go("east", "north").where(ANN)[0]

    assert (taken("blue"), taken("green")) == ("C4", "C2")


def test_of_two_thefts_the_cheaper_book_is_stolen_last():
    wizards = (("A2", "A8"), ("D2", "G6"), ("D2", "H5"))
    evening = Evening(wizards, stacks=[[], ["purple"], ["blue"]]).go("east", "north", "north")
    assert [theft.victim for theft in evening.told(Stole) if theft.seat == ANN] == [CY, BOB]


def test_a_tie_for_the_blue_books_spell_goes_to_the_next_seat_clockwise():
    wizards = (("A2", "A8"), ("H5", "G6"), ("F5", "F6"))
    evening = Evening(wizards, books={"C2": "blue"}).go("east", "north", "north")
    assert [draw.seat for draw in evening.told(Drew)] == [BOB]


def test_no_card_is_spent_without_its_owners_word():
    hands = [["beckon", "blink"], ["ward", "bury"]]
    evening = Evening(FACING, hands=hands, stacks=[[], ["red", "blue"]], books={"A3": "blue"})
    assert evening.go("east", "north").spells_cast() == []
    assert evening.state.stacks[ANN] == ["blue"]


def test_the_safe_move_takes_the_best_preview_and_spends_no_planned_card():
    evening = Evening(hands=[["beckon", "twist"]], books={"C2": "green", "A4": "blue", "H2": "purple"})
    evening.cast(ANN, "beckon", "H2")
    evening.cast(ANN, "twist", wizard="1")
    evening.pick(BOB, "north")
    evening.miss_deadline()
    assert (evening.state.stacks[ANN], evening.spells_cast()) == (["blue"], [])
    assert "You kept **Beckon**. You picked no direction in time." in evening.panel(ANN).text


def test_the_safe_move_finishes_a_turn_by_hand_and_lets_a_theft_happen():
    evening = Evening(FACING, options={"pace": "table"}, hands=[["leap"], ["ward"]], stacks=[[], ["blue"]])
    evening.go("east", "north").miss_deadline()
    assert evening.waiting == [BOB]
    evening.miss_deadline()
    assert (evening.table.stage, evening.spells_cast(), evening.state.stacks[ANN]) == (1, [], ["blue"])
