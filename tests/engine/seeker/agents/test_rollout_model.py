from random import Random

import pytest

from engine.seeker.actions import Cast, Move, Pick
from engine.seeker.agents.evaluation import Evaluation
from engine.seeker.agents.rollout_model import RolloutModel
from engine.seeker.events import Moved
from engine.seeker.forecast import PartialTurn, extend, imagine_turn
from tests.engine.seeker.scenes import GAME, played_game


def test_a_modelled_wizard_lands_where_the_rules_put_it():
    halts = set()
    for seed in range(4):
        for state, seat, _ in played_game(["random"] * 3, seed):
            if state.phase != "pick":
                continue
            view = GAME.view(state, seat)
            model = RolloutModel.of(Evaluation(GAME.rules, view), view)
            for heading in range(4):
                line = extend(GAME.rules, PartialTurn(imagine_turn(view, heading)), Move(0))
                for moved in [
                    event for event in line.events if isinstance(event, Moved) and event.halt != "stuck"
                ]:
                    _, square, caught = model.landing(seat, moved.start, heading)
                    assert (square, caught) == (moved.end, moved.halt != "wall")
                    halts.add(moved.halt)
    assert halts == {"book", "rival", "wall"}


def reachable(state, done, spells=()):
    """Every state, by the real rules, at which `done` first holds. Only those spells are cast, once."""
    if done(state) or not (actors := GAME.to_act(state)):
        yield state
        return
    for action in GAME.legal(state, actors[0]):
        if not isinstance(action, Cast) or action.spell in spells:
            after = state.copy()
            GAME.play(after, actors[0], action)
            yield from reachable(after, done, () if isinstance(action, Cast) else spells)


def table(position):
    return position.books, position.wizards, position.stacks


def revealed_rounds(seats):
    """Each round of some games just after its reveal, with empty hands; and the view from before it."""
    for seed in range(3):
        rng = Random(seed)
        for state, _, _ in played_game(["random"] * seats, seed):
            if state.phase == "pick" and not any(pick is not None for pick in state.picks):
                state = state.copy()
                state.hands = [[] for _ in range(seats)]
                view, picks = GAME.view(state, state.first), [rng.choice(cards) for cards in state.directions]
                for seat, pick in enumerate(picks):
                    GAME.play(state, seat, Pick(pick))
                yield view, picks, state


def model_of(view, hands):
    return RolloutModel.of(Evaluation(GAME.rules, view), view, [0.0] * view.seats).branch(hands)


@pytest.mark.parametrize("seats", [2, 3])
def test_a_modelled_round_ends_as_a_real_one_can(seats):
    endings = set()
    for view, picks, state in revealed_rounds(seats):
        model = model_of(view, state.hands)
        model.play_round(picks)
        ends = [end for end in reachable(state, lambda at: at.phase == "pick") if table(end) == table(model)]
        assert ends, view.round
        assert (model.reds, model.golds) == (model.books.count("red"), model.books.count("gold"))
        assert model.ending in {end.phase == "over" for end in ends}
        if not model.ending:
            assert (model.first, list(model.directions)) == (ends[0].first, ends[0].directions)
        drawn = [round(cards / model.prices.draw) for cards in model.cards]
        assert drawn in [[len(hand) for hand in end.hands] for end in ends]
        endings.add(model.ending)
    assert endings == {False, True}


@pytest.mark.parametrize("spell", ["veer", "beckon"])
def test_a_modelled_spell_does_what_the_real_one_can(spell):
    casts = 0
    for view, picks, state in revealed_rounds(2):
        state.hands[view.first] = [spell]
        model = model_of(view, state.hands)
        model.play_turn(view.first, picks[view.first])
        cast = not model.hands[view.first]
        ends = reachable(state, lambda at, first=view.first: at.mover != first, [spell] * cast)
        assert table(model) in map(table, ends), view.round
        casts += cast
    assert casts > 5


def test_a_modelled_blink_steals_as_a_real_one_mostly_can():
    """The model does not look for a free square to start from, so it is a little too hopeful."""
    agreed = []
    for view, picks, state in revealed_rounds(2):
        state.hands[view.first] = ["blink"]
        model = model_of(view, state.hands)
        model.play_turn(view.first, picks[view.first])
        if not model.hands[view.first]:
            ends = reachable(state, lambda at, first=view.first: at.mover != first, ["blink"])
            agreed.append(any(end.stacks == model.stacks for end in ends))
    assert sum(agreed) >= 0.7 * len(agreed) > 3


def test_a_modelled_shield_saves_the_book_that_a_ward_does():
    saved = 0
    for view, picks, state in revealed_rounds(2):
        rival = 1 - view.first
        state.hands[rival] = ["ward"]
        model = model_of(view, state.hands)
        model.play_turn(view.first, picks[view.first])
        cast = not model.hands[rival]
        ends = reachable(state, lambda at, first=view.first: at.mover != first, ["ward"] * cast)
        assert table(model) in map(table, ends), view.round
        saved += cast
    assert saved
