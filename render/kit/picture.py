"""A finished image."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

ALT_LIMIT = 1024


@dataclass(frozen=True, slots=True)
class Picture:
    data: bytes
    format: Literal["png", "jpg", "gif", "webp"]
    alt: str
    """What the image shows, for a screen reader. At most `ALT_LIMIT` characters."""


def whole_sentences(sentences: Iterable[str]) -> str:
    """The sentences as one alt text: the first, and as many more as there is room for."""
    kept = list(filter(None, sentences))
    while kept[1:] and len(" ".join(kept)) > ALT_LIMIT:
        kept.pop()
    return " ".join(kept)
