"""What a lobby does unasked: it keeps its card up, looks for players, and in the end closes."""

from functools import partial

from bot.host import endings
from bot.host.host import Host
from bot.host.loaded_match import LoadedMatch
from bot.host.lobby import lobby_terms, starting
from data import bulletins, guilds
from data.database import Session
from data.letters import LobbyCard
from data.match_model import LOBBY_LIFE

CARD_CHECKS = (300, 6 * 3600)
"""The shortest and longest wait. Without the messages intent, only an edit shows that a card was deleted."""
SEAT_SHORT = "seat short"  # not shown
"""The topic of the bulletin that pings a server's role for a last player."""
PING_EVERY = 3600


def touch(loaded: LoadedMatch) -> None:
    """Note a change in the lobby: put off its closing, and owe an edit of its card."""
    loaded.match.deadline = loaded.clock.now() + LOBBY_LIFE
    loaded.match.check_at = loaded.clock.now() + CARD_CHECKS[0]
    loaded.post(LobbyCard())
    if len(loaded.match.seats) == lobby_terms.most_seats(loaded.match) - 1:
        loaded.also(partial(_ping, loaded=loaded))


def next_check(now: float, changed_at: float) -> float:
    """When to look next whether a message still stands. The wait grows while nothing about it changes."""
    return now + min(max(now - changed_at, CARD_CHECKS[0]), CARD_CHECKS[1])


async def check(host: Host, loaded: LoadedMatch) -> None:
    """Start the lobby if it has filled, close it if it has been idle too long, or else keep its card up."""
    match, now = loaded.match, loaded.clock.now()
    await starting.start_if_filled(host, loaded, None)
    if match.status != "lobby":
        return
    if match.deadline <= now:
        endings.close(loaded, "lobby_closed")
        return
    open_to_all = lobby_terms.anyone_may_start_at(match)
    match.check_at = next_check(now, match.deadline - LOBBY_LIFE)
    if now < open_to_all:
        match.check_at = min(match.check_at, open_to_all)
    else:
        for seat, chair in enumerate(match.seats):
            if chair.user_id not in (None, match.creator_id) and not chair.asked:
                starting.ask(loaded, seat, "may_start")
    loaded.post(LobbyCard())
    loaded.also(partial(_ping, loaded=loaded))


async def _ping(session: Session, loaded: LoadedMatch) -> None:
    match, now = loaded.match, loaded.clock.wall()
    if match.pinged or match.in_place or match.expected or not lobby_terms.is_a_seat_short(match):
        return
    settings = await guilds.settings(session, match.guild_id)
    if settings.ping_role_id and not 0 <= now - settings.pinged_at < PING_EVERY:
        match.pinged, settings.pinged_at = True, now
        await guilds.save_settings(session, match.guild_id, settings)
        await bulletins.owe(session, match.guild_id, SEAT_SHORT, str(match.id), loaded.place.channel_id, now)
