from itertools import islice
from random import Random

import pytest

from bot.cli.selfplay import record_of
from engine.coach import Choice
from engine.horizon.actions import END_TURN, BuyPoint, Choose, Explore, Lay, Sail, Sell, TakeQuest
from engine.horizon.agents.lookahead import futures
from engine.horizon.coach import LAST_OF_A_LINE
from engine.horizon.comparison import compare, foreseen
from engine.review import followed
from tests.engine.horizon.agents.test_levels import rewritten, scrambled_endings
from tests.engine.horizon.sandbox import GAME, Sandbox


def record_between(levels, seed="coach", turns=999, game=GAME):
    state, rng, moves = game.setup(len(levels), seed), Random(0), []
    while not state.ending and state.turns_done < turns:
        seat = state.turn.seat
        moves.append((seat, game.agent(levels[seat])(game.view(state, seat), game.legal(state, seat), rng)))
        game.play(state, *moves[-1])
    return record_of(game, seed, ["Ada", "Bo", "Cy", "Di"][: len(levels)], moves)


def judgement(game, choice):
    """Each line's chance, the one played first."""
    coach = game.coach()
    lines = [choice.played, *coach.alternatives(choice)]
    return {
        line: sum(each) / 2
        for line, each in zip(lines, coach.futures(choice.view, lines, 2, Random(0)), strict=True)
    }


def judged(sandbox, *played):
    return judgement(sandbox.game, Choice(0, 0, sandbox.view, played))


@pytest.fixture(scope="module")
def steps():
    return followed(GAME, record_between(("easy", "normal"), turns=8))[0]


def test_a_seats_actions_are_cut_into_lines_wherever_something_is_turned_up(steps):
    lines = [choice.played for choice in GAME.coach().choices(steps, 0)]
    assert [action for line in lines for action in line] == [step.action for step in steps if step.seat == 0]
    for line in lines:
        assert [isinstance(action, LAST_OF_A_LINE) for action in line] == [False] * (len(line) - 1) + [True]


def test_no_judgement_depends_on_a_stack_or_on_a_quests_endings(steps):
    scrambled = scrambled_endings()
    redealt = [
        type(step)(
            step.at, step.board, GAME.deal(GAME.view(step.state, 0), Random(1)), step.seat, step.action
        )
        for step in steps
    ]
    choices = list(GAME.coach().choices(steps, 1))
    assert any(isinstance(choice.played[0], Choose) for choice in choices)
    for choice, same in zip(choices, scrambled.coach().choices(redealt, 1), strict=True):
        assert judgement(scrambled, same) == judgement(GAME, choice)


def test_no_future_knows_which_choice_tests_what_until_the_story_is_told():
    view = GAME.view(GAME.setup(2, "told"), 0)
    one, other = (
        [future.player.rules.quests for future in islice(futures(game.rules, view, Random(0)), 3)]
        for game in (GAME, rewritten(lambda choices: choices[::-1]))
    )
    assert one == other and len(set(one)) == 3


def test_futures_keep_every_piece_and_draw_each_starting_tile_first_about_as_often():
    state = GAME.setup(2, "spread")
    dealt = [each.state for each in islice(futures(GAME.rules, GAME.view(state, 0), Random(0)), 60)]
    assert all(GAME.components(each) == GAME.components(state) for each in dealt[:5])
    tops = [each.stack[-1] for each in dealt]
    assert all(4 <= tops.count(tile) <= 6 for tile in GAME.rules.starting_tiles)


def test_a_win_that_was_for_sale_is_found():
    sandbox = Sandbox(points=13, coins=5)
    sandbox.state.ships[1].points = 13
    chances = judged(sandbox, END_TURN)
    assert chances[(BuyPoint(),)] == 1 and chances[(END_TURN,)] < 0.9


def test_a_quests_choice_is_judged_by_the_skills_that_its_story_named():
    sandbox = Sandbox().aboard("Honest Ned").token()
    sandbox.do(TakeQuest(0))
    chances = judged(sandbox, Choose(0))
    assert chances[(Choose(1),)] > chances[(Choose(0),)] + 0.03


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_chances_add_up_to_one_and_follow_the_points(seats):
    sandbox = Sandbox(seats)
    coach = sandbox.game.coach()
    level = [coach.chance(sandbox.view, seat) for seat in range(seats)]
    assert level == pytest.approx([1 / seats] * seats, abs=0.1) and sum(level) == pytest.approx(1)
    assert coach.chance(sandbox.set(points=8).view, 0) > 0.8


def test_a_comparison_counts_what_the_better_line_gains():
    sandbox = Sandbox(hold=("gems", "gems"), coins=0).dock()
    better = (Sail(0), Sell("gems"), Sell("gems"), BuyPoint(), END_TURN)
    found = compare(sandbox.rules, sandbox.view, (END_TURN,), better)
    assert found.sure and not found.wins
    assert {name: n for name, n in found.usual_gain._asdict().items() if n} == {
        "points": 2,
        "cubes": -2,
        "coins": 1,
    }
    assert not compare(sandbox.rules, sandbox.view, (END_TURN,), (Explore("N"),)).sure


def test_a_tile_is_foreseen_without_its_tokens():
    sandbox = Sandbox().on_top("mine")
    sandbox.do(Explore("W"))
    view, _ = foreseen(sandbox.rules, sandbox.view, (Lay(0),))
    assert view.cubes and not view.tokens
