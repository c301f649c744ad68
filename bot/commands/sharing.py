"""`Post to channel`: a public copy of a private answer, signed by whoever posts it.

An answer has `copies.button` if `possible`, and that button's handler calls `post`.
"""

import logging
from hashlib import blake2b

import discord

from bot.commands import membership
from bot.commands.reply import Reply
from bot.delivery import discord_errors
from bot.delivery.sender import RepeatGuard
from bot.host import languages
from bot.host.match_view import MatchView
from bot.host.workers import Urgency
from bot.messages import copies
from bot.refusal import Refusal
from bot.ui import render_pool
from bot.ui.job import Job
from data import bans, shares
from data.shares import Share
from words import tr

log = logging.getLogger(__name__)


async def possible(reply: Reply) -> bool:
    """Whether this person, and the bot, may post a copy in this channel."""
    return await _obstacle(reply) is None


async def post(reply: Reply, subject: str, job: Job, urgency: Urgency = Urgency.ANSWER) -> None:
    """Post the job's message for everyone in the channel, in the server's language.

    `subject` tells a repeat from something new. The job is run only once the permissions and limits
    allow the post.
    """
    if obstacle := await _obstacle(reply):
        raise Refusal(obstacle)
    share_id = await _count(reply, subject)
    try:
        await _send(reply, job, urgency)
    except Exception as error:
        unwritten = isinstance(error, ChildProcessError)
        if unwritten or not discord_errors.is_temporary(error):  # Otherwise it may have arrived.
            async with reply.host.db.write() as session:
                await shares.remove(session, share_id)
        if unwritten or not isinstance(error, (discord.HTTPException, *discord_errors.NETWORK)):
            raise
        log.warning("A copy could not be posted (%s)", discord_errors.describe(error))
        reason = copies.UNCONFIRMED if discord_errors.is_temporary(error) else copies.REFUSED
        raise Refusal(str(reason)) from None
    await reply.say(tr("Posted for everyone here to see."))


async def possible_for(reply: Reply, view: MatchView) -> bool:
    """Whether a copy may be posted here, and everyone here can see where the match was played."""
    return _open_to_all_here(reply, view) and await possible(reply)


async def post_match(
    reply: Reply, view: MatchView, subject: str, job: Job, urgency: Urgency = Urgency.ANSWER
) -> None:
    """Post as `post` does, unless that would show a match to people who cannot see its channel."""
    if not _open_to_all_here(reply, view):
        raise Refusal(tr("Not everyone here can see where that match was played, so post it from there."))
    await post(reply, subject, job, urgency)


def _open_to_all_here(reply: Reply, view: MatchView) -> bool:
    interaction = reply.interaction
    return view.match.guild_id == interaction.guild_id and seen_by_all_here(
        interaction, view.place.channel_id
    )


def seen_by_all_here(interaction: discord.Interaction, channel_id: int) -> bool:
    """Whether whoever can read this channel can read that one, so that a copy gives nothing away."""
    if channel_id == interaction.channel_id:
        return True
    guild, here = interaction.guild, interaction.channel
    there = guild.get_channel_or_thread(channel_id) if guild else None
    if isinstance(there, discord.Thread):
        there = None if there.is_private() else there.parent
    here = here.parent if isinstance(here, discord.Thread) else here
    if guild is None or there is None or not isinstance(here, discord.abc.GuildChannel):
        return False
    if here.id == there.id:
        return True
    roles = [role for role in guild.roles if here.permissions_for(role).view_channel]
    if _lets_members_in(here):
        roles.append(guild.default_role)  # Their roles are not known.
    return all(there.permissions_for(role).view_channel for role in roles)


def _lets_members_in(channel: discord.abc.GuildChannel) -> bool:
    return any(
        granted.view_channel and not isinstance(target, discord.Role) and target.id != channel.guild.me.id
        for target, granted in channel.overwrites.items()
    )


async def _obstacle(reply: Reply) -> str | None:
    """Why no copy can be posted here, in words for the person. None if one can."""
    interaction, channel = reply.interaction, reply.interaction.channel
    if interaction.guild_id is None or channel is None:
        return tr("There is no channel to post in here: use the command in a server.")
    in_thread = isinstance(channel, discord.Thread)
    if not _may_send(interaction.permissions, in_thread) or getattr(channel, "locked", False):
        return tr("You cannot send messages here, so nothing was posted: use the command where you can.")
    granted = interaction.app_permissions
    if granted.value and not _may_send(granted, in_thread, "view_channel", "attach_files", "embed_links"):
        return str(copies.REFUSED)
    async with reply.host.db.read() as session:
        if await bans.is_banned(session, interaction.guild_id, reply.user_id):
            return tr("An admin has barred you from this server's games, so nothing was posted.")
    return None


def _may_send(granted: discord.Permissions, in_thread: bool, *more: str) -> bool:
    needed = ("send_messages_in_threads" if in_thread else "send_messages", *more)
    return granted.administrator or all(getattr(granted, each) for each in needed)


async def _count(reply: Reply, subject: str) -> int:
    """Count a copy against the limits, or refuse it. This comes first, so two presses cannot both pass."""
    interaction, now = reply.interaction, reply.host.clock.wall()
    digest = blake2b(subject.encode(), digest_size=8).hexdigest()
    share = Share(interaction.guild_id or 0, interaction.channel_id or 0, reply.user_id, digest, now)
    async with reply.host.db.write() as session:
        waits = await shares.waits(session, share, getattr(interaction.channel, "slowmode_delay", 0))
        if max(waits) > now:
            raise Refusal(copies.held_back(waits, now))
        return await shares.add(session, share)


async def _send(reply: Reply, job: Job, urgency: Urgency) -> None:
    interaction = reply.interaction
    signed = Job(copies.signed, job, membership.name_of(interaction.user))
    language = await languages.of_server(reply.host, interaction.guild_id or 0)
    composed = await render_pool.run(signed.in_language(language), urgency)
    await reply.context.dispatcher.sender.send(
        interaction.channel_id or 0, composed, RepeatGuard(f"c{interaction.id:x}"), silent=True
    )
