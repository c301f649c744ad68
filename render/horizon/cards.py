"""A crew member's card, lying on its side so that its text is large enough for a phone."""

from collections.abc import Mapping

from PIL import Image

from engine.horizon.cards import Card
from engine.horizon.rules import Rules
from render.horizon import icons, skills
from render.horizon.abilities import ability_text
from render.horizon.chart import WIDTH
from render.horizon.colours import NIGHT, SEPIA, TIMBER, VELLUM
from render.horizon.names import skill_name
from render.horizon.portraits import portrait
from render.kit.lettering import text, wrap, write, write_whole
from render.kit.palette import GOLD, OUTLINE, mix
from render.kit.sprites import cached, stamp
from render.kit.strip import lay_plate, row_of
from words import tr, tr_content, tr_context

MARGIN = 12
_CARD = WIDTH - 2 * MARGIN
_TEXT = 204


@cached
def crew_card(card: Card, legendary: bool) -> Image.Image:
    """A card without its price. It takes a byte to the pixel, so that the whole deck fits in the cache."""
    room = _CARD - _TEXT - 20
    ability, flavour = wrap(ability_text(card), 32, room), wrap(tr_content(card.flavour), 28, room)
    height = max(200, 128 + 39 * len(ability) + 34 * len(flavour))
    face = Image.new("RGB", (_CARD, height), NIGHT)
    fill, rim = (mix(VELLUM, GOLD, 0.5), GOLD) if legendary else (VELLUM, TIMBER)
    lay_plate(face, (0, 0, *face.size), fill, rim, 20)
    stamp(face, portrait(card.name, 172), (16, height / 2), "lm")
    taken = write_whole(face, (_TEXT, 36), tr_content(card.name), 40, OUTLINE, bold=True, width=room - 230)
    if legendary:
        rank = tr_context("a legendary crew member", "Legend")
        write_whole(face, (_TEXT + taken + 16, 39), rank, 28, SEPIA, width=room - 90 - taken, bold=True)
    stamp(face, _qualities(card, room - 70), (_TEXT, 86), "lm")
    for index, line in enumerate(ability):
        write(face, (_TEXT, 132 + 39 * index), line, 32, OUTLINE)
    for index, line in enumerate(flavour):
        write(face, (_TEXT, 131 + 39 * len(ability) + 34 * index), line, 28, mix(SEPIA, VELLUM, 0.25))
    return face.quantize(method=Image.Quantize.FASTOCTREE)


def _qualities(card: Card, width: int) -> Image.Image:
    parts = [
        part
        for skill in card.skills
        for part in (skills.sign(skill, 40), text(skill_name(skill), 30, SEPIA, True))
    ]
    if card.reputation:
        # Translators: beside the sign for reputation, on the card of a crew member who needs that much.
        needs = tr("needs {number}", number=card.reputation)
        parts += [icons.reputation(42), text(needs, 30, SEPIA, True)]
    return row_of(parts or [text(tr("no skills"), 30, SEPIA)], width, 46, gap=10)


def above_cards(top: Image.Image, rules: Rules, costs: Mapping[int, int]) -> Image.Image:
    """A picture with those cards beneath it, at those prices. Margins keep it as wide as it is tall."""
    faces = [crew_card(rules.cards[card], rules.is_legend(card)) for card in costs]
    height = top.height + sum(face.height + MARGIN for face in faces)
    canvas = Image.new("RGB", (max(WIDTH, height), height), NIGHT)
    left, y = (canvas.width - WIDTH) // 2, top.height
    canvas.paste(top, (left, 0))
    for face, cost in zip(faces, costs.values(), strict=True):
        canvas.paste(face, (left + MARGIN, y))
        stamp(canvas, icons.coin(76, str(cost)), (left + _CARD, y + 12), "rt")
        y += face.height + MARGIN
    return canvas


def titled(title: str, height: int, width: int = WIDTH - 36) -> Image.Image:
    """A blank sheet with a heading, which takes its first 68 px and is at most `width` wide."""
    canvas = Image.new("RGB", (WIDTH, height), NIGHT)
    write_whole(canvas, (18, 36), title, 42, GOLD, width=width, bold=True)
    return canvas
