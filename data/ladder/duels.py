"""Stores the duels of rated results, each with how often its outcome had just been repeated."""

from collections.abc import Iterable

from data.database import Session
from data.ladder.rating import DAY, MEETINGS_REMEMBERED, Duel, Meeting, count_repeats

ERASED_REMEMBERED = 7 * DAY
"""For so long, a meeting with someone since erased counts as one with any newcomer, who may be them."""

_MEETINGS = """SELECT duel.outcome, result.ended_at, result.id
               FROM (SELECT outcome, result_id FROM ladder_duels
                     WHERE first = ? AND second = ? AND result_id < ? ORDER BY result_id DESC LIMIT ?) AS duel
               CROSS JOIN ladder_results AS result ON result.id = duel.result_id AND result.season = ?"""
_DUELS_OF_PLAYER = """(SELECT result_id FROM ladder_seats WHERE player_id = ?1 AND result_id {}
                       ORDER BY result_id {} LIMIT 100) AS own
                      CROSS JOIN ladder_results AS result ON result.id = own.result_id AND season = ?3
                      CROSS JOIN ladder_duels AS duel
                          ON duel.result_id = result.id AND ?1 IN (first, second)"""
_MEETINGS_WITH_THE_ERASED = f"""
    SELECT iif(first = ?1, outcome, -outcome), ended_at, result.id
    FROM {_DUELS_OF_PLAYER.format("< ?2", "DESC")}
    CROSS JOIN ladder_players AS rival ON rival.id = iif(first = ?1, second, first)
    WHERE ended_at > ?4 AND erased_after < (SELECT min(result_id) FROM ladder_seats WHERE player_id = ?5)"""


async def save_duels(session: Session, result: int, duels: Iterable[Duel]) -> None:
    rows = [(result, *duel._replace(repeats=await _repeats(session, result, duel))) for duel in duels]
    await session.run_many("INSERT INTO ladder_duels VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


async def _repeats(session: Session, result: int, duel: Duel) -> int:
    """Set a duel against the pair's earlier meetings in its season."""
    sql = "SELECT guild_id, season, ended_at FROM ladder_results WHERE id = ?"
    guild_id, season, ended_at = await session.one(sql, result)
    rows = await session.all(_MEETINGS, duel.first, duel.second, result, MEETINGS_REMEMBERED, season)
    sides = ((duel.first, duel.second, 1), (duel.second, duel.first, -1))
    sql = "SELECT 1 FROM ladder_players WHERE guild_id = ? AND user_id IS NULL LIMIT 1"
    for player, rival, sign in sides if await session.value(sql, guild_id) else ():
        since = ended_at - ERASED_REMEMBERED
        met = await session.all(_MEETINGS_WITH_THE_ERASED, player, result, season, since, rival)
        rows += [(sign * outcome, *rest) for outcome, *rest in met]
    earlier = [Meeting(*row[:2]) for row in sorted(rows, key=lambda row: row[2])]
    return count_repeats(Meeting(duel.outcome, ended_at), earlier)


async def load_duels(session: Session, result: int) -> list[Duel]:
    sql = "SELECT first, second, outcome, resigned, walkover, repeats FROM ladder_duels WHERE result_id = ?"
    return [Duel(*row) for row in await session.all(sql, result)]


async def remove_duels(session: Session, result: int, season: int, player: int | None = None) -> set[int]:
    """Take out a result's duels, or one player's. Returns the later results whose repeats now differ."""
    reweighed = set()
    for pair in await session.all(
        "DELETE FROM ladder_duels WHERE result_id = ? AND coalesce(? IN (first, second), 1)"
        " RETURNING first, second",
        *(result, player),
    ):
        for later, *columns in await _duels_that_counted(session, result, season, pair):
            duel = Duel._make(columns)
            if (repeats := await _repeats(session, later, duel)) != duel.repeats:
                sql = "UPDATE ladder_duels SET repeats = ? WHERE result_id = ? AND first = ? AND second = ?"
                await session.run(sql, repeats, later, duel.first, duel.second)
                reweighed.add(later)
    return reweighed


async def _duels_that_counted(
    session: Session, result: int, season: int, pair: tuple[int, int]
) -> list[tuple[int, ...]]:
    """The later duels whose repeats may have counted that pair's meeting."""
    rows = await session.all(
        """SELECT duel.* FROM ladder_duels AS duel JOIN ladder_results AS result ON result.id = result_id
           WHERE first = ? AND second = ? AND result_id > ? AND season = ? ORDER BY result_id LIMIT ?""",
        *(*pair, result, season, MEETINGS_REMEMBERED),
    )
    for player, rival in (pair, pair[::-1]):
        if await session.value("SELECT erased_after FROM ladder_players WHERE id = ?", rival):
            sql = f"SELECT duel.* FROM {_DUELS_OF_PLAYER.format('> ?2', 'ASC')}"
            rows += await session.all(sql, player, result, season)
    return rows
