"""Takes a person out of every feature at once: from one server after a ban, or from all by an erasure."""

from bot.host import bans as host_bans
from bot.host import privacy
from bot.host.host import Host
from bot.tournaments import entries, locking
from data import bans
from data.appointments import Appointment


async def enforce_ban(host: Host, appointment: Appointment) -> None:
    """Take a banned person out of the server's tournaments and matches, unless the ban has been lifted."""
    guild_id, (user_id, _) = appointment.guild_id, host_bans.people_in(appointment)
    async with locking.lock(host, guild_id):  # Or a tournament could seat them between the two steps.
        async with host.db.write() as session:
            if not await bans.is_banned(session, guild_id, user_id):
                return
            await entries.withdraw_from_all(host, session, guild_id, user_id)
        await host_bans.empty_seats(host, appointment)


async def erase(host: Host, user_id: int) -> None:
    """Erase a person everywhere. Tournaments go first, so that no new table seats them meanwhile."""
    await entries.forget(host, user_id)
    await privacy.forget(host, user_id)


async def finish_erasing(host: Host, appointment: Appointment) -> None:
    """Carry on with an erasure that a restart or a full disk cut short."""
    await erase(host, int(appointment.subject))
