"""Reads a page of a server's leaderboard, and gives the job that words it."""

from collections.abc import Sequence

from bot.games.registry import offered
from bot.host.host import Host
from bot.ladder import leaderboard_page, season_names
from bot.ladder.choices import BoardChoice, routed
from bot.ladder.leaderboard_page import Leaderboard
from bot.ladder.wording import ladder_key
from bot.refusal import Refusal
from bot.ui.job import Job
from bot.ui.message import Entry
from bot.ui.text import quote
from data.bulletins import Bulletin
from data.database import Database
from data.ladder.pages import SORTS, Page, read_page
from data.ladder.seasons import Season, seasons
from data.ladder.standings import find_ladder
from words import tr

_FIRST_SEASON = Season(1, "", 0)


async def leaderboard(
    db: Database,
    guild_id: int,
    viewer_id: int | None,
    *,
    game: str | None,
    sort: str = "rating",
    season: int | None = None,
    page: int = 0,
    postable: bool = False,
) -> Job:
    """A page of a leaderboard for one viewer or, with none, for a whole channel.

    `game` None is the overall ladder, and `season` None the present one. Pages count from 0.
    """
    board = await _read(db, guild_id, viewer_id, BoardChoice(ladder_key(game), sort, page=page), season)
    if viewer_id is None:
        return Job(leaderboard_page.public, board)
    return Job(leaderboard_page.private, board, postable=postable)


async def bulletin(host: Host, bulletin: Bulletin) -> Job | None:
    """The leaderboard that an admin keeps in a channel, or None if its game is no longer offered."""
    if bulletin.subject and bulletin.subject not in offered():
        return None
    board = await _read(host.db, bulletin.guild_id, None, BoardChoice(bulletin.subject), None)
    return Job(routed, Job(leaderboard_page.public, board, live=True, by_mention=bulletin.nameless))


async def season_entries(db: Database, guild_id: int) -> list[Entry]:
    """An autocomplete entry for every season, the present one first."""
    async with db.read() as session:
        return season_names.suggestions(await seasons(session, guild_id))


async def season_called(db: Database, guild_id: int, typed: str) -> int:
    """The number of the season that someone typed or chose. Raises `Refusal` if that is not clear."""
    async with db.read() as session:
        return season_names.season_meant(typed, await seasons(session, guild_id)).number


async def _read(
    db: Database, guild_id: int, viewer_id: int | None, asked: BoardChoice, season: int | None
) -> Leaderboard:
    if asked.sort not in SORTS:
        raise Refusal(
            tr(
                "The ladder can't be sorted by {typed}. Choose rating, wins or best score.",
                typed=quote(asked.sort),
            )
        )
    async with db.read() as session:
        every = await seasons(session, guild_id) or [_FIRST_SEASON]
        chosen = _choose_season(every, season)
        ladder = await find_ladder(session, guild_id, chosen.number, asked.game)
        page = await read_page(session, ladder, asked.sort, asked.page, viewer_id or 0) if ladder else Page()
    return Leaderboard(asked.game, asked.sort, chosen, every, page)


def _choose_season(every: Sequence[Season], number: int | None) -> Season:
    for season in every:
        if number in (None, season.number):
            return season
    if len(every) == 1:
        raise Refusal(tr("This server has no season {number}. It is still in its first.", number=number))
    raise Refusal(
        tr("This server has no season {number}. Choose one from 1 to {last}.", number=number, last=len(every))
    )
