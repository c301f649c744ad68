"""A tile's water and its routes, in `inks`, and its waves. What stands at its ports is in `ports`."""

import math
from collections.abc import Collection, Container
from functools import lru_cache
from random import Random

from PIL import Image, ImageDraw

from engine.horizon.chart import STEPS, Square, beside
from render.horizon import inks
from render.horizon.colours import WATER
from render.horizon.layout import Line, lanes, unmirrored
from render.horizon.window import Size, Window
from render.kit.palette import lighter
from render.kit.pen import Pen, Point, curve
from render.kit.sprites import cached, stamp

SHORE = 16
"""The room that an island needs round its centre, in hundredths of a tile."""
_COAST = (14, inks.FAR_COAST), (8, inks.NEAR_COAST), (3, inks.COAST)
_WAVES_FROM = 160
_OVERSAMPLE = 3


def lay_water(ground: Image.Image, window: Window, charted: Collection[Square]) -> None:
    """The tiles as one sea, with a faint line between each two and a shaded edge where the chart is blank."""
    boxes = {
        square: (*window.at(square), *window.at(square, (100, 100))) for square in charted if square in window
    }
    edges = [
        window.edge(square, side) for square in boxes for side in STEPS if beside(square, side) not in charted
    ]
    for reach, ink in _COAST:
        for left, top, right, bottom in edges:
            ground.paste(ink, (left - reach, top - reach, right + reach, bottom + reach))
    for left, top, right, bottom in boxes.values():
        ground.paste(inks.SEAM, (left, top, right, bottom))
        ground.paste(inks.WATER, (left + 2, top + 2, right, bottom))


def route_width(tile: Size) -> int:
    return 5 if tile[1] < 200 else 7


def lay_routes(
    ground: Image.Image,
    corner: tuple[int, int],
    tile: Size,
    routes: tuple[str, ...],
    turns: int,
    bold: Container[Line] | None = None,
) -> None:
    """Lines that are not among the `bold` are faint. Without that, none is."""
    plan, width, (left, top) = lanes(routes, turns), route_width(tile), corner
    for route in range(len(routes)):
        lines = plan.lines(route)
        strong = [line for line in lines if bold is None or line in bold]
        for line in [*(line for line in lines if line not in strong), *strong]:
            ground.paste(
                inks.ROUTE if line in strong else inks.FAINT_ROUTE, *stroke(corner, tile, line, width)
            )
        if route in plan.buoys:
            (x, y), buoy = plan.buoys[route], _buoy(3 * width + 1)
            at = (
                round(left + x * tile[0] / 100 - buoy.width / 2),
                round(top + y * tile[1] / 100 - buoy.height / 2),
            )
            ground.paste(inks.ROUTE if strong else inks.FAINT_ROUTE, at, buoy)


def lay_waves(
    canvas: Image.Image, corner: tuple[int, int], tile: Size, routes: tuple[str, ...], turns: int
) -> None:
    if tile[1] >= _WAVES_FROM:
        for x, y in _open_water(routes, turns):
            stamp(canvas, _wave(), (corner[0] + x * tile[0] / 100, corner[1] + y * tile[1] / 100))


def stroke(
    corner: tuple[int, int], tile: Size, line: Line, width: int
) -> tuple[tuple[int, int], Image.Image]:
    """Where the mask of a line goes, for a tile at that corner, and the mask."""
    original, across, down = unmirrored(line)
    mask = _stroke(original, tile, width)
    left, top = mask.info["offset"]
    if across:
        mask, left = mask.transpose(Image.Transpose.FLIP_LEFT_RIGHT), tile[0] - left - mask.width
    if down:
        mask, top = mask.transpose(Image.Transpose.FLIP_TOP_BOTTOM), tile[1] - top - mask.height
    return (corner[0] + left, corner[1] + top), mask


@cached
def _stroke(line: Line, tile: Size, width: int) -> Image.Image:
    """A mask of the line, with its `offset` from the tile's corner."""
    points = [(x * tile[0] / 100, y * tile[1] / 100) for x, y in line.points]
    left, top = (math.floor(min(axis) - width / 2) for axis in zip(*points, strict=True))
    right, bottom = (math.ceil(max(axis) + width / 2) for axis in zip(*points, strict=True))
    sheet = Image.new("L", ((right - left) * _OVERSAMPLE, (bottom - top) * _OVERSAMPLE))
    large = [((x - left) * _OVERSAMPLE, (y - top) * _OVERSAMPLE) for x, y in points]
    draw, reach = ImageDraw.Draw(sheet), width * _OVERSAMPLE / 2 - 0.5
    draw.line(large, 255, width * _OVERSAMPLE)
    # Only a broad line shows gaps at its joints.
    for x, y in large if width > 5 else (large[0], large[-1]):
        draw.ellipse((x - reach, y - reach, x + reach, y + reach), 255)
    mask = sheet.reduce(_OVERSAMPLE)
    mask.info["offset"] = left, top
    return mask


@cached
def _buoy(size: int) -> Image.Image:
    pen = Pen(100, 100, size / 100)
    pen.disc((50, 50), 48, WATER)
    return pen.finish().getchannel("A")


@lru_cache(maxsize=512)
def _open_water(routes: tuple[str, ...], turns: int) -> list[Point]:
    plan, rng = lanes(routes, turns), Random(f"{routes}{turns}")
    busy = [point for route in range(len(routes)) for line in plan.lines(route) for point in line.points[::2]]
    spots: list[Point] = []
    for _ in range(8):
        at = rng.uniform(12, 88), rng.uniform(9, 91)
        offshore = all(math.dist(at, port) > SHORE + 14 for port in plan.ports.values())
        if offshore and all(math.dist(at, point) > 16 for point in busy + spots):
            spots.append(at)
    return spots


@cached
def _wave() -> Image.Image:
    pen = Pen(12, 5, 3)
    crest = [*curve((1, 3), (4.5, 4), (6, 1), 3), *curve((6, 1), (7.5, 4), (11, 3), 3)]
    pen.line(crest, lighter(WATER, 0.45), 0.9)
    return pen.finish()
