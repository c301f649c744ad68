import subprocess
import sys

import pytest
from PIL import ImageFont, features

from render.kit import scripts
from render.kit.direction import in_page_order, isolated
from render.kit.lettering import has_glyph, text
from render.kit.pen import Pen
from render.kit.scripts import FONTS, Run
from words.catalogue import FOLDER

SHAPED = [
    Run("محمد", "Arabic", True),
    Run("علی\u200cرضا", "Arabic", True),
    Run("שָׂרָה", "Hebrew", True),
    Run("क्षत्रिय", "Devanagari"),
    Run("น้ำผึ้งปู่", "Thai"),
]


def test_the_fonts_are_under_ten_megabytes():
    assert sum(path.stat().st_size for path in FONTS.iterdir()) < 10_000_000


@pytest.mark.parametrize(
    ("encoding", "first", "last", "bold"),
    [
        ("euc_jp", 0xB0A1, 0xF4A6, False),  # The kanji of JIS X 0208.
        ("gb2312", 0xB0A1, 0xF7FE, True),
        ("big5", 0xA440, 0xC67E, True),
        ("euc_kr", 0xB0A1, 0xC8FE, True),
    ],
)
def test_each_national_standard_is_covered(encoding, first, last, bold):
    decoded = {code.to_bytes(2).decode(encoding, "ignore") for code in range(first, last + 1)}
    letters = [each for each in decoded if not each.isascii()]
    assert len(letters) >= 2350 and all(scripts.covers(each, bold) for each in letters)


def test_every_letter_of_every_translation_can_be_drawn():
    used = {each for path in FOLDER.glob("*.po") for each in path.read_text("utf-8")}
    letters = [each for each in used if each.isalpha() and each != "ℹ"]  # That is an emoji.
    assert letters
    assert [each for each in letters if not has_glyph(each)] == []


def test_a_font_is_opened_only_when_it_is_needed_and_without_pillows_shaping():
    program = """
from PIL import ImageFont
ImageFont.core.HAVE_RAQM = False
from render.kit import lettering, scripts
lettering.text("Zoë −3 🎉 Дмитрий", 30)
print(scripts._font.cache_info().currsize)
line = lettering.text("محمد", 30, bold=True)
print(scripts._font.cache_info().currsize, hash(tuple(line.tobytes())))
"""
    said = subprocess.check_output([sys.executable, "-X", "utf8", "-"], input=program, encoding="utf-8")
    assert said.split() == ["0", "1", str(hash(tuple(text("محمد", 30, bold=True).tobytes())))]


@pytest.mark.skipif(not features.check("raqm"), reason="Pillow shapes text only where FriBiDi is installed")
@pytest.mark.parametrize("run", SHAPED, ids=lambda run: run.script)
def test_a_shaped_word_has_the_extent_that_raqm_gives_it(run):
    face = ImageFont.truetype(FONTS / f"NotoSans{run.script}-Bold.ttf", 200)
    mask = scripts.mask_of(run, 200, True, 0)
    left, top, right, bottom = face.getmask(run.letters).getbbox()
    assert mask.size == pytest.approx((right - left, bottom - top), abs=3)


@pytest.mark.parametrize("word", ["بيتي", "क्ष"])
def test_joined_letters_are_narrower_than_the_same_letters_apart(word):
    assert text(word, 40).width < 0.9 * text("\u200c".join(word), 40).width


@pytest.mark.parametrize(
    "run", [*SHAPED, Run("علي", "Arabic", True), Run("शर्मा", "Devanagari")], ids=lambda run: run.script
)
def test_no_tail_or_mark_is_clipped(run):
    line, whole = text(run.letters, 60, bold=True).getchannel("A"), scripts.mask_of(run, 60, True, 0)
    assert sum(line.tobytes()) == pytest.approx(sum(whole.tobytes()), rel=0.001)


@pytest.mark.parametrize(
    ("name", "from_the_left"),
    [
        ("אב גד", ["גד", " ", "אב"]),
        ("אב 12!", ["!", "1", "2", " ", "אב"]),
        ("אב (jo)", ["(", "j", "o", ")", " ", "אב"]),
        ("Jo אב 2", ["J", "o", " ", "2", " ", "אב"]),
        ("علي١٢", ["١٢", "علي"]),
    ],
)
def test_a_right_to_left_name_keeps_its_order_and_its_place_in_a_sentence(name, from_the_left):
    pieces = in_page_order(f"1 {isolated(name)}: 34")
    assert [getattr(each, "letters", each) for each in pieces] == [*"1 ", *from_the_left, *": 34"]


def test_a_regular_chinese_name_is_in_one_style_and_lighter_than_bold():
    def ink(words, bold=False):
        return sum(text(words, 60, bold=bold).getchannel("A").crop((0, 0, 60, 84)).tobytes())

    assert ink("王") != ink("王伟") < 0.85 * ink("王伟", bold=True)


def test_a_pen_centres_japanese_as_it_does_a_capital():
    def centre(letter):
        pen = Pen(100, 100)
        pen.text((50, 50), letter, 60, (0, 0, 0))
        left, top, right, bottom = pen.finish().getbbox()
        return (left + right) / 2, (top + bottom) / 2

    assert centre("東") == pytest.approx(centre("H"), abs=2)
