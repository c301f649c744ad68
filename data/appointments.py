"""What is to be done for a server at a set time: after so much match time, or on a date."""

import math

from msgspec import Struct

from data import guilds
from data.database import Session

_SET_BACK = 60
"""An appointment that seems to have been made so many seconds from now was dated by a wrong clock."""


class Appointment(Struct, frozen=True):
    id: int
    guild_id: int
    topic: str
    """What is to be done. Once released, a topic's name is fixed."""
    subject: str
    due_at: float
    dated_at: float | None
    """Set if `due_at` is a date, in Unix time: when the appointment was made."""


async def schedule(
    session: Session,
    guild_id: int,
    topic: str,
    subject: str,
    due_at: float = 0.0,
    *,
    dated_at: float | None = None,
) -> None:
    """Replace any on the same topic and subject, even one under way. By default it is due at once."""
    await guilds.ensure(session, guild_id)
    await session.run(
        "INSERT OR REPLACE INTO appointments VALUES (NULL, ?, ?, ?, ?, ?)",
        *(guild_id, topic, subject, due_at, dated_at),
    )
    session.made_due = True


async def load(session: Session, appointment_id: int) -> Appointment | None:
    row = await session.one("SELECT * FROM appointments WHERE id = ?", appointment_id)
    return row and Appointment(*row)


async def is_scheduled(session: Session, guild_id: int, topic: str, subject: str) -> bool:
    sql = "SELECT 1 FROM appointments WHERE guild_id = ? AND topic = ? AND subject = ?"
    return bool(await session.value(sql, guild_id, topic, subject))


async def due(session: Session, now: float, wall: float) -> tuple[list[Appointment], float | None]:
    """Those that are due, and the seconds until the next is. One dated by a wrong clock is due at once."""
    wait = f"iif(dated_at IS NULL, due_at - ?1, iif(dated_at > ?2 + {_SET_BACK}, 0, due_at - ?2))"
    ready = await session.all(f"SELECT * FROM appointments WHERE {wait} <= 0 ORDER BY {wait}, id", now, wall)
    sleep = await session.value(f"SELECT min({wait}) FROM appointments WHERE {wait} > 0", now, wall)
    return [Appointment(*row) for row in ready], sleep


async def postpone(
    session: Session, appointment: Appointment, seconds: float, now: float, wall: float
) -> None:
    """Put an appointment off by some seconds. One that fell due before its date stays due."""
    if appointment.dated_at is not None and appointment.due_at > wall:
        return
    due_at = seconds + (now if appointment.dated_at is None else wall)
    sql = "UPDATE appointments SET due_at = ?, dated_at = min(dated_at, ?) WHERE id = ?"
    await session.run(sql, due_at, wall, appointment.id)
    session.made_due = True


async def doubt_dates(session: Session) -> None:
    """Make every appointment that has a date due at once, so that it is dated afresh."""
    await session.run("UPDATE appointments SET dated_at = ? WHERE dated_at NOT NULL", math.inf)
    session.made_due = True


async def remove(session: Session, appointment_id: int) -> None:
    await session.run("DELETE FROM appointments WHERE id = ?", appointment_id)


async def cancel(session: Session, guild_id: int, topic: str, subject: str) -> None:
    sql = "DELETE FROM appointments WHERE guild_id = ? AND topic = ? AND subject = ?"
    await session.run(sql, guild_id, topic, subject)
