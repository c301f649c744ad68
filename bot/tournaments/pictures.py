"""What a tournament's pictures show."""

from collections.abc import Sequence
from functools import partial

from bot.tournaments import wording
from bot.tournaments.leagues import YearRow
from bot.tournaments.report import Report
from bot.ui.message import Art
from bot.ui.text import counted, listed
from data.tournament_model import Tournament
from engine.registry import title_of
from engine.tournament.standings import Standing
from render.tournament.champion import draw_champion
from render.tournament.standings import Row, draw_standings


def standings(report: Report, rows: Sequence[Standing]) -> Art:
    tournament, leading = report.tournament, _heading_for_the_final(report)
    drawn = [
        Row(
            row.rank if row.played else 0,
            report.names.drawn[row.player],
            (str(row.played), wording.mean(row), str(row.wins), wording.figure(row.points)),
            leading=row.player in leading,
            out=row.left or row.player in report.gone,
            crowned=tournament.status == "finished" and row.player in report.champions,
            deciding={"opponents": 1, "wins": 2}.get(row.ahead_on or ""),
        )
        for row in rows
    ]
    stage = "Final only" if not report.heats else "After the heats" if tournament.final else "Heats"
    subtitle = " · ".join([title_of(tournament.game), stage, counted(len(report.entrants), "player")])
    return _table(tournament.title, subtitle, ("Played", "Opp.", "Wins", "Points"), drawn)


def year(tournament: Tournament, rows: Sequence[YearRow]) -> Art:
    drawn = [
        Row(
            row.rank,
            row.drawn_name,
            (str(row.months), str(row.titles), wording.figure(row.points)),
            row.rank == 1,
        )
        for row in rows
    ]
    subtitle = f"{title_of(tournament.game)} · {tournament.year_and_month[0]}"
    return _table(tournament.name, subtitle, ("Months", "Titles", "Points"), drawn)


def champion(report: Report) -> Art:
    tournament, final = report.tournament, report.tournament.final
    names = [report.names.drawn[player] for player in report.champions]
    places = report.result(final).places if final else {}
    beaten = sorted((place, report.names.drawn[player]) for player, place in places.items() if place > 1)
    subtitle = f"{title_of(tournament.game)} · {counted(len(report.entrants), 'player')}"
    alt = f"A gold cup for {listed(names)}, champion of {tournament.title}."
    return Art(partial(draw_champion, tournament.title, subtitle, names, beaten, alt))


def _heading_for_the_final(report: Report) -> list[int]:
    """Those in it or, until it is drawn, whoever has scored and no lot could keep out."""
    tournament = report.tournament
    if tournament.final:
        return tournament.final.players if report.heats else []
    able = [row for row in report.rows if not row.left and row.player not in report.gone]
    passed_over = {row.rank for row in able[tournament.table_size :]}
    return [row.player for row in able if row.points and row.rank not in passed_over and tournament.open]


def _table(title: str, subtitle: str, headings: Sequence[str], rows: Sequence[Row]) -> Art:
    told = "; ".join(f"{row.rank}, {row.name}: {', '.join(row.figures)}" for row in rows)
    alt = f"{title}. {subtitle}. Rank, name, {', '.join(headings).lower()}. {told}."
    return Art(partial(draw_standings, title, subtitle, headings, rows, alt))
