"""Reads a text file in UTF-8 or UTF-16, and never more of it than a stated limit.

No older encoding is guessed at. The same bytes are "Łukasz" in one Windows code page and "£ukasz" in
another, and a setting or two is too little text to tell which.
"""

import errno
import io
from collections.abc import Iterator
from json import detect_encoding
from pathlib import Path
from typing import BinaryIO

MEGABYTE = 2**20


def read_text(path: Path, limit: int = 2 * MEGABYTE) -> str:
    """The file's text, with `\\n` for every line end.

    Raises `OSError` if it cannot be read or is over the limit, and `UnicodeError` if a line cannot be
    decoded, unless that line is a `#` comment.
    """
    with path.open("rb") as file:
        raw = file.read(limit + 1)
    if len(raw) > limit:
        raise OSError(errno.EFBIG, f"it is over the limit of {limit // MEGABYTE} MB")
    text = _as_text(io.BytesIO(raw), raw).read()
    for number, line in enumerate(text.split("\n"), 1):
        if "\N{REPLACEMENT CHARACTER}" in line and not line.lstrip().startswith("#"):
            raise UnicodeError(f"line {number} has a character that is not UTF-8")
    return text


def read_lines(file: io.BufferedReader, limit: int = MEGABYTE) -> Iterator[str | None]:
    """A stream's lines, one at a time. None stands for a line over the limit."""
    text = _as_text(file, file.peek(4))
    while line := text.readline(limit):
        if len(line) < limit or line.endswith("\n"):
            yield line
            continue
        yield None
        while (rest := text.readline(limit)) and not rest.endswith("\n"):
            pass


def _as_text(file: BinaryIO, first_bytes: bytes) -> io.TextIOWrapper:
    return io.TextIOWrapper(file, detect_encoding(first_bytes), errors="replace")
