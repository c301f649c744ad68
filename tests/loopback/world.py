"""What Discord holds: people, servers, channels and messages, and the rules for posting."""

import asyncio
import time
from dataclasses import dataclass, field

EPOCH_MS = 1_420_070_400_000
TEXT, DM, THREAD = 0, 1, 11
EPHEMERAL, LOADING, SILENT = 1 << 6, 1 << 7, 1 << 12
NONCE_LIFE = 120.0


class ApiError(Exception):
    def __init__(self, status, code, message):
        super().__init__(message)
        self.status, self.code = status, code


@dataclass(slots=True, eq=False)
class User:
    id: int
    name: str
    bot: bool = False
    permissions: int = 0
    """Beyond everyone's, in every server."""
    locale: str = "en-US"
    display_name: str | None = None


@dataclass(slots=True, eq=False)
class Guild:
    id: int
    name: str
    channels: list = field(default_factory=list)
    nicknames: dict = field(default_factory=dict)
    removed: set = field(default_factory=set)
    """Everyone else is a member."""
    locale: str = "en-US"


@dataclass(slots=True, eq=False)
class Channel:
    id: int
    type: int
    name: str = ""
    guild: Guild | None = None
    parent_id: int | None = None
    recipient: User | None = None
    messages: dict = field(default_factory=dict)
    archived: bool = False
    denied: int = 0
    """The permissions that its override takes from everyone."""

    def seen_by(self, user=None):
        """Oldest first. With no user, only what everyone there sees."""
        return [message for message in self.messages.values() if message.only_for in (None, user)]


@dataclass(slots=True, eq=False)
class Message:
    id: int
    channel: Channel
    posted_at: float = field(default_factory=time.monotonic)
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list)
    attachments: list = field(default_factory=list)
    flags: int = 0
    only_for: User | None = None
    mentions: list = field(default_factory=list)
    first_text: str = ""
    """As it was posted, before any edit."""

    @property
    def text(self):
        return "\n".join([self.content, *(embed.get("description", "") for embed in self.embeds)]).strip()

    @property
    def controls(self):
        return [control for row in self.components for control in row["components"]]

    @property
    def labels(self):
        return [control["label"] for control in self.controls if "label" in control]

    def button(self, kind):
        """The first control whose id is of that kind, such as "more", whatever the language of its label."""
        ids = ((each, each.get("custom_id", "")) for each in self.controls)
        return next((each for each, custom_id in ids if custom_id.startswith(f"1:{kind}:")), None)


