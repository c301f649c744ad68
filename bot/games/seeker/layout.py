"""Sets out a message's lines within the presenter's limit, and a front page's buttons within a phone's."""

from collections.abc import Sequence

from bot.games.contract import TEXT_LIMIT
from bot.games.fitting import lines, paragraphs, sentences, within
from bot.ui.message import MAX_BUTTONS, Button, Menu, Row, in_rows

TEXT_LINE = 43
"""The letters in a line of text on a phone."""
FRONT_LINES = 10
"""The lines of text that fit a phone besides the picture and a last row. A line of buttons is two."""
FRONT_ROWS = 4
"""The bot may need the fifth."""


def front_text(turns: Sequence[str], *rest: str) -> str:
    """A line for each turn, and then one paragraph of sentences. The turns give way if that is too long."""
    paragraph = sentences(*rest)
    if len(paragraph) > TEXT_LIMIT:
        return within(TEXT_LIMIT, filter(None, rest))
    room = TEXT_LIMIT - len(paragraph) - len("\n")
    story = within(room, turns)
    return lines(story if len(story) <= room else "", paragraph)


def front_rows(moves: Sequence[Row], extras: Sequence[Button], last: Sequence[Button]) -> list[Row]:
    """The moves, then as many extras as fit, and a last row that the bot's buttons can share."""
    rows = list(moves)
    if rows and not isinstance(rows[-1], Menu) and len(rows[-1]) + len(extras) <= MAX_BUTTONS:
        rows[-1] = [*rows[-1], *extras]
    else:
        rows += in_rows(extras)[: max(0, FRONT_ROWS - len(rows) - bool(last))]
    return [*rows, last] if last else rows


def story_then(story: Sequence[str], *groups: Sequence[str]) -> str:
    """The story, and then each group of lines as a paragraph.

    If that is too long, the story loses whole lines from its end, and a line says how many. The groups lose
    lines in the same way only if they are too long by themselves.
    """
    rest = paragraphs(*(lines(*group) for group in groups))
    room = TEXT_LIMIT - (len(rest) + len("\n\n") if rest else 0)
    text = paragraphs(within(room, filter(None, story)), rest)
    if len(text) <= TEXT_LIMIT:
        return text
    return rest if len(rest) <= TEXT_LIMIT else within(TEXT_LIMIT, rest.splitlines())
