"""Where each square lies in the picture. A long board is folded in two, so its squares are no smaller."""

from dataclasses import dataclass
from functools import cache, cached_property

from engine.seeker.board import Board
from engine.seeker.squares import OFFSETS, square_name

SQUARE = 102, 86
"""A square's width and height. It is a little squat, since a panel on a phone is short of height."""
GUTTER = 22
"""Between the squares, and round them all. Only barriers stand in it."""
PITCH = SQUARE[0] + GUTTER, SQUARE[1] + GUTTER
MARGIN = 40
"""To the north and the west, for the coordinates."""
_FAR_MARGIN = 8
_FOLD_NOTE = 34
_LONGEST = 8

Spot = tuple[int, int]


@dataclass(frozen=True)
class Layout:
    columns: int
    rows: int

    @staticmethod
    def of(board: Board) -> "Layout":
        return _shared(board.columns, board.rows)

    @property
    def folded(self) -> bool:
        return max(self.columns, self.rows) > _LONGEST

    @property
    def part(self) -> tuple[int, int]:
        """The columns and rows of the board, or of each half of a folded one."""
        return min(self.columns, _LONGEST), min(self.rows, _LONGEST)

    @property
    def size(self) -> tuple[int, int]:
        *_, right, bottom = self.box(self.columns * self.rows - 1, GUTTER)
        return right + _FAR_MARGIN * (1 + 2 * self.folded), bottom + _FAR_MARGIN + _FOLD_NOTE * self.folded

    def centre(self, square: int) -> Spot:
        return self._centres[square]

    @cached_property
    def _centres(self) -> list[Spot]:
        return [self._place(square) for square in range(self.columns * self.rows)]

    def _place(self, square: int) -> Spot:
        row, column = divmod(square, self.columns)
        across, down = self.part
        lead = MARGIN + GUTTER
        x = lead + column % across * PITCH[0] + row // down * (across * PITCH[0] + lead)
        y = lead + row % down * PITCH[1] + column // across * (down * PITCH[1] + lead)
        return x + SQUARE[0] // 2, y + SQUARE[1] // 2

    def box(self, square: int, border: int = 0) -> tuple[int, int, int, int]:
        (x, y), across, down = self.centre(square), SQUARE[0] // 2 + border, SQUARE[1] // 2 + border
        return x - across, y - down, x + across, y + down

    def name(self, square: int) -> str:
        return square_name(square, self.columns)

    def side(self, square: int, side: int, beyond: int = 0) -> Spot:
        """The middle of the gutter on one side of a square, or a spot that many pixels further out."""
        return shifted(self.centre(square), side, PITCH[1 - side % 2] // 2 + beyond)

    def tile_centre(self, square: int) -> Spot:
        row, column = divmod(square, self.columns)
        x, y = self.centre((row - row % 2) * self.columns + column - column % 2)
        return x + PITCH[0] // 2, y + PITCH[1] // 2


_shared = cache(Layout)


def shifted(spot: Spot, direction: int, distance: int) -> Spot:
    across, down = OFFSETS[direction]
    return spot[0] + across * distance, spot[1] + down * distance
