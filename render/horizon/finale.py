"""The final picture: the fleet at sunset, and each ship's score, where it came from, and its crew."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from PIL import Image

from engine.horizon.rules import Rules
from engine.horizon.scoring import points_by_source
from engine.horizon.state import Source, View
from render.horizon import amounts, icons
from render.horizon.colours import NIGHT, SEA, SEAL, SHALLOWS
from render.horizon.names import source_name
from render.horizon.portraits import portrait
from render.horizon.window import WIDTH
from render.kit.encoding import encode
from render.kit.legend import tag
from render.kit.lettering import fit, seat_label, size_to_fit, text, write, write_whole
from render.kit.palette import GOLD, INK, MUTED, PANEL, RULE, Colour, mix
from render.kit.pen import Pen, arc
from render.kit.picture import Picture
from render.kit.sprites import cached, stamp
from render.kit.strip import lay_plate, plate, row_of
from words import series, tr

_SKY, _HORIZON = 330, 240
_ROW, _SPLIT = 100, 72
"""The heights of a ship's row, and of the sources of its points beneath."""
_LEFT, _RIGHT = 32, WIDTH - 32
_SOURCES: dict[Source, Colour] = {
    "trade": (110, 214, 190),
    "quests": GOLD,
    "bought": (255, 150, 120),
    "reputation": (190, 158, 250),
    "crew": (130, 190, 255),
}


def final_picture(rules: Rules, view: View, names: Sequence[str], ranks: Sequence[int]) -> Picture:
    seats = sorted(range(len(ranks)), key=ranks.__getitem__)
    winners = [seat for seat in seats if ranks[seat] == 1]
    gone, splits = _ranked_down(view, ranks), points_by_source(view) or [{} for _ in seats]
    heights = [_ROW + _SPLIT * bool(splits[seat]) for seat in seats]
    canvas = Image.new("RGB", (WIDTH, _SKY + 10 + sum(heights)), NIGHT)
    stamp(canvas, _sunset(), (0, 0), "lt")
    winner, _ = fit(seat_label(names[winners[0]], winners[0]), 64, WIDTH - 240, bold=True)
    verdict = tr("{name} wins", name=winner) if len(winners) == 1 else tr("A shared victory")
    write_whole(canvas, (WIDTH / 2, 50), verdict, 64, width=WIDTH - 74, bold=True, anchor="mm", halo=NIGHT)
    most, table = max(rules.winning_points, *(ship.points for ship in view.ships)), []
    for place, seat in enumerate(seats):
        x, (size, keel) = WIDTH / 2 + (0, -270, 270, -430)[place], (200, 72) if seat in winners else (116, 40)
        stamp(canvas, icons.ship(seat, size), (x, _HORIZON + keel), "mb")
        top = _SKY + 10 + sum(heights[:place])
        lay_plate(
            canvas, (12, top, WIDTH - 12, top + heights[place] - 10), PANEL, GOLD if seat in winners else RULE
        )
        _row(canvas, top, view, seat, names[seat], ranks[seat])
        beside = _left_tag() if seat in gone else _faces(rules, view.ships[seat].crew)
        stamp(canvas, beside, (540, top + 46), "lm")
        table.append(_placing(ranks[seat], names[seat], view.ships[seat].points, seat in gone))
        if splits[seat]:
            _split(canvas, top + _ROW - 8, splits[seat], most)
            # Translators: {sources} is a list such as "trade 5, quests 4".
            table.append(tr("Points from: {sources}.", sources=series(map(_share, splits[seat].items()))))
    return encode(canvas, " ".join([tr("The fleet sails into the sunset, the winner in front."), *table]))


def _share(share: tuple[Source, int]) -> str:
    # Translators: so many of a player's points came from there, as in "trade 5".
    return tr("{source} {points}", source=source_name(share[0]), points=share[1])


