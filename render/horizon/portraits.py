"""A face for each crew member. Any name gets one, so a new card needs no art."""

from collections.abc import Callable
from random import Random

from PIL import Image, ImageChops

from render.horizon.colours import SEAL, STEEL, VELLUM
from render.horizon.icons import sheet
from render.kit.palette import GOLD, OUTLINE, WHITE, Colour, darker, lighter
from render.kit.pen import Pen, arc, curve
from render.kit.sprites import cached

_SKINS = ((250, 214, 180), (232, 180, 136), (198, 138, 92), (146, 96, 62), (112, 74, 52))
_HAIR = ((44, 34, 32), (110, 66, 36), (196, 92, 40), (222, 184, 96), (214, 214, 220))
_CLOTH = (SEAL, (40, 84, 160), (46, 124, 96), (118, 70, 160), (214, 140, 40), (70, 76, 96))
_NAVY = (36, 46, 84)


def _bandana(pen: Pen, cloth: Colour) -> None:
    pen.polygon([(70, 38), (86, 36), (80, 44), (86, 54)], cloth, OUTLINE, 1.5)
    pen.polygon(arc((50, 41), 23, 21, 180, 360), cloth, OUTLINE, 1.5)
    for spot in ((40, 32), (52, 27), (61, 34)):
        pen.disc(spot, 2.2, VELLUM)


def _tricorn(pen: Pen, cloth: Colour) -> None:
    brim = [
        *curve((14, 34), (32, 30), (36, 18)),
        *curve((36, 18), (50, 6), (64, 18)),
        *curve((64, 18), (68, 30), (86, 34)),
    ]
    pen.polygon([*brim, *curve((82, 41), (50, 34), (18, 41))], darker(cloth, 0.45), OUTLINE, 1.5)
    pen.line(brim, GOLD, 2.2)
    pen.disc((50, 25), 4, GOLD)


def _woollen_cap(pen: Pen, cloth: Colour) -> None:
    pen.disc((50, 14), 5.5, VELLUM, OUTLINE, 1.5)
    pen.polygon(arc((50, 36), 22, 19, 180, 360), cloth, OUTLINE, 1.5)
    pen.box((26, 32, 74, 41), lighter(cloth), 4, OUTLINE, 1.5)


def _plumed_hat(pen: Pen, cloth: Colour) -> None:
    pen.polygon(
        [*curve((60, 30), (62, 6), (86, 12)), *curve((86, 12), (78, 28), (60, 30))], VELLUM, OUTLINE, 1.5
    )
    pen.box((33, 15, 67, 36), cloth, 9, OUTLINE, 1.5)
    pen.oval((16, 30, 84, 41), darker(cloth, 0.2), OUTLINE, 1.5)


def _tiara(pen: Pen, cloth: Colour) -> None:
    pen.polygon([(34, 32), (30, 15), (41, 23), (50, 9), (59, 23), (70, 15), (66, 32)], GOLD, OUTLINE, 1.5)
    pen.disc((50, 25), 3.2, cloth)


def _coat(pen: Pen, cloth: Colour) -> None:
    pen.oval((12, 76, 88, 130), cloth, OUTLINE, 1.5)
    pen.polygon([(38, 77), (62, 77), (50, 98)], VELLUM)


def _eyes(pen: Pen, size: float = 2.6) -> None:
    for x in (41, 59):
        pen.disc((x, 51), size, OUTLINE)


def _sailor(pen: Pen, rng: Random, hat: Callable[[Pen, Colour], None] | None = None) -> None:
    skin, hair = rng.choice(_SKINS), rng.choice(_HAIR)
    pen.box((24, 26, 76, rng.choice((58, 66, 80))), hair, 17, OUTLINE, 1.5)
    _coat(pen, rng.choice(_CLOTH))
    pen.oval((29, 28, 71, 77), skin, OUTLINE, 1.5)
    _eyes(pen)
    pen.line(curve((50, 54), (54, 60), (49, 60)), darker(skin, 0.3), 1.6)
    pen.line(curve((42, 65), (50, rng.choice((68, 73))), (58, rng.choice((63, 65)))), OUTLINE, 1.8)
    quirk = rng.randrange(5)
    if quirk == 0:
        pen.line([(32, 40), (70, 55)], OUTLINE, 1.8)
        pen.disc((59, 51), 6, OUTLINE)
    elif quirk == 1:
        for x in (41, 59):
            pen.line(arc((x, 51), 7.5, 7), OUTLINE, 1.5)
    elif quirk == 2:
        pen.line(arc((28, 63), 4, 4.5), GOLD, 2)
    (hat or rng.choice((_bandana, _tricorn, _woollen_cap, _plumed_hat)))(pen, rng.choice(_CLOTH))


