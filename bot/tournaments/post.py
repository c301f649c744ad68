"""A tournament's one public post: its sign-up, and then its standings."""

from functools import partial
from itertools import groupby

from bot.games.covers import cover
from bot.games.fitting import lines, paragraphs
from bot.host.host import Host
from bot.messages.wording import timestamp
from bot.tournaments import pictures, wording
from bot.tournaments.report import Report, read_for
from bot.tournaments.tables import HOLIDAY_WAIT, round_name
from bot.ui.message import Art, Button, Message, in_rows
from bot.ui.routes import Verb, route
from data.bulletins import Bulletin
from data.keys import Key
from data.tournament_model import Table
from engine.tournament.draw import FEWEST_PLAYERS, MOST_PLAYERS
from render.tournament.standings import MOST_ROWS
from words import duration

NAMES_SHOWN, TABLES_LINKED = 24, 13


async def bulletin(host: Host, owed: Bulletin) -> Message:
    return post(await read_for(host, owed))


def post(report: Report) -> Message:
    tournament = report.tournament
    if tournament.status == "sign_up":
        return _sign_up(report)
    if tournament.status == "planned":
        return Message(wording.not_signing_up(tournament), in_rows(wording.page_buttons(tournament)))
    top = lines(wording.heading(tournament), wording.state(report))
    withdraw = [Button("Withdraw", route(Verb.WITHDRAW, tournament.key))] * tournament.open
    buttons = in_rows([*wording.page_buttons(tournament), *withdraw], 3)
    if not report.has_standings:
        return Message(top, buttons)
    shown = report.rows[:MOST_ROWS]
    standings = [wording.standing_line(report, row) for row in shown if row.played]
    if len(shown) < len(report.rows):
        standings.append(f"-# **Standings** has all {len(report.rows)} players, and your own tables.")
    table = lines(wording.standings_heading(report), *standings)
    text = paragraphs(top, wording.final_result(report), table, _links(report))
    return Message(text, buttons, pictures.standings(report, shown))


def _sign_up(report: Report) -> Message:
    tournament, names = report.tournament, [report.names[player] for player in report.entrants]
    latest = ", ".join(names[-NAMES_SHOWN:])
    latest += f" and {len(names) - NAMES_SHOWN} before them" if len(names) > NAMES_SHOWN else ""
    text = paragraphs(
        lines(wording.heading(tournament), wording.terms(tournament)),
        f"**Signed up ({len(names)})**: {latest}" if names else "Nobody has signed up yet. Be the first!",
        lines(
            f"It starts {timestamp(report.closes_at)} ({timestamp(report.closes_at, 'f')}), "
            f"with {FEWEST_PLAYERS} to {MOST_PLAYERS} players.",
            "It is held monthly, and the points add up over the year." if tournament.league else "",
            f"-# Rated · No pausing · A table waits up to {duration(HOLIDAY_WAIT)} for a holiday · "
            "The bot sends you each turn by DM",
        ),
    )
    buttons = [
        *[Button("Sign up", route(Verb.SIGN_UP, tournament.key), "primary")] * (len(names) < MOST_PLAYERS),
        *[Button("Withdraw", route(Verb.WITHDRAW, tournament.key))] * bool(names),
        Button("Rules", route(Verb.RULES, tournament.game, Key(0), "")),
        *wording.page_buttons(tournament),
    ]
    return Message(text, in_rows(buttons, 3), Art(partial(cover, tournament.game)))


def _links(report: Report) -> str:
    """To every table if there are few, and otherwise to those still being played once they are few."""
    tables = [table for table in report.tournament.tables if table.match_id]
    if len(tables) > TABLES_LINKED:
        tables = [
            table for table in tables if table is report.tournament.final or not report.result(table).over
        ]
    if len(tables) > TABLES_LINKED:
        return "-# **Tables** has a link to each."
    return lines(
        *(
            f"{name}: " + " · ".join(_marked_link(report, each) for each in heat)
            for name, heat in groupby(tables, round_name)
        )
    )


def _marked_link(report: Report, table: Table) -> str:
    result = report.result(table)
    return wording.table_link(report, table) + (" ✓" if result.ranks else " (void)" * result.over)
