"""A player's rating, game by game."""

from collections.abc import Sequence

from render.kit.chart import Line, line_chart
from render.kit.lettering import name_label
from render.kit.picture import Picture
from words import figure, tr, tr_plural


def draw_progress(name: str, ladder: str, ratings: Sequence[int], games: int) -> Picture:
    """Chart `ratings`, which begin before the first game shown and end after the season's `games` so far."""
    shown = len(ratings) - 1
    # Translators: describes a picture. {game} is a game's title, and the last four blanks are ratings.
    alt = tr_plural(
        "Chart of {name}'s rating ({game}): from {first} to {last} over one game, "
        "lowest {lowest}, highest {highest}.",
        "Chart of {name}'s rating ({game}): from {first} to {last} over {count} games, "
        "lowest {lowest}, highest {highest}.",
        shown,
        name=name,
        game=ladder,
        first=figure(ratings[0]),
        last=figure(ratings[-1]),
        lowest=figure(min(ratings)),
        highest=figure(max(ratings)),
    )
    title, x_label = name_label(name), tr("Rated games this season")
    return line_chart(title, [Line(ladder, ratings)], alt, x_label=x_label, first_x=games - shown)
