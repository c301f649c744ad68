"""The final picture: the fleet at sunset, and each ship's score and crew."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from PIL import Image

from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon import amounts, icons
from render.horizon.chart import WIDTH
from render.horizon.colours import NIGHT, SEA, SEAL, SHALLOWS
from render.horizon.names import source_name
from render.horizon.portraits import portrait
from render.kit.encoding import encode
from render.kit.legend import tag
from render.kit.lettering import fit, seat_label, size_to_fit, text, write, write_whole
from render.kit.palette import GOLD, INK, PANEL, RULE, mix
from render.kit.pen import Pen, arc
from render.kit.picture import Picture
from render.kit.sprites import cached, stamp
from render.kit.strip import plate, row_of
from words import series, tr

_SKY, _HORIZON, _ROW = 440, 330, 128


def final_picture(
    rules: Rules,
    view: View,
    names: Sequence[str],
    ranks: Sequence[int],
    sources: Sequence[Mapping[str, int]] | None = None,
) -> Picture:
    seats = sorted(range(len(ranks)), key=ranks.__getitem__)
    winners = [seat for seat in seats if ranks[seat] == 1]
    gone = _ranked_down(view, ranks)
    canvas = Image.new("RGB", (WIDTH, _SKY + 12 + _ROW * len(seats)), NIGHT)
    stamp(canvas, _sunset(), (0, 0), "lt")
    winner, _ = fit(seat_label(names[winners[0]], winners[0]), 64, WIDTH - 240, bold=True)
    verdict = tr("{name} wins", name=winner) if len(winners) == 1 else tr("A shared victory")
    write_whole(canvas, (WIDTH / 2, 62), verdict, 64, width=WIDTH - 74, bold=True, anchor="mm", halo=NIGHT)
    for place, seat in enumerate(seats):
        x = WIDTH / 2 + (0, -270, 270, -430)[place]
        stamp(
            canvas,
            icons.ship(seat, 250 if seat in winners else 130),
            (x, _HORIZON + (84 if seat in winners else 44)),
            "mb",
        )
        _row(canvas, _SKY + 12 + _ROW * place, view, seat, names[seat], ranks[seat])
        beside = _left_tag() if seat in gone else _faces(rules, view.ships[seat].crew)
        stamp(canvas, beside, (540, _SKY + 70 + _ROW * place), "lm")
    table = [_placing(ranks[seat], names[seat], view.ships[seat].points, seat in gone) for seat in seats]
    for seat, split in enumerate(sources or ()):
        if split and sum(split.values()) == view.ships[seat].points:
            parts = series(f"{source_name(source)} {points}" for source, points in split.items() if points)
            table.append(f"{names[seat]}: {parts}.")
    return encode(canvas, " ".join([tr("The fleet sails into the sunset, the winner in front."), *table]))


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
    return row_of([portrait(rules.cards[card].name, 84) for card in crew], 320, 84, gap=6)


def _row(canvas: Image.Image, top: int, view: View, seat: int, name: str, rank: int) -> None:
    ship, middle = view.ships[seat], top + 58
    stamp(canvas, plate((WIDTH - 24, 116), PANEL, GOLD if rank == 1 else RULE), (12, top), "lt")
    write(canvas, (52, middle), str(rank), 52, GOLD if rank == 1 else INK, bold=True, anchor="mm")
    stamp(canvas, icons.ship(seat, 92), (136, middle))
    write(canvas, (200, top + 36), seat_label(name, seat), 42, bold=True, width=330)
    purse = [icons.coin(36), text(str(ship.coins), 32), icons.reputation(38), text(str(ship.reputation), 32)]
    stamp(canvas, row_of(purse, 300, 44, gap=10), (200, top + 86), "lm")
    stamp(canvas, icons.point(56), (WIDTH - 130, middle))
    write(canvas, (WIDTH - 28, middle), str(ship.points), 58, bold=True, anchor="rm")


@cached
def _sunset() -> Image.Image:
    pen = Pen(WIDTH, _SKY, oversample=2)
    for y in range(0, _HORIZON, 30):
        pen.box((0, y, WIDTH, y + 30), mix((46, 44, 104), (255, 164, 96), (y / (_HORIZON - 30)) ** 1.3))
    pen.polygon(arc((WIDTH / 2, _HORIZON), 210, 210, 180, 360), (255, 226, 140))
    pen.box((0, _HORIZON, WIDTH, _SKY), SEA)
    for row, y in enumerate(range(_HORIZON + 10, _SKY, 20)):
        pen.line(
            [(WIDTH / 2 - 220 + 30 * row, y), (WIDTH / 2 + 220 - 30 * row, y)], mix(GOLD, SEA, row / 6), 6
        )
        for x in (60, 200, 800, 930):
            pen.line([(x + row * 37 % 60, y), (x + row * 37 % 60 + 44, y)], SHALLOWS, 3)
    return pen.finish()
