"""Where a match's messages are on Discord."""

from msgspec import Struct, json, structs

from data.database import Session


class Place(Struct):
    match_id: int
    channel_id: int
    card_id: int | None = None
    """The lobby's message, from which the thread hangs."""
    thread_id: int | None = None
    """Equal to `channel_id` when no thread can be had."""
    board_id: int | None = None
    board_stage: int | None = None
    status_shown: bool = False
    """Whether that board says who is awaited, and so must be edited when the next is posted."""
    nameless: bool = False
    """AutoMod blocked a post, so players are called by their seats."""
    moves: int = 0
    """How often the match has lost its thread. Part of each nonce, so a repost is not taken for a repeat."""
    card_language: str = "en"
    """The language of the picture on the lobby's message."""


MENTIONED = 0
"""In place of a DM: the player has a mention in the thread, whose button is never out of date."""
_COLUMNS = [field.name for field in structs.fields(Place)]


async def load(session: Session, match_id: int) -> Place:
    columns = ", ".join(_COLUMNS)
    return Place(*await session.one(f"SELECT {columns} FROM places WHERE match_id = ?", match_id))


async def of_open_matches(session: Session, guild_id: int) -> dict[int, Place]:
    columns = ", ".join(_COLUMNS)
    sql = f"SELECT {columns} FROM places JOIN matches ON id = match_id WHERE guild_id = ? AND open = 1"
    return {row[0]: Place(*row) for row in await session.all(sql, guild_id)}


async def of_matches(session: Session, match_ids: list[int]) -> dict[int, Place]:
    sql = f"SELECT {', '.join(_COLUMNS)} FROM places WHERE match_id IN (SELECT value FROM json_each(?))"
    return {row[0]: Place(*row) for row in await session.all(sql, json.encode(match_ids).decode())}


async def save(session: Session, place: Place) -> None:
    columns = ", ".join(f"{name} = ?" for name in _COLUMNS[1:])
    await session.run(
        f"UPDATE places SET {columns} WHERE match_id = ?", *structs.astuple(place)[1:], place.match_id
    )


async def note_prompt(session: Session, match_id: int, seat: int, stage: int, message_id: int) -> None:
    await session.run("INSERT OR REPLACE INTO prompts VALUES (?, ?, ?, ?)", match_id, seat, stage, message_id)


async def prompt(session: Session, match_id: int, seat: int, stage: int) -> int | None:
    """The DM that holds the seat's panel for that stage, or `MENTIONED`."""
    sql = "SELECT message_id FROM prompts WHERE match_id = ? AND seat = ? AND stage = ?"
    message_id: int | None = await session.value(sql, match_id, seat, stage)
    return message_id
