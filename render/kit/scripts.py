"""The scripts that the main font lacks: which font has each, and shaping them with HarfBuzz.

A font is opened when one of its characters is first met. `scripts/cut_fonts.py` makes the files.
"""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb
from PIL import Image, ImageChops

FONTS = Path(__file__).parent / "fonts"
BLOCKS = {
    "Hebrew": [(0x0590, 0x05FF)],  # not shown
    "Arabic": [(0x0600, 0x06FF), (0x0750, 0x077F)],  # not shown
    "Devanagari": [(0x0900, 0x097F)],  # not shown
    "Thai": [(0x0E00, 0x0E7F)],  # not shown
    "CJK": [
        (0x2190, 0x21FF),  # Arrows, shapes and stars, which Japanese uses as punctuation.
        (0x25A0, 0x266F),
        (0x3001, 0x318F),
        (0x4E00, 0x9FFF),
        (0xAC00, 0xD7A3),
        (0xF900, 0xFAFF),
        (0xFF01, 0xFF0F),  # Full-width punctuation, without the letters and digits between.
        (0xFF1A, 0xFF20),
        (0xFF3B, 0xFF40),
        (0xFF5B, 0xFF60),
        (0x20000, 0x2A6DF),
    ],
}
"""The first and last code point of each stretch that a font is asked for."""
THINNED = "CJK, thinned"  # not shown
"""A `Run.script` for regular type that is made from the bold font, which has more characters."""
_THINNING = -0.028


class Run(NamedTuple):
    """Characters of one script and direction, which are shaped together."""

    letters: str
    script: str
    right_to_left: bool = False


@lru_cache(maxsize=8192)
def script_of(character: str) -> str:
    """The character's key in `BLOCKS`, or "" if it is left to the main font."""
    code = ord(character)
    return next((name for name, spans in BLOCKS.items() if any(a <= code <= b for a, b in spans)), "")


def covers(character: str, bold: bool = True) -> bool:
    """Whether the font of the character's script has it. Only bold has all of Chinese and Korean."""
    return bool(_font(script_of(character), bold).get_nominal_glyph(ord(character)))


def advance(run: Run, size: int, bold: bool) -> int:
    """The run's width in pixels."""
    return round(_shaped(run, bold)[1] * size)


def mask_of(run: Run, size: int, bold: bool, stroke: int) -> Image.Image:
    """The run, thickened all round by `stroke` pixels, with its `offset` from the pen on the baseline."""
    font, raster = _font(run.script, bold), hb.RasterDraw()
    scale = size / font.face.upem
    for glyph, x, y in _shaped(run, bold)[0]:
        raster.transform = scale, 0, 0, -scale, x * size, -y * size
        raster.draw_glyph(font, glyph)
    drawn = raster.render()
    left, top, width, height, stride = drawn.extents
    mask = Image.new("L", (max(1, width) + 2 * stroke, max(1, height) + 2 * stroke))
    if width and height:
        mask.paste(Image.frombytes("L", (width, height), drawn.buffer, "raw", "L", stride), (stroke, stroke))
    for step in range(stroke):  # Growing by a square and by a cross in turn is nearly round.
        wide = _smeared(mask, 1, 0)
        mask = ImageChops.lighter(wide, _smeared(mask, 0, 1)) if step % 2 else _smeared(wide, 0, 1)
    mask.info["offset"] = left - stroke, top - stroke
    return mask


def _smeared(mask: Image.Image, x: int, y: int) -> Image.Image:
    either_way = ImageChops.lighter(ImageChops.offset(mask, x, y), ImageChops.offset(mask, -x, -y))
    return ImageChops.lighter(mask, either_way)


@lru_cache(maxsize=4096)
def _shaped(run: Run, bold: bool) -> tuple[list[tuple[int, float, float]], float]:
    """Each glyph's number and place, and the width of them all with any overhang, in ems."""
    font, buffer = _font(run.script, bold), hb.Buffer()
    buffer.add_str(run.letters)
    buffer.direction = "rtl" if run.right_to_left else "ltr"
    buffer.language = "und"  # Or else it would be the host's.
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    glyphs, pen, left, right = [], 0, 0, 0
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        x, ink = pen + place.x_offset, font.get_glyph_extents(info.codepoint)
        glyphs.append((info.codepoint, x, place.y_offset))
        pen += place.x_advance
        left, right = min(left, x + ink.x_bearing), max(right, pen, x + ink.x_bearing + ink.width)
    em = font.face.upem
    return [(glyph, (x - left) / em, y / em) for glyph, x, y in glyphs], (right - left) / em


@cache
def _font(script: str, bold: bool) -> hb.Font:
    if script == THINNED:
        font = hb.Font(_font("CJK", True).face)
        font.synthetic_bold = _THINNING, _THINNING, True
        return font
    weight = "Bold" if bold else "Regular"  # not shown
    name = f"NotoSans{script}-{weight}.{'otf' if script == 'CJK' else 'ttf'}"
    return hb.Font(hb.Face(hb.Blob.from_file_path(FONTS / name)))
