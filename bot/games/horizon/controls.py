"""Buttons that several pages of the panel share, and how a long list of them is fitted in."""

from collections.abc import Sequence

from bot.games.fitting import sentences
from bot.games.horizon.offers import LOCK, Offers
from bot.games.navigation import NAVIGATION
from bot.ui.message import MAX_BUTTONS, MAX_ENTRIES, Button, Entry, Menu, Row, in_rows
from words import tr, tr_context

turn_to = NAVIGATION.turn_to


def back(label: str = "", page: str = "") -> Button:
    return turn_to(label or tr_context("to the page before", "Back"), page, style="primary")


def to_chart() -> Button:
    return turn_to(tr_context("a map of the sea", "Chart"), "chart")


def to_ship() -> Button:
    return turn_to(tr("My ship"), "ship")


def finishing(offers: Offers) -> list[Button]:
    """The End turn and Take back buttons, as far as they apply."""
    return [*offers.buttons("end"), *NAVIGATION.take_back_buttons(offers.desk, "↩️")]


def not_sent(offers: Offers) -> str:
    if not offers.desk.legal:
        return ""
    unsent = tr("Your turn is not sent until you end it.") if offers.desk.events else ""
    return f"-# {sentences(unsent, lock_explained())}"


def lock_explained() -> str:
    # Translators: {lock} is the padlock emoji, which marks some buttons.
    return tr("{lock} cannot be taken back.", lock=LOCK)


def fitted(buttons: Sequence[Button], rows: int, placeholder: str) -> list[Row]:
    """The buttons themselves if they fit in that many rows, and otherwise menus of the same choices."""
    if len(buttons) <= rows * MAX_BUTTONS:
        return in_rows(buttons)
    entries = [Entry(button.label, button.choice) for button in buttons]
    starts = range(0, len(entries), MAX_ENTRIES)
    return [Menu(placeholder, entries[start : start + MAX_ENTRIES]) for start in starts]


def stacked(*rows: Row) -> list[Row]:
    return [row for row in rows if isinstance(row, Menu) or row]
