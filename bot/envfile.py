"""Splits `.env` into numbered lines, each with the key and value that python-dotenv finds there."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import StringIO

from dotenv.parser import parse_stream

_BACKSLASH = "\uffff"
r"""Stands in for a backslash, in which python-dotenv would see an escape: "C:\new.db" is a path."""


@dataclass(frozen=True, slots=True)
class Line:
    """A line that is neither blank nor a comment."""

    number: int
    text: str
    key: str | None = None
    """In capitals, or None if the line is not `KEY=value`."""
    value: str = ""


def read_lines(text: str) -> Iterator[Line]:
    """No setting spans lines, so every line that an unclosed quote swallows is given without a key."""
    for found in parse_stream(StringIO(text.replace("\\", _BACKSLASH))):
        for number, line in enumerate(found.original.string.split("\n"), found.original.line):
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            if found.key is None or found.value is None or "\n" in found.value:
                yield Line(number, line)
            else:
                yield Line(number, line, found.key.upper(), found.value.replace(_BACKSLASH, "\\").strip())
