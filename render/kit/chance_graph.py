"""A review's graph: one player's chance of winning, from the set-up to the end."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import ceil

from PIL import Image

from render.kit.encoding import encode
from render.kit.lettering import write, write_whole
from render.kit.palette import BACKDROP, GOLD, INK, MUTED, OUTLINE, PANEL, RULE, SEATS, mix
from render.kit.pen import Pen, Point
from render.kit.picture import Picture
from render.kit.sprites import stamp
from words import series, tr, tr_context

_WIDTH, _HEIGHT = 1000, 620
_LEFT, _TOP, _RIGHT, _BOTTOM = 122, 130, 964, 490
_EVEN = (_TOP + _BOTTOM) / 2
_MARK = 27
_MOST_ROUNDS_NAMED = 12
_MOST_READ_OUT = 13


def chance_graph(
    chances: Sequence[float], rounds: Sequence[int], marked: Sequence[int], seat: int
) -> Picture:
    """There is a chance for each board, and `rounds` has the round that goes on from each.

    The stretch after each `marked` board is numbered, in the order given.
    """
    canvas = Image.new("RGB", (_WIDTH, _HEIGHT), BACKDROP)
    title = tr("Your chance of winning")
    write_whole(canvas, (_WIDTH / 2, 58), title, 50, bold=True, anchor="mm", width=_WIDTH - 60)
    chances = [*chances] * 2 if len(chances) == 1 else chances
    stride = (_RIGHT - _LEFT) / (len(chances) - 1)
    points = [(_LEFT + stride * at, _BOTTOM - (_BOTTOM - _TOP) * chance) for at, chance in enumerate(chances)]
    pen = Pen(_WIDTH, _HEIGHT, oversample=2)
    _ground(pen, points, seat)
    _rounds(canvas, rounds[: len(points) - 1], stride)
    for percent, y in ((100, _TOP), (50, _EVEN), (0, _BOTTOM)):
        write(canvas, (_LEFT - 18, y), _percent(percent), 34, MUTED, anchor="rm", width=_LEFT - 24)
    stretches = [(points[board], points[min(board + 1, len(points) - 1)]) for board in marked]
    _marks(pen, stretches)
    stamp(canvas, pen.finish(), (0, 0), "lt")
    read_out = chances[: -1 : ceil(len(chances) / _MOST_READ_OUT)]
    told = series(_percent(round(100 * chance)) for chance in (*read_out, chances[-1]))
    return encode(
        canvas, tr("A graph of your chance of winning, from first to last: {chances}.", chances=told)
    )


def _percent(number: int) -> str:
    return tr("{number}%", number=number)


def _ground(pen: Pen, points: Sequence[Point], seat: int) -> None:
    """The line, with the seat's colour beneath it."""
    colour = SEATS[seat].colour
    pen.box((_LEFT, _TOP, _RIGHT, _BOTTOM), PANEL)
    pen.polygon([(_LEFT, _BOTTOM), *points, (_RIGHT, _BOTTOM)], mix(PANEL, colour, 0.38))
    for x in range(_LEFT, _RIGHT, 26):
        pen.line([(x, _EVEN), (x + 12, _EVEN)], mix(RULE, INK, 0.35), 2)
    pen.line(points, mix(colour, INK, 0.2), 8)


def _rounds(canvas: Image.Image, rounds: Sequence[int], stride: float) -> None:
    """Each round's number, under the middle of its boards."""
    spans = [(number, [board for board, _ in group]) for number, group in groupby(enumerate(rounds), _second)]
    for number, boards in spans[:: ceil(len(spans) / _MOST_ROUNDS_NAMED) or 1]:
        x = _LEFT + stride * (boards[0] + boards[-1] + 1) / 2
        write(canvas, (x, _BOTTOM + 40), str(number), 34, MUTED, anchor="mm")
    label = tr_context("the axis of a graph", "Round")
    write_whole(canvas, ((_LEFT + _RIGHT) / 2, _BOTTOM + 92), label, 34, MUTED, anchor="mm", width=600)


def _second(pair: tuple[int, int]) -> int:
    return pair[1]


def _marks(pen: Pen, stretches: Sequence[tuple[Point, Point]]) -> None:
    """A numbered disc on a stem for each stretch. Discs that would touch are moved apart."""
    middles = [((start[0] + end[0]) / 2, (start[1] + end[1]) / 2) for start, end in stretches]
    order = sorted(range(len(middles)), key=middles.__getitem__)
    xs = [x for x, _ in middles]
    for before, after in pairwise(order):
        xs[after] = max(xs[after], xs[before] + 2 * _MARK + 8)
    overhang = max(0, max(xs, default=0) - _RIGHT)
    for stretch in stretches:
        pen.line(stretch, GOLD, 10)
    for number, (x, middle) in enumerate(zip(xs, middles, strict=True), 1):
        centre = x - overhang, middle[1] + (-76 if middle[1] > _EVEN - 60 else 76)
        pen.line([middle, centre], GOLD, 4)
        pen.disc(centre, _MARK, GOLD, OUTLINE, 4)
        pen.text(centre, str(number), 38, OUTLINE)
