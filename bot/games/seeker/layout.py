"""Sets out a message's lines within the presenter's limit."""

from collections.abc import Sequence

from bot.games.contract import TEXT_LIMIT
from bot.games.fitting import lines, paragraphs, within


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
