"""A match before Start: opening it, and the presses on its lobby."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager

from bot.host import endings, own_level
from bot.host.host import Host
from bot.host.loaded_match import LoadedMatch, edit
from bot.host.lobby import lobby_checks, lobby_terms, seating, starting
from bot.host.match_view import MatchView
from bot.refusal import Refusal
from data import matches, outbox
from data.database import Session
from data.letters import LobbyCard, Notice
from data.match_model import Match, Player, Seat
from data.name_codes import COMPUTERS
from engine.levels import level_called
from engine.registry import game_class
from words import Phrase, tr, tr_content, tr_plural

_ONLY_CREATOR_REMOVES = Phrase("Only the lobby's creator can remove someone, so ask {creator}.")
_ONLY_CREATOR_ADDS_COMPUTERS = Phrase("Only the lobby's creator can add a computer, so ask {creator}.")
_ONLY_CREATOR_REMOVES_COMPUTERS = Phrase(
    "Only the lobby's creator can remove the computers, so ask {creator}."
)
_ONLY_CREATOR_STARTS = Phrase(
    "Only the lobby's creator can start it until they have been silent for 12 hours, so ask {creator}."
)


def draft(
    guild_id: int,
    creator: Player,
    game: str,
    options: Mapping[str, str],
    time_limit: int,
    invited: Sequence[int] = (),
    opened_by: int = 0,
) -> Match:
    return Match(
        guild_id=guild_id,
        game=game,
        options=game_class(game).complete_options(options),
        time_limit=time_limit,
        creator_id=creator.id,
        opened_by=opened_by,
        seats=[Seat(name=creator.name, username=creator.username, user_id=creator.id)],
        invited=[user_id for user_id in dict.fromkeys(invited) if user_id != creator.id],
    )


async def open_lobby(host: Host, match: Match, channel_id: int, *, post_after: float = 0.0) -> MatchView:
    """Store a new lobby. Its card is posted after `post_after` seconds, unless the caller has posted it."""
    async with host.db.write() as session:
        loaded = await create(host, session, match, channel_id)
        if post_after:
            await outbox.hold(session, match.id, outbox.THREAD, host.clock.now() + post_after)
    host.announce(loaded.match, loaded.due_at)
    return loaded.view()


async def create(host: Host, session: Session, match: Match, channel_id: int) -> LoadedMatch:
    """Store a new lobby in the caller's transaction. It starts at once if it is already full."""
    if not match.private and await matches.count_in_guild(session, match.guild_id) >= host.limits.per_server:
        raise Refusal(
            tr_plural(
                "This server has {count} open match, the most allowed: join one, or try again later.",
                "This server has {count} open matches, the most allowed: join one, or try again later.",
                host.limits.per_server,
            )
        )
    place = await matches.create(session, match, channel_id)
    loaded, creator = LoadedMatch(host.clock, match, place, {}), match.user_ids[0]
    await seating.admit(host, session, loaded, creator)
    await _pressed(host, loaded, creator)
    if match.rematch_of is not None:
        for user_id in match.invited:
            loaded.send_to(user_id, loaded.notice("rematch", 0))
    await loaded.save(session)
    return loaded


async def join(host: Host, match_id: int, player: Player) -> None:
    async with host.locks["person", player.id], _pressing(host, match_id, player.id) as loaded:
        match = loaded.match
        if match.seat_of(player.id) is not None:
            if lobby_terms.has_filled(match):
                return
            raise Refusal(tr("You already have a seat. You will get a DM when the match starts."))
        if match.bars(player.id):
            raise Refusal(tr("The lobby's creator has removed you from it. `/tables` lists the others."))
        kept = len(match.seats) < lobby_terms.most_seats(match) and not match.invite_only
        if kept and not lobby_terms.has_a_seat_for(match, player.id):
            raise Refusal(
                tr("The seats that are left are kept for those invited. `/tables` lists the others.")
            )
        _add_seat(match, Seat(name=player.name, username=player.username, user_id=player.id))
        async with host.db.read() as session:
            await seating.admit(host, session, loaded, player.id)


async def say_ready(host: Host, match_id: int, user_id: int, *, all_in: bool = False) -> None:
    """Note that a player is here. With `all_in`, the lobby waits for no further seat."""
    async with _pressing(host, match_id, user_id) as loaded:
        _require_seat(loaded.match, user_id)
        if all_in:
            loaded.match.seats_wanted = len(loaded.match.seats)


async def leave(host: Host, match_id: int, user_id: int) -> None:
    """Give up a seat, or decline one that is kept. A seat at a table by invitation stays kept."""
    async with edit(host, match_id) as loaded:
        match = _lobby(loaded)
        if user_id not in match.invited:
            _require_seat(match, user_id)
        may_return = match.invite_only and user_id in match.user_ids
        match.invited = [other for other in match.invited if other != user_id] + [user_id] * may_return
        unseat(loaded, user_id)


