"""Any-time spells: cast just before the reveal, or armed."""

from engine.contract import Habits
from engine.seeker.events import Revealed, SpellCast, Stole
from tests.bot.games.seeker.evening import ANN, BOB, CY, FACING, Evening


def robbery(hand, stack, *armed, **position):
    """Ann goes East into Bob, who holds these cards and books."""
    evening = Evening(position.pop("wizards", FACING), hands=[[], hand], stacks=[[], stack], **position)
    for spell in armed:
        evening.cast(BOB, spell, moment="armed")
    return evening.go("east", "south")


def test_any_time_spells_fire_just_before_the_reveal_in_turn_order_whoever_planned_first():
    evening = Evening(first=BOB, hands=[["twist"], ["bury"]], stacks=[[], ["red", "blue"]])
    evening.cast(ANN, "twist", wizard="1")
    evening.pick(ANN, "east")
    evening.cast(BOB, "bury")
    assert evening.table.logged == 0
    evening.pick(BOB, "north")
    assert evening.spells_cast() == [(BOB, "bury"), (ANN, "twist")]
    assert [type(event) for event in evening.told(SpellCast | Revealed)] == [SpellCast, SpellCast, Revealed]


def test_directions_are_previewed_on_the_board_that_a_planned_twist_leaves():
    evening = Evening(hands=[["twist"]], books={"E1": "blue"})
    assert "East: +0" in evening.labels(ANN)
    evening.cast(ANN, "twist", wizard="1")
    assert "East (casts Twist): +6" in evening.labels(ANN)


def test_two_twists_can_give_one_tile_a_half_turn():
    evening = Evening(hands=[["twist", "twist"]])
    evening.tap(ANN, "Twist", "Wizard 1", "Twist", "Wizard 1")
    assert evening.go("east", "north").spells_cast() == [(ANN, "twist")] * 2


def test_an_armed_card_fires_when_its_owner_would_be_further_ahead_for_it():
    evening = robbery(["ward"], ["green"], "ward")
    assert (evening.spells_cast(), evening.told(Stole)) == ([(BOB, "ward")], [])
    assert evening.table.plans[BOB].armed == ()


def test_an_armed_card_stays_armed_when_the_card_and_the_draw_outweigh_the_book():
    evening = robbery(["ward"], ["purple"], "ward")
    assert (evening.spells_cast(), evening.table.plans[BOB].armed) == ([], ("ward",))


def test_an_armed_card_does_not_fire_at_a_rival_who_is_only_collecting():
    assert robbery(["rebound"], ["blue"], "rebound", books={"C2": "blue"}, walls=["A2:W"]).spells_cast() == []


def test_only_the_best_armed_card_fires():
    evening = robbery(["ward", "bury"], ["red", "blue"], "ward", "bury")
    assert (evening.spells_cast(), evening.state.stacks[ANN]) == ([(BOB, "bury")], ["red"])


def test_a_second_armed_card_is_not_spent_on_the_same_theft():
    evening = robbery(["bury", "bury"], ["red", "green", "blue"], "bury", "bury")
    assert (evening.spells_cast(), evening.state.stacks[ANN]) == ([(BOB, "bury")], ["green"])


def test_a_second_theft_meets_a_second_armed_card():
    evening = robbery(["ward", "ward"], ["blue"], "ward", "ward", wizards=(("A2", "A8"), ("D2", "D8")))
    assert evening.spells_cast() == [(BOB, "ward")] * 2


def test_arming_one_copy_leaves_the_other_unarmed():
    evening = robbery(["ward", "ward"], ["blue"], "ward", wizards=(("A2", "A8"), ("D2", "D8")))
    assert (evening.spells_cast(), evening.told(Stole)[0].victim) == ([(BOB, "ward")], BOB)


def test_a_card_stays_armed_from_round_to_round():
    evening = Evening(FACING, hands=[[], ["ward"]], stacks=[[], ["blue"]], walls=["A2:N", "D2:N"])
    evening.cast(BOB, "ward")
    evening.go("north", "north")
    assert evening.spells_cast() == []
    evening.state.first = evening.state.mover = evening.state.asked = ANN
    assert evening.go("east", "south").spells_cast() == [(BOB, "ward")]


