"""Single moments on the panel, from positions that are set up by hand."""

import pytest

from bot.games.contract import TEXT_LIMIT, Scene
from bot.games.horizon.deeds import Voice
from bot.games.horizon.narration import entries
from bot.refusal import Refusal
from engine.horizon.actions import Choose, EndTurn, TakeQuest
from engine.horizon.chart import Placement
from engine.horizon.events import Sailed
from engine.horizon.goods import GOODS
from engine.horizon.quest_book import GRADES
from engine.horizon.rules import HOME
from engine.horizon.turns import LAST_ROUND
from render.horizon.abilities import ability_text
from tests.bot.games.horizon.test_whole_games import assert_fits_discord, reachable
from tests.bot.games.horizon.voyages import GAME, RULES, Voyage, choices, controls
from tests.render.horizon.names import names_drawn

CROSSROADS = [
    tile
    for tile in range(1, len(RULES.tiles))
    if sorted(RULES.tiles[tile].routes) == ["EA", "NA", "SA", "WA"]
]


def label(panel, choice):
    return next(control.label for control in controls(panel) if control.choice == choice)


def with_ports_to_the_east(voyage, count):
    for east, tile in enumerate(CROSSROADS[:count], 1):
        voyage.state.stack.remove(tile)
        voyage.state.chart = voyage.state.chart.with_tile(Placement(tile, (east, 0), 0))
    return [RULES.tile_ports[tile][0] for tile in CROSSROADS[:count]]


def with_quests(voyage, *quests):
    voyage.state.tokens[HOME] = quests
    voyage.state.bag[:] = [quest for quest in voyage.state.bag if quest not in quests]


def carrying(voyage, *cubes):
    voyage.state.ship.hold = cubes
    for cube in cubes:
        voyage.state.market[cube] -= 1


def test_a_sailing_with_no_errand_names_only_its_port():
    voyage = Voyage()
    (port,) = with_ports_to_the_east(voyage, 1)
    carrying(voyage, "gems", "gems")
    voyage.state.cubes[port] = ("fish", "fish")
    assert label(voyage.panel(), f"sail:{port}") == "To Timberlost"


def test_an_emptied_goods_port_is_told_apart_from_a_barren_one():
    voyage = Voyage()
    with_ports_to_the_east(voyage, 1)
    assert "out of wood" in controls(voyage.press("page:sail"))[0].description
    assert "until the next restocking: wood at Timberlost." in voyage.press("page:chart").text
    assert "Timberlost (1E): 0 wood." in voyage.presenter.describe(voyage.desk().view)


def test_a_chart_is_offered_by_region_once_it_is_too_large_to_read_whole():
    voyage = Voyage()
    assert not [each for each in choices(voyage.press("page:chart")) if "chart:" in each]
    ports = with_ports_to_the_east(voyage, 5)
    voyage.state.tokens = {ports[-1]: (0,)}
    assert [(each.emoji, each.label) for each in voyage.panel().rows[0]] == [("⛵", "West"), (None, "East")]
    west, east = voyage.press("page:chart:w"), voyage.press("page:chart:e")
    assert "📜" in east.text and "📜" not in west.text and west.art.key != east.art.key
    assert {RULES.ports[port].name for port in ports[-2:]} <= names_drawn(east.art.draw)


def test_what_the_town_and_a_new_tile_leave_to_their_pictures_is_described():
    voyage = Voyage()
    ability = ability_text(RULES.cards[voyage.state.offer[0]])
    assert ability not in voyage.press("page:town").text
    assert ability in voyage.presenter.describe(voyage.desk().view)
    voyage.state.stack.sort(key=lambda tile: len(RULES.lays[tile]))
    assert "joins" not in voyage.press("explore:N").text
    described = voyage.presenter.describe(voyage.desk().view)
    assert "Lay 4: " in described
    (port, *_) = RULES.tiles[voyage.state.turn.sighting.tile].ports
    assert f"{port.name} in 1" in described and f"{port.name} in 1" not in voyage.panel().text


