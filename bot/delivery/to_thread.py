"""Sends the letters that go to a match's thread."""

import discord

from bot.delivery import discord_errors
from bot.delivery.delivery import Delivery
from bot.delivery.match_thread import MatchThread
from bot.host.workers import Urgency
from bot.messages import notices, posts
from bot.ui import render_pool
from bot.ui.job import Job
from data import guilds
from data.letters import Board, ClearStatus, Finale, LobbyCard, Notice, StatusLine


async def post(delivery: Delivery) -> None:
    view, thread = delivery.view, MatchThread(delivery)
    match delivery.entry.letter:
        case LobbyCard():
            await thread.update_card()
        case Board(stage):
            await _post_board(delivery, stage)
            if delivery.repeat:
                delivery.follow_up.append(StatusLine())  # The board that stands may be an earlier try's.
        case StatusLine():
            await _update_status(delivery)
        case ClearStatus(stage, message_id):
            await _clear_status(delivery, stage, message_id)
        case Notice() as notice:
            news = await render_pool.run(Job(notices.for_table, view, notice), Urgency.BOARD)
            await thread.say(news, silent=not await delivery.awake(news.message.mentions))
        case Finale() if view.match.outcome:
            last = (await delivery.frames(view.match.stage))[-1]
            await thread.say(
                await render_pool.run(Job(posts.finale, view, last, view.match.outcome), Urgency.BOARD)
            )


async def _post_board(delivery: Delivery, stage: int) -> None:
    match, place = delivery.view.match, delivery.place
    composed = await render_pool.run(
        await _board(delivery, stage, with_status=stage == match.stage), Urgency.BOARD
    )
    has_status = bool(composed.message.footer)
    message_id = await MatchThread(delivery).say(composed, name=f"b{match.id:x}.{stage:x}")
    if place.status_shown and place.board_id and place.board_stage is not None:
        delivery.follow_up.append(ClearStatus(place.board_stage, place.board_id))
    # An earlier try may have said who was awaited, though the match has moved on since.
    place.board_id, place.board_stage, place.status_shown = message_id, stage, has_status or delivery.repeat


async def _update_status(delivery: Delivery) -> None:
    match, place = delivery.view.match, delivery.place
    if place.board_stage != match.stage:
        return
    composed = await render_pool.run(
        (await _board(delivery, match.stage, with_status=True)).without_picture(), Urgency.DM
    )

    async def edit(thread_id: int) -> None:
        if place.board_id is not None:
            await delivery.sender.reword(thread_id, place.board_id, composed)

    try:
        if match.open:
            await MatchThread(delivery).in_thread(edit)
        elif place.board_id is not None:
            await _clear_status(delivery, match.stage, place.board_id)
    except discord.HTTPException as error:
        if error.code not in discord_errors.MESSAGE_GONE:
            raise
        place.board_id, place.moves = None, place.moves + 1
        await delivery.save_place()
    place.status_shown = bool(composed.message.footer) and place.board_id is not None
    if place.board_id is None and match.open:
        await _post_board(delivery, match.stage)


async def _clear_status(delivery: Delivery, stage: int, message_id: int) -> None:
    composed = await render_pool.run(
        (await _board(delivery, stage, with_status=False)).without_picture(), Urgency.DM
    )
    with discord_errors.ignoring_lasting_errors():
        await delivery.sender.reword(delivery.place.thread_id or 0, message_id, composed)


async def _board(delivery: Delivery, stage: int, *, with_status: bool) -> Job:
    match = delivery.view.match
    async with delivery.host.db.look_up() as session:
        animate = (await guilds.settings(session, match.guild_id)).animate
    frames = await delivery.frames(stage)
    return Job(posts.board, delivery.view, stage, frames, animate=animate, with_status=with_status)
