"""The spell cards, one at a time or as a hand."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random

from PIL import Image

from engine.seeker.content import SpellName
from engine.seeker.game import Seeker
from engine.seeker.spells import SPELLS
from render.kit.encoding import encode
from render.kit.lettering import breaks_a_word, size_to_fit, wrap, write, write_whole
from render.kit.palette import GOLD, INK, MUTED, OUTLINE, WHITE, Colour, darker, lighter, mix
from render.kit.pen import Pen, arc
from render.kit.picture import Picture, whole_sentences
from render.kit.shapes import shape
from render.kit.sprites import cached, stamp
from render.seeker.background import THICKET, leaf
from render.seeker.icons import spell_icon
from render.seeker.names import spell_text, spell_timing, spell_title
from render.seeker.wizards import wizard
from words import figure, series, tr

_WIDTH, _HEIGHT, _GAP = 400, 570, 20
_PARCHMENT = (248, 236, 206)
_TIMING_COLOURS: dict[str, Colour] = {"own_turn": (30, 104, 98), "any_time": (98, 56, 160)}
_TEXT_SIZE, _TEXT_HEIGHT = 31, 170
"""The usual type size of a card's sentence, and the room for all its lines."""


def card_picture(game: Seeker, spell: SpellName) -> Picture:
    return encode(_spread(game, [spell]), whole_sentences([tr("Spell card."), _in_words(game, spell)]))


def hand_picture(game: Seeker, spells: Sequence[SpellName]) -> Picture:
    if not spells:
        return encode(_empty_hand(), tr("A mushroom wizard with no spells in hand."))
    held = tr("Spell cards: {spells}.", spells=series(map(spell_title, spells)))
    cards = (_in_words(game, spell) for spell in dict.fromkeys(spells))
    return encode(_spread(game, spells), whole_sentences([held, *cards]))


def _in_words(game: Seeker, spell: SpellName) -> str:
    title, text = spell_title(spell), spell_text(spell)
    # Translators: The points that a spell scores if it is never cast.
    worth = tr("Scores {points} unplayed.", points=game.content.spells[spell].points)
    if SPELLS[spell].timing == "own_turn":
        # Translators: A spell, when it can be cast, and the sentence on its card.
        card = tr("{spell}, on your turn: {effect}", spell=title, effect=text)
    else:
        # Translators: A spell, when it can be cast, and the sentence on its card.
        card = tr("{spell}, at any time: {effect}", spell=title, effect=text)
    return f"{card} {worth}"


def _spread(game: Seeker, spells: Sequence[SpellName]) -> Image.Image:
    """The cards side by side. Copies of a spell share one card, which says how many there are."""
    copies = Counter(spells)
    columns = min(len(copies), math.ceil(math.sqrt(len(copies) * _HEIGHT / _WIDTH)))
    rows, scale = math.ceil(len(copies) / columns), 1.5 if len(copies) == 1 else 1
    across, down = round(_WIDTH * scale) + _GAP, round(_HEIGHT * scale) + _GAP
    width, height = columns * across + _GAP, rows * down + _GAP
    canvas, margin = Image.new("RGB", (max(width, height), height), THICKET), max(0, height - width) // 2
    for place, (spell, count) in enumerate(copies.items()):
        left, top = margin + _GAP + place % columns * across, _GAP + place // columns * down
        stamp(canvas, _card(spell, game.content.spells[spell].points, scale), (left, top), "lt")
        if count > 1:
            corner = left + 34 * scale, top + 126 * scale
            write(canvas, corner, f"×{count}", round(56 * scale), GOLD, bold=True, halo=OUTLINE)
    return canvas


@cached
def _card(name: SpellName, points: int, scale: float) -> Image.Image:
    pen, colour = Pen(_WIDTH, _HEIGHT, scale, oversample=2), _TIMING_COLOURS[SPELLS[name].timing]
    title, when = spell_title(name), spell_timing(name)
    pen.box((4, 4, _WIDTH - 4, _HEIGHT - 4), colour, 24, darker(GOLD, 0.12), 4)
    _night_sky(pen, colour, Random(name))
    pen.box((18, 340, _WIDTH - 18, _HEIGHT - 18), _PARCHMENT, 14)
    pen.box((78, 318, _WIDTH - 78, 360), darker(colour, 0.3), 21, GOLD, 3)
    pen.text((_WIDTH / 2, 338), when, size_to_fit(when, 30, _WIDTH - 180, bold=True), INK)
    pen.text((26, 48), title, size_to_fit(title, 56, _WIDTH - 118, bold=True), INK, "lm")
    pen.disc((_WIDTH - 54, 50), 29, GOLD, OUTLINE, 3)
    pen.text((_WIDTH - 54, 49), figure(points), 42 if 0 <= points <= 9 else 28, OUTLINE)
    card = pen.finish()
    stamp(card, spell_icon(name, round(200 * scale)), (_WIDTH / 2 * scale, 202 * scale))
    _write_effect(card, spell_text(name), scale)
    return card


def _write_effect(card: Image.Image, effect: str, scale: float) -> None:
    """Write the card's sentence on its parchment, in the largest type whose lines all fit."""
    width = round((_WIDTH - 60) * scale)
    for size in range(_TEXT_SIZE, 0, -1):
        lines, pitch = wrap(effect, round(size * scale), width), round(size * 4 / 3)
        if len(lines) * pitch <= _TEXT_HEIGHT and not breaks_a_word(effect, round(size * scale), width):
            break
    for index, line in enumerate(lines):
        y = (456 + pitch * (index - (len(lines) - 1) / 2)) * scale
        write_whole(card, (card.width / 2, y), line, round(size * scale), OUTLINE, anchor="mm", width=width)


def _night_sky(pen: Pen, colour: Colour, rng: Random) -> None:
    centre = _WIDTH / 2, 202
    pen.box((18, 92, _WIDTH - 18, 326), darker(colour, 0.62), 14)
    for radius, depth in ((110, 0.48), (88, 0.32), (62, 0.16)):
        pen.disc(centre, radius, darker(colour, depth))
    for x, y in arc(centre, 148, 96)[::3]:
        star = x + 16 * rng.random() - 8, y + 12 * rng.random() - 6
        pen.polygon(shape("spark", star, 3 + 6 * rng.random()), lighter(colour, 0.6))
    for x, angles in ((24, (-1.4, -0.8, -0.2)), (_WIDTH - 24, (-1.74, -2.34, -2.94))):
        for angle in angles:
            leaf(pen, (x, 322), angle, 56, (64, 140, 84))


@cached
def card_back(scale: float = 1, blank: bool = False) -> Image.Image:
    pen = Pen(34, 44, scale)
    pen.box((3, 3, 31, 41), (58, 44, 120), 4, mix(GOLD, INK, 0.4), 2)
    pen.polygon(shape("spark", (28, 7), 6) if blank else shape("spark", (17, 22), 12), GOLD)
    return pen.finish()


def _empty_hand() -> Image.Image:
    canvas = Image.new("RGB", (900, 300), THICKET)
    stamp(canvas, wizard(2, 2), (150, 150))
    write_whole(canvas, (300, 120), tr("No spells in hand"), 52, WHITE, bold=True, width=580)
    # Translators: To draw a spell card.
    write_whole(canvas, (300, 186), tr("Collect a purple book to draw one."), 34, MUTED, width=580)
    return canvas