def test_a_winning_move_says_so_on_its_button_when_made_and_in_the_thread():
    voyage = Voyage()
    voyage.state.ship.points, voyage.state.ship.coins = 13, 5
    assert label(voyage.panel(), "point") == "−5 coins: +1 point and win"
    voyage.press("point")
    for told in (voyage.notice, voyage.posts()[-1].text, voyage.presenter.recap(voyage.desk(1))):
        assert "That makes 14 points, and wins the game!" in told


def test_a_result_whose_points_were_not_all_tallied_has_no_split():
    voyage = Voyage()
    voyage.state.ship.points, voyage.state.ship.coins = 13, 5
    voyage.press("point")
    assert "bought" not in voyage.presenter.finale(voyage.desk().view, GAME.outcome(voyage.state)).text


def test_a_round_trip_names_each_port_once():
    trip = [Sailed(0, origin, port, ()) for origin, port in ((HOME, 1), (1, 2), (2, 1))]
    (told,) = entries(RULES, trip, Voice.YOU)
    assert told.sentence == f"You sail to {RULES.ports[1].name} by way of {RULES.ports[2].name}."


def test_a_voyage_of_two_sailings_is_one_press_and_one_take_back():
    voyage = Voyage()
    near, far = with_ports_to_the_east(voyage, 2)
    panel = voyage.press("page:sail", f"voyage:{far}")
    assert f"You sail to {RULES.ports[far].name} by way of {RULES.ports[near].name}" in panel.text
    assert "**1 movement**" in panel.text
    panel = voyage.press("undo")
    assert "**3 movement**" in panel.text
    assert "undo" not in choices(panel)


def test_a_sighted_tile_is_offered_once_in_each_distinct_rotation():
    voyage = Voyage()
    tile = next(tile for tile in voyage.state.stack if len(RULES.lays[tile]) == 2)
    voyage.state.stack.remove(tile)
    voyage.state.stack.append(tile)
    assert [each for each in choices(voyage.press("explore:N")) if each.startswith("lay")] == [
        "lay:0",
        "lay:1",
    ]
    assert "undo" not in choices(voyage.press("lay:1"))


def test_a_quest_is_kept_secret_until_taken_on_and_its_ending_until_chosen():
    voyage, quest = Voyage(), RULES.quests[0]
    with_quests(voyage, 0)
    pages, _ = reachable(voyage.presenter, voyage.desk())
    before = "".join(page.text for page in pages) + voyage.presenter.describe(voyage.desk().view)
    assert quest.code in before
    assert not any(secret in before for secret in (quest.title, quest.place, quest.story))

    told = voyage.press("quest:0")
    assert quest.story in told.text
    assert [control.label for control in controls(told)] == [choice.label for choice in quest.choices]
    assert not any(each.ending(grade).text in told.text for each in quest.choices for grade in GRADES)
    assert quest.choices[1].poor.text in voyage.press("choose:1").text


def test_the_table_hears_the_whole_tale_in_one_post():
    voyage, quest = Voyage(), RULES.quests[0]
    with_quests(voyage, 0)
    voyage.press("quest:0", "choose:0", "end")
    _, post = voyage.posts()
    chosen = quest.choices[0]
    assert all(part in post.text for part in (quest.place, quest.story, chosen.label, chosen.poor.text))


@pytest.mark.parametrize("count", [6, 12, 36])
def test_a_turn_of_many_quests_is_told_more_briefly_and_still_fits(count):
    voyage = Voyage(4, names=["_" * 32] * 4)
    with_quests(voyage, *range(count))
    actions = [action for quest in range(count) for action in (TakeQuest(quest), Choose(0))]
    events = [event for action in (*actions, EndTurn()) for event in GAME.play(voyage.state, 0, action)]
    post = voyage.presenter.post(Scene(GAME.view(voyage.state, None), events))
    assert len(post.text) <= TEXT_LIMIT
    assert RULES.quests[0].title in post.text


