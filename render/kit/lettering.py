"""Text that always fits its space and never shows an empty box."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFont

from render.kit.palette import INK, SEATS, Colour
from render.kit.sketch import Canvas
from render.kit.sprites import briefly_cached, cached, stamp

_FONTS = Path(__file__).parent / "fonts"
_SMALLEST_SHARE = 0.8
"""How far text may shrink to fit before it is cut short."""
_NEEDS_SHAPING = range(0x0590, 0x1AB0)
"""Hebrew to Tai Tham: the font has a few of these letters, but unshaped they would be misspelt."""
_PILED_ACCENTS = re.compile("[\\u0300-\\u036f]{2,}")
"""No spelling needs these once letters are composed, and they smear over their neighbours."""


@lru_cache(maxsize=64)
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    # The basic layout is the one that every build of Pillow has.
    path = _FONTS / ("NotoSans-Bold.ttf" if bold else "NotoSans-Regular.ttf")
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def has_glyph(character: str) -> bool:
    if " " <= character <= "~":
        return True
    if unicodedata.category(character)[0] in "CZ" or ord(character) in _NEEDS_SHAPING:
        return False
    return _print_of(character) != _print_of("\U0010ffff")


@lru_cache(maxsize=2)
def _print_of(character: str) -> bytes:
    sheet = Image.new("L", (48, 32))
    ImageDraw.Draw(sheet).text((16, 0), character, 255, font(20))
    return sheet.tobytes()


def drawable(words: str) -> str:
    """The words without what the font lacks. Fancy and full-width letters become plain ones."""
    # The font has no minus sign, and a score must not lose it. Its en dash looks the same.
    spaced = " ".join(unicodedata.normalize("NFC", words).replace("−", "–").split())
    plain = "".join(each if has_glyph(each) else unicodedata.normalize("NFKC", each) for each in spaced)
    return " ".join(_PILED_ACCENTS.sub("", "".join(filter(has_glyph, plain))).split())


def legible(name: str, fallback: str) -> str:
    """The name as it can be drawn, or the fallback if that would lose half of its letters."""
    kept = drawable(name)
    return kept if 2 * sum(map(str.isalnum, kept)) > sum(map(str.isalnum, name)) else fallback


def seat_label(name: str, seat: int) -> str:
    return legible(name, SEATS[seat].name)


@lru_cache(maxsize=8192)
def _advance(character: str, size: int, bold: bool) -> float:
    return font(size, bold).getlength(character)


def _length(words: str, size: int, bold: bool) -> float:
    """The basic layout kerns nothing in this font, so a line is just its letters side by side."""
    return sum([_advance(character, size, bold) for character in words])


def fit(words: str, size: int, width: int, bold: bool = False) -> tuple[str, int]:
    """The words and the type size that fit a width: a little smaller first, then cut short."""
    length = _length(words, size, bold)
    if length <= width:
        return words, size
    size = max(1, round(size * _SMALLEST_SHARE), int(size * width / length) - 1)
    if _length(words, size, bold) <= width:
        return words, size
    while words and _length(words + "…", size, bold) > width:
        words = words[:-1].rstrip()
    return words + "…", size


def fits(words: str, size: int, width: int, bold: bool = False) -> bool:
    """Whether the words can be written in that width without a cut, if need be a little smaller."""
    return fit(drawable(words), size, width, bold)[0] == drawable(words)


def first_that_fits(labels: Sequence[str], size: int, width: int, bold: bool = False) -> str:
    """The first label that can be written in that width without a cut, or else the last."""
    return next((each for each in labels if fits(each, size, width, bold)), labels[-1])


def wrap(words: str, size: int, width: int, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and _length(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@briefly_cached
def text(
    words: str,
    size: int,
    colour: Colour = INK,
    bold: bool = False,
    width: int | None = None,
    halo: Colour | None = None,
) -> Image.Image:
    """One line, at most `width` wide, with its capitals centred on the sprite's height."""
    words, rim = drawable(words), max(1, size // 9) if halo else 0
    if width is not None:
        words, size = fit(words, size, width - 2 * rim, bold)
    length = round(_length(words, size, bold)) + 2 * rim
    height = 2 * (round(size * 0.7) + rim)
    extent = max(1, min(length, width or length)), height
    sheet = Image.new("RGBA", extent, halo or colour)
    cover = _set(words, size, bold, extent, rim, 0)
    if halo:
        sheet.paste(colour, mask=cover)
        cover = ImageChops.screen(cover, _set(words, size, bold, extent, rim, rim))
    sheet.putalpha(cover)
    return sheet


def _set(words: str, size: int, bold: bool, extent: tuple[int, int], indent: int, stroke: int) -> Image.Image:
    """A mask of the line."""
    mask = Image.new("L", extent)
    draw, x, baseline = ImageDraw.Draw(mask), float(indent), mask.height // 2 + round(size * 0.357)
    for character in words:
        glyph = _glyph(character, size, bold, stroke)
        left, top = glyph.info["offset"]
        draw.bitmap((round(x) + left, baseline + top), glyph, 255)
        x += _advance(character, size, bold)
    return mask


@cached
def _glyph(character: str, size: int, bold: bool, stroke: int) -> Image.Image:
    """A mask, with its `offset` from the pen. Lines are set from these, as FreeType is ten times slower."""
    face = font(size, bold)
    left, top, right, bottom = map(int, face.getbbox(character, stroke_width=stroke, anchor="ls"))
    mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, face, "ls", stroke_width=stroke)
    mask.info["offset"] = left, top
    return mask


def write(
    canvas: Canvas,
    at: tuple[float, float],
    words: str,
    size: int,
    colour: Colour = INK,
    *,
    bold: bool = False,
    anchor: str = "lm",
    width: int | None = None,
    halo: Colour | None = None,
) -> int:
    """Stamp one line of text, and return how wide it was."""
    line = text(words, size, colour, bold, width, halo)
    stamp(canvas, line, at, anchor)
    return line.width


def size_to_fit(words: str, size: int, width: int, bold: bool = False) -> int:
    """That type size, or the largest smaller one at which the words fit the width."""
    words = drawable(words)
    while size > 1 and fit(words, size, width, bold) != (words, size):
        size -= 1
    return size


def write_whole(
    canvas: Canvas,
    at: tuple[float, float],
    words: str,
    size: int,
    colour: Colour = INK,
    *,
    width: int,
    bold: bool = False,
    anchor: str = "lm",
    halo: Colour | None = None,
) -> int:
    """Write one line of our own words, shrunk as far as the width needs, where `write` would cut it."""
    size = size_to_fit(words, size, width, bold)
    return write(canvas, at, words, size, colour, bold=bold, anchor=anchor, halo=halo)
