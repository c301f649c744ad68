"""The story of a turn: a trail for each move, and a caption to go with it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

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
from render.kit.palette import GOLD, INK, SEATS, Colour
from render.kit.pen import Pen
from render.kit.shapes import emblem, shape
from render.kit.sprites import cached, stamp
from render.kit.strip import row_of
from render.towers.arrows import MOONLIGHT, between, draw_arrow, rounded
from render.towers.layout import Ring, inwards
from render.towers.names import journey
from render.towers.towers import tower_tag
from render.towers.wizards import wizard
from words import tr_context

_CAPTION_HEIGHT = 50
_RUN_IN = 52
"""A trail has no bend this close to its tip, where the arrowhead is."""
_LANES = (30, 48, 66)
"""How far inside the ring the trails run. Those that pass the same spaces take different lanes."""


@dataclass(frozen=True, slots=True)
class Step:
    seat: int
    colour: Colour
    start: int
    by: int
    pieces: list[Image.Image]
    words: str
    spell: bool


def steps_of(events: Sequence[TowersEvent]) -> list[Step]:
    steps = []
    for before, event in zip([None, *events], events, strict=False):
        seat, spell = event.seat, isinstance(before, SpellCast)
        # Ravenskeep's flight after an entry is nobody's move, so its trail is in moonlight.
        colour = MOONLIGHT if isinstance(event, KeepMoved) and not spell else SEATS[seat].colour
        match event:
            case WizardMoved(_, owner, start, by, count, entered):
                words = _entry(start) if entered else journey(start, by)
                steps.append(Step(seat, colour, start, by, [wizard(owner, 0.72)] * count, words, spell))
            case TowerMoved(start=start, by=by) | KeepMoved(start=start, by=by):
                piece = tower_tag(event.tower if isinstance(event, TowerMoved) else KEEP)
                steps.append(Step(seat, colour, start, by, [piece], journey(start, by), spell))
            case TowersSwapped(_, towers, (here, there)):
                by = (there - here + SPACES // 2) % SPACES - SPACES // 2
                words = tr_context("a caption after two towers that traded places", "swap")
                steps.append(Step(seat, colour, here, by, [*map(tower_tag, towers)], words, spell))
            case Searched(_, tower, space, found):
                piece = wizard(seat, 0.72) if found else tower_tag(tower)
                steps.append(Step(seat, colour, space, 0, [piece], _search(event), spell))
    return steps


def _entry(start: int) -> str:
    return tr_context("a caption after a wizard that entered Ravenskeep", "in from {space}", space=start)


def _search(event: Searched) -> str:
    if event.entered:
        return tr_context("a caption after a wizard that entered Ravenskeep", "gets inside")
    if event.found:
        return tr_context("a caption after a wizard that was trapped", "freed on {space}", space=event.space)
    return tr_context("a caption after a tower", "nobody freed")


def captions(steps: Sequence[Step], width: int) -> list[Image.Image]:
    """The steps in order, two to a line. A spark marks a spell's."""
    entries = [[*[_spark()] * step.spell, *step.pieces, text(step.words, 36, INK, True)] for step in steps]
    gap = Image.new("RGBA", (12, 1))
    lines = [
        [part for entry in entries[start : start + 2] for part in (*entry, gap)][:-1]
        for start in range(0, len(entries), 2)
    ]
    return [row_of(line, width, _CAPTION_HEIGHT, gap=6, centred=True) for line in lines]


def draw_trails(canvas: Image.Image, ring: Ring, steps: Sequence[Step]) -> None:
    """An arrow for each step, from its player's emblem."""
    taken: list[set[int]] = [set() for _ in _LANES]
    starts = []
    # A short move takes the outer lane, so that a long one passes it without crossing.
    for step in sorted((step for step in steps if step.by), key=lambda step: abs(step.by)):
        way = 1 if step.by > 0 else -1
        spaces = range(step.start, step.start + step.by + way, way)
        stretches = {min(space, space + way) % SPACES for space in spaces[:-1]}
        lane = min(range(len(_LANES)), key=lambda each: len(taken[each] & stretches))
        taken[lane] |= stretches
        along = ring.lane(spaces, _LANES[lane])
        start, tip = ring.gate(spaces[0], 22 * way), ring.gate(spaces[-1], -18 * way)
        along[0], along[-1] = between(along[0], along[1], 0.2), between(along[-1], along[-2], 0.2)
        bends = [point for point in along if math.dist(point, tip) > _RUN_IN]
        if bends[-1:] != along[-1:]:
            across, down = inwards(spaces[-1])
            bends.append(between((tip[0] + across * _RUN_IN, tip[1] + down * _RUN_IN), along[-2], 0.15))
        draw_arrow(canvas, rounded([start, *bends, tip]), step.colour)
        if step.colour != MOONLIGHT:
            starts.append((step.seat, start))
    for seat, start in starts:
        stamp(canvas, emblem(seat, 28), start)


@cached
def _spark() -> Image.Image:
    pen = Pen(32, 32)
    pen.polygon(shape("spark", (16, 16), 16), GOLD)
    return pen.finish()
