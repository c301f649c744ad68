"""A target that is typed is used or refused by name, and never dropped."""

import pytest

from engine.seeker.content import SPELL_NAMES
from engine.seeker.spells import SPELLS
from tests.bot.games.seeker.evening import ANN
from tests.bot.games.seeker.test_commands import holding, planned

UNTARGETED = [spell for spell in SPELL_NAMES if not SPELLS[spell].target_fields]


def picked(spell):
    evening = holding(spell)
    evening.pick(ANN, "east")
    return evening


@pytest.mark.parametrize(
    ("typed", "spell", "target"),
    [
        ("blink b3", "blink", "b3"),
        (" Blink, B3", "blink", "b3"),
        ("blink to b3", "blink", "b3"),
        ("bli b3", "blink", "b3"),
        ("blink wizard 1 b3", "blink", "wizard 1 b3"),
        ("phase 2", "phase", "2"),
        ("phase wizard 2", "phase", "2"),
        ("veer 1 north", "veer", "1 north"),
        ("switch c2 a3", "switch", "c2 a3"),
    ],
)
def test_a_target_typed_after_the_spell_is_its_target(typed, spell, target):
    together, apart = picked(spell), picked(spell)
    assert together.cast(ANN, typed) == apart.cast(ANN, spell, target)
    assert planned(together) == planned(apart) != []


@pytest.mark.parametrize("spell", UNTARGETED)
def test_a_target_for_a_spell_that_takes_none_is_refused_by_name(spell):
    evening = picked(spell)
    for fields in ((f"{spell} c4",), (spell, "c4")):
        refusal = evening.refusal(evening.cast, ANN, *fields)
        assert "takes no target" in refusal and "c4" in refusal


def test_a_spell_that_is_armed_says_that_it_has_no_use_for_a_target():
    assert "“2” is not used" in picked("twist").cast(ANN, "twist 2", moment="armed")
    assert "not used" not in picked("twist").cast(ANN, "twist", moment="armed")


def test_two_targets_are_asked_about():
    evening = picked("blink")
    refusal = evening.refusal(evening.cast, ANN, "blink b3", "b1")
    assert "b3" in refusal and "b1" in refusal
    assert "B3" in evening.cast(ANN, "blink b3", "B3")


@pytest.mark.parametrize("spell", SPELL_NAMES)
def test_a_suggested_spells_own_label_is_not_taken_for_a_target(spell):
    (entry,) = picked(spell).suggest(ANN, "spell")
    assert picked(spell).cast(ANN, entry.label) == picked(spell).cast(ANN, entry.choice)
