"""One press for a sailing and its business, and for the end of the turn when only that is left."""

from dataclasses import replace
from itertools import islice, product

import pytest

from bot.games.contract import LABEL_LIMIT
from bot.games.horizon.labels import label_for
from bot.games.horizon.offers import Offers
from bot.games.horizon.orders import Order
from bot.games.horizon.prospects import outlook
from bot.games.horizon.rehearsal import Rehearsal
from bot.refusal import Refusal
from bot.ui.message import Button
from engine.horizon.actions import END_TURN, Load, Sail
from engine.horizon.events import AbilityUsed
from engine.horizon.quests import attempt, grade
from engine.horizon.rules import HOME
from tests.bot.games.horizon.test_crew_on_the_panel import crewed
from tests.bot.games.horizon.test_panel import (
    CROSSROADS,
    carrying,
    label,
    with_ports_to_the_east,
    with_quests,
)
from tests.bot.games.horizon.voyages import GAME, RULES, Voyage, choices, controls
from tests.bot.guide import way_on


def with_iron_next_door(voyage, movement):
    (port,) = with_ports_to_the_east(voyage, 1)
    voyage.state.cubes[port], voyage.state.turn.movement = ("iron", "iron"), movement
    return port


def asked_a_quest(voyage, movement=0):
    (port,) = with_ports_to_the_east(voyage, 1)
    with_quests(voyage, 0)
    voyage.state.tokens, voyage.state.turn.movement = {port: (0,)}, movement + 1
    return voyage.press(f"seek:{port}")


def test_sailing_and_loading_is_one_press_and_one_take_back():
    voyage = Voyage()
    port = with_iron_next_door(voyage, 3)
    assert label(voyage.panel(), f"fetch:{port}") == "Timberlost: +2 iron"
    assert voyage.press(f"fetch:{port}").text.startswith("You sail to Timberlost. You load 2 iron.\n\n")
    assert voyage.notice == ""
    voyage.press("undo")
    assert (voyage.desk().view.ship.port, voyage.desk().view.ship.hold) == (HOME, ())


def test_the_last_errand_ends_the_turn_and_says_so_but_the_bare_sailing_is_still_there():
    voyage = Voyage()
    port = with_iron_next_door(voyage, 1)
    assert label(voyage.panel(), f"fetch:{port}:end") == "End turn at Timberlost: +2 iron"
    assert label(voyage.panel(), f"sail:{port}") == "To Timberlost"
    voyage.press(f"fetch:{port}:end")
    assert voyage.notice == "You sail to Timberlost. You load 2 iron.\nYour turn is sent."
    assert voyage.state.turn.seat == 1


def test_a_turn_with_movement_left_is_not_ended():
    voyage = Voyage()
    port = with_iron_next_door(voyage, 2)
    with pytest.raises(Refusal):
        voyage.press(f"fetch:{port}:end")


def test_a_turn_is_not_ended_unasked_if_a_member_would_leave():
    voyage = crewed("Professor Footnote", reputation=0)
    port = with_iron_next_door(voyage, 1)
    assert f"fetch:{port}" in choices(voyage.panel())


def test_an_errand_swaps_only_for_dearer_cargo():
    voyage = Voyage()
    port = with_iron_next_door(voyage, 3)
    carrying(voyage, "gems", "wood")
    assert voyage.presenter.press(voyage.desk(), f"fetch:{port}").actions == (
        Sail(port),
        Load("iron", "wood"),
    )


def test_sailing_to_a_town_and_selling_all_is_one_press():
    voyage = Voyage()
    (voyage.state.ship.port,) = with_ports_to_the_east(voyage, 1)
    carrying(voyage, "wood", "fish")
    assert label(voyage.panel(), f"trade:{HOME}") == "Last stop Homeport: sell all"
    assert voyage.press(f"trade:{HOME}").text.startswith(
        "You sail to Homeport. You sell 1 wood and 1 fish for 2"
    )


def test_the_last_purchase_ends_the_turn_unless_something_else_can_still_be_bought():
    poor, rich = crewed(coins=6), crewed(coins=8)
    poor.state.turn.visit = rich.state.turn.visit = "closing"
    assert label(poor.panel(), "point:end") == "End turn, −5 coins: +1 point"
    assert "wipe" in choices(poor.panel())
    assert "point" in choices(rich.panel())


