"""Whom each server keeps out of its games. Erasing a person lifts no ban."""

from data import guilds
from data.database import Session


async def add(session: Session, guild_id: int, user_id: int) -> bool:
    """Ban a person from a server. False if they were banned already."""
    await guilds.ensure(session, guild_id)
    return bool(await session.all("INSERT OR IGNORE INTO bans VALUES (?, ?) RETURNING 1", guild_id, user_id))


async def lift(session: Session, guild_id: int, user_id: int) -> bool:
    sql = "DELETE FROM bans WHERE guild_id = ? AND user_id = ? RETURNING 1"
    return bool(await session.all(sql, guild_id, user_id))


async def is_banned(session: Session, guild_id: int, user_id: int) -> bool:
    sql = "SELECT 1 FROM bans WHERE guild_id = ? AND user_id = ?"
    return bool(await session.value(sql, guild_id, user_id))


async def servers_of(session: Session, user_id: int) -> list[int]:
    return [row[0] for row in await session.all("SELECT guild_id FROM bans WHERE user_id = ?", user_id)]
