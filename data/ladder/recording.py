"""Stores a finished match and rates it."""

from data import memberships
from data.database import Session
from data.ladder import totals
from data.ladder.duels import save_duels
from data.ladder.rating import PROVISIONAL_GAMES, Seat, Skill, is_provisional, pair_off
from data.ladder.seasons import Season, latest_season, start_season
from data.ladder.standings import OVERALL, open_ladder
from data.ladder.steps import rate_result
from data.memberships import Membership
from data.results import RatingChange, Result


async def record(session: Session, result: Result) -> list[RatingChange]:
    """Store and rate a result. Returns the changes on the game's own ladder, in seat order, if it is rated.

    A match that is already stored stays as it is, even if it has been voided.
    """
    result_id = await session.value(
        "SELECT id FROM ladder_results WHERE guild_id = ? AND match_id = ?", result.guild_id, result.match_id
    )
    if result_id is None:
        await _store(session, result)
    return await rating_changes(session, result.guild_id, result.match_id)


async def _store(session: Session, result: Result) -> None:
    if not await latest_season(session, result.guild_id):
        await start_season(session, result.guild_id, Season(1, "", result.ended_at))
    season = await latest_season(session, result.guild_id)
    seated = [
        (await _enrol(session, result.guild_id, one.user_id, one.name), one) for one in result.finishers
    ]
    people = [Seat(player, one.rank, one.abandoned) for player, one in seated if player is not None]
    rated = result.rated and len(people) > 1
    result_id: int = await session.value(
        """INSERT INTO ladder_results (guild_id, match_id, season, game, rated, ended_at, reason, rounds)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
        *(result.guild_id, result.match_id, season, result.game),
        *(rated, result.ended_at, result.reason, result.rounds),
    )
    await session.run_many(
        "INSERT INTO ladder_seats (result_id, player_id, rank, score, abandoned, place)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        ((result_id, player, one.rank, one.score, one.abandoned, one.place) for player, one in seated),
    )
    for one in result.finishers:
        if one.successor:
            player = await _enrol(session, result.guild_id, *one.successor)
            sql = "INSERT INTO ladder_successors VALUES (?, ?, ?, ?)"
            await session.run(sql, player, result_id, one.place or one.rank, one.score)
    if rated:
        duels = pair_off(people, result.rounds)
        await save_duels(session, result_id, duels)
        for game in (result.game, OVERALL):
            await rate_result(session, await open_ladder(session, result.guild_id, season, game), result_id)
            for seat in people:
                await totals.bring_up_to_date(session, seat.player, game)


async def _enrol(session: Session, guild_id: int, user_id: int | None, name: str) -> int | None:
    """That person's player in this server, or None for a computer. A name that the server has is kept."""
    if user_id is None:
        return None
    await memberships.ensure(session, Membership(user_id, guild_id, name, ""))
    player: int = await session.value(
        """INSERT INTO ladder_players (guild_id, user_id) VALUES (?, ?)
           ON CONFLICT (guild_id, user_id) DO UPDATE SET user_id = user_id RETURNING id""",
        *(guild_id, user_id),
    )
    return player


async def rating_changes(session: Session, guild_id: int, match_id: int) -> list[RatingChange]:
    """What a match now does to its game's ladder, in seat order, for those who are on it."""
    rows = await session.all(
        """SELECT player.user_id, step.mu_before, step.sigma_before, step.rating,
                  (SELECT count(*) FROM (SELECT 1 FROM ladder_steps WHERE ladder_id = ladders.id
                                         AND player_id = player.id AND result_id <= result.id LIMIT ?))
           FROM ladder_results AS result
           CROSS JOIN ladders USING (guild_id, season, game)
           CROSS JOIN ladder_seats AS seat ON seat.result_id = result.id
           CROSS JOIN ladder_players AS player ON player.id = seat.player_id AND player.user_id IS NOT NULL
           CROSS JOIN ladder_steps AS step
               ON (step.ladder_id, step.player_id, step.result_id) = (ladders.id, player.id, result.id)
           WHERE result.guild_id = ? AND match_id = ? AND (player.guild_id, player.user_id) NOT IN bans
           ORDER BY seat.id""",
        *(PROVISIONAL_GAMES, guild_id, match_id),
    )
    return [
        RatingChange(user_id, Skill(mu, sigma).rating, rating, is_provisional(games))
        for user_id, mu, sigma, rating, games in rows
    ]
