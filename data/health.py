"""What the outbox says about whether posts are going out."""

from typing import NamedTuple

from data import outbox
from data.database import Session


class Backlog(NamedTuple):
    guild_id: int
    oldest_at: float
    """When the server's oldest unsent post became owed."""
    held: bool
    """Whether the server itself keeps the post back, as by withdrawing a permission."""


async def backlogs(session: Session) -> list[Backlog]:
    """Each server that is owed a post which someone may be waiting for, oldest first."""
    rows = await session.all(
        "SELECT guild_id, min(created_at) AS oldest_at, count(held_since) FROM outbox"
        " WHERE lane >= ? AND letter != ?"
        " AND guild_id NOT IN (SELECT id FROM guilds WHERE removed_at IS NOT NULL)"
        " GROUP BY guild_id ORDER BY oldest_at",
        *(outbox.THREAD, outbox.PUT_OFF),
    )
    return [Backlog(guild_id, oldest_at, bool(held)) for guild_id, oldest_at, held in rows]
