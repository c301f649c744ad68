"""The conformance check of labels refuses each way of dropping a cost."""

from dataclasses import replace

import pytest

from tests.bot.games.horizon.test_crew_on_the_panel import crewed
from tests.bot.games.horizon.test_errands import with_iron_next_door
from tests.bot.games.horizon.test_panel import carrying, label
from tests.bot.games.horizon.voyages import GAME, RULES, Voyage
from tests.conformance.costs.horizon import unsaid
from tests.conformance.test_labels import Press


def last_press(voyage, choice):
    page, before = voyage.panel(), voyage.desk(0)
    move = voyage.presenter.press(before, choice)
    voyage.press(choice)
    after = voyage.desk(0)
    return Press(f"🔒 {label(page, choice)}", "", page.text, move, before, after, after.recap, True, True)


def swap():
    voyage = Voyage()
    port = with_iron_next_door(voyage, 1)
    carrying(voyage, "gems", "wood")
    return last_press(voyage, f"fetch:{port}:end")


def hire():
    voyage = crewed(coins=0)
    card = next(card for card in RULES.crew if RULES.cards[card].name == "Velvet Fingers")
    voyage.state.offer, voyage.state.ship.coins = (card,), RULES.cards[card].cost
    voyage.state.turn.visit = "closing"
    return last_press(voyage, f"hire:{card}:end")


@pytest.mark.parametrize(
    ("make", "words", "fault"),
    [
        (swap, "To Timberlost: 1 iron, end turn", "leaving 1 wood is not said"),
        (swap, "To Timberlost: wood → iron", "the end of the turn is not said"),
        (swap, "End turn: Timberlost, iron → wood", "leaving 1 wood is not said"),
        (hire, "Hire Velvet Fingers, end turn", "the price is not said"),
        (hire, "End turn: hire for −{cost} coins", "the price is said after a gain"),
    ],
)
def test_a_label_that_drops_a_cost_is_caught(make, words, fault):
    press = make()
    cost = press.before.view.ship.coins
    assert unsaid(GAME, press) == []
    assert fault in unsaid(GAME, replace(press, label=f"🔒 {words.format(cost=cost)}"))
