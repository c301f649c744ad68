"""Wide pictures that show what the games look like: for a lobby, and for the hub."""

from collections.abc import Mapping
from io import BytesIO

from PIL import Image, ImageOps

from render.kit.encoding import encode
from render.kit.lettering import fits, size_to_fit, wrap, write
from render.kit.palette import BACKDROP, GOLD, INK
from render.kit.picture import Picture
from words import series, tr

WIDTH, MARGIN = 1040, 24
_SMALLEST_TITLE = 56


def game_cover(title: str, seats: range, board: Picture) -> Picture:
    side = 432
    canvas = Image.new("RGB", (WIDTH, side + 2 * MARGIN), BACKDROP)
    _place(canvas, board, WIDTH - side - MARGIN, MARGIN, side)
    room = WIDTH - side - 4 * MARGIN
    longest = max(title.split(), key=len)  # Japanese has no spaces, so its whole title stays on one line.
    size = max(_SMALLEST_TITLE, size_to_fit(longest, 84, room, bold=True))
    lines = wrap(title, size, room, bold=True)
    top = canvas.height // 2 - 48 * len(lines) + 16
    for number, line in enumerate(lines):
        write(canvas, (2 * MARGIN, top + 96 * number), line, size, GOLD, bold=True, anchor="lm", width=room)
    players = tr("{fewest} to {most} players", fewest=seats[0], most=seats[-1])
    write(canvas, (2 * MARGIN, top + 96 * len(lines) - 8), players, 44, INK, anchor="lm", width=room)
    alt = tr(
        "{game}, for {fewest} to {most} players: a board from an example game.",
        game=title,
        fewest=seats[0],
        most=seats[-1],
    )
    return encode(canvas, alt)


def hub_cover(boards: Mapping[str, Picture]) -> Picture:
    """The hub's picture, from each game's board by its title."""
    side = (WIDTH - MARGIN) // max(3, len(boards)) - MARGIN
    titles = [
        [title] if fits(title, 34, side, bold=True) else wrap(title, 34, side, True) for title in boards
    ]
    canvas = Image.new("RGB", (WIDTH, side + 170 + 40 * max(map(len, titles))), BACKDROP)
    write(canvas, (WIDTH // 2, 66), tr("Spellseeker"), 84, GOLD, bold=True, anchor="mm")
    left = (WIDTH - len(boards) * (side + MARGIN) + MARGIN) // 2
    for number, (title, board) in enumerate(zip(titles, boards.values(), strict=True)):
        x = left + number * (side + MARGIN)
        _place(canvas, board, x, 136, side)
        for row, line in enumerate(title):
            write(
                canvas,
                (x + side // 2, side + 172 + 40 * row),
                line,
                34,
                INK,
                bold=True,
                anchor="mm",
                width=side,
            )
    return encode(canvas, tr("Spellseeker. A board from each of its games: {games}.", games=series(boards)))


def _place(canvas: Image.Image, board: Picture, x: int, y: int, side: int) -> None:
    with Image.open(BytesIO(board.data)) as image:
        fitted = ImageOps.contain(image.convert("RGB"), (side, side), Image.Resampling.LANCZOS)
    canvas.paste(fitted, (x + (side - fitted.width) // 2, y + (side - fitted.height) // 2))
