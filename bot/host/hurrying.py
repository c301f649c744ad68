"""A table that others wait for gets a shorter time limit, once, when it has run far past the usual length."""

from bot.host.loaded_match import LoadedMatch
from data.letters import Notice
from data.match_model import SHORT_LIMIT, Match

FLOORS = (SHORT_LIMIT, 2 * 60)
"""A game over days stays one, so that it still waits for holidays."""


def due_at(match: Match, started_at: float) -> float | None:
    limits = match.table_rules.hurry_after
    return None if limits is None else started_at + limits * match.time_limit


def hurry_if_overdue(loaded: LoadedMatch) -> None:
    """Shorten the time limit of a match that has run too long.

    Call it just before the clock restarts, so that no deadline that anyone was told is cut short.
    """
    match = loaded.match
    if match.hurry_at is None or loaded.clock.now() < match.hurry_at:
        return
    match.hurry_at, limit = None, match.time_limit
    match.time_limit = max([limit // 2, *(floor for floor in FLOORS if floor <= limit)])
    if match.time_limit < limit:
        loaded.tell("hurried")
        for seat in loaded.people:
            loaded.send(seat, Notice("hurried"))
