"""A server that is lost, comes back or deletes a channel.

Whether a server is in reach is a live fact of the connection. The stored mark only says since when it has
not been, so a wrong mark holds back no post, and erases nothing.
"""

import logging

from bot.host import deadlines
from bot.host.host import Host
from data import bulletins, corrections, guilds, ladder, matches, outbox, tournaments

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = 30 * 24 * 3600
BRIEF_ABSENCE = 30.0
"""Servers arrive one by one after a login. An absence shorter than this has cost nobody time."""


async def reconcile(host: Host, guild_id: int | None = None) -> None:
    """Make the stored mark of that server, or of each, agree with whether it is in reach."""
    if guild_id is None:
        async with host.db.read() as session:
            marks = await guilds.removals(session)
    else:
        async with host.db.look_up() as session:
            marks = {guild_id: await guilds.removed_at(session, guild_id)}
    if lost := [each for each, mark in marks.items() if mark is None and not host.discord.reaches(each)]:
        async with host.db.write() as session:
            for each in lost:
                if not host.discord.reaches(each):
                    await guilds.set_removed_at(session, each, host.clock.now())
    for each, mark in marks.items():
        if (mark is not None or each in lost) and host.discord.reaches(each):
            await _welcome_back(host, each)


async def _welcome_back(host: Host, guild_id: int) -> None:
    async with host.locks["server", guild_id]:
        async with host.db.read() as session:
            since = await guilds.removed_at(session, guild_id)
            if since is None:
                return
            away = host.clock.now() - since
            waiting = await matches.open_in_guild(session, guild_id) if away > BRIEF_ABSENCE else []
        for match in waiting:
            await deadlines.give_time_back(host, match.id)
        async with host.locks["tournaments", guild_id], host.db.write() as session:
            await guilds.set_removed_at(session, guild_id, None)
            await outbox.release(session, guild_id)
            if away > BRIEF_ABSENCE:
                await tournaments.extend_sign_ups(session, guild_id, away, host.clock.now())
                await bulletins.refresh(session, guild_id)


async def erase_those_gone(host: Host) -> None:
    """Erase each server out of reach for 30 days of running, if Discord says that the bot is not in it."""
    async with host.db.read() as session:
        marks = await guilds.removals(session)
    for guild_id, since in marks.items():
        if since is None or host.clock.now() - since < KEPT_AFTER_REMOVAL:
            continue
        async with host.locks["server", guild_id]:
            if await host.discord.has_bot(guild_id) is False and not host.discord.reaches(guild_id):
                await _erase(host, guild_id)
                log.info("Erased server %d, which removed the bot 30 days ago", guild_id)


async def _erase(host: Host, guild_id: int) -> None:
    more = True
    while more:
        async with host.db.write() as session:
            more = await guilds.forget_some_matches(session, guild_id)
    async with host.db.write() as session:
        await ladder.forget_guild(session, guild_id)
        await guilds.forget(session, guild_id)
    await host.db.scrub()


async def notice_deleted_channels(host: Host) -> None:
    """Discord does not tell of a channel that is deleted while the bot is down or out of the server."""
    async with host.db.read() as session:
        in_use = await guilds.channels_in_use(session)
    for guild_id, channel_id in in_use:
        if host.discord.lacks_channel(guild_id, channel_id):
            await channel_deleted(host, guild_id, channel_id)


async def channel_deleted(host: Host, guild_id: int, channel_id: int) -> None:
    """Owe an edit of all that was in that channel or thread. Its delivery finds it gone, and moves on."""
    async with host.db.write() as session:
        await bulletins.doubt(session, guild_id, channel_id)
        for match in await matches.open_in_channel(session, guild_id, channel_id):
            public = [each for each in corrections.letters_for(match, card=False) if each[0] == outbox.THREAD]
            await outbox.add(session, guild_id, match.id, public, host.clock.wall())
            session.made_due = True
