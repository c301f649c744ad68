from collections import Counter

import pytest

from data.content import ContentError, load_game
from engine.contract import BadOption
from engine.towers.judge import write_track
from render.towers.names import card_name
from tests.engine.towers.positions import first_release, towers


@pytest.mark.parametrize(
    ("seats", "wizards", "bottles"), [(2, 5, 6), (3, 4, 5), (4, 4, 5), (5, 3, 4), (6, 3, 4)]
)
def test_wizards_and_bottles_depend_on_the_number_of_players(seats, wizards, bottles):
    state = towers("published").setup(seats, "")
    assert Counter(sum(state.track.visible, ())) == dict.fromkeys(range(seats), wizards)
    assert (state.bottles, state.potions) == ([bottles] * seats, [0] * seats)
    assert [len(hand) for hand in state.hands] == [3] * seats


def test_race_starts_with_towers_on_the_odd_spaces_wizards_on_2():
    state = towers().setup(2, "")
    odd = {str(2 * tower - 1): f"T{tower}" for tower in range(1, 9)}
    assert write_track(state.track) == {"0": "K", "2": "a a a a a b b b b b", **odd}


@pytest.mark.parametrize("potions", [[1, 2], [1, 2, 3], [1, 1, 2, 4]])
def test_later_seats_start_a_race_with_more_potions(potions):
    assert towers().setup(len(potions), "").potions == potions


def test_a_race_begun_with_the_first_releases_content_gives_everyone_one_potion():
    assert first_release("race").setup(3, "").potions == [1, 1, 1]


def test_published_deals_wizards_in_seat_order_onto_the_towers():
    spaces = list(write_track(towers("published").setup(4, "").track).values())
    assert spaces == [
        "K",
        "T1 a b c",
        "T2 a b d",
        "T3 a c d",
        "T4 b c",
        "T5 a d",
        "T6 b c",
        "T7 d",
        "T8",
        "T9",
    ]


def test_the_race_deck_is_eight_each_of_1_to_5():
    deck = {card_name(card): card.copies for card in towers().rules.cards}
    assert deck == {f"{piece} {steps}": 8 for piece in ("Wizard", "Tower") for steps in range(1, 6)}


def test_the_published_deck_has_its_90_cards():
    assert {card_name(card): card.copies for card in towers("published").rules.cards} == {
        **{f"{piece} {steps}": 4 for piece in ("Wizard", "Tower") for steps in range(1, 6)},
        **{f"Wizard {steps} or tower {steps}": 3 for steps in range(1, 5)},
        **{f"Wizard {steps} or tower {6 - steps}": 6 for steps in (1, 2, 4, 5)},
        "Wizard or tower, 1 die": 6,
        "Wizard, 2 dice": 3,
        "Tower, 2 dice": 3,
        "Wizard, 3 dice": 1,
        "Tower, 3 dice": 1,
    }


@pytest.mark.parametrize("seats", [1, 7])
def test_the_game_is_for_2_to_6(seats):
    with pytest.raises(BadOption, match="2 to 6 players"):
        towers().setup(seats, "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("race_deck = [{ wizard = 1, copies = 5 }]", "race_deck: 6 hands need at least 18"),
        ("race_deck = [{ copies = 50 }]", "either steps"),
        ("race_deck = [{ rolls = 2, copies = 50 }]", "both rolls and moves"),
        ("wizards = [5, 4, 4, 4, 4]", "at most 20"),
        ("wizards = [5, 4, 4, 4, 3]", "do not fit"),
        ("race = { towers = [1, 2], start = 2, potions = 1 }", "a tower stands on space 2"),
        ("race = { towers = [1], start = 2, potions = 1, extra_potions = [[1]] }", "one row for each"),
        ("race = { towers = [1], start = 2, potions = 1, extra_potions = [[0, 1], [0, 2]] }", "one row"),
        ("published_costs = { swop = 1 }", "swop"),
    ],
)
def test_unplayable_content_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "towers").mkdir()
    (tmp_path / "towers" / "mine.toml").write_text(text)
    with pytest.raises(ContentError, match=cause):
        load_game("towers", folder=tmp_path)
