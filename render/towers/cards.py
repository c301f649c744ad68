"""Movement cards and spell cards."""

from collections.abc import Sequence

from PIL import Image

from engine.towers.actions import SpellKey
from engine.towers.content import Card
from engine.towers.rules import Rules
from render.kit.encoding import encode
from render.kit.lettering import breaks_a_word, text, wrap, write
from render.kit.palette import GOLD, INK, OUTLINE, WHITE, Colour, darker, lighter
from render.kit.pen import Pen, Point
from render.kit.picture import Picture
from render.kit.sprites import cached, stamp
from render.kit.strip import plate, row_of
from render.towers.alt_text import cards_alt
from render.towers.background import night
from render.towers.headings import heading
from render.towers.layout import PICTURE_WIDTH
from render.towers.names import spell_name, spell_text
from render.towers.towers import keep_icon, tower_icon
from render.towers.wizards import potion, wizard
from words import tr

CARD = 128, 176
_PARCHMENT = (246, 234, 204)
GREEN = (40, 112, 84)
_WIZARD_FIELD, _TOWER_FIELD = (62, 58, 132), GREEN
_SPELL = 500, 232
_SPELL_TEXT = 304, 140
_SPELL_FIELD = (44, 34, 92)
_PIPS = {1: (4,), 2: (0, 8), 3: (0, 4, 8), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def card_face(card: Card, seat: int, scale: float) -> Image.Image:
    face = Image.new("RGBA", _card_without_pieces(card, scale, 0).size)
    draw_card(face, (0, 0), card, seat, scale)
    return face


def draw_card(
    canvas: Image.Image, corner: tuple[int, int], card: Card, seat: int, scale: float, shows: int = 0
) -> None:
    """A movement card, with a field for each piece that it may move. `shows` is the die, once rolled."""
    stamp(canvas, _card_without_pieces(card, scale, shows), corner, "lt")
    fields = _fields(card)
    size = scale * (1 if len(fields) == 2 else 1.3)
    for index, (_, colour) in enumerate(fields):
        x, y = (38, 48 + 79 * index) if len(fields) == 2 else (64, 58)
        piece = wizard(seat, size) if colour == _WIZARD_FIELD else tower_icon(size)
        stamp(canvas, piece, (corner[0] + x * scale, corner[1] + y * scale))


def _fields(card: Card) -> list[tuple[int, Colour]]:
    return [field for field in zip(card.steps(1), (_WIZARD_FIELD, _TOWER_FIELD), strict=True) if field[0]]


@cached
def _card_without_pieces(card: Card, scale: float, shows: int) -> Image.Image:
    pen, fields = Pen(*CARD, scale), _fields(card)
    pen.box((3, 3, 125, 173), GOLD if shows else _PARCHMENT, 12, OUTLINE, 2)
    for index, (steps, colour) in enumerate(fields):
        top, bottom = 10 + 158 * index / len(fields), 8 + 158 * (index + 1) / len(fields)
        pen.box((10, top, 118, bottom), colour, 7)
        figure = (90, top + 38) if len(fields) == 2 else (64, 134)
        if card.rolls:
            _dice(pen, figure, card.rolls, shows, colour, 104 if len(fields) == 1 else 50)
        else:
            pen.text((figure[0], figure[1] - 2), str(steps), 62, INK)
    return pen.finish()


def _dice(pen: Pen, centre: Point, rolls: int, shows: int, field: Colour, width: float) -> None:
    count = 1 if shows else rolls
    half = min(22, width / count / 2 - 2)
    for index in range(count):
        x, y = centre[0] + (index - (count - 1) / 2) * (2 * half + 4), centre[1]
        pen.box((x - half, y - half, x + half, y + half), WHITE, half / 3, darker(field, 0.5), 1.5)
        if not shows:
            pen.text((x, y - 1), "?", half * 1.6, OUTLINE)
        for pip in _PIPS.get(shows, ()):
            pen.disc((x + (pip % 3 - 1) * half * 0.55, y + (pip // 3 - 1) * half * 0.55), half / 5, OUTLINE)


@cached
def _spell_card(spell: SpellKey, cost: int, words: str) -> Image.Image:
    face = plate(_SPELL, _SPELL_FIELD, GOLD, 18).copy()
    stamp(face, heading(spell_name(spell), 36, 380), (20, 40), "lm")
    stamp(face, row_of([text(str(cost), 40, INK, True), potion(1.1)], 72, 56), (_SPELL[0] - 14, 40), "rm")
    stamp(face, plate((150, 136), lighter(_SPELL_FIELD, 0.14)), (16, 78), "lt")
    stamp(face, row_of(_emblem(spell), 140, 110, gap=2, centred=True), (91, 146))
    width, height = _SPELL_TEXT
    for size in range(28, 14, -2):
        lines, pitch = wrap(words, size, width), size + 6
        if len(lines) * pitch <= height and not breaks_a_word(words, size, width):
            break
    for index, line in enumerate(lines):
        write(face, (182, 146 + pitch * (index - (len(lines) - 1) / 2)), line, size)
    return face


def _emblem(spell: SpellKey) -> list[Image.Image]:
    figure, tower, on, back = wizard(0, 1.4), tower_icon(1.4), _arrow(1, 0), _arrow(-1, 0)
    return {
        "advance_wizard": [figure, on],
        "advance_tower": [tower, on, on],
        "headwind_wizard": [back, figure],
        "headwind_tower": [back, back, tower],
        "nudge": [back, keep_icon(0.6), on],
        "swap": [tower, back, on, tower],
        "free": [figure, _arrow(0, -1)],
        "piggyback": [figure, figure, on],
    }[spell]


@cached
def _arrow(across: int, down: int) -> Image.Image:
    pen = Pen(32, 32)
    corners = ((12, 0), (-10, 13), (-10, -13))
    pen.polygon(
        [(16 + across * on + down * side, 16 + down * on + across * side) for on, side in corners],
        GOLD,
        OUTLINE,
    )
    return pen.finish()


def hand_picture(rules: Rules, seat: int, hand: Sequence[int]) -> Picture:
    canvas = night(480)
    for place, card in enumerate(hand):
        x = PICTURE_WIDTH / 2 + (place - (len(hand) - 1) / 2) * 336
        stamp(canvas, card_face(rules.cards[card], seat, 2.5), (x, 240))
    return encode(canvas, tr("Cards: {cards}.", cards=cards_alt(rules, hand)))


def spells_picture(rules: Rules) -> Picture:
    canvas = night(16 + (len(rules.costs) + 1) // 2 * (_SPELL[1] + 12))
    for place, (spell, cost) in enumerate(rules.costs.items()):
        at = 14 + place % 2 * (_SPELL[0] + 12), 14 + place // 2 * (_SPELL[1] + 12)
        stamp(canvas, _spell_card(spell, cost, spell_text(rules, spell)), at, "lt")
    return encode(canvas, " ".join(_spell_alt(rules, spell) for spell in rules.costs))


def _spell_alt(rules: Rules, spell: SpellKey) -> str:
    # Translators: A spell's name and its price in potions, before what it does.
    priced = tr("{spell}, cost {potions}", spell=spell_name(spell), potions=rules.costs[spell])
    return f"{priced}: {spell_text(rules, spell)}"
