"""Buttons that several pages of the panel share, and how a long list of them is fitted in."""

from collections.abc import Sequence

from bot.games.horizon.offers import LOCK, Offers
from bot.games.navigation import NAVIGATION
from bot.games.phone import button_lines
from bot.ui.message import MAX_BUTTONS, MAX_ENTRIES, Button, Entry, Menu, Row, in_rows
from words import Phrase, tr, tr_context

turn_to = NAVIGATION.turn_to
_TO_LOOK_AT = {
    "chart": Phrase.in_context("a map of the sea", "Chart"),
    "market": Phrase("Market"),
    "ship": Phrase("My ship"),
    # Translators: A button for the page with every player's ship, cargo and crew.
    "fleet": Phrase("All ships"),
}
_LEARNING_ROUNDS = 2


def back(label: str = "", page: str = "") -> Button:
    return turn_to(label or tr_context("to the page before", "Back"), page, style="primary")


def to_page(page: str) -> Button:
    return turn_to(str(_TO_LOOK_AT[page]), page)


def looking_from(page: str) -> list[Button]:
    """The way back to the front, and to each other page that is only for looking at."""
    return [back(), *(to_page(each) for each in _TO_LOOK_AT if each != page)]


def finishing(offers: Offers) -> list[Button]:
    """The End turn and Take back buttons, as far as they apply."""
    return [*offers.buttons("end"), *NAVIGATION.take_back_buttons(offers.desk)]


def not_sent(offers: Offers) -> str:
    """The small print under a turn in hand. The lock is explained only early in the game."""
    if not offers.desk.legal:
        return ""
    early = lock_explained() if offers.view.turn.round <= _LEARNING_ROUNDS else ""
    note = tr("Your turn is not sent until you end it.") if offers.desk.events else early
    return note and f"-# {note}"


def lock_explained() -> str:
    # Translators: {lock} is the padlock emoji, which marks some buttons.
    return tr("{lock} cannot be taken back.", lock=LOCK)


def fitted(buttons: Sequence[Button], rows: int, placeholder: str) -> list[Row]:
    """The buttons themselves if they fit in that many rows, and otherwise menus of the same choices."""
    if len(buttons) <= rows * MAX_BUTTONS:
        return in_rows(buttons)
    entries = [
        Entry(each.label, each.choice, lock_explained() if each.emoji == LOCK else None) for each in buttons
    ]
    return [*menus(entries, placeholder)]


def packed(buttons: Sequence[Button]) -> list[Row]:
    """The buttons in as few rows as `in_rows` gives, broken where a phone would wrap them anyway."""
    if len(buttons) <= MAX_BUTTONS:
        return in_rows(buttons)
    ways = [[buttons[:end], *packed(buttons[end:])] for end in range(MAX_BUTTONS, 2, -1)]
    return min(ways, key=lambda rows: (len(rows), button_lines(rows)))


def menus(entries: Sequence[Entry], placeholder: str) -> list[Menu]:
    starts = range(0, len(entries), MAX_ENTRIES)
    return [Menu(placeholder, entries[start : start + MAX_ENTRIES]) for start in starts]


def stacked(*rows: Row) -> list[Row]:
    return [row for row in rows if isinstance(row, Menu) or row]
