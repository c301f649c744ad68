"""The letters that are owed. Those of one owner and lane go out in order and wait together, in match time."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct, json

from data.causes import Cause
from data.database import Session
from data.errors import check_format
from data.letters import (
    FORMAT,
    Check,
    ClearStatus,
    Correction,
    Letter,
    LobbyCard,
    Prompt,
    Refresh,
    Reminder,
    StatusLine,
    Update,
)

THREAD = 0
"""The lane of public posts. A lane above it is the id of the person written to."""
LATE_EDITS = -1
"""Where an edit that Discord has put off waits, so that it holds up no board."""

TIDYING = -2
"""Where an edit of an old board waits until the bot has requests to spare. Its `due_at` is `WHEN_QUIET`."""
CHECKS = -3
"""Where a bulletin's next `Check` waits."""
WHEN_QUIET = 1e12
TIDIED_WITHIN = 24 * 3600
_decode = json.Decoder(Letter).decode
PUT_OFF = json.encode(Prompt(seen=True))
"""The one letter that waits without holding up its lane."""


class BulletinId(NamedTuple):
    id: int


Owner = int | BulletinId
"""What owes a letter: a match, by its number, or a bulletin."""


class OutboxEntry(Struct, frozen=True):
    id: int
    lane: int
    letter: Letter
    created_at: float
    due_at: float
    attempts: int


class Hold(NamedTuple):
    since: float
    cause: Cause
    match_id: int | None


async def add(
    session: Session, guild_id: int, owner: Owner, letters: Iterable[tuple[int, Letter]], now: float
) -> None:
    """Owe each (lane, letter). One that shows the present state replaces an unsent one of its kind.

    It joins its lane's wait, and takes over the count of attempts from the one that it replaces.
    """
    column, key = _column(owner)
    rows = []
    for lane, letter in letters:
        slot = _slot(lane, letter)
        lane, due_at = (TIDYING, WHEN_QUIET) if isinstance(letter, ClearStatus) else (lane, 0)
        rows.append((FORMAT, key, guild_id, lane, slot, json.encode(letter), now, PUT_OFF, due_at))
    await session.run_many(
        "INSERT OR REPLACE INTO outbox"
        f" (format, {column}, guild_id, lane, slot, letter, created_at, due_at, attempts,"
        " held_since, held_by)"
        " SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7,"
        " COALESCE(MAX(due_at), ?9), COALESCE(MAX(attempts * (slot = ?5)), 0), MIN(held_since), MIN(held_by)"
        f" FROM outbox WHERE {column} = ?2 AND lane = ?4 AND letter != ?8",
        rows,
    )


async def add_to_open_matches(session: Session, letter: Correction, now: float) -> None:
    """Owe every open match that letter, for when the bot has requests to spare."""
    await session.run(
        "INSERT OR REPLACE INTO outbox (format, match_id, guild_id, lane, slot, letter, created_at, due_at)"
        " SELECT ?, id, guild_id, ?, ?, ?, ?, ? FROM matches WHERE due_at IS NOT NULL",
        *(FORMAT, TIDYING, _slot(TIDYING, letter), json.encode(letter), now, WHEN_QUIET),
    )
    session.made_due = True


def _column(owner: Owner) -> tuple[str, int]:
    return ("bulletin_id", owner.id) if isinstance(owner, BulletinId) else ("match_id", owner)


def _slot(lane: int, letter: Letter) -> str | None:
    replaces = LobbyCard | StatusLine | Prompt | Refresh | Reminder | Correction | Update | Check
    return f"{letter.__struct_config__.tag}:{lane}" if isinstance(letter, replaces) else None


async def owed_by(session: Session, owner: Owner) -> list[OutboxEntry]:
    column, key = _column(owner)
    rows = await session.all(
        f"SELECT format, id, lane, letter, created_at, due_at, attempts FROM outbox WHERE {column} = ?"
        " ORDER BY id",
        key,
    )
    check_format("a post", max((row[0] for row in rows), default=FORMAT), FORMAT)
    return [OutboxEntry(entry_id, lane, _decode(letter), *rest) for _, entry_id, lane, letter, *rest in rows]


async def due(session: Session, now: float) -> tuple[list[tuple[int, Owner]], float | None]:
    """The (guild, owner) pairs with letters to send, oldest first, and when the next will have some."""
    rows = await session.all(
        "SELECT guild_id, match_id, bulletin_id FROM outbox INDEXED BY outbox_by_due WHERE due_at <= ?"
        " GROUP BY match_id, bulletin_id ORDER BY MIN(id)",
        now,
    )
    ready = [(guild_id, match_id or BulletinId(bulletin_id)) for guild_id, match_id, bulletin_id in rows]
    sql = "SELECT MIN(due_at) FROM outbox WHERE due_at > ? AND due_at < ?"
    return ready, await session.value(sql, now, WHEN_QUIET)


