"""The forest floor: mossy tiles in a frame of leaves, with the coordinates."""

import math
from itertools import compress
from random import Random

from PIL import Image

from engine.seeker.squares import DIRECTIONS, NORTH, WEST
from render.kit.lettering import write, write_whole
from render.kit.palette import INK, MUTED, Colour, darker, lighter, mix
from render.kit.pen import Pen, Point, curve
from render.kit.sprites import cached, stamp
from render.seeker.layout import CELL, NEAR_MARGIN, Layout
from words import tr

THICKET: Colour = (15, 30, 27)
MOSS: tuple[Colour, Colour] = (58, 92, 66), (48, 79, 59)
_LEAVES = (24, 54, 42), (30, 68, 46), (22, 50, 48), (40, 78, 46)
_SEAM = 4
_TILE_DESIGNS = 5


def forest(layout: Layout) -> Image.Image:
    ground = Image.new("RGB", layout.size, THICKET)
    _grow_thicket(ground, layout)
    across, down = layout.part
    for square in range(layout.columns * layout.rows):
        row, column = divmod(square, layout.columns)
        x, y = layout.centre(square)
        if row % 2 == column % 2 == 0:
            stamp(ground, _tile((row + column // 2) % _TILE_DESIGNS), layout.tile_centre(square))
        reach = (CELL + NEAR_MARGIN) // 2 + 6
        if row % down == 0:
            write(
                ground, (x, y - reach), chr(ord("A") + column), 36, INK, bold=True, anchor="mm", halo=THICKET
            )
        if column % across == 0:
            size = 36 if row < 9 else 32
            write(ground, (x - reach, y), str(row + 1), size, INK, bold=True, anchor="mm", halo=THICKET)
    if layout.folded:
        middle, room = ground.width / 2, ground.width - 24
        write_whole(
            ground, (middle, ground.height - 17), _fold_note(layout), 30, MUTED, anchor="mm", width=room
        )
    return ground


def _fold_note(layout: Layout) -> str:
    if layout.columns > layout.rows:
        # Translators: The letters name columns, and stay as they are.
        return tr("One long board, folded: H joins I, and P joins A")
    # Translators: The numbers name rows.
    return tr("One long board, folded: 8 joins 9, and 16 joins 1")


def leaf(pen: Pen, base: Point, angle: float, length: float, colour: Colour) -> None:
    along = math.cos(angle) * length, math.sin(angle) * length
    tip = base[0] + along[0], base[1] + along[1]
    left, right = (
        (base[0] + along[0] * 0.4 - side * along[1], base[1] + along[1] * 0.4 + side * along[0])
        for side in (0.5, -0.5)
    )
    pen.polygon(curve(base, left, tip, 6), colour)
    pen.polygon(curve(base, right, tip, 6), darker(colour, 0.16))


def _grow_thicket(ground: Image.Image, layout: Layout) -> None:
    """Leaves along the edges of the board, most of each hidden by the tiles that are laid over it."""
    rng, (across, down) = Random(0), layout.part
    for square in range(layout.columns * layout.rows):
        row, column = divmod(square, layout.columns)
        edges = (row % down == 0, column % across == across - 1, row % down == down - 1, column % across == 0)
        for side in compress(DIRECTIONS, edges):
            for _ in range(16 if side in (NORTH, WEST) else 9):
                out = rng.random() * (30 if side in (NORTH, WEST) else 4)
                x, y = layout.toward(square, side, round(CELL / 2 + out))
                along = (rng.random() - 0.5) * (CELL + 8)
                spot = (x, y + along) if side % 2 else (x + along, y)
                stamp(ground, _loose_leaf(int(rng.random() * len(_LEAVES)), int(rng.random() * 8)), spot)


@cached
def _loose_leaf(shade: int, turn: int) -> Image.Image:
    pen, angle = Pen(44, 44), 0.3 + turn * math.tau / 8
    leaf(pen, (22 - 20 * math.cos(angle), 22 - 20 * math.sin(angle)), angle, 40, _LEAVES[shade])
    return pen.finish()


@cached
def _tile(design: int) -> Image.Image:
    rng, side = Random(design), 2 * CELL
    pen = Pen(side, side, oversample=2)
    pen.box((0, 0, side, side), darker(THICKET, 0.4), 8)
    pen.box((_SEAM, _SEAM, side - _SEAM, side - _SEAM), mix(MOSS[0], (150, 185, 110), 0.35), 14)
    for row, column in ((0, 0), (0, 1), (1, 0), (1, 1)):
        moss = MOSS[(row + column) % 2]
        left, right = (CELL, side - _SEAM - 3) if column else (_SEAM + 3, CELL)
        top, bottom = (CELL, side - _SEAM - 3) if row else (_SEAM + 3, CELL)
        pen.box((left, top, right, bottom), moss, 11)
        pen.box((CELL - 60 + 60 * column, top, CELL + 60 * column, bottom), moss)
        pen.box((left, CELL - 60 + 60 * row, right, CELL + 60 * row), moss)
        _undergrowth(pen, (column * CELL, row * CELL), moss, rng)
    return pen.finish()


def _undergrowth(pen: Pen, corner: Point, moss: Colour, rng: Random) -> None:
    """Kept faint, so that nothing on an empty square can be taken for a piece."""

    def somewhere() -> Point:
        return corner[0] + 24 + rng.random() * (CELL - 48), corner[1] + 30 + rng.random() * (CELL - 48)

    x, y = somewhere()
    pen.oval((x - 15, y - 9, x + 15, y + 4), darker(moss, 0.07))
    for _ in range(2):
        x, y = somewhere()
        for lean in (-7, 0, 7):
            pen.line(
                [(x + lean / 2, y), (x + lean, y - 12 + abs(lean) / 2)], mix(moss, (140, 190, 100), 0.2), 2.5
            )
    leaf(pen, somewhere(), rng.random() * math.tau, 16, mix(moss, (170, 170, 80), 0.18))
    pen.disc(somewhere(), 2.5, lighter(moss, 0.14))
