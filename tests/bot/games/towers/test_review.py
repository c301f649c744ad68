from unittest import mock

import pytest
from msgspec import json

from bot.games.registry import presenter_for
from bot.games.towers.verdict import verdict
from bot.games.towers.wording import Voice
from bot.ui.text import Names
from engine.coach import Choice
from engine.record import Frame, Record, Start
from engine.review import Moment, Review, review
from engine.towers.actions import END_TURN, Discard, MoveTower, MoveWizard, Roll
from engine.towers.swing import swing
from engine.towers.track import KEEP
from tests.engine.towers.positions import Play, towers
from tests.engine.towers.test_coach import recorded

HAND = ["Tower 5", "Wizard 3", "Wizard 1"]
NAMES = Names(["Ada", "Ben", "Cy"], ["ada", "ben", "cy"])


def one_turn(play, *actions):
    """The record of a game that begins at the position, and stops after those actions."""
    game, before, seat = play.game, play.state, play.state.mover
    events = [event for action in actions for event in play.do(action)]
    return Record(
        game=game.key,
        options=game.options,
        content=json.encode(game.content),
        seed="",
        names=["Ada", "Ben"],
        actions=[(seat, json.encode(action)) for action in actions],
        frames=[Frame.of(game, before, []), Frame.of(game, play.state, events)],
        outcome=game.outcome(play.state),
        start=Start(json.encode(before), before.turns, b"[]"),
    )


def missed_entry(track, names=("Ada", "Ben")):
    play = Play(track, HAND)
    played = MoveWizard(play.card("Wizard 1"), 2), END_TURN
    better = MoveTower(play.card("Tower 5"), KEEP), MoveWizard(play.card("Wizard 3"), 2), END_TURN
    found = Review([0.5, 0.3], [Moment(Choice(0, 0, play.view(), played), better, 0.3, 0.6)], 1, None, [1, 1])
    with mock.patch("bot.games.towers.review.review", return_value=found):
        return presenter_for(play.game, names).review(one_turn(play, *played), 0)


def said(game, record, seat, chances=None, setback=None):
    chances = chances or [0.5] * len(record.frames)
    return verdict(game, Voice(NAMES, seat), record, Review(chances, [], 0, setback), seat)


def test_a_page_tells_both_turns_and_why_and_draws_the_board_as_the_player_saw_it():
    _, page = missed_entry({0: "K", 2: "a a", 9: "b b"})
    assert "You played:\n- *Wizard 1*: Wizard from 2 to 3\n" in page.text
    assert "- *Wizard 3*: Wizard from 2 **into Ravenskeep**" in page.text
    assert "It takes 1 wizard inside, instead of 0." in page.text
    assert "0: Ravenskeep; 2: Orange ×2 on the ground" in page.art.draw().alt


def test_a_name_that_the_font_lacks_is_drawn_as_the_username():
    (_, page), (_, plain) = (
        missed_entry({0: "K", 2: "a", 9: "b"}, Names([name, "Ben"], ["aoki", "ben"]))
        for name in ("გიორგი", "aoki")
    )
    assert page.art.draw() == plain.art.draw()


def test_a_missed_win_is_called_one():
    graph, page = missed_entry({0: "K", 2: "a", 9: "b"})
    assert "You could have won it in round 1." in graph.text
    assert "**That would have won the game.**" in page.text


def test_the_last_turn_is_the_swing_only_if_it_was_an_upset():
    assert swing(Review([0.5, 0.35, 0.3, 0.0], [], 0, 3), won=False) == 1
    assert swing(Review([0.5, 0.35, 0.7, 0.0], [], 0, 3), won=False) == 3
    assert swing(Review([0.5, 0.45, 0.7, 1.0], [], 0, None), won=True) == 2


def test_a_real_review_of_a_game_from_a_position_finds_the_missed_win():
    play = Play({0: "K", 2: "a", 9: "b"}, HAND)
    (moment,) = review(one_turn(play, MoveWizard(play.card("Wizard 1"), 2), END_TURN), 0).moments
    assert moment.chance_better == 1 > moment.chance_played