def unseat(loaded: LoadedMatch, user_id: int) -> None:
    match = loaded.match
    match.seats = [seat for seat in match.seats if seat.user_id != user_id]
    if match.creator_id == user_id:
        match.creator_id = next(iter(match.user_ids), None)
    if match.invite_only and match.seats_wanted:
        could_come = max(len(match.seats) + len(match.expected), game_class(match.game).seats[0])
        match.seats_wanted = min(match.seats_wanted, could_come)
    lobby_checks.touch(loaded)
    if lobby_terms.has_filled(match):
        match.check_at = loaded.clock.now()
    if not match.user_ids:
        endings.close(loaded, "deserted")


async def remove_player(host: Host, match_id: int, user_id: int, mark: str) -> None:
    """Remove the player with that `Match.mark_of` from the lobby, and bar them from joining again."""
    async with _pressing(host, match_id, user_id) as loaded:
        match = _require_creator(loaded.match, user_id, _ONLY_CREATOR_REMOVES)
        removed = next((other for other in match.user_ids if match.mark_of(other) == mark), user_id)
        if removed == user_id:
            # Translators: "They" is one person, who has left a lobby.
            raise Refusal(tr("They have already left."))
        match.barred.append(removed)
        match.invited = [other for other in match.invited if other != removed]
        unseat(loaded, removed)
        loaded.send_to(removed, Notice("removed"))


async def show_again(host: Host, match_id: int) -> None:
    """Owe the lobby's card again: someone is looking for it, so it may have been deleted."""
    async with edit(host, match_id) as loaded:
        loaded.post(LobbyCard())


async def add_computer(host: Host, match_id: int, user_id: int, level: str = "") -> None:
    """Seat a computer. With no level named it is of the creator's own level."""
    async with _pressing(host, match_id, user_id) as loaded:
        match = _require_creator(loaded.match, user_id, _ONLY_CREATOR_ADDS_COMPUTERS)
        async with host.db.read() as session:
            seat_computer(match, level or (await own_level.of(session, user_id, match.game)).key)


def seat_computer(match: Match, level: str) -> None:
    key = level_called(level)
    if key is None:
        raise Refusal(tr("Choose the computer's level from the lobby's menu."))
    taken = {seat.name for seat in match.seats if seat.level}
    _add_seat(match, Seat(name=next((name for name in COMPUTERS if name not in taken), ""), level=key))


async def remove_computers(host: Host, match_id: int, user_id: int) -> None:
    async with _pressing(host, match_id, user_id) as loaded:
        match = _require_creator(loaded.match, user_id, _ONLY_CREATOR_REMOVES_COMPUTERS)
        match.seats = [seat for seat in match.seats if seat.level is None]


async def start(host: Host, match_id: int, user_id: int) -> None:
    async with edit(host, match_id) as loaded:
        match = _lobby(loaded)
        if match.seat_of(user_id) is None or host.clock.now() < lobby_terms.anyone_may_start_at(match):
            _require_creator(match, user_id, _ONLY_CREATOR_STARTS)
        game = game_class(match.game)
        if len(match.seats) < game.seats[0]:
            raise Refusal(
                tr_plural(
                    "{game} needs at least {count} player: wait for a friend, or press **Add computer**.",
                    "{game} needs at least {count} players: wait for a friend, or press **Add computer**.",
                    game.seats[0],
                    game=tr_content(game.title),
                )
            )
        await starting.begin(host, loaded, user_id)


@asynccontextmanager
async def _pressing(host: Host, match_id: int, user_id: int) -> AsyncIterator[LoadedMatch]:
    async with edit(host, match_id) as loaded:
        _lobby(loaded)
        yield loaded
        await _pressed(host, loaded, user_id)


async def _pressed(host: Host, loaded: LoadedMatch, user_id: int) -> None:
    for seat in loaded.match.seats:
        if seat.user_id == user_id:
            seat.pressed_at, seat.asked = host.clock.now(), ""
    lobby_checks.touch(loaded)
    await starting.start_if_filled(host, loaded, user_id)


def _lobby(loaded: LoadedMatch) -> Match:
    if loaded.match.status == "live":
        raise Refusal(tr("That match has started. `/tables` lists the open ones, and `/games` your own."))
    if loaded.match.status != "lobby":
        raise Refusal(tr("That lobby has closed. Open a new one with `/play`."))
    return loaded.match


def _require_seat(match: Match, user_id: int) -> None:
    if match.seat_of(user_id) is None:
        raise Refusal(tr("You have no seat here. Press **Join** to take one."))


def _require_creator(match: Match, user_id: int, otherwise: Phrase) -> Match:
    if user_id != match.creator_id:
        raise Refusal(otherwise.fill(creator=f"<@{match.creator_id}>"))
    return match


def _add_seat(match: Match, seat: Seat) -> None:
    if len(match.seats) >= (most := lobby_terms.most_seats(match)):
        raise Refusal(
            tr_plural(
                "The {count} seat is taken. `/tables` lists the other lobbies.",
                "All {count} seats are taken. `/tables` lists the other lobbies.",
                most,
            )
        )
    match.seats.append(seat)
