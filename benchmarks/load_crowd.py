"""Thousands of open matches, cloned from a few real ones, both in the bot's database and on Discord."""

import sqlite3
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import cycle
from random import Random

from msgspec import json
from msgspec.structs import replace

from benchmarks.load_models import DAY, Model
from bot.ui.job import name_for_picture
from bot.ui.routes import Verb
from data.guilds import GuildSettings
from data.locales import DEFAULT
from data.match_model import Player
from data.people import Person as Preferences
from data.schema import migrate
from tests.loopback.people import Person
from tests.loopback.world import Channel, Message
from words import language_for, speaking

SERVERS = 1000
IN_BIG_SERVER = 500
"""The most that one server may have. The other servers share the rest evenly."""
NAMES = ("Ada", "Bo", "Cy", "Di")
OTHER_SCRIPTS, IN_OTHER_SCRIPTS = ("さくら", "山田太郎", "Дмитрий", "Ελένη", "Nguyễn"), 0.25
LOCALES = ("en-US", "de", "es-ES", "fr", "ja", "pt-BR")
"""Servers have each in turn, and people one at random, so most tables are mixed."""


@dataclass(slots=True, eq=False)
class Clone:
    id: int
    model: Model
    thread: Channel
    people: list[Person]

    @property
    def next_board(self):
        """The first to be posted after the one that it was seeded with."""
        return next((each for each in self.thread.seen_by()[1:] if each.button(Verb.MORE.word)), None)

    @property
    def last_dm_at(self):
        """When the last of that board and the DMs that follow it was sent."""
        sent = [message.posted_at for person in self.people for message in person.dms.seen_by()]
        return self.next_board and max(self.next_board.posted_at, *sent)

    def match(self, deadline):
        model = self.model.match
        seats = [replace(seat, remind_at=None) for seat in model.seats]
        for seat, person in zip((seat for seat in seats if not seat.level), self.people, strict=True):
            user = person.user
            seat.name, seat.username, seat.user_id = user.display_name, user.name, user.id
            seat.starter = Player(seat.user_id, seat.name, seat.username)
        ids = {"id": self.id, "guild_id": self.thread.guild.id, "creator_id": self.people[0].user.id}
        return replace(model, seats=seats, deadline=deadline, **ids)

    async def pick(self, seat):
        """Put the seat's panel in its owner's DMs, as if sent earlier, and press it."""
        components, art_key, press = self.model.panels[seat]
        person = self.people[sum(not chair.level for chair in self.model.match.seats[:seat])]
        old, new = (f":{Verb.PRESS.word}:{number}.".encode() for number in (self.model.match.id, self.id))
        body = {"content": "Your move", "components": json.decode(components.replace(old, new))}
        # The bot knows by a picture's name whether a press changes it.
        with speaking(language_for(person.user.locale)):
            name = name_for_picture(f"{self.id}:{art_key.partition(':')[2]}") + ".png"
        body["embeds"] = [{"image": {"url": f"attachment://{name}"}}]
        panel = person.world.post(person.dms, body, [(name, 1)])
        return await person.use(panel, json.decode(press.replace(old, new)))


