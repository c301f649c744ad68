"""The messages that can be owed. They hold facts, and are put into words when they are sent."""

from typing import Literal

from msgspec import Struct

FORMAT = 1

News = Literal[
    "missed",
    "away",
    "back",
    "resigned",
    "took_over",
    "replaced",
    "displaced",
    "pause_asked",
    "paused",
    "resumed",
    "pause_ran_out",
    "admin_paused",
    "admin_resumed",
    "extended",
    "cancelled",
    "deserted",
    "voided",
    "disqualified",
    "held",
    "still_open",
    "awaits_successor",
    "rematch",
    "started",
    "lobby_closed",
    "may_start",
    "ready",
    "removed",
    "never_came",
    "walkover",
    "missed_out",
    "on_holiday",
    "holiday_over",
    "hurried",
    "called_off",
]


class LobbyCard(Struct, tag="Card", frozen=True):
    """The lobby's message, as the match now stands."""


class Board(Struct, tag="Board", frozen=True):
    """A stage's public post, from the frame stored with it."""

    stage: int


class StatusLine(Struct, tag="Status", frozen=True):
    """Who is awaited, under the latest board."""


class ClearStatus(Struct, tag="Tidy", frozen=True):
    """Takes the status line off an older board."""

    stage: int
    message_id: int


class Prompt(Struct, tag="Prompt", frozen=True):
    """A player's panel. Dropped if they are no longer awaited."""

    mentioned: bool = False
    """The DM must wait, and meanwhile they have been mentioned in the thread."""
    seen: bool = False
    """They have it open privately, so the DM is put off."""


class Refresh(Struct, tag="Refresh", frozen=True):
    """Brings a player's panel up to date. If there is none and they are awaited, a prompt follows."""


class Reminder(Struct, tag="Reminder", frozen=True):
    pass


class Notice(Struct, tag="Notice", frozen=True):
    """A piece of the host's own news, such as a missed deadline."""

    news: News
    who: str = ""
    """The name of the player whom it is about, as it was then, or one of `data.name_codes`."""
    seat: int | None = None
    seconds: int = 0
    user_id: int | None = None
    """That player's id, by which erasing them finds the notice."""


class Finale(Struct, tag="Finale", frozen=True):
    pass


class Correction(Struct, tag="Correction", frozen=True):
    """Owes the status line and every panel an edit. A new board makes it needless."""


class Update(Struct, tag="Update", frozen=True):
    """Posts a bulletin, or edits it if it has changed."""


class Check(Struct, tag="Check", frozen=True):
    """Looks whether a bulletin has been deleted."""


MatchLetter = (
    LobbyCard | Board | StatusLine | ClearStatus | Prompt | Refresh | Reminder | Notice | Finale | Correction
)
Letter = MatchLetter | Update | Check


def shows_the_position(letter: Letter) -> bool:
    """Whether someone cannot move until it has been sent."""
    return isinstance(letter, Board) or (isinstance(letter, Prompt) and not (letter.mentioned or letter.seen))
