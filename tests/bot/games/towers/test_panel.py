from dataclasses import replace

import pytest

from bot.games.contract import Scene
from bot.refusal import Refusal
from bot.ui.message import MAX_ROWS
from engine.contract import Outcome
from tests.bot.games.towers.desks import Turn, buttons
from tests.conformance.costs.towers import unsaid
from tests.conformance.test_labels import Press

TRACK = {0: "K", 4: "a", 7: "a T3", 9: "b"}


def test_each_piece_is_offered_with_its_result():
    turn = Turn(TRACK)
    turn.press("Tower 2")
    assert {"T3 to 9: traps and pays Ben…", "Ravenskeep to 2: you 14 away"} <= set(turn.labels)
    assert "Each player trapped is paid a potion" in turn.panel.text


def test_under_the_published_rules_a_trap_pays_the_mover():
    turn = Turn(TRACK, rules="published")
    turn.press("Tower 2")
    assert "T3 to 9: +1 potion, traps Ben…" in turn.labels and "is paid" not in turn.panel.text


def test_a_result_too_long_for_its_button_is_in_the_text():
    turn = Turn({0: "K", 7: "a T3 a T4 a b", 9: "a b"})
    turn.press("Tower 2")
    assert "T3 to 9: traps you and Ben…" in turn.labels
    assert (
        "you and Ben, +1 potion, frees you, carries you and Ben, takes you along, buried" in turn.panel.text
    )


def test_a_label_with_no_room_for_its_first_fact_has_a_shorter_whole_one_or_none():
    turn = Turn({0: "K", 2: "b", 5: "T1", 9: "a"}, memory="true")
    turn.press("Tower 2")
    assert "Ravenskeep to 2 (final): traps…" in turn.labels
    turn.press("Back", "Tower 1")
    assert "Ravenskeep to 1 (final)…" in turn.labels
    assert "- Ravenskeep to 1 (final): you 8 away" in turn.panel.text


def test_every_label_with_a_preview_has_a_bare_one_for_lessons():
    turn = Turn({5: "K", 4: "a a", 7: "T3", 9: "b"}, potions=2)
    pages = ("", "card.0", "card.6", "spells", "spell.nudge", "spell.piggyback")
    offered = [button for page in pages for button in buttons(turn.presenter.panel(turn.desk(), page))]
    offered += buttons(Turn({0: "K", 7: "a T3", 9: "b"}).panel)
    assert {"Wizard 1", "Cast a spell", "T3 to 9", "Discard Wizard 1"} <= {
        each.bare_label for each in offered
    }
    assert all(each.bare_label == each.label.partition(":")[0] for each in offered if ":" in each.label)


def test_a_turn_is_unsent_until_send_turn_and_can_be_taken_back_until_then():
    turn = Turn(TRACK)
    first = turn.panel.text
    turn.press("Tower 2", "T3")
    assert "Not sent yet" in turn.panel.text and turn.desk(1).view.track.space_of(3) == 7
    turn.press("Take back")
    assert turn.panel.text == first
    turn.press("Tower 2", "T3", "Send turn")
    assert "Turn sent" in turn.notice and "has been sent" in turn.panel.text and not turn.labels


def test_the_next_player_is_told_what_happened_since_their_turn():
    turn = Turn(TRACK)
    turn.press("Tower 2", "T3", "Send turn")
    told = turn.presenter.panel(turn.desk(1)).text
    assert told.startswith("**🔶 Ada**\n- T3 from 7 to 9, traps you, frees Ada, +1 potion for you\n")


def test_the_post_tells_the_turn_and_who_is_next():
    turn = Turn({5: "K", 4: "a a", 9: "b"}, rules="published")
    turn.press("Wizard 1: ends turn, enter from 4", "Send turn")
    text = turn.presenter.post(Scene(*turn.table.new_frames[-1].read(turn.table.game))).text
    assert "- Wizard from 4 **into Ravenskeep**\n- Ravenskeep flies from 5 to 8" in text
    assert "Ada: 4/5 inside · 0 potions · 6 bottles to fill" in text and "Ben is to play" in text


def test_with_memory_a_tower_move_says_it_is_final_and_only_then_shows_whom_it_frees():
    turn = Turn(TRACK, memory="true")
    turn.press("Tower 2")
    assert "T3 to 9 (final): traps Ben…" in turn.labels and "frees" not in turn.panel.text
    turn.press("T3")
    assert "frees you" in turn.panel.text and "Take back" not in turn.labels


def test_a_winning_move_says_that_it_is_final():
    turn = Turn({5: "K", 4: "a", 9: "b"})
    turn.press("Wizard 1 (final): you win!")
    finale = turn.presenter.finale(turn.desk().view, turn.table.game.outcome(turn.table.state))
    assert "Turn sent" in turn.notice and "Ada wins!" in finale.text


