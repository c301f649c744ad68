"""Spots a double tap, whose second half lands on whatever the first has put under the finger."""

from collections import OrderedDict
from datetime import timedelta
from typing import NamedTuple

import discord
from discord.utils import snowflake_time

QUICKEST_ANSWER = timedelta(milliseconds=100)
"""Sooner than this, no answer to the first press can have reached the screen."""
SLOWEST_DOUBLE_TAP = timedelta(milliseconds=700)

Layout = dict[str, tuple[int, int]]
"""The row and column of each button on a message, by its id."""


class _Tap(NamedTuple):
    interaction_id: int
    message_id: int
    custom_id: str
    layout: Layout


class DoubleTaps:
    """Times come from the interactions' ids, so that a slow bot or network changes nothing."""

    def __init__(self) -> None:
        self._latest: OrderedDict[int, _Tap] = OrderedDict()

    def is_second_tap(self, interaction: discord.Interaction, custom_id: str) -> bool:
        """Note a press on a button, and say whether it only repeats the person's last."""
        message, user_id = interaction.message, interaction.user.id
        if message is None:
            return False
        tap, first = (
            _Tap(interaction.id, message.id, custom_id, _layout(message)),
            self._latest.pop(user_id, None),
        )
        while self._latest and _gap(next(iter(self._latest.values())), tap) > timedelta(minutes=1):
            self._latest.popitem(last=False)
        self._latest[user_id] = tap
        if first is None or not QUICKEST_ANSWER <= _gap(first, tap) <= SLOWEST_DOUBLE_TAP:
            return False
        return not _was_in_place(first, tap)


def _gap(first: _Tap, second: _Tap) -> timedelta:
    return snowflake_time(second.interaction_id) - snowflake_time(first.interaction_id)


def _was_in_place(first: _Tap, second: _Tap) -> bool:
    """Whether the second is on some other button that already stood there, and so was aimed at."""
    if second.message_id != first.message_id:
        return second.message_id < first.interaction_id
    before = first.layout.get(second.custom_id)
    unmoved = before is not None and second.layout.get(second.custom_id, before) == before
    return unmoved and second.custom_id != first.custom_id


def _layout(message: discord.Message) -> Layout:
    return {
        button.custom_id: (row, column)
        for row, part in enumerate(message.components)
        for column, button in enumerate(getattr(part, "children", ()))
    }
