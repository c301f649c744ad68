"""Answering an interaction: acknowledged first, privately unless said otherwise, with one error handler."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import TypeVar

import discord

from bot import permissions
from bot.commands import locales, membership
from bot.commands.context import context_of
from bot.delivery import discord_errors
from bot.delivery.open_panels import Edit
from bot.delivery.sender import RepeatGuard
from bot.games.fitting import sentences
from bot.host.workers import Urgency
from bot.messages import faults
from bot.refusal import Refusal
from bot.ui import render_pool
from bot.ui.discord_message import picture_name, to_edit, to_reword, to_send
from bot.ui.job import ComposedMessage, Job
from bot.ui.message import Message
from data import people
from data.causes import Cause
from data.errors import StoreError
from words import tr

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_UNANSWERED = 8
BOT_CHECK_PATIENCE = 1.5
"""Of the 3 seconds in which an interaction must be acknowledged."""
_DISCORD = (discord.HTTPException, *discord_errors.NETWORK)


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.context = context_of(interaction)
        self.host = self.context.host
        self.user_id = interaction.user.id
        self.guild_id = interaction.guild_id or 0
        self.match_id: int | None = None
        """These two are what it is about, and are told if something goes wrong."""
        self.saved = False
        """Set once a change is on disk, so that a later failure does not say otherwise."""
        self.dm_follows = False
        """Set if a DM that says as much is owed, so that an answer which fails is not sent that way too."""
        self.made_at = self.context.interaction_time.made_at(interaction.id, self.host.clock)
        self.edit_answer: Edit | None = None
        """Set once an answer has arrived, to change it later."""
        self._acknowledging: asyncio.Task[None] | None = None
        self._thinking = False

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and (message.flags.ephemeral or self.interaction.guild_id is None)

    @property
    def on_dm_panel(self) -> bool:
        message = self.interaction.message
        return message is not None and not message.flags.ephemeral and self.interaction.guild_id is None

    async def text_only(self) -> bool:
        async with self.host.db.read() as session:
            return (await people.load(session, self.user_id)).text_only

    async def as_preferred(self, job: Job) -> Job:
        """The job, without its picture if this person reads text only."""
        return job.without_picture() if await self.text_only() else job

    async def saving(self, change: Awaitable[T]) -> T:
        result = await change
        self.saved = True
        return result

    def start_acknowledging(self, *, slow: bool = False) -> None:
        """Acknowledge the interaction in the background. If that fails, the answer finds another way."""
        if not (self._acknowledging or self.interaction.response.is_done()):
            self._thinking = slow or self.interaction.message is None
            self._acknowledging = asyncio.create_task(self._defer())

    async def acknowledge(self) -> None:
        self.start_acknowledging()
        if self._acknowledging:
            await self._acknowledging

    async def _defer(self) -> None:
        try:
            await self.interaction.response.defer(ephemeral=self._thinking, thinking=self._thinking)
        except _DISCORD as error:
            log.warning("An interaction could not be acknowledged (%s)", discord_errors.describe(error))

    async def say(self, text: str, files: Sequence[tuple[str, bytes]] = ()) -> None:
        """Answer with a sentence or two, and no buttons."""
        await self.show(Job(Message, text), files=files)

    async def show(
        self, job: Job, urgency: Urgency = Urgency.ANSWER, files: Sequence[tuple[str, bytes]] = ()
    ) -> None:
        """Answer with each of the job's messages, privately. The first takes the place of "thinking"."""
        self.start_acknowledging()
        for composed in await render_pool.run_all(job, urgency):
            await self._deliver(
                replace(composed, files=files), self._edit if self._thinking else self._follow_up
            )
            self._thinking = False

    async def show_meanwhile(self, job: Job) -> None:
        """Say what is being worked on, in place of "thinking". The answer then takes its place in turn."""
        if self._thinking:
            await self.acknowledge()
            with suppress(*_DISCORD):
                await self._edit(await render_pool.run(job))

    async def turn_page(self, job: Job) -> bool:
        """Answer in place of the private message that was pressed or, if there is none, with a new one.

        True if the pressed message now shows it.
        """
        if self._thinking or not self.on_private_message:
            await self.show(job)
            return False
        composed = await render_pool.run(job.unless_shown(picture_name(self.interaction.message)))
        return await self._deliver(composed, self._reword if composed.keeps_picture else self._edit)

    async def reword(self, job: Job) -> None:
        """Answer as `turn_page` does, but let the pressed message keep its files."""
        if self.on_private_message and not self._thinking:
            await self._deliver(await render_pool.run(job), self._reword)
        else:
            await self.show(job)

    async def _edit(self, composed: ComposedMessage) -> None:
        await self.interaction.edit_original_response(**to_edit(composed))
        self.edit_answer = self._edit

    async def _reword(self, composed: ComposedMessage) -> None:
        await self.interaction.edit_original_response(**to_reword(composed))
        self.edit_answer = self._edit

    async def _follow_up(self, composed: ComposedMessage) -> None:
        sent = await self.interaction.followup.send(**to_send(composed), ephemeral=True, wait=True)
        self.edit_answer = lambda later: sent.edit(**to_edit(later))

    async def _deliver(self, composed: ComposedMessage, request: Edit) -> bool:
        """Try twice, then by DM: the interaction may have expired, and the answer is never public."""
        await self.acknowledge()
        for _ in range(2):
            try:
                await discord_errors.with_or_without_uploads(composed, request)
                return True
            except _DISCORD as error:
                log.warning("An answer did not arrive (%s)", discord_errors.describe(error))
                if isinstance(error, discord.HTTPException) and error.code == discord_errors.INVALID_BODY:
                    raise
                if not discord_errors.is_temporary(error):
                    break
        async with self.host.db.read() as session:
            person = await people.load(session, self.user_id)
        if person.is_on("dms") and not self.dm_follows:
            sender = self.context.dispatcher.sender
            try:
                channel_id = person.dm_channel_id or await sender.open_dm(self.user_id)
                await sender.send(channel_id, composed, RepeatGuard(secrets.token_hex(8)), urgent=True)
            except _DISCORD as error:
                log.warning("Nor did it arrive by DM (%s)", discord_errors.describe(error))
        return False


