"""Starting a game against the computer: a new one, or one from a position of a match that is over."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.commands import membership, moves, venues
from bot.commands.reply import Reply
from bot.host import own_level
from bot.host.lobby import quick_play, retries
from bot.host.match_view import MatchView
from bot.host.own_level import OwnLevel
from bot.messages import lobby
from bot.ui.job import Job
from data.match_model import PRIVATE, Match, Player


async def start(reply: Reply, draft: Match, channel_id: int, level: str) -> None:
    """Fill the draft with computers of that level or, if none is named, of the person's own."""
    own = None
    if not level:
        async with reply.host.db.read() as session:
            own = await own_level.of(session, reply.user_id, draft.game)
        level = own.key
    view = await reply.saving(quick_play.with_computers(reply.host, draft, channel_id, level))
    await _show_started(reply, view, own)


async def from_choice(reply: Reply, match_id: int, seat: int, at: int) -> None:
    await _retry(reply, partial(retries.from_choice, reply.host, match_id, seat, at))


async def from_board(reply: Reply, match_id: int, stage: int) -> None:
    await _retry(reply, partial(retries.from_board, reply.host, match_id, stage))


async def _retry(reply: Reply, opened: Callable[[Player, int], Awaitable[MatchView]]) -> None:
    player = await membership.taking_a_seat(reply.interaction, PRIVATE)
    view = await reply.saving(opened(player, venues.PRIVATE_LIMIT))
    reply.guild_id = PRIVATE
    await _show_started(reply, view, None)


async def _show_started(reply: Reply, view: MatchView, own: OwnLevel | None) -> None:
    """Say whom the person is playing. In DMs their panel follows by itself, and in a server it is opened."""
    reply.match_id = view.match.id
    await reply.show(Job(lobby.started, view, own))
    if reply.interaction.guild_id is not None:
        await moves.my_turn(reply, view.match.id)
