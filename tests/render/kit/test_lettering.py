import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw

from bot.ui.text import shorten
from render.kit.lettering import drawable, fit, font, has_glyph, legible, seat_label, shortenings, text, wrap
from render.kit.strip import player_strip, row_of


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Łucja", "Łucja"),
        ("Дмитрий", "Дмитрий"),
        ("Ελένη", "Ελένη"),
        ("Nguye\u0302\u0303n", "Nguyễn"),
        ("🎉 Ana 🎉", "Ana"),
        ("𝓐𝓷𝓪", "Ana"),
        ("Ａｎａ", "Ana"),
        ("Ana\nLee\u202e", "Ana Lee"),
        *((name, name) for name in ("田中 太郎", "髙橋﨑𠮷", "王伟", "陳怡君", "喆玥", "김민준", "똠방각하")),
        *((name, name) for name in ("สมศักดิ์", "श्रीकृष्ण", "「あ」、！？", "._.")),
        *((name, f"\u2068{name}\u2069") for name in ("محمد", "علی\u200cرضا", "שָׂרָה")),
        ("ｶﾞｸ", "ガク"),
        ("葛\U000e0100城", "葛城"),
        ("A\u0e49n\u06e3a", "Ana"),
        ("ก" + "\u0e49" * 20, "ก้"),
        *((name, "username") for name in ("გიორგი", "Alexander ღ", "田中㐂", "👩‍👩‍👧", "🎉!", "")),
    ],
)
def test_a_name_may_lose_its_ornaments_but_no_letter(name, drawn):
    assert legible(name, "username") == drawn


def test_with_no_username_a_name_is_drawn_as_far_as_it_can_be_or_else_the_seat_is_numbered():
    assert [seat_label(name, 1) for name in ("Alexander ღ", "🎉", "")] == ["Alexander", "#2", "#2"]


@pytest.mark.parametrize(
    ("name", "cuts"),
    [
        ("น้ำผึ้ง", ["น้ำผึ้…", "น้ำ…", "…"]),
        ("श्रीकृष्ण", ["श्रीकृ…", "श्री…", "…"]),
        ("\u2068שָׂרָה\u2069", ["\u2068שָׂרָ…\u2069", "\u2068שָׂ…\u2069", "\u2068…\u2069", "…"]),
    ],
)
def test_a_name_is_cut_between_clusters(name, cuts):
    assert list(shortenings(name)) == cuts


def test_a_limit_in_characters_parts_no_letter_from_its_marks():
    assert [shorten("श्रीकृष्ण", limit) for limit in (6, 7, 8, 9)] == ["श्री…", "श्रीकृ…", "श्रीकृ…", "श्रीकृष्ण"]


@pytest.mark.parametrize("width", range(150, 400, 30))
def test_japanese_breaks_between_characters_but_not_beside_punctuation_or_in_a_word(width):
    sentence = "タイルを180度、「ちょっと」回す。Seekerでは（12点）ボーナス！"
    lines = wrap(sentence, 30, width)
    assert "".join(lines) == sentence and all(width >= text(line, 30).width for line in lines)
    assert not any(line[0] in "、。」）！ょっー" or line[-1] in "「（" for line in lines)
    assert all(any(word in line for line in lines) for word in ("180", "Seeker", "12"))


def test_a_no_break_space_does_not_break():
    assert wrap("Tu as gagné\u202f! Bravo\u00a0!", 30, 170) == ["Tu as", "gagné\u202f!", "Bravo\u00a0!"]


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        ("Die Schiffs-Mannschaft", ["Die Schiffs-", "Mannschaft"]),
        ("Mannschafts\u00adkarten", ["Mannschafts-", "karten"]),
        ("Schiffs\u00adkarte", ["Schiffskarte"]),
        ("Mannschaftskarten", ["Mannschafts-", "karten"]),
    ],
)
def test_a_word_that_is_longer_than_a_line_is_hyphenated(words, lines):
    assert wrap(words, 30, 195) == lines


def test_a_negative_score_keeps_its_sign():
    assert not has_glyph("−")
    assert drawable("−3") == "–3"


def test_long_words_shrink_before_they_are_cut():
    length = round(font(40).getlength("Bartholomew"))
    assert fit("Bartholomew", 40, length + 1) == ("Bartholomew", 40)
    words, size = fit("Bartholomew", 40, length * 9 // 10)
    assert words == "Bartholomew" and size < 40
    words, size = fit("Bartholomew", 40, length // 2)
    assert words.endswith("…") and font(size).getlength(words) <= length // 2


def test_wrapped_lines_fit_and_lose_no_word():
    sentence = "Turn the tile under one of your wizards a quarter clockwise."
    lines = wrap(sentence, 30, 300)
    assert " ".join(lines) == sentence
    assert max(map(font(30).getlength, lines)) <= 300


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.text(max_size=32)
    | st.sampled_from(["W" * 32, "Ｗ" * 32, "田" * 32, "ي" * 32, "ปู่" * 9, "Z" + "\u0301" * 31])
)
def test_no_name_leaves_its_strip_or_touches_the_score(name):
    def strip(name):
        canvas = Image.new("RGB", (600, 200))
        player_strip(canvas, (50, 50, 550, 150), 0, name, "100", [text("3", 30)])
        return canvas

    left, top, right, bottom = ImageChops.difference(strip(name), strip("i")).getbbox() or (100, 60, 100, 60)
    assert left >= 100 and right <= 465 and top >= 50 and bottom <= 110


def test_a_crowded_row_is_shrunk_and_loses_nothing():
    sprites = [Image.new("RGBA", (100, 40), colour) for colour in ("red", "green", "blue")]
    row = row_of(sprites, 150, 40, gap=0)
    assert row.size == (150, 40)
    assert [row.getpixel((x, 20)) for x in (25, 75, 125)] == [each.getpixel((0, 0)) for each in sprites]


def test_a_pile_of_accents_is_dropped_but_one_that_spelling_needs_is_kept():
    assert drawable("Zalq\u0334\u0322\u0316\u0317") == "Zalq"
    assert drawable("\u1eb9\u0300") == "\u1eb9\u0300"


@pytest.mark.parametrize("halo", [None, (0, 0, 90)])
def test_a_line_set_letter_by_letter_is_the_one_that_freetype_draws(halo):
    words, rim = "AVATAR To, Bartłomiej Дмитрий", 4 if halo else 0
    line = text(words, 36, (250, 240, 9), True, halo=halo)
    whole = Image.new("RGBA", line.size, (*(halo or (250, 240, 9)), 0))
    at, face = (rim, line.height // 2 + 13), font(36, True)
    ImageDraw.Draw(whole).text(at, words, (250, 240, 9), face, "ls", stroke_width=rim, stroke_fill=halo)
    assert line == whole and line.width == face.getlength(words) + 2 * rim