@pytest.mark.parametrize("rules", ["race", "published"])
@pytest.mark.parametrize("levels", [("easy", "normal"), ("random", "easy", "normal")])
def test_the_verdicts_figures_are_those_of_the_record(rules, levels):
    game = towers(rules)
    record = recorded(game, "verdict", levels)
    (winner,), last = record.outcome.winners, record.frames[-1].read(game)[0]
    name, text = NAMES.plain[winner], said(game, record, 0)
    assert text.startswith(f"{name} won in round {last.round}, with {last.inside[winner]} wizards inside")
    assert f"to your {last.inside[0]}." in text and said(game, record, winner).startswith("You won in round")
    events = [event for frame in record.frames for event in frame.read(game)[1]]
    earned = [seat for event in events for seat in getattr(event, "potions", ())]
    spells = [used[0] for used in map(game.usage, events) if used]
    under = sum(crowd.count(0) for crowd in last.track.under)
    assert text.split(". ")[1] in (
        f"{name} filled {earned.count(winner)} bottles to your {earned.count(0)}",
        f"{name} cast {spells.count(winner)} spells to your {spells.count(0)}",
        f"{under} of your wizards were still buried",
    )


def test_a_game_that_stopped_early_has_no_winner():
    game = towers()
    assert said(game, recorded(game, "early", turns=3), 0).startswith("The game stopped in round 2,")


@pytest.mark.parametrize(
    ("potions", "words"),
    [
        ([1, 1], "You shared the win with Ben"),
        ([2, 1], "won on potions: 2 to Ben's 1"),
        ([0, 1], "Ben won on"),
    ],
)
def test_level_scores_go_to_potions(potions, words):
    play = Play({0: "K", 2: "a", 9: "b"})
    play.state.potions, play.state.turns, play.state.turn.cards = potions, 119, 1
    assert words in said(play.game, one_turn(play, END_TURN), 0)


def rolled(shows, seat):
    """Seat 0 needs a 3, and has one roll."""
    play = Play(
        {5: "K", 2: "a a", 9: "b b"}, ["Wizard or tower, 1 die", "Tower 1", "Tower 2"], rules="published"
    )
    card = play.card("Wizard or tower, 1 die")
    while play.state.chance.copy().below(6) + 1 != shows:
        play.state.chance.counter += 1
    rest = [] if shows == 3 else [Discard(play.card("Tower 1"))]
    record = one_turn(play, Roll(card), MoveWizard(card, 2), *rest, END_TURN)
    return said(play.game, record, seat, [0.6, 0.3], setback=1)


def test_a_die_is_called_bad_luck():
    assert "bad luck: you rolled 1 when another number would have" in rolled(1, seat=0)
    assert "bad luck: Ada rolled the 3 that took a wizard inside" in rolled(3, seat=1)


def test_a_rivals_card_is_not_called_luck():
    play = Play({5: "K", 2: "a a", 9: "b b"}, HAND)
    record = one_turn(play, MoveWizard(play.card("Wizard 3"), 2), END_TURN)
    text = said(play.game, record, 1, [0.6, 0.3], setback=1)
    assert text.endswith("In round 1 Ada took 1 wizard inside, and your chance fell from 60% to 30%.")


def test_a_draw_is_called_bad_luck_only_if_it_was():
    def after_drawing(*cards):
        play = Play({5: "K", 2: "a", 9: "b"}, ["Tower 1"] * 3)
        play.state.deck += map(play.card, cards)
        moves = [MoveTower(play.card("Tower 1"), play.spare[-1])] * 2
        return said(play.game, one_turn(play, *moves, END_TURN), 0, [0.6, 0.45], setback=1)

    assert "bad luck: you drew *Tower 2* ×2" in after_drawing("Tower 2", "Tower 2")
    assert "luck" not in after_drawing("Wizard 3", "Wizard 3")
