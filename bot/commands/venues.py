"""Where a new match is played, and which matches' channels a member can see."""

from dataclasses import dataclass

import discord

from bot import permissions
from bot.commands.reply import Reply
from bot.refusal import Refusal
from data import guilds
from data.match_model import PRIVATE
from data.places import Place
from words import all_of, tr

PRIVATE_LIMIT = 7 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Venue:
    """Where a new match is to be played."""

    guild_id: int
    channel_id: int
    time_limit: int
    """The time for each move, unless `/play` gives another."""
    in_place: bool = False
    """The channel is a private thread or a forum's post, so the match gets no thread of its own."""


async def here(reply: Reply, *, or_games_channel: bool = False) -> Venue:
    """The venue of a match opened where the person is.

    If the server keeps games to another channel, this refuses or, with `or_games_channel`, gives that one.
    """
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
            where = f"<#{parent_id}>"
            raise Refusal(
                tr("Games on this server are played in {channel}: use `/play` there.", channel=where)
            )
    elif isinstance(channel, discord.Thread) and (channel.is_private() or _is_forum(channel.parent)):
        await _check_thread(reply, channel)
        return Venue(guild_id, channel.id, settings.time_limit, in_place=True)
    _check_channel(interaction, parent_id)
    return Venue(guild_id, parent_id, settings.time_limit)


def can_see(interaction: discord.Interaction, place: Place) -> bool:
    return sees(interaction, place.channel_id)


def sees(interaction: discord.Interaction, channel_id: int) -> bool:
    """Whether the person can see a channel. A private thread, whose members are unknown, only from inside."""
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
        raise _lacking(missing, thread.parent_id)
    if thread.locked:
        raise Refusal(tr("This thread is locked, so its buttons would not work: use `/play` somewhere else."))
    if thread.is_private() and not await reply.context.dispatcher.sender.can_reach(thread.id):
        raise Refusal(
            tr("The bot is not in this private thread: mention it here to let it in, then try again.")
        )


def _check_channel(interaction: discord.Interaction, channel_id: int) -> None:
    channel = interaction.client.get_channel(channel_id)
    if channel is not None and not isinstance(channel, discord.TextChannel):
        raise Refusal(tr("A match needs a thread of its own, so use `/play` in an ordinary text channel."))
    granted = interaction.app_permissions
    told = channel_id == interaction.channel_id and granted.value != 0
    missing = permissions.missing(granted) if told else permissions.missing_in(interaction.client, channel_id)
    if missing:
        raise _lacking(missing, channel_id)


def _lacking(missing: list[str], channel_id: int) -> Refusal:
    needed, where = all_of(missing), f"<#{channel_id}>"
    return Refusal(
        # Translators: {needed} is a list of Discord's names for permissions, such as "Attach Files".
        tr("The bot needs {needed} in {channel}: ask an admin to grant that.", needed=needed, channel=where)
    )
