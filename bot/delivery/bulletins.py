"""Sends a bulletin's letters. The dispatcher orders them, and deals with their failures."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from hashlib import blake2b

import discord

from bot import permissions
from bot.delivery import discord_errors
from bot.delivery.delivery import NONCE_LIFE
from bot.delivery.sender import RepeatGuard, Sender
from bot.host.host import Host
from bot.host.lobby.lobby_checks import next_check
from bot.host.quiet_hours import is_quiet
from bot.host.workers import Urgency
from bot.messages import copies
from bot.ui import render_pool
from bot.ui.job import ComposedMessage, Job
from data import bulletins, guilds, people, tournaments
from data.bulletins import Bulletin
from data.causes import Cause
from data.database import Session
from data.letters import Check, Letter

Writers = Mapping[str, Callable[[Host, Bulletin], Awaitable[Job | None]]]
"""By topic, what reads a bulletin's facts and gives its job, or None if it is no longer wanted."""
Note = Callable[[Session], Awaitable[object]]
"""What to store as a letter is struck off."""


class BulletinPost:
    """One letter of one bulletin, on its way."""

    def __init__(self, host: Host, sender: Sender, instance: str, bulletin: Bulletin) -> None:
        self._host, self._sender, self._instance, self._bulletin = host, sender, instance, bulletin
        self._forget = partial(bulletins.remove, bulletin_id=bulletin.id)

    async def send(self, letter: Letter, writers: Writers, *, repeat: bool) -> Note:
        """Post or edit the bulletin, and give what is then to be stored.

        `repeat` says that an earlier try may have arrived. Raises `Held`, or Discord's own error.
        """
        bulletin = self._bulletin
        try:
            if isinstance(letter, Check):
                return await self._check()
            job = await writers[bulletin.topic](self._host, bulletin)
            if job is None:
                return self._forget
            return await (
                self._dm(bulletin.user_id, job, repeat) if bulletin.user_id else self._show(job, repeat)
            )
        except discord.HTTPException as error:
            if bulletin.user_id and not discord_errors.is_temporary(error):
                return self._forget
            if error.code in discord_errors.MESSAGE_GONE:
                return self._afresh if bulletin.upkeep == "watched" else self._forget
            if error.code in discord_errors.CHANNEL_GONE:
                return await self._follow_channel()
            if error.code in discord_errors.NOT_ALLOWED:
                raise discord_errors.Held(
                    permissions.cause_of_refusal(self._sender.client, bulletin.channel_id)
                ) from error
            if error.code in discord_errors.AUTOMOD and not bulletin.nameless:
                return partial(bulletins.leave_out_names, bulletin_id=bulletin.id)
            if error.code in discord_errors.AUTOMOD:
                raise discord_errors.Held(Cause("automod", bulletin.channel_id)) from error
            if error.code in (discord_errors.THREAD_ARCHIVED, *discord_errors.NO_THREAD_TO_BE_HAD):
                return await self._follow_channel()
            raise

    async def _check(self) -> Note:
        if self._bulletin.message_id:
            await self._sender.look_at(self._bulletin.channel_id, self._bulletin.message_id)
        return partial(self._watch, since=self._bulletin.shown_at)

    async def _dm(self, user_id: int, job: Job, repeat: bool) -> Note:
        async with self._host.db.look_up() as session:
            person = await people.load(session, user_id)
        composed, silent = await render_pool.run(job, Urgency.DM), is_quiet(person, self._host.clock.wall())
        channel_id = person.dm_channel_id or await self._sender.open_dm(user_id)
        await self._sender.send(channel_id, composed, self._guard(composed, repeat), silent=silent)
        return self._forget

    async def _show(self, job: Job, repeat: bool) -> Note:
        bulletin, clock = self._bulletin, self._host.clock
        job = Job(copies.dated, job, clock.wall()) if bulletin.upkeep == "live" else job
        composed = await render_pool.run(job, Urgency.DM)
        digest, message_id = _digest(composed), bulletin.message_id
        if message_id and digest == bulletin.shown and not repeat:
            return partial(self._watch, since=bulletin.shown_at)
        if message_id:
            await self._sender.replace(bulletin.channel_id, message_id, composed)
        else:
            silent = not (composed.message.mentions or composed.message.roles)
            guard = self._guard(composed, repeat)
            message_id = await self._sender.send(bulletin.channel_id, composed, guard, silent=silent)
        if bulletin.upkeep == "once":
            return self._forget
        may_be_an_earlier_try = repeat and not bulletin.message_id

        async def note(session: Session) -> None:
            shown = "" if may_be_an_earlier_try else digest
            await bulletins.note_shown(session, bulletin.id, message_id, shown, clock.now())
            await self._watch(session, clock.now())
            if may_be_an_earlier_try:
                await bulletins.refresh(session, bulletin.guild_id, bulletin.topic, bulletin.subject)

        return note

    def _guard(self, composed: ComposedMessage, repeat: bool) -> RepeatGuard:
        bulletin = self._bulletin
        forgotten = repeat and not 0 <= self._host.clock.wall() - bulletin.created_at <= NONCE_LIFE
        return RepeatGuard(
            f"{self._instance}s{bulletin.id:x}-{bulletin.moves:x}",
            bulletin.created_at if forgotten else None,
            composed.message.body.partition("\n")[0],
        )

    async def _watch(self, session: Session, since: float) -> None:
        if self._bulletin.upkeep == "watched":
            await bulletins.check_at(session, self._bulletin, next_check(self._host.clock.now(), since))

    async def _afresh(self, session: Session, channel_id: int | None = None) -> None:
        bulletin, now = self._bulletin, self._host.clock.wall()
        await bulletins.post_afresh(session, bulletin.id, channel_id or bulletin.channel_id, now)

    async def _follow_channel(self) -> Note:
        """Move to the games channel, with all else that the server had in the lost one."""
        bulletin = self._bulletin
        async with self._host.db.read() as session:
            new = (await guilds.settings(session, bulletin.guild_id)).channel_id
        if bulletin.message_id and bulletin.upkeep == "corrected":
            return self._forget
        if new is None or new == bulletin.channel_id:
            raise discord_errors.Held(Cause("channel_gone"))
        async with self._host.locks["tournaments", bulletin.guild_id], self._host.db.write() as session:
            await guilds.follow_channel(session, bulletin.guild_id, bulletin.channel_id, new)
            await tournaments.follow_channel(session, bulletin.guild_id, bulletin.channel_id, new)
            await self._afresh(session, new)
        return partial(self._watch, since=self._host.clock.now())


def _digest(composed: ComposedMessage) -> str:
    words = repr((composed.message.text, composed.message.rows)).encode()
    return blake2b(words + (composed.picture.data if composed.picture else b""), digest_size=12).hexdigest()
