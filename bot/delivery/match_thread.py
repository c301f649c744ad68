"""A match's card and thread on Discord, mended when they are archived, locked or deleted."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import discord
from discord.utils import snowflake_time

from bot.delivery import discord_errors
from bot.delivery.delivery import Delivery
from bot.delivery.sender import RepeatGuard
from bot.host.workers import Urgency
from bot.messages import lobby, wording
from bot.ui import render_pool
from bot.ui.job import ComposedMessage, Job
from data import guilds, outbox, places
from data.causes import Cause
from data.letters import Letter, LobbyCard, StatusLine

T = TypeVar("T")

MENDS = 3


class MatchThread:
    def __init__(self, delivery: Delivery) -> None:
        self._delivery = delivery
        self._host, self._sender = delivery.host, delivery.sender
        self._view, self._place = delivery.view, delivery.place

    async def say(self, composed: ComposedMessage, *, name: str = "", silent: bool = True) -> int:
        """Post in the thread, or beside a lobby. `name`, by default the letter's, tells it from all others.

        A server may push every post to everyone, so only one that stands in for a DM is loud.
        """

        async def send(thread_id: int) -> int:
            guard = self._guard(name or f"t{self._delivery.entry.id:x}", composed.message.body)
            return await self._sender.send(
                thread_id, composed, guard, silent=silent, urgent=composed.picture is not None
            )

        if not (self._view.match.content or self._place.thread_id):
            return await send(self._place.channel_id)
        return await self.in_thread(send)

    async def in_thread(self, request: Callable[[int], Awaitable[T]]) -> T:
        """Make a request of the match's thread, opening or mending it as needed. Raises `Held`."""
        revived = False
        for _ in range(MENDS):
            thread_id = self._place.thread_id or await self._open_thread()
            try:
                return await request(thread_id)
            except discord.HTTPException as error:
                if (
                    error.code == discord_errors.THREAD_ARCHIVED
                    and not revived
                    and await self._revive(thread_id)
                ):
                    revived = True
                elif error.code in (discord_errors.THREAD_ARCHIVED, *discord_errors.NO_THREAD_TO_BE_HAD):
                    await self._move(self._place.channel_id)
                elif error.code in discord_errors.CHANNEL_GONE:
                    await self._take_down_card()
                    await self._move(None)
                else:
                    raise
        raise discord_errors.Held(Cause("no_thread"))

    async def update_card(self) -> None:
        place = self._place
        if place.card_id is not None:
            try:
                await (
                    self.in_thread(self._edit_card)
                    if self._view.match.in_place
                    else self._edit_card(place.channel_id)
                )
            except discord.HTTPException as error:
                if error.code not in discord_errors.MESSAGE_GONE | discord_errors.CHANNEL_GONE:
                    raise
                await self._lose_card()
        if place.card_id is None and self._view.match.status == "lobby":
            await self._post_card()

    async def _edit_card(self, channel_id: int) -> None:
        """Edit the card. A lobby keeps its picture, unless that is in another language. A match has none."""
        place, card = self._place, Job(lobby.card, self._view)
        if place.card_id is None:
            return
        if self._view.match.status == "lobby" and place.card_language == card.language:
            composed = await render_pool.run(card.without_picture(), Urgency.BOARD)
            await self._sender.reword(channel_id, place.card_id, composed)
        else:
            await self._sender.replace(channel_id, place.card_id, await render_pool.run(card, Urgency.BOARD))
            place.card_language = card.language

    async def _open_thread(self) -> int:
        place, match = self._place, self._view.match
        for _ in range(MENDS):
            card_id = place.card_id or await self._post_card()
            try:
                place.thread_id = await self._sender.open_thread(
                    place.channel_id, card_id, wording.title(match)
                )
                break
            except discord.HTTPException as error:
                if error.code in discord_errors.NO_THREAD_TO_BE_HAD:
                    break
                if error.code not in discord_errors.MESSAGE_GONE | discord_errors.CHANNEL_GONE:
                    raise
                await self._lose_card()
        place.thread_id = place.thread_id or place.channel_id
        await self._delivery.save_place()
        return place.thread_id

    async def _post_card(self) -> int:
        place, match = self._place, self._view.match
        composed = await render_pool.run(Job(lobby.card, self._view), Urgency.BOARD)
        guard = self._guard(f"c{match.id:x}", composed.message.body.partition("\n")[0] + "\n")
        if not place.moves and match.opened_by:
            # It may have gone out as the answer to `/play`, which has no nonce.
            guard = replace(guard, look_since=snowflake_time(match.opened_by).timestamp())
        try:
            place.card_id = await self._sender.send(
                place.channel_id, composed, guard, silent=not await self._must_ping()
            )
        except discord.HTTPException as error:
            if error.code not in discord_errors.CHANNEL_GONE:
                raise
            async with self._host.db.read() as session:
                games_channel = (await guilds.settings(session, match.guild_id)).channel_id
            if games_channel in (None, place.channel_id):
                raise discord_errors.Held(Cause("channel_gone")) from error
            place.channel_id = games_channel or place.channel_id
            return await self._post_card()
        place.card_language = composed.language
        may_be_outdated = match.version > 1 and (self._delivery.repeat or guard.look_since is not None)
        await self._save_place(owing=[LobbyCard()] if may_be_outdated else [])
        return place.card_id

    async def _must_ping(self) -> bool:
        """Whether the card is how those invited hear of it. A rematch tells them by DM if it can."""
        match = self._view.match
        invited = await self._delivery.awake(match.invited)
        return not self._place.moves and any(
            match.rematch_of is None or not each.is_on("dms") for each in invited
        )

    async def _revive(self, thread_id: int) -> bool:
        try:
            await self._sender.set_archived(thread_id, False)
        except discord.HTTPException as error:
            if discord_errors.is_temporary(error):
                raise
            return False
        return True

    async def _take_down_card(self) -> None:
        """Delete the card of a thread that is gone. A new thread comes with a new card."""
        try:
            if self._place.card_id is not None:
                await self._sender.delete(self._place.channel_id, self._place.card_id)
        except discord.HTTPException as error:
            if error.code not in discord_errors.MESSAGE_GONE | discord_errors.CHANNEL_GONE:
                raise
        self._place.card_id = None

    async def _lose_card(self) -> None:
        self._place.card_id = None
        self._place.moves += 1
        await self._delivery.save_place()

    async def _move(self, thread_id: int | None) -> None:
        """Carry on elsewhere. The status that this owes finds no board there, and so posts it."""
        place = self._place
        place.thread_id, place.board_id, place.status_shown = thread_id, None, False
        place.moves += 1
        await self._save_place(owing=[StatusLine()])

    async def _save_place(self, owing: list[Letter]) -> None:
        match, letters = self._view.match, [(outbox.THREAD, letter) for letter in owing]
        async with self._host.db.write() as session:
            await places.save(session, self._place)
            await outbox.add(session, match.guild_id, match.id, letters, self._host.clock.wall())

    def _guard(self, name: str, opening: str) -> RepeatGuard:
        return self._delivery.guard(f"{name}-{self._place.moves:x}", opening)
