"""Two servers that share some people, the bot in both, and what the machine knows to be true of them."""

import logging
import sqlite3
from collections import Counter
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from unittest.mock import patch

import discord
import simcord
from msgspec import json
from simcord._runtime import _attach_bot
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.client import Spellseeker
from bot.host.clock import Clock
from bot.settings import Settings
from bot.timing import Timing
from data.database import Database
from data.errors import Fault, StoreError
from data.match_model import Match
from data.tournament_model import Tournament
from tests.bot.harness import HOUR, Errors, _games
from tests.bot.year.screen import Screen
from tests.bot.year.stand_ins import stand_ins

DAY = 24 * HOUR
TIMING = Timing(heartbeat=3 * HOUR, first_retry=20, requests_a_second=1e9)
"""With the real 30 seconds between beats, a month would take minutes."""
USERNAMES = ("uada", "ubea", "ucal", "udee", "ueli", "ufay", "ugil", "uhal")
INVISIBLE = "\u3164"
SCRIPTS = {
    "latin": ("Wren", "0123456789"),
    "right to left": ("שרה", "אבגדהוזחטי"),
    "undrawable": ("ნინო", "აბგდევზთიკ"),
}
"""How each kind of nickname begins, and the digits of the three-figure number that makes it unique."""
NONCE_LIFE = 120


class Broken(AssertionError):
    """An invariant does not hold."""

    def __init__(self, invariant, detail):
        super().__init__(f"{invariant}: {detail}")
        self.invariant = invariant


@dataclass
class Server:
    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle
    admin: simcord.MemberActor
    members: dict = field(default_factory=dict, repr=False)
    nicknames: dict = field(default_factory=dict, repr=False)
    lost: str = ""
    """How: "removed", "outage", or "unlisted" if only the gateway has lost it."""
    lost_for: float = 0.0
    """The time for which the bot has run since then."""
    refusal: tuple | None = None
    """The method, status and code with which requests about its channels fail."""
    homeless: bool = False
    """Its channel has been deleted, and `/admin channel` has yet to name another."""
    calm: bool = True
    """Nothing has gone wrong in it since the last mend, so nothing there may be overdue."""

    @property
    def id(self):
        return self.guild.id


@dataclass
class Facts:
    """What the bot has been told. A restore takes it back to the time of the backup."""

    names: dict = field(default_factory=dict)
    """By (server, person): the names that it may use. There are two until it has heard of a change."""
    banned: set = field(default_factory=set)
    erased: set = field(default_factory=set)
    moved: set = field(default_factory=set)
    """(match key, person) for each who has pressed a button of a panel."""
    leaderboards: set = field(default_factory=set)
    puzzles: set = field(default_factory=set)
    standings: dict = field(default_factory=dict)
    """Of each finished tournament, as they were first seen."""
    kept: dict = field(default_factory=dict)
    """By server: the matches that have started, which only its erasure may delete."""


