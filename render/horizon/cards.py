"""A crew member's card, lying on its side so that its text is large enough for a phone."""

import math
from collections.abc import Mapping

from PIL import Image

from engine.horizon.cards import Card
from engine.horizon.rules import Rules
from render.horizon import icons, skills
from render.horizon.abilities import ability_text
from render.horizon.colours import NIGHT, SEPIA, TIMBER, VELLUM
from render.horizon.names import skill_name
from render.horizon.portraits import portrait
from render.horizon.window import WIDTH
from render.kit.lettering import text, wrap, write, write_whole
from render.kit.palette import GOLD, OUTLINE, mix
from render.kit.sprites import cached, stamp
from render.kit.strip import lay_plate, row_of
from words import tr, tr_content, tr_context

MARGIN, _GAP = 12, 8
_TALLEST = 1.15
"""Height over width."""
_CARD = WIDTH - 2 * MARGIN
_TEXT = 164


@cached
def crew_card(card: Card, legendary: bool, with_flavour: bool) -> Image.Image:
    """A card without its price. It takes a byte to the pixel, so that the whole deck fits in the cache."""
    room = _CARD - _TEXT - 20
    ability = wrap(ability_text(card), 31, room)
    flavour = wrap(tr_content(card.flavour), 27, room) if with_flavour else []
    height = max(146, 102 + 36 * len(ability) + 31 * len(flavour))
    face = Image.new("RGB", (_CARD, height), NIGHT)
    fill, rim = (mix(VELLUM, GOLD, 0.5), GOLD) if legendary else (VELLUM, TIMBER)
    lay_plate(face, (0, 0, *face.size), fill, rim, 20)
    stamp(face, portrait(card.name, 138), (14, height / 2), "lm")
    taken = write_whole(face, (_TEXT, 28), tr_content(card.name), 37, OUTLINE, bold=True, width=room - 230)
    if legendary:
        rank = tr_context("a legendary crew member", "Legend")
        write_whole(face, (_TEXT + taken + 16, 30), rank, 28, SEPIA, width=room - 90 - taken, bold=True)
    stamp(face, _qualities(card, room - 70), (_TEXT, 72), "lm")
    for index, line in enumerate(ability):
        write(face, (_TEXT, 111 + 36 * index), line, 31, OUTLINE)
    for index, line in enumerate(flavour):
        write(face, (_TEXT, 109 + 36 * len(ability) + 31 * index), line, 27, mix(SEPIA, VELLUM, 0.25))
    return face.quantize(method=Image.Quantize.FASTOCTREE)


def _qualities(card: Card, width: int) -> Image.Image:
    parts = [
        part
        for skill in card.skills
        for part in (skills.sign(skill, 36), text(skill_name(skill), 30, SEPIA, True))
    ]
    if card.reputation:
        # Translators: beside the sign for reputation, on the card of a crew member who needs that much.
        needs = tr("needs {number}", number=card.reputation)
        parts += [icons.reputation(38), text(needs, 30, SEPIA, True)]
    return row_of(parts or [text(tr("no skills"), 30, SEPIA)], width, 46, gap=10)


def above_cards(
    top: Image.Image, rules: Rules, costs: Mapping[int, int], flavour: bool = True
) -> Image.Image:
    """A picture with those cards beneath it, at those prices. Margins keep it from being too tall."""
    faces = [crew_card(rules.cards[card], rules.is_legend(card), flavour) for card in costs]
    height = top.height + sum(face.height + _GAP for face in faces)
    canvas = Image.new("RGB", (max(WIDTH, math.ceil(height / _TALLEST)), height), NIGHT)
    left, y = (canvas.width - WIDTH) // 2, top.height
    canvas.paste(top, (left, 0))
    for face, cost in zip(faces, costs.values(), strict=True):
        canvas.paste(face, (left + MARGIN, y))
        stamp(canvas, icons.coin(76, str(cost)), (left + _CARD, y + 10), "rt")
        y += face.height + _GAP
    return canvas


def titled(title: str, height: int, width: int = WIDTH - 36) -> Image.Image:
    """A blank sheet with a heading, which takes its first 68 px and is at most `width` wide."""
    canvas = Image.new("RGB", (WIDTH, height), NIGHT)
    write_whole(canvas, (18, 36), title, 42, GOLD, width=width, bold=True)
    return canvas