def sighting(voyage, fits):
    """The panel for laying a tile whose only port `fits`."""
    stack, tiles = voyage.state.stack, RULES.tiles
    stack.sort(key=lambda tile: len(RULES.lays[tile]) > 1 and [*map(fits, tiles[tile].ports)] == [True])
    return voyage.press("explore:N")


def test_a_tile_can_be_laid_and_sailed_to_at_one_press():
    voyage = Voyage()
    panel = sighting(voyage, lambda port: port.quests > 0)
    voyage.press(next(choice for choice in choices(panel) if choice.startswith("land")))
    assert voyage.state.ship.port in voyage.state.tokens and voyage.state.turn.movement == 1


def test_a_landing_loads_if_no_quest_waits_there_but_never_swaps():
    empty, full = Voyage(), Voyage()
    carrying(full, "wood", "wood")
    loading, bare = (
        controls(sighting(voyage, lambda port: port.good == "iron" and not port.quests))[-1]
        for voyage in (empty, full)
    )
    empty.press(loading.choice)
    assert loading.label.endswith(f", sail, +{empty.state.ship.hold.count('iron')} iron")
    assert bare.label.endswith(" and sail")


def buttons(voyage):
    return [each.choice for each in controls(voyage.panel()) if isinstance(each, Button)]


def test_a_gem_comes_before_nearer_wood():
    voyage = Voyage()
    near, far = with_ports_to_the_east(voyage, 2)
    voyage.state.cubes = {near: ("wood",), far: ("gems",)}
    assert [each for each in buttons(voyage) if each.startswith("fetch")] == [f"fetch:{far}", f"fetch:{near}"]


def test_a_town_with_sea_to_explore_can_be_sailed_to_without_selling():
    voyage = Voyage()
    (voyage.state.ship.port,) = with_ports_to_the_east(voyage, 1)
    carrying(voyage, "wood")
    assert {f"trade:{HOME}", f"sail:{HOME}"} <= set(buttons(voyage))
    voyage.state.turn.movement = 1
    assert not any(each.startswith("sail") for each in buttons(voyage))


def test_a_point_bought_before_sailing_leads_back_to_the_helm():
    assert "explore:N" in choices(crewed(coins=20).press("point"))


def test_a_last_quest_ends_the_turn_and_its_ending_is_still_read_out():
    voyage = Voyage()
    assert all(control.label.startswith("End turn: ") for control in controls(asked_a_quest(voyage)))
    voyage.press("choose:1:end")
    assert RULES.quests[0].choices[1].poor.text in voyage.notice
    assert voyage.state.turn.seat == 1


def test_a_choice_that_ends_the_turn_still_says_what_it_does():
    labels = [control.label for control in controls(asked_a_quest(Voyage()))]
    assert labels == ["End turn: Plead the goat is law", "End turn: Dose the goat"]
    assert all(choice.short for quest in RULES.quests for choice in quest.choices)


@pytest.mark.parametrize(("member", "reputation"), [("Professor Footnote", 1), ("Lady Namedrop", 1)])
def test_a_quest_does_not_end_the_turn_if_a_member_might_then_leave(member, reputation):
    voyage = crewed(member, reputation=reputation)
    stays = member == "Lady Namedrop"
    # Her diplomacy saves the first choice from the poor ending, which might have cost her.
    assert choices(asked_a_quest(voyage)) == ["choose:0:end" if stays else "choose:0", "choose:1"]


def test_an_errand_has_a_label_without_its_preview():
    voyage = Voyage()
    port = with_iron_next_door(voyage, 1)
    (errand,) = [each for each in controls(voyage.panel()) if each.choice == f"fetch:{port}:end"]
    assert errand.bare_label == "End turn at Timberlost: load"


def test_a_quest_that_would_win_looks_like_any_other_and_ends_the_game():
    far, near = (crewed("The Late Captain Marrow", reputation=8) for _ in range(2))
    near.state.ship.points = 13
    assert asked_a_quest(far).rows == asked_a_quest(near).rows
    assert END_TURN not in near.presenter.press(near.desk(), "choose:0:end").actions
    near.press("choose:0:end")
    assert near.table.over


