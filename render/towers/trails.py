"""The story of a turn: a lettered trail for each move, and a caption to go with it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image

from engine.towers.events import (
    KeepMoved,
    Searched,
    SpellCast,
    TowerMoved,
    TowersEvent,
    TowersSwapped,
    WizardMoved,
)
from engine.towers.track import KEEP, SPACES
from render.kit.lettering import text
from render.kit.palette import GOLD, INK, OUTLINE, SEATS, Colour
from render.kit.pen import Pen, Point
from render.kit.shapes import shape
from render.kit.sprites import cached, stamp
from render.kit.strip import row_of
from render.towers.layout import Ring
from render.towers.towers import tower_tag
from render.towers.wizards import wizard
from words import tr_context

CAPTION = 480, 58
_DOT_GAP, _MARKER_GAP = 17, 48
_MOONLIGHT = (176, 190, 222)
_INKS = {style.colour: style.ink for style in SEATS}


@dataclass(frozen=True, slots=True)
class Step:
    colour: Colour
    start: int
    by: int
    pieces: list[Image.Image]
    words: str
    spell: bool


def steps_of(events: Sequence[TowersEvent]) -> list[Step]:
    steps = []
    for before, event in zip([None, *events], events, strict=False):
        spell = isinstance(before, SpellCast)
        # Ravenskeep's flight after an entry is nobody's move, so its trail is in moonlight.
        colour = _MOONLIGHT if isinstance(event, KeepMoved) and not spell else SEATS[event.seat].colour
        match event:
            case WizardMoved(_, owner, start, by, count, entered):
                words = _entry(start) if entered else _journey(start, by)
                steps.append(Step(colour, start, by, [wizard(owner, 0.85)] * count, words, spell))
            case TowerMoved(start=start, by=by) | KeepMoved(start=start, by=by):
                piece = tower_tag(event.tower if isinstance(event, TowerMoved) else KEEP)
                steps.append(Step(colour, start, by, [piece], _journey(start, by), spell))
            case TowersSwapped(_, towers, (here, there)):
                by = (there - here + SPACES // 2) % SPACES - SPACES // 2
                words = tr_context("a caption after two towers that traded places", "swap")
                steps.append(Step(colour, here, by, [*map(tower_tag, towers)], words, spell))
            case Searched(seat, tower, space, found):
                piece = wizard(seat, 0.85) if found else tower_tag(tower)
                steps.append(Step(colour, space, 0, [piece], _search(event), spell))
    return steps


def _journey(start: int, by: int) -> str:
    end = (start + by) % SPACES
    return tr_context(
        "a caption after a piece that moved between spaces", "{start} to {end}", start=start, end=end
    )


def _entry(start: int) -> str:
    return tr_context("a caption after a wizard that entered Ravenskeep", "in from {space}", space=start)


def _search(event: Searched) -> str:
    if event.entered:
        return tr_context("a caption after a wizard that entered Ravenskeep", "gets inside")
    if event.found:
        return tr_context("a caption after a wizard that was trapped", "freed on {space}", space=event.space)
    return tr_context("a caption after a tower", "nobody freed")


def captions(steps: Sequence[Step]) -> Image.Image:
    """One line for each step, flush left."""
    lines = [
        [
            _marker(number, step.colour),
            *step.pieces,
            text(step.words, 42, INK, True),
            *[_spark()] * step.spell,
        ]
        for number, step in enumerate(steps, 1)
    ]
    width = min(CAPTION[0], max(sum(sprite.width + 10 for sprite in line) for line in lines))
    sheet = Image.new("RGBA", (width, CAPTION[1] * len(lines)))
    for index, line in enumerate(lines):
        sheet.paste(row_of(line, width, CAPTION[1], gap=10), (0, index * CAPTION[1]))
    return sheet


def draw_trails(canvas: Image.Image, ring: Ring, steps: Sequence[Step]) -> None:
    on_top = []
    marked: list[Point] = []
    for number, step in enumerate(steps, 1):
        if not step.by:
            on_top.append((_marker(number, step.colour), ring.lane(step.start, 22)))
            continue
        dots = list(_spaced(_route(ring, step, 4 + 23 * number)))
        for dot in dots[:-1]:
            stamp(canvas, _dot(step.colour), dot)
        (x, y), (tip_x, tip_y) = dots[-3], dots[-1]
        heading = round(math.degrees(math.atan2(tip_y - y, tip_x - x)) / 15) * 15
        on_top.append((_arrowhead(step.colour, heading), dots[-2]))
        marked.append(_clear_of(marked, dots[1:-3] or dots[:1]))
        on_top.append((_marker(number, step.colour), marked[-1]))
    for sprite, at in on_top:
        stamp(canvas, sprite, at)


def _clear_of(markers: Sequence[Point], dots: Sequence[Point]) -> Point:
    """The first dot where a marker would hide no other, since two trails may start together."""
    clear = (dot for dot in dots if all(math.dist(dot, marker) >= _MARKER_GAP for marker in markers))
    return next(clear, dots[-1])


def _route(ring: Ring, step: Step, depth: float) -> list[Point]:
    way = 1 if step.by > 0 else -1
    spaces = range(step.start, step.start + step.by + way, way)
    points = [ring.gate(spaces[0]), *(ring.lane(space, depth) for space in spaces), ring.gate(spaces[-1])]
    for _ in range(3):
        # Cutting every corner three times over turns the polygon into a curve.
        cuts = [_between(a, b, share) for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cuts, points[-1]]
    return points


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _spaced(route: list[Point]) -> Iterator[Point]:
    """Evenly spaced points from one end of the route to the other, and never fewer than four."""
    lengths = [math.dist(a, b) for a, b in pairwise(route)]
    gap = sum(lengths) / max(3, round(sum(lengths) / _DOT_GAP))
    ahead = gap / 2
    for (start, end), length in zip(pairwise(route), lengths, strict=True):
        while ahead < length:
            yield _between(start, end, ahead / length)
            ahead += gap
        ahead -= length
    yield route[-1]


@cached
def _dot(colour: Colour) -> Image.Image:
    pen = Pen(16, 16)
    pen.disc((8, 8), 5.5, colour, OUTLINE, 1.5)
    return pen.finish()


@cached
def _arrowhead(colour: Colour, heading: int) -> Image.Image:
    pen, cos, sin = Pen(52, 52), math.cos(math.radians(heading)), math.sin(math.radians(heading))
    dart = ((19, 0), (-14, 16), (-7, 0), (-14, -16))
    pen.polygon([(26 + x * cos - y * sin, 26 + x * sin + y * cos) for x, y in dart], colour, OUTLINE, 2)
    return pen.finish()


@cached
def _marker(number: int, colour: Colour) -> Image.Image:
    """A disc with a move's letter, since every number on the board is a space or a tower."""
    pen = Pen(42, 42, 1.2)
    pen.disc((21, 21), 18, colour, OUTLINE, 2)
    pen.text((21, 20), chr(ord("A") + number - 1), 27, _INKS.get(colour, OUTLINE))
    return pen.finish()


@cached
def _spark() -> Image.Image:
    """The tag on a caption whose move was a spell's."""
    pen = Pen(32, 40, 1.15)
    pen.polygon(shape("spark", (16, 20), 16), GOLD)
    spark, word = pen.finish(), text(tr_context("a tag on a move made by magic", "spell"), 34, GOLD, True)
    return row_of([spark, word], spark.width + 4 + word.width, word.height, gap=4)
