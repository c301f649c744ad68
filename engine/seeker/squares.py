"""Squares and directions. A square is its number in reading order: `row * columns + column`."""

import re
from functools import cache
from typing import Literal

from msgspec import Struct

NORTH, EAST, SOUTH, WEST = DIRECTIONS = (0, 1, 2, 3)
OFFSETS = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""The change of column and of row, by direction."""

StepKind = Literal["slide", "wrap", "jump", "bounce", "rebound", "carried"]


class Step(Struct, frozen=True, gc=False):
    """One step of a wizard's path, with the square and heading that it has afterwards.

    `slide` enters the next square, `wrap` does so across the board's edge, and `jump` goes from a portal
    to its twin. `bounce` (a mirror) and `rebound` (the spell) reverse on the spot. `carried` is a Twist.
    """

    kind: StepKind
    square: int
    heading: int


def opposite(direction: int) -> int:
    return direction ^ 2


def square_name(square: int, columns: int) -> str:
    row, column = divmod(square, columns)
    return f"{chr(ord('A') + column)}{row + 1}"


def parse_square(text: str, columns: int, rows: int) -> int | None:
    """The square that `c4` or ` C 4 ` names, or None if the board has no such square."""
    match = re.fullmatch(r"\s*([A-Za-z])\s*([0-9]{1,2})\s*", text)
    if not match:
        return None
    column, row = ord(match[1].upper()) - ord("A"), int(match[2]) - 1
    return row * columns + column if column < columns and 0 <= row < rows else None


@cache
def open_steps(columns: int, rows: int) -> tuple[Step, ...]:
    """The step out of each square on a board without barriers, at `square * 4 + heading`."""
    steps = []
    for square in range(columns * rows):
        for heading, (across, down) in enumerate(OFFSETS):
            column, row = square % columns + across, square // columns + down
            kind: StepKind = "slide" if 0 <= column < columns and 0 <= row < rows else "wrap"
            steps.append(Step(kind, row % rows * columns + column % columns, heading))
    return tuple(steps)
