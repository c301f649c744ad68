"""What the next DM says of the last round."""

import pytest

from tests.bot.games.seeker.evening import ANN, BOB, FACING, Evening


def after_bob_moved_first(bob_on, **position):
    """Bob goes North, and then Ann East."""
    return Evening((("A2", "A8"), (bob_on, "G6")), first=BOB, **position)


def test_the_front_page_opens_with_every_turn_and_what_it_scored():
    books = {"C2": "green", "C8": "blue", "H4": "gold", "G5": "gold"}
    evening = Evening(books=books, stacks=[[], ["gold"]]).go("east", "north")
    assert evening.recap(ANN) == (
        "🔶 **You** ➡️ +9: blue (a spell for Bob), green.\n💧 **Bob** ⬆️ +8: gold + gold."
    )
    assert evening.panel(ANN).text.startswith(evening.recap(ANN) + "\n")


def test_the_last_round_of_the_game_is_told():
    evening = Evening(books={"C2": "blue"}, stacks=[["purple"] * 19, []]).go("east", "north")
    assert evening.table.over and "**You** ➡️ +6: blue" in evening.recap(ANN)


def test_a_book_that_a_rival_reached_first_is_explained():
    evening = after_bob_moved_first("C5", books={"C2": "green", "G5": "red"})
    assert "You missed 🟩 green. Bob got there first." in evening.go("east", "north").panel(ANN).text


def test_a_victim_who_had_moved_away_is_explained():
    evening = after_bob_moved_first("D2", stacks=[[], ["blue"]], walls=["D1:N"]).go("east", "north")
    assert "You missed 🟦 blue. Bob had left D2." in evening.panel(ANN).text


def test_a_wizard_that_moved_into_the_way_is_explained():
    evening = after_bob_moved_first("B5", stacks=[[], ["red"]], books={"C2": "blue"}, walls=["B2:N"])
    assert "You missed 🟦 blue. You ran into Bob on B2." in evening.go("east", "north").panel(ANN).text


def test_a_rival_without_books_is_explained_whether_they_blocked_the_way_or_left_it():
    blocked = after_bob_moved_first("B5", books={"C2": "blue"}, walls=["B2:N"]).go("east", "north")
    assert "You missed 🟦 blue. You ran into Bob on B2." in blocked.panel(ANN).text
    cleared = after_bob_moved_first("B2", books={"C2": "blue"}, walls=["B1:N"]).go("east", "north")
    assert "You took more than previewed. Bob had left B2." in cleared.panel(ANN).text


def test_a_new_top_book_is_explained():
    evening = after_bob_moved_first("D2", stacks=[[], ["blue"]], books={"G5": "purple"}, walls=["D2:N"])
    assert "blue. Bob's top book had changed." in evening.go("east", "north").panel(ANN).text


def test_a_rivals_defence_is_explained_to_the_thief_and_reported_to_its_owner():
    evening = Evening(FACING, hands=[[], ["ward"]], stacks=[[], ["blue"]])
    evening.cast(BOB, "ward")
    evening.go("east", "south")
    assert "You missed 🟦 blue. Bob cast Ward." in evening.panel(ANN).text
    assert "met your **Ward** (it saved 🟦 blue)" in evening.panel(BOB).text


def test_a_twist_before_the_reveal_is_explained():
    evening = Evening((("A2", "A8"), ("D1", "G6")), hands=[[], ["twist"]], books={"C2": "blue"})
    evening.cast(BOB, "twist", "1")
    assert "blue. Bob cast Twist." in evening.go("east", "south").panel(ANN).text
    assert evening.recap(BOB).startswith("Before the reveal, you cast **Twist** (tile C1–D2).")


def test_the_robbed_are_told_what_they_lost_and_drew_and_nobody_else_learns_the_card():
    evening = Evening(FACING, stacks=[[], ["blue"]], deck=["leap", "blink"]).go("east", "south")
    assert "**Ann** ➡️ +6: stole your blue (−6)." in evening.recap(BOB)
    assert "You drew **Blink** for being robbed." in evening.recap(BOB)
    assert "Blink" not in evening.panel(ANN).text + evening.post()


