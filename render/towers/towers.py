"""Islands, towers and Ravenskeep, seen from the side. A tower is cut open to show who is under it."""

from PIL import Image

from engine.towers.track import KEEP, Crowd
from render.kit.lettering import size_to_fit
from render.kit.palette import GOLD, OUTLINE, WHITE, Colour, darker, lighter
from render.kit.pen import Pen, Point, arc, curve
from render.kit.sprites import briefly_cached, cached, stamp
from render.towers.names import tower_name
from render.towers.wizards import crowd

WIDTH = 196
ISLAND_DEPTH = 58
BATTLEMENT = 10
"""How far a tower's merlons rise above its roof, where they grip the tower above."""
SHIELD = (28, 92, 214)
STONES: tuple[Colour, ...] = ((238, 220, 182), (204, 212, 222), (230, 196, 170))

_GRASS, _ROCK = (104, 184, 104), (84, 68, 84)
_CELL, _RAVEN, _MOON, _LAMP = (40, 30, 44), (26, 22, 40), (255, 238, 176), (255, 196, 92)
_CELL_LEFT, _CELL_WIDTH, _INMATE = 66, 124, 0.95
_BARE_HEIGHT, _CASTLE_HEIGHT = 48, 142
_ROUNDNESS = ((3, 0.1), (8, 0), (132, 0.06), (158, 0.13), (178, 0.24))
"""Where each band of a wall begins, and how deep its shadow is."""


def shield(pen: Pen, centre: Point, half_width: float, half_height: float) -> None:
    x, y = centre
    left, right, top, tip = x - half_width, x + half_width, y - half_height, (x, y + half_height * 1.15)
    side = y + half_height * 0.75
    outline = [
        (left, top),
        (right, top),
        *curve((right, y), (right, side), tip),
        *curve(tip, (left, side), (left, y)),
    ]
    pen.polygon(outline, SHIELD, WHITE, 2.5)


@cached
def island(space: int, shielded: bool) -> Image.Image:
    pen, lean = Pen(WIDTH, ISLAND_DEPTH + 4), space * 7 % 11 - 5
    right = [(188, 8), (178, 24), (164, 27 + lean), (152, 42), (136, 46), (122, 57), (98, 59)]
    left = [(72, 57), (58, 44), (44, 41), (34, 28 - lean), (18, 24), (8, 8)]
    pen.polygon([*right, *left], _ROCK, OUTLINE, 1.5)
    pen.polygon([*right[:-1], (138, 30), (144, 8)], darker(_ROCK, 0.3))
    pen.polygon([(58, 8), (52, 28), *left[1:]], lighter(_ROCK, 0.14))
    pen.box((3, 2, 193, 11), _GRASS, 4.5, OUTLINE, 1.5)
    for x in (14, 29, 44, 152, 167, 182):
        pen.oval((x - 9, 5, x + 9, 15 + (x + space) % 3 * 2), _GRASS)
    pen.line([(9, 4), (187, 4)], lighter(_GRASS, 0.35), 3)
    if shielded:
        shield(pen, (98, 33), 38, 22)
    pen.text((98, 31 if shielded else 33), str(space), 48, WHITE)
    return pen.finish()


def storey(tower: int, shielded: bool, beneath: Crowd) -> Image.Image:
    """A tower with the wizards beneath it. Its roof is `BATTLEMENT` below the top of the sprite."""
    return _storey(tower, tower_name(tower), shielded, beneath)


@briefly_cached
def _storey(tower: int, name: str, shielded: bool, beneath: Crowd) -> Image.Image:
    """It is given its name, so that languages which call it the same share the sprite."""
    inmates = crowd(beneath, _CELL_WIDTH, _INMATE) if beneath else None
    room = inmates.height if inmates else 0
    sheet = _keep(name, room) if tower == KEEP else _tower(tower, name, shielded, room)
    if inmates:
        sheet = sheet.copy()
        left = (WIDTH - _CELL_WIDTH) / 2 if tower == KEEP else _CELL_LEFT
        stamp(sheet, inmates, (left, sheet.height - 1), "lb")
    return sheet


