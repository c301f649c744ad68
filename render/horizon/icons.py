"""Goods, coins, points, reputation and ships. Each is drawn on a sheet 100 units square."""

from PIL import ImageFilter, ImageOps
from PIL.Image import Image

from engine.horizon.chart import STEPS
from engine.horizon.goods import Good
from render.horizon.colours import SEAL, SEPIA, STEEL, TIMBER, VELLUM
from render.horizon.names import compass_letter
from render.kit.lettering import size_to_fit
from render.kit.palette import GOLD, INK, OUTLINE, SEATS, WHITE, darker, lighter
from render.kit.pen import Pen, arc, curve
from render.kit.shapes import shape
from render.kit.sprites import cached, stamp


def sheet(size: int) -> Pen:
    return Pen(100, 100, size / 100)


def _wood(pen: Pen) -> None:
    for x, y in ((22, 72), (54, 72), (38, 44)):
        pen.line([(x, y), (x + 24, y - 14)], TIMBER, 30, OUTLINE, 4)
    for x, y in ((22, 72), (54, 72), (38, 44)):
        pen.disc((x, y), 14, (240, 196, 128), OUTLINE, 3)
        pen.disc((x, y), 5, (240, 196, 128), TIMBER, 2.5)


def _fish(pen: Pen) -> None:
    scales = (120, 214, 250)
    pen.polygon([(68, 50), (94, 26), (88, 50), (94, 74)], darker(scales, 0.2), OUTLINE, 4)
    pen.polygon([(34, 30), (52, 15), (58, 36)], darker(scales, 0.2), OUTLINE, 4)
    pen.polygon([*curve((5, 52), (34, 4), (76, 50)), *curve((76, 50), (36, 98), (5, 52))], scales, OUTLINE, 4)
    pen.polygon([*curve((12, 57), (40, 62), (68, 54)), *curve((68, 54), (36, 90), (12, 57))], WHITE)
    pen.disc((24, 46), 4.5, OUTLINE)


def _iron(pen: Pen) -> None:
    metal = (104, 112, 130)
    horn = curve((30, 52), (10, 46), (4, 28))
    anvil = [
        (4, 28),
        (94, 24),
        (94, 44),
        (72, 52),
        (68, 64),
        (84, 74),
        (84, 84),
        (24, 84),
        (24, 74),
        (40, 64),
    ]
    pen.polygon([*anvil, (38, 54), *horn], metal, OUTLINE, 4)
    pen.polygon([(8, 29), (93, 25), (93, 36), (16, 38)], lighter(STEEL))


def _gems(pen: Pen) -> None:
    ruby = (226, 44, 92)
    pen.polygon([(26, 16), (74, 16), (94, 42), (50, 92), (6, 42)], ruby, OUTLINE, 4)
    pen.polygon([(26, 16), (74, 16), (94, 42), (6, 42)], lighter(ruby, 0.35))
    pen.polygon([(50, 16), (68, 42), (32, 42)], lighter(ruby, 0.75))
    pen.polygon([(68, 42), (94, 42), (50, 92)], darker(ruby, 0.3))


_GOODS = {"wood": _wood, "fish": _fish, "iron": _iron, "gems": _gems}


@cached
def good(kind: Good, size: int) -> Image:
    pen = sheet(size)
    _GOODS[kind](pen)
    return pen.finish()


@cached
def coin(size: int, figure: str = "") -> Image:
    pen = sheet(size)
    pen.disc((50, 50), 44, darker(GOLD, 0.2), OUTLINE, 4)
    pen.disc((50, 50), 36, GOLD)
    if figure:
        pen.text((50, 48), figure, 62 if len(figure) == 1 else 50, OUTLINE)
    else:
        pen.box((39, 39, 61, 61), darker(GOLD, 0.45), 3)
    return pen.finish()


@cached
def point(size: int) -> Image:
    pen = sheet(size)
    pen.polygon(shape("star", (50, 49), 44), GOLD, OUTLINE, 4)
    return pen.finish()


