"""The picture with which a champion is announced."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from render.kit.encoding import encode
from render.kit.lettering import first_that_fits, fit, name_label, write
from render.kit.palette import BACKDROP, GOLD, INK, MUTED, PANEL, SEATS, mix
from render.kit.pen import Pen
from render.kit.picture import Picture
from render.kit.shapes import shape
from render.kit.sprites import cached, stamp
from render.kit.strip import plate
from render.tournament.cup import cup
from words import ordinal, tr

_WIDTH, _MARGIN, _CUP_AT, _NAMES_TOP, _BEATEN_HEIGHT = 1000, 20, 370, 640, 120
_RAYS, _SPARKS = 18, 22
_NAME_LINES = 2


class Finalist(NamedTuple):
    place: int
    name: str
    short_name: str = ""
    """Drawn if the name does not fit. Without one, the name is cut short."""


def draw_champion(
    titles: Sequence[str], subtitle: str, names: Sequence[str], beaten: Sequence[Finalist], alt: str
) -> Picture:
    """Draw the cup and its winners, under the first of the `titles` that fits.

    `beaten` has each other finalist who stayed.
    """
    lines = _name_lines(names)
    size = 104 if len(names) == 1 and fit(lines[0], 104, _WIDTH - 60, bold=True)[0] == lines[0] else 68
    bottom = _NAMES_TOP + round(size * 1.25) * len(lines) + _MARGIN
    canvas = Image.new("RGB", (_WIDTH, bottom + (_BEATEN_HEIGHT + _MARGIN) * bool(beaten)), BACKDROP)
    stamp(canvas, _glory(), (_WIDTH / 2, _CUP_AT))
    stamp(canvas, cup(380), (_WIDTH / 2, _CUP_AT))
    _centred(canvas, 54, first_that_fits(titles, 60, _WIDTH - 60, bold=True), 60, GOLD)
    write(canvas, (_WIDTH / 2, 116), subtitle, 36, MUTED, anchor="mm", width=_WIDTH - 60)
    _centred(canvas, _NAMES_TOP - 28, tr("CHAMPION") if len(names) == 1 else tr("JOINT CHAMPIONS"), 42, GOLD)
    for index, line in enumerate(lines):
        _centred(canvas, _NAMES_TOP + size * 1.25 * (index + 0.5), line, size, INK)
    _draw_beaten(canvas, beaten, bottom)
    return encode(canvas, alt)


def _name_lines(names: Sequence[str]) -> list[str]:
    drawn, each = [name_label(name) for name in names], math.ceil(len(names) / _NAME_LINES)
    return [" · ".join(drawn[start : start + each]) for start in range(0, len(drawn), each)]


def _centred(canvas: Image.Image, y: float, words: str, size: int, colour: tuple[int, int, int]) -> None:
    write(canvas, (_WIDTH / 2, y), words, size, colour, bold=True, anchor="mm", width=_WIDTH - 60)


def _draw_beaten(canvas: Image.Image, beaten: Sequence[Finalist], top: int) -> None:
    pitch = (_WIDTH - _MARGIN) // max(2, len(beaten))
    for index, (place, name, short_name) in enumerate(beaten):
        x = _WIDTH / 2 + pitch * (index - (len(beaten) - 1) / 2)
        stamp(canvas, plate((pitch - _MARGIN, _BEATEN_HEIGHT), PANEL, None), (x, top + _BEATEN_HEIGHT / 2))
        write(canvas, (x, top + 32), ordinal(place), 34, MUTED, anchor="mm")
        name = name_label(name)
        name = first_that_fits([name, short_name or name], 44, pitch - 40, bold=True)
        write(canvas, (x, top + 82), name, 44, bold=True, anchor="mm", width=pitch - 40)


@cached
def _glory() -> Image.Image:
    """Rays from behind the cup, with sparks in the seats' colours."""
    pen, (x, y) = Pen(_WIDTH, 440, oversample=2), (_WIDTH / 2, 220)

    def at(turn: float, reach: float) -> tuple[float, float]:
        return x + 470 * reach * math.cos(math.tau * turn), y + 212 * reach * math.sin(math.tau * turn)

    for ray in range(_RAYS):
        pen.polygon(
            [(x, y), at((ray - 0.25) / _RAYS, 1), at((ray + 0.25) / _RAYS, 1)], mix(BACKDROP, GOLD, 0.13)
        )
    for spark in range(_SPARKS):
        centre = at((spark + 0.3) / _SPARKS, 0.62 + 0.14 * (spark * 2 % 3))
        if abs(centre[0] - x) > 190:
            pen.polygon(shape("spark", centre, 14 + 5 * (spark % 3)), SEATS[spark % 5].colour)
    return pen.finish()
