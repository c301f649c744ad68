"""A tournament's private pages: all its standings, all its tables, and its league's year."""

from collections.abc import Sequence
from typing import TypeVar

from bot.games.fitting import lines, paragraphs
from bot.tournaments import pictures, post, wording
from bot.tournaments.leagues import YearRow
from bot.tournaments.report import Report
from bot.ui.message import Button, Message, Row
from bot.ui.roster import Roster
from bot.ui.routes import Verb, route
from bot.ui.text import escape
from data.tournament_model import Tournament
from engine.tournament.standings import Standing
from render.tournament.standings import MOST_ROWS
from words import ordinal, tr, tr_context, tr_plural

T = TypeVar("T")

TABLES_A_PAGE = 9


def standings(report: Report, user_id: int, page: int) -> Message:
    tournament = report.tournament
    if not report.has_standings:
        return post.post(report)
    rows, buttons = _page(tournament, Verb.STANDINGS, report.rows, MOST_ROWS, page)
    # Translators: to leave a table is to quit its match. "Opp." is the heading of a column in the picture.
    tie_breaks = tr(
        "Equal points are split by wins, then by fewer tables left, then by opponents' mean points (Opp.)."
    )
    text = paragraphs(
        lines(wording.heading(tournament), wording.state(report)),
        wording.final_result(report),
        lines(
            wording.standings_heading(report),
            *(wording.standing_line(report, row) for row in rows),
            f"-# {tie_breaks}",
        ),
        _own_part(report, user_id),
    )
    return Message(text, buttons, pictures.standings(report, rows))


def tables(report: Report, page: int) -> Message:
    tournament = report.tournament
    shown, buttons = _page(tournament, Verb.HEATS, tournament.tables, TABLES_A_PAGE, page)
    told = [f"- {wording.table_line(report, table)}" for table in shown]
    # Translators: A table is one of a tournament's matches, whose players are drawn by lot.
    return Message(lines(wording.heading(tournament), *told or [tr("No table has been drawn.")]), buttons)


def year(tournament: Tournament, table: Sequence[YearRow], user_id: int, page: int) -> Message:
    rows, buttons = _page(tournament, Verb.LEAGUE, table, MOST_ROWS, page)
    # Translators: heads a monthly league's standings for a year, such as "Winter Cup in 2026".
    title = tr("{league} in {year}", league=escape(tournament.name), year=tournament.year_and_month[0])
    heading, names = f"## 🏆 {title}", year_names(table)
    if not rows:
        return Message(lines(heading, tr("Nothing has been played this year yet.")), buttons)
    own = [row for row in table if row.user_id == user_id and row not in rows]
    note = tr("Every heat and final adds its points. Equal points are split by titles.")
    text = lines(heading, *(year_line(row, names) for row in [*rows, *own]), f"-# {note}")
    return Message(text, buttons, pictures.year(tournament, rows, names))


def year_names(table: Sequence[YearRow], *, by_mention: bool = False) -> Roster:
    return Roster({row.user_id: row for row in table}, by_mention=by_mention)


def year_line(row: YearRow, names: Roster) -> str:
    # Translators: a player's total in a monthly league. {points} reads like "12 points".
    scored = tr_plural(
        "{points} in {count} month",
        "{points} in {count} months",
        row.months,
        points=wording.points(row.points),
    )
    # Translators: a title is a tournament won.
    titles = [tr_plural("{count} title", "{count} titles", row.titles)] if row.titles else []
    return " · ".join([f"`{row.rank}` **{names[row.user_id]}**", scored, *titles])


def _own_part(report: Report, user_id: int) -> str:
    row = next((row for row in report.rows if row.player == report.number_of(user_id)), None)
    if row is None:
        return ""
    own = [table for table in report.tournament.tables if row.player in table.players]
    return lines(_own_heading(report, row), *(f"- {wording.table_line(report, table)}" for table in own))


def _own_heading(report: Report, row: Standing) -> str:
    if not row.played:
        # Translators: heads the reader's own matches in a tournament.
        return tr("**Your tables**")
    place, players = ordinal(row.rank), len(report.rows)
    if report.heats and report.tournament.final:
        # Translators: heads the reader's own matches. {place} is the reader's in the standings, like "2nd".
        return tr("**Your tables**, {place} of {players} in the heats", place=place, players=players)
    # Translators: heads the reader's own matches. {place} is the reader's in the standings, like "2nd".
    return tr("**Your tables**, {place} of {players}", place=place, players=players)


def _page(
    tournament: Tournament, verb: Verb, items: Sequence[T], size: int, page: int
) -> tuple[Sequence[T], list[Row]]:
    """One page of the items, and the buttons that lead on from it."""
    last = max(0, len(items) - 1) // size
    page = max(0, min(page, last))
    turns = {page - 1: tr_context("page", "Previous"), page + 1: tr_context("page", "Next")}
    rows = [
        [Button(label, route(verb, tournament.key, to)) for to, label in turns.items() if 0 <= to <= last],
        wording.page_buttons(tournament, besides=verb),
    ]
    return items[page * size : (page + 1) * size], [row for row in rows if row]