def test_a_roll_is_final_but_the_move_after_it_is_not():
    turn = Turn(TRACK, ["Tower, 2 dice", "Tower 1", "Tower 2"], rules="published")
    turn.press("Tower, 2 dice", "Roll the die (final)")
    assert "You rolled" in turn.panel.text and "Take back" not in turn.labels
    turn.press("T3", "Take back")
    assert "Roll again, 1 left (final)" in turn.labels


ROW_OF_TOWERS = {0: "K", **{tower: f"T{tower}" + " a" * (tower < 3) for tower in range(1, 9)}}


def test_a_swap_of_any_two_towers_asks_for_one_at_a_time():
    turn = Turn(ROW_OF_TOWERS, potions=2)
    turn.press("Cast a spell", "Swap towers")
    assert "an arrow to each tower" in turn.panel.art.draw().alt
    turn.press("T1 on 1")
    assert len(turn.labels) == 8 and "- Swap T1 and T8: −2 potions, you to 8" in turn.panel.text


def test_a_published_swap_offers_its_few_pairs_at_once_and_every_page_has_its_price():
    turn = Turn(ROW_OF_TOWERS, potions=1, rules="published")
    turn.press("Cast a spell", "Swap towers")
    assert len(turn.labels) == 8 and "Swap T1 and T3: −1 potion…" in turn.labels
    assert "costs 1 potion. Two top towers 2 spaces apart" in turn.panel.text
    page = turn.presenter.topics()["spells"]
    assert (
        "**Swap towers** (1). Two top towers 2" in page.text
        and "Free a wizard, cost 2" in page.art.draw().alt
    )


def test_free_a_wizard_offers_every_tower_only_when_the_buried_are_hidden():
    for memory, offered in (("false", 1), ("true", 9)):
        turn = Turn(TRACK, potions=1, memory=memory)
        turn.press("Cast a spell", "Free a wizard")
        assert len(turn.labels) == offered + 1


@pytest.mark.parametrize("choice", ["", "send", "take-back", "tower.99.1", "wizard.x", "cast.nudge.1"])
def test_a_malformed_or_impossible_choice_is_refused(choice):
    turn = Turn(TRACK)
    with pytest.raises(Refusal, match="My turn"):
        turn.presenter.press(turn.desk(), choice)


@pytest.mark.parametrize("page", ["card.99", "spell.swap.x", "spells", "discard-hand", "nonsense"])
def test_a_page_with_nothing_to_offer_is_the_front(page):
    turn = Turn(TRACK)
    assert turn.presenter.panel(turn.desk(), page).text == turn.panel.text


def test_the_board_in_words_names_who_is_under_which_tower():
    turn = Turn({0: "K", 7: "a b b T3 T4 a"})
    assert "Space 7: T3 over you and Ben ×2, T4, you on top" in turn.presenter.describe(turn.desk().view)


def test_a_blind_search_that_wins_says_that_the_turn_is_sent():
    turn = Turn({0: "a T1 K", 9: "b"}, potions=3, memory="true", spells="all")
    turn.table.state.inside[0] = turn.table.game.rules.wizards(2) - 1
    assert "sent" not in turn.presenter.press(turn.desk(), "cast.free.2").notice
    turn.cast(spell="free", target="T1")
    assert turn.table.over and "your turn is sent" in turn.notice


def test_piggybacks_page_draws_the_move_of_each_card():
    turn = Turn({0: "K", 2: "a a", 9: "b"}, ["Wizard 2", "Wizard 3", "Tower 2"], potions=2, rules="published")
    turn.page = "spell.piggyback"
    assert [(move.start, move.by, move.count) for move in turn.panel.art.draw.args[3]] == [
        (2, 2, 2),
        (2, 3, 2),
    ]


def test_piggyback_has_its_price_after_a_roll_too():
    turn = Turn({0: "K", 2: "a a", 9: "b"}, ["Wizard, 2 dice"] * 3, potions=2, rules="published")
    turn.press("Wizard, 2 dice", "Roll the die")
    (label,) = [label for label in turn.labels if label.startswith("Two from 2")]
    assert "−2 potions" in label and "Piggyback, for 2 potions" in turn.panel.text


def test_a_roll_that_could_move_nothing_comes_with_a_warning():
    turn = Turn({0: "K", 2: "a T1", 9: "b"}, ["Wizard, 2 dice"] * 3, rules="published")
    turn.press("Wizard, 2 dice: no move")
    assert "No roll could move anything" in turn.panel.text
    assert turn.labels == ["Discard it", "Roll anyway (final)", "Back"]


def test_a_roll_with_every_piece_on_offer_leaves_a_row_for_the_bot():
    track = {0: "K", **{tower: f"T{tower}" + " a" * (tower < 6) for tower in range(1, 10)}, 12: "b"}
    turn = Turn(track, ["Wizard or tower, 1 die"] * 3, rules="published")
    turn.press("Wizard or tower", "Roll the die")
    assert len(turn.labels) == 14 and len(turn.panel.rows) < MAX_ROWS


