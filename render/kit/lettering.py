"""Text that always fits its space and never shows an empty box."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFont

from render.kit import scripts
from render.kit.breaks import SOFT_HYPHEN, clusters, unbreakable_parts
from render.kit.direction import END_ISOLATE, ISOLATE, JOINERS, in_page_order, isolated
from render.kit.palette import INK, Colour
from render.kit.scripts import FONTS, THINNED, Run, script_of
from render.kit.sketch import Canvas
from render.kit.sprites import briefly_cached, cached, stamp

_SMALLEST_SHARE = 0.8
"""How far text may shrink to fit before it is cut short."""
_BASELINE = 0.357
"""How far the baseline is below the middle of a line, in ems: half a capital's height."""
_REACH = 0.6
"""How far from the middle Latin letters go, in ems, and so what layouts leave room for."""
_NO_BREAK_SPACES = "\u00a0\u202f"
_SPACES = re.compile(f"[^\\S{_NO_BREAK_SPACES}]+")
_PILED_ACCENTS = re.compile("[\\u0300-\\u036f]{2,}")
"""No spelling needs these once letters are composed, and they smear over their neighbours."""
_MOST_MARKS = 3
"""On one letter of a shaped script."""
_MAIN_FONT_ONLY = re.compile("[\\x00-\\u058f\\u1d00-\\u2067]*")


@lru_cache(maxsize=64)
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    # The basic layout is the one that every build of Pillow has.
    path = FONTS / ("NotoSans-Bold.ttf" if bold else "NotoSans-Regular.ttf")
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def has_glyph(character: str) -> bool:
    if " " <= character <= "~" or character in _NO_BREAK_SPACES:
        return True
    if unicodedata.category(character)[0] in "CZ":
        return False
    if script_of(character):
        return scripts.covers(character)
    return _print_of(character) != _print_of("\U0010ffff")


@lru_cache(maxsize=2)
def _print_of(character: str) -> bytes:
    sheet = Image.new("L", (48, 32))
    ImageDraw.Draw(sheet).text((16, 0), character, 255, font(20))
    return sheet.tobytes()


@lru_cache(maxsize=4096)
def drawable(words: str) -> str:
    """The words without what the fonts lack. Fancy and full-width letters become plain ones."""
    if words.isascii() and words.isprintable():
        return " ".join(words.split())
    kept, script, marks = "", "", ""
    for each in _plain(words):
        if each in JOINERS:
            kept += each if script not in ("", "CJK") else ""
        elif unicodedata.category(each)[0] != "M":
            script, marks = script_of(each), ""
            kept += each if has_glyph(each) or each in (ISOLATE, END_ISOLATE) else ""
        elif has_glyph(each) and script_of(each) == script:  # On another script's letter it is an ornament.
            kept += each if not script or (each not in marks and len(marks) < _MOST_MARKS) else ""
            marks += each
    return _SPACES.sub(" ", _PILED_ACCENTS.sub("", kept)).strip()


def _plain(words: str) -> str:
    # The main font has no minus sign, and a score must not lose it. Its en dash looks the same.
    spaced = _SPACES.sub(" ", unicodedata.normalize("NFC", words).replace("−", "–"))
    plain = "".join(each if has_glyph(each) else unicodedata.normalize("NFKC", each) for each in spaced)
    return unicodedata.normalize("NFC", plain)


def legible(name: str, fallback: str) -> str:
    """The name as it can be drawn, alone or in a sentence, or the fallback if that would misspell it.

    Emoji and ornaments may be lost, but no letter or digit, and not all that a name is made of.
    """
    kept, lost = drawable(name), [each for each in _plain(name) if not has_glyph(each)]
    is_whole = not any(map(str.isalnum, lost)) if any(map(str.isalnum, kept)) else kept and not lost
    return isolated(kept) if is_whole else fallback


def name_label(name: str, last_resort: str = "?") -> str:
    """What to draw for a person. Give it `Names.drawn`, which has the username for an illegible name.

    If no username is known, this is as much of the name as can be drawn.
    """
    return legible(name, "") or legible(drawable(name), last_resort)


def seat_label(name: str, seat: int) -> str:
    """As `name_label`, with the seat's number as the last resort."""
    return name_label(name, f"#{seat + 1}")


@lru_cache(maxsize=8192)
def _advance(piece: str | Run, size: int, bold: bool) -> float:
    return scripts.advance(piece, size, bold) if isinstance(piece, Run) else font(size, bold).getlength(piece)


def is_simple(words: str) -> bool:
    """Whether the main font alone sets these drawable words, letter by letter."""
    return bool(_MAIN_FONT_ONLY.fullmatch(words))


@lru_cache(maxsize=1024)
def _pieces(words: str, bold: bool) -> Sequence[str | Run]:
    """A line's pieces from the left. If the regular CJK font lacks one, it is used for none, so all match."""
    if is_simple(words):
        return words
    pieces = in_page_order(words)
    if bold or all(scripts.covers(each, bold=False) for each in words if script_of(each) == "CJK"):
        return pieces
    return [
        each._replace(script=THINNED) if isinstance(each, Run) and each.script == "CJK" else each
        for each in pieces
    ]


def _length(words: str, size: int, bold: bool) -> float:
    """The basic layout kerns nothing in the main font, so a line is just its pieces side by side."""
    return sum([_advance(piece, size, bold) for piece in _pieces(words, bold)])


