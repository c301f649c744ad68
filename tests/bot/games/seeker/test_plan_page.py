"""The round's one DM."""

import pytest

from engine.seeker.content import SPELL_NAMES
from engine.seeker.pace.plan import takes
from tests.bot.games.seeker.evening import ANN, APART, BOB, FACING, Evening
from tests.conformance.limits import buttons, check_picture

DIRECTIONS = ("North", "East", "South", "West")


def directions_offered(evening, seat):
    return [label.split(":")[0] for label in evening.labels(seat) if label.startswith(DIRECTIONS)]


def hand_text(evening):
    return evening.presenter.hand(evening.desk(ANN)).text


def test_each_direction_previews_its_points_after_any_red_book():
    evening = Evening(books={"C2": "green", "C8": "gold", "A4": "red"}, stacks=[["gold"], []])
    assert {"East: +6", "South (1 red): −1"} <= set(evening.labels(ANN))


def test_a_theft_is_previewed_as_one():
    assert "East: steal blue, +6" in Evening(FACING, stacks=[[], ["red", "blue"]]).labels(ANN)


def test_a_long_haul_is_counted_so_that_its_points_fit_a_phone():
    wizards, stacks = (("A2", "A8"), ("D2", "D8"), ("D2", "D8")), [[], ["purple"] * 2, ["purple"] * 2]
    assert "East: steal 4, +4" in Evening(wizards, stacks=stacks).labels(ANN)


def test_only_the_directions_in_hand_are_offered():
    assert directions_offered(Evening().go("east", "north"), ANN) == ["North", "South", "West"]


def test_directions_come_first_then_the_best_spell_and_one_button_for_the_rest():
    evening = Evening(hands=[SPELL_NAMES], stacks=[["red"], []], books={"C2": "green", "C4": "blue"})
    starts = [label.split()[0].rstrip(":") for label in evening.labels(ANN)]
    assert starts[:4] == list(DIRECTIONS) and starts[4:] == ["Switch", "Blink", "12", "Threats"]
    evening.tap(ANN, "12 spells", "Arm all")
    assert evening.table.plans[ANN].armed == ("ward", "rebound", "bury")


def test_only_a_spell_worth_casting_is_in_view_and_it_says_what_the_turn_would_bring():
    evening = Evening(hands=[["leap", "phase"]], books={"B2": "red", "C2": "blue", "H2": "red"})
    assert evening.labels(ANN)[4:6] == ["Leap (with East): +6", "2 spells…"]
    evening.tap(ANN, "Leap", "Wizard 1")
    assert evening.labels(ANN)[4:6] == ["Take back Leap", "2 spells…"]


def test_a_defence_is_armed_in_one_tap_and_the_panel_says_what_that_means():
    evening = Evening(hands=[["ward"]])
    assert "when you are about to be robbed" in evening.tap(ANN, "Arm Ward")
    assert "Armed: Ward." in evening.panel(ANN).text
    assert "Arm Ward" not in evening.labels(ANN)


def test_a_spell_drawn_is_shown_as_a_card_beside_whole_points():
    assert "East: +4 🃏" in Evening(books={"C2": "green", "C8": "purple"}).labels(ANN)


def test_the_next_golds_are_priced_as_far_as_there_are_any_to_get():
    def shown(golds):
        return hand_text(Evening(stacks=[["gold"] * 4, ["gold"] * golds])).splitlines()[2]

    assert shown(4) == "**You have 16 points**, Bob 16. Next 🟨 golds: +9, +11, +6."
    assert shown(1).endswith("Next 🟨 gold: +9.") and "Next" not in shown(0)


def test_a_copy_that_is_not_armed_is_not_called_armed():
    evening = Evening(hands=[["rebound", "rebound"]])
    evening.tap(ANN, "Arm Rebound", "2 spells")
    assert "Rebound ×2 (1 armed)" in evening.labels(ANN)
    evening.tap(ANN, "Rebound", "Arm another", "2 spells")
    assert "Rebound ×2 (armed)" in evening.labels(ANN)


