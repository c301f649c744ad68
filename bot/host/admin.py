"""What a server's admins can do to a match. Each act is announced in it, and none shows a secret."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.host import endings, pauses, seats
from bot.host.host import Host
from bot.host.loaded_match import LoadedMatch, edit
from bot.host.match_view import require_live
from bot.refusal import Refusal
from data import computer_results, ladder
from data.letters import LobbyCard, Notice
from data.match_model import Match
from words import tr


async def pause(host: Host, guild_id: int, match_id: int) -> None:
    async with _match(host, guild_id, match_id) as loaded:
        require_live(loaded.match)
        if loaded.match.pause and loaded.match.pause.by_admin:
            raise Refusal(tr("That match is already paused. `/admin resume` sets it going."))
        pauses.pause(loaded, by_admin=True)


async def resume(host: Host, guild_id: int, match_id: int) -> None:
    async with _match(host, guild_id, match_id) as loaded:
        require_live(loaded.match)
        if loaded.match.pause is None:
            raise Refusal(
                tr("That match is not paused. `/admin status` shows whether its posts are held up.")
            )
        if not loaded.people:
            raise Refusal(
                tr(
                    "Nobody is playing that match. "
                    "It goes on when a seat is taken, or `/admin cancel` ends it."
                )
            )
        pauses.resume(loaded, "admin_resumed")


async def extend(host: Host, guild_id: int, match_id: int, seconds: int) -> None:
    async with _match(host, guild_id, match_id) as loaded:
        require_live(loaded.match)
        if loaded.match.pause:
            raise Refusal(tr("That match is paused, so it has no deadline. Use `/admin resume` first."))
        loaded.match.put_back(seconds)
        loaded.tell("extended", seconds=seconds)


async def replace(
    host: Host, guild_id: int, match_id: int, *, user_id: int, admin_id: int, successor_id: int | None
) -> Match:
    async with _match(host, guild_id, match_id) as loaded:
        await seats.replace(loaded, user_id, admin_id, successor_id)
    return loaded.view().match


async def cancel(host: Host, guild_id: int, match_id: int) -> None:
    async with _match(host, guild_id, match_id) as loaded:
        if not loaded.match.open:
            raise Refusal(tr("That match is already over. `/admin void` takes a result off the ladder."))
        endings.close(loaded, "cancelled")


async def void(host: Host, guild_id: int, match_id: int) -> None:
    if not await _void(host, guild_id, match_id):
        raise Refusal(tr("That match has no result on the ladder. `/admin cancel` ends an open one."))
    await ladder.rate_pending(host.db)


async def void_all_of(host: Host, guild_id: int, user_id: int) -> int:
    """Void all of a person's matches, and return how many that was."""
    async with host.db.read() as session:
        match_ids = await ladder.voidable(session, guild_id, user_id)
    voided = [await _void(host, guild_id, match_id, quietly=True) for match_id in match_ids]
    await ladder.rate_pending(host.db)
    return sum(voided)


async def void_wins_of(host: Host, guild_id: int, user_id: int) -> int:
    """Take a person's wins away, and return how many. Nobody else loses what they won."""
    await ladder.rate_pending(host.db)
    async with host.db.write() as session:
        await ladder.pin_skill(session, guild_id, user_id)
        match_ids = await ladder.unbeaten(session, guild_id, user_id)
    taken = [
        await _disqualify(host, guild_id, match_id, user_id)
        or await _void(host, guild_id, match_id, quietly=True)
        for match_id in match_ids
    ]
    await ladder.rate_pending(host.db)
    return sum(taken)


async def _disqualify(host: Host, guild_id: int, match_id: int, user_id: int) -> bool:
    async with _match(host, guild_id, match_id) as loaded:
        seat = loaded.match.seat_of(user_id)
        async with host.db.write() as session:
            if seat is None or not await ladder.disqualify(session, guild_id, match_id, user_id):
                return False
            endings.disqualify(loaded.match, seat)
            _tell_everyone(loaded, loaded.notice("disqualified", seat), quietly=True)
            await loaded.save(session)
        host.announce(loaded.match, loaded.due_at)
    return True


async def _void(host: Host, guild_id: int, match_id: int, *, quietly: bool = False) -> bool:
    async with _match(host, guild_id, match_id) as loaded:
        async with host.db.write() as session:
            if not await ladder.void(session, guild_id, match_id):
                return False
            await computer_results.void(session, match_id)
            loaded.match.ratings, loaded.match.voided = [], True
            _tell_everyone(loaded, Notice("voided"), quietly=quietly)
            await loaded.save(session)
        host.announce(loaded.match, loaded.due_at)
    return True


def _tell_everyone(loaded: LoadedMatch, notice: Notice, *, quietly: bool) -> None:
    """Announce a change of a finished match's result, and correct its card."""
    loaded.post(notice)
    loaded.post(LobbyCard())
    for user_id in loaded.match.players_ever:
        loaded.send_to(user_id, notice)
    if quietly:
        loaded.hush(loaded.match.players_ever)


@asynccontextmanager
async def _match(host: Host, guild_id: int, match_id: int) -> AsyncIterator[LoadedMatch]:
    async with edit(host, match_id) as loaded:
        if loaded.match.guild_id != guild_id:
            raise Refusal(tr("This server has no match with that number. `/admin list` shows its open ones."))
        yield loaded
