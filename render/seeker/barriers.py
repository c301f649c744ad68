"""What is printed on the tiles: walls and mirrors in the gutters, and portals."""

from itertools import pairwise

from PIL import Image

from engine.seeker.board import BarrierKind, Board
from engine.seeker.squares import open_steps, opposite
from render.kit.palette import OUTLINE, WHITE, Colour, darker, lighter
from render.kit.pen import Pen, arc
from render.kit.sketch import Canvas
from render.kit.sprites import cached, stamp
from render.seeker.layout import GUTTER, SQUARE, Layout, Spot

PORTAL_LETTERS = "XYZ"
PORTAL_COLOURS: tuple[Colour, ...] = (70, 245, 200), (214, 160, 255), (255, 226, 120)
BRICK: Colour = (74, 46, 36)
GLASS: Colour = (40, 186, 250)
_MORTAR = (132, 98, 78)
_MIRROR_FRAME = (8, 52, 104)
_THICK, _THIN = GUTTER + 2, GUTTER // 2 + 3


def barrier_spots(board: Board, layout: Layout) -> dict[Spot, tuple[BarrierKind, bool, int]]:
    """Each barrier's kind, whether it is upright, and its thickness, by its place.

    One on an edge is shown at both ends. A wall and a mirror on one line share the gutter, each on the
    side from which it counts.
    """
    own = {(barrier.square, barrier.side): barrier.kind for barrier in board.barriers}
    spots = {}
    for (square, side), kind in own.items():
        facing = open_steps(board.columns, board.rows)[square * 4 + side].square, opposite(side)
        here, there, other = layout.side(square, side), layout.side(*facing), own.get(facing, kind)
        if here == there and other != kind:
            spots[layout.side(square, side, -_THIN // 2)] = kind, side % 2 == 1, _THIN
        else:
            spots[here], spots[there] = (kind, side % 2 == 1, _THICK), (other, side % 2 == 1, _THICK)
    return spots


def draw_barriers(canvas: Canvas, board: Board, layout: Layout) -> None:
    for spot, (kind, upright, thickness) in barrier_spots(board, layout).items():
        stamp(canvas, barrier(kind, SQUARE[upright] + 14, thickness, upright), spot)


@cached
def barrier(kind: BarrierKind, length: int, thickness: int = _THICK, upright: bool = False) -> Image.Image:
    if upright:
        return barrier(kind, length, thickness).transpose(Image.Transpose.TRANSPOSE)
    pen = Pen(length, thickness)
    (_wall if kind == "wall" else _mirror)(pen, length, thickness)
    return pen.finish()


def _wall(pen: Pen, length: int, thickness: int) -> None:
    """Dark and with faint joints, so that on a phone it is still one solid bar."""
    pen.box((2, 2, length - 2, thickness - 2), _MORTAR, 2, darker(BRICK, 0.6), 2)
    course, brick = (thickness - 4) / 2, (length - 4) / 4
    for row, joints in enumerate(((0, 1, 2, 3, 4), (0, 0.5, 1.5, 2.5, 3.5, 4))):
        for left, right in pairwise(joints):
            top = 2 + course * row
            pen.box((2.8 + left * brick, top + 0.8, 1.2 + right * brick, top + course - 0.8), BRICK, 1.5)


def _mirror(pen: Pen, length: int, thickness: int) -> None:
    top, middle, bottom = 3.5, thickness / 2, thickness - 3.5
    west, east = (
        [(14, bottom), (3, middle), (14, top)],
        [(length - 14, top), (length - 3, middle), (length - 14, bottom)],
    )
    pen.polygon([*west, *east], GLASS, _MIRROR_FRAME, 3.5)
    for share, width in ((0.24, 0.13), (0.43, 0.05), (0.64, 0.07)):
        left, right = length * share, length * (share + width)
        pen.polygon([(left + 9, top), (right + 9, top), (right, bottom), (left, bottom)], WHITE)


@cached
def portal(pair: int) -> Image.Image:
    """A whirlpool wide enough to show all round a piece."""
    pen, colour = Pen(*SQUARE), PORTAL_COLOURS[pair]
    x, y = centre = SQUARE[0] / 2, SQUARE[1] / 2
    pen.oval((3, 3, 2 * x - 3, 2 * y - 3), colour, darker(colour, 0.55), 3)
    for inset, depth in ((13, 0.14), (24, 0.3), (35, 0.55)):
        pen.oval((inset * 1.1, inset, 2 * x - inset * 1.1, 2 * y - inset), darker(colour, depth))
    for arm in range(4):
        whorl = [arc(centre, 5 + n * 2.4, 4 + n * 2.1, 90 * arm + n * 11, 720)[0] for n in range(17)]
        pen.line(whorl, lighter(colour, 0.7), 3.5)
    return pen.finish()


@cached
def portal_letter(pair: int) -> Image.Image:
    pen = Pen(38, 38)
    pen.disc((19, 19), 16.5, lighter(PORTAL_COLOURS[pair], 0.4), darker(PORTAL_COLOURS[pair], 0.55), 2.5)
    pen.text((19, 18), PORTAL_LETTERS[pair], 31, OUTLINE)
    return pen.finish()
