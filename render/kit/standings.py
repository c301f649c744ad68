"""A ranked table: a game's final scores, or a leaderboard."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from render.kit.encoding import encode
from render.kit.lettering import name_label, seat_label, text, write
from render.kit.palette import BACKDROP, GOLD, INK, MUTED, OUTLINE, PANEL, RULE, darker, mix
from render.kit.pen import Pen
from render.kit.picture import Picture
from render.kit.shapes import emblem
from render.kit.sprites import cached, stamp
from render.kit.strip import plate

_WIDTH, _MARGIN = 1000, 20
_CELLS_WIDTH = 560
"""The most that the cells may take, which leaves room for a name."""
_MEDALS = {1: GOLD, 2: (205, 212, 224), 3: (214, 146, 92)}


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    """0 for someone who has no place yet."""
    name: str
    cells: Sequence[str]
    """One for each heading. The last is the figure that counts, and is set in bold."""
    seat: int | None = None


def standings(
    title: str,
    headings: Sequence[str | Image.Image],
    rows: Sequence[Standing],
    alt: str,
    *,
    subtitle: str = "",
) -> Picture:
    """A heading is a short word, or a sprite up to 64 px high. A dozen rows still read on a desktop."""
    pitch, top = 112 if len(rows) <= 6 else 80, 216 if subtitle else 170
    canvas = Image.new("RGB", (_WIDTH, top + pitch * len(rows) + _MARGIN), BACKDROP)
    write(canvas, (_WIDTH / 2, 56), title, 54, GOLD, bold=True, anchor="mm", width=_WIDTH - 60)
    write(canvas, (_WIDTH / 2, 114), subtitle, 32, MUTED, anchor="mm", width=_WIDTH - 60)
    columns = _columns(headings, rows)
    for heading, (x, width) in zip(headings, columns, strict=True):
        sprite = text(heading, 28, MUTED, width=width - 6) if isinstance(heading, str) else heading
        stamp(canvas, sprite, (x, top - 36))
    for index, row in enumerate(rows):
        _row(canvas, row, columns, top + pitch * index, pitch - 10)
    return encode(canvas, alt)


def _columns(headings: Sequence[str | Image.Image], rows: Sequence[Standing]) -> list[tuple[float, int]]:
    """The centre and width of each column, packed against the right edge."""
    widths = []
    for index, heading in enumerate(headings):
        sprites = [text(row.cells[index], 44 if index == len(headings) - 1 else 36) for row in rows]
        sprites.append(text(heading, 28) if isinstance(heading, str) else heading)
        widths.append(max(sprite.width for sprite in sprites) + 26)
    squeeze = min(1, _CELLS_WIDTH / max(1, sum(widths)))
    return [
        (_WIDTH - _MARGIN - 10 - (sum(widths[index:]) - width / 2) * squeeze, round(width * squeeze))
        for index, width in enumerate(widths)
    ]


def _row(
    canvas: Image.Image, row: Standing, columns: Sequence[tuple[float, int]], top: int, height: int
) -> None:
    fill, rim = (mix(PANEL, GOLD, 0.12), GOLD) if row.rank == 1 else (PANEL, None)
    stamp(canvas, plate((_WIDTH - 2 * _MARGIN, height), fill, rim), (_MARGIN, top), "lt")
    middle, start = top + height / 2, _MARGIN + 84
    stamp(canvas, _medal(row.rank), (_MARGIN + 44, middle))
    name = name_label(row.name)
    if row.seat is not None:
        stamp(canvas, emblem(row.seat, 46), (start, middle), "lm")
        name, start = seat_label(row.name, row.seat), start + 54
    end = columns[0][0] - columns[0][1] / 2 if columns else _WIDTH - 2 * _MARGIN
    write(canvas, (start, middle), name, 40, bold=True, width=round(end - start))
    for index, (cell, (x, width)) in enumerate(zip(row.cells, columns, strict=True), 1):
        last = index == len(columns)
        size, colour = (44, INK) if last else (36, mix(INK, MUTED, 0.5))
        write(canvas, (x, middle), cell, size, colour, bold=last, anchor="mm", width=width - 6)


@cached
def _medal(rank: int) -> Image.Image:
    pen = Pen(60, 60)
    colour = _MEDALS.get(rank, RULE)
    pen.disc((30, 30), 24, colour, darker(colour, 0.3), 4)
    pen.text((30, 29), str(rank or "–"), 32 if rank < 100 else 24, OUTLINE if rank in _MEDALS else INK)
    return pen.finish()
