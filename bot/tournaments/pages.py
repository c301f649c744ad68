"""A tournament's private pages: all its standings, all its tables, and its league's year."""

from collections.abc import Sequence
from typing import TypeVar

from bot.games.fitting import lines, paragraphs
from bot.tournaments import pictures, post, wording
from bot.tournaments.leagues import YearRow
from bot.tournaments.report import Report
from bot.ui.message import Button, Message, Row
from bot.ui.routes import Verb, route
from bot.ui.text import counted, escape, ordinal
from data.tournament_model import Tournament
from render.tournament.standings import MOST_ROWS

T = TypeVar("T")

TABLES_A_PAGE = 9
TIE_BREAKS = (
    "-# Equal points are split by wins, then by fewer tables left, then by opponents' mean points (Opp.)."
)


def standings(report: Report, user_id: int, page: int) -> Message:
    tournament = report.tournament
    if not report.has_standings:
        return post.post(report)
    rows, buttons = _page(tournament, Verb.STANDINGS, report.rows, MOST_ROWS, page)
    text = paragraphs(
        lines(wording.heading(tournament), wording.state(report)),
        wording.final_result(report),
        lines(
            wording.standings_heading(report),
            *(wording.standing_line(report, row) for row in rows),
            TIE_BREAKS,
        ),
        _own_part(report, user_id),
    )
    return Message(text, buttons, pictures.standings(report, rows))


def tables(report: Report, page: int) -> Message:
    tournament = report.tournament
    shown, buttons = _page(tournament, Verb.HEATS, tournament.tables, TABLES_A_PAGE, page)
    told = [f"- {wording.table_line(report, table)}" for table in shown]
    return Message(lines(wording.heading(tournament), *told or ["No table has been drawn."]), buttons)


def year(tournament: Tournament, table: Sequence[YearRow], user_id: int, page: int) -> Message:
    rows, buttons = _page(tournament, Verb.LEAGUE, table, MOST_ROWS, page)
    heading = f"## 🏆 {escape(tournament.name)} in {tournament.year_and_month[0]}"
    if not rows:
        return Message(lines(heading, "Nothing has been played this year yet."), buttons)
    own = [row for row in table if row.user_id == user_id and row not in rows]
    note = "-# Every heat and final adds its points. Equal points are split by titles."
    return Message(
        lines(heading, *map(year_line, [*rows, *own]), note), buttons, pictures.year(tournament, rows)
    )


def year_line(row: YearRow) -> str:
    titles = f" · {counted(row.titles, 'title')}" if row.titles else ""
    scored = f"{wording.points(row.points)} in {counted(row.months, 'month')}"
    return f"`{row.rank}` **{row.name}** · {scored}{titles}"


def _own_part(report: Report, user_id: int) -> str:
    row = next((row for row in report.rows if row.player == report.number_of(user_id)), None)
    if row is None:
        return ""
    stage = " in the heats" if report.heats and report.tournament.final else ""
    place = f", {ordinal(row.rank)} of {len(report.rows)}{stage}" if row.played else ""
    own = [table for table in report.tournament.tables if row.player in table.players]
    return lines(f"**Your tables**{place}", *(f"- {wording.table_line(report, table)}" for table in own))


def _page(
    tournament: Tournament, verb: Verb, items: Sequence[T], size: int, page: int
) -> tuple[Sequence[T], list[Row]]:
    """Its items, and the buttons that lead on from it."""
    last = max(0, len(items) - 1) // size
    page = max(0, min(page, last))
    turns = [("Previous", page - 1)] * (page > 0) + [("Next", page + 1)] * (page < last)
    rows = [
        [Button(label, route(verb, tournament.key, to)) for label, to in turns],
        wording.page_buttons(tournament, besides=verb),
    ]
    return items[page * size : (page + 1) * size], [row for row in rows if row]