def test_a_ward_is_not_blamed_for_a_book_that_its_owner_reached_first():
    wizards, books = (("A2", "A8"), ("C5", "G6")), {"C2": "blue", "C8": "green"}
    evening = Evening(wizards, first=BOB, books=books, hands=[[], ["ward"]], walls=["G6:N"])
    evening.cast(BOB, "ward")
    recap = evening.go("east", "north").recap(ANN)
    assert "met Bob's **Ward**" in recap and "You missed 🟦 blue. Bob got there first." in recap


def test_a_twist_far_from_my_way_is_not_blamed():
    evening = after_bob_moved_first("B2", books={"C2": "blue"}, walls=["B1:N"], hands=[[], ["twist"]])
    evening.cast(BOB, "twist", "2")
    assert "than previewed. Bob had left B2." in evening.go("east", "north").recap(ANN)


def test_my_own_armed_twist_is_blamed_for_the_book_that_it_turned_away():
    position = {"hands": [["twist"], []], "stacks": [["blue"], []], "books": {"B2": "green"}}
    evening = after_bob_moved_first("A5", walls=["A2:N"], **position)
    evening.cast(ANN, "twist", moment="armed")
    assert "You missed 🟩 green. You cast Twist." in evening.go("east", "north").recap(ANN)


def robbed(spell, stack):
    evening = Evening(FACING, hands=[[], [spell]], stacks=[[], stack])
    evening.cast(BOB, spell, moment="armed")
    return evening.go("east", "south")


@pytest.mark.parametrize(
    ("spell", "stack", "told"),
    [
        ("ward", ["purple"], "**Ward** did not fire: saving your 🟪 purple was not worth it."),
        ("rebound", ["red"], "**Rebound** did not fire: "),
        ("bury", ["blue"], "**Bury** did not fire: it could not have saved your 🟦 blue."),
    ],
)
def test_an_armed_card_that_let_a_theft_go_by_says_why_to_its_owner_alone(spell, stack, told):
    evening = robbed(spell, stack)
    assert told in evening.recap(BOB)
    assert spell.capitalize() not in evening.recap(ANN) + evening.post()


def test_bury_is_told_with_what_it_saved_and_what_went_instead():
    evening = robbed("bury", ["red", "blue"])
    assert "met your **Bury** (it saved 🟦 blue), stole your red (+1)" in evening.recap(BOB)
    assert "You missed 🟦 blue. Bob cast Bury." in evening.recap(ANN)


def test_a_defence_that_saved_nothing_claims_nothing():
    evening = Evening(FACING, options={"pace": "table"}, hands=[[], ["bury"]], stacks=[[], ["blue"]])
    evening.go("east", "south").tap(ANN, "Play it for me")
    evening.tap(BOB, "Bury")
    assert "met your **Bury**, stole your blue (−6)" in evening.recap(BOB)


def test_a_hex_is_told_with_what_it_did_to_both():
    evening = Evening(hands=[["hex"]], stacks=[["red"], []], walls=["A2:E", "A8:E"])
    evening.cast(ANN, "hex", "Bob")
    assert "**Ann** ➡️ +1: cast **Hex** on you (−1)." in evening.go("east", "north").recap(BOB)


