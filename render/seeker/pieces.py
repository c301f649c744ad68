"""The board itself, in layers: floors and portals, then paths, then barriers, then each square's pieces."""

from collections.abc import Sequence
from itertools import product

from PIL import Image

from engine.seeker.content import Colour as BookColour
from engine.seeker.content import Content
from engine.seeker.state import Position, View
from render.kit.lettering import text
from render.kit.palette import darker, mix
from render.kit.sketch import Area, Canvas
from render.kit.sprite_cache import ById
from render.kit.sprites import briefly_cached, cached, stamp
from render.kit.strip import plate, row_of
from render.seeker.background import MOSS, flagstone
from render.seeker.barriers import draw_barriers, portal, portal_letter
from render.seeker.books import book
from render.seeker.layout import GUTTER, PITCH, SQUARE, Layout
from render.seeker.marks import CHOICE, CHOSEN_FLOOR, NOTE_HEIGHT, Marks, turning
from render.seeker.trails import draw_trail
from render.seeker.wizards import standing

YOURS = (142, 148, 250)
"""The floor beneath the viewer's own wizards."""
_BESIDE_LETTER, _BESIDE_LOOT = 28, 20


def draw_board(
    canvas: Canvas, content: Content, position: Position, marks: Marks, without: int | None = None
) -> None:
    """Draw on the forest all that a game can change, but for the wizard whose index is `without`."""
    layout, you = Layout.of(position.board), position.seat if isinstance(position, View) else None
    crowds: dict[int, list[int]] = {}
    for index, square in enumerate(position.wizards):
        if index != without:
            crowds.setdefault(square, []).append(index)
    portals = {square: pair for pair, ends in enumerate(position.board.portals) for square in ends}
    own = {} if you is None else dict.fromkeys(position.wizards_of(you), YOURS)
    turned = sorted(set(map(layout.tile_centre, marks.tiles)))
    for spot in turned:
        stamp(canvas, _lit_tile(), spot)
    for square, floor in (own | marks.floors).items():
        stamp(canvas, flagstone(floor), layout.centre(square))
    for square, pair in portals.items():
        stamp(canvas, portal(pair), layout.centre(square))
    for square, colour in enumerate(position.books):
        if not (colour or square in crowds or square in portals or marks.notes.get(square)):
            left, top, *_ = layout.box(square)
            stamp(canvas, _square_name(layout.name(square)), (left + 6, top + 16), "lm")
    for trail in marks.trails:
        draw_trail(canvas, layout, trail)
    draw_barriers(canvas, position.board, layout)
    for spot in turned:
        stamp(canvas, turning(), spot)
    for square, colour in enumerate(position.books):
        crowd, notes = crowds.get(square, ()), marks.notes.get(square)
        if not (colour or crowd or notes or square in portals):
            continue
        left, top, right, bottom = layout.box(square)
        if notes and not (colour or crowd):
            _draw_notes(canvas, notes, (left, top + NOTE_HEIGHT * (square in portals), right, bottom))
        elif notes:
            _draw_notes(canvas, notes, (left, bottom - NOTE_HEIGHT + 2, right, bottom + 2))
            bottom -= NOTE_HEIGHT - 2
        if square in portals:
            stamp(canvas, portal_letter(portals[square]), (left + 15, top + 15))
            left += _BESIDE_LETTER
        if square in marks.loot and len(crowd) == 1:
            stamp(canvas, marks.loot[square], (right + 2, top - 3), "rt")
            right -= _BESIDE_LOOT
        _draw_pieces(canvas, content, (left, top, right, bottom), crowd, colour)


def _draw_pieces(
    canvas: Canvas, content: Content, room: Area, crowd: Sequence[int], colour: BookColour | None
) -> None:
    """Share the room out. A wizard in mid-leap can be on a book, which then takes the last place."""
    left, top, right, bottom = room
    count = len(crowd) + bool(colour)
    if not count:
        return
    rows = 1 if count <= 2 or (count <= 4 and bottom - top < SQUARE[1]) else 2
    across = -(-count // rows)
    width, height = (right - left) // across, (bottom - top) // rows
    for place in range(count):
        row, column = divmod(place, across)
        spare = across - min(across, count - row * across)
        spot = left + (column + 0.5 + spare / 2) * width, top + (row + 0.5) * height
        if place < len(crowd):
            stamp(canvas, standing(*divmod(crowd[place], 2), width, height), spot)
        elif colour:
            sprite = book(content, colour, round(min(0.9, width / 78, height / 86), 2))
            stamp(canvas, sprite, spot)


def _draw_notes(canvas: Canvas, notes: Sequence[Image.Image], room: Area) -> None:
    """In one row, or in two if they need them and have the room. What still does not fit is shrunk."""
    left, top, right, bottom = room
    crowded = sum(note.width for note in notes) > right - left and bottom - top >= 2 * NOTE_HEIGHT
    half = (len(notes) + 1) // 2
    rows = [notes[:half], notes[half:]] if crowded and len(notes) > 1 else [notes]
    height = (bottom - top) // len(rows)
    for place, row in enumerate(rows):
        line = _line_of(tuple(map(ById, row)), right - left + 6, height + 2)
        stamp(canvas, line, ((left + right) / 2, top + (place + 0.5) * height))


@briefly_cached
def _line_of(notes: tuple[ById, ...], width: int, height: int) -> Image.Image:
    return row_of([_no_taller(note.image, height) for note in notes], width, height, gap=2, centred=True)


def _no_taller(sprite: Image.Image, height: int) -> Image.Image:
    size = sprite.width * height // sprite.height, height
    return sprite if sprite.height <= height else sprite.resize(size, Image.Resampling.HAMMING)


@cached
def _square_name(name: str) -> Image.Image:
    return text(name, 26, darker(MOSS, 0.2), True)


@cached
def _lit_tile() -> Image.Image:
    size = 2 * PITCH[0] - GUTTER + 16, 2 * PITCH[1] - GUTTER + 16
    tile = plate(size, mix(YOURS, CHOSEN_FLOOR, 0.5), CHOICE, 20).copy()
    for across, down in product((-1, 1), repeat=2):
        stamp(
            tile,
            flagstone(CHOSEN_FLOOR),
            ((size[0] + across * PITCH[0]) / 2, (size[1] + down * PITCH[1]) / 2),
        )
    return tile
