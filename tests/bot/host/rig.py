"""The host without Discord, on a clock that the test moves."""

from contextlib import asynccontextmanager
from functools import cache

from msgspec import json, structs

from bot.games.registry import load_games, presenter_for
from bot.host import deadlines, servers, turns
from bot.host.clock import Clock
from bot.host.host import DiscordFacts, Host, Limits
from bot.host.loaded_match import edit, load
from bot.host.lobby import lobbies
from bot.host.match_view import require_seat
from bot.ui.message import Menu
from data import history, matches, outbox, people
from data.database import Database
from data.match_model import Player
from engine.seeker.actions import Pick

HOUR, DAY = 3600, 24 * 3600
GUILD, CHANNEL = 900, 901
NOON = 1_767_268_800  # 2026-01-01 12:00 UTC
ADA, BO, CY, DI, EVE = (
    Player(number, name) for number, name in enumerate(("Ada", "Bo", "Cy", "Di", "Eve"), 1)
)
games = cache(load_games)


def presenter(loaded):
    return presenter_for(loaded.game, [seat.name for seat in loaded.match.seats])


def offers(message):
    return [item for row in message.rows for item in (row.entries if isinstance(row, Menu) else row)]


class Servers(DiscordFacts):
    """Discord as the test sets it: the servers that the bot has left, and the people who have left theirs."""

    def __init__(self):
        self.left, self.members_gone = set(), set()

    def reaches(self, guild_id):
        return guild_id not in self.left

    async def has_bot(self, guild_id):
        return guild_id not in self.left

    async def has_member(self, guild_id, user_id):
        return user_id not in self.members_gone


class Rig:
    def __init__(self, path, limits):
        self.path, self.limits, self.time = path, limits, float(NOON)
        self.servers = Servers()

    async def boot(self):
        self.db = await Database.open(self.path, busy_seconds=0.05)
        self.host = Host(self.db, await Clock.load(self.db, lambda: self.time), games(), self.limits)
        self.host.discord = self.servers
        self.host.clock.start()
        await self.host.clock.beat(self.db)

    async def crash(self, down_for=0):
        await self.host.clock.beat(self.db)
        await self.close()
        self.time += down_for
        await self.boot()

    async def close(self):
        await self.db.close()

    async def remove_bot(self, days=0):
        """Take the bot out of the server, and sweep after so many days of running."""
        self.servers.left.add(GUILD)
        await servers.reconcile(self.host)
        await self.wait(days * DAY)
        await servers.erase_those_gone(self.host)

    async def invite_bot(self):
        self.servers.left.discard(GUILD)
        await servers.reconcile(self.host, GUILD)

    async def lobby(self, creator=ADA, game="seeker", limit=DAY, guild=GUILD, terms=None, **options):
        draft = structs.replace(lobbies.draft(guild, creator, game, options, limit), **terms or {})
        return (await lobbies.open_lobby(self.host, draft, CHANNEL)).match.id

    async def start(self, players=(ADA, BO), computers=(), moved=True, **terms):
        """With `moved`, everyone counts as having turned up."""
        match_id = await self.lobby(players[0], **terms)
        for player in players[1:]:
            await lobbies.join(self.host, match_id, player)
        for level in computers:
            await lobbies.add_computer(self.host, match_id, players[0].id, level)
        if (await self.match(match_id)).status == "lobby":
            await lobbies.start(self.host, match_id, players[0].id)
        async with edit(self.host, match_id) as loaded:
            for seat in loaded.match.seats:
                seat.moved |= moved
        await self.handle_due()
        await self.deliver(match_id)
        return match_id

    async def match(self, match_id=1):
        return (await load(self.host, match_id)).match

    async def offers(self, player, match_id=1, page=""):
        loaded = await load(self.host, match_id)
        return offers(presenter(loaded).panel(loaded.desk(require_seat(loaded.match, player.id)), page))

    async def press(self, player, choice, match_id=1, decision=None):
        return await turns.press(
            self.host, match_id, player.id, decision, lambda view: presenter(view).press(view.desk, choice)
        )

    async def direction(self, player, match_id=1, index=0):
        loaded = await load(self.host, match_id)
        legal = loaded.desk(require_seat(loaded.match, player.id)).legal
        return [f"pick:{action.direction}" for action in legal if isinstance(action, Pick)][index]

    async def pick(self, player, match_id=1, index=0, decision=None):
        return await self.press(player, await self.direction(player, match_id, index), match_id, decision)

    async def handle_due(self):
        """Do all that is due, as the timer would."""
        for _ in range(2000):
            async with self.db.read() as session:
                ready, _ = await matches.due(session, self.host.clock.now())
            if not ready:
                return
            for guild_id, match_id in ready:
                await deadlines.handle_due(self.host, guild_id, match_id)
        raise AssertionError("a match stays due")

    async def wait(self, seconds):
        self.time += seconds
        await self.handle_due()

    async def deliver(self, match_id=1):
        """Empty the outbox, and give the (lane, letter) pairs that were in it."""
        async with self.db.write() as session:
            owed = await outbox.owed_by(session, match_id)
            for entry in owed:
                await outbox.remove(session, entry.id)
        return [(entry.lane, entry.letter) for entry in owed]

    async def miss(self, match_id=1):
        """Let the deadline pass."""
        await self.deliver(match_id)
        await self.wait((await self.match(match_id)).deadline - self.host.clock.now())
        return await self.deliver(match_id)

    async def prefer(self, player, **preferences):
        async with self.db.write() as session:
            await people.save(session, people.Person(id=player.id, **preferences))

    async def replays_to_its_snapshot(self, match_id=1):
        loaded = await load(self.host, match_id)
        game = loaded.game
        state = game.setup(len(loaded.match.seats), loaded.runner.seed)
        async with self.db.read() as session:
            for seat, action in await history.actions(session, match_id):
                state, _ = game.apply(state, seat, json.decode(action, type=game.action_type))
        return state == loaded.runner.state


def kinds(letters, lane=outbox.THREAD):
    """The kinds of letter in one lane, with a notice given by its news."""
    return [getattr(letter, "news", type(letter).__name__) for to, letter in letters if to == lane]


@asynccontextmanager
async def open_rig(path, limits=None):
    rig = Rig(path, limits or Limits())
    await rig.boot()
    try:
        yield rig
    finally:
        await rig.close()
