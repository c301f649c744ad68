"""A tournament that repeats monthly: planning the next, and adding up the year."""

from calendar import monthrange
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from msgspec.structs import replace

from bot.tournaments import topics
from data import tournaments
from data.database import Session
from data.tournament_model import LONGEST_SIGN_UP, Entrant, Tournament
from engine.chance import Chance
from engine.contract import rank

MOST_LAPSES = 3
"""After so many months in a row with too few players, a league stops asking."""


@dataclass(frozen=True, slots=True)
class YearRow:
    """One player's line in a league's table for the year."""

    rank: int
    user_id: int
    name: str
    username: str
    months: int
    titles: int
    points: float


async def plan_next(session: Session, tournament: Tournament, now: float) -> None:
    """Plan a league's next tournament as this one's sign-up closes, skipping any month that has passed."""
    league = tournament.league
    if league is None or has_lapsed(tournament):
        return
    league = replace(league, lapses=league.lapses + 1 if tournament.status == "too_few" else 0)
    following = replace(tournament, status="planned", tables=[], starts_at=0.0)
    while following.starts_at <= now:
        following.league = league = replace(league, month=league.month + 1)
        following.starts_at = _same_day_in(*following.year_and_month, league.first_start)
    following.opens_at = following.starts_at - LONGEST_SIGN_UP
    following.seed = f"{Chance(f'{tournament.seed}:next').below(2**64):x}"
    await tournaments.create(session, following)
    await tournaments.save(session, following)
    await topics.open_on_its_date(session, following, now)


def has_lapsed(tournament: Tournament) -> bool:
    league = tournament.league
    return league is not None and tournament.status == "too_few" and league.lapses + 1 >= MOST_LAPSES


async def year_of(session: Session, tournament: Tournament) -> list[YearRow]:
    """The league's table for that tournament's calendar year: by points, then titles."""
    entries: dict[int, list[Entrant]] = {}
    league_id, year = tournament.league.id if tournament.league else 0, tournament.year_and_month[0]
    for month in await tournaments.in_league(session, tournament.guild_id, league_id):
        if month.status in ("playing", "finished") and month.year_and_month[0] == year:
            for entrant in (await tournaments.entrants(session, month.id)).values():
                if entrant.user_id and not entrant.banned:
                    entries.setdefault(entrant.user_id, []).append(entrant)
    best_first = sorted(entries.items(), key=lambda entry: _merit(entry[1]), reverse=True)
    merits = [_merit(own) for _, own in best_first]
    return [
        YearRow(place, user_id, own[0].name, own[0].username, len(own), titles, points)
        for place, (user_id, own), (points, titles) in zip(rank(merits), best_first, merits, strict=True)
    ]


def _merit(entries: Sequence[Entrant]) -> tuple[float, int]:
    return sum(each.points for each in entries), sum(each.champion for each in entries)


def _same_day_in(year: int, month: int, first_start: float) -> float:
    """The first start's day and hour in that month, or its last day if the month is shorter."""
    first = datetime.fromtimestamp(first_start, UTC)
    return first.replace(year, month, min(first.day, monthrange(year, month)[1])).timestamp()
