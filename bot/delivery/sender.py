"""Makes the bot's requests to Discord: under its rate limit, and never sending one message twice."""

import asyncio
import math
from dataclasses import dataclass
from typing import Any

import discord

from bot.delivery import discord_errors
from bot.delivery.request_gate import RequestGate, waiting_at_most
from bot.refusal import Refusal
from bot.ui.discord_message import as_sent, to_edit, to_reword, to_send
from bot.ui.job import ComposedMessage
from words import tr

BURST = 2
"""How many requests ahead of its pace the sender may run, for a board."""
SOON = 0.001
LOAD_MEMORY = 3.0
"""The seconds over which the load is averaged."""
LONGEST_WAIT_TO_EDIT = 6.0
"""Enough for a channel's usual five-second bucket. A match's next post or DM may be behind the edit."""
HISTORY = 50
CLOCK_SKEW = 10.0


@dataclass(frozen=True, slots=True)
class RepeatGuard:
    """What tells a repeat from a new message."""

    nonce: str
    """Discord drops a message whose nonce it has seen in the last few minutes."""
    look_since: float | None = None
    """Set if an earlier try may have arrived longer ago than that: the channel is searched from then."""
    opening: str = ""
    """How that message would begin."""


class Sender:
    def __init__(self, client: discord.Client, requests_a_second: float) -> None:
        self.client = client
        trace = client.http.http_trace
        self._gate = trace if isinstance(trace, RequestGate) else RequestGate()
        self.token_refused = self._gate.token_refused
        """Set once Discord has refused the bot's token. No request is made after that."""
        self._gap = 1 / requests_a_second
        self._free_at = 0.0
        self._load = self._load_at = 0.0
        self._queues = {urgent: asyncio.Lock() for urgent in (True, False)}

    @property
    def load(self) -> float:
        """The share of its pace that the bot has lately used."""
        return self._load * math.exp((self._load_at - asyncio.get_running_loop().time()) / LOAD_MEMORY)

    async def send(
        self,
        channel_id: int,
        composed: ComposedMessage,
        guard: RepeatGuard,
        *,
        silent: bool = False,
        urgent: bool = False,
    ) -> int:
        """Send a message and give its id, or the id of an earlier try that did arrive."""
        channel = self.client.get_partial_messageable(channel_id)
        if found := await self._find(channel, guard):
            return found

        async def post(message: ComposedMessage) -> discord.Message:
            await self._wait_turn(urgent=urgent)
            sent: discord.Message = await channel.send(**to_send(message), nonce=guard.nonce, silent=silent)
            return sent

        return (await discord_errors.with_or_without_uploads(composed, post)).id

    async def reword(self, channel_id: int, message_id: int, composed: ComposedMessage) -> None:
        await self._edit(channel_id, message_id, to_reword(composed))

    async def replace(self, channel_id: int, message_id: int, composed: ComposedMessage) -> None:
        await discord_errors.with_or_without_uploads(
            composed, lambda message: self._edit(channel_id, message_id, to_edit(message))
        )

    async def _edit(self, channel_id: int, message_id: int, parts: dict[str, Any]) -> None:
        message = self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
        with waiting_at_most(LONGEST_WAIT_TO_EDIT):
            await self._wait_turn()
            await message.edit(**parts)

    async def look_at(self, channel_id: int, message_id: int) -> None:
        """Fetch a message, for the error that Discord gives if it or its channel is gone."""
        await self._wait_turn()
        await self.client.get_partial_messageable(channel_id).fetch_message(message_id)

    async def open_dm(self, user_id: int) -> int:
        await self._wait_turn()
        return (await self.client.create_dm(discord.Object(user_id))).id

    async def open_thread(self, channel_id: int, message_id: int, name: str) -> int:
        card = (await self._channel(channel_id)).get_partial_message(message_id)
        await self._wait_turn()
        try:
            thread: discord.Thread = await card.create_thread(name=name, auto_archive_duration=10080)
        except discord.HTTPException as error:
            if error.code != discord_errors.THREAD_EXISTS:
                raise
            return message_id  # A thread has the id of the message that it hangs from.
        return thread.id

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._wait_turn()
        await self.client.get_partial_messageable(channel_id).get_partial_message(message_id).delete()

    async def set_archived(self, thread_id: int, archived: bool) -> None:
        thread = await self._channel(thread_id)
        await self._wait_turn()
        await thread.edit(archived=archived)

    async def can_reach(self, channel_id: int) -> bool:
        """Whether the bot has been let into a private thread. Raises `Refusal` if Discord does not say."""
        try:
            await self._wait_turn(urgent=True)
            await self.client.fetch_channel(channel_id)
        except (discord.HTTPException, *discord_errors.NETWORK) as error:
            if discord_errors.is_temporary(error):
                raise Refusal(
                    tr("Discord did not say whether the bot is in this thread: try again soon.")
                ) from error
            return False
        return True

    async def is_in_server(self, guild_id: int) -> bool | None:
        """Ask Discord whether the bot is in that server. None if there is any doubt."""
        try:
            await self._wait_turn()
            await self.client.http.get_guild(guild_id, with_counts=False)
        except (discord.HTTPException, *discord_errors.NETWORK) as error:
            return False if getattr(error, "code", None) in discord_errors.NOT_IN_SERVER else None
        return True

    async def member(self, guild: discord.Guild, user_id: int) -> discord.Member:
        await self._wait_turn(urgent=True)
        return await guild.fetch_member(user_id)

    async def _channel(self, channel_id: int) -> Any:
        if channel := self.client.get_channel(channel_id):
            return channel
        await self._wait_turn()
        return await self.client.fetch_channel(channel_id)

    async def _find(self, channel: discord.PartialMessageable, guard: RepeatGuard) -> int | None:
        if guard.look_since is None or self.client.user is None:
            return None
        await self._wait_turn()
        try:
            recent = [message async for message in channel.history(limit=HISTORY)]
        except discord.HTTPException as error:
            if discord_errors.is_temporary(error):
                raise
            return None  # Sending will meet the same fault, or else a repeat is better than a loss.
        for message in recent:
            ours = message.author.id == self.client.user.id
            new = message.created_at.timestamp() >= guard.look_since - CLOCK_SKEW
            if ours and new and message.content.startswith(as_sent(guard.opening)):
                return message.id
        return None

    async def _wait_turn(self, *, urgent: bool = False) -> None:
        """Wait until the pace allows a request. An urgent one, such as a board, goes ahead of the rest."""
        now, lead = asyncio.get_running_loop().time, BURST * self._gap if urgent else 0.0
        async with self._queues[urgent]:
            while (wait := self._free_at - lead - now()) > SOON:  # noqa: ASYNC110 (it waits for a time)
                await asyncio.sleep(wait)
            await self._gate.wait_until_open()  # In the queue, so that the pace holds when it opens.
            self._free_at = max(self._free_at, now() - self._gap) + self._gap
            self._load, self._load_at = self.load + self._gap / LOAD_MEMORY, now()