async def to_tidy(session: Session, limit: int) -> list[tuple[int, int]]:
    """Some (guild, match) pairs, newest first, since those boards are still being read."""
    sql = (
        "SELECT guild_id, match_id FROM outbox CROSS JOIN guilds ON guilds.id = guild_id"
        " WHERE due_at = ? AND removed_at IS NULL ORDER BY outbox.id DESC LIMIT ?"
    )
    return await session.all(sql, WHEN_QUIET, limit)


async def drop_untidied(session: Session, now: float) -> bool:
    """Drop some of the edits for which no quiet moment came. False once there are none."""
    sql = "SELECT id FROM outbox WHERE due_at = ? AND created_at < ? LIMIT 500"
    return bool(
        await session.all(
            f"DELETE FROM outbox WHERE id IN ({sql}) RETURNING id", WHEN_QUIET, now - TIDIED_WITHIN
        )
    )


async def remove(session: Session, entry_id: int) -> None:
    await session.run("DELETE FROM outbox WHERE id = ?", entry_id)


async def rewrite(session: Session, entry_id: int, letter: Letter) -> None:
    await session.run("UPDATE outbox SET letter = ? WHERE id = ?", json.encode(letter), entry_id)


async def move(session: Session, entry_id: int, lane: int) -> None:
    await session.run("UPDATE outbox SET lane = ? WHERE id = ?", lane, entry_id)


async def put_off_prompt(session: Session, entry_id: int, until: float) -> None:
    await session.run("UPDATE outbox SET letter = ?, due_at = ? WHERE id = ?", PUT_OFF, until, entry_id)


async def remove_panels(session: Session, match_id: int, lane: int) -> None:
    slots = (_slot(lane, Prompt()), _slot(lane, Refresh()))
    await session.run("DELETE FROM outbox WHERE match_id = ? AND slot IN (?, ?)", match_id, *slots)


async def count_attempt(session: Session, entry_id: int, now: float, held_by: Cause | None = None) -> None:
    """Note a failed try. `held_by` is what a person must mend first, if anything."""
    await session.run(
        "UPDATE outbox SET attempts = attempts + 1, held_by = coalesce(?2, held_by),"
        " held_since = coalesce(held_since, iif(?2 IS NULL, NULL, ?1)) WHERE id = ?3",
        *(now, held_by and held_by.stored(), entry_id),
    )


async def holds(session: Session, guild_id: int) -> list[Hold]:
    """The server's letters that wait for a person to mend something, oldest first."""
    sql = "SELECT held_since, held_by, match_id FROM outbox WHERE guild_id = ? AND held_since IS NOT NULL"
    rows = await session.all(f"{sql} ORDER BY held_since", guild_id)
    return [Hold(since, Cause.from_stored(cause), match_id) for since, cause, match_id in rows]


async def is_held(session: Session, owner: Owner) -> bool:
    """Whether any of its letters waits for a person to mend something."""
    column, key = _column(owner)
    return bool(await session.value(f"SELECT 1 FROM outbox WHERE {column} = ? AND held_since NOT NULL", key))


async def hold(session: Session, owner: Owner, lane: int, until: float) -> None:
    column, key = _column(owner)
    await session.run(f"UPDATE outbox SET due_at = ? WHERE {column} = ? AND lane = ?", until, key, lane)


async def release(session: Session, guild_id: int) -> None:
    """Make every lane that is waiting after a failure due at once."""
    await session.run(
        "UPDATE outbox SET due_at = 0 WHERE due_at > 0 AND guild_id = ?1 AND (attempts OR (match_id, lane) IN"
        " (SELECT match_id, lane FROM outbox WHERE guild_id = ?1 AND attempts))",
        guild_id,
    )
    session.made_due = True


async def count_in_guild(session: Session, guild_id: int) -> int:
    sql = "SELECT COUNT(*) FROM outbox WHERE guild_id = ? AND letter != ? AND lane > ?"
    return int(await session.value(sql, guild_id, PUT_OFF, TIDYING))


async def forget_lane(session: Session, user_id: int) -> None:
    """Drop all that is owed to a person."""
    await session.run("DELETE FROM outbox WHERE lane = ?", user_id)
    await session.run("DELETE FROM bulletins WHERE user_id = ?", user_id)


async def last_id(session: Session) -> int:
    return int(await session.value("SELECT coalesce(max(id), 0) FROM outbox"))
