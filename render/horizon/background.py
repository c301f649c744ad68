"""The blank chart on which tiles are laid, and the mapmaker's doodles in its empty squares."""

from collections.abc import Callable
from itertools import product
from random import Random

from PIL import Image, ImageDraw

from render.horizon import inks
from render.horizon.colours import PARCHMENT, SEAL, SEPIA
from render.horizon.icons import sheet
from render.horizon.names import compass_letter
from render.kit.palette import mix
from render.kit.pen import Pen, arc, curve
from render.kit.shapes import shape
from render.kit.sprites import cached, stamp

FADED = mix(PARCHMENT, SEPIA, 0.42)
FAINT = mix(PARCHMENT, SEPIA, 0.16)
_SWATCH = 350, 260


def paper(width: int, height: int) -> Image.Image:
    """In `inks`."""
    page = Image.new("L", (width, height), None)
    for corner in product(range(0, width, _SWATCH[0]), range(0, height, _SWATCH[1])):
        page.paste(_swatch(), corner)
    return page


@cached
def _swatch() -> Image.Image:
    page, rng = Image.new("L", _SWATCH, inks.PAPER), Random(0)
    draw = ImageDraw.Draw(page)
    for _ in range(120):
        x, y = map(rng.randrange, _SWATCH)
        fibre = x, y, x + rng.randint(2, 14), y + rng.randint(-2, 2)
        draw.line(fibre, rng.choice((inks.DARK_FIBRE, inks.LIGHT_FIBRE)), 2)
    return page


@cached
def on_paper(doodle: Callable[[int], Image.Image], size: int) -> Image.Image:
    """A doodle on a square of paper, which is many times quicker to lay than one that must be blended."""
    page = inks.in_colour(paper(size, size))
    stamp(page, doodle(size), (0, 0), "lt")
    return page


def compass_rose(size: int) -> Image.Image:
    pen = sheet(size)
    for radius in (25, 21):
        pen.line(arc((50, 55), radius, radius), FADED, 0.8)
    pen.polygon([(50 + (x - y) * 0.707, 55 + (x + y) * 0.707) for x, y in shape("spark", (0, 0), 23)], FADED)
    pen.polygon(shape("spark", (50, 55), 33), PARCHMENT, SEPIA, 0.7)
    for east, south in ((0, -1), (1, 0), (0, 1), (-1, 0)):
        tip, flank = (50 + 33 * east, 55 + 33 * south), (50 + 8.4 * (east - south), 55 + 8.4 * (east + south))
        pen.polygon([(50, 55), tip, flank], SEAL if south < 0 else SEPIA)
    pen.text((50, 12), compass_letter("N"), 17, SEPIA)
    return pen.finish()


def _ripples(pen: Pen, y: float) -> None:
    for x in range(14, 90, 12):
        pen.line(arc((x, y - 2), 6, 3, 20, 160), FADED, 1)


def serpent(size: int) -> Image.Image:
    pen = sheet(size)
    for x, height in ((50, 15), (72, 10)):
        pen.line(arc((x, 62), 7.5, height, 180, 360), FAINT, 5.5, FADED, 1)
    pen.line([*curve((31, 62), (36, 36), (25, 36))], FAINT, 6, FADED, 1)
    pen.polygon([(27, 31), (12, 35), (21, 38), (14, 42), (28, 41)], FAINT, FADED, 1)
    pen.polygon([(27, 31), (33, 25), (33, 32), (39, 31), (35, 38)], FADED)
    pen.disc((23, 34.6), 1.1, SEPIA)
    _ripples(pen, 67)
    return pen.finish()


def whale(size: int) -> Image.Image:
    pen = sheet(size)
    back = [*curve((18, 64), (16, 38), (42, 44)), *curve((42, 44), (68, 66), (73, 48))]
    pen.polygon(
        [*back, (65, 39), (75, 42), (85, 37), (79, 49), *curve((79, 49), (79, 62), (70, 64))], FAINT, FADED, 1
    )
    pen.disc((29, 55), 1.2, SEPIA)
    for side in (-1, 1):
        pen.line(curve((32, 40), (32 + side, 24), (32 + 9 * side, 30)), FADED, 1.2)
    _ripples(pen, 67)
    return pen.finish()
