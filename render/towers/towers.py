"""Islands, towers and Ravenskeep, seen from the side. A tower is cut open to show who is under it."""

from PIL import Image

from engine.towers.track import KEEP, Crowd
from render.kit.palette import GOLD, OUTLINE, WHITE, Colour, darker, lighter
from render.kit.pen import Box, Pen, Point, arc, curve
from render.kit.sprites import briefly_cached, cached, stamp
from render.towers.names import tower_name
from render.towers.wizards import crowd

WIDTH = 196
ISLAND_DEPTH = 66
BATTLEMENT = 9
"""How far a tower's merlons rise above its roof, where they grip the tower above."""
SHIELD = (24, 84, 214)
STONES: tuple[Colour, ...] = ((226, 208, 172), (190, 196, 204), (214, 176, 150))

_GRASS, _ROCK = (112, 178, 84), (106, 82, 72)
_CELL, _RAVEN, _MOON = (30, 26, 38), (26, 22, 40), (255, 238, 176)
_CELL_LEFT, _CELL_WIDTH = 64, 128
_BARE_HEIGHT = 54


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
    pen = Pen(WIDTH, ISLAND_DEPTH + 4)
    lean = space * 7 % 11 - 5
    rock = [
        (8, 10),
        (188, 10),
        (174, 28),
        (156, 32 + lean),
        (138, 52),
        (98, 63),
        (60, 53),
        (42, 33 - lean),
        (22, 29),
    ]
    pen.polygon(rock, _ROCK, OUTLINE, 2)
    pen.polygon(
        [(188, 10), (174, 28), (156, 32 + lean), (138, 52), (98, 63), (134, 30), (142, 10)],
        darker(_ROCK, 0.25),
    )
    pen.polygon([(30, 14), (58, 14), (62, 42), (46, 26)], lighter(_ROCK, 0.12))
    pen.box((4, 2, 192, 13), _GRASS, 5, OUTLINE, 2)
    for x in range(16, 190, 18):
        pen.oval((x - 8, 7, x + 8, 17 + (x + space) % 3), _GRASS)
    pen.line([(10, 4), (186, 4)], lighter(_GRASS, 0.3), 3)
    if shielded:
        shield(pen, (98, 35), 38, 23)
    else:
        pen.box((58, 13, 138, 62), darker(_ROCK, 0.8), 18)
    pen.text((98, 33 if shielded else 37), str(space), 50, WHITE)
    return pen.finish()


@briefly_cached
def storey(tower: int, shielded: bool, beneath: Crowd) -> Image.Image:
    """A tower with the wizards beneath it. Its roof is `BATTLEMENT` below the top of the sprite."""
    inmates = crowd(beneath, _CELL_WIDTH) if beneath else None
    room = inmates.height if inmates else 0
    sheet = _keep(room) if tower == KEEP else _tower(tower, shielded, room)
    if inmates:
        sheet = sheet.copy()
        left = (WIDTH - _CELL_WIDTH) / 2 if tower == KEEP else _CELL_LEFT
        stamp(sheet, inmates, (left, sheet.height - 2), "lb")
    return sheet


@cached
def _tower(tower: int, shielded: bool, room: int) -> Image.Image:
    height = BATTLEMENT + (room + 8 if room else _BARE_HEIGHT)
    pen, stone = Pen(WIDTH, height), STONES[tower % len(STONES)]
    for left in range(3, 176, 43):
        pen.box((left, 2, left + 18, 16), lighter(stone, 0.25), 2, OUTLINE, 2)
    pen.box((3, BATTLEMENT + 2, 193, height - 1), stone, 2, OUTLINE, 2)
    pen.box((172, BATTLEMENT + 2, 193, height - 1), darker(stone, 0.14))
    _courses(pen, (_CELL_LEFT + 4, BATTLEMENT + 8, 192, height - 1), darker(stone, 0.22))
    pen.box((3, BATTLEMENT + 2, 193, BATTLEMENT + 7), lighter(stone, 0.45))
    if room:
        _cell(pen, _CELL_LEFT, height, room)
    else:
        for x in (104, 150):
            pen.polygon(
                [*arc((x, 35), 7, 8, 180, 360), (x + 7, 52), (x - 7, 52)], _CELL, lighter(stone, 0.4), 2.5
            )
    middle = (BATTLEMENT + height) / 2
    if shielded:
        shield(pen, (33, middle), 29, 22)
    pen.text(
        (33, middle - 2 * shielded), tower_name(tower), 44 if shielded else 48, WHITE if shielded else OUTLINE
    )
    return pen.finish()


def _courses(pen: Pen, box: Box, mortar: Colour) -> None:
    left, top, right, bottom = map(int, box)
    for course, y in enumerate(range(top, bottom - 6, 13)):
        pen.line([(left, y), (right, y)], mortar, 1.2)
        for x in range(left + 8 + course % 2 * 15, right, 30):
            pen.line([(x, y), (x, min(y + 13, bottom))], mortar, 1.2)


def _cell(pen: Pen, left: float, floor: float, room: int) -> None:
    top = floor - room - 3
    pen.box((left, top, left + _CELL_WIDTH, floor - 1), _CELL, 7)
    for bar in range(1, 10):
        x = left + bar * _CELL_WIDTH / 10
        pen.line([(x, top + 2), (x, floor - 3)], lighter(_CELL, 0.2), 2.5)


@cached
def _keep(room: int) -> Image.Image:
    height = 128 + (room + 8 if room else 0)
    pen = Pen(WIDTH, height)
    for radius, alpha in ((64, 40), (59, 70)):
        pen.disc((98, 65), radius, (*_MOON, alpha))
    pen.disc((98, 65), 54, _MOON)
    _castle(pen, height - 1)
    if room:
        pen.box((22, 128, 174, height - 2), _RAVEN, 2, GOLD, 2)
        _cell(pen, (WIDTH - _CELL_WIDTH) / 2, height - 1, room)
    return pen.finish()


def _castle(pen: Pen, floor: float) -> None:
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


@cached
def keep_icon(scale: float) -> Image.Image:
    pen = Pen(WIDTH, 130, scale)
    pen.disc((98, 65), 60, _MOON)
    _castle(pen, 126)
    return pen.finish()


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
        return keep_icon(0.42)
    pen = Pen(70, 52)
    pen.box((2, 4, 68, 50), STONES[tower % len(STONES)], 4, OUTLINE, 2)
    pen.text((35, 26), tower_name(tower), 42, OUTLINE)
    return pen.finish()
