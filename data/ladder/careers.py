"""Reads one person's career in one server: ratings this season, and records, rivals and games of all time."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from data.database import Session
from data.ladder.pages import LadderRow, count_players, find_place
from data.ladder.rating import Skill
from data.ladder.seasons import Season, seasons
from data.ladder.standings import OVERALL, find_ladder
from data.ladder.totals import Totals, read_totals

CHART_GAMES = 60
RIVALS = 5
RECENT_GAMES = 5

_CHANNEL = "coalesce((SELECT channel_id FROM places WHERE places.match_id = result.match_id), 0)"


class Ranking(NamedTuple):
    """A place by rating on one of this season's ladders."""

    game: str
    place: LadderRow
    players: int


class BestScore(NamedTuple):
    game: str
    score: int
    match_id: int
    channel_id: int = 0


class Records(NamedTuple):
    """A person's records in rated games, over all seasons."""

    games: int
    wins: int
    longest_streak: int
    peak_rating: int
    best_scores: Sequence[BestScore]


class Rivalry(NamedTuple):
    """How often they finished ahead of one rival, behind, and level, in rated games."""

    name: str
    ahead: int
    behind: int
    level: int
    username: str = ""


class RecentGame(NamedTuple):
    match_id: int
    game: str
    ended_at: float
    place: int
    """Their place at the table, as the final post has it."""
    score: int
    abandoned: bool
    seats: int
    computers: int
    sharers: int
    """How many others finished in the same place."""
    rank: int | None
    """Their place among those who started, which the ladder counts. None in a seat that they took over."""
    change: int | None
    """The change to their rating on the game's own ladder, or None if it was unrated."""
    channel_id: int = 0


@dataclass(frozen=True, slots=True)
class Career:
    season: Season
    rankings: Sequence[Ranking]
    ratings: Sequence[int]
    """This season's latest, oldest first, from the one before the first game charted."""
    records: Records
    rivalries: Sequence[Rivalry]
    recent: Sequence[RecentGame]


async def read_career(session: Session, guild_id: int, user_id: int, game: str) -> Career | None:
    """A person's career in one game or `OVERALL`, or None if they have finished nothing in this server."""
    row = await session.one(
        "SELECT id FROM ladder_players WHERE guild_id = ?1 AND user_id = ?2 AND (?1, ?2) NOT IN bans",
        *(guild_id, user_id),
    )
    if row is None:
        return None
    (player,) = row
    season = (await seasons(session, guild_id))[0]
    ladder = await find_ladder(session, guild_id, season.number, game)
    totals = await read_totals(session, player, game)
    return Career(
        season,
        await _rankings(session, guild_id, season.number, user_id, game),
        await _ratings(session, ladder, player) if ladder else [],
        await _records(session, totals),
        await _rivalries(session, totals),
        await _recent(session, player, game),
    )


async def _rankings(session: Session, guild_id: int, season: int, user_id: int, game: str) -> list[Ranking]:
    ladders = await session.all(
        "SELECT id, game FROM ladders WHERE guild_id = ? AND season = ? ORDER BY game", guild_id, season
    )
    return [
        Ranking(key, found[0], await count_players(session, ladder))
        for ladder, key in ladders
        if game in (OVERALL, key) and (found := await find_place(session, ladder, "rating", user_id))
    ]


async def _ratings(session: Session, ladder: int, player: int) -> list[int]:
    rows = await session.all(
        """SELECT rating, mu_before, sigma_before FROM ladder_steps WHERE ladder_id = ? AND player_id = ?
           ORDER BY result_id DESC LIMIT ?""",
        *(ladder, player, CHART_GAMES),
    )
    return [Skill(*rows[-1][1:]).rating, *(row[0] for row in reversed(rows))] if rows else []


async def _records(session: Session, totals: Totals) -> Records:
    channel = "SELECT channel_id FROM places WHERE match_id = ?"
    best = [
        BestScore(game, score, match_id, await session.value(channel, match_id) or 0)
        for game, (score, match_id) in sorted(totals.best.items())
    ]
    return Records(totals.games, totals.wins, totals.longest_streak, totals.peak_rating, best)


async def _rivalries(session: Session, totals: Totals) -> list[Rivalry]:
    """The rivals met most often."""
    rows = await session.all(
        """SELECT player.id, name, username FROM json_each(?) AS rival
           CROSS JOIN ladder_players AS player ON player.id = rival.value AND user_id IS NOT NULL
               AND (guild_id, user_id) NOT IN bans
           CROSS JOIN memberships USING (user_id, guild_id)""",
        json.dumps(list(totals.rivals)),
    )
    met = [(totals.rivals[rival], name, username) for rival, name, username in rows]
    met.sort(key=lambda each: (-each[0].count, -each[0].last, each[1]))
    return [Rivalry(name, one.ahead, one.behind, one.level, username) for one, name, username in met[:RIVALS]]


async def _recent(session: Session, player: int, game: str) -> list[RecentGame]:
    seats = "SELECT count(*) FROM ladder_seats WHERE result_id = result.id"
    standing = """CROSS JOIN ladder_results AS result
                  ON result.id = result_id AND player_id = ?1 AND NOT voided AND ?2 IN ('', game)"""
    rows = await session.all(
        f"""SELECT result.match_id, result.game, result.ended_at, own.place, own.score, own.abandoned,
                   ({seats}), ({seats} AND player_id IS NULL),
                   ({seats} AND coalesce(place, rank) = own.place) - 1, own.rank,
                   step.mu_before, step.sigma_before, step.rating, {_CHANNEL}
            FROM (SELECT result_id, coalesce(place, rank) AS place, score, abandoned, rank
                  FROM ladder_seats {standing}
                  UNION ALL
                  SELECT result_id, place, score, 0, NULL FROM ladder_successors {standing}
                  ORDER BY result_id DESC LIMIT ?3) AS own
            CROSS JOIN ladder_results AS result ON result.id = own.result_id
            LEFT JOIN ladders USING (guild_id, season, game)
            LEFT JOIN ladder_steps AS step
                ON (step.ladder_id, step.player_id, step.result_id) = (ladders.id, ?1, result.id)
            ORDER BY own.result_id DESC""",
        *(player, game, RECENT_GAMES),
    )
    return [
        RecentGame._make([*row, None if rating is None else rating - Skill(mu, sigma).rating, channel_id])
        for *row, mu, sigma, rating, channel_id in rows
    ]
