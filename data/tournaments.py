"""Saves and finds tournaments, and who has entered them."""

from collections.abc import Collection, Mapping

from msgspec import json

from data import guilds
from data.database import Session
from data.errors import check_format
from data.keys import new_tag
from data.name_codes import BANNED, ERASED
from data.tournament_model import FORMAT, Entrant, Tournament

_ENTERED = "JOIN entrants ON tournament_id = id WHERE user_id = ?"


async def create(session: Session, tournament: Tournament) -> None:
    """Give a new tournament its number and tag. `save` it in the same transaction."""
    await guilds.ensure(session, tournament.guild_id)
    sql = "INSERT INTO tournaments (guild_id, open, tournament) VALUES (?, 1, '') RETURNING id"
    tournament.id, tournament.tag = await session.value(sql, tournament.guild_id), new_tag()


async def save(session: Session, tournament: Tournament) -> None:
    await session.run(
        "UPDATE tournaments SET open = ?, league_id = ?, tournament = ? WHERE id = ?",
        *(
            tournament.open,
            tournament.league and tournament.league.id,
            json.encode(tournament),
            tournament.id,
        ),
    )


async def follow_channel(session: Session, guild_id: int, deleted: int, new: int) -> None:
    """Move a deleted channel's tournaments to another."""
    for tournament in await _select(session, "WHERE guild_id = ?", guild_id):
        if tournament.channel_id == deleted:
            tournament.channel_id = new
            await save(session, tournament)


async def extend_sign_ups(session: Session, guild_id: int, seconds: float, now: float) -> None:
    """Give a server's sign-ups so much time back, though never more than they began with."""
    for tournament in await open_in_guild(session, guild_id):
        if tournament.status == "sign_up":
            tournament.closes_at = min(tournament.closes_at + seconds, now + tournament.sign_up_lasts)
            await save(session, tournament)


async def find(session: Session, tournament_id: int) -> Tournament | None:
    return next(iter(await _select(session, "WHERE id = ?", tournament_id)), None)


async def open_in_guild(session: Session, guild_id: int) -> list[Tournament]:
    return await _select(session, "WHERE guild_id = ? AND open = 1 ORDER BY id", guild_id)


async def latest_in_guild(session: Session, guild_id: int, limit: int) -> list[Tournament]:
    """A server's newest tournaments, the open ones first."""
    return await _select(session, "WHERE guild_id = ? ORDER BY open DESC, id DESC LIMIT ?", guild_id, limit)


async def in_league(session: Session, guild_id: int, league_id: int) -> list[Tournament]:
    return await _select(session, "WHERE guild_id = ? AND league_id = ? ORDER BY id", guild_id, league_id)


async def entered_by(session: Session, user_id: int) -> list[Tournament]:
    return await _select(session, f"{_ENTERED} ORDER BY id", user_id)


async def open_entered_by(session: Session, user_id: int) -> list[Tournament]:
    return await _select(session, f"{_ENTERED} AND open ORDER BY id", user_id)


async def won_by(session: Session, guild_id: int, user_id: int) -> list[Tournament]:
    """The tournaments that a person has won in a server, newest first."""
    return await _select(
        session, f"{_ENTERED} AND champion AND guild_id = ? ORDER BY id DESC", user_id, guild_id
    )


async def entrants(session: Session, tournament_id: int) -> dict[int, Entrant]:
    """The entrants by number, in the order of signing up. A banned or erased one's name is left out."""
    rows = await session.all(
        """SELECT number, entrant.user_id, iif(ban.user_id, ?2, coalesce(name, ?3)),
                  iif(ban.user_id, '', coalesce(username, '')),
                  withdrawn, ban.user_id IS NOT NULL, points, champion
           FROM entrants AS entrant JOIN tournaments ON id = tournament_id
           LEFT JOIN memberships USING (user_id, guild_id)
           LEFT JOIN bans AS ban ON (ban.user_id, ban.guild_id) = (entrant.user_id, tournaments.guild_id)
           WHERE id = ?1 ORDER BY number""",
        *(tournament_id, BANNED, ERASED),
    )
    return {row[0]: Entrant(*row) for row in rows}


async def enter(session: Session, tournament_id: int, user_id: int) -> None:
    await session.run(
        "INSERT INTO entrants (tournament_id, number, user_id)"
        " SELECT ?1, coalesce(max(number), 0) + 1, ?2 FROM entrants WHERE tournament_id = ?1",
        *(tournament_id, user_id),
    )


async def withdraw(session: Session, tournament: Tournament, user_id: int) -> None:
    """Take a person out of a tournament. Before the draw, that leaves no trace of them."""
    change = "UPDATE entrants SET withdrawn = 1" if tournament.status == "playing" else "DELETE FROM entrants"
    await session.run(f"{change} WHERE tournament_id = ? AND user_id = ?", tournament.id, user_id)


async def note_results(
    session: Session, tournament_id: int, points: Mapping[int, float], champions: Collection[int]
) -> None:
    await session.run_many(
        "UPDATE entrants SET points = ?, champion = ? WHERE tournament_id = ? AND number = ?",
        ((total, number in champions, tournament_id, number) for number, total in points.items()),
    )


async def forget(session: Session, tournament_id: int, user_id: int) -> None:
    sql = "UPDATE entrants SET user_id = NULL WHERE tournament_id = ? AND user_id = ?"
    await session.run(sql, tournament_id, user_id)


async def _select(session: Session, clause: str, *values: object) -> list[Tournament]:
    sql = f"SELECT json_extract(CAST(tournament AS TEXT), '$.format'), tournament FROM tournaments {clause}"
    rows = await session.all(sql, *values)
    check_format("the tournament", max((row[0] for row in rows), default=FORMAT), FORMAT)
    return [json.decode(row[1], type=Tournament) for row in rows]
