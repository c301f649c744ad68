"""Moves a tournament on. Each step reads the store and saves once, so a restart repeats or skips none."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

from bot.host import arranged, deadlines, seats
from bot.host.host import Host
from bot.refusal import Refusal
from bot.tournaments import leagues, tables, topics, waves
from bot.tournaments.locking import locked
from bot.tournaments.report import Report, read
from data import bulletins, outbox, tournaments
from data.appointments import Appointment
from data.outbox import BulletinId
from data.tournament_model import FINAL, Table, Tournament
from engine.registry import game_class
from engine.tournament.draw import FEWEST_PLAYERS, draw_heats
from engine.tournament.standings import finalists, leaders

SHORTEST_SIGN_UP = 24 * 3600
"""The least time to sign up for a league's tournament that opens late, since the bot was down."""


async def on_appointment(host: Host, appointment: Appointment) -> None:
    async with locked(host, int(appointment.subject)) as tournament:
        if tournament.status == "planned" and tournament.opens_at <= host.clock.wall():
            await _open_sign_up(host, tournament)
        elif tournament.status == "sign_up" and tournament.closes_at <= host.clock.now():
            await _close_sign_up(host, tournament)
        if tournament.status == "playing":
            await _play_on(host, tournament.id)
        elif tournament.status == "cancelled":
            for match_id in filter(None, (table.match_id for table in tournament.tables)):
                await arranged.call_off(host, match_id)
        await _publish(host, await read(host, tournament.id))


async def _close_sign_up(host: Host, tournament: Tournament) -> None:
    if await _is_cut_off(host, tournament):
        tournament.closes_at = host.clock.now() + min(tournament.sign_up_lasts, SHORTEST_SIGN_UP)
        async with host.db.write() as session:
            await tournaments.save(session, tournament)
    else:
        await withdraw_those_gone(host, tournament)
        await draw_or_give_up(host, tournament)


async def draw_or_give_up(host: Host, tournament: Tournament) -> None:
    """Draw the heats or, with too few players, give up. Call it under the lock."""
    async with host.db.read() as session:
        numbers = list(await tournaments.entrants(session, tournament.id))
    enough, now = len(numbers) >= FEWEST_PLAYERS, host.clock.wall()
    tournament.status = "playing" if enough else "too_few"
    if enough:
        tournament.tables = await asyncio.to_thread(_draw, tournament, numbers)
    async with host.db.write() as session:
        await tournaments.save(session, tournament)
        await leagues.plan_next(session, tournament, now)
        await topics.look_again(session, tournament)
        await topics.owe_byes(session, tournament, now)
        if not enough:
            await topics.owe_cancellation(session, tournament, now)


async def withdraw_those_gone(
    host: Host, tournament: Tournament, among: Collection[int] | None = None
) -> bool:
    """Withdraw each entrant, or each of those, who Discord says has left the server. False if none has."""
    async with host.db.read() as session:
        entrants = (await tournaments.entrants(session, tournament.id)).values()
    asked = [each.user_id for each in entrants if each.user_id and (among is None or each.number in among)]
    gone = [each for each in asked if await host.discord.has_member(tournament.guild_id, each) is False]
    if gone:
        async with host.db.write() as session:
            for user_id in gone:
                await tournaments.withdraw(session, tournament, user_id)
            await topics.look_again(session, tournament)
    return bool(gone)


async def _is_cut_off(host: Host, tournament: Tournament) -> bool:
    """Whether nobody can sign up, since its post is not on show."""
    async with host.db.read() as session:
        post = await bulletins.find(session, tournament.guild_id, topics.POST, str(tournament.id))
        lost = post is not None and (
            not post.message_id or await outbox.is_held(session, BulletinId(post.id))
        )
        return lost or await deadlines.is_out_of_reach(session, host, tournament.guild_id)


