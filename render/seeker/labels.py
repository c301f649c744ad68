"""Our own words in a picture. A long translation is set smaller, where a player's name would be cut."""

from render.kit.lettering import drawable, fit, write
from render.kit.palette import INK, Colour
from render.kit.sketch import Canvas


def size_to_fit(words: str, size: int, width: int, bold: bool = False) -> int:
    """The type size, at most `size`, at which all the words fit in that width."""
    whole = drawable(words)
    while size > 1 and fit(whole, size, width, bold)[0] != whole:
        size -= 1
    return fit(whole, size, width, bold)[1]


def write_label(
    canvas: Canvas,
    at: tuple[float, float],
    words: str,
    size: int,
    width: int,
    colour: Colour = INK,
    *,
    bold: bool = False,
    anchor: str = "lm",
) -> None:
    write(canvas, at, words, size_to_fit(words, size, width, bold), colour, bold=bold, anchor=anchor)
