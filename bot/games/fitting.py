"""Joining lines into a message, and making it fit."""

from collections.abc import Callable, Iterable, Sequence

from bot.games.contract import LABEL_LIMIT
from bot.ui.message import Button
from words import tr_plural

_PHONE_WIDTH, _LETTER, _THIN_LETTER, _EDGES, _EMOJI = 375, 8.4, 4.3, 25, 20
"""In pixels: a phone's line of buttons, and what a button takes of it."""
_THIN = " ,.:'Ifijlrt"


def sentences(*parts: str) -> str:
    """Whole sentences on one line, without the empty ones."""
    return " ".join(filter(None, parts))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def label(*versions: str, limit: int = LABEL_LIMIT) -> str:
    """The first version of a label that a phone shows whole, or else the shortest. None is ever cut."""
    return next((each for each in versions if len(each) <= limit), min(versions, key=len))


def lines_of_buttons(row: Sequence[Button]) -> int:
    """About how many lines a phone wraps a row of buttons into."""
    count, used = 1, 0.0
    for button in row:
        letters = sum(_THIN_LETTER if letter in _THIN else _LETTER for letter in button.label)
        width = letters + _EDGES + _EMOJI * bool(button.emoji)
        count, used = (count, used + width) if used + width <= _PHONE_WIDTH else (count + 1, width)
    return count


def _and_more(count: int) -> str:
    # Translators: Ends a list of lines that was too long for its message.
    return tr_plural("…and {count} more.", "…and {count} more.", count)


def within(limit: int, entries: Iterable[str], rest: Callable[[int], str] = _and_more) -> str:
    """As many whole lines as fit, and then the line that `rest` writes for the number left out."""
    kept = list(entries)
    total = len(kept)
    while True:
        text = lines(*kept, rest(total - len(kept)) if len(kept) < total else "")
        if len(text) <= limit or not kept:
            return text
        kept.pop()


def fullest(limit: int, versions: Iterable[Iterable[str]], rest: Callable[[int], str] = _and_more) -> str:
    """The first version whose lines all fit, or else as many lines of the last as do."""
    for version in map(list, versions):
        if len(lines(*version)) <= limit:
            break
    return within(limit, version, rest)


def fits(limit: int, *parts: str) -> bool:
    """Whether these lines, blank ones included, are within the limit."""
    return len("\n".join(parts)) <= limit
