"""One line of `doctor`'s report."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "problem"]
    text: str
    """What was found. For a problem, it gives the cause and how to fix it."""
