"""A review's moments and verdict, in words and drawn."""

from functools import cache

from msgspec import structs

from bot.games.horizon.review import advice, played_turns
from bot.games.horizon.verdict import verdict
from bot.ui.text import Names
from engine.coach import Choice
from engine.horizon.actions import END_TURN, BuyPoint, Choose, Explore, Lay, Sail, Sell, TakeQuest
from engine.horizon.events import Laid, QuestEnded, Stocked
from engine.review import Moment, Review
from tests.bot.games.horizon.test_whole_games import assert_fits_discord
from tests.engine.horizon.sandbox import GAME, Sandbox
from tests.engine.horizon.test_coach import record_between
from tests.render.horizon.names import names_drawn

NAMES = Names(["Ada", "Bo", "Cy"])


def advised(sandbox, played, better):
    page = advice(sandbox.rules, NAMES, Moment(Choice(0, 0, sandbox.view, played), better, 0.2, 0.5))
    assert_fits_discord(page)
    return page


def test_a_better_line_is_told_step_by_step_counted_and_drawn():
    sandbox = Sandbox(hold=("gems", "gems"), coins=0).dock()
    page = advised(sandbox, (END_TURN,), (Sail(0), Sell("gems"), Sell("gems"), BuyPoint(), END_TURN))
    assert "**You chose:** End the turn.\n**Better:** Sail to Homeport. Sell 2 gems for 6 coins." in page.text
    assert "that ends the turn with +2 points, +1 coin, −2 cubes aboard." in page.text
    assert names_drawn(page.art.draw) >= {"Rock", "Homeport"}


def test_a_missed_win_is_called_one():
    assert (
        "That wins the game this turn."
        in advised(Sandbox(points=13, coins=5), (END_TURN,), (BuyPoint(),)).text
    )


def test_a_quests_choice_is_explained_by_its_skills_and_not_by_its_rewards():
    sandbox = Sandbox().aboard("Honest Ned").token()
    sandbox.do(TakeQuest(0))
    assert advised(sandbox, (Choose(0),), (Choose(1),)).text.endswith(
        "**Better:** Answer *Fight*.\nWith your crew's combat and stealth it scores 2 for the fair ending, "
        "and yours scored 0 for the poor ending."
    )


def test_a_tile_is_explained_by_its_distances():
    sandbox = Sandbox().on_top("twins")
    sandbox.do(Explore("W"))
    assert "That puts Near 1 sailing away instead of 2." in advised(sandbox, (Lay(0),), (Lay(2),)).text


def test_a_gift_to_a_rival_is_named():
    sandbox = Sandbox().dock().chart("reef", (-1, 0))
    sandbox.state.tokens[sandbox.port("Reef")] = (sandbox.state.bag.pop(),)
    page = advised(
        sandbox,
        (END_TURN,),
        (Sail(0), Sail(sandbox.port("Reef")), TakeQuest(sandbox.view.tokens[sandbox.port("Reef")][0])),
    )
    assert "usually ends the turn with +1 quest" in page.text
    assert "Bo can expect 0 quests in reach instead of 1." in page.text


@cache
def a_game():
    return played_turns(GAME, record_between(("easy", "normal", "normal")))


def said(seat=0, last=None, chances=None, setback=None):
    turns, end = a_game()
    rounds = [turn.before.turn.round for turn in turns] + [end.turn.round]
    review = Review(chances or [0.5] * len(rounds), [], 0, setback, rounds)
    return verdict(GAME.rules, NAMES, turns, last or end, review, seat)


def ended(*earned, coins=(0, 0, 0), ending="points"):
    end = a_game()[1]
    ships = [
        structs.replace(ship, points=len(sources), earned=sources, coins=purse, crew=())
        for ship, sources, purse in zip(end.ships, earned, coins, strict=True)
    ]
    return structs.replace(end, ships=ships, ending=ending)


def test_the_verdict_sets_the_player_against_the_best_rival_and_names_the_widest_gap():
    last = ended(("trade",) * 5 + ("quests",), ("crew",), ("trade",) * 6 + ("quests",) * 8)
    assert said(0, last).startswith("Cy beat you by 14 to 6 in round")
    assert "Quests made the difference: they gave you 1 point, and Cy 8." in said(0, last)
    assert said(2, last).startswith("You beat Ada by 14 to 6")
    assert "they gave you 8 points, and Ada 1." in said(2, last)


def test_the_verdict_knows_a_tie_a_win_on_coins_and_a_game_cut_short():
    level = ("trade",), ("bought",), ()
    assert said(0, ended(*level)).startswith("You and Bo shared the win, on 1 each.")
    assert said(2, ended(*level)).startswith("Ada shared the win on 1, and you had 0.")
    assert said(0, ended(*level, coins=(0, 1, 0))).startswith("Bo won on coins")
    assert said(0, ended(*level, ending=None)).startswith("The game stopped in round")
    assert "made the difference" not in said(0, ended(*level))


def test_only_a_turn_that_drew_a_tile_is_called_bad_luck():
    unlucky = [turn for board, turn in enumerate(a_game()[0], 1) if "bad luck" in said(setback=board)]
    assert {turn.seat == 0 for turn in unlucky} == {True, False}
    for turn in unlucky:
        kinds = {type(event) for event in turn.events}
        tokens = any(isinstance(event, Stocked) and event.tokens for event in turn.events)
        assert Laid in kinds and (not tokens if turn.seat == 0 else tokens and QuestEnded in kinds)


def test_the_verdict_says_when_the_game_slipped_away():
    boards = len(a_game()[0]) + 1
    assert said(chances=[0.3] * 7 + [0.2] * (boards - 7)).endswith(
        "After round 3 your chance was never over 1 in 4."
    )
