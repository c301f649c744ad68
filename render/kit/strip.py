"""The plate that shows one player beside a board."""

from collections.abc import Sequence

from PIL import Image

from render.kit.lettering import seat_label, write
from render.kit.palette import GOLD, PANEL, SEATS, Colour, mix
from render.kit.pen import Pen, grown
from render.kit.shapes import emblem
from render.kit.sketch import Canvas
from render.kit.sprites import cached, stamp

NEWS_HEIGHT = 48
_RIM = 3


@cached
def plate(
    size: tuple[int, int], fill: Colour = PANEL, rim: Colour | None = None, radius: int = 14
) -> Image.Image:
    """A rounded panel."""
    pen = Pen(*size, oversample=2)
    box = (0, 0, *size)
    pen.box(grown(box, -_RIM) if rim else box, fill, radius - _RIM if rim else radius, rim, _RIM)
    return pen.finish()


def player_strip(
    canvas: Image.Image,
    box: tuple[int, int, int, int],
    seat: int,
    name: str,
    score: str,
    details: Sequence[Image.Image] = (),
    active: bool = False,
    news: Sequence[Image.Image] | None = None,
    badge: Image.Image | None = None,
) -> None:
    """Emblem, name and score on one line, and the game's own sprites in a row beneath, shrunk if need be.

    For a picture 1,000 px wide, a box 100 px high (60 without details) can be read on a phone.
    `news` is a third row, such as what the player just did, and takes the box's last `NEWS_HEIGHT` pixels.
    A `badge` stands before the score.
    """
    left, top, right, bottom = box
    colour = SEATS[seat].colour
    rim = GOLD if active else mix(PANEL, colour, 0.45)
    lay_plate(canvas, box, mix(PANEL, colour, 0.1), rim)
    if news is not None:
        bottom -= NEWS_HEIGHT
        canvas.paste(mix(PANEL, colour, 0.25), (left + 14, bottom - 4, right - 14, bottom - 2))
        _lay_row(canvas, news, (left + 14, bottom - 2 + NEWS_HEIGHT // 2), right - left - 28, 5)
    line = round((bottom - top) * (0.52 if details else 0.9))
    middle = top + line // 2 + 3 if details else (top + bottom) // 2
    size = min(44, round(line * 0.66))
    stamp(canvas, emblem(seat, round(size * 1.15)), (left + 10, middle), "lm")
    taken = write(canvas, (right - 14, middle), score, round(size * 1.2), bold=True, anchor="rm")
    if badge:
        stamp(canvas, badge, (right - 22 - taken, middle), "rm")
        taken += badge.width + 4
    start = left + 16 + round(size * 1.15)
    write(
        canvas,
        (start, middle),
        seat_label(name, seat),
        size,
        bold=True,
        width=max(1, right - 24 - taken - start),
    )
    if details:
        _lay_row(canvas, details, (left + 14, (top + line + bottom) // 2 - 2), right - left - 28, 8)


def lay_plate(
    canvas: Canvas,
    box: tuple[int, int, int, int],
    fill: Colour,
    rim: Colour | None = None,
    radius: int = 14,
) -> None:
    """A large `plate`. Only its rounded ends need blending, which is many times slower than filling."""
    left, top, right, bottom = box
    end = radius + 2
    ends = plate((2 * end, bottom - top), fill, rim, radius)
    stamp(canvas, ends, (left, top), "lt")
    stamp(canvas, ends, (right, top), "rt")
    canvas.paste(rim or fill, (left + end, top, right - end, bottom))
    canvas.paste(fill, (left + end, top + _RIM, right - end, bottom - _RIM))


def _lay_row(
    canvas: Image.Image, sprites: Sequence[Image.Image], start: tuple[int, int], width: int, gap: int
) -> None:
    x, y = start
    if sum(each.width + gap for each in sprites) - gap > width:
        sprites = [row_of(sprites, width, max(each.height for each in sprites), gap=gap)]
    for sprite in sprites:
        stamp(canvas, sprite, (x, y), "lm")
        x += sprite.width + gap


def row_of(
    sprites: Sequence[Image.Image], width: int, height: int, *, gap: int = 8, centred: bool = False
) -> Image.Image:
    """The sprites side by side on a sheet of that size, shrunk if they would not fit."""
    length = sum(each.width + gap for each in sprites) - gap
    scale = max(1, length / width)
    row = Image.new("RGBA", (max(length, width), round(height * scale)))
    x = (row.width - length) // 2 if centred else 0
    for sprite in sprites:
        row.paste(sprite, (x, (row.height - sprite.height) // 2))
        x += sprite.width + gap
    return row.resize((width, height), Image.Resampling.HAMMING) if scale > 1 else row
