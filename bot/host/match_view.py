"""A match as far as it may be shown. There is no state in it, and nothing in it can be saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.host.desk import AnyDesk
from bot.refusal import Refusal
from data.match_model import Match
from data.people import Person
from data.places import Place
from engine.contract import AnyGame
from words import Phrase, tr

NOT_STARTED = Phrase("That match has not started. Its creator presses **Start** in the lobby.")
NOT_KEPT = Phrase("That match is no longer kept. Start a new one with `/play`.")
NO_SEAT = Phrase("You have no seat in this match: watch with `/board`, or start your own with `/play`.")
_CANNOT_LOAD = Phrase(
    "This match's game cannot be loaded: tell whoever hosts the bot, or ask an admin to cancel it."
)


class Unplayable(Refusal):
    """The match has started, but its game or its position cannot be loaded."""

    def __init__(self, message: str = "") -> None:
        # Unpickling passes the message back in.
        super().__init__(message or str(_CANNOT_LOAD))


@dataclass(frozen=True, slots=True)
class MatchView:
    """A copy of a match for one reader or for the public. It can be pickled, as a job's fact."""

    match: Match
    place: Place
    persons: Mapping[int, Person]
    now: float
    """In match time."""
    downtime: float
    rules: AnyGame | None
    readers_desk: AnyDesk | None = None
    spectators: tuple[Any, Sequence[Any]] | None = None
    """A spectator's view, and what they have seen of this stage. These two are read only for a reader."""

    @property
    def game(self) -> AnyGame:
        if self.rules is None:
            raise no_game(self.match)
        return self.rules

    @property
    def desk(self) -> AnyDesk:
        if self.readers_desk is None:
            raise Refusal(str(NO_SEAT)) if self.rules else no_game(self.match)
        return self.readers_desk

    @property
    def in_public(self) -> tuple[Any, Sequence[Any]]:
        if self.spectators is None:
            raise no_game(self.match)
        return self.spectators

    def person(self, seat: int) -> Person:
        user_id = self.match.seats[seat].user_id or 0
        return self.persons.get(user_id) or Person(id=user_id)

    def to_wall(self, match_time: float) -> float:
        return match_time + self.downtime


def no_game(match: Match) -> Refusal:
    return Unplayable() if match.content else Refusal(str(NOT_STARTED))


def require_live(match: Match) -> None:
    if match.status == "lobby":
        raise Refusal(str(NOT_STARTED))
    if match.status != "live":
        raise Refusal(tr("That match is over. `/games` lists your others, and `/play` starts a new one."))


def require_seat(match: Match, user_id: int) -> int:
    seat = match.seat_of(user_id)
    if seat is None:
        raise Refusal(str(NO_SEAT))
    return seat
