from random import Random

import pytest
from msgspec import json

from bot.cli.selfplay import record_of
from engine.coach import Choice, Step
from engine.record import bind
from engine.review import followed
from engine.towers.actions import DISCARD_HAND, END_TURN, Cast, MoveTower, MoveWizard, Roll
from engine.towers.agents import weights
from engine.towers.agents.features import NAMES
from engine.towers.agents.lines import imagine
from engine.towers.forecast import foresee, reveals
from engine.towers.reasons import Reason, reasons
from engine.towers.track import KEEP
from tests.engine.towers.positions import Play, towers

HAND = ["Tower 5", "Wizard 3", "Wizard 1"]
TRACK = {0: "K", 2: "a", 8: "a a", 9: "b b b b"}


def recorded(game, seed, levels=("easy", "normal"), turns=1000):
    state, rng, moves = game.setup(len(levels), seed), Random(0), []
    while not state.ending and state.turns < turns:
        seat = state.mover
        moves.append((seat, game.agent(levels[seat])(game.view(state, seat), game.legal(state, seat), rng)))
        game.play(state, *moves[-1])
    return record_of(game, seed, ["Ada", "Ben", "Cy"][: len(levels)], moves)


def chance(play, seat=0):
    return play.game.coach().chance(play.view(seat), seat)


def alternatives(play, *played):
    return play.game.coach().alternatives(Choice(0, 0, play.view(), played))


def test_the_weights_were_fitted_to_these_features():
    models = weights.RACE_DUEL, weights.RACE, weights.PUBLISHED_DUEL, weights.PUBLISHED
    assert all(tuple(model) == NAMES for model in models)
    play = Play(TRACK, HAND)
    assert {len(row) for row in play.game.win_model.features.rows(play.view(), 0, ())} == {len(NAMES)}


@pytest.mark.parametrize("rules", ["race", "published"])
@pytest.mark.parametrize("seats", [2, 3])
def test_a_wizard_inside_and_a_potion_each_raise_the_chance(rules, seats):
    def with_(wizards, potions):
        return chance(Play({0: "K", 6: wizards, 9: "b b b"}, seats=seats, potions=potions, rules=rules))

    assert with_("a a a", 0) < min(with_("a a", 0), with_("a a a", 1))


def test_the_chance_counts_the_card_that_wins_only_for_its_holder():
    fits, misses = (Play({3: "K", 2: "a", 9: "b"}, [card] * 3) for card in ("Wizard 1", "Wizard 5"))
    assert chance(fits) > chance(misses) + 0.2
    assert chance(fits, 1) == chance(misses, 1)


def test_a_hosts_own_content_has_a_chance_too():
    content = json.decode(json.encode(towers().content))
    content |= {"wizards": [6, 6, 4, 3, 3], "race_deck": [{"wizard": 6, "tower": 6, "copies": 20}]}
    game = bind("towers", json.encode(content), {})
    assert 0.2 < game.coach().chance(game.view(game.setup(2, "own"), 0), 0) < 0.8


@pytest.mark.parametrize("rules", ["race", "published"])
def test_every_action_of_a_seat_is_in_one_line_which_ends_at_the_first_news(rules):
    game = towers(rules, memory="true")
    steps, _ = followed(game, recorded(game, "lines", turns=12))
    played = [choice.played for choice in game.coach().choices(steps, 1)]
    assert [action for line in played for action in line] == [each.action for each in steps if each.seat == 1]
    assert all(reveals(game.rules, line[-1]) for line in played)
    assert not any(reveals(game.rules, action) for line in played for action in line[:-1])


def test_two_cards_that_would_have_taken_a_wizard_inside_are_found():
    play = Play(TRACK, HAND)
    played = MoveWizard(play.card("Wizard 1"), 8), END_TURN
    better = alternatives(play, *played)[0]
    assert foresee(play.game.rules, play.view(), better)[0].inside[0] == play.state.inside[0] + 1
    assert reasons(play.game.rules, play.view(), played, better)[0] == Reason("entries", 1, 0)


def test_the_same_moves_in_another_order_are_no_alternative():
    play = Play({5: "K", 2: "a a", 4: "a", 9: "b b"}, HAND)
    one, other = MoveWizard(play.card("Wizard 3"), 2), MoveWizard(play.card("Wizard 1"), 4)
    for played in ((one, other), (other, one)):
        assert not any({one, other} <= set(line) for line in alternatives(play, *played, END_TURN))


def test_a_lift_in_a_game_of_memory_is_not_judged_since_the_player_may_remember_who_is_there():
    play = Play({0: "K", 2: "a T1", 8: "a", 9: "b b"}, HAND, memory="true")
    assert not alternatives(play, MoveTower(play.card("Tower 5"), 1))
    assert alternatives(play, MoveWizard(play.card("Wizard 1"), 8), END_TURN)


def test_a_roll_is_judged_on_every_face_and_not_on_how_it_fell():
    play = Play({3: "K", 2: "a a", 9: "b b b"}, ["Wizard, 3 dice", "Wizard 1", "Wizard 5"], rules="published")
    roll, deals = Roll(play.card("Wizard, 3 dice")), imagine(play.game.rules, play.view(), Random(0))
    assert foresee(play.game.rules, play.view(), (roll,))[1] == []
    assert [play.game.play(next(deals), 0, roll)[0].die for _ in range(6)] == [1, 2, 3, 4, 5, 6]


def test_what_the_player_could_not_see_changes_no_judgement():
    game = towers("published", memory="true")
    steps, _ = followed(game, recorded(game, "hidden", turns=9))
    opening = next(step for step in steps if step.board == 8)
    other = game.deal(game.view(opening.state, 0), Random(1))
    assert other.hands[1] != opening.state.hands[1] and other.track.under != opening.state.track.under

    def judged(state):
        turn = [Step(at, 8, state, 0, action) for at, action in enumerate((DISCARD_HAND, END_TURN))]
        choice = next(game.coach().choices(turn, 0))
        lines = [choice.played, *game.coach().alternatives(choice)]
        return lines, game.coach().futures(choice.view, lines, 3, Random(0))

    assert len(judged(other)[0]) > 1 and judged(other) == judged(opening.state)


def test_a_gift_and_a_threat_left_open_are_given_as_reasons():
    play = Play({3: "K", 2: "b b", 8: "a a a"}, ["Tower 5", "Tower 5", "Tower 5"], potions=2, spells="basic")
    flee = MoveTower(play.card("Tower 5"), KEEP)
    found = reasons(
        play.game.rules, play.view(), (Cast("advance_wizard", (2, 1)), flee, END_TURN), (flee, END_TURN)
    )
    assert found[0] == Reason("gifts", 0, 1) and Reason("potions", 3, 1) in found

    play = Play({3: "K", 2: "b", 1: "b", 0: "b", 9: "a a a", 5: "T1"}, ["Tower 5"] * 3)
    idle, flee = MoveTower(play.card("Tower 5"), 1), MoveTower(play.card("Tower 5"), KEEP)
    found = reasons(play.game.rules, play.view(), (idle, END_TURN), (flee, END_TURN))
    assert any(reason.kind == "rival_enters" and reason.better < reason.played for reason in found)
