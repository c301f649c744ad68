"""Reads who finished a season at the top."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from data.database import Session
from data.ladder.pages import LadderRow, count_players, read_page
from data.ladder.standings import OVERALL

STEPS = 3


class Podium(NamedTuple):
    places: Sequence[LadderRow]
    """Everyone in the first three ranks of the ladder of all games."""
    champions: Mapping[str, Sequence[LadderRow]]
    """Whoever is first on each game's own ladder."""
    players: int
    matches: int


async def read_podium(session: Session, guild_id: int, season: int) -> Podium | None:
    """A season's podium, or None if nobody is on its ladder."""
    sql = "SELECT game, id FROM ladders WHERE guild_id = ? AND season = ? ORDER BY id"
    ladders = dict(await session.all(sql, guild_id, season))
    overall = ladders.pop(OVERALL, None)
    if overall is None or not (places := await _down_to(session, overall, STEPS)):
        return None
    champions = {game: top for game, ladder in ladders.items() if (top := await _down_to(session, ladder, 1))}
    matches = await session.value(
        "SELECT count(*) FROM ladder_results WHERE guild_id = ? AND season = ? AND rated AND NOT voided",
        *(guild_id, season),
    )
    return Podium(places, champions, await count_players(session, overall), matches)


async def _down_to(session: Session, ladder: int, rank: int) -> list[LadderRow]:
    found: list[LadderRow] = []
    for number in count():
        page = await read_page(session, ladder, "rating", number, 0)
        found += [place for place in page.places if place.rank <= rank]
        if number == page.last or page.places[-1].rank > rank:
            break
    return found
