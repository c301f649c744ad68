"""Small images that are drawn once, kept in a bounded cache, and stamped on to pictures."""

from PIL.Image import Image

from render.kit.blending import blend
from render.kit.sketch import Canvas
from render.kit.sprite_cache import SpriteCache as SpriteCache

CACHE_BYTES, BRIEF_CACHE_BYTES = 48 * 2**20, 4 * 2**20
_SHARES = {"l": 0.0, "t": 0.0, "m": 0.5, "r": 1.0, "b": 1.0}
"""How much of a sprite lies before its anchor."""

cached = SpriteCache(CACHE_BYTES)
briefly_cached = SpriteCache(BRIEF_CACHE_BYTES)
"""For what is quick to make and endless in variety, such as names, so that it pushes out nothing dear."""


def stamp(canvas: Canvas, sprite: Image, at: tuple[float, float], anchor: str = "mm") -> None:
    """Lay an RGBA sprite on an RGB or RGBA canvas. The anchor is l, m or r, then t, m or b."""
    width, height = sprite.size
    corner = round(at[0] - width * _SHARES[anchor[0]]), round(at[1] - height * _SHARES[anchor[1]])
    if not isinstance(canvas, Image):
        canvas.paste(sprite, corner, sprite)
    elif canvas.mode == "RGBA":
        canvas.alpha_composite(sprite, corner)
    else:
        blend(canvas, sprite, corner)
