"""How much holiday a person may take."""

from data.people import Person

DAY = 24 * 3600
MOST_DAYS, IN_ANY = 14, 90
ROUNDING = 1800
"""The time left is told to the nearest hour, and may be taken as told."""


def time_left(person: Person, now: float) -> float:
    """The seconds of holiday that a person may yet take. One that is under way counts to its planned end."""
    since = now - IN_ANY * DAY
    return MOST_DAYS * DAY - sum(ends - max(began, since) for began, ends in person.holidays if ends > since)


def days_to_take(person: Person, now: float) -> int:
    """The longest holiday that they could take from now, in place of any that is under way."""
    unspent = (person.holiday_until(now) or now) - now
    return max(0, int((time_left(person, now) + unspent + ROUNDING) // DAY))