def test_the_guide_counts_page_turns_and_takes_the_longest_errand():
    voyage = Voyage()
    ports = with_ports_to_the_east(voyage, 2)
    voyage.state.cubes[ports[-1]], voyage.state.turn.movement = ("gems", "gems"), 2
    voyage.state.ship.coins = 0
    game = voyage.table.game
    assert way_on(game, voyage.presenter, voyage.desk(), "ship")[0] == ["page:", f"fetch:{ports[-1]}:end"]


def test_a_swap_names_what_is_left_behind_before_what_is_loaded():
    voyage = Voyage()
    port = with_iron_next_door(voyage, 1)
    carrying(voyage, "gems", "wood")
    assert label(voyage.panel(), f"fetch:{port}:end") == "End turn: Timberlost, wood → iron"


def test_a_swap_too_long_for_its_button_is_spelt_out_in_the_text():
    voyage = Voyage()
    port = with_iron_next_door(voyage, 1)
    carrying(voyage, "fish", "wood")
    voyage.state.turn.visit = "over"
    assert label(voyage.panel(), f"fetch:{port}:end") == "End turn at Timberlost: swap"
    assert "📦 Timberlost: Leave 1 wood and 1 fish behind. Load 2 iron." in voyage.panel().text


def test_an_errand_to_any_port_has_room_for_its_costs():
    table = Rehearsal.of(GAME, Voyage().desk().view, 0)
    done = replace(table, events=(AbilityUsed(0, 0, reputation=-1),))
    for visit, task in (("last", "swap"), ("closing", "sell")):
        done.state.turn.visit = visit
        for port in range(len(RULES.ports)):
            said = label_for(Order("", [task], [Sail(HOME), Sail(port)]), done)
            assert len(said) <= LABEL_LIMIT and said.endswith(f"−1 rep, {task}")


def test_towns_that_would_pay_the_same_share_a_button_and_the_rest_are_in_the_menu():
    voyage = Voyage()
    ports = with_ports_to_the_east(voyage, len(CROSSROADS))
    town = next(port for port in ports if RULES.ports[port].town)
    voyage.state.ship.port, voyage.state.turn.movement = ports[0], len(ports)
    carrying(voyage, "gems")
    trades = [each for each in controls(voyage.panel()) if each.choice.startswith("trade")]
    assert [each.choice for each in trades if isinstance(each, Button)] == [f"trade:{HOME}"]
    assert f"trade:{town}" in [each.choice for each in trades]


def test_a_quests_skills_are_beside_the_crews_before_the_button_that_takes_it_on():
    voyage = crewed("Professor Footnote", reputation=3)
    (port,) = with_ports_to_the_east(voyage, 1)
    voyage.state.tokens = {port: (0,)}
    skills = "diplomacy ✗, **lore** ✓, **medicine** ✓ → fair or great"
    assert f"📜 Timberlost: {skills}" in voyage.press("page:chart").text
    assert f"📜 Quest 1A: {skills}" in voyage.press(f"sail:{port}").text


def test_the_outlook_of_every_quest_holds_whatever_the_crew():
    voyage = Voyage()
    for card, reputation in product(RULES.crew, (0, 3)):
        voyage.state.ship.crew, voyage.state.ship.reputation = (card,), reputation
        view = GAME.view(voyage.state, 0)
        for token, quest in enumerate(RULES.quests[:9]):
            score = max(attempt(RULES, view, 0, choice.skills).score for choice in quest.choices)
            assert grade(score) in outlook(RULES, view, 0, token).partition("→")[2]


def test_trying_orders_leaves_the_table_that_they_share_as_it_was():
    voyage, quests = Voyage(), 0
    for _ in islice(voyage.wander(), 120):
        desk = voyage.desk()
        offers = Offers(voyage.presenter.game, desk)
        offers.buttons("choose", "end", "seek", "fetch", "trade", "sell")
        assert offers.game.view(offers.table.state, desk.seat) == desk.view
        quests += desk.view.turn.quest is not None
    assert quests
