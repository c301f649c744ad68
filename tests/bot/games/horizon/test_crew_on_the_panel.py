"""Labels, prices and warnings count what the crew will do."""

from engine.horizon.turns import fresh_turn
from tests.bot.games.horizon.test_panel import carrying, label, with_ports_to_the_east
from tests.bot.games.horizon.voyages import RULES, Voyage


def crewed(*names, reputation=2, coins=20):
    voyage = Voyage()
    state, ship = voyage.state, voyage.state.ship
    ship.crew = tuple(card for name in names for card, each in enumerate(RULES.cards) if each.name == name)
    state.deck = [card for card in state.deck if card not in ship.crew]
    state.offer = tuple(card for card in state.offer if card not in ship.crew)
    ship.reputation, ship.best_reputation, ship.coins = reputation, reputation, coins
    state.turn = fresh_turn(RULES, 0, 1, ship.crew)
    return voyage


def test_a_member_whom_an_end_of_turn_ability_would_lose_is_warned_of_and_the_recap_says_why():
    voyage = crewed("Commodore Gale", reputation=4)
    assert "need reputation 4, and you would have 3 after Commodore Gale" in voyage.panel().text
    assert label(voyage.panel(), "end") == "End turn, −1 rep, lose crew"
    assert "Lost Commodore Gale (reputation below 4)" in voyage.press("end").text


def test_a_member_whom_an_end_of_turn_ability_would_keep_is_not_warned_of():
    assert "leaves if" in crewed("Professor Footnote", reputation=1).panel().text
    assert "leaves if" not in crewed("Professor Footnote", "Admiral Biscuit", reputation=1).panel().text


def test_a_sale_names_all_that_it_brings_and_costs():
    voyage = crewed("Velvet Fingers")
    carrying(voyage, "gems")
    offered = label(voyage.press("page:town"), "sell:gems")
    voyage.press("sell:gems")
    assert offered == f"−1 rep: Sell 1 gem for {voyage.desk().view.ship.coins - 20} coins"
    assert "−1 reputation from Velvet Fingers." in voyage.panel().text


def test_a_sailing_that_costs_reputation_says_so():
    voyage = crewed("Honest Ned")
    (voyage.state.ships[1].port,) = with_ports_to_the_east(voyage, 1)
    assert label(voyage.panel(), f"sail:{voyage.state.ships[1].port}") == "To Timberlost: −1 rep"


def test_prices_are_the_readers_own_whoever_is_at_the_helm():
    voyage = crewed("Professor Footnote", "Lady Namedrop", "Pressgang Polly")
    member = RULES.cards[voyage.state.offer[0]]
    for _ in range(2):
        mine, theirs = (voyage.presenter.panel(voyage.desk(seat), "market").text for seat in (0, 1))
        assert "a point for 4 coins and reputation for 2 coins" in mine
        assert f"**{member.name}** ({member.cost + 1 - 2} coin" in mine
        assert "a point for 5 coins and reputation for 3 coins" in theirs
        assert f"**{member.name}** ({member.cost} coin" in theirs
        voyage.press("end")


def test_a_towns_buttons_name_their_unit_and_wiping_is_told_once():
    voyage = crewed(reputation=10)
    card, town = voyage.state.offer[0], voyage.press("page:town")
    assert label(town, f"hire:{card}").startswith(f"−{RULES.cards[card].cost} coins: Hire ")
    assert label(town, "wipe") == "−1 coin: Wipe offer"
    assert "You wipe the offer 3 times for 3 coins." in voyage.press("wipe", "wipe", "wipe").text


def test_a_hire_has_one_price_on_the_button_and_in_the_picture():
    voyage = crewed("Professor Footnote", "Lady Namedrop", "Pressgang Polly", reputation=10)
    card, town = voyage.state.offer[0], voyage.press("page:town")
    member = RULES.cards[card]
    assert f"−{member.cost - 1} coin" in label(town, f"hire:{card}")
    assert f"{member.name} for {member.cost - 1}," in town.art.draw().alt


def test_coins_that_arrive_at_the_end_of_a_turn_are_put_down_to_their_member():
    voyage = crewed("Hammock Harry")
    assert "**Ada**: Got +3 coins from Hammock Harry." in voyage.press("end").text
    assert voyage.notice == "You get +3 coins from Hammock Harry.\nYour turn is sent."
    assert voyage.press("end").text.startswith("Your turn's end: Got +3 coins from Hammock Harry.")