def _draw(tournament: Tournament, numbers: list[int]) -> list[Table]:
    most_seats = game_class(tournament.game).seats[-1]
    heats = draw_heats(len(numbers), tournament.table_size, tournament.heats, tournament.seed, most_seats)
    return [
        Table(number, [numbers[player] for player in table])
        for number, heat in enumerate(heats, 1)
        for table in heat
    ]


async def _open_sign_up(host: Host, tournament: Tournament) -> None:
    tournament.status = "sign_up"
    tournament.closes_at = host.clock.now() + max(tournament.starts_at - host.clock.wall(), SHORTEST_SIGN_UP)
    async with host.db.write() as session:
        await tournaments.save(session, tournament)


async def _play_on(host: Host, tournament_id: int) -> None:
    report = await read(host, tournament_id)
    await _resign_the_withdrawn(host, report)
    for table in await waves.next_wave(host, report):
        await tables.open_table(host, report, table)
    report = await read(host, tournament_id)
    if not all(report.result(table).over for table in report.tournament.tables):
        return
    if report.tournament.final:
        await _finish(host, report.tournament)
    elif await waves.room(host, report):
        await _open_final(host, report)


async def _resign_the_withdrawn(host: Host, report: Report) -> None:
    withdrawn = {entrant.user_id for entrant in report.entrants.values() if entrant.withdrawn}
    for match in report.matches.values():
        for user_id in match.user_ids:
            if match.open and user_id in withdrawn:
                with suppress(Refusal):  # It has ended meanwhile.
                    await seats.resign(host, match.id, user_id)


async def _open_final(host: Host, report: Report) -> None:
    tournament = report.tournament
    # With no heats the final is everyone's one game, so even the last one left must move to win it.
    size, out = (
        (tournament.table_size, report.gone | report.unmoved)
        if report.heats
        else (len(report.entrants), set())
    )
    players, by_lot = finalists(report.rows, size, out, tournament.seed)
    if await withdraw_those_gone(host, tournament, set(players) - report.gone):
        return
    if len(players) < 2:
        barred = {each.number for each in report.entrants.values() if each.banned or each.user_id is None}
        tournament.unopposed = players or leaders(report.rows, barred | report.unmoved)
        await _finish(host, tournament)
    else:
        tournament.tables.append(final := Table(FINAL, players))
        tournament.by_lot = by_lot
        await tables.open_table(host, report, final)


async def _finish(host: Host, tournament: Tournament) -> None:
    tournament.status = "finished"
    async with host.db.write() as session:
        await tournaments.save(session, tournament)
        await topics.owe(session, tournament, topics.CHAMPION, host.clock.wall())


async def _publish(host: Host, report: Report) -> None:
    tournament, now = report.tournament, host.clock.wall()
    async with host.db.write() as session:
        champions = report.champions if tournament.status == "finished" else ()
        await tournaments.note_results(session, tournament.id, report.league_points, champions)
        posted = await bulletins.find(session, tournament.guild_id, topics.POST, str(tournament.id))
        if posted or tournament.status in ("sign_up", "playing"):
            await topics.owe(session, tournament, topics.POST, now)
        # A league's other announcements have the year's points too.
        subject = None if tournament.league else str(tournament.id)
        await bulletins.refresh(session, tournament.guild_id, topics.CHAMPION, subject)
        if tournament.status == "planned":
            await topics.open_on_its_date(session, tournament, now)
        elif when := _next_look(report, host.clock.now()):
            await topics.look_again(session, tournament, when)


def _next_look(report: Report, now: float) -> float | None:
    """The match time of its next step. None if it waits for a table to end or to be posted."""
    tournament = report.tournament
    if tournament.status != "playing":
        return tournament.closes_at if tournament.status == "sign_up" else None
    if tournament.final and report.result(tournament.final).over:
        return now
    final_waits = all(report.result(table).over for table in tournament.tables)
    to_open = final_waits or any(table.unopened for table in tournament.tables)
    return now + waves.WAVE_EVERY if to_open and len(waves.unposted(report)) < waves.TABLES_A_WAVE else None
