"""Keeping a person out of a server's games."""

from bot.host import seats
from bot.host.host import Host
from bot.host.loaded_match import LoadedMatch, edit
from bot.host.lobby import lobbies
from bot.refusal import Refusal
from data import appointments, bans, corrections, ladder, matches, memberships
from data.appointments import Appointment
from data.memberships import Membership
from words import tr

TOPIC = "ban"


async def ban(host: Host, member: Membership, admin_id: int) -> None:
    """Ban a person. An appointment empties their seats, so that a restart cannot leave it half done."""
    guild_id, user_id = member.guild_id, member.user_id
    if user_id == admin_id:
        raise Refusal(tr("You cannot ban yourself. `/resign` leaves a match."))
    async with host.db.write() as session:
        if not await bans.add(session, guild_id, user_id):
            # Translators: "They" is one person.
            raise Refusal(tr("They are banned already. `/admin unban` lets them back."))
        # A match finds its players' names, and so their bans, through their memberships.
        if await matches.naming(session, user_id):
            await memberships.ensure(session, member)
        await ladder.update_person(session, guild_id, user_id)
        await corrections.person_changed(session, guild_id, user_id, host.clock.wall())
        await appointments.schedule(session, guild_id, TOPIC, f"{user_id} {admin_id}")


async def unban(host: Host, guild_id: int, user_id: int) -> None:
    async with host.db.write() as session:
        if not await bans.lift(session, guild_id, user_id):
            # Translators: "They" is one person.
            raise Refusal(tr("They are not banned here."))
        await ladder.update_person(session, guild_id, user_id)
        await corrections.person_changed(session, guild_id, user_id, host.clock.wall())


def people_in(appointment: Appointment) -> tuple[int, int]:
    """Who was banned, and by whom."""
    user_id, admin_id = map(int, appointment.subject.split())
    return user_id, admin_id


async def empty_seats(host: Host, appointment: Appointment) -> None:
    user_id, admin_id = people_in(appointment)
    async with host.locks["person", user_id]:
        async with host.db.read() as session:
            found = await matches.open_in_guild(session, appointment.guild_id)
        for match in found:
            if user_id in match.named_ids:
                async with edit(host, match.id) as loaded:
                    await _take_out(loaded, user_id, admin_id)


async def _take_out(loaded: LoadedMatch, user_id: int, admin_id: int) -> None:
    match = loaded.match
    for chair in match.seats:
        if chair.offered_to == user_id:
            chair.offered_to = None
    if match.status == "lobby":
        match.invited = [other for other in match.invited if other != user_id]
        lobbies.unseat(loaded, user_id)
    elif match.status == "live" and user_id in match.user_ids:
        await seats.replace(loaded, user_id, admin_id, None)
