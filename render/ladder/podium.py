"""A season's first three on their steps, and under them the best at each game."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from PIL import Image

from render.kit.encoding import encode
from render.kit.lettering import first_that_fits, write
from render.kit.palette import BACKDROP, GOLD, INK, MUTED, OUTLINE, PANEL, SEATS, Colour, darker, lighter, mix
from render.kit.pen import Pen, arc
from render.kit.picture import Picture
from render.kit.shapes import shape
from render.kit.sprites import cached, stamp
from render.kit.strip import plate
from render.ladder.leaderboard import MEDALS
from words import series, tr

_WIDTH, _MARGIN, _FLOOR = 1000, 20, 730
_STEP_WIDTH, _NAME_PITCH, _GAME_PITCH = 312, 54, 66
_HEIGHTS = {1: 270, 2: 215, 3: 170}
_CENTRES = {1: 500, 2: 176, 3: 824}
_MOST_GAMES = 3
"""More would make the picture taller than it is wide. The text names them all."""


@dataclass(frozen=True, slots=True)
class Step:
    rank: int
    names: Sequence[str]
    """Up to three lines, one for each player on the step."""
    rating: str


@dataclass(frozen=True, slots=True)
class Champion:
    game: str
    """The game's title."""
    names: Sequence[str]
    """Who was best at it, in ever shorter versions. The first that fits is drawn."""


def draw_podium(title: str, subtitle: str, steps: Sequence[Step], champions: Sequence[Champion]) -> Picture:
    """Draw a season's podium. `steps` has the best first."""
    games = champions[:_MOST_GAMES]
    canvas = Image.new("RGB", (_WIDTH, _FLOOR + 36 + _GAME_PITCH * len(games)), BACKDROP)
    stamp(canvas, _confetti(), (0, 0), "lt")
    write(canvas, (_WIDTH / 2, 60), title, 64, GOLD, bold=True, anchor="mm", width=_WIDTH - 60, halo=BACKDROP)
    write(canvas, (_WIDTH / 2, 124), subtitle, 36, MUTED, anchor="mm", width=_WIDTH - 60, halo=BACKDROP)
    taken = {step.rank: step for step in steps}
    for rank, x in _CENTRES.items():
        stamp(canvas, _block(rank, MEDALS[rank] if rank in taken else PANEL), (x, _FLOOR), "mb")
        if rank in taken:
            _draw_step(canvas, taken[rank], x)
    for index, champion in enumerate(games):
        _draw_champion(canvas, champion, _FLOOR + 22 + _GAME_PITCH * index)
    return encode(canvas, _alt(title, steps, games))


def _alt(season: str, steps: Sequence[Step], champions: Sequence[Champion]) -> str:
    places = [
        tr(
            "Place {rank}: {names}, rated {rating}.",
            rank=step.rank,
            names=series(step.names),
            rating=step.rating,
        )
        for step in steps
    ]
    best = [tr("Best at {game}: {names}.", game=each.game, names=each.names[0]) for each in champions]
    return " ".join([tr("The podium of {season}.", season=season), *places, *best])


def _draw_step(canvas: Image.Image, step: Step, x: int) -> None:
    top = _FLOOR - _HEIGHTS[step.rank]
    write(canvas, (x, top + 128), step.rating, 42, OUTLINE, bold=True, anchor="mm")
    size = 56 if len(step.names) == 1 else 44
    for row, name in enumerate(reversed(step.names)):
        at = (x, top - 42 - _NAME_PITCH * row)
        write(canvas, at, name, size, INK, bold=True, anchor="mm", width=_STEP_WIDTH, halo=BACKDROP)
    if step.rank == 1:
        scale = 1.5 if len(step.names) == 1 else 1
        stamp(canvas, _cup(scale), (x, top - 30 - _NAME_PITCH * len(step.names)), "mb")


def _draw_champion(canvas: Image.Image, champion: Champion, top: int) -> None:
    height = _GAME_PITCH - 8
    stamp(canvas, plate((_WIDTH - 2 * _MARGIN, height), PANEL), (_MARGIN, top), "lt")
    middle = top + height / 2
    # Translators: Heads the player with the highest rating in that game.
    label = first_that_fits([tr("Best at {game}", game=champion.game), champion.game], 36, 560)
    taken = write(canvas, (2 * _MARGIN, middle), label, 36, MUTED, width=560)
    room = _WIDTH - 5 * _MARGIN - taken
    name = first_that_fits(champion.names, 38, room, bold=True)
    write(canvas, (_WIDTH - 2 * _MARGIN, middle), name, 38, GOLD, bold=True, anchor="rm", width=room)


@cached
def _block(rank: int, colour: Colour) -> Image.Image:
    pen = Pen(_STEP_WIDTH, _HEIGHTS[rank], oversample=2)
    pen.box((6, 8, _STEP_WIDTH - 6, _HEIGHTS[rank]), darker(colour, 0.12), 8)
    pen.box((0, 0, _STEP_WIDTH, 20), lighter(colour, 0.2), 8)
    pen.text((_STEP_WIDTH / 2, 62), str(rank), 76, OUTLINE)
    return pen.finish()


@cached
def _cup(scale: float) -> Image.Image:
    pen, shade = Pen(120, 110, scale), darker(GOLD, 0.25)
    pen.line(arc((30, 32), 20, 18, 90, 270), shade, 7)
    pen.line(arc((90, 32), 20, 18, -90, 90), shade, 7)
    pen.polygon([(54, 66), (66, 66), (70, 94), (50, 94)], shade)
    pen.box((34, 92, 86, 106), GOLD, 4)
    pen.polygon([(26, 6), (94, 6), *arc((60, 30), 34, 42, 0, 180)], GOLD)
    pen.polygon(shape("star", (60, 34), 17), shade)
    return pen.finish()


@cached
def _confetti() -> Image.Image:
    pen, lot = Pen(_WIDTH, _FLOOR, oversample=2), Random(3)
    for index in range(44):
        x = lot.uniform(20, 320)
        at = (x if index % 2 else _WIDTH - x, lot.uniform(160, 330))
        style = lot.choice(SEATS)
        pen.polygon(shape(style.shape, at, lot.uniform(6, 12)), mix(style.colour, BACKDROP, 0.45))
    return pen.finish()
