"""A regret, in words and drawn."""

from bot.games.horizon.review import page
from engine.horizon.actions import END_TURN
from engine.horizon.review import Decision, Regret, regret
from tests.bot.games.horizon.test_panel import carrying, with_ports_to_the_east
from tests.bot.games.horizon.test_whole_games import assert_fits_discord, played
from tests.bot.games.horizon.voyages import GAME, RULES, Voyage
from tests.render.horizon.names import names_drawn


def test_a_missed_win_is_told_step_by_step_and_drawn():
    voyage = Voyage()
    (voyage.state.ship.port,) = with_ports_to_the_east(voyage, 1)
    carrying(voyage, "gems", "gems")
    voyage.state.turn.movement = 1
    for ship in voyage.state.ships:
        ship.points = 13
    desk = voyage.desk()
    shown = page(RULES, regret(GAME, Decision(desk.view, desk.legal, END_TURN)))
    assert "at Timberlost\n**You chose:** End the turn." in shown.text
    assert "**Better:** Sail to Homeport. Sell 2 gems for 6 coins. Fill the gems tracker" in shown.text
    assert "That would have won the game." in shown.text
    assert names_drawn(shown.art.draw) == {"Timberlost", "Homeport"}


def test_every_kind_of_move_can_be_put_into_words_beside_its_chances():
    _, seen = played(2)
    kinds = {type(action): (desk.view, action) for desk, _ in seen for action in desk.legal}
    assert len(kinds) == 12
    for view, action in kinds.values():
        shown = page(RULES, Regret(view, action, action, 0.254, 0.999, view, [], action))
        assert_fits_discord(shown)
        assert "about **99%** after that, and **25%** after your move" in shown.text
