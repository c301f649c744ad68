"""A server's settings, whether the bot is in it, and what has lately gone wrong there."""

from msgspec import Struct, json

from data import locales
from data.causes import Cause
from data.database import Session
from data.match_model import PRIVATE

PROBLEMS_KEPT = 5


class GuildSettings(Struct, kw_only=True):
    channel_id: int | None = None
    time_limit: int = 24 * 3600
    animate: bool = False
    language: str = ""
    """The language that an admin chose for public posts, or empty to follow `locale`."""
    locale: str = locales.DEFAULT
    """The server's language, as Discord last reported it."""
    posts_in: str = "en"
    """The language to which its standing posts were last corrected."""
    ping_role_id: int | None = None
    """Who is told when an open table is a seat short."""
    pinged_at: float = 0.0
    season_channel_id: int | None = None
    """Set while seasons turn monthly: where each podium is posted."""
    puzzle_channel_id: int | None = None
    holds_told_until: float = 0.0
    """People have been told of every hold on the server's posts that began up to this match time."""


class Problem(Struct, frozen=True):
    """Something that went wrong in a server, for `/admin status`."""

    match_id: int
    """0 if it was in no match."""
    at: float
    cause: Cause


async def ensure(session: Session, guild_id: int) -> None:
    await session.run("INSERT OR IGNORE INTO guilds (id, settings) VALUES (?, '{}')", guild_id)


async def is_known(session: Session, guild_id: int) -> bool:
    return bool(await session.value("SELECT 1 FROM guilds WHERE id = ?", guild_id))


async def settings(session: Session, guild_id: int) -> GuildSettings:
    saved = await session.value("SELECT settings FROM guilds WHERE id = ?", guild_id)
    return json.decode(saved or "{}", type=GuildSettings)


async def save_settings(session: Session, guild_id: int, new: GuildSettings) -> None:
    await ensure(session, guild_id)
    await session.run("UPDATE guilds SET settings = ? WHERE id = ?", json.encode(new), guild_id)


async def follow_channel(session: Session, guild_id: int, deleted: int, new: int) -> None:
    """Send the puzzles and podiums that went to a deleted channel to another."""
    chosen = await settings(session, guild_id)
    if chosen.puzzle_channel_id == deleted:
        chosen.puzzle_channel_id = new
    if chosen.season_channel_id == deleted:
        chosen.season_channel_id = new
    await save_settings(session, guild_id, chosen)


async def channels_in_use(session: Session) -> list[tuple[int, int]]:
    """The (guild, channel) pairs with a live leaderboard, or with the thread of an open match."""
    return await session.all(
        "SELECT guild_id, channel_id FROM bulletins WHERE upkeep = 'live' UNION"
        " SELECT guild_id, channel_id FROM matches JOIN places ON match_id = id"
        " WHERE due_at IS NOT NULL AND thread_id != channel_id"
    )


async def removed_at(session: Session, guild_id: int) -> float | None:
    when: float | None = await session.value("SELECT removed_at FROM guilds WHERE id = ?", guild_id)
    return when


async def set_removed_at(session: Session, guild_id: int, when: float | None) -> None:
    await session.run("UPDATE guilds SET removed_at = ? WHERE id = ?", when, guild_id)


async def removals(session: Session) -> dict[int, float | None]:
    """Every known server, with the match time since which it has been out of reach."""
    return dict(await session.all("SELECT id, removed_at FROM guilds WHERE id != ?", PRIVATE))


async def forget_some_matches(session: Session, guild_id: int) -> bool:
    """Erase a few of a server's matches, so that no transaction is long. False once there are none."""
    sql = "DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE guild_id = ? LIMIT 20) RETURNING id"
    return bool(await session.all(sql, guild_id))


async def forget(session: Session, guild_id: int) -> None:
    await session.run("DELETE FROM memberships WHERE guild_id = ?", guild_id)
    await session.run("DELETE FROM matches WHERE guild_id = ?", guild_id)
    await session.run("DELETE FROM guilds WHERE id = ?", guild_id)
    await locales.forget_strangers(session)


async def add_problem(session: Session, guild_id: int, problem: Problem) -> None:
    same = "DELETE FROM problems WHERE guild_id = ? AND match_id = ? AND cause = ?"
    await session.run(same, guild_id, problem.match_id, problem.cause.stored())
    await session.run(
        "INSERT INTO problems (guild_id, match_id, at, cause) SELECT id, ?, ?, ? FROM guilds WHERE id = ?",
        *(problem.match_id, problem.at, problem.cause.stored(), guild_id),
    )
    await session.run(
        "DELETE FROM problems WHERE guild_id = ? AND id NOT IN"
        " (SELECT id FROM problems WHERE guild_id = ? ORDER BY id DESC LIMIT ?)",
        *(guild_id, guild_id, PROBLEMS_KEPT),
    )


async def problems(session: Session, guild_id: int) -> list[Problem]:
    sql = "SELECT match_id, at, cause FROM problems WHERE guild_id = ? ORDER BY id DESC"
    rows = await session.all(sql, guild_id)
    return [Problem(match_id, at, Cause.from_stored(cause)) for match_id, at, cause in rows]
