import pytest

from bot.refusal import Refusal
from engine.towers.actions import Cast, spell_of
from engine.towers.spells import TYPED_NAMES
from render.towers.names import colour_of, spell_name
from tests.bot.games.towers.desks import Turn
from tests.words.pseudo import PSEUDO
from words import speaking

TRACK = {0: "K", 4: "T1 a a b", 7: "a T3", 9: "b"}


@pytest.mark.parametrize(
    ("spell", "target", "meant"),
    [
        ("Advance a tower", " t 3 ", Cast("advance_tower", (3,))),
        ("adv tower", "K", Cast("advance_tower", (0,))),
        ("advance wizard", "9", Cast("advance_wizard", (9, 1))),
        ("advance wizard", "4 ben", Cast("advance_wizard", (4, 1))),
        ("headwind wizard", "4 mine", Cast("headwind_wizard", (4, 0))),
        ("SWAP", "T3, T1", Cast("swap", (1, 3))),
        ("nudge", "back", Cast("nudge", (-1,))),
    ],
)
def test_typed_spells_and_targets_are_understood(spell, target, meant):
    turn = Turn(TRACK, potions=2)
    assert turn.presenter.command(turn.desk(), "cast", {"spell": spell, "target": target}).actions == [meant]


def test_a_spell_is_typed_as_it_is_shown_in_english():
    assert {spell: spell_name(spell) for spell in TYPED_NAMES} == TYPED_NAMES


def test_another_language_takes_the_english_words_and_those_that_it_shows(pseudo_folder):
    turn = Turn(TRACK, potions=2)
    with speaking(PSEUDO):
        for spell, target in (("adv wizard", "4 cyan"), (spell_name("advance_wizard"), f"4 {colour_of(1)}")):
            move = turn.presenter.command(turn.desk(), "cast", {"spell": spell, "target": target})
            assert move.actions == [Cast("advance_wizard", (4, 1))]
        (found,) = turn.presenter.suggest(turn.desk(), "cast", "spell", {"spell": spell_name("nudge")[:5]})
    assert found.choice == "Nudge Ravenskeep"


@pytest.mark.parametrize("memory", ["false", "true"])
def test_every_suggestion_casts_a_different_legal_move(memory):
    turn = Turn(TRACK, potions=2, memory=memory)
    presenter, desk, cast = turn.presenter, turn.desk(), []
    for spell in presenter.suggest(desk, "cast", "spell", {"spell": ""}):
        for target in presenter.suggest(desk, "cast", "target", {"spell": spell.choice, "target": ""}):
            cast += presenter.command(desk, "cast", {"spell": spell.choice, "target": target.choice}).actions
    assert len(set(cast)) == len(cast) and set(cast) <= set(desk.legal)
    assert len(set(map(spell_of, cast))) == 8


def test_suggestions_put_what_helps_first_and_follow_the_typing():
    turn = Turn(TRACK, potions=2)
    typed = {"spell": "Advance a tower"}
    assert (
        turn.presenter.suggest(turn.desk(), "cast", "target", typed)[0].label
        == "T3 to 9: −1 potion, traps and pays Ben, frees you"
    )
    found = turn.presenter.suggest(turn.desk(), "cast", "target", typed | {"target": "t8"})
    assert [entry.choice for entry in found] == ["T8"]


@pytest.mark.parametrize(
    ("potions", "typed", "advice"),
    [
        (2, {"spell": "advance"}, "Advance a wizard.* or .*Advance a tower"),
        (2, {"spell": "@everyone"}, "Which spell is “@\u200beveryone”"),
        (1, {"spell": "nudge"}, "costs 2 potions, and you have 1 potion"),
        (0, {}, "No spell"),
        (2, {"spell": "advance wizard", "target": "4"}, "more than one target. Try `4 Orange` or `4 Cyan`"),
        (2, {"spell": "advance tower", "target": "T12"}, "is no target"),
    ],
)
def test_a_cast_that_cannot_be_made_says_what_to_do(potions, typed, advice):
    with pytest.raises(Refusal, match=advice):
        Turn(TRACK, potions=potions).cast(**typed)


def test_a_spell_without_a_target_opens_its_buttons():
    turn = Turn(TRACK, potions=2)
    turn.cast(spell="nudge")
    assert [label.split(":")[0] for label in turn.labels] == [
        "Ravenskeep on to 1",
        "Ravenskeep back to 15",
        "Back",
    ]


def test_a_second_spell_and_a_spell_out_of_turn_are_refused():
    turn = Turn(TRACK, potions=4)
    turn.cast(spell="nudge", target="forward")
    with pytest.raises(Refusal, match="one spell"):
        turn.cast(spell="nudge", target="back")
    with pytest.raises(Refusal, match="your own turn"):
        turn.presenter.command(turn.desk(1), "cast", {"spell": "nudge"})
