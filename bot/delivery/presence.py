"""Which servers the bot can reach, and who is in them."""

import logging

import discord

from bot.delivery import discord_errors
from bot.delivery.sender import Sender
from bot.host.host import DiscordFacts
from bot.ui.text import clean
from data.match_model import PRIVATE

log = logging.getLogger(__name__)


class Presence(DiscordFacts):
    """Answers from discord.py's list of servers, and mends the two ways in which that can be wrong."""

    def __init__(self, sender: Sender) -> None:
        self._sender = sender
        self._before_break: dict[int, list[discord.Guild]] = {}
        self._confirmed: set[int] = set()

    def reaches(self, guild_id: int) -> bool:
        guild = self._sender.client.get_guild(guild_id)
        return guild_id == PRIVATE or guild_id in self._confirmed or bool(guild and not guild.unavailable)

    def name_of(self, guild_id: int) -> str:
        guild = self._sender.client.get_guild(guild_id)
        return clean(guild.name or "", "") if guild else ""

    def lacks_channel(self, guild_id: int, channel_id: int) -> bool:
        guild = self._sender.client.get_guild(guild_id)
        return bool(guild and not guild.unavailable and guild.get_channel(channel_id) is None)

    def disconnected(self, shard_id: int) -> None:
        guilds = self._sender.client.guilds
        self._before_break[shard_id] = [guild for guild in guilds if guild.shard_id == shard_id]

    def logged_in_afresh(self, shard_id: int) -> None:
        """discord.py has replaced each server that the new session lists, but keeps the others."""
        for guild in self._before_break.pop(shard_id, ()):
            guild.unavailable = True
        self._confirmed.clear()

    def lost(self, guild_id: int) -> None:
        self._confirmed.discard(guild_id)

    async def heard_from(self, guild_id: int) -> bool:
        """An interaction has come from there. True if that brings a server within reach."""
        if self.reaches(guild_id) or not await self.has_bot(guild_id):
            return False
        self._confirmed.add(guild_id)
        return True

    async def has_bot(self, guild_id: int) -> bool | None:
        return await self._sender.is_in_server(guild_id)

    async def has_member(self, guild_id: int, user_id: int) -> bool | None:
        guild = self._sender.client.get_guild(guild_id)
        try:
            return None if guild is None else bool(await self._sender.member(guild, user_id))
        except (discord.HTTPException, *discord_errors.NETWORK) as error:
            if getattr(error, "code", None) in discord_errors.MEMBER_GONE:
                return False
            log.warning("A member could not be looked up (%s)", discord_errors.describe(error))
            return None