class World:
    def __init__(self):
        self._last_id = self._skipped_ms = 0
        self._nonces = {}
        self._changed = asyncio.Event()
        self.users, self.guilds, self.channels, self._dms = {}, {}, {}, {}
        self.commands = []
        self.repeats_dropped = 0
        self.bot = User(self.snowflake(), "Spellseeker", bot=True)
        self.owner, self.team_owner = self.add_user("Owner"), None

    def snowflake(self):
        self._last_id = max(self._last_id + 1, self._now_ms() << 22)
        return self._last_id

    def skip_past(self, snowflake, seconds):
        """Put Discord's clock forward, if need be, so that new ids are dated that long after this one."""
        self._skipped_ms += max(0, (snowflake >> 22) + round(seconds * 1000) - self._now_ms())

    def _now_ms(self):
        return int(time.time() * 1000) + self._skipped_ms - EPOCH_MS

    def add_user(self, name):
        user = User(self.snowflake(), name)
        self.users[user.id] = user
        return user

    def add_guild(self, name):
        guild = Guild(self.snowflake(), name)
        self.guilds[guild.id] = guild
        return guild

    def add_channel(self, guild):
        return self._add(Channel(self.snowflake(), TEXT, "games", guild))

    def add_thread(self, parent, message_id, name):
        if message_id in self.channels:
            raise ApiError(400, 160004, "A thread has already been created for this message")
        if not 1 <= len(name) <= 100:
            raise ApiError(400, 50035, "Invalid Form Body: name")
        return self._add(Channel(message_id, THREAD, name, parent.guild, parent.id))

    def dm_channel(self, user):
        if user.id not in self._dms:
            self._dms[user.id] = self._add(Channel(self.snowflake(), DM, recipient=user))
        return self._dms[user.id]

    def post(self, channel, body, files=(), only_for=None):
        nonce, now = body.get("nonce"), time.monotonic()
        earlier = self._nonces.get(nonce)
        if body.get("enforce_nonce") and earlier and now - earlier.posted_at < NONCE_LIFE:
            self.repeats_dropped += 1
            return earlier
        message = Message(self.snowflake(), channel, flags=body.get("flags", 0), only_for=only_for)
        self.edit(message, body, files)
        message.first_text = message.text
        channel.messages[message.id] = message
        if nonce is not None:
            self._nonces[nonce] = message
        return message

    def edit(self, message, body, files=()):
        """Only the fields that the body names change. `files` holds each upload's name and size."""
        attachments = self._attachments(message, body, files)
        content = body.get("content", message.content) or ""
        embeds = [_resolve(embed, attachments) for embed in body.get("embeds", message.embeds) or ()]
        components = body.get("components", message.components) or []
        _check(content, components, body.get("nonce"), attachments)
        if not (content or embeds or components or attachments or message.flags & LOADING):
            raise ApiError(400, 50006, "Cannot send an empty message")
        message.content, message.embeds = content, embeds
        message.components, message.attachments = components, attachments
        if "content" in body:
            allowed = map(int, body.get("allowed_mentions", {}).get("users", ()))
            message.mentions = [user_id for user_id in allowed if f"<@{user_id}>" in content]
        self.announce()

    def expire_nonces(self):
        """As if some minutes had passed."""
        self._nonces.clear()

    def announce(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, look, seconds=30.0):
        """The first true thing that `look` gives, looking again at every change. Raises `TimeoutError`."""
        async with asyncio.timeout(seconds):
            while not (found := look()):
                await self._changed.wait()
        return found

    def _add(self, channel):
        self.channels[channel.id] = channel
        if channel.guild:
            channel.guild.channels.append(channel)
        return channel

    def _attachments(self, message, body, files):
        listed = {str(item["id"]): item for item in body.get("attachments") or ()}
        kept = [old for old in message.attachments if "attachments" not in body or old["id"] in listed]
        for index, (filename, size) in enumerate(files):
            file_id = str(self.snowflake())
            url = f"http://127.0.0.1/attachments/{message.channel.id}/{file_id}/{filename}?ex=0"
            described = listed.get(str(index), {}).get("description")
            links = {"url": url, "proxy_url": url}
            kept.append({"id": file_id, "filename": filename, "size": size, "description": described} | links)
        return kept


def _resolve(embed, attachments):
    url = embed.get("image", {}).get("url", "")
    if not url.startswith("attachment://"):
        return embed
    for attachment in attachments:
        if url == f"attachment://{attachment['filename']}":
            return embed | {"image": embed["image"] | {"url": attachment["url"]}}
    raise ApiError(400, 50035, "Invalid Form Body: the embed names no attachment")


def _check(content, components, nonce, attachments):
    ids = [item["custom_id"] for row in components for item in row["components"] if "custom_id" in item]
    broken = {
        "content": len(content) > 2000,
        "nonce": len(str(nonce or "")) > 25,
        "components": len(components) > 5 or any(len(row["components"]) > 5 for row in components),
        "custom_id": len(set(ids)) < len(ids) or any(len(each) > 100 for each in ids),
        "attachments": any(each["size"] > 10 * 2**20 for each in attachments),
    }
    if fields := [name for name, wrong in broken.items() if wrong]:
        raise ApiError(400, 50035, f"Invalid Form Body: {', '.join(fields)}")
