"""`/replay`: a match as an animation, or board by board."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

import discord
from discord import app_commands
from msgspec import structs

from bot.commands import match_lookup, sharing
from bot.commands.reply import Reply, answering
from bot.games.fitting import lines
from bot.games.replay import replay_pictures
from bot.host import views
from bot.host.match_view import MatchView, no_game
from bot.messages import copies, replays, wording
from bot.refusal import Refusal
from bot.ui.job import unconverted
from bot.ui.message import Art, Button, Message, Row
from bot.ui.routes import Verb, route
from data import history
from engine.record import Frame

T = TypeVar("T")


@app_commands.command(description="Watch a match again: as an animation with its scores, or board by board")
@app_commands.describe(match="Which match, finished or live")
@app_commands.autocomplete(match=match_lookup.suggest_played)
async def replay(interaction: discord.Interaction, match: str | None = None) -> None:
    async with answering(interaction) as reply:
        if match_id := await match_lookup.find(
            reply, match, lambda found: route(Verb.REPLAY, found.key), ended="too"
        ):
            await show_replay(reply, match_id)


async def show_replay(reply: Reply, match_id: int) -> None:
    view, frames = await _played(reply, match_id)
    heading, story = replays.heading(view.match), replays.scores(view, frames)
    rows: list[Row] = [replays.ways_in(view)]
    if await sharing.possible_for(reply, view):
        rows.append([copies.button(route(Verb.POST_REPLAY, view.match.key))])
    if await reply.text_only():
        await reply.show(Message(lines(heading, story), rows))
        return
    film, chart = await _pictures(reply, view)
    await reply.show(Message(heading, art=film))
    await reply.show(Message(story, rows, chart))


async def post_replay(reply: Reply, match_id: int) -> None:
    view, frames = await _played(reply, match_id)

    async def write() -> Message:
        film, _ = await _pictures(reply, view)
        text = lines(replays.heading(view.match), replays.scores(view, frames))
        return Message(text, [replays.ways_in(view)], film)

    await sharing.post_match(reply, view, f"replay {match_id}", unconverted(await write()))


async def open_boards(reply: Reply, match_id: int, stage: int) -> None:
    await reply.show(await _step(reply, match_id, stage, in_words=False))


async def step(reply: Reply, match_id: int, stage: int, in_words: int) -> None:
    await reply.turn_page(await _step(reply, match_id, stage, in_words=bool(in_words)))


async def _step(reply: Reply, match_id: int, stage: int, *, in_words: bool) -> Message:
    view, frames = await _played(reply, match_id)
    stage, text_only = _within(frames, stage), await reply.text_only()
    switch = Button(
        "Picture" if in_words else "In words", route(Verb.STEP, view.match.key, stage, int(not in_words))
    )
    buttons = [] if text_only else [switch]
    if await sharing.possible_for(reply, view):
        buttons.append(copies.button(route(Verb.POST_BOARD, view.match.key, stage)))
    rows = replays.steps(view, frames, stage, in_words=in_words)
    page = replays.board(view, frames, stage, in_words=in_words or text_only)
    return replace(page, rows=[*rows, buttons] if buttons else rows)


async def post_board(reply: Reply, match_id: int, stage: int) -> None:
    view, frames = await _played(reply, match_id)
    stage = _within(frames, stage)

    async def write() -> Message:
        onward = Button("Step on from here", route(Verb.BOARDS, view.match.key, stage))
        return replace(replays.board(view, frames, stage), rows=[[onward]])

    await sharing.post_match(reply, view, f"board {match_id} {stage}", unconverted(await write()))


def _within(frames: list[Frame], stage: int) -> int:
    """After a restore, a button may name a board that is yet to come."""
    return max(0, min(stage, len(frames) - 1))


async def _played(reply: Reply, match_id: int) -> tuple[MatchView, list[Frame]]:
    view = await views.view_of(reply.host, match_id)
    if view.rules is None:
        raise no_game(view.match)
    async with reply.host.db.read() as session:
        return view, await history.frames(session, match_id, 0, view.match.stage)


async def _pictures(reply: Reply, view: MatchView) -> tuple[Art, Art]:
    """The film and the score chart."""
    record = await views.record_of(reply.host, view.match.id)
    record = structs.replace(record, names=list(wording.names(view.match, view.place).drawn))
    film, chart = await in_replay_slot(reply, lambda: replay_pictures(record))
    return Art(lambda: film), Art(lambda: chart)


async def in_replay_slot(reply: Reply, work: Callable[[], T]) -> T:
    replay_slots = reply.context.replay_slots
    if replay_slots.locked():
        raise Refusal("The bot is busy with other replays: try again in a few seconds.")
    async with replay_slots:
        return await asyncio.to_thread(work)
