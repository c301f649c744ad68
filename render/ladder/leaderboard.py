"""A page of a leaderboard, with the viewer's row picked out wherever it belongs."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from render.kit.encoding import encode
from render.kit.lettering import first_that_fits, name_label, text, write
from render.kit.palette import BACKDROP, GOLD, INK, MUTED, OUTLINE, PANEL, SEATS, darker, mix
from render.kit.pen import Pen
from render.kit.picture import Picture
from render.kit.sprites import cached, stamp
from render.kit.strip import plate
from words import tr_context

_WIDTH, _MARGIN, _TOP, _PITCH, _GAP = 1000, 20, 200, 68, 32
"""Ten rows and the viewer's own fit a square, which Discord shows at full width."""
_COLUMNS = ((604, 150), (742, 110), (842, 90), (931, 88))
"""The centre and width of each column of figures, unless a long heading widens it."""
_HEADING_SIZE, _WIDEST_COLUMN = 30, 150
MEDALS = {1: GOLD, 2: (205, 212, 224), 3: (214, 146, 92)}
_LEAST_NAME_ROOM = 200
_OWN = SEATS[1].colour


@dataclass(frozen=True, slots=True)
class PictureRow:
    rank: int
    name: str
    figures: Sequence[str]
    """One figure for each of the four headings."""
    own: bool = False
    provisional: bool = False


def draw_leaderboard(
    title: str,
    subtitles: Sequence[str],
    headings: Sequence[str],
    lead: int,
    runs: Sequence[Sequence[PictureRow]],
    alt: str,
) -> Picture:
    """Draw a page, under the first of the `subtitles` that fits.

    `lead` is the column sorted by. Dots between `runs` stand for the places left out.
    """
    height = _TOP + _PITCH * sum(map(len, runs)) + _GAP * (len(runs) - 1) + _MARGIN - 8
    canvas = Image.new("RGB", (_WIDTH, height), BACKDROP)
    write(canvas, (_WIDTH / 2, 56), title, 56, GOLD, bold=True, anchor="mm", width=_WIDTH - 60)
    subtitle, columns = first_that_fits(subtitles, 34, _WIDTH - 60), _columns(headings, lead)
    write(canvas, (_WIDTH / 2, 116), subtitle, 34, MUTED, anchor="mm", width=_WIDTH - 60)
    for column, (heading, (x, width)) in enumerate(zip(headings, columns, strict=True)):
        colour = GOLD if column == lead else MUTED
        write(
            canvas,
            (x, _TOP - 26),
            heading,
            _HEADING_SIZE,
            colour,
            bold=column == lead,
            anchor="mm",
            width=width,
        )
    top = _TOP
    for run in runs:
        if top > _TOP:
            write(canvas, (_WIDTH / 2, top + _GAP / 2 - 4), "•  •  •", 36, MUTED, anchor="mm")
            top += _GAP
        for row in run:
            _draw_row(canvas, row, columns, lead, top)
            top += _PITCH
    return encode(canvas, alt)


def _columns(headings: Sequence[str], lead: int) -> list[tuple[int, int]]:
    """The centre and width of each column. One with a long heading grows leftwards, into the names' room."""
    columns, shift = list(_COLUMNS), 0
    for column, (x, width) in reversed(list(enumerate(_COLUMNS))):
        needed = text(headings[column], _HEADING_SIZE, bold=column == lead).width + 8
        extra = max(0, min(needed, _WIDEST_COLUMN) - width)
        columns[column] = x - shift - extra // 2, width + extra
        shift += extra
    return columns


def _draw_row(
    canvas: Image.Image, row: PictureRow, columns: Sequence[tuple[int, int]], lead: int, top: int
) -> None:
    height = _PITCH - 8
    middle = top + height / 2
    fill, rim = (mix(PANEL, _OWN, 0.16), _OWN) if row.own else (PANEL, None)
    stamp(canvas, plate((_WIDTH - 2 * _MARGIN, height), fill, rim), (_MARGIN, top), "lt")
    rank = _rosette(row.rank) if row.rank in MEDALS else text(str(row.rank), 36, MUTED, True, 96)
    stamp(canvas, rank, (_MARGIN + 56, middle))
    start, end = _MARGIN + 114, columns[0][0] - columns[0][1] // 2
    own = text(tr_context("a short tag beside the reader's name", "you"), 30, _OWN, True)
    new = text(tr_context("a short tag beside a newly rated player's name", "new"), 30, MUTED)
    tags = [own] * row.own + [new] * row.provisional
    if row.own and end - start - _width_of(tags) < _LEAST_NAME_ROOM:
        tags = tags[1:]  # The row's colour picks it out too.
    room = end - start - _width_of(tags)
    start += write(canvas, (start, middle), name_label(row.name), 40, bold=True, width=room)
    for tag in tags:
        stamp(canvas, tag, (start + 14, middle + 3), "lm")
        start += 14 + tag.width
    for column, (figure, (x, width)) in enumerate(zip(row.figures, columns, strict=True)):
        size, colour = (42, GOLD) if column == lead else (36, INK)
        write(canvas, (x, middle), figure, size, colour, bold=column == lead, anchor="mm", width=width)


def _width_of(tags: Sequence[Image.Image]) -> int:
    return sum(tag.width + 14 for tag in tags)


@cached
def _rosette(rank: int) -> Image.Image:
    pen, colour = Pen(64, 68, 0.86), MEDALS[rank]
    for side in (-1, 1):
        tail = [(4, 40), (20, 36), (27, 62), (18, 58), (12, 66)]
        pen.polygon([(32 + side * x, y) for x, y in tail], darker(colour, 0.4))
    pen.disc((32, 30), 23, colour, darker(colour, 0.25), 3)
    pen.text((32, 29), str(rank), 34, OUTLINE)
    return pen.finish()
