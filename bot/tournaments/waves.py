"""Tables open in waves, so that a large start neither uses up a server's new threads nor floods DMs."""

from bot.host.host import Host
from bot.tournaments.report import Report
from data import people, tournaments
from data.tournament_model import Table

WAVE_EVERY, TABLES_A_WAVE = 32.0, 4
"""At most 40 in any 300 seconds, of the 50 new threads that Discord allows a server, and under the 5 posts
that a channel takes at once."""
NEW_DMS_A_WAVE = 8


async def room(host: Host, report: Report) -> int:
    """How many tables may open now. The server's tournaments share a wave, and none outruns its posts."""
    async with host.db.read() as session:
        running = await tournaments.open_in_guild(session, report.tournament.guild_id)
    since = host.clock.now() - WAVE_EVERY
    opened = {table.match_id for each in running for table in each.tables if table.opened_at > since}
    if opened & report.matches.keys() and any(table.unopened for table in report.tournament.tables):
        return 0
    return max(0, TABLES_A_WAVE - len(opened | unposted(report)))


def unposted(report: Report) -> set[int]:
    return {
        match.id for match in report.matches.values() if match.open and not report.places[match.id].thread_id
    }


async def next_wave(host: Host, report: Report) -> list[Table]:
    waiting = [table for table in report.tournament.tables if table.unopened]
    if not waiting:
        return []
    most, strangers = await room(host, report), await _without_a_dm_channel(host, report)
    wave: list[Table] = []
    new: set[int] = set()
    for table in waiting:
        with_it = new | strangers.intersection(table.players)
        if len(wave) < most and len(with_it) <= NEW_DMS_A_WAVE:
            wave.append(table)
            new = with_it
    return wave


async def _without_a_dm_channel(host: Host, report: Report) -> set[int]:
    numbers = {
        each.user_id: each.number for each in report.entrants.values() if each.user_id and not each.gone
    }
    async with host.db.read() as session:
        found = await people.load_many(session, numbers)
    return {numbers[each.id] for each in found.values() if each.is_on("dms") and not each.dm_channel_id}
