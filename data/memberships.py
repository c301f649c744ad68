"""A player in one server. Matches, ladders, puzzles and tournaments all take their name from here."""

from msgspec import Struct, structs

from data.database import Session


class Membership(Struct, frozen=True):
    user_id: int
    guild_id: int
    name: str
    username: str
    asked_at: float = 0.0
    """When Discord was last asked whether they belong."""
    gone: bool = False
    admin: bool = False
    """Whether they had Manage Server when they last used the bot there."""


async def load(session: Session, user_id: int, guild_id: int) -> Membership | None:
    row = await session.one("SELECT * FROM memberships WHERE user_id = ? AND guild_id = ?", user_id, guild_id)
    return row and Membership(*row)


async def of_person(session: Session, user_id: int) -> list[Membership]:
    return [
        Membership(*row) for row in await session.all("SELECT * FROM memberships WHERE user_id = ?", user_id)
    ]


async def admins(session: Session, guild_id: int) -> list[int]:
    sql = "SELECT user_id FROM memberships WHERE guild_id = ? AND admin AND NOT gone"
    return [user_id for (user_id,) in await session.all(sql, guild_id)]


async def ensure(session: Session, member: Membership) -> None:
    """Store it, unless the server already knows that person."""
    await session.run(
        "INSERT OR IGNORE INTO memberships VALUES (?, ?, ?, ?, ?, ?, ?)", *structs.astuple(member)
    )


async def save(session: Session, member: Membership) -> None:
    await session.run(
        "INSERT OR REPLACE INTO memberships VALUES (?, ?, ?, ?, ?, ?, ?)", *structs.astuple(member)
    )