class Crowd:
    def __init__(self, discord, database, models, size):
        world, rng = discord.world, Random(size)
        self._database = database
        channels = [world.add_channel(world.add_guild(f"Server {number}")) for number in range(SERVERS)]
        self.clones, speakers = [], Random(0)
        for channel, locale in zip(channels, cycle(LOCALES)):
            channel.guild.locale = locale
        for index in range(size):
            channel = channels[0 if index < IN_BIG_SERVER else 1 + index % (SERVERS - 1)]
            model = models[1 + index % (len(models) - 1)] if index < size - 1 else models[0]
            people = [_person(discord, name, index, speakers) for name in NAMES[: len(model.match.user_ids)]]
            thread = world.add_thread(channel, world.snowflake(), f"Match {index + 1}")
            board = Message(world.snowflake(), thread, content="The board")
            thread.messages[board.id] = board
            self.clones.append(Clone(index + 1, model, thread, people))
        self.in_big_server, self.against_hard = self.clones[:IN_BIG_SERVER], self.clones[-1]
        self.unplayed = self.clones[IN_BIG_SERVER:-1]
        rng.shuffle(self.unplayed)

    def save(self, models_database):
        """With each match's whole log and all its frames, so that the file is as large as a real one."""
        migrate(self._database)
        rng, now = Random(0), time.time()
        with self._writing() as db:
            db.execute("ATTACH ? AS models", (str(models_database),))
            db.execute("INSERT INTO contents SELECT * FROM models.contents")
            for guild in {clone.thread.guild for clone in self.clones}:
                settings = GuildSettings(locale=guild.locale, posts_in=language_for(guild.locale))
                db.execute(
                    "INSERT INTO guilds (id, settings) VALUES (?, ?)", (guild.id, json.encode(settings))
                )
            for clone in self.clones:
                _insert(db, clone, now + rng.uniform(DAY / 12, DAY))

    def set_deadlines(self, seconds_from_start):
        """Call it while the bot is down. Match time stands still until the bot is ready."""
        with self._writing() as db:
            now = time.time()
            db.executemany("REPLACE INTO meta VALUES (?, ?)", [("alive_at", now), ("downtime", 0.0)])
            for clone, seconds in seconds_from_start.items():
                row = (now + seconds, json.encode(clone.match(now + seconds)), clone.id)
                db.execute("UPDATE matches SET due_at = ?, match = ? WHERE id = ?", row)

    def forget_checks(self, clones):
        with closing(sqlite3.connect(self._database)) as db, db:
            ids = [(person.user.id,) for clone in clones for person in clone.people]
            db.executemany("UPDATE memberships SET asked_at = 0 WHERE user_id = ?", ids)

    @contextmanager
    def _writing(self):
        with closing(sqlite3.connect(self._database)) as db:
            db.execute("PRAGMA journal_mode = OFF")
            with db:
                yield db
            db.execute("PRAGMA main.journal_mode = WAL")


def _person(discord, name, number, rng):
    person = Person(discord, f"{name.lower()}{number}")
    shown = rng.choice(OTHER_SCRIPTS) if rng.random() < IN_OTHER_SCRIPTS else name
    person.user.display_name, person.user.locale = f"{shown} {number}", rng.choice(LOCALES)
    return person


def _insert(db, clone, deadline):
    match, thread, ids = clone.match(deadline), clone.thread, (clone.id, clone.model.match.id)
    db.execute(
        "INSERT INTO matches (id, guild_id, open, version, due_at, match, snapshot)"
        " VALUES (?, ?, 1, ?, ?, ?, ?)",
        (clone.id, match.guild_id, match.version, deadline, json.encode(match), clone.model.snapshot),
    )
    db.execute(
        "INSERT INTO places (match_id, channel_id, card_id, thread_id, board_id, board_stage, status_shown)"
        " VALUES (?, ?, ?, ?, ?, ?, 1)",
        (clone.id, thread.parent_id, thread.id, thread.id, min(thread.messages), match.stage),
    )
    for person in clone.people:
        saved = Preferences(id=person.user.id, dm_channel_id=person.dms.id, games_known=[match.game])
        db.execute("INSERT INTO people VALUES (?, ?)", (saved.id, json.encode(saved)))
        checked = (saved.id, match.guild_id, person.user.display_name, person.user.name, time.time())
        db.execute("INSERT INTO memberships VALUES (?, ?, ?, ?, ?, 0, 0)", checked)
        if person.user.locale != DEFAULT:
            db.execute("INSERT INTO locales VALUES (?, ?)", (saved.id, person.user.locale))
        db.execute("INSERT INTO members (user_id, match_id, seated) VALUES (?, ?, 1)", (saved.id, clone.id))
    db.execute(
        "INSERT INTO actions SELECT ?, number, seat, action FROM models.actions WHERE match_id = ?", ids
    )
    db.execute("INSERT INTO frames SELECT ?, stage, view, events FROM models.frames WHERE match_id = ?", ids)
