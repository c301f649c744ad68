"""Reads a page of a ladder, and one person's place on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from data.database import Session
from data.ladder.rating import is_provisional
from data.ladder.standings import FIGURE_SHIFT, PROVEN_AFTER

PAGE_SIZE = 10
SORTS = ("rating", "wins", "best")


@dataclass(frozen=True, slots=True)
class LadderRow:
    rank: int
    """Equal figures share a rank."""
    user_id: int
    name: str
    rating: int
    games: int
    wins: int
    best: int | None
    """None until they have seen a game through."""
    username: str = ""
    unproven: bool = False

    @property
    def provisional(self) -> bool:
        return is_provisional(self.games) or self.unproven


@dataclass(frozen=True, slots=True)
class Page:
    number: int = 0
    players: int = 0
    """How many players the whole ladder has."""
    places: Sequence[LadderRow] = ()
    own: LadderRow | None = None
    own_page: int = 0

    @property
    def last(self) -> int:
        return _last_page(self.players)


async def read_page(session: Session, ladder: int, sort: str, number: int, user_id: int) -> Page:
    """Read a page, and that person's own place. A number past either end gives the page at that end."""
    players = await count_players(session, ladder)
    number = max(0, min(number, _last_page(players)))
    rows = await session.all(
        f"""{_select(sort)} WHERE by_{sort} >= (
                SELECT by_{sort} FROM ladder_standings WHERE ladder_id = ?1
                ORDER BY by_{sort} LIMIT 1 OFFSET ?2)
            AND ladder_id = ?1 ORDER BY by_{sort} LIMIT ?3""",
        *(ladder, number * PAGE_SIZE, PAGE_SIZE),
    )
    places = await _ranked(session, ladder, sort, rows, number * PAGE_SIZE)
    own, ahead = await find_place(session, ladder, sort, user_id) or (None, 0)
    return Page(number, players, places, own, ahead // PAGE_SIZE)


async def count_players(session: Session, ladder: int) -> int:
    size: int = await session.value("SELECT count(*) FROM ladder_standings WHERE ladder_id = ?", ladder)
    return size


async def find_place(session: Session, ladder: int, sort: str, user_id: int) -> tuple[LadderRow, int] | None:
    """Someone's place, and how many are listed above them."""
    row = await session.one(
        f"""{_select(sort)} WHERE ladder_id = ?1 AND player_id = (
                SELECT id FROM ladder_players
                WHERE user_id = ?2 AND guild_id = (SELECT guild_id FROM ladders WHERE id = ?1))""",
        *(ladder, user_id),
    )
    if row is None:
        return None
    place = LadderRow(await _rank(session, ladder, sort, row[0]), *row[1:])
    return place, await _count_ahead(session, ladder, sort, row[0])


def _last_page(players: int) -> int:
    return max(0, players - 1) // PAGE_SIZE


def _select(sort: str) -> str:
    return f"""SELECT by_{sort}, user_id, name, rating, games, wins, best, username,
                      contested < {PROVEN_AFTER}
               FROM ladder_standings CROSS JOIN ladder_players ON id = player_id
               CROSS JOIN memberships USING (user_id, guild_id)"""


async def _count_ahead(session: Session, ladder: int, sort: str, point: int) -> int:
    sql = f"SELECT count(*) FROM ladder_standings WHERE ladder_id = ? AND by_{sort} < ?"
    return int(await session.value(sql, ladder, point))


async def _rank(session: Session, ladder: int, sort: str, point: int) -> int:
    return await _count_ahead(session, ladder, sort, point >> FIGURE_SHIFT << FIGURE_SHIFT) + 1


async def _ranked(
    session: Session, ladder: int, sort: str, rows: Sequence[Any], ahead: int
) -> list[LadderRow]:
    if not rows:
        return []
    # The first row may share its rank with the end of the page before.
    ranks = {rows[0][0] >> FIGURE_SHIFT: await _rank(session, ladder, sort, rows[0][0])}
    return [
        LadderRow(ranks.setdefault(point >> FIGURE_SHIFT, position), *row)
        for position, (point, *row) in enumerate(rows, ahead + 1)
    ]
