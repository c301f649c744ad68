"""Runs a server's appointments. One that is cut short is run again, so running it twice must do no harm."""

import logging
from collections.abc import Awaitable, Callable, Mapping

from bot.host.host import Host
from data import appointments
from data.appointments import Appointment

log = logging.getLogger(__name__)

RETRY_AFTER = 600.0

Keepers = Mapping[str, Callable[[Host, Appointment], Awaitable[None]]]
"""By topic. One for a date may be run early, if the clock has been set back, and must then date it afresh."""


async def keep(host: Host, keepers: Keepers, appointment: Appointment) -> None:
    """Run it, unless it has been replaced or put off since it was found to be due."""
    async with host.db.read() as session:
        if await appointments.load(session, appointment.id) != appointment:
            return
    try:
        await keepers[appointment.topic](host, appointment)
    except Exception:
        log.exception("Server %d: its appointment on %s is put off", appointment.guild_id, appointment.topic)
        async with host.db.write() as session:
            await appointments.postpone(
                session, appointment, RETRY_AFTER, host.clock.now(), host.clock.wall()
            )
    else:
        async with host.db.write() as session:
            await appointments.remove(session, appointment.id)
