"""How many a lobby seats, and when it may start."""

from data.match_model import Match
from engine.registry import game_class

CREATORS_SILENCE = 12 * 3600


def most_seats(match: Match) -> int:
    return match.seats_wanted or game_class(match.game).seats[-1]


def has_filled(match: Match) -> bool:
    """Whether the lobby is full, and so starts by itself.

    A creator who fills it with computers may still want to change them, unless they said how many seats.
    """
    return len(match.seats) >= most_seats(match) and (bool(match.seats_wanted) or not match.seats[-1].level)


def anyone_may_start_at(match: Match) -> float:
    """The match time from which any player may start the lobby, since its creator has been silent."""
    creator = next(seat for seat in match.seats if seat.user_id == match.creator_id)
    return creator.pressed_at + CREATORS_SILENCE


def is_a_seat_short(match: Match) -> bool:
    """Whether one more player would fill the lobby or, if it has no set size, let it start."""
    needed = (most_seats(match), match.seats_wanted or game_class(match.game).seats[0])
    return match.status == "lobby" and len(match.seats) + 1 in needed and has_an_open_seat(match)


def has_an_open_seat(match: Match) -> bool:
    """Whether it has a free seat that is not kept for someone invited."""
    return not match.invite_only and len(match.seats) + len(match.expected) < most_seats(match)


def has_a_seat_for(match: Match, user_id: int) -> bool:
    if match.status != "lobby" or user_id in match.user_ids or match.bars(user_id):
        return False
    return has_an_open_seat(match) or (user_id in match.invited and len(match.seats) < most_seats(match))


def can_start(match: Match) -> bool:
    return len(match.seats) >= game_class(match.game).seats[0]
