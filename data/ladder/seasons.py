"""A server's seasons. Each has ladders of its own, on which everyone starts afresh."""

from collections.abc import Sequence
from itertools import chain, count
from typing import NamedTuple

from data import bulletins
from data.database import Session
from data.ladder.posts import LEADERBOARD

_ROOM_BEFORE_A_NUMBER = 26


class Season(NamedTuple):
    number: int
    name: str
    started_at: float


async def start_season(session: Session, guild_id: int, name: str | None, now: float) -> str:
    """End the present season and begin the next. Returns its name, which is users' text."""
    number = await latest_season(session, guild_id) + 1
    name = unused_name(" ".join((name or "").split()) or f"Season {number}", await seasons(session, guild_id))
    await session.run("INSERT INTO ladder_seasons VALUES (?, ?, ?, ?)", guild_id, number, name, now)
    await bulletins.refresh(session, guild_id, LEADERBOARD)
    return name


def unused_name(wanted: str, earlier: Sequence[Season]) -> str:
    """That name or, if a season has had it, one such as "Spring (2)"."""
    used = {season.name.casefold() for season in earlier}
    numbered = (f"{wanted[:_ROOM_BEFORE_A_NUMBER]} ({number})" for number in count(2))
    return next(name for name in chain([wanted], numbered) if name.casefold() not in used)


async def latest_season(session: Session, guild_id: int) -> int:
    """0 until the server's first result or `start_season`."""
    return await session.value("SELECT max(number) FROM ladder_seasons WHERE guild_id = ?", guild_id) or 0


async def seasons(session: Session, guild_id: int) -> list[Season]:
    """The present one first."""
    rows = await session.all(
        "SELECT number, name, started_at FROM ladder_seasons WHERE guild_id = ? ORDER BY number DESC",
        guild_id,
    )
    return [Season(*row) for row in rows]
