"""What a person typed is matched exactly, then as whole words. Anything else is a question, not a guess."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

T = TypeVar("T")


def words(text: str) -> list[str]:
    """The words of a text, without case, accents or punctuation."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )
    return re.findall(r"[^\W_]+", letters)


def meant(typed: str, options: Mapping[T, Iterable[str]]) -> list[T]:
    """The options that the text could mean, given the names of each. Act only if there is just one."""
    names = {option: list(spellings) for option, spellings in options.items()}
    text, wanted = " ".join(typed.casefold().split()), words(typed)
    for fits in (
        lambda name: name.casefold() == text,
        lambda name: wanted and words(name) == wanted,
        lambda name: wanted and set(wanted) <= set(words(name)),
    ):
        if found := [option for option in names if any(map(fits, names[option]))]:
            return found
    return []


def abbreviates(typed: str, name: str, shortest: int = 2) -> bool:
    """Whether each typed word begins a word of the name, as "adv tower" does for "Advance a Tower".

    Use it for a game's own few words, and never for the names of people or places, which are too many.
    """
    starts, whole = words(typed), words(name)
    return bool(starts) and all(
        any(word == start or (len(start) >= shortest and word.startswith(start)) for word in whole)
        for start in starts
    )
