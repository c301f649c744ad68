"""The moves on offer. Each has a callout that points at its landing, and a thread back to its start."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from PIL import Image

from engine.towers.events import KeepMoved, Movement, TowerMoved, TowersSwapped, WizardMoved
from engine.towers.track import KEEP, SPACES, Crowd
from render.kit.lettering import text
from render.kit.palette import GOLD, INK, OUTLINE, SEATS, Colour, mix
from render.kit.pen import Point, curve
from render.kit.shapes import emblem
from render.kit.sprites import briefly_cached, stamp
from render.kit.strip import lay_plate, row_of
from render.towers.arrows import MOONLIGHT, between, draw_arrow, draw_thread
from render.towers.background import ZENITH
from render.towers.cards import GREEN
from render.towers.layout import Ring, inwards
from render.towers.names import journey, tower_name, tower_on
from render.towers.sky import Sky
from render.towers.wizards import wizard
from words import series, tr, tr_context

_LINE, _WIDEST, _TYPE = 44, 330, 37
_POINTER, _TITLE_DRIFT = 44, 170
_LEAST_SKY, _SKY_WIDTH, _PACKING = 400, 620, 0.42
_NAMES_ABREAST, _TRIES = 3, 3
_MOST_THREADS = 7
"""More would be a tangle, and each callout names its start anyway."""


@dataclass(frozen=True, slots=True)
class Callout:
    """One move, or those of all the towers of a stack, or of all the wizards on a space."""

    start: int
    end: int
    towers: tuple[int, ...] = ()
    owners: Crowd = ()
    trapped: Crowd = ()
    enters: bool = False
    swap: bool = False
    candidate: bool = False
    """Whether it only names a tower that can be chosen, where it stands."""

    @property
    def colour(self) -> Colour:
        return SEATS[self.owners[0]].colour if len(self.owners) == 1 else MOONLIGHT


class Placed(NamedTuple):
    callout: Callout
    face: Image.Image
    middle: Point
    hidden: int
    """How much is hidden of its own arrow, and by it of what was placed before."""


def callouts_of(moves: Sequence[Movement]) -> list[Callout]:
    merged: dict[tuple[int, int, bool], Callout] = {}
    for callout in map(_callout, moves):
        key = callout.start, callout.end, bool(callout.owners)
        other = merged.get(key, callout)
        merged[key] = replace(
            callout,
            towers=tuple(dict.fromkeys(other.towers + callout.towers)),
            owners=tuple(dict.fromkeys(other.owners + callout.owners)),
        )
    return _without_the_hub(list(merged.values()))


def _without_the_hub(callouts: list[Callout]) -> list[Callout]:
    """Where every swap is of one and the same tower, each points only at the other."""
    if len(callouts) < 3 or not all(each.swap for each in callouts):
        return callouts
    hub = set.intersection(*({each.start, each.end} for each in callouts))
    if not hub:
        return callouts
    others = [each.start if each.end in hub else each.end for each in callouts]
    return [replace(each, start=other, end=other) for each, other in zip(callouts, others, strict=True)]


def _callout(move: Movement) -> Callout:
    match move:
        case WizardMoved(start=start, by=by):
            return Callout(start, (start + by) % SPACES, owners=(move.owner,), enters=move.entered)
        case TowerMoved(start=start, by=by):
            return Callout(start, (start + by) % SPACES, (move.tower,), trapped=move.trapped)
        case KeepMoved(start=start, by=by):
            return Callout(start, (start + by) % SPACES, (KEEP,))
        case TowersSwapped(spaces=(here, there)):
            return Callout(here, there, move.towers, swap=True)
    return Callout(move.space, move.space, (move.tower,), enters=move.entered)


def sky_needed(callouts: Sequence[Callout]) -> int:
    """How tall the middle of the ring should be to hold them all, loosely packed."""
    area = sum(face.width * face.height for face in map(_face, callouts))
    return max(_LEAST_SKY, round(area / _PACKING / _SKY_WIDTH))


def draw_callouts(canvas: Image.Image, ring: Ring, callouts: Sequence[Callout], title: Image.Image) -> None:
    """The threads and pointers, the callouts over them, and the title if they leave room for it."""
    sky, placed = arrange(ring, callouts)
    for callout, _, at, _ in placed:
        if callout.start != callout.end:
            start = ring.gate(callout.start, 26)
            thread = curve(start, between(between(start, at, 0.4), ring.centre, 0.3), at)
            if callout.swap:
                draw_arrow(canvas, thread[::-1], callout.colour)
            elif len(callouts) <= _MOST_THREADS:
                draw_thread(canvas, thread, mix(callout.colour, ZENITH, 0.62))
    for callout, _, at, _ in placed:
        draw_arrow(canvas, [at, ring.gate(callout.end)], callout.colour, tail=8)
    for _, face, at, _ in placed:
        stamp(canvas, face, at)
    if (spare := sky.room_for(title.size, ring.centre)) and math.dist(spare, ring.centre) < _TITLE_DRIFT:
        stamp(canvas, title, spare)


def arrange(ring: Ring, callouts: Sequence[Callout]) -> tuple[Sky, list[Placed]]:
    """The sky that is left, and each callout near its landing. Any that hide something then choose first."""
    # Corners choose first, since they have least sky. Then the narrow, which displace fewest others.
    order = sorted(callouts, key=lambda each: (not all(inwards(each.end)), _face(each).width))
    tries = []
    for _ in range(_TRIES):
        sky = Sky(ring, [ring.gate(callout.end) for callout in callouts])
        placed = [_place(sky, callout) for callout in order]
        tries.append((sky, placed))
        if not any(each.hidden for each in placed):
            break
        order = [each.callout for each in sorted(placed, key=lambda each: -each.hidden)]
    return min(tries, key=lambda found: sum(each.hidden for each in found[1]))


def _place(sky: Sky, callout: Callout) -> Placed:
    face, (across, down) = _face(callout), inwards(callout.end)
    x, y = gate = sky.ring.gate(callout.end)
    best = x + across * (face.width / 2 + _POINTER), y + down * (face.height / 2 + _POINTER)
    if across and down:
        best = x + across * face.width * 0.4, best[1]
    return Placed(callout, face, *sky.take(face.size, best, gate))


@briefly_cached
def _face(callout: Callout) -> Image.Image:
    lines = _move_lines(callout)
    if callout.enters:
        lines.append([text(tr_context("under a wizard's move", "into Ravenskeep"), 32, INK, True)])
    if callout.trapped:
        traps = text(tr_context("before the emblems of those under a tower", "traps"), 34, GOLD, True)
        lines.append([traps, *(emblem(owner, 40) for owner in dict.fromkeys(callout.trapped))])
    width = min(_WIDEST, max(sum(part.width + 4 for part in line) for line in lines))
    face = Image.new("RGBA", (width + 22, _LINE * len(lines) + 12))
    fill = GREEN if callout.enters else OUTLINE
    lay_plate(face, (0, 0, *face.size), fill, GOLD if callout.enters else callout.colour, 16)
    for row, line in enumerate(lines):
        stamp(face, row_of(line, width, _LINE, gap=4, centred=True), (11, 6 + _LINE * row), "lt")
    return face


def _move_lines(callout: Callout) -> list[list[Image.Image]]:
    """The move in the words of its button, such as "T3 to 9". A tall stack's names take more lines."""
    start, end = callout.start, callout.end
    if callout.owners:
        figures = [wizard(owner, 0.68) for owner in callout.owners]
        return [[*figures, text(journey(start, end - start), _TYPE, INK, True)]]
    towers = [tower_name(tower) for tower in callout.towers if tower != KEEP]
    if callout.candidate:
        return [[text(tower_on(callout.towers[0], start), _TYPE, INK, True)]]
    if callout.swap:
        return [[text(tr("Swap {tower} and {other}", tower=towers[0], other=towers[1]), _TYPE, INK, True)]]
    rows = [series(towers[at : at + _NAMES_ABREAST]) for at in range(0, len(towers), _NAMES_ABREAST)]
    rows += [tower_name(KEEP)] * (KEEP in callout.towers)
    if start == end:
        rows = [
            tr_context("where to look for a trapped wizard", "Under {towers}", towers=row) for row in rows
        ]
    else:
        rows = [tr("{tower} to {space}", tower=row, space=end) for row in rows]
    return [[text(row, _TYPE, INK, True)] for row in rows]