def test_two_queued_copies_have_buttons_that_can_be_told_apart():
    evening = Evening(hands=[["veer", "veer"]])
    for wizard in "12":
        evening.cast(ANN, "veer", "north", wizard=wizard)
    assert {"Take back Veer (wizard 1)", "Take back Veer (wizard 2)"} <= set(evening.labels(ANN))


def planning_an_armed_bury():
    evening = Evening(hands=[["bury"]], stacks=[["red", "blue"], []])
    evening.cast(ANN, "bury", moment="armed")
    assert evening.cast(ANN, "bury").endswith("so is no longer armed.")
    return evening


def test_an_armed_card_that_was_planned_is_armed_again_if_it_is_not_cast():
    taken_back, late = planning_an_armed_bury(), planning_an_armed_bury()
    assert taken_back.tap(ANN, "Take back Bury") == "**Bury** stays in your hand, armed again."
    late.miss_deadline()
    assert taken_back.table.plans[ANN].armed == late.table.plans[ANN].armed == ("bury",)


def test_a_change_of_plan_says_what_it_undoes():
    assert planning_an_armed_bury().cast(ANN, "bury", moment="armed").endswith("That takes back **Bury**.")
    evening = Evening(hands=[["beckon", "ward"]], books={"A3": "green", "A1": "blue"})
    evening.cast(ANN, "beckon", "A3")
    assert evening.cast(ANN, "beckon", "A1").endswith("That takes back **Beckon** (A3).")
    evening.cast(ANN, "ward")
    assert evening.cast(ANN, "ward", moment="take back").endswith("disarmed.")


def test_playing_my_plan_names_only_the_spells_that_it_would_still_cast():
    evening = Evening(hands=[["phase"]], books={"C2": "green", "C8": "green"})
    evening.cast(ANN, "phase", wizard="1")
    evening.tap(ANN, "Ask me")
    assert "Play my plan (final, casts Phase)" in evening.go("east", "north").labels(ANN)
    evening.state.hands[BOB] = ["leap"]  # A rival's window makes each move final.
    evening.tap(ANN, "Wizard 1 first")
    assert "Play it for me (ends turn)" in evening.labels(ANN)
    evening.tap(ANN, "Move wizard 2")
    assert not [label for label in evening.labels(ANN) if label.startswith("Play")]


def test_a_tap_is_confirmed_in_place_and_pressing_it_again_changes_nothing():
    evening = Evening(books={"C2": "green"})
    assert evening.tap(ANN, "East") == "You picked **East** (preview: green, +3)."
    sealed = evening.table.snapshot()
    evening.tap(ANN, "East")
    assert evening.table.snapshot() == sealed
    assert "Your pick is sealed" in evening.panel(ANN).text
    assert [button.label for button in buttons(evening.panel(ANN)) if button.style == "success"] == [
        "East: +3"
    ]


def test_only_the_last_to_pick_is_told_that_their_tap_starts_the_round():
    evening = Evening()
    assert "Your tap starts the round" not in evening.panel(BOB).text
    evening.tap(ANN, "East")
    assert "Your tap starts the round" in evening.panel(BOB).text
    assert "Your tap starts the round" not in evening.panel(ANN).text


@pytest.mark.parametrize("asked", [ANN, BOB])
def test_the_last_tap_is_not_said_to_play_a_round_that_stops_for_someone(asked):
    evening = Evening()
    evening.tap(asked, "Ask me")
    evening.tap(ANN, "East")
    assert evening.panel(BOB).text.endswith("Your tap starts the round.")
    evening.tap(BOB, "North")
    assert evening.waiting == [asked] and evening.state.revealed


def test_the_hand_says_that_kept_spells_score_but_not_what_a_rivals_are():
    def panel(*hands):
        return hand_text(Evening(hands=list(hands)))

    assert "Kept spells add 1–2 each at the end. You hold 1. Bob holds 2." in panel(["ward"], ["blink"] * 2)
    assert "at the end. Bob holds 1." in panel([], ["blink"]) == panel([], ["ward"])
    assert "Kept spells" not in panel([], [])


def test_a_direction_names_its_costs_before_its_points():
    evening = Evening(hands=[["leap"]], books={"B2": "red", "C2": "blue", "C8": "red"})
    evening.tap(ANN, "Leap", "Wizard 1")
    assert "East (casts Leap, 1 red): +5" in evening.labels(ANN)
    evening.tap(BOB, "North")
    assert {"East (final, ✨🟥): +5", "North (final): +0"} <= set(evening.labels(ANN))


