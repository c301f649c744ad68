"""How a tournament, its tables and its standings are put into words."""

from collections.abc import Iterable, Sequence

from bot.games.fitting import sentences
from bot.games.registry import game_title
from bot.messages.tournament_names import full_title, round_name
from bot.messages.wording import link, timestamp
from bot.tournaments.report import Report
from bot.ui.message import Button
from bot.ui.routes import Verb, route
from bot.ui.text import escape
from data.tournament_model import FINAL, Table, Tournament
from engine.tournament.draw import FEWEST_PLAYERS
from engine.tournament.standings import AVERAGE, PLACE_POINTS, Standing
from words import all_of, decimal, duration, headed, series, tr, tr_context, tr_plural


def title(tournament: Tournament) -> str:
    return f"**{escape(full_title(tournament))}**"


def heading(tournament: Tournament) -> str:
    return f"## 🏆 {escape(full_title(tournament))} · {game_title(tournament.game)}"


def points(total: float) -> str:
    if total % 1:
        return tr_context("a number with a half, such as 4.5", "{number} points", number=decimal(total))
    return tr_plural("{count} point", "{count} points", int(total))


def named(report: Report, players: Iterable[int]) -> str:
    return all_of(f"**{report.names[player]}**" for player in players)


def terms(tournament: Tournament) -> str:
    """How the tournament is played and scored, for its sign-up post."""
    size, time = tournament.table_size, duration(tournament.time_limit)
    if tournament.heats == 1:
        # Translators: a heat is a qualifying round. {size} is players at a table, {time} like "24 hours".
        heats = tr("1 heat at tables of {size}, with {time} a move.", size=size, time=time)
    else:
        # Translators: a heat is a qualifying round. {size} is players at a table, {time} like "24 hours".
        heats = tr_plural(
            "{count} heat at tables of {size}, all at once, with {time} a move.",
            "{count} heats at tables of {size}, all at once, with {time} a move.",
            tournament.heats,
            size=size,
            time=time,
        )
    # Translators: {points} reads like "6/4/2/0", for first place to last. {size} is 2, 3 or 4 players.
    scoring = tr(
        "Places score {points}, and the best {size} play a final for the title.",
        points="/".join(map(str, PLACE_POINTS[size])),
        size=size,
    )
    # Translators: {fewest} is 4 players.
    small_field = tr("If only {fewest} sign up, the final is their one game.", fewest=FEWEST_PLAYERS)
    return sentences(heats, scoring, small_field if size > 2 else "")


def already_over(tournament: Tournament) -> str:
    return tr("{tournament} is already over.", tournament=title(tournament))


def not_signing_up(tournament: Tournament) -> str:
    """Why nobody can sign up for it now."""
    if tournament.status == "planned":
        opens = timestamp(tournament.opens_at)
        # Translators: {when} reads like "in 3 days".
        return tr("Sign-up for {tournament} opens {when}.", tournament=title(tournament), when=opens)
    if tournament.open:
        return tr(
            "{tournament} has started, so sign-up is closed. `/tournament standings` follows it.",
            tournament=title(tournament),
        )
    return already_over(tournament)


def state(report: Report) -> str:
    """Where a tournament stands, once its sign-up has closed."""
    tournament = report.tournament
    if tournament.status == "too_few":
        # Translators: of a tournament. {fewest} is 4 players.
        return tr("Cancelled, since fewer than {fewest} signed up.", fewest=FEWEST_PLAYERS)
    if tournament.status == "cancelled":
        # Translators: of a tournament.
        return tr("Cancelled by an organiser. It has no champion.")
    if tournament.status == "finished":
        return verdict(report)
    if final := tournament.final:
        return sentences(
            tr("{names} are playing the final.", names=named(report, final.players)),
            "" if report.heats else tr("With one table's worth of players, there are no heats."),
        )
    return _state_of_the_heats(report)


def _state_of_the_heats(report: Report) -> str:
    tables = [table for table in report.heats if len(table.players) > 1]
    if (done := sum(report.result(table).over for table in tables)) == len(tables):
        return tr("The final is about to open.")
    waiting = sum(table.unopened for table in tables)
    # Translators: A table is one of a tournament's matches.
    opening = tr_plural(
        "Tables open a few at a time, with {count} to come.",
        "Tables open a few at a time, with {count} to come.",
        waiting,
    )
    return sentences(
        tr("Tables finished: {done} of {total}.", done=done, total=len(tables)),
        # Translators: {size} is 2, 3 or 4 players.
        tr("The best {size} play the final.", size=report.tournament.table_size),
        opening if waiting else "",
    )


def verdict(report: Report) -> str:
    """Who won a finished tournament, or why nobody did."""
    champions, final = report.champions, report.tournament.final
    if champions:
        names = named(report, champions)
        return sentences(
            tr("{name} is champion!", name=names)
            if len(champions) == 1
            else tr("{names} share the title!", names=names),
            "" if final else tr("Too few were left to play a final."),
        )
    if final and report.result(final).ranks is None:
        return tr("An admin voided or cancelled the final, so there is no champion.")
    return tr("Nobody played to the end, so there is no champion.")


