"""The glade: pale flagstones on moss, in a frame of leaves, with the coordinates."""

import math
from random import Random

from PIL import Image

from render.kit.lettering import write, write_whole
from render.kit.palette import INK, MUTED, Colour, darker, lighter, mix
from render.kit.pen import Pen, Point, curve
from render.kit.sprites import cached, stamp
from render.kit.strip import lay_plate
from render.seeker.layout import GUTTER, MARGIN, SQUARE, Layout
from words import tr

THICKET: Colour = (15, 30, 27)
MOSS: Colour = (190, 206, 156)
STONES: tuple[Colour, Colour] = (244, 240, 214), (222, 230, 190)
"""The tiles take these in turn, so that each tile's four squares are seen to belong together."""
_LEAVES = (24, 54, 42), (30, 68, 46), (22, 50, 48), (40, 78, 46)
_STONE_DESIGNS = 7


def forest(layout: Layout) -> Image.Image:
    ground, rng = Image.new("RGB", layout.size, THICKET), Random(0)
    (across, down), squares = layout.part, range(layout.columns * layout.rows)
    corners = [at for at in squares if at % layout.columns % across == at // layout.columns % down == 0]
    glades = [
        (
            *layout.box(at, GUTTER + 2)[:2],
            *layout.box(at + (down - 1) * layout.columns + across - 1, GUTTER + 2)[2:],
        )
        for at in corners
    ]
    for left, top, right, bottom in glades:
        edge = [(x, top) for x in range(left, right, 9)] + [(left, y) for y in range(top, bottom, 9)]
        for x, y in edge:
            sprite = _loose_leaf(int(rng.random() * len(_LEAVES)), int(rng.random() * 8))
            stamp(ground, sprite, (x - rng.random() * 32, y - rng.random() * 32))
    for glade in glades:
        lay_plate(ground, (glade[0], glade[1], glade[2], glade[3]), MOSS, radius=20)
    for square in squares:
        row, column = divmod(square, layout.columns)
        stone = STONES[(row // 2 + column // 2) % 2]
        stamp(ground, flagstone(stone, (3 * row + column) % _STONE_DESIGNS), layout.centre(square))
        (x, y), (left, top, *_) = layout.centre(square), layout.box(square, GUTTER + MARGIN // 2 + 1)
        if row % down == 0:
            write(ground, (x, top), chr(ord("A") + column), 36, INK, bold=True, anchor="mm", halo=THICKET)
        if column % across == 0:
            size = 36 if row < 9 else 30
            write(ground, (left, y), str(row + 1), size, INK, bold=True, anchor="mm", halo=THICKET)
    if layout.folded:
        middle, room = ground.width / 2, ground.width - 24
        write_whole(
            ground, (middle, ground.height - 23), _fold_note(layout), 28, MUTED, anchor="mm", width=room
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


@cached
def _loose_leaf(shade: int, turn: int) -> Image.Image:
    pen, angle = Pen(44, 44), 0.3 + turn * math.tau / 8
    leaf(pen, (22 - 20 * math.cos(angle), 22 - 20 * math.sin(angle)), angle, 40, _LEAVES[shade])
    return pen.finish()


@cached
def flagstone(colour: Colour, design: int | None = None) -> Image.Image:
    """One square's floor. Some designs have a faint tuft in a corner, which cannot be taken for a piece."""
    width, height = SQUARE
    pen = Pen(width, height + 6, oversample=2)
    pen.box((0, 6, width, height + 6), darker(mix(colour, MOSS, 0.6), 0.16), 13)
    pen.box((0, 3, width, height + 3), lighter(colour, 0.35), 13)
    pen.box((0, 5, width, height + 3), colour, 13)
    if design in (0, 2, 5):
        x = 14 if design == 2 else width - 14
        for lean in (-6, 0, 6):
            pen.line([(x + lean / 2, height - 4), (x + lean, height - 15 + abs(lean) / 2)], MOSS, 2.5)
    return pen.finish()
