"""A page of a tournament's standings, or of a league's year."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from render.kit.encoding import encode
from render.kit.lettering import first_that_fits, name_label, text, write
from render.kit.palette import BACKDROP, GOLD, INK, MUTED, PANEL, SEATS, mix
from render.kit.picture import Picture
from render.kit.sprites import stamp
from render.kit.strip import plate
from render.tournament.cup import cup
from words import tr_context

MOST_ROWS = 12
"""This many rows make the picture square."""
_WIDTH, _MARGIN, _TOP, _PITCH = 1000, 20, 190, 66
_NARROWEST_COLUMN, _WIDEST_COLUMN = 116, 140
_DECIDING = SEATS[1].colour


@dataclass(frozen=True, slots=True)
class Row:
    rank: int
    """0 for someone with no result yet."""
    name: str
    figures: Sequence[str]
    """One figure for each heading. The last is the one that counts."""
    leading: bool = False
    out: bool = False
    crowned: bool = False
    deciding: int | None = None
    """Which figure breaks a tie in their favour."""
    short_name: str = ""
    """Drawn if the name does not fit. Without one, the name is cut short."""


def draw_standings(
    titles: Sequence[str], subtitle: str, headings: Sequence[str], rows: Sequence[Row], alt: str
) -> Picture:
    """Draw a table of figures, under the first of the `titles` that fits."""
    canvas = Image.new("RGB", (_WIDTH, _TOP + _PITCH * len(rows) + _MARGIN - 6), BACKDROP)
    write(
        canvas,
        (_WIDTH / 2, 50),
        first_that_fits(titles, 56, _WIDTH - 60, bold=True),
        56,
        GOLD,
        bold=True,
        anchor="mm",
        width=_WIDTH - 60,
    )
    write(canvas, (_WIDTH / 2, 108), subtitle, 34, MUTED, anchor="mm", width=_WIDTH - 60)
    width = min(_WIDEST_COLUMN, max(_NARROWEST_COLUMN, *(text(each, 31).width + 4 for each in headings)))
    centres = [_WIDTH - _MARGIN - 8 - width * (back + 0.5) for back in reversed(range(len(headings)))]
    for heading, x in zip(headings, centres, strict=True):
        write(canvas, (x, _TOP - 24), heading, 31, MUTED, anchor="mm", width=width)
    for index, row in enumerate(rows):
        _draw_row(canvas, row, centres, width, _TOP + _PITCH * index)
    return encode(canvas, alt)


def _draw_row(canvas: Image.Image, row: Row, centres: Sequence[float], width: int, top: int) -> None:
    height, ink = _PITCH - 6, mix(MUTED, PANEL, 0.2) if row.out else INK
    middle, start = top + height / 2, _MARGIN + 96
    fill, rim = (mix(PANEL, GOLD, 0.14), GOLD) if row.leading else (PANEL, None)
    stamp(canvas, plate((_WIDTH - 2 * _MARGIN, height), fill, rim), (_MARGIN, top), "lt")
    write(
        canvas,
        (_MARGIN + 48, middle),
        str(row.rank or "–"),
        36,
        GOLD if row.leading else MUTED,
        bold=True,
        anchor="mm",
    )
    out = tr_context("a short tag beside someone who cannot reach the final", "out")
    mark = cup(50) if row.crowned else text(out, 31, ink) if row.out else None
    room = round(centres[0] - width / 2 + 30 - start) - (mark.width + 14 if mark else 0)
    name = name_label(row.name)
    name = first_that_fits([name, row.short_name or name], 40, room, bold=True)
    taken = write(canvas, (start, middle), name, 40, ink, bold=True, width=room)
    if mark:
        stamp(canvas, mark, (start + taken + 14, middle + 1), "lm")
    for column, (figure, x) in enumerate(zip(row.figures, centres, strict=True)):
        counts, decides = column == len(centres) - 1, column == row.deciding
        colour = _DECIDING if decides else GOLD if counts and not row.out else ink
        write(
            canvas,
            (x, middle),
            figure,
            42 if counts else 36,
            colour,
            bold=counts or decides,
            anchor="mm",
            width=width,
        )