def _split(canvas: Image.Image, top: int, split: Mapping[Source, int], most: int) -> None:
    """A track with a space for each point, coloured by its source, and beneath it the same in words."""
    earned = [_SOURCES[source] for source, points in split.items() for _ in range(points)]
    pitch = (_RIGHT - _LEFT + 6) // most
    for index, colour in enumerate([*earned, *[NIGHT] * (most - len(earned))]):
        stamp(canvas, plate((pitch - 6, 20), colour, None, 8), (_LEFT + pitch * index, top), "lt")
    words = [text(_share(share), 32, _SOURCES[share[0]], True) for share in split.items()]
    terms = [part for each in words for part in (text("+", 32, MUTED), each)][1:]
    stamp(canvas, row_of(terms, _RIGHT - _LEFT, 46, gap=14), (_LEFT, top + 43), "lm")


def _placing(rank: int, name: str, points: int, left: bool) -> str:
    score = amounts.points(points)
    if left:
        # Translators: A row of the final scores. {points} is such as "12 points".
        return tr("{rank}. {name}, {points}, left the match.", rank=rank, name=name, points=score)
    # Translators: A row of the final scores. {points} is such as "12 points".
    return tr("{rank}. {name}, {points}.", rank=rank, name=name, points=score)


def _left_tag() -> Image.Image:
    # Translators: a tag beside a player who resigned.
    words = tr("Left the match")
    return tag(words, SEAL, INK, size_to_fit(words, 40, 306, bold=True))


def _ranked_down(view: View, ranks: Sequence[int]) -> set[int]:
    """The seats placed behind a ship that they had matched or beaten, which only leaving brings about."""
    scores = [(ship.points, ship.coins) for ship in view.ships]
    pairs = permutations(range(len(ranks)), 2)
    return {seat for seat, other in pairs if ranks[seat] > ranks[other] and scores[seat] >= scores[other]}


def _faces(rules: Rules, crew: Sequence[int]) -> Image.Image:
    return row_of([portrait(rules.cards[card].name, 72) for card in crew], 320, 72, gap=6)


def _row(canvas: Image.Image, top: int, view: View, seat: int, name: str, rank: int) -> None:
    ship, middle = view.ships[seat], top + 46
    write(canvas, (48, middle), str(rank), 52, GOLD if rank == 1 else INK, bold=True, anchor="mm")
    stamp(canvas, icons.ship(seat, 76), (124, middle))
    write(canvas, (180, top + 28), seat_label(name, seat), 38, bold=True, width=350)
    purse = [icons.coin(30), text(str(ship.coins), 28), icons.reputation(32), text(str(ship.reputation), 28)]
    stamp(canvas, row_of(purse, 300, 40, gap=10), (180, top + 68), "lm")
    stamp(canvas, icons.point(56), (WIDTH - 130, middle))
    write(canvas, (WIDTH - 28, middle), str(ship.points), 58, bold=True, anchor="rm")


@cached
def _sunset() -> Image.Image:
    pen = Pen(WIDTH, _SKY, oversample=2)
    for y in range(0, _HORIZON, 30):
        pen.box((0, y, WIDTH, y + 30), mix((46, 44, 104), (255, 164, 96), (y / (_HORIZON - 30)) ** 1.3))
    pen.polygon(arc((WIDTH / 2, _HORIZON), 150, 150, 180, 360), (255, 226, 140))
    pen.box((0, _HORIZON, WIDTH, _SKY), SEA)
    for row, y in enumerate(range(_HORIZON + 10, _SKY, 20)):
        pen.line(
            [(WIDTH / 2 - 170 + 30 * row, y), (WIDTH / 2 + 170 - 30 * row, y)], mix(GOLD, SEA, row / 6), 6
        )
        for x in (60, 200, 800, 930):
            pen.line([(x + row * 37 % 60, y), (x + row * 37 % 60 + 44, y)], SHALLOWS, 3)
    return pen.finish()
