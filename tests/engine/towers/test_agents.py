from random import Random

import pytest

from engine.contract import ROUND_LIMIT
from engine.levels import computer
from engine.towers.actions import Cast, MoveTower, MoveWizard, Push
from engine.towers.agents.evaluation import VICTORY, Evaluation
from engine.towers.track import KEEP
from tests.engine.towers.positions import Play, towers


def choice(play, level):
    return computer(play.game, level)(play.view(), play.legal, Random(0))


def outcome(game, levels, seed):
    state, rng = game.setup(len(levels), str(seed)), Random(seed)
    while game.to_act(state):
        seat = state.mover
        game.play(state, seat, game.agent(levels[seat])(game.view(state, seat), game.legal(state, seat), rng))
    return game.outcome(state)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_computer_brings_ravenskeep_to_the_card_that_it_holds(level):
    play = Play({0: "K", 2: "a", 9: "b b"}, ["Tower 5", "Wizard 3", "Wizard 1"])
    assert choice(play, level) == MoveTower(play.card("Tower 5"), KEEP)


@pytest.mark.parametrize("level", ["normal", "hard", "level8"])
def test_the_computer_casts_a_spell_to_win(level):
    play = Play({3: "K", 2: "a", 4: "b"}, ["Wizard 5"] * 3, potions=2, spells="basic")
    assert choice(play, level) == Cast("advance_wizard", (2, 0))


def test_level_8_finds_a_win_that_needs_two_cards_and_a_spell():
    play = Play({0: "K", 6: "a", 12: "b"}, ["Tower 5", "Tower 5", "Wizard 1"], potions=1, spells="basic")
    while play.state.turns == 0:
        play.do(choice(play, "level8"))
    assert play.game.outcome(play.state).winners == [0]


def test_level_8_lifts_towers_in_a_game_of_memory_but_cannot_see_under_them():
    hand = ["Tower 2", "Tower 1", "Wizard 2"]
    tracks = {4: "K", 2: "a T1", 7: "T2", 9: "b b b"}, {4: "K", 2: "T1", 7: "a T2", 9: "b b b"}
    one, other = (choice(Play(track, hand, memory="true"), "level8") for track in tracks)
    assert isinstance(one, MoveTower) and one == other


def easy_choices(play):
    return [play.game.agent("easy")(play.view(), play.legal, Random(seed)) for seed in range(40)]


def test_easy_never_misses_a_plain_entry_even_if_another_card_should_come_first():
    play = Play({3: "K", 2: "a a", 6: "T1", 8: "b b"}, rules="published", spells="basic")
    assert set(easy_choices(play)) == {MoveWizard(play.card("Wizard 1"), 2)}


def test_easy_mostly_overlooks_a_spell_and_a_pair_of_cards_that_would_take_a_wizard_inside():
    spell = Play({3: "K", 2: "a a", 4: "b"}, ["Wizard 5"] * 3, potions=2, spells="basic")
    assert 0 < easy_choices(spell).count(Cast("advance_wizard", (2, 0))) < 10
    pair = Play({0: "K", 2: "a", 9: "b b"}, ["Tower 5", "Wizard 3", "Wizard 1"])
    assert easy_choices(pair).count(MoveTower(pair.card("Tower 5"), KEEP)) < 20


def test_normal_plays_its_other_card_before_an_entry_that_would_end_its_turn():
    play = Play({3: "K", 2: "a a", 6: "T1", 8: "b b"}, rules="published", spells="basic")
    play.do(first := choice(play, "normal"))
    assert [first, choice(play, "normal")] == [
        MoveTower(play.card("Tower 2"), 1),
        MoveWizard(play.card("Wizard 1"), 2),
    ]


@pytest.mark.parametrize("rules", ["race", "published"])
def test_the_quick_estimate_of_a_tower_move_is_what_playing_it_gives(rules):
    game, rng, checked = towers(rules), Random(1), 0
    state = game.setup(3, "estimates")
    while checked < 200:
        if state.ending:
            state = game.setup(3, str(checked))
        seat, action = state.mover, rng.choice(game.legal(state, state.mover))
        before = Evaluation(game.rules, state.copy(), seat)
        events = game.play(state, seat, action)
        if isinstance(action, MoveTower | Push):
            after = Evaluation(game.rules, state, seat)
            gain, mine, keep, _ = before.tower_move(action.tower, events[-1].by)
            assert (mine, keep) == (after.mine, state.track.keep)
            assert gain == pytest.approx(after.standing() - before.standing()) or gain > VICTORY / 2
            checked += 1


@pytest.mark.parametrize("rules", ["race", "published"])
@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("easy", "random")])
def test_each_level_beats_the_one_below(rules, better, worse):
    assert sum(outcome(towers(rules), [worse, better], seed).winners == [1] for seed in range(16)) > 10


@pytest.mark.parametrize("rules", ["race", "published"])
def test_normal_finds_its_buried_wizards_in_a_game_of_memory(rules):
    reasons = [outcome(towers(rules, memory="true"), ["normal"] * 2, seed).reason for seed in range(8)]
    assert ROUND_LIMIT not in reasons