class World:
    def __init__(self, seed, path, only):
        self.random, self.path, self._only = Random(seed), path, only
        self.facts, self.servers, self.users, self.backup = Facts(), [], {}, None
        self.exercised, self.errors = Counter(), Errors()
        self.skew, self.failing_writes, self.refused = 0.0, iter(()), Counter()
        self.writes_fail, self.deleted, self.acting = False, [], None
        self.names_before, self.heard, self.clock_was_wrong = Facts(), [], False
        self._nonces, self._numbers = {}, iter(range(1000))

    def check(self, invariant, holds, *detail):
        self.exercised[invariant] += 1
        if not holds and self._only in (None, invariant):
            raise Broken(invariant, "\n".join(map(str, detail)))

    @property
    def host(self):
        return self.env.bot.context.host

    def now(self):
        """By the bot's machine, whose clock may be wrong."""
        return self.env.now().timestamp() + self.skew

    def when(self, match_time):
        return self.now() + match_time - self.match_time()

    def match_time(self):
        with self.env.time_context():
            return self.host.clock.now()

    def stored(self, sql, *values):
        return self._store.execute(sql, values).fetchall()

    def matches(self, server, *statuses):
        ended = bool({"finished", "closed"} & set(statuses))
        rows = self.stored("SELECT match FROM matches WHERE guild_id = ? AND (open OR ?)", server.id, ended)
        found = sorted((json.decode(saved, type=Match) for (saved,) in rows), key=lambda match: match.id)
        return [match for match in found if match.status in statuses]

    def match(self, match_id):
        rows = self.stored("SELECT match FROM matches WHERE id = ?", match_id)
        return json.decode(rows[0][0], type=Match) if rows else None

    def tournaments(self, server, *statuses):
        rows = self.stored("SELECT tournament FROM tournaments WHERE guild_id = ? ORDER BY id", server.id)
        found = [json.decode(saved, type=Tournament) for (saved,) in rows]
        return [each for each in found if each.status in statuses]

    def entrants(self, tournament):
        sql = "SELECT number, user_id FROM entrants WHERE tournament_id = ?"
        return dict(self.stored(sql, tournament.id))

    def holidays(self, user_id):
        rows = self.stored("SELECT person FROM people WHERE id = ?", user_id)
        return json.decode(rows[0][0]).get("holidays", []) if rows else []

    def holiday_until(self, user_id):
        return next((until for _, until in self.holidays(user_id)[-1:] if until > self.now()), None)

    def people(self, server):
        """Those who are neither banned there nor erased."""
        facts = self.facts
        return [
            each
            for each in server.members
            if each not in facts.erased and (server.id, each) not in facts.banned
        ]

    def some(self, things):
        things = list(things)
        return self.random.choice(things) if things else None

    def new_name(self, script="latin"):
        opening, digits = SCRIPTS[script]
        return opening + "".join(digits[int(each)] for each in f"{next(self._numbers):03}")

    def rename(self, server, user_id, nickname):
        self.env.backend.edit_member(server.id, user_id, {"nick": nickname})
        server.nicknames[user_id] = self.users[user_id].name if nickname == INVISIBLE else nickname
        self.facts.names.setdefault((server.id, user_id), set()).add(server.nicknames[user_id])

    def unsettle(self, *servers):
        for server in servers or self.servers:
            server.calm = False

    async def command(self, server, user_id, name, /, **options):
        """The answer. With no `user_id`, it is the admin's command."""
        actor = server.members.get(user_id, server.admin)
        return await self._answer(server, actor, actor.slash(server.channel, name, **options))

    async def press(self, user_id, post, custom_id):
        """The answer, or else the pressed message as it now is."""
        server = next((each for each in self.servers if each.id == post.guild_id), None)
        actor = server.members.get(user_id, server.admin) if server else self.users[user_id]
        message = simcord.ResponseMessage(self.env, self.env.backend.get_message(post.channel_id, post.id))
        if custom_id.startswith("1:p:"):
            self.facts.moved.add((custom_id.split(":")[2], user_id))
        menu = post.menus.get(custom_id)
        press = (
            actor.select(message, [custom_id], custom_id=menu)
            if menu
            else actor.click(message, custom_id=custom_id)
        )
        answer = await self._answer(server, actor, press)
        return answer or self.screen.posts[post.id]

    async def _answer(self, server, actor, interaction):
        self.acting = actor.id
        result = await interaction
        assert result.acknowledged
        if server and actor.id in server.members and not self.writes_fail:
            self.heard.append((server, actor.id))
        answer = result.followups[-1] if result.followups else result.response
        return answer and self.screen.posts.get(answer.id)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)
        for server in self.servers:
            server.lost_for += seconds * bool(server.lost)

    async def restart(self, *, crash=False, down_for=0.0, while_down=None):
        env = self.env
        if not crash:
            with env._bot_scope():
                await env.bot.shut_down()
        await env._detach_bot()
        await self.close_store()
        env.backend.advance_clock(down_for)
        if while_down:
            while_down()
        hidden = {each.id: env.backend.guilds.pop(each.id) for each in self.servers if each.lost}
        await _attach_bot(env, await self._new_bot())
        env.backend.guilds.update(hidden)

    async def close_store(self):
        self._store.close()
        await self.db.close()

    async def _new_bot(self):
        self.db = await Database.open(self.path)
        self._store = sqlite3.connect(self.path, isolation_level=None)
        await self.db._writer.execute_fetchall("PRAGMA synchronous = OFF")
        return Spellseeker(Settings(database_path=self.path), self.db, _games(), TIMING)

    def _populate(self):
        users = [self.env.create_user(name) for name in USERNAMES]
        self.users = {user.id: user for user in users}
        for name, members in (("North", users[:6]), ("South", users[2:])):
            guild = self.env.create_guild(name)
            role = guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
            admin = guild.add_member(self.env.create_user(f"{name} Mod"), roles=[role])
            self.servers.append(server := Server(guild, guild.create_text_channel("games"), admin))
            for user in members:
                server.members[user.id] = guild.add_member(user)
                self.rename(server, user.id, self.new_name())

    def _request(self, dispatch, backend, method, path, **request):
        """What Discord does that simcord does not: its refusals, and its memory of nonces."""
        self._refuse(method, path)
        if any(each.lost == "unlisted" and path == f"/guilds/{each.id}" for each in self.servers):
            return {}  # During a restart simcord has no such server, or its gateway would list it.
        body = request.get("json") if isinstance(request.get("json"), dict) else {}
        nonce, now = (path, body.get("nonce")), self.env.now().timestamp()
        if nonce[1] and now - self._nonces.get(nonce, (0, None))[0] < NONCE_LIFE:
            return self._nonces[nonce][1]
        answer = dispatch(backend, method, path, **request)
        self._nonces[nonce] = now, answer
        backend.http_requests.clear()
        backend.transcript.clear()
        shown = answer.get("resource", {}).get("message", answer) if isinstance(answer, dict) else {}
        if method != "GET" and "content" in shown:
            self.screen.note(
                int(shown["channel_id"]),
                int(shown["id"]),
                self.acting,
                new_picture=bool(request.get("files")),
                by_answer=not path.startswith("/channels"),
            )
        return answer

    def _refuse(self, method, path):
        kind, number = [*path.split("/"), ""][1:3]
        channel = self.env.backend.channels.get(int(number)) if kind == "channels" else None
        if path.endswith("/threads") and int(path.split("/")[-2]) in self.env.backend.channels:
            raise BackendError(400, 160004, "A thread has already been created for this message")
        for server in self.servers:
            in_channel = channel is not None and channel.guild_id == server.id
            error = None
            if server.lost in ("removed", "outage") and (in_channel or number == str(server.id)):
                error = (503, 0) if server.lost == "outage" else (403, 50001) if in_channel else (404, 10004)
            elif in_channel and server.refusal and server.refusal[0] in (method, "*"):
                error = server.refusal[1:]
            if error:
                self.refused[server.id] += 1
                raise BackendError(*error, "Refused")

    def _patches(self):
        world, write, load, dispatch = self, Database.write, Clock.load, router.dispatch

        @asynccontextmanager
        async def write_or_fail(db):
            async with write(db) as session:
                yield session
                if next(world.failing_writes, False):
                    raise StoreError("the disk is full", Fault.DISK_FULL)

        return (
            patch.object(Database, "write", write_or_fail),
            patch.object(Clock, "load", lambda db, wall: load(db, lambda: wall() + world.skew)),
            patch.object(router, "dispatch", lambda *call, **rest: world._request(dispatch, *call, **rest)),
        )


class _Env(simcord.Env):
    """Its time passes only when it is advanced, but for the store's waits of a few milliseconds."""

    def _schedule_timer(self, record, *timer):
        if record.when - self._virtual_time < 0.1:
            super()._schedule_timer(record, *timer)

    async def _settle_internal(self, *, dispatch=None, **_):
        await super()._settle_internal(timeout=60, idle=0.002, dispatch=dispatch)


@asynccontextmanager
async def open_world(seed, path, only=None):
    """Given `only`, no other invariant stops the run."""
    world = World(seed, path, only)
    with ExitStack() as stack:
        for each in (stand_ins(seed), *world._patches()):
            stack.enter_context(each)
        logging.getLogger().addHandler(world.errors)
        stack.callback(logging.getLogger().removeHandler, world.errors)
        world.env = _Env(await world._new_bot(), shard_count=1, settle_timeout=600)
        world.screen = Screen(world.env.backend)
        try:
            await world.env.start()
            world._populate()
            await world.env.settle()
            yield world
        finally:
            await world.env.shutdown()
            await world.close_store()