def test_a_disarmed_card_does_not_fire():
    evening = Evening(FACING, hands=[[], ["ward"]], stacks=[[], ["blue"]])
    evening.tap(BOB, "Ward", "Arm Ward", "Ward", "Disarm Ward")
    assert evening.go("east", "south").spells_cast() == []


def test_one_card_is_either_armed_or_planned_and_never_both():
    evening = Evening(hands=[["bury"]], stacks=[["red", "blue"], []])
    evening.cast(ANN, "bury", moment="armed")
    evening.cast(ANN, "bury")
    assert (evening.table.plans[ANN].armed, len(evening.table.plans[ANN].early)) == ((), 1)
    evening.cast(ANN, "bury", moment="armed")
    assert (evening.table.plans[ANN].armed, evening.table.plans[ANN].early) == (("bury",), ())


def robbed_twice(habits):
    """The first theft draws Bob a Ward, which could stop the second."""
    wizards, stacks = (("A2", "A8"), ("D2", "D8")), [[], ["blue", "green"]]
    return Evening(wizards, stacks=stacks, deck=["leap", "ward"], habits={BOB: habits}).go("east", "south")


def test_the_preference_arms_a_card_as_it_is_drawn_even_in_mid_round():
    assert robbed_twice(Habits.of(["arm_new_cards"])).spells_cast() == [(BOB, "ward")]
    assert robbed_twice(Habits()).spells_cast() == []


def test_the_preference_does_not_arm_again_a_card_that_was_disarmed():
    evening = Evening(hands=[["ward", "leap"]], habits={ANN: Habits.of(["arm_new_cards"])})
    evening.tap(ANN, "Ward (armed)", "Disarm")
    assert evening.go("east", "north").table.plans[ANN].armed == ()


def twisting_bob_into_anns_way(**options):
    """Ann is about to rob Cy on C3, and Cy's Twist would put Bob there."""
    wizards = (("B3", "H8"), ("C4", "A6"), ("C3", "F7"))
    return Evening(wizards, hands=[[], ["ward"], ["twist"]], stacks=[[], ["blue"], ["blue"]], options=options)


def test_an_armed_card_fires_when_a_rivals_twist_turns_its_owner_into_a_theft():
    evening = twisting_bob_into_anns_way()
    evening.cast(BOB, "ward", moment="armed")
    evening.cast(CY, "twist", moment="armed")
    assert evening.go("east", "east", "east").spells_cast() == [(CY, "twist"), (BOB, "ward")]
    assert not [theft for theft in evening.told(Stole) if theft.seat == ANN]


def test_at_table_pace_a_player_twisted_into_a_theft_is_asked():
    evening = twisting_bob_into_anns_way(pace="table").go("east", "east", "east")
    evening.tap(ANN, "Wizard 1 first")
    evening.tap(CY, "Twist #1")
    assert evening.waiting == [BOB] and "It will steal your" in evening.panel(BOB).text


def casting_bury_by_hand_and_drawing_another(hand, habits=None):
    evening = Evening(
        hands=[hand], stacks=[["red", "blue"], []], books={"C2": "purple"}, deck=["bury"], habits=habits
    )
    evening.cast(ANN, "bury", moment="armed")
    evening.tap(ANN, "Ask me")
    evening.go("east", "north").cast(ANN, "bury")
    evening.tap(ANN, "Wizard 1 first", "Play it for me")
    assert evening.state.hands[ANN] == hand
    return evening.table.plans[ANN].armed


def test_a_card_drawn_after_an_armed_one_was_cast_by_hand_is_not_armed_in_its_place():
    assert casting_bury_by_hand_and_drawing_another(["bury"]) == ()
    assert casting_bury_by_hand_and_drawing_another(["bury"], {ANN: Habits.of(["arm_new_cards"])}) == (
        "bury",
    )


def test_casting_a_spare_copy_by_hand_leaves_the_armed_one_armed():
    assert casting_bury_by_hand_and_drawing_another(["bury", "bury"]) == ("bury",)
