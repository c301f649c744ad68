"""What a picture adds to the bare position. No mark lies over a piece: the pieces make room for it."""

from collections import defaultdict
from dataclasses import dataclass, field

from PIL import Image

from engine.seeker.squares import OFFSETS
from render.kit.lettering import size_to_fit, text
from render.kit.palette import SEATS, WHITE, Colour, darker, lighter
from render.kit.pen import Pen, arc
from render.kit.shapes import shape
from render.kit.sprites import briefly_cached, cached, stamp
from render.kit.strip import plate
from render.seeker.books import COVERS
from render.seeker.layout import SQUARE
from render.seeker.trails import Trail

CHOICE: Colour = (54, 52, 170)
"""All that the reader can choose, after the colour of Discord's buttons."""
CHOSEN_FLOOR: Colour = (204, 208, 255)
DANGER = COVERS["red"]
DANGER_FLOOR: Colour = (255, 150, 140)
NOTE_HEIGHT = 36


@dataclass
class Marks:
    """All but the trails go by square."""

    trails: list[Trail] = field(default_factory=list)
    floors: dict[int, Colour] = field(default_factory=dict)
    notes: defaultdict[int, list[Image.Image]] = field(default_factory=lambda: defaultdict(list))
    """Small signs, set in a row beneath the square's pieces."""
    loot: dict[int, Image.Image] = field(default_factory=dict)
    """What a wizard has just taken, which it carries at its shoulder."""
    tiles: set[int] = field(default_factory=set)
    """Any square of each tile that a Twist turns."""


@briefly_cached
def label(words: str, fill: Colour = CHOICE, least_size: int = 1) -> Image.Image:
    """Words on a small plate, set smaller to fit a square. Any too long for `least_size` are cut."""
    room = SQUARE[0] - 4
    line = text(words, max(least_size, size_to_fit(words, 34, room, bold=True)), WHITE, True, room)
    sign = plate((min(SQUARE[0] + 6, line.width + 16), NOTE_HEIGHT), fill, radius=10).copy()
    stamp(sign, line, (sign.width / 2, NOTE_HEIGHT / 2))
    return sign


@cached
def going(wizard: int, ways: tuple[int, ...], fill: Colour = CHOICE) -> Image.Image:
    """A wizard's number, and the arrow of each direction's button. With a letter, "E1" would be a square."""
    width, middle = 30 + 34 * len(ways), NOTE_HEIGHT / 2
    pen = Pen(width, NOTE_HEIGHT)
    pen.box((0, 0, width, NOTE_HEIGHT), fill, 10)
    pen.text((15, middle - 1), str(wizard + 1), 34, WHITE)
    half = (2, 12), (2, 3.2), (-15.5, 3.2)
    outline = [(16, 0), *half, *((ahead, -aside) for ahead, aside in reversed(half))]
    for place, way in enumerate(ways):
        x, (across, down) = 43 + 34 * place, OFFSETS[way]
        points = [
            (x + on * across - aside * down, middle + on * down + aside * across) for on, aside in outline
        ]
        pen.polygon(points, WHITE)
    return pen.finish()


@cached
def footprint(seat: int, wizard: int) -> Image.Image:
    """Where a wizard set out from: its owner's emblem, small and pale, with its number."""
    pen, colour = Pen(46, 46, 1.1), SEATS[seat].colour
    low = 3 * (SEATS[seat].shape == "drop")
    pen.polygon(shape(SEATS[seat].shape, (23, 23), 20.5), lighter(colour, 0.45), darker(colour, 0.35), 2)
    pen.text((23, 22 + low), str(wizard + 1), 27, darker(colour, 0.85))
    return pen.finish()


@cached
def turning() -> Image.Image:
    """A clockwise arrow, for the middle of a Twisted tile."""
    pen = Pen(46, 46)
    pen.disc((23, 23), 22, CHOICE)
    pen.line(arc((23, 24), 12, 12, 20, 280), WHITE, 5)
    pen.polygon([(22, 3), (36, 14), (21, 21)], WHITE)
    return pen.finish()
