"""Saves and finds matches."""

import zlib

from msgspec import Struct, json, structs

from data import archives, guilds
from data.database import Session
from data.errors import Fault, StoreError, check_format
from data.keys import new_tag
from data.match_model import FORMAT, Match, Player
from data.name_codes import BANNED, ERASED
from data.places import Place


class _Heading(Struct):
    format: int


_COLUMNS = f"""match, (SELECT json_group_array(iif(ban.user_id, json_array(ban.user_id, '{BANNED}', ''),
                                               json_array(person.user_id, name, username)))
                       FROM members AS named JOIN memberships AS person
                           ON (person.user_id, person.guild_id) = (named.user_id, matches.guild_id)
                       LEFT JOIN bans AS ban
                           ON (ban.user_id, ban.guild_id) = (named.user_id, matches.guild_id)
                       WHERE named.match_id = matches.id)"""
_OPEN_MEMBERS = "members INDEXED BY members_of_open_matches"
_OPEN_NAMING = f"JOIN {_OPEN_MEMBERS} ON match_id = id AND NOT ended WHERE user_id = ?"


def _decode(saved: bytes, named: str) -> Match:
    """A stored match, with everyone under their present name, or `BANNED` if the server has banned them."""
    check_format("the match", json.decode(saved, type=_Heading).format, FORMAT)
    match = json.decode(saved, type=Match)
    players = {row[0]: Player(*row) for row in json.decode(named)}
    # Their erasure has begun. An invitation or an offer would name them, since it is shown as a mention.
    erased = {each.id for each in players.values() if each.name == ERASED}
    for seat in match.seats:
        if holder := players.get(seat.last_holder):
            seat.name, seat.username = holder.name, holder.username
        if seat.starter:
            seat.starter = players.get(seat.starter.id, seat.starter)
        if seat.offered_to in erased:
            seat.offered_to = None
    match.invited = [each for each in match.invited if each not in erased]
    return match


async def create(session: Session, match: Match, channel_id: int) -> Place:
    """Give the match its number and tag. `save` it in the same transaction."""
    await guilds.ensure(session, match.guild_id)
    match.id = await session.value(
        "INSERT INTO matches (guild_id, open, version, match) VALUES (?, 1, 0, '') RETURNING id",
        match.guild_id,
    )
    match.tag = new_tag()
    place = Place(match.id, channel_id, thread_id=channel_id if match.in_place else None)
    await session.run(
        "INSERT INTO places (match_id, channel_id, thread_id) VALUES (?, ?, ?)",
        match.id,
        channel_id,
        place.thread_id,
    )
    return place


async def save(session: Session, match: Match, snapshot: bytes | None, due_at: float | None) -> None:
    """Store the match, unless another program has changed it. An ended match's snapshot is compressed."""
    match.version += 1
    snapshot = snapshot if match.open or snapshot is None else zlib.compress(snapshot)
    saved = await session.value(
        "UPDATE matches SET open = ?, version = ?, due_at = ?, match = ?, snapshot = ?"
        " WHERE id = ? AND version = ? RETURNING id",
        *(
            match.open,
            match.version,
            due_at,
            json.encode(structs.replace(match, ratings=[])),
            snapshot,
            match.id,
            match.version - 1,
        ),
    )
    if saved is None:
        raise StoreError("the match was changed by another program", Fault.CHANGED_ELSEWHERE)
    if not match.open:
        await session.run("UPDATE members SET ended = 1 WHERE match_id = ?", match.id)
        await archives.await_packing(session, match.id)


async def remove(session: Session, match_id: int) -> None:
    await session.run("DELETE FROM matches WHERE id = ?", match_id)


async def save_members(session: Session, match: Match) -> None:
    await session.run("DELETE FROM members WHERE match_id = ?", match.id)
    rows = [(user_id, match.id, user_id in match.user_ids, not match.open) for user_id in match.named_ids]
    await session.run_many("INSERT INTO members VALUES (?, ?, ?, ?)", rows)


async def load(session: Session, match_id: int) -> tuple[Match, bytes | None] | None:
    row = await session.one(f"SELECT {_COLUMNS}, snapshot FROM matches WHERE id = ?", match_id)
    if row is None:
        return None
    match, snapshot = _decode(*row[:2]), row[2]
    return match, snapshot if match.open or snapshot is None else zlib.decompress(snapshot)


async def find(session: Session, match_id: int) -> Match | None:
    return next(iter(await _select(session, "WHERE id = ?", match_id)), None)


