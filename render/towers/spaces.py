"""One space of the track: its island, and all that stands on it."""

from PIL import Image

from engine.towers.rules import Rules
from engine.towers.track import Track
from render.kit.pen import Point
from render.kit.sprites import stamp
from render.towers.towers import BATTLEMENT, WIDTH, island, storey
from render.towers.wizards import crowd

_TOP_WIDTH, _IN_VIEW = WIDTH + 8, 1.12


def _storeys(rules: Rules, track: Track, space: int) -> list[Image.Image]:
    return [storey(tower, tower in rules.tower_shields, track.under[tower]) for tower in track.pile(space)]


def stack_height(rules: Rules, track: Track, space: int) -> int:
    towers = sum(sprite.height - BATTLEMENT for sprite in _storeys(rules, track, space))
    visible = track.visible[space]
    return towers + (crowd(visible, _TOP_WIDTH, _IN_VIEW).height if visible else BATTLEMENT)


def draw_space(canvas: Image.Image, rules: Rules, track: Track, space: int, ground: Point) -> None:
    x, y = ground
    stamp(canvas, island(space, space in rules.ground_shields), (x, y - 2), "mt")
    for sprite in _storeys(rules, track, space):
        stamp(canvas, sprite, (x, y), "mb")
        y -= sprite.height - BATTLEMENT
    if track.visible[space]:
        stamp(canvas, crowd(track.visible[space], _TOP_WIDTH, _IN_VIEW), (x, y + 2), "mb")