@cached
def _tower(tower: int, name: str, shielded: bool, room: int) -> Image.Image:
    height = BATTLEMENT + (room + 6 if room else _BARE_HEIGHT)
    pen, stone, roof = Pen(WIDTH, height), STONES[tower % len(STONES)], BATTLEMENT + 1
    for left in range(3, 176, 42):
        pen.box((left, 2, left + 22, 16), darker(stone, left / 900), 2, OUTLINE, 1.5)
    pen.box((3, roof, 193, height - 1), stone, 0, OUTLINE, 1.5)
    for left, shadow in _ROUNDNESS:
        pen.box((left, roof, 193, height - 1), darker(stone, shadow))
    pen.box((3, roof, 193, roof + 3), lighter(stone, 0.5))
    if room:
        _cell(pen, _CELL_LEFT, height, room)
    else:
        for x, y in ((76, 22), (82, 42), (122, 26), (118, 46), (170, 20), (166, 40)):
            pen.box((x, y, x + 16, y + 7), (*OUTLINE, 28), 2)
        for x in (106, 150):
            pen.polygon([*arc((x, 31), 6, 7, 180, 360), (x + 6, 47), (x - 6, 47)], _LAMP, _CELL, 2.5)
    middle = (BATTLEMENT + height) / 2
    if shielded:
        shield(pen, (34, middle - 1), 29, 19)
    pen.text((34, middle - 3 * shielded), name, 41 if shielded else 46, WHITE if shielded else OUTLINE)
    return pen.finish()


def _cell(pen: Pen, left: float, floor: float, room: int) -> None:
    top = floor - room - 1
    pen.box((left, top, left + _CELL_WIDTH, floor - 2), _CELL, 6)
    for bar in range(1, 9):
        x = left + bar * _CELL_WIDTH / 9
        pen.line([(x, top + 2), (x, floor - 4)], lighter(_CELL, 0.32), 2.5)


@cached
def _keep(name: str, room: int) -> Image.Image:
    """The castle, over a plinth with its name."""
    height = _CASTLE_HEIGHT + (room + 4 if room else 0)
    pen = Pen(WIDTH, height)
    for radius, alpha in ((72, 40), (67, 70), (62, 255)):
        pen.disc((98, 72), radius, (*_MOON, alpha))
    pen.box((3, 110, 193, height - 2), _RAVEN, 3, GOLD, 2)
    if room:
        _cell(pen, (WIDTH - _CELL_WIDTH) / 2, height - 1, room)
    pen.text((98, 124), name, size_to_fit(name, 31, 184, bold=True), GOLD)
    sheet = pen.finish()
    stamp(sheet, _castle(0.82), (98, 110), "mb")
    return sheet


@cached
def _castle(scale: float) -> Image.Image:
    pen, floor = Pen(WIDTH, 128, scale), 126
    left = [
        (22, floor),
        (22, 80),
        (15, 80),
        (36, 40),
        (57, 80),
        (50, 80),
        (50, 92),
        (74, 92),
        (74, 62),
        (68, 62),
    ]
    left += [(68, 46), (78, 46), (78, 52), (90, 52), (90, 46)]
    pen.polygon([*left, *((WIDTH - x, y) for x, y in reversed(left))], _RAVEN, GOLD, 2)
    raven = [(78, 42), (92, 29), (100, 25), (103, 18), (110, 17), (120, 22), (111, 24), (110, 33), (102, 40)]
    pen.polygon([*raven, (102, 47), (97, 47), (97, 40)], _RAVEN)
    pen.polygon([*arc((98, 102), 14, 15, 180, 360), (112, 126), (84, 126)], GOLD)
    for x, y in ((36, 96), (160, 96), (98, 69)):
        pen.box((x - 4, y - 7, x + 4, y + 8), GOLD, 4)
    return pen.finish()


@cached
def keep_icon(scale: float) -> Image.Image:
    pen = Pen(WIDTH, 130, scale)
    pen.disc((98, 65), 60, _MOON)
    sheet = pen.finish()
    stamp(sheet, _castle(scale), (0, 0), "lt")
    return sheet


@cached
def tower_icon(scale: float) -> Image.Image:
    """A small tower for a card, as tall as a wizard of the same scale."""
    pen, stone = Pen(52, 64, scale), STONES[0]
    left = [(9, 61), (11, 24), (4, 20), (4, 4), (14, 4), (14, 11), (21, 11), (21, 4)]
    pen.polygon([*left, *((52 - x, y) for x, y in reversed(left))], stone, OUTLINE, 2)
    pen.polygon([(35, 24), (41, 24), (43, 61), (36, 61)], darker(stone, 0.15))
    pen.line([(11, 23), (41, 23)], darker(stone, 0.4), 2)
    pen.polygon([*arc((26, 47), 7, 8, 180, 360), (33, 61), (19, 61)], _CELL)
    return pen.finish()


@cached
def tower_tag(tower: int) -> Image.Image:
    """A tower's name, for a caption."""
    if tower == KEEP:
        return keep_icon(0.36)
    pen = Pen(70, 52, 0.9)
    pen.box((2, 4, 68, 50), STONES[tower % len(STONES)], 4, OUTLINE, 2)
    pen.text((35, 26), tower_name(tower), 42, OUTLINE)
    return pen.finish()