@cached
def reputation(size: int) -> Image:
    pen, ribbon = sheet(size), (160, 116, 240)
    for side in (-1, 1):
        tail = [
            (50, 50),
            (50 + 22 * side, 46),
            (50 + 36 * side, 88),
            (50 + 21 * side, 82),
            (50 + 11 * side, 95),
        ]
        pen.polygon(tail, darker(ribbon, 0.2), OUTLINE, 4)
    pen.disc((50, 38), 32, ribbon, OUTLINE, 4)
    pen.disc((50, 38), 17, VELLUM)
    return pen.finish()


@cached
def tally(count: int, size: int) -> Image:
    pen = sheet(size)
    pen.disc((50, 50), 44, OUTLINE, INK, 5)
    pen.text((50, 48), str(count), 76, WHITE)
    return pen.finish()


@cached
def quest_mark(size: int) -> Image:
    pen = sheet(size)
    pen.box((14, 6, 86, 94), GOLD, 16, OUTLINE, 6)
    pen.line([(50, 24), (50, 52)], OUTLINE, 19)
    pen.disc((50, 77), 10, OUTLINE)
    return pen.finish()


@cached
def heading(side: str, size: int) -> Image:
    """An arrow that points to a side that can be explored, and bears its letter."""
    pen, (east, south) = sheet(size), STEPS[side]
    corners = ((47, 0), (10, 40), (-36, 40), (-36, -40), (10, -40))
    arrow = [
        (50 + ahead * east - aside * south, 50 + ahead * south + aside * east) for ahead, aside in corners
    ]
    pen.polygon(arrow, VELLUM, OUTLINE, 4)
    letter = compass_letter(side)
    pen.text((50 - 5 * east, 48 - 5 * south), letter, size_to_fit(letter, 58, 64, bold=True), OUTLINE)
    return pen.finish()


@cached
def padlock(size: int) -> Image:
    pen = sheet(size)
    pen.line([(32, 50), *arc((50, 32), 18, 18, 180, 360), (68, 50)], STEEL, 9)
    pen.box((20, 46, 80, 90), STEEL, 8)
    pen.line([(50, 62), (50, 75)], OUTLINE, 9)
    return pen.finish()


@cached
def ship(seat: int, size: int) -> Image:
    """The mainsail has the seat's colour and carries its shape."""
    pen, style = sheet(size), SEATS[seat]
    pen.line([(50, 6), (50, 76)], SEPIA, 4, OUTLINE, 2)
    pen.polygon([(51, 2), (72, 7), (51, 12)], SEAL, OUTLINE, 2)
    hull = [(4, 64), (22, 66), (25, 74), (76, 74), (97, 65), *curve((90, 76), (84, 95), (68, 95)), (22, 95)]
    pen.polygon([*hull, (9, 82)], TIMBER, OUTLINE, 3.5)
    pen.line([(16, 82), (83, 82)], style.colour, 5)
    sail = [*curve((19, 15), (50, 11), (79, 15)), *curve((79, 15), (92, 42), (81, 69))]
    pen.polygon(
        [*sail, *curve((81, 69), (50, 63), (17, 69)), *curve((17, 69), (25, 42), (19, 15))],
        style.colour,
        OUTLINE,
        3.5,
    )
    pen.polygon(shape(style.shape, (53, 41), 20), style.emblem, OUTLINE, 1.5)
    return pen.finish()


@cached
def pawn(seat: int, size: int) -> Image:
    """A ship with a pale rim, which lifts it off the sea."""
    rim = max(2, size // 24)
    piece = ImageOps.expand(ship(seat, size - 2 * rim), rim)
    glow = piece.copy()
    glow.paste((*VELLUM, 255), (0, 0, size, size))
    glow.putalpha(
        piece.getchannel("A").filter(ImageFilter.GaussianBlur(rim / 2)).point(lambda level: 8 * level)
    )
    glow.alpha_composite(piece)
    return glow


@cached
def tick(size: int) -> Image:
    pen = sheet(size)
    pen.line([(14, 54), (40, 78), (86, 22)], GOLD, 17)
    return pen.finish()


@cached
def slot(cube: Good | None, size: int) -> Image:
    """A place in a hold, with what is in it."""
    pen = sheet(size)
    pen.box((4, 4, 96, 96), VELLUM if cube else darker(TIMBER, 0.7), 12, TIMBER, 4)
    crate = pen.finish()
    if cube:
        stamp(crate, good(cube, round(size * 0.86)), (size / 2, size / 2))
    return crate
