"""A person's record against each level of computer."""

from typing import Any, NamedTuple

from data.database import Session
from data.match_model import PRIVATE, Match
from engine.levels import level_number


class LevelRecord(NamedTuple):
    game: str
    level: str
    wins: int
    games: int


def strongest(match: Match) -> str:
    return max((seat.level for seat in match.seats if seat.level), key=level_number)


async def record(session: Session, match: Match, user_id: int, won: bool) -> bool:
    """False if the match is in the record already."""
    added = await session.all(
        "INSERT OR IGNORE INTO computer_results VALUES (?, ?, ?, ?, ?, ?) RETURNING 1",
        *(match.id, user_id, match.guild_id, match.game, strongest(match), won),
    )
    return bool(added)


async def void(session: Session, match_id: int) -> None:
    await session.run("DELETE FROM computer_results WHERE match_id = ?", match_id)


async def in_order(session: Session, user_id: int, game: str) -> list[tuple[str, bool]]:
    """The level of each of the person's matches of one game and whether they won, the first to end first."""
    sql = (
        "SELECT level, won FROM computer_results JOIN matches ON matches.id = match_id"
        " WHERE user_id = ? AND game = ?"
        " ORDER BY json_extract(CAST(matches.match AS TEXT), '$.decided_at'), match_id"
    )
    return [(level, bool(won)) for level, won in await session.all(sql, user_id, game)]


async def own_level(session: Session, user_id: int, game: str) -> tuple[int, Any] | None:
    """What `save_own_level` stored, unless one of the person's results in that game has gone since."""
    sql = "SELECT number, reason FROM own_levels WHERE user_id = ? AND game = ?"
    found: tuple[int, Any] | None = await session.one(sql, user_id, game)
    return found


async def save_own_level(session: Session, user_id: int, game: str, number: int, reason: str) -> None:
    await session.run("INSERT OR REPLACE INTO own_levels VALUES (?, ?, ?, ?)", user_id, game, number, reason)


async def of(
    session: Session, user_id: int, guild_id: int | None = None, *, private: bool = True
) -> list[LevelRecord]:
    """In one server, or in all; with or without their games by DM. By game, the easiest level first."""
    rows = await session.all(
        "SELECT game, level, sum(wins), sum(games) FROM computer_totals"
        " WHERE user_id = ?1 AND iif(guild_id = ?2, ?3, coalesce(guild_id = ?4, 1)) GROUP BY game, level",
        *(user_id, PRIVATE, private, guild_id),
    )
    return sorted((LevelRecord(*row) for row in rows), key=lambda each: (each.game, level_number(each.level)))
