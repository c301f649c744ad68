from random import Random

import pytest
from msgspec import structs

from engine.horizon.actions import (
    END_TURN,
    BuyPoint,
    BuyReputation,
    Choose,
    Explore,
    Hire,
    Lay,
    Load,
    Sail,
    TakeQuest,
)
from engine.horizon.chart import Placement
from engine.horizon.game import Horizon
from engine.horizon.quest_book import Ending
from engine.levels import computer
from tests.engine.horizon.sandbox import GAME, Sandbox

THINKERS = ("normal", "hard", "level8")


def decide(game, state, level, seed=0):
    seat = state.turn.seat
    return computer(game, level)(game.view(state, seat), game.legal(state, seat), Random(seed))


def take_turn(sandbox, level):
    taken, stage = [], sandbox.state.turns_done
    while sandbox.state.turns_done == stage:
        taken.append(decide(sandbox.game, sandbox.state, level))
        sandbox.do(taken[-1])
    return taken


def rewritten(rewrite):
    quests = tuple(structs.replace(quest, choices=rewrite(quest.choices)) for quest in GAME.content.quests)
    return Horizon(structs.replace(GAME.content, quests=quests))


def scrambled_endings():
    rng = Random(1)

    def ending(old):
        return Ending("?", rng.randrange(30), rng.randrange(5), rng.randrange(9), old.legend)

    def scramble(choice):
        return structs.replace(
            choice, poor=ending(choice.great), fair=ending(choice.poor), great=ending(choice.fair)
        )

    return rewritten(lambda choices: tuple(map(scramble, choices)))


@pytest.mark.parametrize("level", ["easy", *THINKERS])
def test_no_computer_player_reads_a_quests_endings(level):
    scrambled, state, quests = scrambled_endings(), GAME.setup(2, "endings"), 0
    while quests < 2:
        action = decide(GAME, state, level, state.turns_done)
        assert decide(scrambled, state, level, state.turns_done) == action
        quests += isinstance(action, Choose)
        GAME.play(state, state.turn.seat, action)


def test_search_does_not_know_which_choice_tests_what_until_the_story_is_told():
    swapped = rewritten(lambda choices: choices[::-1])
    assert swapped.agent("hard").rules.quests == GAME.agent("hard").rules.quests


@pytest.mark.parametrize("level", THINKERS)
def test_a_thinker_picks_the_choice_that_the_crew_is_better_at(level):
    sandbox = Sandbox().aboard("Honest Ned").token()
    sandbox.do(TakeQuest(0))
    assert {decide(sandbox.game, sandbox.state, level, seed) for seed in range(8)} == {Choose(1)}


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize(
    ("ship", "winner"),
    [
        ({"points": 13, "coins": 5}, BuyPoint()),
        ({"points": 12, "coins": 3, "reputation": 9}, BuyReputation()),
    ],
)
def test_a_thinker_takes_a_win_that_is_for_sale(level, ship, winner):
    sandbox = Sandbox(**ship).dock()
    assert take_turn(sandbox, level)[-1] == winner
    assert sandbox.game.outcome(sandbox.state).winners == [0]


@pytest.mark.parametrize("level", THINKERS)
def test_a_thinker_swaps_cheap_cargo_for_dear(level):
    sandbox = Sandbox(hold=("wood", "wood")).dock().stock("gems")
    assert decide(sandbox.game, sandbox.state, level) == Load("gems", "wood")


def test_normal_lays_a_tile_so_that_its_best_port_is_one_sailing_away():
    sandbox = Sandbox().on_top("twins")
    sandbox.do(Explore("W"))
    lay = decide(sandbox.game, sandbox.state, "normal")
    assert lay != Lay(0)
    sandbox.do(lay)
    assert sandbox.sailings() == {"Near"}


def test_normal_heads_for_a_town_beyond_this_turns_reach():
    sandbox = Sandbox(hold=("gems",)).chart("rock", (1, 0)).chart("reef", (2, 0)).dock("woods", (3, 0))
    for number, tile in enumerate(sandbox.state.stack):
        sandbox.state.chart = sandbox.state.chart.with_tile(Placement(tile, (9, 2 * number), 0))
    sandbox.state.stack.clear()
    sandbox.state.turn.movement = 1
    assert decide(sandbox.game, sandbox.state, "normal") == Sail(sandbox.port("Reef"))


@pytest.mark.parametrize(("points", "hires"), [(0, True), (12, False)])
def test_normal_hires_while_there_is_time_to_profit(points, hires):
    sandbox = Sandbox(coins=4).offer("Auntie Haggle")
    sandbox.state.ships[1].points = points
    sandbox.state.turn.visit = "closing"
    assert isinstance(decide(sandbox.game, sandbox.state, "normal"), Hire) == hires


def test_normal_beats_easy_more_often_than_not():
    wins = 0
    for number in range(15):
        state, rng = GAME.setup(2, f"ladder {number}"), Random(number)
        while not state.ending:
            level = "normal" if state.turn.seat == number % 2 else "easy"
            state, _ = GAME.apply(state, state.turn.seat, decide(GAME, state, level, rng.random()))
        wins += GAME.outcome(state).winners == [number % 2]
    assert wins > 7


def test_normal_can_take_over_a_turn_at_any_point_and_finish_it():
    rng, state = Random(2), GAME.setup(3, "stand-in")
    for _ in range(150):
        rest = state
        while rest.turns_done == state.turns_done:
            rest, _ = GAME.apply(rest, rest.turn.seat, decide(GAME, rest, "normal"))
        assert rest.turns_done == state.turns_done + 1
        state, _ = GAME.apply(state, state.turn.seat, rng.choice(GAME.legal(state, state.turn.seat)))


def easy_moves(sandbox):
    return {decide(sandbox.game, sandbox.state, "easy", seed) for seed in range(30)}


def test_easy_may_overlook_a_point_but_never_the_one_that_wins():
    early, last = Sandbox(points=11, coins=5), Sandbox(points=13, coins=5)
    early.state.turn.visit = last.state.turn.visit = "closing"
    assert easy_moves(early) == {BuyPoint(), END_TURN}
    assert easy_moves(last) == {BuyPoint()}


def test_easy_is_drawn_to_lesser_cargo_but_not_to_a_bare_rock():
    sandbox = Sandbox(coins=0).chart("rock", (1, 0)).chart("woods", (-1, 0)).chart("mine", (0, 1))
    sandbox.stock("wood", port=sandbox.port("Woods")).stock("gems", "gems", port=sandbox.port("Mine"))
    sailings = {action.port for action in easy_moves(sandbox) if isinstance(action, Sail)}
    assert sailings == {sandbox.port("Woods"), sandbox.port("Mine")}
