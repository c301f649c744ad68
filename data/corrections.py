"""What is owed when something changes that many messages show. Only those that differ are then sent."""

from data import appointments, bulletins, matches, outbox
from data.database import Session
from data.letters import Correction, Letter, LobbyCard, Refresh, StatusLine
from data.match_model import Match


def letters_for(match: Match, *, card: bool = True) -> list[tuple[int, Letter]]:
    """The (lane, letter) pairs that bring an open match's card, status line and panels up to date."""
    live = match.status == "live"
    letters: list[tuple[int, Letter]] = [(user_id, Refresh()) for user_id in match.user_ids if live]
    if not match.private:
        letters += [(outbox.THREAD, StatusLine())] * live + [(outbox.THREAD, LobbyCard())] * (
            card or not live
        )
    return letters


async def person_changed(session: Session, guild_id: int, user_id: int, now: float) -> None:
    """Call it when someone's name in a server changes, or is hidden or shown again."""
    await bulletins.refresh(session, guild_id)
    for match in await matches.open_naming(session, user_id):
        if match.guild_id == guild_id:
            await outbox.add(session, guild_id, match.id, letters_for(match), now)
            session.made_due = True


async def reader_changed(session: Session, user_id: int, now: float) -> None:
    """Call it when someone chooses another language, in which their panels are then shown."""
    await _correct_lane(session, await matches.seating(session, user_id, open=True), user_id, now)


async def server_changed(session: Session, guild_id: int, now: float) -> None:
    """Call it when the language of a server's public posts changes."""
    await bulletins.refresh(session, guild_id)
    await _correct_lane(session, await matches.open_in_guild(session, guild_id), outbox.THREAD, now)


async def _correct_lane(session: Session, open_matches: list[Match], lane: int, now: float) -> None:
    """Owe those matches' corrections in one lane alone: a player's DMs, or the thread."""
    for match in open_matches:
        letters = [each for each in letters_for(match) if each[0] == lane]
        await outbox.add(session, match.guild_id, match.id, letters, now)
        session.made_due = True


async def deadlines_moved(session: Session, wall: float) -> None:
    """Call it when downtime has put every deadline off, or the clock has been set."""
    await appointments.doubt_dates(session)
    await bulletins.refresh_timed(session)
    await outbox.add_to_open_matches(session, Correction(), wall)
