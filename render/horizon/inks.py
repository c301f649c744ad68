"""The colours of the chart's ground, by number. Pillow draws routes ten times faster in one channel.

The sea's inks run from light to dark, so that a blend of two numbers is a blend of their colours.
"""

from itertools import pairwise

from PIL import Image

from render.horizon import colours
from render.horizon.colours import PARCHMENT, SEPIA, VELLUM
from render.kit.palette import darker, mix

NEW_WATER, WATER, SEAM, FAINT_ROUTE, ROUTE = 0, 48, 78, 108, 240
COAST, NEAR_COAST, FAR_COAST, PAPER, DARK_FIBRE, LIGHT_FIBRE = range(ROUTE + 1, ROUTE + 7)

_SEA = {
    NEW_WATER: colours.NEW_WATER,
    WATER: colours.WATER,
    SEAM: darker(colours.WATER, 0.09),
    FAINT_ROUTE: colours.FAINT_ROUTE,
    ROUTE: colours.ROUTE,
}
_COLOURS = (
    *(
        mix(_SEA[light], _SEA[dark], step / (dark - light))
        for light, dark in pairwise(_SEA)
        for step in range(dark - light)
    ),
    colours.ROUTE,
    *(mix(PARCHMENT, SEPIA, share) for share in (0.7, 0.17, 0.07, 0, 0.08)),
    mix(PARCHMENT, VELLUM, 0.5),
)
_PALETTE = b"".join(map(bytes, _COLOURS))


def in_colour(ground: Image.Image) -> Image.Image:
    """An RGB canvas from a greyscale image of inks, which cannot be drawn on afterwards."""
    ground.putpalette(_PALETTE)
    return ground.convert("RGB")
