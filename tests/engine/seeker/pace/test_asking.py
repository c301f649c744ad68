"""Ask me on my turn, table pace, and that no pause depends on a hidden card."""

import pytest

from engine.seeker.content import SPELL_NAMES
from tests.bot.games.seeker.evening import ANN, BOB, CY, FACING, Evening

TABLE = {"pace": "table"}
EVERY_WINDOW = {"pace": "table", "windows": "all"}


def test_ask_me_stops_the_round_at_that_players_turn_with_the_real_position():
    evening = Evening((("A2", "A8"), ("C5", "G6")), books={"C2": "blue", "C1": "red"})
    evening.tap(BOB, "Ask me again")
    evening.go("east", "north")
    assert (evening.waiting, evening.table.stage) == ([BOB], 0)
    assert "Wizard 2 first: steal blue, +6" in evening.labels(BOB)


def test_ask_me_lasts_until_it_is_switched_off():
    evening = Evening(books={"C2": "green", "C8": "green"})
    evening.tap(ANN, "Ask me")
    evening.go("east", "north").tap(ANN, "Play it for me")
    assert evening.go("south", "east").waiting == [ANN]
    evening.tap(ANN, "Play it for me", "Ask me only")
    evening.go("west", "south")
    assert evening.table.stage == 3


def test_ask_me_cannot_be_switched_off_in_mid_turn():
    evening = Evening(books={"C2": "green", "C8": "green"})
    evening.tap(ANN, "Ask me")
    evening.go("east", "north")
    assert not [label for label in evening.labels(ANN) if label.startswith("Ask me")]
    assert "Play it for me" in evening.refusal(evening.press, ANN, "ask:0")


def test_a_player_who_is_asked_spends_a_queued_card_only_by_playing_their_plan():
    def played(*taps):
        evening = Evening(hands=[["leap"]], books={"B2": "red", "C2": "green", "C8": "green"})
        evening.cast(ANN, "leap", wizard="1")
        evening.tap(ANN, "Ask me")
        evening.go("east", "north").tap(ANN, *taps)
        return evening

    assert played("Play my plan (final, casts Leap)").spells_cast() == [(ANN, "leap")]
    by_hand = played("Wizard 1 first", "Move wizard 2", "End my turn")
    assert by_hand.spells_cast() == []
    assert "You kept **Leap**. You played the turn by hand." in by_hand.panel(ANN).text


def test_ask_me_opens_no_window_and_armed_cards_still_fire():
    evening = Evening(FACING, hands=[[], ["ward", "leap"]], stacks=[[], ["blue"]])
    evening.tap(BOB, "Ask me", "Ward", "Arm")
    evening.go("east", "south")
    assert (evening.state.phase, evening.state.stacks[BOB]) == ("turn", ["blue"])


def test_at_table_pace_every_turn_is_by_hand():
    evening = Evening(options=TABLE).go("east", "north")
    assert evening.waiting == [ANN]
    evening.tap(ANN, "Play it for me")
    assert evening.waiting == [BOB]


def asked_before_the_theft(hand, stack=("blue",), options=TABLE, **position):
    evening = Evening(FACING, options=options, hands=[[], hand], stacks=[[], list(stack)], **position)
    evening.go("east", "south").tap(ANN, "Play it for me")
    return evening.state.phase


def test_at_table_pace_whoever_holds_any_card_is_asked_before_being_robbed():
    assert {asked_before_the_theft([spell]) for spell in SPELL_NAMES} == {"entry"}


def test_at_table_pace_nobody_is_asked_without_a_card_a_book_or_a_theft():
    assert asked_before_the_theft([]) == "turn"
    assert asked_before_the_theft(["ward"], stack=()) == "turn"
    assert asked_before_the_theft(["ward"], books={"C2": "green"}) == "turn"


def test_at_table_pace_a_bystander_is_not_asked():
    wizards = (*FACING, ("H5", "F6"))
    evening = Evening(wizards, options=TABLE, hands=[[], [], ["rebound"]], stacks=[[], ["blue"], ["blue"]])
    evening.go("east", "south", "south").tap(ANN, "Play it for me")
    assert CY not in evening.waiting and evening.state.stacks[ANN] == ["blue"]


def test_the_windows_option_opens_every_window_but_only_at_table_pace():
    assert asked_before_the_theft(["leap"], options=EVERY_WINDOW) == "set_off"
    planned = Evening(FACING, options={"windows": "all"}, hands=[[], ["ward"]], stacks=[[], ["blue"]])
    assert planned.go("east", "south").table.stage == 1


def test_a_player_whose_last_card_is_cast_is_not_asked_again():
    evening = Evening(FACING, options=TABLE, hands=[[], ["bury"]], stacks=[[], ["red", "blue"]])
    evening.go("east", "south").tap(ANN, "Play it for me")
    evening.tap(BOB, "Bury (final): lose red")
    assert evening.state.stacks[ANN] == ["red"]


@pytest.mark.parametrize("options", [{}, TABLE, EVERY_WINDOW], ids=["ask me", "table", "every window"])
def test_the_pauses_of_a_round_are_the_same_whatever_card_is_held(options):
    def pauses(spell):
        books, stacks = {"C8": "green", "D4": "green", "G8": "red"}, [[], ["blue"]]
        evening = Evening(FACING, options=options, hands=[[], [spell]], stacks=stacks, books=books)
        if not options:
            evening.tap(BOB, "Ask me")
        evening.go("east", "south")
        seen = []
        while evening.table.stage == 0:
            seen.append(evening.public())
            seat = evening.waiting[0]
            plain = ("Wizard", "Move", "End", "Cast nothing", "Stop")
            evening.tap(seat, next(label for label in evening.labels(seat) if label.startswith(plain)))
        return seen

    first, *others = (pauses(spell) for spell in ("ward", "hex", "blink", "twist"))
    assert first and all(other == first for other in others)
