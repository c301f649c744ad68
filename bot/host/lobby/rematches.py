"""Playing again with the same people."""

from bot.host.host import Host
from bot.host.loaded_match import LoadedMatch, edit, load
from bot.host.lobby.lobbies import create, draft, join, say_ready
from bot.host.match_view import MatchView
from bot.refusal import Refusal
from data import matches
from data.match_model import Match, Player, Seat
from engine.registry import game_class
from words import tr


async def rematch(host: Host, match_id: int, player: Player) -> MatchView:
    """Seat the player in the rematch, opening it if they are first. It starts when all have come back."""
    async with host.locks["rematch", match_id]:
        old = await load(host, match_id)
        if old.match.last_seat_of(player.id) is None:
            raise Refusal(tr("A rematch is for those who played. Start a match of your own with `/play`."))
        if not old.match.table_rules.rematch:
            raise Refusal(tr("This table has no rematch. Start a match of your own with `/play`."))
        if old.match.open:
            raise Refusal(tr("This match is still being played. Press **My turn** under the board."))
        async with host.db.read() as session:  # A lobby that closed long ago is no longer kept.
            kept = await matches.find(session, old.match.rematch_id or 0)
        new = await load(host, kept.id) if kept else None
        if new is None or new.match.status == "closed":
            new = await _open_rematch(host, match_id, player)
        elif new.match.seat_of(player.id) is None:
            await join(host, new.match.id, player)
            new = await load(host, new.match.id)
        match = new.match
        everyone = set(_last_holders(old.match)) <= set(match.user_ids)
        if match.status == "lobby" and everyone and len(match.seats) >= game_class(match.game).seats[0]:
            await say_ready(host, match.id, player.id, all_in=True)
        return (await load(host, match.id)).view()


async def _open_rematch(host: Host, match_id: int, player: Player) -> LoadedMatch:
    async with edit(host, match_id) as old:
        before = old.match
        match = draft(
            before.guild_id,
            player,
            before.game,
            before.options,
            before.time_limit,
            _last_holders(before),
        )
        match.seats += [Seat(name=seat.name, level=seat.level) for seat in before.seats if seat.level]
        match.rematch_of, match.rematch_of_tag, match.friendly = before.id, before.tag, before.friendly
        match.invite_only, match.in_place = before.invite_only, before.in_place
        match.seats_wanted = len(match.seats) if before.solo else None
        async with host.db.write() as session:
            new = await create(host, session, match, old.place.channel_id)
            before.rematch_id = match.id
            await old.save(session)
    host.announce(new.match, new.due_at)
    return new


def _last_holders(match: Match) -> list[int]:
    return [seat.last_holder for seat in match.seats if seat.last_holder is not None]
