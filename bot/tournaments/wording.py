"""How a tournament, its tables and its standings are put into words."""

from collections.abc import Iterable, Sequence

from bot.messages.wording import link, timestamp
from bot.tournaments.report import Report
from bot.tournaments.tables import round_name
from bot.ui.message import Button
from bot.ui.routes import Verb, route
from bot.ui.text import counted, escape, listed
from data.tournament_model import FINAL, Table, Tournament
from engine.registry import title_of
from engine.tournament.draw import FEWEST_PLAYERS
from engine.tournament.standings import AVERAGE, PLACE_POINTS, Standing
from words import duration


def title(tournament: Tournament) -> str:
    return f"**{escape(tournament.title)}**"


def heading(tournament: Tournament) -> str:
    return f"## 🏆 {escape(tournament.title)} · {title_of(tournament.game)}"


def figure(total: float) -> str:
    return f"{total:g}"


def points(total: float) -> str:
    return f"{figure(total)} point{'s' * (total != 1)}"


def mean(row: Standing) -> str:
    return f"{float(row.opponents):.1f}"


def named(report: Report, players: Iterable[int]) -> str:
    return listed([f"**{report.names[player]}**" for player in players])


def terms(tournament: Tournament) -> str:
    size = tournament.table_size
    return (
        f"{counted(tournament.heats, 'heat')} at tables of {size}{', all at once' * (tournament.heats > 1)}, "
        f"with {duration(tournament.time_limit)} a move. "
        f"Places score {'/'.join(map(str, PLACE_POINTS[size]))}, "
        f"and the best {size} play a final for the title."
        + f" If only {FEWEST_PLAYERS} sign up, the final is their one game."
        * (size > 2)
    )


def not_signing_up(tournament: Tournament) -> str:
    if tournament.status == "planned":
        return f"Sign-up for {title(tournament)} opens {timestamp(tournament.opens_at)}."
    if tournament.open:
        return f"{title(tournament)} has started, so sign-up is closed. `/tournament standings` follows it."
    return f"{title(tournament)} is already over."


def state(report: Report) -> str:
    """Where one whose sign-up has closed now stands."""
    tournament = report.tournament
    if tournament.status == "too_few":
        return f"Cancelled, since fewer than {FEWEST_PLAYERS} signed up."
    if tournament.status == "cancelled":
        return "Cancelled by an organiser. It has no champion."
    if tournament.status == "finished":
        return verdict(report)
    if final := tournament.final:
        only = "" if report.heats else " With one table's worth of players, there are no heats."
        return f"{named(report, final.players)} are playing the final.{only}"
    tables = [table for table in report.heats if len(table.players) > 1]
    if (done := sum(report.result(table).over for table in tables)) == len(tables):
        return "The final is about to open."
    aim = f"The best {tournament.table_size} play the final."
    waiting = sum(table.unopened for table in tables)
    opening = f" Tables open a few at a time, with {waiting} to come." if waiting else ""
    return f"Tables finished: {done} of {len(tables)}. {aim}{opening}"


def verdict(report: Report) -> str:
    champions, final = report.champions, report.tournament.final
    if champions:
        how = "" if final else " Too few were left to play a final."
        return (
            f"{named(report, champions)} {'is champion' if len(champions) == 1 else 'share the title'}!{how}"
        )
    if final and report.result(final).ranks is None:
        return "An admin voided or cancelled the final, so there is no champion."
    return "Nobody played to the end, so there is no champion."


def final_result(report: Report) -> str:
    """The final's line, where it has a result that the standings of the heats do not show."""
    final = report.tournament.final
    return table_line(report, final) if final and report.heats and report.result(final).ranks else ""


def standings_heading(report: Report) -> str:
    return "**The heats**" if report.heats and report.tournament.final else ""


def standing_line(report: Report, row: Standing) -> str:
    notes = [
        points(row.points),
        counted(row.wins, "win") if row.wins else "",
        _why_ahead(row),
        remark(report, row),
    ]
    return " · ".join(
        [f"`{row.rank if row.played else '–'}` **{report.names[row.player]}**", *filter(None, notes)]
    )


def remark(report: Report, row: Standing) -> str:
    final = report.tournament.final
    if report.tournament.status == "finished" and row.player in report.champions:
        return "champion"
    if final and report.heats and row.player in final.players:
        return "finalist by lot" if row.player in report.tournament.by_lot else "finalist"
    if row.player in report.gone:
        return "withdrew"
    return ("never moved" if row.player in report.unmoved else "left a table") if row.left else ""


def _why_ahead(row: Standing) -> str:
    reasons = {
        "wins": "ahead on wins",
        "staying": "ahead for leaving fewer tables",
        "opponents": f"ahead on opponents' points ({float(row.opponents):.2f})",
    }
    return reasons.get(row.ahead_on or "", "")


def table_link(report: Report, table: Table) -> str:
    if table.match_id is None:
        return ""
    match = report.matches[table.match_id]
    return f"[#{match.id}](<{link(match, report.places[match.id])}>)"


def table_line(report: Report, table: Table) -> str:
    result, label = report.result(table), f"{round_name(table)} {table_link(report, table)}".strip()
    names = {player: report.names[player] for player in table.players}
    if len(names) == 1:
        (player,) = names
        worth = f", which scores {figure(result.points(player))}" * result.over
        return f"{label}: {names[player]} has a bye{worth}"
    if result.ranks:
        best_first = sorted(names, key=result.points, reverse=True)
        scores = [
            f"{names[each]} {'left' if each in result.left else figure(result.points(each))}"
            for each in best_first
        ]
        return f"{label}: {' · '.join(scores)}"
    counts_for_nothing = result.over and table.heat == FINAL and not report.tournament.league
    if report.tournament.status == "cancelled" or counts_for_nothing:
        stage = "no result"
    else:
        stage = f"void, {AVERAGE} each" if result.over else "opens soon" if table.unopened else "being played"
    return f"{label}: {', '.join(names.values())} ({stage})"


def page_buttons(tournament: Tournament, besides: Verb | None = None) -> list[Button]:
    pages = {Verb.STANDINGS: "Standings", Verb.HEATS: "Tables"} if tournament.tables else {}
    pages |= {Verb.LEAGUE: "The year"} if tournament.league else {}
    return [Button(label, route(verb, tournament.key, 0)) for verb, label in pages.items() if verb != besides]


def mentioning(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)
