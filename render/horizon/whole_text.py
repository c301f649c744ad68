"""Labels that must be shown whole in a fixed space, however long their translation is."""

from PIL import Image

from render.kit.lettering import drawable, fit, write
from render.kit.palette import INK, Colour


def size_within(words: str, size: int, width: int, bold: bool = False) -> int:
    """That type size, or the largest smaller one at which the words fit the width."""
    words = drawable(words)
    while size > 1 and fit(words, size, width, bold) != (words, size):
        size -= 1
    return size


def write_whole(
    canvas: Image.Image,
    at: tuple[float, float],
    words: str,
    size: int,
    colour: Colour = INK,
    *,
    width: int,
    bold: bool = False,
    anchor: str = "lm",
    halo: Colour | None = None,
) -> int:
    """Write one line, shrunk as far as the width needs and never cut. Returns how wide it was."""
    size = size_within(words, size, width, bold)
    return write(canvas, at, words, size, colour, bold=bold, anchor=anchor, halo=halo)
