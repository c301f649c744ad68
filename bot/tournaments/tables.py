"""A tournament's tables as matches: their rules, and opening them."""

from bot.games.registry import definition
from bot.host import arranged
from bot.host.host import Host
from bot.tournaments import topics
from bot.tournaments.report import Report
from data import tournaments
from data.database import Session
from data.match_model import Event, Match, Seat, TableRules
from data.tournament_model import FINAL, Entrant, Table, Tournament
from engine.registry import game_class

HOLIDAY_WAIT = 2 * 24 * 3600
USUAL_STAGES = 30
"""How many stages a match is taken to last, if its game does not say."""
ONE_PING_IN = 3600


async def open_table(host: Host, report: Report, table: Table) -> None:
    """Start a table's match. The table's note of it is saved with it, so no table is ever opened twice."""
    tournament, now = report.tournament, host.clock.now()
    present = [player for player in table.players if player not in report.gone]
    if not present:
        table.stayed = present
        async with host.db.write() as session:
            await tournaments.save(session, tournament)
        return
    match = _draft(report, table)

    async def note(session: Session) -> None:
        table.match_id, table.opened_at = match.id, now
        await tournaments.save(session, tournament)

    hushed = [report.entrants[player].user_id or 0 for player in _seated_lately(tournament, table, now)]
    await arranged.start(host, match, tournament.channel_id, hushed, note)


def _seated_lately(tournament: Tournament, table: Table, now: float) -> set[int]:
    """The players just seated at another table, who need no second ping. The final always gets one."""
    since = now - min(ONE_PING_IN, tournament.time_limit / 4)
    lately = [other for other in tournament.tables if other.opened_at > since and table.heat != FINAL]
    return {player for other in lately for player in other.players}


def _draft(report: Report, table: Table) -> Match:
    tournament, entrants = report.tournament, [report.entrants[player] for player in table.players]
    options = game_class(tournament.game).complete_options({})
    usual_stages = definition(tournament.game).usual_stages
    rules = TableRules(
        event=Event(
            title=tournament.name,
            topic=topics.PROGRESS,
            subject=str(tournament.id),
            tag=tournament.tag,
            heat=table.heat,
            month=tournament.league_month,
        ),
        fixed_seats=True,
        pause_by_vote=False,
        take_over=False,
        rematch=False,
        holiday_wait=HOLIDAY_WAIT,
        always_a_result=True,
        hurry_after=usual_stages(options, len(entrants)) if usual_stages else USUAL_STAGES,
    )
    return Match(
        guild_id=tournament.guild_id,
        game=tournament.game,
        options=options,
        time_limit=tournament.time_limit,
        creator_id=None,
        seats=[_seat(entrant) for entrant in entrants],
        barred=[entrant.user_id for entrant in entrants if entrant.gone and entrant.user_id],
        table_rules=rules,
    )


def _seat(entrant: Entrant) -> Seat:
    if entrant.gone:
        return Seat(
            name=entrant.name, username=entrant.username, standing="resigned", left_by=entrant.user_id
        )
    return Seat(name=entrant.name, username=entrant.username, user_id=entrant.user_id)
