"""Wizards, alone and in crowds, and the potions that they earn."""

from collections import Counter
from collections.abc import Sequence

from PIL import Image

from engine.towers.track import Crowd
from render.kit.lettering import text
from render.kit.palette import OUTLINE, SEATS, WHITE, darker, lighter
from render.kit.pen import Pen, arc, curve
from render.kit.shapes import shape
from render.kit.sprites import briefly_cached, cached, stamp

WIZARD = 46, 64
_CLOSEST = 27
"""Wizards in a rank may overlap, so long as each one's emblem shows."""
_SKIN = (255, 214, 178)
_BREW = (110, 240, 130)
_GLASS = (206, 226, 240)


@cached
def wizard(seat: int, scale: float = 1) -> Image.Image:
    """A wizard dressed in the seat's colour, with the seat's shape on its robe."""
    style, pen = SEATS[seat], Pen(*WIZARD, scale)
    robe = [*curve((14, 29), (4, 40), (3, 61)), *curve((43, 61), (42, 40), (32, 29))]
    pen.polygon(robe, style.colour, OUTLINE, 2)
    pen.oval((14, 17, 32, 33), _SKIN, OUTLINE, 1.5)
    for x in (19.5, 26.5):
        pen.disc((x, 26.5), 1.4, OUTLINE)
    hat = [(7, 22), *curve((14, 18), (18, 4), (31, 2)), *curve((31, 2), (27, 9), (32, 18)), (39, 22)]
    pen.polygon(hat, style.colour, OUTLINE, 2)
    pen.line([(15, 18), (31, 18)], darker(style.colour, 0.35), 2.5)
    pen.polygon(shape(style.shape, (23, 48), 11.5), style.ink)
    return pen.finish()


@briefly_cached
def crowd(owners: Crowd, width: int, scale: float) -> Image.Image:
    """Wizards side by side. If one rank cannot hold them, each player has one figure and a count."""
    figures, closest = [wizard(owner, scale) for owner in owners], round(_CLOSEST * scale)
    if _abreast(figures, closest, width) < len(owners) > len(set(owners)):
        figures = [_counted(owner, count) for owner, count in Counter(owners).items()]
        closest = figures[0].width
    wide, high = figures[0].size
    ranks = -(-len(figures) // _abreast(figures, closest, width))
    abreast = -(-len(figures) // ranks)
    pitch = min(wide, (width - wide) / max(1, abreast - 1))
    sheet = Image.new("RGBA", (width, ranks * high))
    for rank in range(ranks):
        row = figures[rank * abreast : (rank + 1) * abreast]
        for place, figure in enumerate(row):
            stamp(sheet, figure, (width / 2 + (place - (len(row) - 1) / 2) * pitch, rank * high), "mt")
    return sheet


def _abreast(figures: Sequence[Image.Image], closest: int, width: int) -> int:
    return 1 + (width - figures[0].width) // closest


def _counted(owner: int, count: int) -> Image.Image:
    sheet = Image.new("RGBA", (WIZARD[0] + 16, WIZARD[1]))
    stamp(sheet, wizard(owner), (0, 0), "lt")
    if count > 1:
        stamp(
            sheet,
            text(str(count), 42, lighter(SEATS[owner].colour, 0.4), True, halo=OUTLINE),
            (sheet.width + 2, 22),
            "rm",
        )
    return sheet


@cached
def potion(scale: float) -> Image.Image:
    pen = Pen(34, 44, scale)
    pen.polygon([(13, 7), (21, 7), *arc((17, 28), 14, 14, -72, 252)], _GLASS, OUTLINE, 2)
    pen.polygon(arc((17, 28), 12.5, 12.5, -35, 215), _BREW)
    pen.disc((12, 29), 2.5, WHITE)
    pen.box((12, 1, 22, 8), (196, 140, 84), 2, OUTLINE, 1)
    return pen.finish()
