"""A message as plain values, so that presenters are written and tested without Discord."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from render.kit.picture import Picture

MAX_ROWS = 5
MAX_BUTTONS = 5
MAX_ENTRIES = 25
CONTENT_LIMIT, FOOTER_LIMIT = 2000, 400


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    """About 35 characters fit a phone; 80 is the limit. Markdown does not apply."""
    choice: str
    style: Literal["plain", "primary", "success", "danger"] = "plain"
    emoji: str | None = None
    bare_label: str = ""
    """The label without its preview of what the move brings, for a lesson that hides previews."""


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of a menu or of an autocomplete list. Each text is at most 100 characters."""

    label: str
    choice: str
    description: str | None = None


@dataclass(frozen=True, slots=True)
class Menu:
    """A select. Choosing an entry is the same as pressing a button with its choice."""

    placeholder: str
    entries: Sequence[Entry]


Row = Sequence[Button] | Menu


@dataclass(frozen=True, slots=True)
class Art:
    """A picture still to be drawn, if it is to be shown: `Art(partial(draw_board, view, names))`."""

    draw: Callable[[], Picture]
    key: str = ""
    """While a panel's decision and this key stay the same, its picture is not drawn again."""


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    rows: Sequence[Row] = ()
    art: Art | None = None
    mentions: Sequence[int] = ()
    """The people whom `<@ID>` in the text really mentions. It mentions nobody else."""
    roles: Sequence[int] = ()
    """The roles that `<@&ID>` in the text really mentions."""
    footer: str = ""
    """A last line or two, such as the deadline, which is shown however long the text is."""
    title: str = ""
    """What a menu of pages calls this one. A page of the rules that has none goes by its key."""

    @property
    def body(self) -> str:
        """As much of the text as Discord takes above the footer."""
        return _split(self.text)[0]

    @property
    def overflow(self) -> str:
        """The rest of a long text, which goes in an embed above the picture."""
        return _split(self.text)[1]

    def routed(self, prefix: str) -> "Message":
        """The same message with `prefix` before every choice."""
        return replace(self, rows=[_routed(row, prefix) for row in self.rows])


def _split(text: str) -> tuple[str, str]:
    room = CONTENT_LIMIT - FOOTER_LIMIT
    text = text.strip()
    if len(text) <= room:
        return text, ""
    cut = next((at for gap in ("\n\n", "\n", " ") if (at := text.rfind(gap, room // 2, room)) > 0), room)
    return text[:cut].rstrip(), text[cut:].strip()


def _routed(row: Row, prefix: str) -> Row:
    if isinstance(row, Menu):
        return replace(row, entries=[replace(entry, choice=prefix + entry.choice) for entry in row.entries])
    return [replace(button, choice=prefix + button.choice) for button in row]


def in_rows(buttons: Sequence[Button], width: int = MAX_BUTTONS) -> list[Row]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
