"""A whole game, of any kind, as one animation and as a chart of its scores."""

import math
from collections.abc import Iterable, Sequence
from io import BytesIO

from PIL import Image, ImageOps

from render.kit.chart import Line, line_chart
from render.kit.lettering import seat_label, write
from render.kit.palette import BACKDROP, PANEL, SEATS
from render.kit.pen import Pen
from render.kit.picture import Picture
from render.kit.reel import Reel
from render.kit.shapes import emblem
from render.kit.sprites import stamp
from words import figure, series, tr

FILM_BYTES = 8 * 2**20
_BOARD = 800, 660
_TICKER_HEIGHT = 120
_SIZE = _BOARD[0], _BOARD[1] + _TICKER_HEIGHT
_WORST_FRAME = _SIZE[0] * _SIZE[1] * 3 // 2
"""A GIF spends at most 12 bits on a pixel."""
_MOST_FRAMES = 180
_KEY_WIDTH = 340


def film(pictures: Iterable[Picture], scores: Sequence[Sequence[int]], names: Sequence[str]) -> Picture:
    """The boards in order over a growing chart, opening on the last. `scores` has a row for each picture.

    A long or busy game skips as many boards as it must to stay under `FILM_BYTES`.
    """
    count = len(scores)
    stride = math.ceil(count / _MOST_FRAMES)
    beat = min(1600, max(300, 40_000 * stride // max(1, count)))
    plot, reel = _plot(scores), Reel(_SIZE)
    # The opening frame, the first board and the one that crosses the allowance are not paid from it.
    allowance = FILM_BYTES - 3 * _WORST_FRAME
    last = None
    for index, (picture, standing) in enumerate(zip(pictures, scores, strict=True)):
        last = picture
        if (
            index < count - 1
            and index % stride == 0
            and reel.length <= _WORST_FRAME + allowance * index / count
        ):
            reel.show(_frame(picture, plot, index / (count - 1), standing, names), beat)
    if last is None:
        raise ValueError("a film needs at least one picture")
    reel.open_on(_frame(last, plot, 1, scores[-1], names), 3000)
    alt = tr("The whole game, board by board, opening on the last.")
    return reel.picture(f"{alt} {_result(scores, names)}")


def score_chart(scores: Sequence[Sequence[int]], names: Sequence[str]) -> Picture:
    """A line for each player's score. `scores[stage][seat]` runs from set-up to the end."""
    lines = [Line(name, [row[seat] for row in scores], seat) for seat, name in enumerate(names)]
    alt = tr("A line chart of each player's score through the game.") + " " + _result(scores, names)
    return line_chart(tr("How the game went"), lines, alt, x_label=tr("Rounds or turns played"))


def _result(scores: Sequence[Sequence[int]], names: Sequence[str]) -> str:
    last = series(f"{name} {score}" for name, score in zip(names, scores[-1], strict=True))
    return tr("Last scores: {scores}.", scores=last)


def _frame(
    picture: Picture, plot: Image.Image, progress: float, standing: Sequence[int], names: Sequence[str]
) -> Image.Image:
    frame = Image.new("RGB", _SIZE, BACKDROP)
    with Image.open(BytesIO(picture.data)) as opened:
        board = ImageOps.contain(opened.convert("RGB"), _BOARD, Image.Resampling.HAMMING)
    frame.paste(board, ((_BOARD[0] - board.width) // 2, (_BOARD[1] - board.height) // 2))
    frame.paste(PANEL, (0, _BOARD[1], *_SIZE))
    drawn = plot.crop((0, 0, 12 + round((plot.width - 12) * progress), plot.height))
    stamp(frame, drawn, (0, _BOARD[1]), "lt")
    rows = 2 if len(names) in (2, 4) else 3
    width = _KEY_WIDTH // math.ceil(len(names) / rows)
    for seat, name in enumerate(names):
        x = plot.width + seat // rows * width
        y = _BOARD[1] + _TICKER_HEIGHT * (seat % rows + 0.5) / rows
        stamp(frame, emblem(seat, 26), (x, y), "lm")
        taken = write(frame, (x + 28, y), seat_label(name, seat), 22, width=width - 80)
        write(frame, (x + 36 + taken, y), figure(standing[seat]), 24, bold=True, width=44)
    return frame


def _plot(scores: Sequence[Sequence[int]]) -> Image.Image:
    width = _SIZE[0] - _KEY_WIDTH
    pen = Pen(width, _TICKER_HEIGHT)
    low, high = min(map(min, scores), default=0), max(map(max, scores), default=0)
    across, up = (width - 24) / max(1, len(scores) - 1), (_TICKER_HEIGHT - 24) / max(1, high - low)
    for seat, values in enumerate(zip(*scores, strict=True)):
        points = [
            (12 + across * n, _TICKER_HEIGHT - 12 - up * (value - low)) for n, value in enumerate(values)
        ]
        pen.line(points, SEATS[seat].colour, 3.5)
    return pen.finish()
