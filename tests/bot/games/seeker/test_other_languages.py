"""What is typed means the same whatever language the player reads."""

import pytest

from engine.seeker.content import SPELL_NAMES
from render.kit.palette import SEATS
from render.seeker.names import direction_name, spell_title
from tests.bot.games.seeker.evening import ANN, BOB, Evening
from tests.bot.games.seeker.test_commands import BOOKS, THREE, holding, planned
from tests.words.pseudo import PSEUDO
from words import ENGLISH, speaking


@pytest.fixture(autouse=True)
def _in_the_pseudo_language(pseudo_folder):
    with speaking(PSEUDO):
        yield


def test_a_direction_is_taken_in_english_or_as_it_is_shown():
    for typed in ("west", "w", direction_name(3)):
        evening = Evening()
        evening.pick(ANN, typed)
        assert evening.table.plans[ANN].direction == 3


def test_a_spell_and_a_rivals_colour_are_taken_in_english_or_as_they_are_shown():
    for spell, colour in (("hex", "cyan"), (spell_title("hex"), SEATS[BOB].name)):
        evening = holding("hex", wizards=THREE, stacks=[["red"], [], []])
        evening.cast(ANN, f"{spell} {colour}")
        assert planned(evening)[0].rival == BOB


def test_typing_the_start_of_a_shown_name_narrows_the_suggestions():
    assert [
        entry.choice for entry in holding().suggest(ANN, "direction", direction=direction_name(1)[:3])
    ] == ["east"]


@pytest.mark.parametrize("spell", SPELL_NAMES)
def test_a_suggestion_has_an_english_value_and_its_label_does_the_same(spell):
    evening = Evening(THREE, hands=[[spell]], books=BOOKS, stacks=[["red"], [], []])
    desk, fields = evening.desk(ANN), {"spell": spell}
    for field in ("spell", "target", "moment"):
        typed = fields | {field: ""}
        entries = evening.suggest(ANN, field, **typed)
        with speaking(ENGLISH):
            values = [entry.choice for entry in evening.suggest(ANN, field, **typed)]
        assert [entry.choice for entry in entries] == values
        for entry in entries[:3]:
            by_value, by_label = (
                evening.presenter.command(desk, "cast", fields | {field: text})
                for text in (entry.choice, entry.label)
            )
            assert by_value == by_label
        if entries:
            fields[field] = entries[0].choice