def test_a_spell_that_takes_a_wizard_inside_says_so_on_the_way_to_it():
    turn = Turn({5: "K", 4: "a a", 9: "b"}, potions=2)
    turn.press("Cast a spell: can enter", "Advance a wizard: can enter", "Enter from 4")
    assert "Advance a wizard (−2 potions): Wizard from 4 **into Ravenskeep**" in turn.panel.text


def test_the_front_says_how_far_my_wizards_must_go_and_leaves_the_standings_to_the_picture():
    turn = Turn({0: "K", 4: "a", 7: "a T3", 13: "a", 9: "b"})
    assert "Ravenskeep: **3**, **12**." in turn.panel.text and "inside" not in turn.panel.text
    assert "Cyan: 4/5 inside · 0 potions" in turn.panel.art.draw().alt
    assert "Ben (Cyan): 4/5 inside · 0 potions" in turn.presenter.describe(turn.desk().view)


def test_a_card_with_one_move_makes_it_at_once_and_its_page_still_opens():
    turn = Turn(TRACK)
    assert turn.presenter.panel(turn.desk(), "card.0").rows[0][0].label == "Wizard from 4 to 5: 11 away"
    turn.press("Wizard 1: 4 to 5")
    assert turn.desk().view.track.spaces_with(0) == [5]
    turn.press("Take back")
    assert turn.desk().view.track.spaces_with(0) == [4]


def test_a_second_card_with_one_move_can_still_be_discarded():
    turn = Turn(TRACK, rules="published")
    turn.press("Tower 2", "T1", "Discard", "Discard Wizard 1")
    assert turn.desk().view.track.spaces_with(0) == [4] and "Send turn" in turn.labels


def test_a_page_draws_the_moves_on_its_buttons_and_no_two_pages_share_a_picture():
    turn, keys = Turn(TRACK, potions=2), set()
    for page in ("card.5", "card.6", "spell.advance_wizard", "spell.nudge", "spell.swap.3"):
        shown = turn.presenter.panel(turn.desk(), page)
        acts = [turn.presenter.press(turn.desk(), button.choice) for button in buttons(shown)[:-1]]
        made = [turn.table.game.apply(turn.table.state, 0, act.actions[0])[1][-1] for act in acts]
        assert shown.art.draw.args[3] == made and shown.art.key not in {*keys, turn.panel.art.key}
        keys.add(shown.art.key)


def test_costs_come_first_and_push_out_the_gains():
    turn = Turn({1: "K", 5: "T1 b", 6: "a"}, rules="published")
    turn.press("Tower 1")
    assert "T1 to 6: traps you, +1 potion…" in turn.labels
    turn = Turn({0: "K", 2: "a"}, potions=1, memory="true")
    turn.cast(spell="advance tower")
    assert "Ravenskeep (final): traps you…" in turn.labels
    assert "- Ravenskeep to 2 (final): traps you, −1 potion" in turn.panel.text


@pytest.mark.parametrize("label", ["T1 to 6: +1 potion…", "T1 to 6: +1 potion, traps you"])
def test_the_check_of_costs_catches_a_gain_before_a_trap(label):
    turn = Turn({0: "K", 5: "T1", 6: "a"}, rules="published")
    before, move = turn.desk(), turn.presenter.press(turn.desk(), "tower.5.1")
    turn.take(move)
    text = "- T1 to 6: +1 potion, traps you"
    press = Press(label, "", text, move, before, turn.desk(), [], ends_turn=False, final=False)
    assert unsaid(turn.table.game, press)
    assert not unsaid(turn.table.game, replace(press, label="T1 to 6: traps you, +1 potion"))


def test_the_finale_names_whose_wizard_ended_the_game_if_they_had_left():
    turn = Turn({5: "K", 4: "a", 9: "b"})
    turn.press("Wizard 1")
    finale = turn.presenter.finale(turn.desk().view, Outcome((2, 1), (5, 4), "all_inside", 1))
    assert "**Ben wins!** Ada's last wizard is in Ravenskeep." in finale.text


def test_the_only_spell_within_reach_is_one_press_away():
    turn = Turn(TRACK, potions=1, spells="basic")
    turn.press("Cast Advance a tower", "Back", "Cast Advance a tower", "T3")
    assert turn.desk().view.track.space_of(3) == 9


def test_the_last_rounds_say_what_wins_and_that_potions_break_a_tie():
    turn = Turn(TRACK)
    turn.table.state.turns = 2 * turn.table.game.content.round_limit - 2
    assert "Most wizards inside wins. Potions in hand break a tie." in turn.panel.text
    turn = Turn(TRACK, rules="published")
    turn.table.state.inside[1], turn.table.state.bottles[1] = 5, 0
    assert "Finished: Ben. Potions in hand break a tie." in turn.panel.text