def test_selling_everything_names_its_takings_at_falling_prices():
    voyage = Voyage()
    carrying(voyage, "iron", "iron")
    voyage.state.market["iron"] = 6
    takings = sum(RULES.trades["iron"].prices[2:4])
    assert label(voyage.press("page:town"), "sell:all") == f"Sell all for {takings} coins"
    voyage.press("sell:all")
    assert voyage.desk().view.ship.coins == 2 + takings


def test_selling_everything_stops_at_the_sale_that_wins():
    voyage = Voyage()
    carrying(voyage, "gems", "gems", "wood")
    voyage.state.ship.points = 13
    voyage.press("sell:all")
    assert voyage.table.over
    assert voyage.state.ships[0].hold == ("wood",)


def test_a_closing_visit_is_announced_and_can_be_taken_back():
    voyage = Voyage()
    (port,) = with_ports_to_the_east(voyage, 1)
    carrying(voyage, "wood")
    assert "you cannot sail" in voyage.press(f"sail:{port}", f"sail:{HOME}", "page:town").text
    voyage.press("sell:wood")
    assert "🏘️" in voyage.presenter.panel(voyage.desk()).text
    assert f"sail:{port}:end" in choices(voyage.press("undo", "page:sail"))


def test_a_huge_crew_and_a_crowded_quay_leave_every_action_within_reach():
    voyage = Voyage()
    ship = voyage.state.ship
    ship.coins, ship.reputation, ship.reserved = 99, 10, tuple(RULES.legends.values())
    ship.crew, voyage.state.deck = tuple(voyage.state.deck), []
    carrying(voyage, *GOODS)
    voyage.state.cubes[HOME] = GOODS
    with_quests(voyage, 0, 1)
    pages, actions = reachable(voyage.presenter, voyage.desk())
    assert actions == set(voyage.desk().legal)
    for page in pages:
        assert_fits_discord(page)


def test_a_member_about_to_leave_is_warned_of():
    voyage = Voyage()
    proud = next(card for card in voyage.state.deck if RULES.cards[card].reputation)
    voyage.state.deck.remove(proud)
    voyage.state.ship.crew = (proud,)
    assert f"{RULES.cards[proud].name} leaves if" in voyage.panel().text


def test_it_is_plain_whether_the_turn_has_been_sent():
    voyage = Voyage()
    assert "not sent" in voyage.press("wipe").text
    voyage.press("end")
    waiting = voyage.presenter.panel(voyage.desk(0))
    assert voyage.notice == "Your turn is sent."
    assert "Your last turn is sent" in waiting.text
    assert "not sent" not in waiting.text


def test_the_next_player_is_told_what_happened_and_for_how_many_points():
    voyage = Voyage()
    carrying(voyage, "gems", "gems")
    assert (
        "**Ada**: Sold 2 gems for 6 coins. Filled the gems tracker (**+1 point**"
        in voyage.press("sell:all", "end").text
    )


@pytest.mark.parametrize(
    "choice", ["", "sail", "sail:999", "sail:x", "lay:0", "choose:0", "point", "end:1", "é"]
)
def test_a_choice_that_is_not_open_is_refused(choice):
    with pytest.raises(Refusal, match="cannot do that now"):
        Voyage().press(choice)


def test_a_press_out_of_turn_says_whose_turn_it_is():
    voyage = Voyage()
    with pytest.raises(Refusal, match="Ada's turn"):
        voyage.presenter.press(voyage.desk(1), "end")


@pytest.mark.parametrize("page", ["nowhere", "sail", "cargo", "replace:x"])
def test_a_page_that_does_not_apply_is_the_front(page):
    voyage = Voyage()
    assert voyage.presenter.panel(voyage.desk(), page).text == voyage.panel().text


def test_names_stay_text():
    voyage = Voyage(names=["**@everyone**", "<@1>"])
    texts = [
        voyage.press("end").text,
        voyage.press("page:chart").text,
        *(post.text for post in voyage.posts()),
    ]
    assert not any("@everyone" in text or "<@1>" in text for text in texts)


def test_the_last_round_says_that_coins_break_a_tie():
    voyage = Voyage()
    voyage.state.turn.round = LAST_ROUND
    assert "the last round: most points wins, and coins break a tie" in voyage.panel().text
