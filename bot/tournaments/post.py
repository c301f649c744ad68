"""A tournament's one public post: its sign-up, and then its standings."""

from functools import partial
from itertools import groupby

from bot.games.covers import cover
from bot.games.fitting import lines, paragraphs
from bot.host.host import Host
from bot.messages.tournament_names import round_name
from bot.messages.wording import timestamp
from bot.tournaments import pictures, wording
from bot.tournaments.report import Report, read_for
from bot.tournaments.tables import HOLIDAY_WAIT
from bot.ui.job import Job
from bot.ui.message import Art, Button, Message, in_rows
from bot.ui.routes import Verb, route
from data.bulletins import Bulletin
from data.keys import Key
from data.tournament_model import Table
from engine.tournament.draw import FEWEST_PLAYERS, MOST_PLAYERS
from render.tournament.standings import MOST_ROWS
from words import duration, series, tr, tr_context, tr_plural

NAMES_SHOWN, TABLES_LINKED = 24, 13


async def bulletin(host: Host, owed: Bulletin) -> Job:
    return Job(post, await read_for(host, owed))


def post(report: Report) -> Message:
    tournament = report.tournament
    if tournament.status == "sign_up":
        return _sign_up(report)
    if tournament.status == "planned":
        return Message(wording.not_signing_up(tournament), in_rows(wording.page_buttons(tournament)))
    top = lines(wording.heading(tournament), wording.state(report))
    withdraw = [Button(wording.withdraw_label(), route(Verb.WITHDRAW, tournament.key))] * tournament.open
    buttons = in_rows([*wording.page_buttons(tournament), *withdraw], 3)
    if not report.has_standings:
        return Message(top, buttons)
    shown = report.rows[:MOST_ROWS]
    standings = [wording.standing_line(report, row) for row in shown if row.played]
    if len(shown) < len(report.rows):
        # Translators: "Standings" is a button's label.
        more = tr_plural(
            "**Standings** has all {count} player, and your own tables.",
            "**Standings** has all {count} players, and your own tables.",
            len(report.rows),
        )
        standings.append(f"-# {more}")
    table = lines(wording.standings_heading(report), *standings)
    text = paragraphs(top, wording.final_result(report), table, _links(report))
    return Message(text, buttons, pictures.standings(report, shown))


def _sign_up(report: Report) -> Message:
    tournament, names = report.tournament, [report.names[player] for player in report.entrants]
    text = paragraphs(
        lines(wording.heading(tournament), wording.terms(tournament)), _signed_up(names), _plan(report)
    )
    buttons = [
        *[Button(tr_context("enter a tournament", "Sign up"), route(Verb.SIGN_UP, tournament.key), "primary")]
        * (len(names) < MOST_PLAYERS),
        *[Button(wording.withdraw_label(), route(Verb.WITHDRAW, tournament.key))] * bool(names),
        Button(tr("Rules"), route(Verb.RULES, tournament.game, Key(0), "")),
        *wording.page_buttons(tournament),
    ]
    return Message(text, in_rows(buttons, 3), Art(partial(cover, tournament.game)))


def _signed_up(names: list[str]) -> str:
    if not names:
        return tr("Nobody has signed up yet. Be the first!")
    latest = series(names[-NAMES_SHOWN:])
    if len(names) <= NAMES_SHOWN:
        return tr("**Signed up ({total})**: {names}", total=len(names), names=latest)
    # Translators: {names} are the latest to sign up, and {count} more people did so earlier.
    return tr_plural(
        "**Signed up ({total})**: {names} and {count} before them",
        "**Signed up ({total})**: {names} and {count} before them",
        len(names) - NAMES_SHOWN,
        total=len(names),
        names=latest,
    )


def _plan(report: Report) -> str:
    """When the tournament starts, and the rules of its tables."""
    # Translators: "It" is a tournament. {when} reads like "in 3 days", and {date} like "3 May 2026 18:00".
    start = tr(
        "It starts {when} ({date}), with {fewest} to {most} players.",
        when=timestamp(report.closes_at),
        date=timestamp(report.closes_at, "f"),
        fewest=FEWEST_PLAYERS,
        most=MOST_PLAYERS,
    )
    # Translators: "It" is a tournament.
    monthly = tr("It is held monthly, and the points add up over the year.")
    # Translators: the rules of a tournament's matches. {time} reads like "2 days".
    rules = tr(
        "Rated · No pausing · A table waits up to {time} for a holiday · The bot sends you each turn by DM",
        time=duration(HOLIDAY_WAIT),
    )
    return lines(start, monthly if report.tournament.league else "", f"-# {rules}")


def _links(report: Report) -> str:
    """Links to every table if there are few, and otherwise to those still being played once they are few."""
    tables = [table for table in report.tournament.tables if table.match_id]
    if len(tables) > TABLES_LINKED:
        tables = [
            table for table in tables if table is report.tournament.final or not report.result(table).over
        ]
    if len(tables) > TABLES_LINKED:
        # Translators: "Tables" is a button's label, and "each" is each of a tournament's matches.
        return "-# " + tr("**Tables** has a link to each.")
    return lines(
        *(
            f"{round_name(heat)}: " + " · ".join(_marked_link(report, each) for each in in_heat)
            for heat, in_heat in groupby(tables, lambda table: table.heat)
        )
    )


def _marked_link(report: Report, table: Table) -> str:
    result, link = report.result(table), wording.table_link(report, table)
    if result.ranks:
        return f"{link} ✓"
    # Translators: {match} is the number of a match whose result does not count.
    return tr("{match} (void)", match=link) if result.over else link
