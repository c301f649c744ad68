"""Getting into a game with one press: at whichever table has waited longest, or against the computer."""

from collections.abc import Callable
from contextlib import suppress

from bot.host import views
from bot.host.host import Host
from bot.host.lobby import lobbies, lobby_terms
from bot.host.match_view import MatchView
from bot.refusal import Refusal
from data import matches, places
from data.match_model import Match, Player
from data.places import Place
from engine.registry import game_class


async def with_people(
    host: Host, draft: Match, player: Player, channel_id: int, can_see: Callable[[Place], bool]
) -> MatchView:
    """A seat at the oldest open table on the draft's terms or, failing that, at a new one for the fewest."""
    async with host.locks["quick_play", draft.guild_id, draft.game]:
        async with host.db.read() as session:
            found = await matches.lobbies_in_guild(session, draft.guild_id)
            alike = [
                each for each in found if _alike(each, draft) and can_see(await places.load(session, each.id))
            ]
        for table in alike:
            nobody_away = not any(seat.holiday_until for seat in table.seats)
            if nobody_away and lobby_terms.has_a_seat_for(table, player.id):
                with suppress(Refusal):
                    await lobbies.join(host, table.id, player)
                    return await views.view_of(host, table.id)
        if own := [
            table for table in alike if player.id in table.user_ids and lobby_terms.has_an_open_seat(table)
        ]:
            return await views.view_of(host, own[0].id)
        draft.seats_wanted = game_class(draft.game).seats[0]
        return await lobbies.open_lobby(host, draft, channel_id)


async def with_computers(host: Host, draft: Match, channel_id: int, level: str) -> MatchView:
    """A new match or, if the person has yet to move in one just like it, that one."""
    (user_id,) = draft.user_ids
    async with host.locks["against_computers", user_id]:
        async with host.db.read() as session:
            own = await matches.seating(session, user_id, open=True)
        draft.seats_wanted = draft.seats_wanted or game_class(draft.game).seats[0]
        while len(draft.seats) < draft.seats_wanted:
            lobbies.seat_computer(draft, level)
        for match in own:
            if _terms(match) == _terms(draft) and not all(seat.moved for seat in match.seats):
                return await views.view_of(host, match.id)
        return await lobbies.open_lobby(host, draft, channel_id)


def _terms(match: Match) -> tuple[object, ...]:
    levels = sorted(seat.level or "" for seat in match.seats)
    return match.guild_id, match.game, match.options, match.time_limit, levels, match.retry


def _alike(table: Match, draft: Match) -> bool:
    if table.game != draft.game or table.friendly or table.in_place or table.time_limit != draft.time_limit:
        return False
    people_only = not any(seat.level for seat in table.seats)
    return people_only and game_class(table.game).complete_options(table.options) == draft.options
