"""The people on one page, where they are found by something other than a seat."""

from collections.abc import Mapping
from typing import Protocol

from bot.ui.text import Named, Names


class Listed(Named, Protocol):
    @property
    def user_id(self) -> int | None: ...


class Roster:
    """`Names` by any number: `roster[key]` for text, `plain[key]` for labels, and `drawn[key]` for pictures.

    With `by_mention`, text has mentions in place of names, for a post that AutoMod has blocked.
    """

    def __init__(self, people: Mapping[int, Listed], *, by_mention: bool = False) -> None:
        names = Names.of(people.values())
        self.plain = dict(zip(people, names.plain, strict=True))
        self.drawn = dict(zip(people, names.drawn, strict=True))
        self._written = {
            key: f"<@{person.user_id}>" if by_mention and person.user_id and person.username else names[index]
            for index, (key, person) in enumerate(people.items())
        }

    def __getitem__(self, key: int) -> str:
        return self._written[key]
