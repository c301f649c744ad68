"""Joining lines into a message, and making it fit."""

import re
from collections.abc import Callable, Iterable

from bot.games.contract import LABEL_LIMIT
from words import columns, tr_plural


def sentences(*parts: str) -> str:
    """Whole sentences on one line, without the empty ones."""
    return " ".join(filter(None, parts))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def small_print(text: str) -> str:
    """The text as one line of small print, without the marks that begin its own lines. Empty if it is."""
    words = re.sub(r"(?m)^(?:> |-# )+", "", text).split()
    return " ".join(["-#", *words]) if words else ""


def label(*versions: str, limit: int = LABEL_LIMIT) -> str:
    """The first version of a label that a phone shows whole, or else the shortest. None is ever cut."""
    return next((each for each in versions if columns(each) <= limit), min(versions, key=columns))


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