@asynccontextmanager
async def answering(
    interaction: discord.Interaction, *, defer: bool = True, slow: bool = False
) -> AsyncIterator[Reply]:
    """Takes a person's presses on one message in order, so that the last shown is the last saved."""
    reply = Reply(interaction)
    unanswered = reply.context.unanswered
    unanswered[reply.user_id] += 1
    if defer:
        reply.start_acknowledging(slow=slow)
    try:
        async with reply.host.locks["answer", reply.user_id, (interaction.message or interaction).id]:
            if defer:
                await membership.note_name(interaction)
                await locales.remember(interaction)
            yield reply
            if defer:
                await reply.acknowledge()
    except Exception as error:
        await reply.say(await _explain(error, reply))
    finally:
        unanswered[reply.user_id] -= 1
        if not unanswered[reply.user_id]:
            del unanswered[reply.user_id]


async def may_begin(interaction: discord.Interaction) -> bool:
    """Whether a command or a press is to be run at all. If it is not, the person has been told why."""
    if await _lacks_bot(interaction):
        link = permissions.invite_link(interaction.application_id, interaction.guild_id)
        reason = tr(
            "This server has the bot's commands but not the bot, so no game can be played here yet. "
            "Someone with Manage Server can [add the bot](<{link}>).",
            link=link,
        )
    elif context_of(interaction).unanswered[interaction.user.id] >= MOST_UNANSWERED:
        reason = tr("That was too fast, so it did nothing: wait for your other presses to be answered.")
    else:
        return True
    await Reply(interaction).say(reason)
    return False


async def _lacks_bot(interaction: discord.Interaction) -> bool:
    """Whether the server has the commands but not the bot, as Discord's default install link leaves it."""
    guild_id, facts = interaction.guild_id, context_of(interaction).host.discord
    if guild_id is None or facts.reaches(guild_id):
        return False
    with suppress(TimeoutError):
        # Shielded, since discord.py never lifts a global limit if the request that met it is cancelled.
        return await asyncio.wait_for(asyncio.shield(facts.has_bot(guild_id)), BOT_CHECK_PATIENCE) is False
    return False


async def _explain(error: Exception, reply: Reply) -> str:
    """What to tell the person whose press failed. Anything but a refusal is logged too."""
    if isinstance(error, Refusal):
        return str(error)
    about = f"Match {reply.match_id}" if reply.match_id else "A command"  # not shown
    if isinstance(error, StoreError):
        log.warning("%s: nothing was saved, since %s", about, error)
    else:
        log.error("%s failed", about, exc_info=error)
        if guild_id := reply.guild_id:
            await reply.host.report(guild_id, reply.match_id or 0, Cause("press_failed"))
    if reply.saved:
        return tr(
            "That is saved, but the answer could not be shown: press **My turn** or use `/games` to look."
        )
    if isinstance(error, StoreError):
        advice = tr("Try again soon, and tell whoever hosts the bot.")
        return sentences(tr("That was **not saved**."), faults.of_store(error.fault), advice)
    return tr("Something went wrong, so that was **not saved**: try again, or tell whoever hosts the bot.")