def shortenings(words: str) -> Iterator[str]:
    """The words cut ever shorter, down to the ellipsis alone. A letter is never parted from its marks."""
    letters = clusters(words.removesuffix(END_ISOLATE))
    for count in reversed(range(len(letters))):
        kept = "".join(letters[:count]).rstrip()
        yield kept + "…" + END_ISOLATE * (kept.count(ISOLATE) - kept.count(END_ISOLATE))


def fit(words: str, size: int, width: int, bold: bool = False) -> tuple[str, int]:
    """The words and the type size that fit a width: a little smaller first, then cut short."""
    length = _length(words, size, bold)
    if length <= width:
        return words, size
    size = max(1, round(size * _SMALLEST_SHARE), int(size * width / length) - 1)
    if _length(words, size, bold) <= width:
        return words, size
    return next((each for each in shortenings(words) if _length(each, size, bold) <= width), "…"), size


def fits(words: str, size: int, width: int, bold: bool = False) -> bool:
    """Whether the words can be written in that width without a cut, if need be a little smaller."""
    return fit(drawable(words), size, width, bold)[0] == drawable(words)


def first_that_fits(labels: Sequence[str], size: int, width: int, bold: bool = False) -> str:
    """The first label that can be written in that width without a cut, or else the last."""
    return next((each for each in labels if fits(each, size, width, bold)), labels[-1])


def wrap(words: str, size: int, width: int, bold: bool = False) -> list[str]:
    """The words as lines within a width. Only a word that is too long for a line is broken."""
    return list(_wrapped(words, size, width, bold))


@lru_cache(maxsize=1024)
def _wrapped(words: str, size: int, width: int, bold: bool) -> tuple[str, ...]:
    def shown(line: str) -> str:
        return line.strip().replace(SOFT_HYPHEN, "") + "-" * line.endswith(SOFT_HYPHEN)

    def is_within(line: str) -> bool:
        return _length(drawable(shown(line)), size, bold) <= width

    lines: list[str] = []
    for part in unbreakable_parts(_SPACES.sub(" ", words).strip(), is_within):
        if lines and is_within(lines[-1] + part):
            lines[-1] += part
        else:
            lines.append(part)
    return tuple(map(shown, lines))


def breaks_a_word(words: str, size: int, width: int, bold: bool = False) -> bool:
    """Whether `wrap` would have to, so that smaller type may be better."""
    parts = unbreakable_parts(words)
    return any(_length(drawable(part), size, bold) > width for part in parts)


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
    height = 2 * (_upright(words, size, bold)[0] + rim)
    extent = max(1, min(length, width or length)), height
    sheet = Image.new("RGBA", extent, halo or colour)
    cover = _set(words, size, bold, extent, rim, 0)
    if halo:
        sheet.paste(colour, mask=cover)
        cover = ImageChops.screen(cover, _set(words, size, bold, extent, rim, rim))
    sheet.putalpha(cover)
    return sheet


def _upright(words: str, size: int, bold: bool) -> tuple[int, int]:
    """Half of a line's height, and how far its baseline is below its middle.

    Arabic's tails and the marks of Thai and Devanagari reach far, so such a line is moved towards the middle
    and, if that is not enough, made taller.
    """
    half, drop = round(size * 0.7), round(size * _BASELINE)
    if is_simple(words):
        return half, drop
    masks = [_glyph(piece, size, bold, 0) for piece in _pieces(words, bold)]
    top = drop + min((mask.info["offset"][1] for mask in masks), default=0)
    bottom = drop + max((mask.info["offset"][1] + mask.height for mask in masks), default=0)
    room = max(round(size * _REACH), (bottom - top + 1) // 2)
    shift = max(0, -room - top) - max(0, bottom - room)
    return min(max(half, room), size), drop + shift


def line_mask(words: str, size: int, bold: bool = True) -> Image.Image:
    """A mask of one line of drawable words, with its capitals centred on its height."""
    extent = max(1, round(_length(words, size, bold))), 2 * _upright(words, size, bold)[0]
    return _set(words, size, bold, extent, 0, 0)


def _set(words: str, size: int, bold: bool, extent: tuple[int, int], indent: int, stroke: int) -> Image.Image:
    """A mask of the line."""
    mask = Image.new("L", extent)
    draw, x, baseline = ImageDraw.Draw(mask), float(indent), mask.height // 2 + _upright(words, size, bold)[1]
    for piece in _pieces(words, bold):
        glyph = _glyph(piece, size, bold, stroke)
        left, top = glyph.info["offset"]
        draw.bitmap((round(x) + left, baseline + top), glyph, 255)
        x += _advance(piece, size, bold)
    return mask


@cached
def _glyph(piece: str | Run, size: int, bold: bool, stroke: int) -> Image.Image:
    """A mask, with its `offset` from the pen. Lines are set from these, as FreeType is ten times slower."""
    if isinstance(piece, Run):
        return scripts.mask_of(piece, size, bold, stroke)
    face = font(size, bold)
    left, top, right, bottom = map(int, face.getbbox(piece, stroke_width=stroke, anchor="ls"))
    mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), piece, 255, face, "ls", stroke_width=stroke)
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
    while size > 1 and _length(words, size, bold) > width:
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
