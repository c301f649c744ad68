"""A player's running totals over all seasons, so that a profile need not read every game that they played."""

from msgspec import Struct, json

from data.database import Session
from data.ladder.rating import NEWCOMER

_LATER_SEATS = """ladder_seats AS own CROSS JOIN ladder_results AS result
                  ON result.id = own.result_id AND own.player_id = ?1 AND own.result_id > ?3
                  AND rated AND NOT voided AND ?2 IN ('', result.game)"""


class Meetings(Struct, array_like=True):
    """How often a player finished ahead of one rival, behind and level, and the result of their last duel."""

    ahead: int = 0
    behind: int = 0
    level: int = 0
    last: int = 0

    @property
    def count(self) -> int:
        return self.ahead + self.behind + self.level


class Totals(Struct):
    """The sum of a player's rated results up to the one numbered `through`."""

    through: int = 0
    games: int = 0
    wins: int = 0
    streak: int = 0
    longest_streak: int = 0
    peak_rating: int = NEWCOMER.rating
    best: dict[str, tuple[int, int]] = {}
    """By game, their best score and the first match in which they made it."""
    rivals: dict[int, Meetings] = {}


async def read_totals(session: Session, player: int, game: str) -> Totals:
    """In one game or `OVERALL`: the stored totals, if there are any, with every later result added."""
    sql = "SELECT totals FROM ladder_totals WHERE player_id = ? AND game = ?"
    totals = json.decode(await session.value(sql, player, game) or "{}", type=Totals)
    chosen = player, game, totals.through
    for result, rival, lead in await session.all(
        f"""SELECT result.id, iif(first = ?1, second, first), iif(first = ?1, outcome, -outcome)
            FROM {_LATER_SEATS}
            CROSS JOIN ladder_duels AS duel ON duel.result_id = result.id AND ?1 IN (first, second)""",
        *chosen,
    ):
        met = totals.rivals.setdefault(rival, Meetings())
        met.ahead += lead > 0
        met.behind += lead < 0
        met.level += lead == 0
        met.last = max(met.last, result)
    for result, match_id, played, rank, score, abandoned, rating in await session.all(
        f"""SELECT result.id, match_id, result.game, rank, score, abandoned, coalesce(rating, 0)
            FROM {_LATER_SEATS}
            LEFT JOIN ladders
                ON (ladders.guild_id, ladders.season, ladders.game) = (result.guild_id, result.season, ?2)
            LEFT JOIN ladder_steps AS step
                ON (step.ladder_id, step.player_id, step.result_id) = (ladders.id, ?1, result.id)
            ORDER BY own.result_id""",
        *chosen,
    ):
        won = rank == 1 and not abandoned
        totals.through, totals.games, totals.wins = result, totals.games + 1, totals.wins + won
        totals.streak = totals.streak + 1 if won else 0
        totals.longest_streak = max(totals.longest_streak, totals.streak)
        totals.peak_rating = max(totals.peak_rating, rating)
        if not abandoned and (played not in totals.best or score > totals.best[played][0]):
            totals.best[played] = score, match_id
    return totals


async def bring_up_to_date(session: Session, player: int, game: str) -> None:
    totals = json.encode(await read_totals(session, player, game))
    await session.run("INSERT OR REPLACE INTO ladder_totals VALUES (?, ?, ?)", player, game, totals)


async def discard(session: Session, result: int) -> None:
    """Call it when a stored result changes. Its players' totals are then summed afresh."""
    seated = "SELECT player_id FROM ladder_seats WHERE result_id = ?"
    await session.run(f"DELETE FROM ladder_totals WHERE player_id IN ({seated})", result)
