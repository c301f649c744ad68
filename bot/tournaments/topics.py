"""The bulletins and the appointment that a tournament can owe. Each has its number for a subject."""

from data import appointments, bulletins, tournaments
from data.bulletins import Upkeep
from data.database import Session
from data.tournament_model import Tournament

POST, CHAMPION, CANCELLED = "tournament", "champion", "tournament cancelled"  # not shown
BYES = "byes"
PROGRESS = "tournament"
MENTIONS_A_POST = 50


async def owe(session: Session, tournament: Tournament, topic: str, now: float) -> None:
    """Owe one of a tournament's posts. While it is open, a deleted post comes back, as the way in."""
    upkeep: Upkeep = "watched" if tournament.open else "corrected"
    subject = str(tournament.id)
    await bulletins.owe(session, tournament.guild_id, topic, subject, tournament.channel_id, now, upkeep)


async def owe_byes(session: Session, tournament: Tournament, now: float) -> None:
    if any(len(table.players) == 1 for table in tournament.tables):
        await bulletins.owe(
            session, tournament.guild_id, BYES, str(tournament.id), tournament.channel_id, now
        )


async def owe_cancellation(session: Session, tournament: Tournament, now: float) -> None:
    """Owe as many posts as it takes to mention everyone. The subject also says where each begins."""
    for first in range(0, len(await tournaments.entrants(session, tournament.id)), MENTIONS_A_POST):
        subject = f"{tournament.id} {first}"
        await bulletins.owe(session, tournament.guild_id, CANCELLED, subject, tournament.channel_id, now)


async def look_again(session: Session, tournament: Tournament, when: float = 0.0) -> None:
    """Make its appointment for that match time, or for now."""
    await appointments.schedule(session, tournament.guild_id, PROGRESS, str(tournament.id), when)


async def open_on_its_date(session: Session, tournament: Tournament, wall: float) -> None:
    subject = str(tournament.id)
    await appointments.schedule(
        session, tournament.guild_id, PROGRESS, subject, tournament.opens_at, dated_at=wall
    )
