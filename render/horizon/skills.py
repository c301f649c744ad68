"""The eight skills, each with its own sign."""

from collections.abc import Callable

from PIL import Image

from engine.horizon.quest_book import SKILLS, Skill
from render.horizon.icons import sheet, tick
from render.horizon.names import skill_name
from render.kit.lettering import write_whole
from render.kit.palette import GOLD, INK, MUTED, PANEL, WHITE, Colour
from render.kit.pen import Pen, arc, curve
from render.kit.shapes import shape
from render.kit.sprites import cached, stamp
from render.kit.strip import plate


def _compass(pen: Pen, ground: Colour) -> None:
    pen.polygon(shape("spark", (50, 50), 46), WHITE)
    pen.disc((50, 50), 7, ground)


def _swords(pen: Pen, ground: Colour) -> None:
    for side in (-1, 1):
        pen.line([(50 - 28 * side, 78), (50 + 28 * side, 22)], WHITE, 11)
        pen.line([(50 - 31 * side, 57), (50 - 7 * side, 81)], WHITE, 8)


def _speech(pen: Pen, ground: Colour) -> None:
    pen.oval((14, 20, 86, 70), WHITE)
    pen.polygon([(30, 60), (54, 66), (24, 86)], WHITE)


def _book(pen: Pen, ground: Colour) -> None:
    for side in (-1, 1):
        spine, edge = 50 + 3 * side, 50 + 37 * side
        top = curve((spine, 32), (50 + 18 * side, 20), (edge, 25))
        pen.polygon([*top, *curve((edge, 71), (50 + 18 * side, 66), (spine, 79))], WHITE)


def _cross(pen: Pen, ground: Colour) -> None:
    pen.box((38, 16, 62, 84), WHITE, 3)
    pen.box((16, 38, 84, 62), WHITE, 3)


def _hammer(pen: Pen, ground: Colour) -> None:
    pen.line([(50, 40), (50, 82)], WHITE, 14)
    pen.box((20, 18, 80, 44), WHITE, 4)


def _crescent(pen: Pen, ground: Colour) -> None:
    pen.polygon(shape("moon", (50, 50), 38), WHITE)


def _tent(pen: Pen, ground: Colour) -> None:
    pen.polygon([(50, 13), (88, 78), (12, 78)], WHITE)
    pen.polygon([(50, 48), *arc((50, 79), 13, 0, 0, 180)], ground)


_SIGNS: dict[Skill, tuple[Callable[[Pen, Colour], None], Colour]] = {
    "navigation": (_compass, (28, 96, 200)),
    "combat": (_swords, (190, 36, 40)),
    "diplomacy": (_speech, (176, 52, 150)),
    "lore": (_book, (98, 62, 186)),
    "medicine": (_cross, (0, 132, 130)),
    "craft": (_hammer, (184, 96, 16)),
    "stealth": (_crescent, (44, 48, 66)),
    "survival": (_tent, (56, 124, 36)),
}


@cached
def sign(skill: Skill, size: int) -> Image.Image:
    pen, (draw, ground) = sheet(size), _SIGNS[skill]
    pen.box((1, 1, 99, 99), ground, 22)
    draw(pen, ground)
    return pen.finish()


def skill_key(canvas: Image.Image, top: int, aboard: frozenset[str] = frozenset()) -> None:
    """Draw every skill's sign and name on two lines, 100 px in all, and tick those aboard."""
    for index, skill in enumerate(SKILLS):
        left, middle = 12 + index % 4 * 256, top + 25 + index // 4 * 50
        if skill in aboard:
            stamp(canvas, plate((250, 48), PANEL, GOLD, 12), (left - 4, middle), "lm")
            stamp(canvas, tick(34), (left + 242, middle), "rm")
        stamp(canvas, sign(skill, 40), (left, middle), "lm")
        colour, width = (INK, 160) if skill in aboard else (MUTED, 200)
        write_whole(
            canvas, (left + 47, middle), skill_name(skill), 29, colour, width=width, bold=skill in aboard
        )
