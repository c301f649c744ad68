"""Captions that the games share: a round's title, and a line of words over a finished picture."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from render.kit.encoding import encode
from render.kit.lettering import first_that_fits, write
from render.kit.palette import GOLD, PANEL
from render.kit.picture import Picture
from words import tr


def round_title(number: int) -> str:
    return tr("Round {number}", number=number)


def captioned(picture: Picture, captions: Sequence[str], alt: str) -> Picture:
    """The picture under a band with the first of the captions that fits it, and with new alt text."""
    with Image.open(BytesIO(picture.data)) as opened:
        width, band = opened.width, opened.width // 14
        canvas = Image.new("RGB", (width, opened.height + band), PANEL)
        canvas.paste(opened.convert("RGB"), (0, band))
    size, room = band * 3 // 5, width - band
    words = first_that_fits(captions, size, room, bold=True)
    write(canvas, (width / 2, band / 2), words, size, GOLD, bold=True, anchor="mm", width=room)
    return encode(canvas, alt)
