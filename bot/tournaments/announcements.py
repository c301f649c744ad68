"""What a tournament tells its channel when it ends: its champion, or that it is cancelled."""

from collections.abc import Mapping, Sequence

from bot.games.fitting import lines, paragraphs, sentences
from bot.host import quiet_hours
from bot.host.host import Host
from bot.messages.tournament_names import full_title
from bot.tournaments import leagues, pages, pictures, topics, wording
from bot.tournaments.leagues import YearRow
from bot.tournaments.report import Report, read, read_for
from bot.ui.job import Job
from bot.ui.message import Message, in_rows
from bot.ui.text import escape
from data import people
from data.bulletins import Bulletin
from data.name_codes import ERASED
from data.tournament_model import Tournament
from engine.tournament.draw import FEWEST_PLAYERS
from words import tr

YEAR_SHOWN = 3


async def champion(host: Host, owed: Bulletin) -> Job:
    """The post that crowns the champion. It is edited if the final is voided, or someone banned or erased."""
    report = await read_for(host, owed)
    async with host.db.read() as session:
        year = await leagues.year_of(session, report.tournament) if report.tournament.league else []
    return Job(_champion_post, report, year, await _awake(host, _users(report, report.champions)))


def _champion_post(report: Report, year: Sequence[YearRow], awake: Sequence[int]) -> Message:
    tournament, names = report.tournament, pages.year_names(year, by_mention=report.by_mention)
    title = tr("{tournament} is over", tournament=escape(full_title(tournament)))
    verdict = sentences(wording.verdict(report), wording.mentioning(_users(report, report.champions)))
    final = wording.table_line(report, tournament.final) if tournament.final and report.champions else ""
    leaders = [pages.year_line(row, names) for row in year[:YEAR_SHOWN]]
    text = paragraphs(
        lines(f"## 👑 {title}", verdict, final), lines(tr("**The year so far**"), *leaders) if year else ""
    )
    art = pictures.champion(report) if report.champions else None
    return Message(text, in_rows(wording.page_buttons(tournament)), art, awake)


async def byes(host: Host, owed: Bulletin) -> Job | None:
    """The post that tells each player who has a bye, unless all of them have gone or it is too late."""
    report = await read_for(host, owed)
    tables = [table for table in report.heats if len(table.players) == 1]
    by_heat = {
        table.heat: _users(report, table.players) for table in tables if table.players[0] not in report.gone
    }
    if not (by_heat and report.tournament.open):
        return None
    holders = [user_id for each in by_heat.values() for user_id in each]
    return Job(_byes_post, report.tournament, by_heat, await _awake(host, holders))


def _byes_post(tournament: Tournament, by_heat: Mapping[int, Sequence[int]], awake: Sequence[int]) -> Message:
    told = [
        # Translators: a heat is a qualifying round, and a bye is one in which someone has no opponent.
        tr("{name}: you have a bye in heat {number}.", name=wording.mentioning(holders), number=heat)
        for heat, holders in by_heat.items()
    ]
    # Translators: an odd field is an odd number of players.
    why = tr("The field is odd. A bye scores as a win, if you move in one of your other heats.")
    return Message(lines(f"🏆 {wording.title(tournament)}", *told, why), mentions=awake)


async def _awake(host: Host, user_ids: list[int]) -> list[int]:
    async with host.db.read() as session:
        persons = (await people.load_many(session, user_ids)).values()
    return [person.id for person in persons if not quiet_hours.is_quiet(person, host.clock.wall())]


async def cancelled(host: Host, owed: Bulletin) -> Job | None:
    """One of the posts that tell a cancelled tournament's entrants, unless all of its share have gone."""
    tournament_id, first = map(int, owed.subject.split())
    report = await read(host, tournament_id)
    numbers = list(report.entrants)[first : first + topics.MENTIONS_A_POST]
    told = _users(report, [number for number in numbers if number not in report.gone])
    return Job(_cancelled_post, report.tournament, told) if told else None


def _cancelled_post(tournament: Tournament, told: Sequence[int]) -> Message:
    title = wording.title(tournament)
    if tournament.status == "cancelled":
        news = tr("{tournament} is cancelled, by an organiser.", tournament=title)
    else:
        # Translators: {fewest} is 4 players.
        news = tr(
            "{tournament} is cancelled, since fewer than {fewest} signed up.",
            tournament=title,
            fewest=FEWEST_PLAYERS,
        )
    if tournament.league and tournament.status == "too_few" and not leagues.has_lapsed(tournament):
        advice = tr("Next month's sign-up opens here by itself.")
    else:
        advice = tr("`/play` starts a game of your own.")
    return Message(f"{wording.mentioning(told)}\n🛑 {news} {advice}", mentions=told)


def _users(report: Report, numbers: list[int]) -> list[int]:
    entrants = [report.entrants[number] for number in numbers]
    named = [each for each in entrants if not each.banned and each.name != ERASED]
    return [each.user_id for each in named if each.user_id]
