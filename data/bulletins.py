"""The messages that belong to a server and not to a match: where each is, and how it is kept up."""

from typing import Literal

from msgspec import Struct

from data import guilds, outbox
from data.database import Session
from data.letters import Check, Update
from data.outbox import BulletinId

Upkeep = Literal["once", "corrected", "live", "watched"]
"""What happens once it is posted. "once" is forgotten, and the others are edited whenever they change.
"live" also follows a deleted channel to the games channel, and "watched" even comes back if it is deleted."""


_LAST_BEAT = "coalesce((SELECT value FROM meta WHERE key = 'alive_at'), 0)"
"""The Unix time, to within the clock's beat, which is near enough to date an edit."""


class Bulletin(Struct, frozen=True):
    id: int
    guild_id: int
    topic: str
    """What kind of message it is. Once released, a topic's name is fixed."""
    subject: str
    """Which one of that kind."""
    upkeep: Upkeep
    channel_id: int
    user_id: int | None
    """Set for a DM, which has no channel."""
    message_id: int | None
    created_at: float
    """The Unix time since which its present message has been wanted."""
    shown: str
    """A digest of what that message shows, or empty if that is not known."""
    shown_at: float
    nameless: bool
    """AutoMod blocked it, so it does without people's names."""
    moves: int
    """How often it has lost its message. Part of the nonce, so that a repost is not taken for a repeat."""


async def owe(
    session: Session,
    guild_id: int,
    topic: str,
    subject: str,
    channel_id: int,
    now: float,
    upkeep: Upkeep = "once",
    user_id: int | None = None,
) -> None:
    """Owe a new message or, if that one has been posted already, an edit of it."""
    await guilds.ensure(session, guild_id)
    await session.run(
        "INSERT INTO bulletins (guild_id, topic, subject, upkeep, channel_id, user_id, created_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET upkeep = excluded.upkeep",
        *(guild_id, topic, subject, upkeep, channel_id, user_id, now),
    )
    await refresh(session, guild_id, topic, subject)


async def refresh(
    session: Session, guild_id: int, topic: str | None = None, subject: str | None = None
) -> None:
    """Owe an edit of that bulletin, of all on the topic, or of all in the server, in case it differs."""
    chosen = "guild_id = ? AND coalesce(topic = ?, 1) AND coalesce(subject = ?, 1)"
    await _owe_updates(session, chosen, guild_id, topic, subject)


async def refresh_timed(session: Session) -> None:
    """Owe an edit of every bulletin that may show a deadline, in all servers."""
    await _owe_updates(session, "upkeep = 'watched'")


async def doubt(session: Session, guild_id: int | None = None, channel_id: int | None = None) -> None:
    """Send again the bulletins of a channel, of a server or of all: Discord may no longer show them so."""
    chosen = "coalesce(guild_id = ?, 1) AND coalesce(channel_id = ?, 1)"
    await session.run(f"UPDATE bulletins SET shown = '' WHERE {chosen}", guild_id, channel_id)
    await _owe_updates(session, chosen, guild_id, channel_id)


async def _owe_updates(session: Session, chosen: str, *values: object) -> None:
    sql = f"SELECT guild_id, id, {_LAST_BEAT} FROM bulletins WHERE {chosen}"
    for guild_id, bulletin_id, now in await session.all(sql, *values):
        await outbox.add(session, guild_id, BulletinId(bulletin_id), [(outbox.THREAD, Update())], now)
        session.made_due = True


async def check_at(session: Session, bulletin: Bulletin, when: float) -> None:
    owner = BulletinId(bulletin.id)
    if await load(session, bulletin.id):
        await outbox.add(session, bulletin.guild_id, owner, [(outbox.CHECKS, Check())], bulletin.created_at)
        await outbox.hold(session, owner, outbox.CHECKS, when)


async def load(session: Session, bulletin_id: int) -> Bulletin | None:
    row = await session.one("SELECT * FROM bulletins WHERE id = ?", bulletin_id)
    return row and Bulletin(*row)


async def find(session: Session, guild_id: int, topic: str, subject: str) -> Bulletin | None:
    sql = "SELECT * FROM bulletins WHERE guild_id = ? AND topic = ? AND subject = ?"
    row = await session.one(sql, guild_id, topic, subject)
    return row and Bulletin(*row)


async def on_topic(session: Session, guild_id: int, topic: str) -> list[Bulletin]:
    rows = await session.all("SELECT * FROM bulletins WHERE guild_id = ? AND topic = ?", guild_id, topic)
    return [Bulletin(*row) for row in rows]


async def unposted(session: Session) -> list[BulletinId]:
    return [
        BulletinId(*row) for row in await session.all("SELECT id FROM bulletins WHERE message_id IS NULL")
    ]


async def note_shown(session: Session, bulletin_id: int, message_id: int, digest: str, now: float) -> None:
    sql = "UPDATE bulletins SET message_id = ?, shown = ?, shown_at = ? WHERE id = ?"
    await session.run(sql, message_id, digest, now, bulletin_id)


async def leave_out_names(session: Session, bulletin_id: int) -> None:
    await session.run("UPDATE bulletins SET nameless = 1 WHERE id = ?", bulletin_id)
    await _owe_updates(session, "id = ?", bulletin_id)


async def post_afresh(session: Session, bulletin_id: int, channel_id: int, now: float) -> None:
    """Its message is gone, so owe a new one in that channel."""
    await session.run(
        "UPDATE bulletins SET channel_id = ?, message_id = NULL, shown = '', created_at = ?,"
        " moves = moves + 1 WHERE id = ?",
        *(channel_id, now, bulletin_id),
    )
    await _owe_updates(session, "id = ?", bulletin_id)


async def remove(session: Session, bulletin_id: int) -> None:
    await session.run("DELETE FROM bulletins WHERE id = ?", bulletin_id)
