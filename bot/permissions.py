"""The seven permissions that the bot needs."""

import discord

from bot.ui.text import listed

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
    "attach_files": "Attach Files",
    "embed_links": "Embed Links",
    "read_message_history": "Read Message History",
}
NEEDED = discord.Permissions(**dict.fromkeys(_NAMES, True))


def missing(granted: discord.Permissions, *, in_thread: bool = False) -> list[str]:
    """By the names that Discord's settings use. A match played in an existing thread needs two fewer."""
    spared = ("send_messages", "create_public_threads") if in_thread else ()
    lacking = [name for key, name in _NAMES.items() if not (getattr(granted, key) or key in spared)]
    return [] if granted.administrator else lacking


def missing_in(client: discord.Client, channel_id: int) -> list[str]:
    """What the bot lacks in a channel, as far as the cache tells."""
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel) or channel.guild.me is None:
        return []
    return missing(channel.permissions_for(channel.guild.me))


def lacking(client: discord.Client, channel_id: int) -> str:
    """What to grant, for a channel in which Discord has refused the bot."""
    names = missing_in(client, channel_id)
    needed = listed(names) if names else "one of " + listed(list(_NAMES.values()), "or")
    return f"The bot lacks {needed} in <#{channel_id}>. Grant it, and play goes on."


def invite_link(application_id: int, guild_id: int | None = None) -> str:
    """The link that adds the bot with its permissions, with that server already chosen if one is given."""
    guild = discord.Object(guild_id) if guild_id else discord.utils.MISSING
    return discord.utils.oauth_url(
        application_id, permissions=NEEDED, guild=guild, scopes=("bot", "applications.commands")
    )
