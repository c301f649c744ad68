"""Finds which of its permissions the bot lacks, and makes the link that asks for them all."""

import discord

from bot.ui.permission_names import PERMISSION_NAMES
from data.causes import Cause
from words import all_of, tr

NEEDED = discord.Permissions(**dict.fromkeys(PERMISSION_NAMES, True))


def missing(granted: discord.Permissions, *, in_thread: bool = False) -> list[str]:
    """The permissions that the bot lacks, as Discord's settings name them in the reader's language.

    A match played in an existing thread needs two fewer.
    """
    spared = ("send_messages", "create_public_threads") if in_thread else ()
    return [str(PERMISSION_NAMES[key]) for key in _lacking(granted) if key not in spared]


def missing_in(client: discord.Client, channel_id: int) -> list[str]:
    """The names of the permissions that the bot lacks in a channel, as far as the cache tells."""
    return missing(_granted_in(client, channel_id))


def missing_for_a_post(client: discord.Client, channel_id: int) -> list[str]:
    """The names of those that the bot lacks to keep a post in a channel, for which it needs no thread."""
    spared = ("send_messages_in_threads", "create_public_threads")
    lacking = _lacking(_granted_in(client, channel_id))
    return [str(PERMISSION_NAMES[key]) for key in lacking if key not in spared]


def grant_first(missing: list[str], channel_id: int) -> str:
    """Tell an admin which permissions to grant, given their names."""
    return tr(
        # Translators: {permissions} is a list of Discord's names for them, such as "Attach Files".
        "The bot needs {permissions} in {channel}: grant that first.",
        permissions=all_of(missing),
        channel=f"<#{channel_id}>",
    )


def cause_of_refusal(client: discord.Client, channel_id: int) -> Cause:
    """What an admin must grant, for a channel in which Discord has refused the bot."""
    return Cause("permission", channel_id, _lacking(_granted_in(client, channel_id)))


def invite_link(application_id: int, guild_id: int | None = None) -> str:
    """The link that adds the bot with its permissions, with that server already chosen if one is given."""
    guild = discord.Object(guild_id) if guild_id else discord.utils.MISSING
    return discord.utils.oauth_url(
        application_id, permissions=NEEDED, guild=guild, scopes=("bot", "applications.commands")
    )


def _lacking(granted: discord.Permissions) -> tuple[str, ...]:
    return tuple(key for key in PERMISSION_NAMES if not (granted.administrator or getattr(granted, key)))


def _granted_in(client: discord.Client, channel_id: int) -> discord.Permissions:
    """The bot's permissions in a channel. If that is not in the cache, it is taken to lack none."""
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel) or channel.guild.me is None:
        return NEEDED
    return channel.permissions_for(channel.guild.me)
