"""`/replay`: a match as an animation, or board by board."""

import discord
from discord import app_commands

from bot.commands import match_lookup, sharing
from bot.commands.building import described
from bot.commands.reply import Reply, answering
from bot.host import views
from bot.host.match_view import MatchView, no_game
from bot.host.workers import Urgency
from bot.messages import replays
from bot.ui.job import Job
from bot.ui.routes import Verb, route
from data import history
from engine.record import Frame


@app_commands.command(
    description=described("Watch a match again: as an animation with its scores, or board by board")
)
@app_commands.describe(match=described("Which match, finished or live"))
@app_commands.autocomplete(match=match_lookup.suggest_played)
async def replay(interaction: discord.Interaction, match: str | None = None) -> None:
    async with answering(interaction) as reply:
        if match_id := await match_lookup.find(
            reply, match, lambda found: route(Verb.REPLAY, found.key), ended="too"
        ):
            await show_replay(reply, match_id)


async def show_replay(reply: Reply, match_id: int) -> None:
    view = await _started(reply, match_id)
    postable = await sharing.possible_for(reply, view)
    if await reply.text_only():
        await reply.show(Job(replays.in_words, view, await _frames(reply, view), postable=postable))
    else:
        record = await views.record_of(reply.host, match_id)
        await reply.show(Job(replays.in_pictures, view, record, postable=postable), Urgency.LONG_ANSWER)


async def post_replay(reply: Reply, match_id: int) -> None:
    view = await _started(reply, match_id)
    copy = Job(replays.public_copy, view, await views.record_of(reply.host, match_id))
    await sharing.post_match(reply, view, f"replay {match_id}", copy, Urgency.LONG_ANSWER)  # not shown


async def open_boards(reply: Reply, match_id: int, stage: int) -> None:
    await reply.show(await _board_page(reply, match_id, stage, in_words=False))


async def step(reply: Reply, match_id: int, stage: int, in_words: int) -> None:
    await reply.turn_page(await _board_page(reply, match_id, stage, in_words=bool(in_words)))


async def post_board(reply: Reply, match_id: int, stage: int) -> None:
    view = await _started(reply, match_id)
    frames = await _frames(reply, view)
    stage = _nearest_stage(frames, stage)
    copy = Job(replays.public_board, view, frames, stage)
    await sharing.post_match(reply, view, f"board {match_id} {stage}", copy)  # not shown


async def _board_page(reply: Reply, match_id: int, stage: int, *, in_words: bool) -> Job:
    view = await _started(reply, match_id)
    frames = await _frames(reply, view)
    return Job(
        replays.board_page,
        view,
        frames,
        _nearest_stage(frames, stage),
        in_words=in_words,
        text_only=await reply.text_only(),
        postable=await sharing.possible_for(reply, view),
    )


def _nearest_stage(frames: list[Frame], stage: int) -> int:
    """The nearest stage that has been played. After a restore, a button may name one that is yet to come."""
    return max(0, min(stage, len(frames) - 1))


async def _started(reply: Reply, match_id: int) -> MatchView:
    """The match's view. Refuses a lobby, and a match whose game cannot be loaded."""
    view = await views.view_of(reply.host, match_id)
    if view.rules is None:
        raise no_game(view.match)
    return view


async def _frames(reply: Reply, view: MatchView) -> list[Frame]:
    async with reply.host.db.read() as session:
        return await history.frames(session, view.match.id, 0, view.match.stage)
