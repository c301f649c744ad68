import re

import pytest

from bot.games.registry import presenter_for
from bot.host.desk import Act
from engine.towers.actions import END_TURN, MoveTower, MoveWizard
from engine.towers.events import Drew
from render.towers.names import card_name
from tests.bot.games.towers.desks import Turn
from tests.conformance.accounts.towers import untold
from tests.conformance.reading import NAMES, read_game
from tests.engine.towers.positions import towers

TRACK = {0: "K", 4: "a", 7: "a T3", 9: "b"}


def miss_the_deadline(turn, *seats):
    for seat in seats:
        turn.table.overdue.add(seat)
        turn.table.play_on(turn.people, {})


def test_a_turn_played_for_me_at_the_deadline_is_told_in_one_line():
    turn = Turn(TRACK, ["Wizard 1"] * 3)
    miss_the_deadline(turn, 0, 1)
    own, heading, *_ = turn.panel.text.splitlines()
    assert re.fullmatch(r"-# You played \*Wizard 1\* \(4 to 5\)\. You drew \*\w+ \d\*\.", own)
    assert heading == "**💧 Ben**"


def test_the_cards_drawn_are_told_to_their_player_alone():
    turn = Turn(TRACK)
    turn.press("Tower 2", "T3", "Send turn")
    assert "- Drew *" in turn.presenter.recap(turn.desk(0))
    assert not any(isinstance(event, Drew) for event in turn.desk(1).recap)


def test_the_winning_turn_is_told_to_winner_and_loser():
    turn = Turn({5: "K", 4: "a", 9: "b"})
    turn.press("Wizard 1")
    assert [turn.presenter.recap(turn.desk(seat)) for seat in (0, 1)] == [
        "**🔶 You**\n- *Wizard 1*: Wizard from 4 **into Ravenskeep**",
        "**🔶 Ada**\n- Wizard from 4 **into Ravenskeep**",
    ]


def test_a_long_round_is_cut_to_the_moves_that_bear_on_me():
    crowd = "b c d e f"
    turn = Turn({0: "K", 1: "T1", 2: "a", 6: f"{crowd} T2 b c", 8: "d e", 12: crowd}, seats=6)
    state, cards = turn.table.state, [card_name(card) for card in turn.table.game.rules.cards]
    state.turns = 1
    tower_1, tower_2, wizard_1 = map(cards.index, ("Tower 1", "Tower 2", "Wizard 1"))
    for seat in range(1, 6):
        turn.table.state.hands[seat] = [wizard_1, tower_1, tower_2]
        moves = [MoveTower(tower_1, 1), MoveTower(tower_2, 2)] if seat == 1 else [MoveWizard(wizard_1, 12)]
        turn.table.take(seat, Act([*moves, END_TURN]), turn.people)
    assert turn.presenter.recap(turn.desk()).splitlines() == [
        "**💧 Ben**: T1 from 1 to 2, traps you, +1 potion for you",
        "-# The rest is in `/replay`.",
    ]
    # The picture draws the last four moves, so a reader without it is told them.
    trails = turn.presenter.describe_desk(turn.desk()).splitlines()[-4:]
    assert all(
        name in line and "12 to 13" in line
        for name, line in zip(("Cleo", "Dev", "Eli", "Fay"), trails, strict=True)
    )


@pytest.mark.parametrize(
    ("rules", "true", "false"),
    [
        ("race", "+1 potion for you", "+1 potion for Ash"),
        ("race", "traps you", "frees you"),
        ("race", "got a wizard inside", "waited"),
        ("race", "(−1 potion)", "(−2 potions)"),
        ("race", "drew *Tower", "drew *Wizard"),
        ("published", "filled a bottle", "trapped yourself"),
        ("published", "**into Ravenskeep**", "to 3"),
    ],
)
def test_the_account_catches_a_wrong_word(rules, true, false):
    game = towers(rules, "basic")
    presenter = presenter_for(game, NAMES[:2])
    recap = presenter.recap
    presenter.recap = lambda desk: recap(desk).replace(true, false)
    games = (read_game(game, 2, f"wrong {number}", presenter=presenter) for number in range(10))
    assert any(untold(game, sent) for seats in games for sent in seats)
