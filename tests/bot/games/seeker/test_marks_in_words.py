"""What a player's own picture marks, and the same in words for one who does not see it."""

from tests.bot.games.seeker.evening import ANN, BOB, FACING, Evening

TABLE = {"pace": "table"}


def in_words(evening, seat=ANN):
    return evening.presenter.describe_desk(evening.desk(seat))


def test_the_rivals_last_moves_are_told_with_their_squares():
    evening = Evening(books={"H2": "green", "G3": "green"}, walls=["A2:E", "A8:E"]).go("east", "north")
    assert "Bob last moved from H5 to H2 and from G6 to G3." in in_words(evening)


def test_where_a_queued_spell_would_take_my_wizards_is_told():
    evening = Evening(hands=[["leap"]], books={"C2": "red", "E2": "blue"}, walls=["A8:E"])
    evening.cast(ANN, "leap", "1")
    without, planned = in_words(evening).splitlines()[-2:]
    assert "East C2, A8" in without and "With your plan" in planned and "East E2, A8" in planned


def test_a_turn_by_hand_shows_where_the_wizards_would_end():
    evening = Evening(books={"C2": "blue"}, walls=["A8:E"], options=TABLE).go("east", "north")
    assert "Wizard 1 ends on C2." in evening.panel(ANN).art.draw().alt
    assert "would stop on: East C2, A8" in in_words(evening)


def test_a_window_marks_the_square_that_the_thief_is_heading_for():
    evening = Evening(FACING, hands=[[], ["ward"]], stacks=[[], ["blue"]], walls=["A8:E"], options=TABLE)
    evening.go("east", "north").tap(ANN, "Wizard 1")
    assert "blue on D2" in evening.panel(BOB).text and "are on D2." in evening.panel(BOB).art.draw().alt
