"""The real bot on simcord's simulated Discord, with the checks that simcord lacks."""

import logging
from contextlib import ExitStack, asynccontextmanager, contextmanager
from functools import cache
from unittest.mock import patch

import discord
import simcord
from simcord import interactions
from simcord.backend.serializers import guild_create_payload
from simcord.components import walk_components

from bot.client import Spellseeker
from bot.games.registry import load_games
from bot.host.loaded_match import load
from bot.settings import Settings
from bot.timing import Timing
from data.database import Database
from tests.bot.guide import way_on_in
from words import choosing

HOUR = 3600
RETRY = 100
EPHEMERAL = 1 << 6
# simcord waits in earnest for any timer within its settle timeout, so the bot's are all longer.
TIMING = Timing(heartbeat=24 * HOUR, first_retry=RETRY, requests_a_second=1e9)
DIRECTIONS = ("North", "East", "South", "West")
_games = cache(load_games)


def buttons(message):
    """A message's buttons, as Discord's dictionaries."""
    return [part for part in _parts(message) if part["type"] == 2]


def menus(message):
    return [part for part in _parts(message) if part["type"] == 3]


def labels(message):
    return [button["label"] for button in buttons(message)]


def directions(message):
    return [label for label in labels(message) if label.startswith(DIRECTIONS)]


def text(message):
    return "\n".join([message.content, *(embed.description or "" for embed in message.embeds)]).strip()


def _parts(message):
    return walk_components([row if isinstance(row, dict) else row.to_dict() for row in message.components])


class Player:
    """One person, who presses in the server or in their DMs, wherever the message is."""

    def __init__(self, club, user, member):
        self.club, self.user, self.member, self.id = club, user, member, user.id

    @property
    def dms(self):
        return self.user.dm_channel.history()

    @property
    def panel(self):
        last = max(
            self.club.env.backend.messages[self.user.dm_channel.id].values(),
            key=lambda sent: (not sent.flags & EPHEMERAL, sent.id),
        )
        return simcord.ResponseMessage(self.club.env, last)

    def sets_discord_to(self, locale):
        self.club.locales[self.id] = locale
        return self

    def _actor(self, channel_id):
        return self.user if channel_id == self.user.dm_channel.id else self.member

    async def slash(self, name, where=None, /, **options):
        if where == "dm":
            return self.club.answer(await self.user.slash(name, **options))
        return self.club.answer(await self.member.slash(where or self.club.channel, name, **options))

    async def suggest(self, name, option, typed="", where=None, /, **filled):
        choices = await self.member.autocomplete(where or self.club.channel, name, option, typed, **filled)
        assert len(choices) <= 25
        assert all(1 <= len(choice["name"]) <= 100 and len(choice["value"]) <= 100 for choice in choices)
        return choices

    async def click(self, message, label=None, custom_id=None):
        """The private answer if there is one, or else the message as it now is."""
        result = await self._actor(_channel_id(message)).click(message, label=label, custom_id=custom_id)
        return self.club.answer(result) or self.club.fresh(message)

    async def choose(self, message, label):
        return await self._select(message, lambda entry: entry["label"].startswith(label))

    async def _select(self, message, wanted):
        menu, entry = next(
            (menu, entry) for menu in menus(message) for entry in menu["options"] if wanted(entry)
        )
        actor = self._actor(_channel_id(message))
        result = await actor.select(message, [entry["value"]], custom_id=menu["custom_id"])
        return self.club.answer(result) or self.club.fresh(message)

    async def pick(self, panel=None, index=0):
        panel = panel or self.panel
        return await self.click(panel, directions(panel)[index])

    async def press(self, message, choice):
        """Press the panel's button or menu entry that stands for a presenter's choice."""
        for button in buttons(message):
            if button["custom_id"].split(":", 4)[-1] == choice:
                return await self.click(message, custom_id=button["custom_id"])
        return await self._select(message, lambda entry: entry["value"].split(":", 4)[-1] == choice)


def _channel_id(message):
    return getattr(message, "channel_id", None) or message.channel.id


