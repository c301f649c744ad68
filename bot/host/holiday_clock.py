"""How a match waits for a holiday: its deadline is put back in advance, and what goes unused is taken off.

So a stored deadline is always the true one, and whoever returns has just the time that they had left.
"""

from collections.abc import Mapping

from data.match_model import SHORT_LIMIT, Match, Seat
from data.people import Person


def holidays_in(match: Match, persons: Mapping[int, Person], wall: float) -> list[float | None]:
    """By seat, the Unix time at which a holiday that covers this match ends."""
    covered = match.open and match.time_limit >= SHORT_LIMIT
    return [
        person.holiday_until(wall) if covered and (person := persons.get(seat.user_id or 0)) else None
        for seat in match.seats
    ]


def waits_due(match: Match, holidays: list[float | None], now: float, wall: float) -> dict[int, float]:
    """By seat, the match time until which the match should wait."""
    longest = match.table_rules.holiday_wait
    ends = {
        seat: now + min(until - wall, longest - chair.waited + _still_to_wait(chair, now))
        for seat, (chair, until) in enumerate(zip(match.seats, holidays, strict=True))
        if until and seat in match.waiting and not match.pause
    }
    return {seat: end for seat, end in ends.items() if end > now + 1}


def is_waiting_so(match: Match, ends: Mapping[int, float]) -> bool:
    return all(
        abs((chair.waited_until or 0) - ends.get(seat, 0)) < 1 for seat, chair in enumerate(match.seats)
    )


def wait(match: Match, ends: Mapping[int, float], now: float) -> None:
    """Stop the clock for these seats until the given times, and restart it for the rest."""
    before = max((_still_to_wait(chair, now) for chair in match.seats), default=0)
    for seat, chair in enumerate(match.seats):
        chair.waited -= _still_to_wait(chair, now)
        chair.waited_until = ends.get(seat)
        chair.waited += _still_to_wait(chair, now)
    match.put_back(max(ends.values(), default=now) - now - before)


def _still_to_wait(chair: Seat, now: float) -> float:
    return max(0.0, (chair.waited_until or now) - now)