@pytest.mark.parametrize(
    ("spell", "fields", "told"),
    [
        ("blink", {"target": "B4", "wizard": "1"}, "**Blink** (A2 to B4)"),
        ("veer", {"target": "south", "wizard": "1"}, "**Veer** (South from A2)"),
        ("leap", {"wizard": "1"}, "**Leap** (A2)"),
        ("beckon", {"target": "A3"}, "**Beckon** (A3)"),
        ("switch", {"target": "C2 A3"}, "**Switch** (C2 and A3)"),
        ("twist", {"wizard": "2"}, "**Twist** (tile A7–B8)"),
    ],
)
def test_a_spell_is_told_to_everyone_with_its_squares(spell, fields, told):
    evening = Evening(hands=[[spell]], books={"C2": "red", "D2": "blue", "A3": "blue", "C4": "blue"})
    evening.cast(ANN, spell, **fields)
    evening.go("east", "north")
    assert all(told in text for text in (evening.recap(ANN), evening.recap(BOB), evening.post()))


def test_the_same_fruitless_deed_is_told_once():
    evening = Evening((("A2", "A8"), ("D2", "D8"))).go("east", "south")
    assert "➡️: ran into Bob ×2 (no book to steal)." in evening.recap(ANN)


def robbed_first(stack, **position):
    """Bob steals Ann's top book from her wizard 1, and then she goes East."""
    return after_bob_moved_first("A5", stacks=[stack, []], walls=["G6:N", "A8:E"], **position)


def test_gold_that_scored_less_because_of_a_theft_is_explained():
    evening = robbed_first(["gold", "gold"], books={"C2": "gold"})
    assert "preview: gold, +5" in evening.pick(ANN, "east")
    evening.pick(BOB, "north")
    assert "Your new 🟨 gold scored +3, not +5: Bob stole from your set first." in evening.recap(ANN)


def test_gold_stolen_after_my_turn_leaves_my_preview_true():
    evening = Evening((("A2", "A8"), ("C5", "G6")), stacks=[["gold"], []], books={"C2": "gold"})
    recap = evening.go("east", "north").recap(ANN)
    assert "stole your gold" in recap and "scored" not in recap


def test_a_purple_that_was_stolen_back_and_so_drew_nothing_is_explained():
    evening = after_bob_moved_first("C5", books={"C2": "purple"}).go("east", "north")
    assert "drew 0 spells, not 1. A stolen 🟪 purple draws none." in evening.recap(ANN)


def test_a_deck_that_a_rival_emptied_is_explained():
    evening = after_bob_moved_first("H5", books={"C2": "purple", "H4": "purple"}, deck=["ward"])
    assert "Your turn drew 0 spells, not 1. The deck had run out." in evening.go("east", "north").recap(ANN)


def leaping(evening):
    """Ann queues a Leap for East, where it takes her over a red to a blue, but goes South."""
    evening.cast(ANN, "leap", wizard="1")
    assert "South" in evening.panel(ANN).text.partition("Queued")[2]
    return evening.go("south", "east").recap(ANN)


OVER_A_RED = {"B2": "red", "C2": "blue"}


@pytest.mark.parametrize(
    ("south", "gained"),
    [({"A3": "purple", "A4": "red"}, "nothing"), ({"A3": "purple", "A4": "green"}, "no more than the card")],
)
def test_a_spell_kept_by_the_first_mover_is_put_down_to_their_direction(south, gained):
    recap = leaping(Evening(hands=[["leap"]], books=OVER_A_RED | south, walls=["A8:S"]))
    assert f"You kept **Leap**, going South. It would have gained {gained}" in recap


def test_a_spell_that_was_to_be_kept_is_not_blamed_for_a_detour():
    position = {"hands": [["leap"]], "books": OVER_A_RED | {"F8": "green"}, "walls": ["A2:S", "H7:E"]}
    recap = leaping(Evening((("A2", "F6"), ("F7", "G6")), first=BOB, **position))
    assert "You kept **Leap**" in recap and "than previewed. Bob had left F7." in recap


def test_a_spell_that_was_to_be_kept_and_was_cast_is_explained():
    position = {"hands": [["leap"]], "books": OVER_A_RED | {"A4": "green"}, "walls": ["A8:S", "A3:E"]}
    recap = leaping(Evening((("A2", "A8"), ("H3", "G6")), first=BOB, **position))
    assert "You cast **Leap** after all" in recap
