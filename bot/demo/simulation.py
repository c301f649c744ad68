"""A small server on simcord, with the real bot in it and a clock that keeps pace with the real one."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from time import monotonic, time
from typing import Any, TypeVar

import discord
import simcord

from bot.client import Spellseeker
from bot.commands.translator import discord_languages
from bot.demo.patient_env import SOON, PatientEnv
from bot.games.registry import load_games
from bot.settings import Settings
from bot.timing import Timing
from data.database import Database
from words import language_for, tr_context

T = TypeVar("T")

MEMBERS = ("Ash", "Birch", "Cedar", "Elder")
"""The last is the admin."""
DM = "dm"
LONGEST_TICK = 5.0
"""A longer gap means that the machine slept, which should cost nobody a deadline."""
TIMING = Timing(heartbeat=24 * 3600, requests_a_second=1e9)


class Mistake(Exception):
    """What was asked cannot be done. The message is for whoever asked."""


@dataclass(slots=True)
class Member:
    user: simcord.UserHandle
    in_server: simcord.MemberActor
    admin: bool
    locale: str = discord.Locale.american_english.value
    """What their Discord is set to."""

    @property
    def language(self) -> str:
        return language_for(self.locale)


def locales_on_offer() -> dict[str, str]:
    """For each language that the bot speaks, the first of Discord's locales that gets it."""
    return {code: locale.value for locale, code in reversed(discord_languages().items())}


class Simulation:
    def __init__(self, env: PatientEnv, bot: Spellseeker, names: Sequence[str]) -> None:
        self.env, self.bot = env, bot
        self.guild = env.create_guild("Spellseeker demo")
        self.games = self.guild.create_text_channel("games")
        admins = self.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        self.guild.create_role("Players", mentionable=True)
        self.members = []
        for number, name in enumerate(names, 1):
            user, admin = env.create_user(name), number == len(names)
            self.members.append(Member(user, self.guild.add_member(user, roles=[admins] * admin), admin))
        self._turn = asyncio.Lock()
        self._changes = 0
        env.backend.subscribers.insert(0, self._report_locales)
        self._now, self._read_at = env.now().timestamp(), monotonic()

    @property
    def version(self) -> int:
        """Rises whenever there may be something new to show."""
        return len(self.env.http_requests) + self._changes

    def visit(self, member: int, channel: str) -> "Visit":
        if not 0 <= member < len(self.members):
            raise Mistake("There is no such member.")
        who = self.members[member]
        channels = {DM: who.user.dm_channel} | {
            str(each.id): each for each in (self.games, *self.games.threads)
        }
        return Visit(self, who, channels, channel if channel in channels else DM)

    async def act(self, deed: Callable[[], Awaitable[T]]) -> T:
        """Do this in its turn, and wait until the bot has done all that follows.

        It is dated by when it was asked for, so interactions' ids are as far apart as the person's presses.
        """
        asked_at = self._read_clock()
        async with self._turn:
            await self.env.advance_to(asked_at)
            try:
                return await deed()
            except (simcord.SetupError, simcord.BackendError) as error:
                raise Mistake(str(error)) from None

    async def say(self, visit: "Visit", text: str) -> None:
        member = visit.member
        await self.act(
            lambda: member.user.send_dm(text) if visit.in_dm else member.in_server.send(visit.channel, text)
        )
        self._changes += 1

    @property
    def commands(self) -> list[dict[str, Any]]:
        """The commands as the bot registered them, with their translations."""
        return list(self.env.backend.commands[None].values())

    @property
    def server_locale(self) -> str:
        return self.env.backend.get_guild(self.guild.id).preferred_locale

    async def set_language(self, member: Member | None, code: str) -> None:
        """Set a member's Discord to that language or, with no member, the server."""
        locale = locales_on_offer().get(code)
        if locale is None:
            raise Mistake(f"A language is one of {', '.join(sorted(locales_on_offer()))}.")

        async def deed() -> None:
            if member:
                member.locale = locale
            else:
                self.env.backend.edit_guild(self.guild.id, {"preferred_locale": locale})
                await self.env.settle()
            self._changes += 1

        await self.act(deed)

    def _report_locales(self, event: str, payload: Mapping[str, Any]) -> None:
        """Mend each interaction before the bot gets it, since simcord says that everyone is en-US."""
        if event == "INTERACTION_CREATE" and isinstance(payload, dict):
            sender = int(payload.get("member", payload)["user"]["id"])
            payload["locale"] = next(each.locale for each in self.members if each.user.id == sender)
            if "guild_locale" in payload:
                payload["guild_locale"] = self.server_locale

    async def skip(self, seconds: float) -> None:
        self._now += seconds
        await self.act(self.env.settle)

    async def keep_time(self) -> None:
        """Keep the simulated clock level with the real one, until cancelled."""
        while True:
            await asyncio.sleep(1.0)
            await self.skip(0)

    def _read_clock(self) -> float:
        """The time in the demo: real time, with all that has been skipped."""
        earlier, self._read_at = self._read_at, monotonic()
        # simcord moves its clock by itself when one of the bot's timers rings, and it cannot go back.
        self._now = max(self._now + min(self._read_at - earlier, LONGEST_TICK), self.env.now().timestamp())
        return self._now


@dataclass(frozen=True, slots=True)
class Visit:
    """One member, looking at one of the channels that they can see."""

    simulation: Simulation
    member: Member
    channels: dict[str, simcord.ChannelHandle]
    key: str

    @property
    def channel(self) -> simcord.ChannelHandle:
        return self.channels[self.key]

    @property
    def in_dm(self) -> bool:
        return self.key == DM

    @property
    def actor(self) -> simcord.UserHandle | simcord.MemberActor:
        return self.member.user if self.in_dm else self.member.in_server

    def messages(self, key: str = "") -> list[discord.Message]:
        key = key or self.key
        seen = self.channels[key].history(viewer=self.member.user if key == DM else self.member.in_server)
        return [message for message in seen if not message.is_system()]

    async def press(self, message_id: str, custom_id: str, value: str | None) -> None:
        def deed() -> Awaitable[simcord.InteractionResult]:
            message = next((each for each in self.messages() if str(each.id) == message_id), None)
            if message is None:
                raise Mistake(tr_context("demo page", "That message is gone."))
            controls = [control for row in message.components for control in getattr(row, "children", ())]
            if not any(each.custom_id == custom_id and not each.disabled for each in controls):
                raise Mistake(
                    tr_context("demo page", "That message had just changed, so your last press did nothing.")
                )
            if value is None:
                return self.actor.click(message, custom_id=custom_id)
            return self.actor.select(message, [value], custom_id=custom_id)

        await self.simulation.act(deed)


@asynccontextmanager
async def simulate(settings: Settings, names: Sequence[str]) -> AsyncIterator[Simulation]:
    async with AsyncExitStack() as stack:
        db = await Database.open(settings.database_path)
        stack.push_async_callback(db.close)
        bot = Spellseeker(settings, db, load_games(), TIMING)
        # simcord's calendar starts on a fixed day. With no timers to ring, it reaches today at once.
        env = PatientEnv(discord.AutoShardedClient(intents=bot.intents), shard_count=1, settle_timeout=SOON)
        await env.start()
        stack.enter_context(env.time_context())
        stack.push_async_callback(env.shutdown)
        await env.advance_to(time())
        stack.push_async_callback(bot.shut_down)
        await env.restart_bot(bot)
        simulation = Simulation(env, bot, names)
        await simulation.skip(0)
        yield simulation
    env.raise_errors()
