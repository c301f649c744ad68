"""When a server's posts have been held for an hour, those who can mend it or are kept waiting are told."""

from bot.host.host import Host
from data import appointments, bulletins, guilds, matches, memberships, outbox, people
from data.appointments import Appointment

TOPIC = "held"
TOLD_AFTER = 3600.0
ADMINS_TOLD = 2
"""One may have closed their DMs."""


async def tell_if_long(host: Host, appointment: Appointment) -> None:
    """Owe a DM to each player of a match newly held for that long, and to admins if none was held before."""
    guild_id, until = appointment.guild_id, host.clock.now() - TOLD_AFTER
    async with host.db.read() as session:
        holds = await outbox.holds(session, guild_id)
        told_until = (await guilds.settings(session, guild_id)).holds_told_until
        new = [hold for hold in holds if told_until < hold.since <= until]
        held = await matches.find_many(session, [hold.match_id for hold in new if hold.match_id])
        players = await people.load_many(session, {each for match in held for each in match.user_ids})
    told = {person.id for person in players.values() if person.is_on("dms")}
    if new and new[0] is holds[0]:
        told.update(await _admins(host, guild_id))
    async with host.db.write() as session:
        for user_id in told:
            await bulletins.owe(session, guild_id, TOPIC, str(user_id), 0, host.clock.wall(), user_id=user_id)
        if new:
            settings = await guilds.settings(session, guild_id)
            settings.holds_told_until = until
            await guilds.save_settings(session, guild_id, settings)
        if later := [hold.since for hold in await outbox.holds(session, guild_id) if hold.since > until]:
            await appointments.schedule(session, guild_id, TOPIC, "", later[0] + TOLD_AFTER + 1)


async def _admins(host: Host, guild_id: int) -> list[int]:
    async with host.db.read() as session:
        known = await people.load_many(session, await memberships.admins(session, guild_id))
    chosen: list[int] = []
    for person in sorted(known.values(), key=lambda person: not person.is_on("dms")):
        if len(chosen) < ADMINS_TOLD and await host.discord.has_member(guild_id, person.id) is not False:
            chosen.append(person.id)
    return chosen