async def find_many(session: Session, match_ids: list[int]) -> list[Match]:
    """The matches with these numbers, newest first."""
    clause = "WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id DESC"
    return await _select(session, clause, json.encode(match_ids).decode())


async def version(session: Session, match_id: int) -> int:
    return int(await session.value("SELECT version FROM matches WHERE id = ?", match_id))


async def all_open(session: Session) -> list[int]:
    return [row[0] for row in await session.all("SELECT id FROM matches WHERE open")]


async def seating(session: Session, user_id: int, *, open: bool, limit: int = 200) -> list[Match]:
    """The person's open or ended matches in every server, newest first."""
    clause = _OPEN_NAMING if open else "JOIN members ON match_id = id AND ended WHERE user_id = ?"
    return await _select(session, f"{clause} AND seated ORDER BY match_id DESC LIMIT ?", user_id, limit)


async def inviting(session: Session, user_id: int) -> list[Match]:
    """The lobbies that the person is invited to, and has not joined."""
    found = await _select(session, f"{_OPEN_NAMING} AND NOT seated AND snapshot IS NULL", user_id)
    return [match for match in found if user_id in match.invited]


async def lobbies_in_guild(session: Session, guild_id: int) -> list[Match]:
    """A server's open lobbies, oldest first."""
    return await _select(
        session, "WHERE guild_id = ? AND open = 1 AND snapshot IS NULL ORDER BY id", guild_id
    )


async def naming(session: Session, user_id: int) -> list[int]:
    return [row[0] for row in await session.all("SELECT match_id FROM members WHERE user_id = ?", user_id)]


async def latest_naming(session: Session, user_id: int, limit: int) -> list[Match]:
    clause = "JOIN members ON match_id = id WHERE user_id = ? ORDER BY match_id DESC LIMIT ?"
    return await _select(session, clause, user_id, limit)


async def open_naming(session: Session, user_id: int) -> list[Match]:
    return await _select(session, _OPEN_NAMING, user_id)


async def in_thread(session: Session, thread_id: int) -> list[Match]:
    """The matches played in a thread, newest first. Those that fell back on a channel share it."""
    clause = "JOIN places ON match_id = id WHERE thread_id = ? ORDER BY match_id DESC LIMIT 25"
    return await _select(session, clause, thread_id)


async def open_in_channel(session: Session, guild_id: int, channel_id: int) -> list[Match]:
    """The open matches that are played in a channel or thread."""
    clause = "JOIN places ON match_id = id WHERE guild_id = ? AND open = 1 AND ? IN (channel_id, thread_id)"
    return await _select(session, clause, guild_id, channel_id)


async def open_in_guild(session: Session, guild_id: int, limit: int = -1, offset: int = 0) -> list[Match]:
    clause = "WHERE guild_id = ? AND open = 1 ORDER BY id DESC LIMIT ? OFFSET ?"
    return await _select(session, clause, guild_id, limit, offset)


async def count_in_guild(session: Session, guild_id: int) -> int:
    return int(await session.value("SELECT COUNT(*) FROM matches WHERE guild_id = ? AND open = 1", guild_id))


async def count_seating(session: Session, user_id: int) -> int:
    sql = f"SELECT COUNT(*) FROM {_OPEN_MEMBERS} WHERE user_id = ? AND seated AND NOT ended"
    return int(await session.value(sql, user_id))


async def due(session: Session, now: float) -> tuple[list[tuple[int, int]], float | None]:
    """The (guild, match) pairs that are due, longest first, and when the next one will be."""
    ready = await session.all("SELECT guild_id, id FROM matches WHERE due_at <= ? ORDER BY due_at", now)
    return ready, await session.value("SELECT MIN(due_at) FROM matches WHERE due_at > ?", now)


async def wake_those_of(session: Session, user_id: int) -> None:
    """Make the person's matches due, so that each notices a change in them."""
    await session.run(
        "UPDATE matches SET due_at = 0"
        f" WHERE id IN (SELECT match_id FROM {_OPEN_MEMBERS} WHERE user_id = ? AND seated AND NOT ended)",
        user_id,
    )
    session.made_due = True


async def postpone(session: Session, match_id: int, due_at: float) -> None:
    await session.run("UPDATE matches SET due_at = ? WHERE id = ? AND open", due_at, match_id)
    session.made_due = True


async def _select(session: Session, clause: str, *values: object) -> list[Match]:
    return [_decode(*row) for row in await session.all(f"SELECT {_COLUMNS} FROM matches {clause}", *values)]
