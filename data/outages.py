"""The days on which the bot was down, counted from 1970 in UTC."""

from collections.abc import Mapping

from data.database import Session

DAY = 24 * 3600
LONGEST = 400 * DAY
"""More than this is a clock that was never set, and not an outage."""


def by_day(start: float, end: float) -> dict[int, float]:
    """The seconds between two Unix times on each day. They are negative if the clock went back."""
    sign, last = (1 if end >= start else -1), max(start, end)
    first = max(min(start, end), last - LONGEST)
    days = range(int(first // DAY), int(last // DAY) + 1)
    return {day: sign * (min(last, (day + 1) * DAY) - max(first, day * DAY)) for day in days}


async def add(session: Session, seconds_by_day: Mapping[int, float]) -> None:
    await session.run_many(
        "INSERT INTO outages VALUES (?1, max(0, ?2))"
        " ON CONFLICT DO UPDATE SET seconds = max(0, seconds + ?2)",
        seconds_by_day.items(),
    )


async def lost_days(session: Session) -> set[int]:
    """The days for most of which the bot was down."""
    return {day for (day,) in await session.all("SELECT day FROM outages WHERE seconds > ?", DAY / 2)}