def _cat(pen: Pen, rng: Random) -> None:
    fur = (236, 160, 72)
    _coat(pen, _NAVY)
    for side in (-1, 1):
        pen.polygon([(50 + 25 * side, 48), (50 + 31 * side, 14), (50 + 8 * side, 34)], fur, OUTLINE, 1.5)
    pen.oval((23, 32, 77, 79), fur, OUTLINE, 1.5)
    pen.oval((39, 58, 61, 75), VELLUM)
    for side in (-1, 1):
        pen.polygon(arc((50 + 11 * side, 50), 6, 6, 0, 180), (190, 226, 96), OUTLINE, 1.2)
        pen.line([(50 + 11 * side, 50), (50 + 11 * side, 55)], OUTLINE, 2)
        for tip in (60, 69):
            pen.line([(50 + 10 * side, 65), (50 + 36 * side, tip)], WHITE, 1.2)
    pen.polygon([(46, 60), (54, 60), (50, 65)], SEAL)
    _tricorn(pen, _NAVY)


def _kraken(pen: Pen, rng: Random) -> None:
    hide = (176, 92, 176)
    for arm in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        pen.line(
            curve((50 + 3 * arm, 60), (50 + 7 * arm, 104), (50 + 10.5 * arm, 94 - 2 * arm**2)),
            hide,
            6,
            OUTLINE,
            1.2,
        )
    pen.oval((25, 18, 75, 72), hide, OUTLINE, 1.5)
    for x in (41, 59):
        pen.disc((x, 51), 7, VELLUM, OUTLINE, 1.2)
    _eyes(pen, 3)
    _woollen_cap(pen, _NAVY)


def _drowned(pen: Pen, rng: Random) -> None:
    bone = (214, 236, 220)
    _coat(pen, (46, 96, 92))
    pen.box((38, 60, 62, 78), bone, 4, OUTLINE, 1.5)
    pen.oval((29, 28, 71, 68), bone, OUTLINE, 1.5)
    _eyes(pen, 6)
    pen.polygon([(50, 57), (53, 63), (47, 63)], OUTLINE)
    for x in (44, 50, 56):
        pen.line([(x, 70), (x, 77)], OUTLINE, 1.2)
    pen.line(curve((24, 40), (18, 52), (26, 64)), (70, 150, 80), 3.5)
    _tricorn(pen, (46, 96, 92))


def _widow(pen: Pen, rng: Random) -> None:
    for y in (46, 57, 68):
        pen.line(curve((40, y - 8), (14, y + 10), (4, y - 4)), STEEL, 6, OUTLINE, 1.2)
    _sailor(pen, rng, lambda pen, _: _plumed_hat(pen, (52, 50, 66)))


_LIKENESSES: dict[str, Callable[[Pen, Random], None]] = {
    "Admiral Biscuit": _cat,  # not shown
    "Old Nine-Arms": _kraken,  # not shown
    "The Late Captain Marrow": _drowned,  # not shown
    "The Widow Tempest": _widow,  # not shown
    "Countess Ducat": lambda pen, rng: _sailor(pen, rng, _tiara),  # not shown
}


@cached
def portrait(name: str, size: int) -> Image.Image:
    """The face for a name as the content has it, untranslated, so that every reader sees the same one."""
    pen, rng = sheet(size), Random(name)
    pen.box((0, 0, 100, 100), lighter(rng.choice(_CLOTH), 0.55))
    _LIKENESSES.get(name, _sailor)(pen, rng)
    face, mask = pen.finish(), sheet(size)
    mask.box((0, 0, 100, 100), WHITE, 12)
    return ImageChops.multiply(face, mask.finish())
