"""The dark bars above and beneath a chart: its title, the prices, and what is nearest."""

from collections.abc import Sequence

from PIL import Image

from engine.horizon import town
from engine.horizon.goods import GOODS, Good
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon import icons, islands
from render.horizon.captions import things_sought
from render.horizon.colours import NIGHT, VELLUM, WATER
from render.horizon.names import port_name
from render.horizon.port_names import distance_mark
from render.horizon.reach import Range, nearest
from render.horizon.window import WIDTH
from render.kit.lettering import size_to_fit, text, wrap, write, write_whole
from render.kit.palette import GOLD, INK, MUTED, RULE
from render.kit.sprites import cached, stamp
from render.kit.strip import lay_plate
from words import series, tr, tr_context

HEADER, FOOTER, NEWS_LINE = 56, 94, 36
_LEGEND = 144
_CELL = (WIDTH - _LEGEND) // 6


def title_bar(canvas: Image.Image, title: str, width: int = WIDTH - 36) -> None:
    canvas.paste(NIGHT, (0, 0, WIDTH, HEADER))
    write_whole(canvas, (18, HEADER // 2), title, 38, GOLD, width=width, bold=True)


def price_bar(canvas: Image.Image, title: str, rules: Rules, view: View) -> None:
    start, middle = WIDTH - 140 * len(GOODS), HEADER // 2
    title_bar(canvas, title, start - 170)
    write_whole(canvas, (start - 14, middle), tr("Prices"), 32, MUTED, width=130, anchor="rm")
    for index, good in enumerate(GOODS):
        canvas.paste(_price_tag(good, town.price(rules, view, good)), (start + 140 * index, 2))


@cached
def _price_tag(good: Good, price: int) -> Image.Image:
    tag = Image.new("RGB", (128, HEADER - 4), NIGHT)
    lay_plate(tag, (0, 0, *tag.size), RULE, None, 26)
    stamp(tag, icons.good(good, 48), (38, tag.height / 2))
    stamp(tag, icons.coin(50, str(price)), (101, tag.height / 2))
    return tag


def range_bar(canvas: Image.Image, title: str) -> None:
    """A title, and the key to the distances on the chart."""
    key = range_key()
    title_bar(canvas, title, WIDTH - key.width - 44)
    canvas.paste(key, (WIDTH - key.width - 8, 7))


@cached
def range_key() -> Image.Image:
    entries = (
        # Translators: a chart's key, after a number that marks a port, as in "2 sailings away".
        (distance_mark(2, 34), tr("sailings away")),
        # Translators: a chart's key, after the pale number of a port that the ship cannot get to this turn.
        (distance_mark(9, 34, far=True), tr("out of reach")),
    )
    lines = [text(f"= {words}", size_to_fit(f"= {words}", 29, 240), NIGHT) for _, words in entries]
    key = Image.new("RGB", (sum(line.width + 58 for line in lines) + 6, HEADER - 14), NIGHT)
    lay_plate(key, (0, 0, *key.size), WATER)
    x, middle = 10, key.height // 2
    for (mark, _), line in zip(entries, lines, strict=True):
        stamp(key, mark, (x, middle), "lm")
        stamp(key, line, (x + 40, middle - 1), "lm")
        x += line.width + 58
    return key


def nearest_bar(canvas: Image.Image, rules: Rules, view: View, within: Range) -> None:
    """Along the foot: how far off the nearest of each thing is, on the whole chart, and what goods fetch."""
    top = canvas.height - FOOTER
    canvas.paste(_nearest_table(), (0, top))
    for index, distance in enumerate(nearest(rules, view, within)):
        x = _LEGEND + _CELL * index + 104
        if distance:
            stamp(canvas, distance_mark(distance, 38, distance > within.movement), (x, top + 28))
        else:
            # Translators: how far off the nearest good, town or quest is: at the ship's port, or nowhere.
            words = tr_context("nearest", "none") if distance is None else tr_context("nearest", "here")
            write_whole(canvas, (x, top + 27), words, 28, NIGHT, width=72, bold=distance == 0, anchor="mm")
    for index, good in enumerate(GOODS):
        price = icons.coin(42, str(town.price(rules, view, good)))
        stamp(canvas, price, (_LEGEND + _CELL * index + 104, top + 69))


@cached
def _nearest_table() -> Image.Image:
    table = Image.new("RGB", (WIDTH, FOOTER), NIGHT)
    # Translators: heads a row of distances to goods, a town and a quest.
    write_whole(table, (_LEGEND - 10, 27), tr("Nearest"), 29, INK, width=_LEGEND - 18, anchor="rm")
    # Translators: heads a row of what each good is sold for.
    write_whole(table, (_LEGEND - 10, 68), tr("Sells for"), 29, GOLD, width=_LEGEND - 18, anchor="rm")
    signs = [*(icons.good(good, 52) for good in GOODS), islands.town(52), icons.quest_mark(46)]
    for index, (sign, name) in enumerate(zip(signs, things_sought(), strict=True)):
        left = _LEGEND + _CELL * index
        lay_plate(table, (left, 6, left + _CELL - 6, FOOTER - 4), VELLUM, None, 12)
        stamp(table, sign, (left + 40, 35))
        write_whole(table, (left + 42, 73), name, 27, NIGHT, width=78, anchor="mm")
    return table


def news_lines(rules: Rules, ports: Sequence[int]) -> list[str]:
    """Ports just discovered that the chart does not show, as lines for `news_bar`."""
    # Translators: beneath a sea chart. {ports} have just been discovered, outside the picture.
    words = tr("New, further off: {ports}", ports=series(port_name(rules, port) for port in ports))
    return wrap(words, 28, WIDTH - 36, True) if ports else []


def news_bar(canvas: Image.Image, top: int, lines: Sequence[str]) -> None:
    canvas.paste(NIGHT, (0, top, WIDTH, top + NEWS_LINE * len(lines)))
    for row, line in enumerate(lines):
        write(canvas, (18, top + NEWS_LINE * row + 21), line, 28, GOLD, bold=True)