class Club:
    """A server with a games channel and the bot in it."""

    def __init__(self, env, db, settings, guild_id=None, channel_id=None, locale="en-US"):
        self.env, self.db, self.settings = env, db, settings
        self.guild = env.create_guild("Club", id=guild_id, preferred_locale=locale)
        channel_id = channel_id or env.backend.snowflake()
        with patch.object(env.backend, "snowflake", lambda: channel_id):
            self.channel = self.guild.create_text_channel("games")

    @property
    def host(self):
        return self.env.bot.context.host

    @property
    def thread(self):
        return self.channel.threads[-1]

    @property
    def boards(self):
        return [message for message in self.thread.history() if "More" in labels(message)]

    def player(self, name, guild=None, **member):
        user = self.env.create_user(name)
        return Player(self, user, (guild or self.guild).add_member(user, **member))

    def players(self, count):
        return [self.player(name) for name in ("Ada", "Bo", "Cy", "Di", "Eli", "Fay")[:count]]

    def admin(self, name="Mod"):
        role = self.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
        return self.player(name, roles=[role])

    def answer(self, result):
        assert result.acknowledged
        return result.followups[-1] if result.followups else result.response

    def fresh(self, message):
        return simcord.ResponseMessage(
            self.env, self.env.backend.get_message(_channel_id(message), message.id)
        )

    async def match(self, match_id=1):
        return (await load(self.host, match_id)).match

    async def start(self, players, game="seeker", computers=0, **options):
        await self.env.settle()
        lobby = await players[0].slash(f"play {game}", **options)
        for player in players[1:]:
            await player.click(lobby, "Join")
        for _ in range(computers):
            await players[0].choose(self.fresh(lobby), "+ Level 5")
        if "Start" in labels(self.fresh(lobby)):
            await players[0].click(lobby, "Start")
        return lobby

    async def play_a_round(self, players):
        """Of Seeker. A match in which someone never moved is unrated."""
        for player in players:
            await player.pick()

    async def play_out(self, players, restart_at=None):
        """Play the first match to its end, by pressing what the panels offer."""
        by_id, pages = {player.id: player for player in players}, {}
        for _ in range(5000):
            loaded = await load(self.host, 1)
            match = loaded.match
            if not match.open:
                return match
            if match.stage == restart_at:
                restart_at = await self.restart()
            player = by_id[match.seats[match.waiting[0]].user_id]
            panel = player.panel
            choices, pages[panel.id] = way_on_in(loaded, match.waiting[0], pages.get(panel.id, ""))
            for choice in choices:
                panel = await player.press(panel, choice)
        raise AssertionError("the game did not end")

    async def restart(self):
        await self.env.restart_bot(Spellseeker(self.settings, self.db, _games(), TIMING))

    async def lose_server(self, guild=None, **how):
        """The gateway says that the bot is removed from it, or that it is `unavailable`."""
        self.env.backend.emit("GUILD_DELETE", {"id": str((guild or self.guild).id), **how})
        await self.env.settle()

    async def regain_server(self, guild=None):
        backend = self.env.backend
        backend.emit(
            "GUILD_CREATE", guild_create_payload(backend, backend.get_guild((guild or self.guild).id))
        )
        await self.env.settle()

    def fail(self, method, path, code, status=403, times=1):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def mend(self):
        self.env.backend.faults.clear()

    def close_dms(self, player):
        self.fail("POST", f"/channels/{player.user.dm_channel.id}/messages", 50007, times=None)

    def requests(self, method, path_end=""):
        return [r for r in self.env.http_requests if r.method == method and r.path.endswith(path_end)]


def _check_limits(env):
    for request in env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        assert len(str(body.get("nonce", ""))) <= 25
        assert len(body.get("name", "")) <= 100
        assert all(len(item.get("description") or "") <= 1024 for item in body.get("attachments") or ())
    for channel in env.backend.messages.values():
        for message in channel.values():
            for attachment in message.attachments:
                assert attachment["size"] <= 10 * 2**20
                assert attachment["filename"].endswith(".json") or attachment.get("description")


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


@contextmanager
def _locales(locales, language):
    """simcord says that everyone is en-US. A `language` is offered too, and is everyone's by default."""
    payload_of, offered = interactions.base_payload, choosing.languages()

    def with_locales(backend, *, guild_id, user_id, **more):
        record, payload = payload_of(backend, guild_id=guild_id, user_id=user_id, **more)
        payload["locale"] = locales.get(user_id, language or "en-US")
        if guild_id:
            payload["guild_locale"] = backend.get_guild(guild_id).preferred_locale
        return record, payload

    with ExitStack() as stack:
        stack.enter_context(patch.object(interactions, "base_payload", with_locales))
        if language and language not in offered:
            stack.enter_context(patch.object(choosing, "languages", lambda: (*offered, language)))
        yield


@asynccontextmanager
async def open_club(path, guild_id=None, channel_id=None, language=None, translated=False, **settings):
    """Fails if the bot logs an error that the test has not taken out of `club.errors`.

    `language` is the locale of the server and of every player. `player.sets_discord_to` changes one's own.
    Commands are registered in every language only if `translated`, since that adds 40 ms to a start.
    """
    locales, stack = {}, ExitStack()
    stack.enter_context(_locales(locales, language))
    if not translated:
        stack.enter_context(patch("bot.client.Translator", lambda: None))
    errors = Errors()
    logging.getLogger().addHandler(errors)
    db, chosen = await Database.open(path), Settings(database_path=path, **settings)
    try:
        async with simcord.run(
            Spellseeker(chosen, db, _games(), TIMING), shard_count=1, settle_timeout=60
        ) as env:
            settle = env._settle_internal
            env._settle_internal = lambda **options: settle(**options | {"idle": 0.002})
            club = Club(env, db, chosen, guild_id, channel_id, language or "en-US")
            club.errors, club.locales = errors.records, locales
            await env.settle()
            yield club
            _check_limits(env)
    finally:
        stack.close()
        logging.getLogger().removeHandler(errors)
        await db.close()
    assert not errors.records, logging.Formatter().format(errors.records[0])


async def miss_until_away(club, keen):
    """Everyone but the keen player misses three deadlines of Seeker."""
    for _ in range(3):
        await keen.pick()
        await club.env.advance_time((await club.match()).deadline - club.host.clock.now() + 1)
