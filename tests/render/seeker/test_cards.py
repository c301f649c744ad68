import pytest

from engine.seeker.content import SPELL_NAMES
from render.kit.lettering import wrap
from render.seeker.cards import card_picture, hand_picture
from render.seeker.icons import spell_icon
from render.seeker.names import spell_text, spell_title
from tests.render.pictures import differing, opened
from tests.render.seeker.games import played


def test_each_spell_has_a_sign_of_its_own():
    assert len({spell_icon(spell, 36).tobytes() for spell in SPELL_NAMES}) == 12


def test_every_spell_s_text_fits_its_card():
    assert max(len(wrap(spell_text(spell), 31, 340)) for spell in SPELL_NAMES) <= 5


def test_a_card_s_alt_text_is_its_wording():
    alt = card_picture(played()[0], "blink").alt
    assert alt == f"Spell card. Blink, on your turn: {spell_text('blink')} Scores 2 unplayed."


def test_copies_share_a_card_that_counts_them():
    one, two = (opened(hand_picture(played()[0], ["ward", *["hex"] * copies])) for copies in (1, 2))
    assert one.size == two.size and differing(one, two) > 500


@pytest.mark.parametrize("kinds", [1, 2, 3, 4, 7, 12])
def test_a_hand_names_every_spell_and_is_no_taller_than_wide(kinds):
    picture = hand_picture(played()[0], SPELL_NAMES[:kinds])
    width, height = opened(picture).size
    assert all(spell_title(spell) in picture.alt for spell in SPELL_NAMES[:kinds])
    assert 1 <= width / height < 2.2


def test_an_empty_hand_says_so():
    assert "no spells" in hand_picture(played()[0], []).alt