def test_where_a_phone_has_no_room_for_a_spells_button_the_hands_button_names_it():
    evening = Evening(
        (*APART, ("E3", "F3"), ("D4", "E4")),
        hands=[["leap", "ward"]],
        books={"B2": "red", "C2": "blue", "H2": "red"},
    )
    assert evening.labels(ANN)[4:] == ["Spells: Leap +6…", "Threats"]
    evening.tap(ANN, "Spells", "Arm Ward")


def test_the_switch_for_playing_by_hand_is_in_the_hand():
    evening = Evening()
    assert evening.labels(ANN)[4:] == ["My hand…", "Threats"]
    evening.tap(ANN, "My hand", "Ask me")
    assert "You will play your turn by hand." in evening.panel(ANN).text


def test_a_sealed_plan_with_a_spell_is_drawn_as_it_would_turn_out():
    evening = Evening(hands=[["twist"]], books={"C1": "blue"})
    evening.tap(ANN, "Twist", "Wizard 1", "East")
    *_, view, events, early = evening.panel(ANN).art.draw.args
    assert view.board.name(view.wizards[0]) == "A1" and [cast.spell for cast in early] == ["twist"]
    assert [take.colour for take in takes(events, ANN)] == ["blue"]


def test_what_the_private_picture_shows_is_also_in_words():
    evening = Evening(books={"C2": "green", "F8": "gold"})
    assert "East C2, F8 (green + gold)" in evening.presenter.describe(evening.desk(ANN).view)
    check_picture(evening.panel(ANN).art.draw())


def test_the_picture_is_drawn_again_for_a_spell_but_not_for_a_direction():
    evening, keys = Evening(hands=[["leap", "twist"]], books={"C2": "green"}), []
    for taps in (["East"], ["West"], ["Leap", "Wizard 1"], ["Twist", "Wizard 1"]):
        evening.tap(ANN, *taps)
        keys.append(evening.panel(ANN).art.key)
    assert keys[0] == keys[1]
    assert len(set(keys)) == 3


def test_a_rivals_panel_and_suggestions_do_not_depend_on_my_plan():
    def seen_by_bob(hand, direction, *cast):
        evening = Evening(FACING, hands=[[hand], ["leap"]], stacks=[["blue"], []], books={"C2": "green"})
        if cast:
            evening.cast(ANN, hand, *cast)
        evening.pick(ANN, direction)
        panel = evening.panel(BOB)
        suggested = [evening.suggest(BOB, field, spell="leap") for field in ("direction", "spell", "target")]
        return (
            panel.text,
            panel.rows,
            suggested,
            evening.refusal(evening.cast, BOB, "twist"),
            evening.public(),
        )

    assert (
        seen_by_bob("twist", "east", "1") == seen_by_bob("blink", "west", "c5") == seen_by_bob("hex", "north")
    )


def test_while_the_round_waits_for_a_rival_plans_are_closed_but_cards_can_be_armed():
    evening = Evening(hands=[[], ["ward", "leap"]])
    evening.tap(ANN, "Ask me")
    evening.go("east", "north")
    assert "You picked **North**. The round is waiting for Ann." in evening.panel(BOB).text
    assert directions_offered(evening, BOB) == []
    assert evening.refusal(evening.press, BOB, "pick:1").startswith("Picks are closed")
    assert (
        evening.refusal(evening.cast, BOB, "leap", "1") == "Leap is for your own turn: queue it next round."
    )
    assert "is armed" in evening.cast(BOB, "ward")


def test_hand_lists_each_card_with_its_text_state_and_picture():
    evening = Evening(hands=[["ward", "blink", "ward"]])
    evening.cast(ANN, "ward")
    hand = evening.presenter.hand(evening.desk(ANN))
    assert (
        "**Ward ×2** (1 armed): The rival wizard" in hand.text and "Your turn; 2 points if kept" in hand.text
    )
    check_picture(hand.art.draw())
    assert "You hold no spells" in evening.presenter.hand(evening.desk(BOB)).text
