"""Takes a result, or its winner, out of the ladders, and marks the matches that must be rated again."""

from collections.abc import Collection

from data.database import Session
from data.ladder import totals
from data.ladder.duels import remove_duels
from data.ladder.standings import update_standings

_LADDERS_OF_RESULT = """SELECT ladders.id FROM ladder_results AS result JOIN ladders USING (guild_id, season)
                        WHERE result.id = ?1 AND ladders.game IN (result.game, '')"""


async def void(session: Session, guild_id: int, match_id: int) -> bool:
    """Void a result, and then call `rate_pending`. False if the server has none such, or it is void."""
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
    await totals.discard(session, result)
    await session.run("DELETE FROM ladder_pending WHERE result_id = ?", result)
    await _rate_again(session, await remove_duels(session, result, season))
    for (ladder,) in await session.all(_LADDERS_OF_RESULT, result):
        await _remove_steps(session, ladder, result)
    return True


async def disqualify(session: Session, guild_id: int, match_id: int, user_id: int) -> bool:
    """Put a match's winner last and out of its duels, so that the others keep what they won from each other.

    False, with nothing changed, if that would leave no contest. Call `rate_pending` afterwards.
    """
    row = await session.one(
        """SELECT result.id, season, player.id, coalesce(own.place, 1) FROM ladder_results AS result
           JOIN ladder_players AS player USING (guild_id)
           JOIN ladder_seats AS own ON (own.player_id, own.result_id) = (player.id, result.id)
           WHERE guild_id = ? AND match_id = ? AND user_id = ?
               AND NOT voided AND rank = 1 AND NOT abandoned""",
        *(guild_id, match_id, user_id),
    )
    if row is None or not await has_other_contest(session, guild_id, match_id):
        return False
    result, season, player, place = row
    await totals.discard(session, result)
    await session.run(
        """UPDATE ladder_seats SET rank = rank - (rank > 1), place = place - (place > ?2)
           WHERE result_id = ?1""",
        *(result, place),
    )
    await session.run(
        "UPDATE ladder_successors SET place = place - (place > ?2) WHERE result_id = ?1", result, place
    )
    await session.run(
        """UPDATE ladder_seats SET abandoned = 1, place = NULL,
               rank = (SELECT count(*) FROM ladder_seats WHERE result_id = ?1 AND NOT abandoned)
           WHERE result_id = ?1 AND player_id = ?2""",
        *(result, player),
    )
    if await session.value("SELECT rated FROM ladder_results WHERE id = ?", result):
        await _rate_again(session, {result} | await remove_duels(session, result, season, player))
        seated = await session.all("SELECT player_id FROM ladder_seats WHERE result_id = ?", result)
        for (ladder,) in await session.all(_LADDERS_OF_RESULT, result):
            await update_standings(session, ladder, [each for (each,) in seated if each])
    return True


async def has_other_contest(session: Session, guild_id: int, match_id: int) -> bool:
    """Whether a match had two people besides its winner, of whom one played to the end."""
    people, stayed = await session.one(
        """SELECT count(*), sum(NOT abandoned) FROM ladder_results AS result
           JOIN ladder_seats ON result_id = result.id AND player_id WHERE guild_id = ? AND match_id = ?""",
        *(guild_id, match_id),
    )
    return bool(people > 2 and stayed > 1)


async def _rate_again(session: Session, results: Collection[int]) -> None:
    # Repeats are counted across games, so even the other games' ladders may change.
    await session.run_many(
        f"INSERT OR IGNORE INTO ladder_pending SELECT id, ?1 FROM ladders WHERE id IN ({_LADDERS_OF_RESULT})",
        ((result,) for result in results),
    )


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
