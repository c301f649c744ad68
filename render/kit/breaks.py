"""Where a line may be broken or cut, by Unicode's rules. Their large tables are loaded on first use."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from unicodedata import east_asian_width

SOFT_HYPHEN = "\u00ad"
"""Shown as a hyphen at the end of a line, and otherwise not at all."""
_SHORTEST_PIECE = 3


def clusters(words: str) -> list[str]:
    """The letters as a reader counts them, each with its marks."""
    if words.isascii():
        return list(words)
    from uniseg.graphemecluster import grapheme_clusters

    return list(grapheme_clusters(words))


def start_of(words: str, limit: int) -> str:
    """As many whole clusters as are within so many characters."""
    if len(words) <= limit:
        return words
    kept = ""
    for cluster in clusters(words[: limit + 1]):
        if len(kept + cluster) > limit:
            break
        kept += cluster
    return kept


def unbreakable_parts(words: str, is_within: Callable[[str], bool] = bool) -> Iterator[str]:
    """The stretches between which a line may break, each with the space that follows it.

    Those are words or, in Japanese, characters with the punctuation that must stay beside them. A word that
    is not within a line is split at its hyphens, soft ones included, and failing that between any letters.
    """
    for word in words.split(" "):
        is_japanese = not word.isascii() and "W" in map(east_asian_width, word)
        for part in _units(word + " ") if is_japanese else [word + " "] if word else []:
            for unit in [part] if is_within(part) else _units(part):
                yield from [unit] if is_within(unit) else _hyphenated(unit)


@lru_cache(maxsize=1024)
def _units(words: str) -> tuple[str, ...]:
    from uniseg.linebreak import line_break_units

    return tuple(line_break_units(words))


def _hyphenated(word: str) -> list[str]:
    """The word's letters, each with a soft hyphen. Its first and last few stay together."""
    letters = clusters(word)
    cuts = [0, *range(_SHORTEST_PIECE, len(letters) - _SHORTEST_PIECE), len(letters)]
    *pieces, last = ("".join(letters[start:end]) for start, end in pairwise(cuts))
    return [*(each + SOFT_HYPHEN for each in pieces), last]
