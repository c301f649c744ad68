"""What the simulated Discord shows, and each change that the bot makes to it."""

import re
from dataclasses import dataclass, field

from simcord.components import walk_components

from bot.messages.tournament_names import full_title
from tests.bot.year.stand_ins import words_in

ROW = re.compile(r"^(?:`(\d+)\w*`|\d\.) (.+?)(?: · (.*))?$", re.MULTILINE)
"""A line of a leaderboard, of standings or of a lobby: its rank, its name and the rest."""


@dataclass
class Post:
    id: int
    channel_id: int
    guild_id: int | None
    reader: int | None
    """Set for a DM or a private answer."""
    ephemeral: bool
    text: str = ""
    buttons: dict[str, str] = field(default_factory=dict)
    """Labels by id, with those of its menus' entries."""
    menus: dict[str, str] = field(default_factory=dict)
    """For each of those entries, its menu's id."""
    picture: list[list[str]] = field(default_factory=list)

    @property
    def public(self):
        return self.reader is None

    @property
    def words(self):
        return "\n".join([self.text, *self.buttons.values(), *(" ".join(part) for part in self.picture)])

    def button(self, label):
        return next((key for key, shown in self.buttons.items() if shown.startswith(label)), None)

    def moves(self):
        """The buttons that play, and not those that turn a page."""
        return [key for key in self.buttons if key.startswith("1:p:") and re.search(":(pick|do):", key)]


@dataclass
class Change:
    post: Post
    before: Post | None
    new_picture: bool
    by_answer: bool


class Screen:
    def __init__(self, backend):
        self._backend = backend
        self.posts = {}
        self.changes = []
        """Since the machine last looked."""
        self.ever = []
        """Each public message as it was first posted, even if it has since been deleted."""
        self.lost = set()
        """The messages that a restore has made the bot forget."""
        self.edited_in_lost_time = set()

    def note(self, channel_id, message_id, reader, *, new_picture, by_answer):
        message, channel = self._backend.messages[channel_id][message_id], self._backend.channels[channel_id]
        before = self.posts.get(message_id)
        if channel.guild_id is None:
            reader = next(user for user, dms in self._backend.dm_channels.items() if dms == channel_id)
        elif not message.is_ephemeral:
            reader = None
        elif before:
            reader = before.reader
        post = Post(message_id, channel_id, channel.guild_id, reader, message.is_ephemeral)
        post.text = "\n".join([message.content, *(each.get("description", "") for each in message.embeds)])
        for part in walk_components(message.components):
            if "label" in part:
                post.buttons[part["custom_id"]] = part["label"]
            for entry in part.get("options", ()):
                post.buttons[entry["value"]], post.menus[entry["value"]] = entry["label"], part["custom_id"]
        for file in message.attachments:
            post.picture += words_in(self._backend.cdn.get(file["url"]))
        self.posts[message_id] = post
        self.edited_in_lost_time.discard(message_id)
        if post.public:  # A resend may find one from a lost time, and keep that up in place of a new one.
            self.lost.discard(message_id)
        self.changes.append(Change(post, before, new_picture, by_answer))
        if post.public and not before:
            self.ever.append(post)

    def standing(self):
        """Oldest first, without those that are deleted or were posted in a time that a restore has lost."""
        shown = self._backend.messages
        return [
            post
            for post in self.posts.values()
            if post.id in shown.get(post.channel_id, ()) and post.id not in self.lost
        ]

    def public(self, server, pattern):
        return [
            post
            for post in self.standing()
            if post.public and post.guild_id == server.id and re.match(pattern, post.text)
        ]

    def was_posted(self, server, pattern):
        return any(post.guild_id == server.id and re.match(pattern, post.text) for post in self.ever)

    def card(self, server, match):
        return _last(self.public(server, rf"## [\w ]+ #{match.id}\n"))

    def board(self, match):
        wanted = {f"1:turn:{match.key}", f"1:more:{match.key}"}
        return _last([post for post in self.standing() if post.public and wanted <= post.buttons.keys()])

    def panel(self, user_id, match):
        """Their latest DM that shows the position."""
        opening = re.compile(rf"(Your move: )?[\w ]+ #{match.id}, ")
        own = [post for post in self.standing() if post.reader == user_id and not post.ephemeral]
        return _last([post for post in own if opening.match(post.text)])

    def tournament(self, server, tournament):
        return self.public(server, f"## 🏆 {re.escape(full_title(tournament))} · ")


def rows(post):
    return ROW.findall(post.text)


def time_after(words, text):
    found = re.search(rf"{words} <t:(\d+):", text)
    return found and int(found[1])


def _last(posts):
    return posts[-1] if posts else None
