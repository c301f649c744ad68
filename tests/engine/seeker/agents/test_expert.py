from random import Random

from engine.seeker.actions import PASS, Cast, Move, Stop
from engine.seeker.agents import weights
from engine.seeker.agents.expert import IN_A_TURN
from engine.seeker.agents.lookahead import Lookahead
from engine.seeker.agents.odds import Odds, nearness
from engine.seeker.agents.turn_search import TurnSearch
from engine.seeker.forecast import PartialTurn, imagine_turn
from tests.engine.seeker.agents.test_hard import walled_in
from tests.engine.seeker.scenes import GAME, Scene, at


def choice(scene):
    return GAME.expert()(scene.view(), scene.legal, Random(0))


def test_the_weights_are_in_the_order_of_the_features():
    odds = Odds(GAME.rules)
    model, mix = odds.as_seen(GAME.view(GAME.setup(2, "order"), 0))
    names = list(odds.features.of(model, 0, mix, 5))
    assert names == list(weights.SCORE_WITH_TWO) == list(weights.SCORE_WITH_MORE)
    assert list(nearness(5)) == list(weights.TRUST_WITH_TWO) == list(weights.TRUST_WITH_MORE)


def test_it_stops_in_a_loop_where_it_can_then_beckon():
    scene = Scene(
        [["A2", "F8"], ["H6", "F5"]],
        hands=[["beckon"]],
        books={"C3": "blue"},
        walls=walled_in("F8", "H6", "F5"),
    )
    scene.state.ending = "full_stack"
    assert choice(scene.do(Move(0))) == Stop(at("C2"))


def test_it_keeps_a_spell_that_would_steal_from_a_rival_who_surely_holds_a_shield():
    def action(rivals_card):
        walls = ["A2:E", "C4:E", *walled_in("F8", "H6")]
        stacks = [["blue"], ["green", "blue"]]
        scene = Scene(
            [["A2", "F8"], ["C4", "H6"]], hands=[["blink"], [rivals_card]], stacks=stacks, walls=walls
        )
        scene.state.ending, scene.state.discards, scene.state.deck = "full_stack", scene.state.deck, []
        return choice(scene)

    assert action("phase").spell == "blink"
    assert isinstance(action("ward"), Move)


def test_it_wards_a_blue_book_unless_it_is_about_to_steal_it_back():
    def answer(*walls):
        wizards, stacks = [["A2", "A8"], ["D2", "H6"]], [[], ["red", "blue"]]
        scene = Scene(wizards, hands=[[], ["ward"]], stacks=stacks, walls=[*walls, *walled_in("A8", "H6")])
        scene.state.ending = "full_stack"
        return choice(scene.to_entry())

    assert (answer("D2:E"), answer()) == (Cast("ward"), PASS)


def test_it_does_not_count_on_a_card_that_it_would_draw_after_a_reshuffle():
    scene = Scene(hands=[["root", "root"]], deck=[], books={"A3": "blue"}, walls=["A2:E", "A8:E"])
    scene.state.discards = ["beckon"] * 3
    ahead = Lookahead(Odds(GAME.rules), scene.view())
    search = TurnSearch(GAME.rules, ahead.prices, IN_A_TURN)
    lines = search.finishes(PartialTurn(imagine_turn(scene.view(), None)))
    assert {action.spell for line in lines for action in line.actions if type(action) is Cast} == {"root"}
