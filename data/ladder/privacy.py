"""Hands over and erases what the ladder knows of a person, or of a server."""

from datetime import UTC, datetime
from typing import Any

from data.database import Session
from data.ladder.standings import update_everywhere


async def export_person(session: Session, user_id: int) -> list[dict[str, Any]]:
    """Each of their results in every server, oldest first, ready for JSON. It names nobody else."""
    columns = {
        "server": "result.guild_id",
        "name": "member.name",
        "match": "result.match_id",
        "game": "result.game",
        "season": "result.season",
        "ended_at": "result.ended_at",
        "ending": "result.reason",
        "rounds": "result.rounds",
        "place": "seat.rank",
        "score": "seat.score",
        "abandoned": "seat.abandoned",
        "rated": "result.rated",
        "voided": "result.voided",
        "rating": _rating_after("result.game"),
        "overall_rating": _rating_after("''"),
    }
    rows = await session.all(
        f"""SELECT {", ".join(columns.values())} FROM ladder_players AS player
            JOIN memberships AS member USING (user_id, guild_id)
            JOIN ladder_seats AS seat ON seat.player_id = player.id
            JOIN ladder_results AS result ON result.id = seat.result_id
            WHERE player.user_id = ? ORDER BY result.id""",
        user_id,
    )
    results = [dict(zip(columns, row, strict=True)) for row in rows]
    for result in results:
        result["ended_at"] = datetime.fromtimestamp(result["ended_at"], UTC).isoformat(timespec="seconds")
        result.update({flag: bool(result[flag]) for flag in ("abandoned", "rated", "voided")})
    return results


def _rating_after(game: str) -> str:
    return f"""(SELECT rating FROM ladders JOIN ladder_steps ON ladder_id = ladders.id
                WHERE ladders.guild_id = result.guild_id AND ladders.season = result.season
                    AND ladders.game = {game} AND player_id = player.id AND result_id = result.id)"""


async def forget_person(session: Session, user_id: int) -> None:
    """They leave every ladder. Their seats stay, nameless, since their rivals' ratings rest on them."""
    players = await session.all(
        "UPDATE ladder_players SET user_id = NULL, erased_after = (SELECT max(id) FROM ladder_results)"
        " WHERE user_id = ? RETURNING id, guild_id",
        user_id,
    )
    for player, guild_id in players:
        await update_everywhere(session, guild_id, player)


async def forget_guild(session: Session, guild_id: int) -> None:
    for table in ("ladders", "ladder_results", "ladder_players", "ladder_seasons"):
        await session.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
