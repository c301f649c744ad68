"""The night in which the islands float, and the signs that say which way is forward."""

from random import Random

from PIL import Image

from engine.towers.track import SPACES
from render.kit.palette import GOLD, WHITE, Colour, lighter, mix
from render.kit.pen import Pen
from render.kit.shapes import shape
from render.kit.sprites import cached, stamp
from render.towers.layout import CELLS, PICTURE_WIDTH, Ring

ZENITH, _HORIZON = (16, 22, 58), (40, 84, 122)
_HEIGHT = 1200
_SHADES = 24
"""Few enough for the palette to hold each exactly, and so close that no band shows."""
_CLOUDS = ((960, 0.045), (1060, 0.09), (1140, 0.14))


def night(height: int, width: int = PICTURE_WIDTH) -> Image.Image:
    """A fresh canvas. A short one shows the lowest part of the sky."""
    if height > _HEIGHT or width > PICTURE_WIDTH:
        return _firmament().resize((width, height), Image.Resampling.NEAREST)
    top = min(_HEIGHT - height, 300)
    return _firmament().crop((0, top, width, top + height))


def _shade(y: float) -> Colour:
    return mix(ZENITH, _HORIZON, int((y / _HEIGHT) ** 1.8 * _SHADES) / _SHADES)


@cached
def _firmament() -> Image.Image:
    pen, scatter = Pen(PICTURE_WIDTH, _HEIGHT, oversample=2), Random(16).random
    for y in range(0, _HEIGHT, 4):
        pen.box((0, y, PICTURE_WIDTH, y + 4), _shade(y))
    for y, glow in _CLOUDS:
        colour, x = lighter(_shade(y), glow), -40 * scatter()
        pen.box((0, y, PICTURE_WIDTH, _HEIGHT), colour)
        while x < PICTURE_WIDTH + 60:
            radius = 36 + 56 * scatter()
            pen.oval((x - radius * 1.3, y - radius * 0.6, x + radius * 1.3, y + radius), colour)
            x += radius * 1.6
    sky = pen.finish().convert("RGB")
    for _ in range(110):
        stamp(sky, _star(5 + int(scatter() ** 4 * 12)), (scatter() * PICTURE_WIDTH, scatter() * 860))
    return sky


@cached
def _star(size: int) -> Image.Image:
    pen = Pen(size, size)
    pen.polygon(shape("spark", (size / 2, size / 2), size / 2), (*WHITE, 110))
    return pen.finish()


def draw_signposts(canvas: Image.Image, ring: Ring) -> None:
    """A chevron after each island, towards the next."""
    for space, (x, y) in enumerate(ring.grounds):
        (column, row), (next_column, next_row) = CELLS[space], CELLS[(space + 1) % SPACES]
        across, down = next_column - column, next_row - row
        next_x, next_y = ring.grounds[(space + 1) % SPACES]
        at = (x + down * 82, y + 46) if down else ((x + next_x) / 2, (y + next_y) / 2 + 38)
        stamp(canvas, _chevron(across, down), at)


@cached
def _chevron(across: int, down: int) -> Image.Image:
    pen = Pen(32, 32)
    points = [
        (16 + across * on + down * side, 16 + down * on + across * side)
        for on, side in ((-5, -10), (5, 0), (-5, 10))
    ]
    pen.line(points, mix(GOLD, _HORIZON, 0.35), 5)
    return pen.finish()
