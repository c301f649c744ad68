"""A wizard's path: a line with an arrowhead or, where it should stay in the background, a row of dots."""

import math
from dataclasses import dataclass

from PIL import Image

from engine.seeker.events import Moved
from engine.seeker.squares import OFFSETS, opposite
from render.kit.palette import Colour, darker
from render.kit.pen import Pen
from render.kit.sketch import Canvas
from render.kit.sprites import cached, stamp
from render.seeker.layout import GUTTER, PITCH, Layout, Spot, shifted

_DOT_GAP = 20
_PALE = 200
"""A colour with no channel below this would be lost on the flagstones."""
_HAIRPIN = 18
"""How far a path steps aside at a bounce, so that the way back does not hide the way there."""


@dataclass(frozen=True, slots=True)
class Leg:
    start: Spot
    end: Spot
    heading: int | None
    """None for a flight through the air, which is not drawn: its line would cross half the board."""

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    def at(self, share: float) -> Spot:
        (x, y), (to_x, to_y) = self.start, self.end
        return round(x + (to_x - x) * share), round(y + (to_y - y) * share)


@dataclass(frozen=True, slots=True)
class Trail:
    move: Moved
    colour: Colour
    lane: int = 0
    width: int = 8
    rim: int = 0
    """The width of its dark edge, which a pale colour needs."""
    dotted: bool = False


def route(layout: Layout, move: Moved, lane: int = 0) -> list[Leg]:
    """The legs of a move, `lane` pixels off the middle of the squares so that paths can run side by side."""
    legs: list[Leg] = []

    def middle(square: int) -> Spot:
        x, y = layout.centre(square)
        return x + lane, y + lane

    def edge(square: int, side: int, beyond: int) -> Spot:
        x, y = layout.side(square, side, beyond)
        return (x, y + lane) if side % 2 else (x + lane, y)

    def go(start: Spot, end: Spot, heading: int | None) -> None:
        if legs and heading is not None and (legs[-1].end, legs[-1].heading) == (start, heading):
            start = legs.pop().start
        legs.append(Leg(start, end, heading))

    square, heading, here = move.start, move.direction, middle(move.start)
    for step in move.steps:
        there = middle(step.square)
        if step.kind in ("bounce", "rebound"):
            turn = edge(square, heading, -GUTTER + 4)
            go(here, turn, heading)
            lane += _HAIRPIN if lane < 0 else -_HAIRPIN
            there = edge(square, heading, -GUTTER + 4)
            go(turn, there, (heading + 1) % 4)
        elif step.kind in ("jump", "carried"):
            go(here, there, None)
        elif layout.side(square, step.heading) == layout.side(step.square, opposite(step.heading)):
            go(here, there, step.heading)
        else:
            go(here, edge(square, step.heading, GUTTER // 2 - 2), step.heading)
            go(edge(step.square, opposite(step.heading), GUTTER // 2 - 2), there, step.heading)
        square, heading, here = step.square, step.heading, there
    if here != middle(square):
        go(here, middle(square), heading)
    return legs


def draw_trail(canvas: Canvas, layout: Layout, trail: Trail) -> None:
    """The path stops at the edge of its last square, to leave room for whatever stands there."""
    legs = route(layout, trail.move, trail.lane)
    tip = None
    if legs and (last := legs[-1]).heading is not None and trail.move.steps[-1].kind in ("slide", "wrap"):
        x, y = layout.side(trail.move.end, opposite(last.heading), 1)
        tip = Leg(last.start, (x, last.end[1]) if last.heading % 2 else (last.end[0], y), last.heading)
        legs[-1] = tip
    slides = [leg for leg in legs if leg.heading is not None]
    if trail.dotted:
        for leg in slides:
            dots = _dots(
                trail.colour, trail.width, int(leg.length / _DOT_GAP) + 1, leg.start[0] == leg.end[0]
            )
            stamp(canvas, dots, leg.at(0.5))
        return
    half = trail.width // 2
    for paint, reach in ((_edge_of(trail.colour), half + trail.rim), (trail.colour, half))[not trail.rim :]:
        for leg in slides:
            (left, right), (top, bottom) = map(sorted, zip(leg.start, leg.end, strict=True))
            canvas.paste(paint, (left - reach, top - reach, right + reach, bottom + reach))
    for leg in slides:
        assert leg.heading is not None
        if leg is tip:
            stamp(canvas, _arrowhead(trail.colour, leg.heading, trail.rim), leg.end)
        elif leg.length > PITCH[0]:
            stamp(
                canvas, _arrowhead(trail.colour, leg.heading, trail.rim), shifted(leg.end, leg.heading, -58)
            )


def _edge_of(colour: Colour) -> Colour:
    return darker(colour, 0.62)


@cached
def _dots(colour: Colour, width: int, count: int, upright: bool) -> Image.Image:
    if upright:
        return _dots(colour, width, count, False).transpose(Image.Transpose.TRANSPOSE)
    row = Image.new("RGBA", (count * _DOT_GAP, _DOT_GAP))
    for left in range(0, row.width, _DOT_GAP):
        row.paste(_dot(colour, width), (left, 0))
    return row


@cached
def _dot(colour: Colour, width: int) -> Image.Image:
    pen = Pen(_DOT_GAP, _DOT_GAP)
    pen.disc(
        (_DOT_GAP / 2, _DOT_GAP / 2),
        width / 2,
        darker(colour, 0.35 * (min(colour) > _PALE)),
        darker(colour, 0.4),
        1.2,
    )
    return pen.finish()


@cached
def _arrowhead(colour: Colour, heading: int, rim: int) -> Image.Image:
    pen, (across, down) = Pen(40, 40), OFFSETS[heading]
    outline = ((14, 0), (-11, 14), (-6, 0), (-11, -14))
    points = [
        (20 + ahead * across - aside * down, 20 + ahead * down + aside * across) for ahead, aside in outline
    ]
    pen.polygon(points, colour, _edge_of(colour) if rim else colour, rim or 1)
    return pen.finish()
