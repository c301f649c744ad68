"""The mushroom wizards. Owners differ in colour, in the cut of the cap and in the emblem on it."""

from PIL import Image

from render.kit.palette import GOLD, OUTLINE, SEATS, WHITE, darker
from render.kit.pen import Pen, Point, arc, curve
from render.kit.shapes import shape
from render.kit.sprites import cached

_STEM = (252, 236, 204)
_WOOD = (176, 124, 72)
_BRIM = [*curve((108, 62), (108, 73), (60, 73)), *curve((60, 73), (12, 73), (12, 62))]
_CROWNS: tuple[list[Point], ...] = (
    [*curve((12, 62), (26, 30), (60, 3)), *curve((60, 3), (94, 30), (108, 62))],
    arc((60, 62), 48, 53, 180, 360),
    [*arc((29, 52), 18, 22, 150, 280), *arc((60, 34), 29, 25, 190, 350), *arc((91, 52), 18, 22, 260, 390)],
    [(12, 62), (26, 54), (26, 12), (94, 12), (94, 54), (108, 62)],
)
"""By seat: a peak, a dome, a frill and a top hat."""


@cached
def wizard(seat: int, scale: float) -> Image.Image:
    """The figure alone, without a number. It is 120 pixels square at full scale."""
    pen = Pen(120, 120, scale)
    pen.oval((22, 102, 98, 118), (0, 0, 0, 50))
    pen.line([(27, 108), (21, 86)], _WOOD, 4.5, OUTLINE, 2)
    body = [(42, 62), *curve((76, 62), (90, 108), (72, 110)), *curve((46, 110), (28, 108), (42, 62))]
    pen.polygon(body, _STEM, OUTLINE, 3.5)
    pen.box((40, 70, 78, 80), darker(_STEM, 0.22))
    for x in (49, 64):
        pen.oval((x - 3.5, 83, x + 3.5, 94), OUTLINE)
        pen.disc((x - 1, 86), 1.3, WHITE)
    pen.line(arc((56.5, 97), 5, 4.5, 20, 160), OUTLINE, 2)
    pen.polygon([*_CROWNS[seat], *_BRIM], SEATS[seat].colour, OUTLINE, 4)
    _emblem(pen, seat, (60, 45), 20)
    pen.polygon(shape("spark", (20, 86), 10), GOLD, OUTLINE, 1.5)
    return pen.finish()


@cached
def standing(seat: int, number: int, width: int, height: int) -> Image.Image:
    """A wizard in that much room. With less it draws itself in, but its number stays large."""
    if width >= 64 and height >= 50:
        return _whole(seat, number, width, height)
    pen, middle = Pen(width, height), width / 2
    slim = height >= 72
    brim = 0.56 * height if slim else 0.8 * height
    pen.box((middle - width * 0.27, brim - 8, middle + width * 0.27, height - 3), _STEM, 9, OUTLINE, 2.5)
    across, down = (width - 5) / 97, (brim - 2) / 72
    cap = [(middle + (x - 60) * across, 2 + y * down) for x, y in (*_CROWNS[seat], *_BRIM)]
    pen.polygon(cap, SEATS[seat].colour, OUTLINE, 2.5)
    if slim:
        _emblem(pen, seat, (middle, brim * 0.64), width * 0.25)
        pen.text((middle, height * 0.77), str(number + 1), 33, OUTLINE)
    else:
        pen.text((middle, brim * 0.6), str(number + 1), min(34, brim * 0.85), SEATS[seat].ink)
    return pen.finish()


def _whole(seat: int, number: int, width: int, height: int) -> Image.Image:
    scale = min(width / 106, height / 114)
    badge = min(width - 17, width / 2 + 20 * scale + 14)
    pen = Pen(width, height)
    pen.disc((badge, height - 18), 17, OUTLINE)
    pen.text((badge, height - 19), str(number + 1), 33, WHITE)
    sprite = Image.new("RGBA", (width, height))
    middle = min(width / 2, max(53 * scale, badge - 20 * scale - 14))
    sprite.paste(wizard(seat, scale), (round(middle - 60 * scale), round(height - 115 * scale)))
    sprite.alpha_composite(pen.finish())
    return sprite


def _emblem(pen: Pen, seat: int, centre: Point, radius: float) -> None:
    pen.polygon(shape(SEATS[seat].shape, centre, radius), SEATS[seat].emblem, OUTLINE, 1.8)
