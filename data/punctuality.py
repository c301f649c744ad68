"""How many of a person's turns in a server were made on time, in matches with other people."""

from typing import Any, NamedTuple

from data.database import Session

DAY = 24 * 3600
DAYS = 90
NEW_UNTIL = 20
RELIABLE = 90


class Punctuality(NamedTuple):
    on_time: int
    missed: int

    @property
    def turns(self) -> int:
        return self.on_time + self.missed

    @property
    def new(self) -> bool:
        return self.turns < NEW_UNTIL and self.missed <= 1

    @property
    def percent(self) -> int:
        """The share of turns on time, rounded down, so that whoever is shown as 90% passes for it."""
        return 100 * self.on_time // max(1, self.turns)

    @property
    def reliable(self) -> bool:
        return self.new or self.percent >= RELIABLE


async def note_turn(session: Session, guild_id: int, user_id: int, now: float) -> None:
    await session.run(
        "INSERT INTO punctuality VALUES (?, ?, ?, 1, NULL) ON CONFLICT DO UPDATE SET on_time = on_time + 1",
        *(user_id, guild_id, now // DAY),
    )


async def note_miss(session: Session, guild_id: int, user_id: int, now: float) -> None:
    """Count a missed deadline, unless one was counted in the last 24 hours."""
    await session.run(
        "INSERT INTO punctuality SELECT ?1, ?2, ?3, 0, ?4 WHERE NOT EXISTS"
        " (SELECT 1 FROM punctuality WHERE user_id = ?1 AND guild_id = ?2 AND missed_at > ?5)"
        " ON CONFLICT DO UPDATE SET missed_at = ?4",
        *(user_id, guild_id, now // DAY, now, now - DAY),
    )


async def of(session: Session, guild_id: int, user_id: int, now: float) -> Punctuality:
    row = await session.one(
        "SELECT coalesce(sum(on_time), 0), count(missed_at) FROM punctuality"
        " WHERE user_id = ? AND guild_id = ? AND day > ?",
        *(user_id, guild_id, now // DAY - DAYS),
    )
    return Punctuality(*row)


async def export(session: Session, user_id: int) -> list[dict[str, Any]]:
    rows = await session.all(
        "SELECT guild_id, date(day * 86400, 'unixepoch'), on_time, missed_at IS NOT NULL"
        " FROM punctuality WHERE user_id = ?",
        user_id,
    )
    return [dict(zip(("server", "day", "on_time", "missed"), row, strict=True)) for row in rows]


async def prune(session: Session, now: float) -> None:
    await session.run("DELETE FROM punctuality WHERE day <= ?", now // DAY - DAYS)
