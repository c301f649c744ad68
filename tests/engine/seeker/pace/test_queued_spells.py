"""Own-turn spells in a sealed plan."""

from engine.seeker.events import Collected, Moved, SpellCast
from tests.bot.games.seeker.evening import ANN, BOB, Evening


def order_of_play(evening, seat=ANN):
    events = [event for event in evening.told(SpellCast | Moved) if event.seat == seat]
    return [event.cast.spell if isinstance(event, SpellCast) else event.wizard + 1 for event in events]


def test_a_queued_spell_is_cast_on_its_owners_turn_and_not_before():
    evening = Evening(hands=[["blink"]], books={"C4": "blue"})
    evening.cast(ANN, "blink", "B4", wizard="1")
    evening.pick(ANN, "east")
    assert evening.state.hands[ANN] == ["blink"]
    evening.pick(BOB, "north")
    assert (evening.state.stacks[ANN], evening.state.hands[ANN]) == (["blue"], [])


def test_a_queued_spell_alone_is_not_a_complete_plan():
    evening = Evening(hands=[["leap"]])
    evening.cast(ANN, "leap", wizard="1")
    evening.pick(BOB, "north")
    assert evening.waiting == [ANN]


def test_the_moment_is_the_best_one_by_default():
    evening = Evening(hands=[["beckon"]], books={"C2": "green", "C3": "blue"})
    assert "after wizard 1 moves" in evening.cast(ANN, "beckon", "C3")
    assert "blue" in evening.go("east", "north").state.stacks[ANN]


def test_the_default_moment_follows_a_change_of_direction():
    evening = Evening(
        (("A2", "C7"), ("H5", "G6")),
        hands=[["beckon"]],
        books={"B2": "green", "C3": "gold", "A1": "red", "B3": "blue"},
    )
    evening.pick(ANN, "east")
    assert "after wizard 1 moves" in evening.cast(ANN, "beckon", "B3")
    evening.pick(ANN, "north")
    assert "Queued: **Beckon** (B3) after wizard 2 moves" in evening.panel(ANN).text


def test_a_moment_that_its_owner_named_is_kept_to():
    evening = Evening(hands=[["hex"]], stacks=[["red"], []], books={"C2": "green"})
    evening.cast(ANN, "hex", "Bob", wizard="2", moment="after")
    played = order_of_play(evening.go("east", "north"))
    assert played[played.index(2) + 1] == "hex"


def test_spells_that_share_a_moment_go_in_the_order_queued():
    for spells in (["phase", "leap"], ["leap", "phase"]):
        evening = Evening(hands=[spells])
        for spell in spells:
            evening.cast(ANN, spell, wizard="1")
        assert order_of_play(evening.go("east", "north"))[:3] == [*spells, 1]


def test_a_spell_may_build_on_one_queued_before_it():
    evening = Evening(hands=[["blink", "beckon"]], books={"D3": "blue"})
    evening.cast(ANN, "blink", "D4", wizard="1")
    evening.cast(ANN, "beckon", "D3")
    assert order_of_play(evening.go("west", "north"))[:2] == ["blink", "beckon"]
    assert evening.state.stacks[ANN] == ["blue"]


def raced_for(square, books, **position):
    """Bob moves first, North along column C, while Ann plans to go East with a spell."""
    evening = Evening((("A2", "A8"), (square, "G6")), first=BOB, books=books, **position)
    evening.pick(ANN, "east")
    return evening


def test_a_card_whose_target_has_become_illegal_is_kept_and_only_its_owner_is_told():
    evening = raced_for("A5", {"A3": "blue"}, hands=[["beckon"]])
    evening.cast(ANN, "beckon", "A3")
    evening.pick(BOB, "north")
    assert "beckon" in evening.state.hands[ANN]
    assert "You kept **Beckon**. There was no book within reach on A3." in evening.panel(ANN).text
    assert "Beckon" not in evening.post() + evening.panel(BOB).text


def test_a_card_is_kept_when_its_gain_has_fallen_to_no_more_than_it_is_worth():
    evening = raced_for("C6", {"C4": "green", "G5": "purple"}, hands=[["blink"]])
    evening.cast(ANN, "blink", "B4", wizard="1")
    evening.pick(BOB, "north")
    assert evening.state.hands[ANN] == ["blink"]
    assert "You kept **Blink**. It would have gained +1, not +3." in evening.panel(ANN).text


def test_a_card_is_cast_when_its_gain_has_fallen_but_still_beats_its_worth():
    evening = raced_for("C6", {"C4": "blue", "G5": "green"}, hands=[["blink"]])
    evening.cast(ANN, "blink", "B4", wizard="1")
    evening.pick(BOB, "north")
    assert evening.spells_cast() == [(ANN, "blink")]


def test_a_cast_that_was_previewed_as_gaining_nothing_is_made_all_the_same():
    evening = Evening(hands=[["phase"]])
    assert "+0 (+0 without it)" in evening.cast(ANN, "phase", wizard="1")
    assert evening.go("east", "north").spells_cast() == [(ANN, "phase")]


def test_a_card_queued_for_one_direction_is_kept_on_another_where_it_is_wasted():
    evening = Evening(hands=[["leap"]], books={"B2": "red", "C2": "blue"})
    evening.cast(ANN, "leap", wizard="1")
    assert "Going North, South or West, you keep the card." in evening.panel(ANN).text
    assert evening.go("north", "north").spells_cast() == []


def test_a_queued_spell_never_carries_into_a_later_round():
    evening = raced_for("A5", {"A3": "blue"}, hands=[["beckon"]])
    evening.cast(ANN, "beckon", "A3")
    evening.pick(BOB, "north")
    assert evening.table.plans[ANN].queued == ()
    assert evening.go("south", "east").spells_cast() == []
    assert "Beckon**:" not in evening.panel(ANN).text


def test_a_queued_spell_can_be_taken_back():
    evening = Evening(hands=[["blink"]], books={"C4": "blue"})
    evening.cast(ANN, "blink", "B4")
    evening.tap(ANN, "Take back Blink")
    assert evening.go("east", "north").spells_cast() == []


def test_queueing_a_single_card_again_changes_its_target():
    evening = Evening(hands=[["beckon"]], books={"A3": "green", "A1": "blue"})
    evening.cast(ANN, "beckon", "A3")
    evening.cast(ANN, "beckon", "A1")
    assert [book.colour for book in evening.go("east", "north").told(Collected)] == ["blue"]


def test_two_copies_can_both_be_queued_but_one_request_sent_twice_queues_one():
    evening = Evening(hands=[["beckon", "beckon"]], books={"A3": "green", "A1": "blue"})
    evening.cast(ANN, "beckon", "A3")
    evening.cast(ANN, "beckon", "A3")
    assert len(evening.table.plans[ANN].queued) == 1
    evening.cast(ANN, "beckon", "A1")
    assert sorted(evening.go("east", "north").state.stacks[ANN]) == ["blue", "green"]


def test_a_preview_shows_each_draw_as_a_card():
    evening = Evening(hands=[["root"]], books={"C2": "purple"})
    assert "East: +1 🃏" in evening.labels(ANN)
    evening.cast(ANN, "root", wizard="2")
    assert "East (casts Root): +1 🃏🃏🃏" in evening.labels(ANN)
