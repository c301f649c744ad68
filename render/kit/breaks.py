"""Where a line may be broken or cut, by Unicode's rules."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from uniseg.graphemecluster import grapheme_clusters
from uniseg.linebreak import line_break_units

from render.kit.scripts import script_of

SOFT_HYPHEN = "\u00ad"
"""Shown as a hyphen at the end of a line, and otherwise not at all."""
_SHORTEST_PIECE = 3


def clusters(words: str) -> list[str]:
    """The letters as a reader counts them, each with its marks."""
    return list(words if words.isascii() else grapheme_clusters(words))


def unbreakable_parts(words: str, is_within: Callable[[str], bool] = bool) -> Iterator[str]:
    """The stretches between which a line may break, each with the space that follows it.

    Those are words or, in Japanese, characters with the punctuation that must stay beside them. A word that
    is not within a line is split at its hyphens, soft ones included, and failing that between any letters.
    """
    for word in words.split(" "):
        is_japanese = not word.isascii() and "CJK" in map(script_of, word)
        for part in _units(word + " ") if is_japanese else [word + " "] if word else []:
            for unit in [part] if is_within(part) else _units(part):
                yield from [unit] if is_within(unit) else _hyphenated(unit)


@lru_cache(maxsize=1024)
def _units(words: str) -> tuple[str, ...]:
    return tuple(line_break_units(words))


def _hyphenated(word: str) -> list[str]:
    letters = clusters(word)
    *start, end = *letters[: -_SHORTEST_PIECE - 1], "".join(letters[-_SHORTEST_PIECE - 1 :])
    head = ["".join(start[:_SHORTEST_PIECE])] if start else []
    return [*(each + SOFT_HYPHEN for each in (*head, *start[_SHORTEST_PIECE:])), end]
