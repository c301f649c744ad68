"""What a tournament's pictures show."""

from collections.abc import Sequence
from functools import partial

from bot.games.registry import game_title
from bot.messages.tournament_names import full_title, with_month
from bot.tournaments.leagues import YearRow
from bot.tournaments.report import Report
from bot.ui.message import Art
from bot.ui.roster import Roster
from bot.ui.text import NAME_LIMIT, shorten
from data.name_codes import BANNED, ERASED
from data.tournament_model import Tournament
from engine.tournament.standings import Standing
from render.kit.lettering import drawable, legible
from render.tournament.champion import Finalist, draw_champion
from render.tournament.standings import Row, draw_standings
from words import Phrase, all_of, decimal, headed, series, tr, tr_context, tr_plural

_STANDINGS_HEADINGS = (
    # Translators: how many tables someone has played.
    Phrase.in_context("a narrow column's heading", "Played"),
    # Translators: short for "opponents' mean points", which breaks ties.
    Phrase.in_context("a narrow column's heading", "Opp."),
    Phrase.in_context("a narrow column's heading", "Wins"),
    Phrase.in_context("a narrow column's heading", "Points"),
)
_YEAR_HEADINGS = (
    Phrase.in_context("a narrow column's heading", "Months"),
    # Translators: how many tournaments someone has won.
    Phrase.in_context("a narrow column's heading", "Titles"),
    Phrase.in_context("a narrow column's heading", "Points"),
)


def standings(report: Report, rows: Sequence[Standing]) -> Art:
    tournament, leading = report.tournament, _heading_for_the_final(report)
    drawn = [
        Row(
            row.rank if row.played else 0,
            report.names.drawn[row.player],
            (str(row.played), decimal(float(row.opponents), 1), str(row.wins), decimal(row.points)),
            leading=row.player in leading,
            out=row.left or row.player in report.gone,
            crowned=tournament.status == "finished" and row.player in report.champions,
            deciding={"opponents": 1, "wins": 2}.get(row.ahead_on or ""),
            short_name=_short_name(report, row.player),
        )
        for row in rows
    ]
    subtitle = " · ".join([game_title(tournament.game), _stage(report), _field(report)])
    # Translators: describes a picture of a table. "Opp." is short for "opponents' mean points".
    columns = tr("Rank, name, played, opp., wins, points.")
    alt = _alt(full_title(tournament), subtitle, columns, drawn)
    titles, headings = _titles(tournament.name, tournament.league_month), list(map(str, _STANDINGS_HEADINGS))
    return Art(partial(draw_standings, titles, subtitle, headings, drawn, alt))


def year(tournament: Tournament, rows: Sequence[YearRow], names: Roster) -> Art:
    drawn = [
        Row(
            row.rank,
            names.drawn[row.user_id],
            (str(row.months), str(row.titles), decimal(row.points)),
            leading=row.rank == 1,
        )
        for row in rows
    ]
    subtitle = f"{game_title(tournament.game)} · {tournament.year_and_month[0]}"
    # Translators: describes a picture of a table. "Titles" are tournaments won.
    alt = _alt(tournament.name, subtitle, tr("Rank, name, months, titles, points."), drawn)
    titles, headings = _titles(tournament.name, None), list(map(str, _YEAR_HEADINGS))
    return Art(partial(draw_standings, titles, subtitle, headings, drawn, alt))


def champion(report: Report) -> Art:
    tournament, final = report.tournament, report.tournament.final
    names = [report.names.drawn[player] for player in report.champions]
    places = report.result(final).places if final else {}
    beaten = sorted(
        Finalist(place, report.names.drawn[player], _short_name(report, player))
        for player, place in places.items()
        if place > 1
    )
    subtitle = f"{game_title(tournament.game)} · {_field(report)}"
    won = {"names": all_of(names), "tournament": full_title(tournament)}
    alt = (
        tr("A gold cup for {names}, champion of {tournament}.", **won)
        if len(names) == 1
        else tr("A gold cup for {names}, joint champions of {tournament}.", **won)
    )
    titles = _titles(tournament.name, tournament.league_month)
    return Art(partial(draw_champion, titles, subtitle, names, beaten, alt))


def _short_name(report: Report, player: int) -> str:
    """What to draw if our words for an erased or banned entrant do not fit. Empty for anyone else."""
    return tr("Player") if report.entrants[player].name in (ERASED, BANNED) else ""


def _titles(name: str, month: tuple[int, int] | None) -> list[str]:
    """Ever shorter versions of a picture's title. Only the organiser's own words are shortened."""
    if not legible(name, ""):
        name = tr("Tournament")
    if month is None:
        return [legible(name, "")]
    shorter = (shorten(drawable(name), length) for length in range(NAME_LIMIT, 0, -4))
    return [with_month(legible(each, ""), month) for each in shorter]


def _stage(report: Report) -> str:
    if not report.heats:
        return tr_context("a tournament's stage", "Final only")
    if report.tournament.final:
        return tr_context("a tournament's stage", "After the heats")
    # Translators: the qualifying rounds.
    return tr_context("a tournament's stage", "Heats")


def _field(report: Report) -> str:
    return tr_plural("{count} player", "{count} players", len(report.entrants))


def _heading_for_the_final(report: Report) -> list[int]:
    """The finalists or, until the final is drawn, whoever has scored and no lot could keep out."""
    tournament = report.tournament
    if tournament.final:
        return tournament.final.players if report.heats else []
    able = [row for row in report.rows if not row.left and row.player not in report.gone]
    passed_over = {row.rank for row in able[tournament.table_size :]}
    return [row.player for row in able if row.points and row.rank not in passed_over and tournament.open]


def _alt(title: str, subtitle: str, columns: str, rows: Sequence[Row]) -> str:
    told = "; ".join(headed(f"{row.rank}, {row.name}", series(row.figures)) for row in rows)
    # Translators: describes a picture of a table. {columns} is a whole sentence, and {rows} a list.
    return tr(
        "{title}. {subtitle}. {columns} {rows}.", title=title, subtitle=subtitle, columns=columns, rows=told
    )
