"""Where a new match is played, and which matches' channels a member can see."""

from dataclasses import dataclass

import discord

from bot import permissions
from bot.commands.reply import Reply
from bot.refusal import Refusal
from bot.ui.text import listed
from data import guilds
from data.match_model import PRIVATE
from data.places import Place

PRIVATE_LIMIT = 7 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Venue:
    guild_id: int
    channel_id: int
    time_limit: int
    """The default there."""
    in_place: bool = False


async def here(reply: Reply, *, or_games_channel: bool = False) -> Venue:
    """Where the person is. If games are kept to another channel, it is that one or a refusal."""
    interaction = reply.interaction
    channel, guild_id = interaction.channel, interaction.guild_id
    if guild_id is None:
        return Venue(PRIVATE, 0, PRIVATE_LIMIT)
    async with reply.host.db.read() as session:
        settings = await guilds.settings(session, guild_id)
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id or 0
    if settings.channel_id not in (None, parent_id) and interaction.client.get_channel(
        settings.channel_id or 0
    ):
        parent_id = settings.channel_id or 0
        if not (or_games_channel and sees(interaction, parent_id)):
            raise Refusal(f"Games on this server are played in <#{parent_id}>: use `/play` there.")
    elif isinstance(channel, discord.Thread) and (channel.is_private() or _is_forum(channel.parent)):
        await _check_thread(reply, channel)
        return Venue(guild_id, channel.id, settings.time_limit, in_place=True)
    _check_channel(interaction, parent_id)
    return Venue(guild_id, parent_id, settings.time_limit)


def can_see(interaction: discord.Interaction, place: Place) -> bool:
    return sees(interaction, place.channel_id)


def sees(interaction: discord.Interaction, channel_id: int) -> bool:
    """Who is in a private thread is not known, so it is seen only from inside."""
    if channel_id == interaction.channel_id:
        return True
    channel, member = (
        interaction.guild and interaction.guild.get_channel_or_thread(channel_id),
        interaction.user,
    )
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    return bool(
        channel and isinstance(member, discord.Member) and channel.permissions_for(member).view_channel
    )


def _is_forum(channel: object) -> bool:
    return isinstance(channel, discord.ForumChannel)


async def _check_thread(reply: Reply, thread: discord.Thread) -> None:
    granted = reply.interaction.app_permissions
    if granted.value and (missing := permissions.missing(granted, in_thread=True)):
        raise Refusal(
            f"The bot needs {listed(missing)} in <#{thread.parent_id}>: ask an admin to grant that."
        )
    if thread.locked:
        raise Refusal("This thread is locked, so its buttons would not work: use `/play` somewhere else.")
    if thread.is_private() and not await reply.context.dispatcher.sender.can_reach(thread.id):
        raise Refusal("The bot is not in this private thread: mention it here to let it in, then try again.")


def _check_channel(interaction: discord.Interaction, channel_id: int) -> None:
    channel = interaction.client.get_channel(channel_id)
    if channel is not None and not isinstance(channel, discord.TextChannel):
        raise Refusal("A match needs a thread of its own, so use `/play` in an ordinary text channel.")
    granted = interaction.app_permissions
    told = channel_id == interaction.channel_id and granted.value != 0
    missing = permissions.missing(granted) if told else permissions.missing_in(interaction.client, channel_id)
    if missing:
        raise Refusal(f"The bot needs {listed(missing)} in <#{channel_id}>: ask an admin to grant that.")
