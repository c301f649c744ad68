"""A server's seasons. Each has ladders of its own, on which everyone starts afresh."""

from typing import NamedTuple

from data import bulletins
from data.database import Session
from data.ladder.posts import LEADERBOARD


class Season(NamedTuple):
    number: int
    name: str
    """What an organiser typed. If it is empty, the season goes by its month or else by its number."""
    started_at: float
    month: tuple[int, int] | None = None
    """The year and month of a season that began by itself. January is 1."""
    repeat: int = 1
    """2 if it is the second season that would have the same name, and so on."""


async def start_season(session: Session, guild_id: int, season: Season) -> None:
    """End the present season and begin that one, which has the next number."""
    await session.run(
        "INSERT INTO ladder_seasons VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(guild_id, season.number, season.name, season.started_at),
        *(season.month or (None, None)),
        season.repeat,
    )
    await bulletins.refresh(session, guild_id, LEADERBOARD)


async def latest_season(session: Session, guild_id: int) -> int:
    """The present season's number, which is 0 until the server's first result or `start_season`."""
    return await session.value("SELECT max(number) FROM ladder_seasons WHERE guild_id = ?", guild_id) or 0


async def seasons(session: Session, guild_id: int) -> list[Season]:
    """Every season of a server, the present one first."""
    rows = await session.all(
        """SELECT number, name, started_at, year, month, repeat FROM ladder_seasons
           WHERE guild_id = ? ORDER BY number DESC""",
        guild_id,
    )
    return [
        Season(number, name, started_at, (year, month) if year else None, repeat)
        for number, name, started_at, year, month, repeat in rows
    ]
