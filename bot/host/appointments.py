"""Runs a server's appointments. One that is cut short is run again, so running it twice must do no harm."""

import logging
from collections.abc import Awaitable, Callable, Mapping

from bot.host.host import Host
from data import appointments
from data.appointments import Appointment

log = logging.getLogger(__name__)

RETRY_AFTER = 600.0

Handlers = Mapping[str, Callable[[Host, Appointment], Awaitable[None]]]
"""What to run, by topic. If the clock is set back, work for a date is run early and must reschedule."""


async def run_due(host: Host, handlers: Handlers, appointment: Appointment) -> None:
    """Run an appointment, unless it has been replaced or put off since it was found to be due."""
    async with host.db.read() as session:
        if await appointments.load(session, appointment.id) != appointment:
            return
    try:
        await handlers[appointment.topic](host, appointment)
    except Exception:
        log.exception("Server %d: its appointment on %s is put off", appointment.guild_id, appointment.topic)
        async with host.db.write() as session:
            await appointments.postpone(
                session, appointment, RETRY_AFTER, host.clock.now(), host.clock.wall()
            )
    else:
        async with host.db.write() as session:
            await appointments.remove(session, appointment.id)
