from unittest import mock

from bot.games.registry import presenter_for
from bot.ui.text import Names
from engine.towers.actions import END_TURN, MoveTower, MoveWizard
from engine.towers.review import Prospect, Regret
from engine.towers.track import KEEP
from tests.engine.towers.positions import Play

HAND = ["Tower 5", "Wizard 3", "Wizard 1"]


def pages(play, found, names=("Ada", "Ben")):
    with mock.patch("bot.games.towers.review.review", return_value=found):
        return presenter_for(play.game, names).review(None, 0)


def missed_entry(play):
    played = MoveWizard(play.card("Wizard 1"), 2), END_TURN
    better = MoveTower(play.card("Tower 5"), KEEP), MoveWizard(play.card("Wizard 3"), 2)
    return Regret(play.view(), played, better, 100, Prospect(3.31, 4.2), Prospect(4.18, 4.22))


def test_a_page_tells_both_turns_says_whose_each_figure_is_and_draws_the_better():
    play = Play({0: "K", 2: "a a", 9: "b"}, HAND)
    (page,) = pages(play, [missed_entry(play)])
    assert "You played:\n- *Wizard 1*: Wizard from 2 to 3\n" in page.text
    assert "- *Wizard 3*: Wizard from 2 **into Ravenskeep**" in page.text
    assert "expect **4.2** wizards inside instead of 3.3. Ben could expect 4.2 either way." in page.text
    assert "2: Orange on the ground; 5: Ravenskeep" in page.art.draw().alt


def test_a_name_that_the_font_lacks_is_drawn_as_the_username():
    play = Play({0: "K", 2: "a", 9: "b"}, HAND)
    (page,), (plain,) = (
        pages(play, [missed_entry(play)], Names([name, "Ben"], ["aoki", "ben"])) for name in ("青木", "aoki")
    )
    assert page.art.draw() == plain.art.draw()


def test_a_missed_win_needs_no_figure():
    play = Play({0: "K", 2: "a", 9: "b"}, HAND)
    assert pages(play, [missed_entry(play)])[0].text.endswith("**That would have won the game.**")


def test_a_game_with_no_regret_is_praised():
    (page,) = pages(Play({0: "K", 2: "a b"}), [])
    assert page.text.startswith("Well played") and not page.art
