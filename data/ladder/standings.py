"""The ladders, and each player's standing, which sums up their steps on one."""

import json
from collections.abc import Collection

from data.database import Session
from data.ladder import posts

OVERALL = ""
"""In place of a game's key, the ladder of all games."""
PROVEN_AFTER = 3
"""Rated games in which a player and a rival both stayed to the end. With fewer, they are listed last."""
FIGURE_SHIFT = 44
"""Each by_* column packs an order into a number, lowest first: whether they are unproven, and from this bit
up the figure sorted by; below it the rating, and then who came first."""
_START = f"first_seat + ((contested < {PROVEN_AFTER}) << 62)"
_SUMMED = "WITH summed (player_id, rating, games, wins, best, first_seat, contested)"
_WON = "seat.rank = 1 AND NOT seat.abandoned"
_SCORE = "CASE WHEN NOT seat.abandoned THEN seat.score END"
_CONTESTED = """NOT seat.abandoned AND EXISTS (
                    SELECT 1 FROM ladder_seats AS rival WHERE rival.result_id = seat.result_id
                    AND rival.player_id != seat.player_id AND NOT rival.abandoned)"""
_STORE = f"""INSERT OR REPLACE INTO ladder_standings
             SELECT ?1, *, {_START} - (rating << {FIGURE_SHIFT}),
                    {_START} - (wins << {FIGURE_SHIFT}) + ((8191 - rating) << 30),
                    {_START} - (coalesce(best, -99999) << {FIGURE_SHIFT}) + ((8191 - rating) << 30)
             FROM summed RETURNING player_id"""


async def find_ladder(session: Session, guild_id: int, season: int, game: str) -> int | None:
    ladder: int | None = await session.value(
        "SELECT id FROM ladders WHERE guild_id = ? AND season = ? AND game = ?", guild_id, season, game
    )
    return ladder


async def open_ladder(session: Session, guild_id: int, season: int, game: str) -> int:
    ladder = await find_ladder(session, guild_id, season, game)
    if ladder is None:
        ladder = await session.value(
            "INSERT INTO ladders (guild_id, season, game) VALUES (?, ?, ?) RETURNING id",
            guild_id,
            season,
            game,
        )
    return ladder


async def add_to_standings(session: Session, ladder: int, players: Collection[int], result: int) -> set[int]:
    """Add a new result to the standings of those of these players who have one. Returns who they are."""
    added = await session.all(
        f"""{_SUMMED} AS (
                SELECT seat.player_id, step.rating, games + 1, wins + ({_WON}),
                       coalesce(max(best, {_SCORE}), best, {_SCORE}), first_seat, contested + ({_CONTESTED})
                FROM json_each(?2) AS chosen
                CROSS JOIN ladder_seats AS seat ON (seat.player_id, seat.result_id) = (chosen.value, ?3)
                CROSS JOIN ladder_standings AS old ON (old.ladder_id, old.player_id) = (?1, seat.player_id)
                CROSS JOIN ladder_steps AS step
                    ON (step.ladder_id, step.player_id, step.result_id) = (?1, seat.player_id, ?3))
            {_STORE}""",
        *(ladder, json.dumps(list(players)), result),
    )
    if added:
        await posts.refresh(session, ladder)
    return {player for (player,) in added}


async def update_standings(session: Session, ladder: int, players: Collection[int]) -> None:
    """Sum up these players' steps afresh. Whoever has none, is banned or is forgotten leaves the ladder."""
    chosen = json.dumps(list(players))
    removed = await session.all(
        """DELETE FROM ladder_standings
           WHERE ladder_id = ? AND player_id IN (SELECT value FROM json_each(?)) RETURNING 1""",
        *(ladder, chosen),
    )
    added = await session.all(
        f"""{_SUMMED} AS (
                SELECT player.id,
                       (SELECT rating FROM ladder_steps WHERE ladder_id = ?1 AND player_id = player.id
                        ORDER BY result_id DESC LIMIT 1),
                       count(*), sum({_WON}), max({_SCORE}), min(seat.id), sum({_CONTESTED})
                FROM json_each(?2) AS chosen
                CROSS JOIN ladder_players AS player ON player.id = chosen.value AND player.user_id IS NOT NULL
                    AND (player.guild_id, player.user_id) NOT IN bans
                CROSS JOIN ladder_steps AS step ON step.ladder_id = ?1 AND step.player_id = player.id
                CROSS JOIN ladder_seats AS seat
                    ON (seat.player_id, seat.result_id) = (player.id, step.result_id)
                GROUP BY player.id)
            {_STORE}""",
        *(ladder, chosen),
    )
    if removed or added:
        await posts.refresh(session, ladder)


async def update_person(session: Session, guild_id: int, user_id: int) -> None:
    """Put them on every ladder of the server where they belong, and take them off the rest."""
    sql = "SELECT id FROM ladder_players WHERE guild_id = ? AND user_id = ?"
    if player := await session.value(sql, guild_id, user_id):
        await update_everywhere(session, guild_id, player)


async def update_everywhere(session: Session, guild_id: int, player: int) -> None:
    for (ladder,) in await session.all("SELECT id FROM ladders WHERE guild_id = ?", guild_id):
        await update_standings(session, ladder, [player])
