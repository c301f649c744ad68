"""Takes a result out of the ladders, and marks the matches that it had a direct bearing on."""

from data.database import Session
from data.ladder.duels import remove_duels
from data.ladder.standings import update_standings

_LADDERS_OF_RESULT = """SELECT ladders.id FROM ladder_results AS result JOIN ladders USING (guild_id, season)
                        WHERE result.id = ?1 AND ladders.game IN (result.game, '')"""


async def void(session: Session, guild_id: int, match_id: int) -> bool:
    """False if this server has no such result, or it is void already. Call `rate_pending` afterwards."""
    if abs(match_id) >= 2**63:  # typed by an admin, and more than SQLite can bind
        return False
    row = await session.one(
        """UPDATE ladder_results SET voided = 1 WHERE guild_id = ? AND match_id = ? AND NOT voided
           RETURNING id, season""",
        *(guild_id, match_id),
    )
    if row is None:
        return False
    result, season = row
    await session.run("DELETE FROM ladder_pending WHERE result_id = ?", result)
    # Repeats are counted across games, so even the other games' ladders may change.
    await session.run_many(
        f"INSERT OR IGNORE INTO ladder_pending SELECT id, ?1 FROM ladders WHERE id IN ({_LADDERS_OF_RESULT})",
        ((reweighed,) for reweighed in await remove_duels(session, result, season)),
    )
    for (ladder,) in await session.all(_LADDERS_OF_RESULT, result):
        await _remove_steps(session, ladder, result)
    return True


async def _remove_steps(session: Session, ladder: int, result: int) -> None:
    rows = await session.all(
        """DELETE FROM ladder_steps WHERE ladder_id = ?1 AND result_id = ?2
               AND player_id IN (SELECT player_id FROM ladder_seats WHERE result_id = ?2)
           RETURNING player_id""",
        *(ladder, result),
    )
    await session.run_many(
        """INSERT OR IGNORE INTO ladder_pending SELECT ladder_id, result_id FROM ladder_steps
           WHERE ladder_id = ? AND player_id = ? AND result_id > ? ORDER BY result_id LIMIT 1""",
        ((ladder, player, result) for (player,) in rows),
    )
    await update_standings(session, ladder, [player for (player,) in rows])


async def voidable(session: Session, guild_id: int, user_id: int | None = None, limit: int = -1) -> list[int]:
    """The numbers of the server's matches that stand, or of one person's, newest first."""
    rows = await session.all(
        """SELECT match_id FROM ladder_results WHERE guild_id = ?1 AND NOT voided AND (?2 IS NULL OR id IN (
               SELECT result_id FROM ladder_players AS player JOIN ladder_seats ON player_id = player.id
               WHERE player.guild_id = ?1 AND user_id = ?2))
           ORDER BY match_id DESC LIMIT ?3""",
        *(guild_id, user_id, limit),
    )
    return [row[0] for row in rows]


async def unbeaten(session: Session, guild_id: int, user_id: int) -> list[int]:
    """The numbers of a person's matches that stand, and that they won or shared."""
    rows = await session.all(
        """SELECT match_id FROM ladder_players AS player JOIN ladder_seats AS own ON player_id = player.id
           JOIN ladder_results AS result ON result.id = own.result_id AND NOT voided
           WHERE player.guild_id = ? AND user_id = ? AND own.rank = 1 AND NOT own.abandoned
           ORDER BY match_id DESC""",
        *(guild_id, user_id),
    )
    return [row[0] for row in rows]


async def pin_skill(session: Session, guild_id: int, user_id: int) -> None:
    """From now on, rate a person's past rivals against the skill that the person had when they met."""
    await session.run(
        """INSERT OR IGNORE INTO ladder_pins SELECT ladder_id, result_id, player_id, mu_before, sigma_before
           FROM ladder_players AS player JOIN ladders USING (guild_id)
           JOIN ladder_steps ON ladder_id = ladders.id AND player_id = player.id
           WHERE guild_id = ? AND user_id = ?""",
        *(guild_id, user_id),
    )
