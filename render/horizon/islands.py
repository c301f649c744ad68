"""A port as it is drawn: an island, and its town, goods and quests."""

import math
from random import Random
from typing import NamedTuple

from PIL import Image, ImageOps

from engine.horizon.goods import GOODS, Good
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon import icons
from render.horizon.colours import CHART_INK, GRASS, SAND, SEAL, TIMBER, VELLUM, WATER
from render.kit.lettering import text
from render.kit.palette import GOLD, OUTLINE, WHITE, darker, lighter, mix
from render.kit.pen import Pen, Point, arc, curve
from render.kit.sprites import cached, stamp

OVERHANG = 8
"""The blank pixels on either side of an island that has something, into which a count may reach."""
_SHAPES = 4


class Wares(NamedTuple):
    """What can be seen at a port."""

    town: bool
    goods: tuple[tuple[Good, int], ...]
    """With their numbers of cubes. A goods mark with nothing on it has 0."""
    quests: int

    @property
    def barren(self) -> bool:
        return not (self.town or self.goods or self.quests)

    @property
    def inviting(self) -> bool:
        return bool(self.town or self.quests or any(count for _, count in self.goods))

    @property
    def tallied(self) -> bool:
        """Whether anything bears a count, as all but a single one does."""
        return self.quests > 1 or any(count != 1 for _, count in self.goods)


def wares_at(rules: Rules, view: View, port: int) -> Wares:
    printed, cubes = rules.ports[port], view.cubes.get(port, ())
    goods = tuple((good, cubes.count(good)) for good in GOODS if good in (cubes or (printed.good,)))
    return Wares(printed.town, goods, len(view.tokens.get(port, ())))


def island(wares: Wares, port: int, size: int, faded: bool = False) -> Image.Image:
    """A sprite with the port at its centre, and one thing on it `size` pixels across."""
    return (_faded if faded else _island)(wares, port % _SHAPES if wares.barren else 0, size)


@cached
def _faded(wares: Wares, shape: int, size: int) -> Image.Image:
    sprite = _island(wares, shape, size)
    pale = Image.blend(sprite, Image.new("RGBA", sprite.size, WATER), 0.42)
    pale.putalpha(sprite.getchannel("A"))
    return pale


@cached
def _island(wares: Wares, shape: int, size: int) -> Image.Image:
    if wares.barren:
        return _islet(shape, round(size * 0.66))
    count = wares.town + len(wares.goods) + bool(wares.quests)
    each = round(size * (1, 0.84, 0.7)[min(count, 3) - 1])
    things = [(town(each), 1)] * wares.town
    things += [(_goods(good, cubes > 0, each), cubes) for good, cubes in wares.goods]
    things += [(icons.quest_mark(round(each * 0.8)), wares.quests)] * bool(wares.quests)
    pitch = each * 0.78
    width = round(each * 1.16 + pitch * (count - 1))
    sprite = Image.new("RGBA", (width + 2 * OVERHANG, round(size * 1.08)))
    stamp(sprite, _beach(width, sprite.height, wares.inviting), (sprite.width / 2, sprite.height / 2))
    places = [sprite.width / 2 + pitch * (index - (count - 1) / 2) for index in range(count)]
    for x, (thing, _) in zip(places, things, strict=True):
        stamp(sprite, thing, (x, sprite.height / 2 - 2))
    for x, (_, number) in zip(places, things, strict=True):
        if number != 1:
            tally = _times(number, 27 if size < 60 else 30 if size < 90 else 36)
            stamp(sprite, tally, (min(sprite.width, x + each * 0.72), sprite.height + 4), "rb")
    return sprite


def _times(count: int, size: int) -> Image.Image:
    return text(f"×{count}", size, CHART_INK if count else SEAL, True, halo=WHITE)


def _goods(good: Good, stocked: bool, size: int) -> Image.Image:
    """With no cube on it, the printed mark shows: the same picture, in ink alone."""
    icon = icons.good(good, round(size * 0.86))
    if stocked:
        return icon
    mark = ImageOps.colorize(
        icon.convert("L"), mix(CHART_INK, WATER, 0.05), lighter(WATER, 0.75), whitepoint=130
    )
    mark.putalpha(icon.getchannel("A"))
    return mark


def _beach(width: int, height: int, stocked: bool) -> Image.Image:
    pen, middle = Pen(width, height), (width / 2, height / 2)
    shore = _coast(middle, width / 2 - 4, height / 2 - 3, 0, 0.035)
    if stocked:
        pen.polygon(shore, lighter(SAND, 0.35), darker(SAND, 0.45), 2)
    else:
        pen.polygon(shore, lighter(WATER, 0.35))
        for start in range(0, len(shore), 4):
            pen.line(shore[start : start + 3], mix(CHART_INK, WATER, 0.4), 2.5)
    return pen.finish()


def _islet(shape: int, size: int) -> Image.Image:
    pen = icons.sheet(size)
    pen.polygon(_coast((50, 50), 42, 36, shape, 0.08), SAND, darker(SAND, 0.45), 200 / size)
    pen.polygon(_coast((50, 50), 30, 24, shape, 0.1), GRASS)
    if size >= 56:
        _palm(pen)
    return pen.finish()


def _coast(centre: Point, across: float, down: float, shape: int, depth: float) -> list[Point]:
    rng = Random(shape)
    bays = [(count, rng.uniform(0, math.tau), share) for count, share in ((3, 0.8), (5, 0.6), (8, 0.3))]
    coast = []
    for angle in (math.tau * step / 48 for step in range(48)):
        jut = 1 + depth * sum(share * math.sin(count * angle + phase) for count, phase, share in bays)
        coast.append((centre[0] + across * jut * math.cos(angle), centre[1] + down * jut * math.sin(angle)))
    return coast


def _palm(pen: Pen) -> None:
    crown = 53, 28
    pen.line(curve((46, 60), (45, 42), crown), TIMBER, 5)
    for tip, rise in (((28, 38), 18), ((34, 14), 12), ((68, 10), 14), ((78, 32), 16), ((66, 46), 28)):
        middle = (crown[0] + tip[0]) / 2
        frond = [*curve(crown, (middle, rise - 4), tip), *curve(tip, (middle, rise + 13), crown)]
        pen.polygon(frond, darker(GRASS, 0.42))


@cached
def town(size: int) -> Image.Image:
    pen = icons.sheet(size)
    for left, right, eaves, ridge in ((36, 64, 34, 6), (6, 38, 58, 36), (62, 94, 54, 34)):
        middle = (left + right) / 2
        pen.box((left + 2, eaves, right - 2, 88), VELLUM, 0, OUTLINE, 3)
        pen.polygon([(left - 2, eaves), (middle, ridge), (right + 2, eaves)], SEAL, OUTLINE, 3)
        pen.box((middle - 4, eaves + 9, middle + 4, eaves + 20), darker(GOLD, 0.6), 2)
    pen.polygon([(43, 88), *arc((50, 74), 7, 8, 180, 360), (57, 88)], TIMBER)
    return pen.finish()