def final_result(report: Report) -> str:
    """The final's line, where it has a result that the standings of the heats do not show."""
    final = report.tournament.final
    return table_line(report, final) if final and report.heats and report.result(final).ranks else ""


def standings_heading(report: Report) -> str:
    # Translators: heads the standings of a tournament's qualifying rounds.
    return tr("**The heats**") if report.heats and report.tournament.final else ""


def standing_line(report: Report, row: Standing) -> str:
    notes = [
        points(row.points),
        tr_plural("{count} win", "{count} wins", row.wins) if row.wins else "",
        _why_ahead(row),
        _remark(report, row),
    ]
    return " · ".join(
        [f"`{row.rank if row.played else '–'}` **{report.names[row.player]}**", *filter(None, notes)]
    )


def _remark(report: Report, row: Standing) -> str:
    final = report.tournament.final
    if report.tournament.status == "finished" and row.player in report.champions:
        return tr_context("beside a name in a tournament's standings", "champion")
    if final and report.heats and row.player in final.players:
        if row.player in report.tournament.by_lot:
            return tr_context("beside a name in a tournament's standings", "finalist by lot")
        return tr_context("beside a name in a tournament's standings", "finalist")
    if row.player in report.gone:
        return tr_context("beside a name in a tournament's standings", "withdrew")
    if row.left and row.player in report.unmoved:
        return tr_context("beside a name in a tournament's standings", "never moved")
    return tr_context("beside a name in a tournament's standings", "left a table") if row.left else ""


def _why_ahead(row: Standing) -> str:
    match row.ahead_on:
        case "wins":
            return tr_context("how a tie was broken", "ahead on wins")
        case "staying":
            return tr_context("how a tie was broken", "ahead for leaving fewer tables")
        case "opponents":
            mean = decimal(float(row.opponents), 2)
            return tr_context("how a tie was broken", "ahead on opponents' points ({mean})", mean=mean)
    return ""


def table_link(report: Report, table: Table) -> str:
    if table.match_id is None:
        return ""
    match = report.matches[table.match_id]
    return f"[#{match.id}](<{link(match, report.places[match.id])}>)"


def table_line(report: Report, table: Table) -> str:
    """A table's round and link, and then its scores or, until it has some, its players."""
    label = f"{round_name(table.heat)} {table_link(report, table)}".strip()
    if len(table.players) == 1:
        return headed(label, _bye(report, table))
    return headed(label, _scores(report, table) if report.result(table).ranks else _unscored(report, table))


def _bye(report: Report, table: Table) -> str:
    result, (player,) = report.result(table), table.players
    if not result.over:
        # Translators: a bye is a round of a tournament in which someone has no opponent, and does not play.
        return tr("{name} has a bye", name=report.names[player])
    score = decimal(result.points(player))
    # Translators: a bye is a round of a tournament in which someone has no opponent, and does not play.
    return tr("{name} has a bye, which scores {points}", name=report.names[player], points=score)


def _scores(report: Report, table: Table) -> str:
    result, names = report.result(table), report.names
    return " · ".join(
        tr_context("quit a tournament's table", "{name} left", name=names[player])
        if player in result.left
        else f"{names[player]} {decimal(result.points(player))}"
        for player in sorted(table.players, key=result.points, reverse=True)
    )


def _unscored(report: Report, table: Table) -> str:
    over, names = report.result(table).over, series(report.names[player] for player in table.players)
    counts_for_nothing = over and table.heat == FINAL and not report.tournament.league
    if report.tournament.status == "cancelled" or counts_for_nothing:
        return tr_context("a table's players and its state", "{names} (no result)", names=names)
    if over:
        return tr_context(
            "a table's players and its state", "{names} (void, {points} each)", names=names, points=AVERAGE
        )
    if table.unopened:
        return tr_context("a table's players and its state", "{names} (opens soon)", names=names)
    return tr_context("a table's players and its state", "{names} (being played)", names=names)


def page_buttons(tournament: Tournament, besides: Verb | None = None) -> list[Button]:
    """A button for each of the tournament's private pages, but for the one that is being shown."""
    pages: dict[Verb, str] = {}
    if tournament.tables:
        pages |= {Verb.STANDINGS: tr("Standings"), Verb.HEATS: tr_context("a tournament's matches", "Tables")}
    if tournament.league:
        # Translators: a button that opens a monthly league's standings for the whole year.
        pages[Verb.LEAGUE] = tr("The year")
    return [Button(label, route(verb, tournament.key, 0)) for verb, label in pages.items() if verb != besides]


def withdraw_label() -> str:
    return tr_context("leave a tournament", "Withdraw")


def mentioning(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)
