"""Rates a result on a ladder: the one routine, whether the result is new or an earlier one was voided."""

from data.database import Database, Session
from data.ladder import totals
from data.ladder.duels import load_duels
from data.ladder.rating import NEWCOMER, Skill, rate
from data.ladder.standings import add_to_standings, update_standings

RATED_IN_A_TRANSACTION = 20

_STEPS = "FROM ladder_steps WHERE ladder_id = ?1 AND player_id = seat.player_id"
_SEATS = f"""
    SELECT seat.player_id, previous.mu, previous.sigma, stored.mu, stored.sigma,
           (SELECT min(result_id) {_STEPS} AND result_id > ?2)
    FROM ladder_seats AS seat
    LEFT JOIN ladder_steps AS previous ON (previous.ladder_id, previous.player_id, previous.result_id)
        = (?1, seat.player_id, (SELECT max(result_id) {_STEPS} AND result_id < ?2))
    LEFT JOIN ladder_steps AS stored
        ON (stored.ladder_id, stored.player_id, stored.result_id) = (?1, seat.player_id, ?2)
    WHERE seat.result_id = ?2 AND seat.player_id IS NOT NULL"""


async def rate_result(session: Session, ladder: int, result: int) -> None:
    """Store each player's step. Where it ends differently than before, their next result is now pending."""
    seats = await session.all(_SEATS, ladder, result)
    before = {player: NEWCOMER if mu is None else Skill(mu, sigma) for player, mu, sigma, *_ in seats}
    duels = await load_duels(session, result)
    after = rate(before, duels)
    sql = "SELECT player_id, mu, sigma FROM ladder_pins WHERE ladder_id = ? AND result_id = ?"
    if pinned := {player: Skill(*skill) for player, *skill in await session.all(sql, ladder, result)}:
        after = rate(before | pinned, duels) | {player: after[player] for player in pinned}
    await session.run_many(
        "INSERT OR REPLACE INTO ladder_steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        ((ladder, player, result, *before[player], *skill, skill.rating) for player, skill in after.items()),
    )
    moved = {player: later for player, _, _, mu, sigma, later in seats if (mu, sigma) != after[player]}
    await session.run_many(
        "INSERT OR IGNORE INTO ladder_pending VALUES (?, ?)",
        ((ladder, later) for later in moved.values() if later),
    )
    latest = {player for player, later in moved.items() if later is None}
    if new := [player for player, _, _, mu, *_ in seats if mu is None and player in latest]:
        latest -= await add_to_standings(session, ladder, new, result)
    if latest:
        await update_standings(session, ladder, latest)


async def rate_pending(db: Database) -> None:
    """Rate all that is pending, oldest first, in transactions so short that no move waits for long."""
    while True:
        async with db.write() as session:
            for _ in range(RATED_IN_A_TRANSACTION):
                pending = await session.one(
                    """DELETE FROM ladder_pending WHERE (result_id, ladder_id) =
                           (SELECT result_id, ladder_id FROM ladder_pending ORDER BY 1, 2 LIMIT 1)
                       RETURNING ladder_id, result_id"""
                )
                if pending is None:
                    return
                await rate_result(session, *pending)
                await totals.discard(session, pending[1])
