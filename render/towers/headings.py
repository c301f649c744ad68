"""Lines of our own words, which shrink as far as they must and are never cut."""

from PIL import Image

from render.kit.lettering import text
from render.kit.palette import GOLD, Colour
from render.kit.strip import row_of


def heading(
    words: str, size: int, width: int, colour: Colour = GOLD, halo: Colour | None = None
) -> Image.Image:
    """One bold line, scaled down if it would be wider than `width`."""
    line = text(words, size, colour, bold=True, halo=halo)
    return line if line.width <= width else row_of([line], width, line.height)
