"""The Discord client: wires the host, the dispatcher and the commands to the gateway's events."""

import asyncio
import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256

import discord
from discord import app_commands

from bot import scheduled_work
from bot.commands import hub, locales, router
from bot.commands.context import BotContext
from bot.commands.reply import answering, may_begin
from bot.commands.translator import Translator
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.presence import Presence
from bot.delivery.request_gate import RequestGate
from bot.delivery.sender import Sender
from bot.host import languages, restoring, servers
from bot.host.clock import Clock
from bot.host.game_cache import GameCache
from bot.host.host import Host, Limits
from bot.host.timer import Timer
from bot.refusal import Refusal
from bot.settings import Settings
from bot.timing import Timing
from data import bulletins, meta, outbox
from data.database import Database
from data.errors import StoreError
from words import digests, tr

log = logging.getLogger(__name__)

STOP_GRACE = 5.0


@contextmanager
def _found_later(news: str) -> Iterator[None]:
    """Log a `StoreError` and go on, for news from the gateway that the bot will find again by itself."""
    try:
        yield
    except StoreError as error:
        log.warning("%s will be dealt with later, since %s", news, error)


class Tree(app_commands.CommandTree["Spellseeker"]):  # not shown
    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        await locales.speak_to_sender(interaction)
        return interaction.type is discord.InteractionType.autocomplete or await may_begin(interaction)

    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Commands answer for their own failures, so this is one that Discord knows in an older shape."""
        log.warning("A command could not be run: %s", type(error).__name__)
        if interaction.type is discord.InteractionType.application_command:
            async with answering(interaction):
                raise Refusal(
                    tr(
                        "That command could not be read: reload Discord, "
                        "and choose its options from the list."
                    )
                )


class Spellseeker(discord.AutoShardedClient):
    context: BotContext

    def __init__(
        self,
        settings: Settings,
        db: Database,
        games: GameCache,
        timing: Timing | None = None,
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            activity=discord.CustomActivity("/help"),
            http_trace=RequestGate(),
            guild_ready_timeout=0.5,
        )
        self._settings, self._db, self._games, self._timing = (
            settings,
            db,
            games,
            timing or Timing.under(settings.requests_per_second),
        )
        self._timer: Timer | None = None
        self._shards_down: set[int] = set()
        contexts = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False)
        self.tree = Tree(
            self, allowed_contexts=contexts, allowed_installs=app_commands.AppInstallationType(guild=True)
        )
        for command in router.commands():
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        if self._timer is None:
            await self._assemble()
        await self.tree.set_translator(Translator())
        await self._sync_commands()

    async def shut_down(self) -> None:
        """Let what is under way finish. Anything cut short is in the store, for the next start."""
        if self._timer is not None:
            await asyncio.gather(self._timer.stop(STOP_GRACE), self._finish_answering())
            await self.context.dispatcher.stop(STOP_GRACE)

    async def _finish_answering(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(STOP_GRACE):
                while self.context.unanswered:  # noqa: ASYNC110 (it runs once, and briefly)
                    await asyncio.sleep(0.02)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await locales.speak_to_sender(interaction)
            await router.on_press(interaction)
        if guild_id := interaction.guild_id:
            if await self._presence.heard_from(guild_id):
                self.context.dispatcher.look_for_work()
            await self._reconcile(guild_id)

    async def on_ready(self) -> None:
        await self._reconcile()
        try:
            await restoring.recover(self.context.host)
            for guild in self.guilds:
                await self._meet(guild)
        except StoreError as error:
            log.warning("The bot could not catch up with its servers, since %s", error)
        await self._go_online()
        self.context.dispatcher.start()
        log.info("Ready, in %d servers", len(self.guilds))

    async def on_shard_connect(self, shard_id: int) -> None:
        self._presence.logged_in_afresh(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        if self._timer is not None:
            self._presence.disconnected(shard_id)
            self._timer.go_offline()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if self.is_ready():
            await self._reconcile()
            await self._go_online()
            self.context.dispatcher.look_for_work()

    on_shard_ready = on_shard_resumed

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():
            self.context.dispatcher.look_for_work()
            await self._reconcile(guild.id)
            with _found_later("A new server"):  # not shown
                await self._meet(guild)

    on_guild_join = on_guild_available

    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        with _found_later("A change of language"):  # not shown
            await languages.note_server(self.context.host, after.id, after.preferred_locale.value)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._presence.lost(guild.id)
        await self._reconcile(guild.id)

    on_guild_unavailable = on_guild_remove

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        await self._retry(after.guild.id)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        await self._retry(after.guild.id)

    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        """With no members intent, this comes only for the bot's own roles."""
        await self._retry(after.guild.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        with _found_later("A deleted thread"):  # not shown
            await servers.channel_deleted(self.context.host, event.guild_id, event.thread_id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        with _found_later("A deleted channel"):  # not shown
            await servers.channel_deleted(self.context.host, channel.guild.id, channel.id)

    async def _meet(self, guild: discord.Guild) -> None:
        """Greet a new server, and note the language of any. Discord says nothing of one that is down."""
        if not guild.unavailable:
            await hub.greet_if_new(self.context.host, guild, self._last_up)
            await languages.note_server(self.context.host, guild.id, guild.preferred_locale.value)

    async def _retry(self, guild_id: int) -> None:
        with _found_later("A change of permissions"):  # not shown
            await self.context.dispatcher.retry(guild_id)

    async def _reconcile(self, guild_id: int | None = None) -> None:
        with _found_later("A change in the list of servers"):  # not shown
            await servers.reconcile(self.context.host, guild_id)

    async def _go_online(self) -> None:
        if self._timer is not None and not self._shards_down:
            await self._timer.go_online()

    async def _assemble(self) -> None:
        settings, timing = self._settings, self._timing
        self._db.listeners.clear()  # An earlier client on this database must not be woken too.
        clock = await Clock.load(self._db, lambda: discord.utils.utcnow().timestamp())
        sender = Sender(self, timing.requests_a_second)
        self._presence = Presence(sender)
        limits = Limits(settings.max_matches_per_person, settings.max_matches_per_server)
        host = Host(self._db, clock, self._games, limits, discord=self._presence)
        instance = await restoring.nonce_prefix(self._db)
        async with self._db.read() as session:
            self._last_up = await meta.get(session, "alive_at") or clock.wall()
            last_inherited, unposted = await outbox.last_id(session), await bulletins.unposted(session)
        dispatcher = Dispatcher(host, sender, timing, instance, scheduled_work.BULLETINS, last_inherited)
        dispatcher.inherit(unposted)
        self.context = BotContext(host, dispatcher, clock.wall())
        self._timer = Timer(host, timing.heartbeat, scheduled_work.APPOINTMENTS, scheduled_work.HOURLY)

    async def _sync_commands(self) -> None:
        """Register the commands, but only if ours or Discord's have changed, since it limits how often."""
        async with self._db.read() as session:
            synced = await meta.get(session, "commands")
        if synced is None or synced != await self._commands_digest():
            await self.tree.sync()
            digest = await self._commands_digest()
            async with self._db.write() as session:
                await meta.put(session, "commands", digest)

    async def _commands_digest(self) -> str:
        """It covers the catalogues' files, so that a start with nothing to sync loads no catalogue."""
        ours = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        theirs = {command.name: command.to_dict() for command in await self.tree.fetch_commands()}
        return sha256(json.dumps([ours, theirs, digests()], sort_keys=True).encode()).hexdigest()
