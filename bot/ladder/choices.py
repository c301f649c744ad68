"""What the ladder's buttons carry. Posted buttons live for ever, so these forms never change."""

import re
from typing import NamedTuple

from bot.ui.job import Job
from bot.ui.message import Message
from bot.ui.routes import Verb, route

_BOARD = re.compile(r"board:([a-z_]*):([a-z]+):([0-9]{1,9}):([0-9]{1,9})")
_PROFILE = re.compile(r"profile:([0-9]{1,19}):([a-z_]*)")
_LARGEST_ID = 2**63 - 1
POST = "post:"
"""Before another choice, it asks for a public copy of that page."""


class BoardChoice(NamedTuple):
    game: str
    """The game's key, or empty for the overall ladder."""
    sort: str = "rating"
    season: int = 0
    """The season's number, or 0 for whichever is the present one."""
    page: int = 0

    def __str__(self) -> str:
        return f"board:{self.game}:{self.sort}:{self.season}:{self.page}"


class ProfileChoice(NamedTuple):
    user_id: int
    game: str

    def __str__(self) -> str:
        return f"profile:{self.user_id}:{self.game}"


def routed(page: Job) -> Message:
    """A page of the ladder, with its choices made into the ids of buttons that lead back to the ladder."""
    return page.messages()[0].routed(route(Verb.LADDER, ""))


def read_choice(choice: str) -> BoardChoice | ProfileChoice | None:
    if found := _BOARD.fullmatch(choice):
        return BoardChoice(found[1], found[2], int(found[3]), int(found[4]))
    if (found := _PROFILE.fullmatch(choice)) and int(found[1]) <= _LARGEST_ID:
        return ProfileChoice(int(found[1]), found[2])
    return None
