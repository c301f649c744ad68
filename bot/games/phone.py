"""Estimates of how a phone wraps a message's text and buttons, fitted to the demo at 390 pixels wide."""

from collections.abc import Sequence
from textwrap import wrap

from bot.ui.message import MAX_BUTTONS, Button, Menu, Row
from words import columns

_BUTTON_LINE, _EDGES, _EMOJI, _LETTER, _BOLD_LETTER = 376, 26, 22, 6.7, 7.4
"""In pixels: a line of buttons, and what a button takes of it. A primary button's letters are bold."""


def side_by_side(buttons: Sequence[Button]) -> list[list[Button]]:
    """The buttons in order, with as many in each row as a phone shows on one line."""
    rows: list[list[Button]] = []
    for button in buttons:
        if rows and len(rows[-1]) < MAX_BUTTONS and sum(map(_width, [*rows[-1], button])) <= _BUTTON_LINE:
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def button_lines(rows: Sequence[Row]) -> int:
    """About how many lines a phone needs for these rows of buttons and menus."""
    return sum(1 if isinstance(row, Menu) else len(side_by_side(row)) for row in rows)


def text_lines(text: str, letters: int) -> int:
    """About how many lines this markdown takes, with so many letters to a line."""
    return sum(_wrapped(line, letters) for line in text.replace("*", "").splitlines())


def _wrapped(line: str, letters: int) -> int:
    if columns(line) <= letters:
        return int(bool(line.strip()))
    narrow = line if columns(line) == len(line) else "".join(each * columns(each) for each in line)
    return len(wrap(narrow, letters))


def _width(button: Button) -> float:
    letter = _BOLD_LETTER if button.style == "primary" else _LETTER
    return _EDGES + _EMOJI * bool(button.emoji) + letter * columns(button.label)
