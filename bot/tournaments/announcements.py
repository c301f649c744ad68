"""What a tournament tells its channel when it ends: its champion, or that it is cancelled."""

from bot.games.fitting import lines, paragraphs
from bot.host import quiet_hours
from bot.host.host import Host
from bot.tournaments import leagues, pages, pictures, topics, wording
from bot.tournaments.report import Report, read, read_for
from bot.ui.message import Message, in_rows
from bot.ui.text import escape
from data import people
from data.bulletins import Bulletin
from data.name_codes import ERASED
from engine.tournament.draw import FEWEST_PLAYERS

YEAR_SHOWN = 3


async def champion(host: Host, owed: Bulletin) -> Message:
    """It is a standing post, so that voiding the final, a ban or an erasure changes it."""
    report = await read_for(host, owed)
    tournament = report.tournament
    winners = _users(report, report.champions)
    async with host.db.read() as session:
        year = (
            await leagues.year_of(session, tournament, by_mention=owed.nameless) if tournament.league else []
        )
    final = wording.table_line(report, tournament.final) if tournament.final and report.champions else ""
    text = paragraphs(
        lines(
            f"## 👑 {escape(tournament.title)} is over",
            f"{wording.verdict(report)} {wording.mentioning(winners)}".strip(),
            final,
        ),
        lines("**The year so far**", *map(pages.year_line, year[:YEAR_SHOWN])) if year else "",
    )
    art = pictures.champion(report) if report.champions else None
    return Message(text, in_rows(wording.page_buttons(tournament)), art, await _awake(host, winners))


async def byes(host: Host, owed: Bulletin) -> Message | None:
    report = await read_for(host, owed)
    tables = [table for table in report.heats if len(table.players) == 1]
    users = {
        table.heat: _users(report, table.players) for table in tables if table.players[0] not in report.gone
    }
    told = [f"{wording.mentioning(each)}: you have a bye in heat {heat}." for heat, each in users.items()]
    if not (told and report.tournament.open):
        return None
    why = "The field is odd. A bye scores as a win, if you move in one of your other heats."
    holders = [user_id for each in users.values() for user_id in each]
    return Message(
        lines(f"🏆 {wording.title(report.tournament)}", *told, why), mentions=await _awake(host, holders)
    )


async def _awake(host: Host, user_ids: list[int]) -> list[int]:
    async with host.db.read() as session:
        persons = (await people.load_many(session, user_ids)).values()
    return [person.id for person in persons if not quiet_hours.is_quiet(person, host.clock.wall())]


async def cancelled(host: Host, owed: Bulletin) -> Message | None:
    tournament_id, first = map(int, owed.subject.split())
    report = await read(host, tournament_id)
    tournament, numbers = report.tournament, list(report.entrants)[first : first + topics.MENTIONS_A_POST]
    told = _users(report, [number for number in numbers if number not in report.gone])
    if not told:
        return None
    why = (
        "by an organiser"
        if tournament.status == "cancelled"
        else f"since fewer than {FEWEST_PLAYERS} signed up"
    )
    again = tournament.league and tournament.status == "too_few" and not leagues.has_lapsed(tournament)
    advice = "Next month's sign-up opens here by itself." if again else "`/play` starts a game of your own."
    return Message(
        f"{wording.mentioning(told)}\n🛑 {wording.title(tournament)} is cancelled, {why}. {advice}",
        mentions=told,
    )


def _users(report: Report, numbers: list[int]) -> list[int]:
    entrants = [report.entrants[number] for number in numbers]
    named = [each for each in entrants if not each.banned and each.name != ERASED]
    return [each.user_id for each in named if each.user_id]
