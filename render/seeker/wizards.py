"""The mushroom wizards. Each lights its square in its owner's colour, which no book does.

Owners also differ in the cut of the cap and in the emblem on it. The number says which of the two it is.
"""

from PIL import Image

from render.kit.lettering import size_to_fit
from render.kit.palette import GOLD, OUTLINE, SEATS, WHITE, Colour, darker, lighter
from render.kit.pen import Pen, Point, arc, curve
from render.kit.shapes import shape
from render.kit.sprites import cached
from words import tr_context

PLOT = 114
"""The side of the ground that the wizards on one square share."""
Plot = tuple[int, int, int, int]
"""Left and top, from the ground's corner, then width and height."""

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
def wizard(seat: int, number: int | None, scale: float = 0.92) -> Image.Image:
    """The figure alone. `number` is 0 or 1, and is shown as 1 or 2."""
    pen = Pen(120, 120, scale)
    _figure(pen, seat, number)
    return pen.finish()


@cached
def standing(seat: int, number: int, width: int = PLOT, height: int = PLOT) -> Image.Image:
    """A wizard on its ground. With less room it draws itself in, but its emblem and number stay large."""
    colour = SEATS[seat].colour
    scale = PLOT / 120 if width == PLOT else 1
    pen = Pen(width / scale, height / scale, scale, oversample=2)
    right, bottom = width / scale - 2, height / scale - 2
    pen.box((2, 2, right, bottom), colour, 9, OUTLINE, 2)
    if height < PLOT:
        _token(pen, seat, number, (width / 2, height / 2), min(width, height) / 2 - 2)
    elif width < PLOT:
        _slim_figure(pen, seat, number, width / 2)
    else:
        pen.box((8, 8, right - 6, bottom - 6), _glow(colour), 6)
        _figure(pen, seat, number)
    return pen.finish()


@cached
def you_tag(size: int) -> Image.Image:
    """A tag that marks what is the viewer's. It is as wide as a cap at size 36."""
    pen = Pen(96, 42, size / 36)
    pen.box((3, 3, 93, 39), OUTLINE, 10, WHITE, 3)
    you = tr_context("a tag on the viewer's own pieces, in about four letters", "YOU")
    pen.text((48, 20), you, size_to_fit(you, 36, 80, bold=True), WHITE)
    return pen.finish()


def plots(count: int) -> list[Plot]:
    """The ground, divided among that many pieces."""
    across = 1 if count == 1 else 2 if count <= 4 else 3
    width, found = PLOT // across, []
    for column in range(across):
        down = (count + column) // across
        found += [(column * width, row * (PLOT // down), width, PLOT // down) for row in range(down)]
    return found


def _glow(colour: Colour) -> Colour:
    """Paler than the cap or, where that cannot be, darker."""
    return darker(colour, 0.2) if min(colour) > 200 else lighter(colour, 0.5)


def _figure(pen: Pen, seat: int, number: int | None) -> None:
    pen.line([(27, 108), (21, 86)], _WOOD, 4.5, OUTLINE, 2)
    body = [(42, 62), *curve((76, 62), (90, 108), (72, 110)), *curve((46, 110), (28, 108), (42, 62))]
    pen.polygon(body, _STEM, OUTLINE, 3.5)
    pen.box((40, 70, 78, 80), darker(_STEM, 0.22))
    for x in (49, 64):
        pen.oval((x - 3.5, 83, x + 3.5, 94), OUTLINE)
        pen.disc((x - 1, 86), 1.3, WHITE)
    pen.line(arc((56.5, 97), 5, 4.5, 20, 160), OUTLINE, 2)
    pen.polygon([*_CROWNS[seat], *_BRIM], SEATS[seat].colour, OUTLINE, 4)
    _emblem(pen, seat, (60, 45), 22)
    pen.polygon(shape("spark", (20, 86), 10), GOLD, OUTLINE, 1.5)
    if number is not None:
        pen.disc((92, 92), 19, OUTLINE)
        pen.text((92, 91), str(number + 1), 37, WHITE)


def _slim_figure(pen: Pen, seat: int, number: int, middle: float) -> None:
    pen.box((middle - 16, 56, middle + 16, 104), _STEM, 11, OUTLINE, 3)
    cap = [(middle + (x - 60) * 0.52, 6 + y * 0.8) for x, y in (*_CROWNS[seat], *_BRIM)]
    pen.polygon(cap, SEATS[seat].colour, OUTLINE, 3)
    _emblem(pen, seat, (middle, 43), 16)
    pen.text((middle, 84), str(number + 1), 38, OUTLINE)


def _token(pen: Pen, seat: int, number: int, centre: Point, radius: float) -> None:
    _emblem(pen, seat, centre, radius - (5 if SEATS[seat].shape == "square" else 2))
    ink = WHITE if SEATS[seat].emblem == OUTLINE else OUTLINE
    low = radius * 0.18 * (SEATS[seat].shape == "drop")
    pen.text((centre[0], centre[1] - 1 + low), str(number + 1), radius * 1.3, ink)


def _emblem(pen: Pen, seat: int, centre: Point, radius: float) -> None:
    pen.polygon(shape(SEATS[seat].shape, centre, radius), SEATS[seat].emblem, OUTLINE, 1.8)
