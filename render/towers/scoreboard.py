"""Who is who, and what each player has."""

from collections.abc import Sequence

from PIL import Image

from engine.towers.rules import Rules
from engine.towers.state import View
from render.kit.lettering import seat_label, size_to_fit, text, write, write_whole
from render.kit.palette import GOLD, INK, MUTED, SEATS, mix
from render.kit.shapes import emblem
from render.kit.sprites import stamp
from render.kit.strip import lay_plate, row_of
from render.towers.background import ZENITH
from words import tr_context

WIDTH = 500
"""Any wider would cover the trails that pass beside it."""
_HEADINGS, _ROW, _NAME_LEFT, _HALF_CELL, _KEY_EMBLEM = 44, 46, 52, 32, 42
_COLUMN_WIDTHS = {2: (120, 134), 3: (96, 112, 118)}
"""By the number of columns."""
KEY_HEIGHT = 56


def scoreboard_height(seats: int) -> int:
    return _HEADINGS + _ROW * seats + 8


def draw_scoreboard(
    rules: Rules, names: Sequence[str], view: View, sheet: Image.Image, corner: tuple[int, int]
) -> None:
    """A row for each player. The reader's is lit in their colour."""
    columns, (left, head) = _columns(rules, view), corner
    lay_plate(sheet, (left, head, left + WIDTH, head + scoreboard_height(view.seats)), ZENITH, radius=20)
    widths, headings = _COLUMN_WIDTHS[len(columns)], [heading for heading, _ in columns]
    middles = [WIDTH - 4 - sum(widths[place:]) + width / 2 for place, width in enumerate(widths)]
    size = min(size_to_fit(each, 36, width - 7) for each, width in zip(headings, widths, strict=True))
    for x, heading, width in zip(middles, headings, widths, strict=True):
        write_whole(
            sheet, (left + x, head + 24), heading, size, mix(MUTED, INK, 0.5), width=width - 6, anchor="mm"
        )
    for seat in range(view.seats):
        top, you = head + _HEADINGS + _ROW * seat, seat == view.seat
        if you:
            lay_plate(
                sheet, (left + 6, top, left + WIDTH - 6, top + _ROW), mix(ZENITH, SEATS[seat].colour, 0.3)
            )
        y = top + _ROW // 2
        stamp(sheet, emblem(seat, 42), (left + 10, y), "lm")
        write(
            sheet,
            (left + _NAME_LEFT, y),
            _name(names, view, seat),
            36,
            INK,
            bold=you,
            width=round(middles[0]) - _HALF_CELL - _NAME_LEFT,
        )
        for place, (x, (_, cells)) in enumerate(zip(middles, columns, strict=True)):
            write(sheet, (left + x, y), cells[seat], 38, INK if place else GOLD, bold=True, anchor="mm")


def _columns(rules: Rules, view: View) -> list[tuple[str, list[str]]]:
    wizards, bottles = rules.wizards(view.seats), rules.bottles(view.seats)
    inside = [f"{count}/{wizards}" for count in view.inside]
    columns = [(tr_context("a narrow column: wizards inside Ravenskeep", "Inside"), inside)]
    if rules.published:
        filled = [f"{bottles - empty}/{bottles}" for empty in view.bottles]
        columns.append((tr_context("a narrow column: bottles filled, of all", "Bottles"), filled))
    return [*columns, (tr_context("a narrow column: potions in hand", "Potions"), [*map(str, view.potions)])]


def _name(names: Sequence[str], view: View, seat: int) -> str:
    return tr_context("in place of a name", "You") if seat == view.seat else seat_label(names[seat], seat)


def player_key(names: Sequence[str], view: View, width: int) -> Image.Image:
    """Whose each emblem is, on one line."""
    labels = [(_name(names, view, seat), seat == view.seat) for seat in range(view.seats)]
    lengths = [min(260, text(label, 36, INK, bold).width + 1) for label, bold in labels]
    longest = _fair_share(lengths, width - (_KEY_EMBLEM + 8) * view.seats)
    parts = []
    for seat, (label, bold) in enumerate(labels):
        name = text(label, 36, INK, bold, longest)
        parts.append(row_of([emblem(seat, 40), name], name.width + _KEY_EMBLEM, KEY_HEIGHT, gap=2))
    gap = min(40, (width - sum(part.width for part in parts)) // view.seats)
    return row_of(parts, width, KEY_HEIGHT, gap=gap, centred=True)


def _fair_share(lengths: Sequence[int], room: int) -> int:
    """The most that any one length may keep for all to fit. Short ones leave their share to the rest."""
    for place, length in enumerate(sorted(lengths)):
        if length > (share := room // (len(lengths) - place)):
            return share
        room -= length
    return max(lengths)
