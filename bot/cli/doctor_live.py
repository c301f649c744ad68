"""`doctor --live`: does once in a real channel each thing that the bot relies on, then clears up.

It goes through the bot's own sender, and opens neither a gateway nor the database.
"""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

import discord
from PIL import Image

from bot.cli.doctor_finding import Finding
from bot.delivery import discord_errors
from bot.delivery.sender import RepeatGuard, Sender
from bot.permissions import missing
from bot.timing import Timing
from bot.ui import render_pool
from bot.ui.job import ComposedMessage, Job
from bot.ui.message import Art, Button, Message
from bot.ui.routes import Verb, route
from bot.upkeep.alerts import owner_of
from render.kit.encoding import encode
from render.kit.lettering import write
from render.kit.palette import BACKDROP, GOLD
from render.kit.picture import Picture
from words import all_of

ALT = "The word Spellseeker, in gold."
_REPORT = "Please send this report to Spellseeker's maintainers."
_FIXES = {
    10003: "Check the channel's id: with Developer Mode on, it is under Copy Channel ID.",
    50001: "Invite the bot to that server, and let it see the channel.",
    160006: "The server has too many active threads: archive some.",
    discord_errors.DMS_TOO_FAST: "The bot has opened many DMs lately: try again in some minutes.",
    discord_errors.QUARANTINED: "Discord takes the bot for spam: appeal at https://dis.gd/app-quarantine.",
    **dict.fromkeys(discord_errors.AUTOMOD, "AutoMod blocked it: exempt the bot's role from that rule."),
    **dict.fromkeys(
        discord_errors.CANNOT_DM, "The owner must be in a server with the bot, and allow its DMs."
    ),
}


class Wrong(Exception):
    """Discord took the request, but did not do what the bot counts on. The message says what to fix."""


class LiveCheck:
    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self._client, self._channel_id = client, channel_id
        self._sender = Sender(client, Timing().requests_a_second / 10)  # The running bot needs the rest.
        self._run = secrets.token_hex(4)
        self._posts: list[tuple[int, int]] = []
        self._card_id = self._thread_id = 0
        self._reachable = False

    async def findings(self) -> AsyncIterator[Finding]:
        yield await _tried("Permissions", "View Channel", self._permissions)
        steps = (
            ("Post", "Send Messages", self._post),
            ("Thread", "Create Public Threads", self._thread),
            ("Picture", "Send Messages in Threads, Attach Files and Embed Links", self._picture),
            ("Edit", "Read Message History", self._edit),
            ("Resend", "Read Message History", self._resend),
            ("Silent post", "Send Messages in Threads", self._silent),
        )
        try:
            for name, permission, step in steps:
                if self._reachable and (self._card_id or step == self._post):
                    yield await _tried(name, permission, step)
                else:
                    yield Finding("note", f"{name}: not tried, since the bot could not post.")
            yield await _tried("DM", "Send Messages", self._dm)
        finally:
            cleared = await _tried("Clearing up", "Manage Threads", self._clear_up)
        yield cleared

    async def _permissions(self) -> str:
        found = await self._client.fetch_channel(self._channel_id)
        if not isinstance(found, discord.TextChannel):
            raise Wrong(
                "that is not an ordinary text channel. Give the id of the one where people will play."
            )
        self._reachable = True
        guild = await self._client.fetch_guild(found.guild.id)
        me = await self._sender.member(guild, self._client.user.id if self._client.user else 0)
        if lacking := missing((await guild.fetch_channel(found.id)).permissions_for(me)):
            raise Wrong(
                f"the bot lacks {all_of(lacking)} there. Allow that under Edit Channel > Permissions."
            )
        return "the bot has all seven in this channel, with its overrides."

    async def _post(self) -> str:
        button = Button("A test button", route(Verb.NEVER_MIND))
        card = Message("Spellseeker is checking this channel, and will delete what it posts.", [[button]])
        self._card_id = (await self._send("card", card)).id
        return "a message with a button arrived."

    async def _thread(self) -> str:
        self._thread_id = await self._sender.open_thread(self._channel_id, self._card_id, "Spellseeker check")
        return "one was opened on that message."

    async def _picture(self) -> str:
        posted = await self._send("picture", Message("A picture.", art=Art(_picture)))
        if not (posted.embeds and posted.embeds[0].image.url):
            raise Wrong(
                "it arrived without its picture. Allow Embed Links, and see that uploads are not limited."
            )
        image: dict[str, object] = {**posted.embeds[0].to_dict().get("image", {})}
        if ALT not in (image.get("description"), *(file.description for file in posted.attachments)):
            raise Wrong(f"its alt text was lost, so screen readers get only the words. {_REPORT}")
        return "it arrived with its alt text."

    async def _edit(self) -> str:
        channel_id, message_id = self._posts[-1]
        before = await self._read(channel_id, message_id)
        await self._sender.reword(channel_id, message_id, ComposedMessage(Message("Edited.")))
        after = await self._read(channel_id, message_id)
        if after.content != "Edited." or len(after.embeds) != len(before.embeds):
            raise Wrong(f"it did not change just the words. {_REPORT}")
        return "the words changed, and the rest stayed."

    async def _resend(self) -> str:
        message = Message("Sent twice, to be shown once.")
        first, second = [await self._send("twice", message) for _ in range(2)]
        if first.id != second.id:
            raise Wrong("a repeat was posted twice, as boards may be after a failure. Check any proxy.")
        late = RepeatGuard(f"{self._run}late", first.created_at.timestamp(), message.text)
        if (await self._send("late", message, guard=late)).id != first.id:
            raise Wrong("the first was not found in the channel's history. Allow Read Message History.")
        return "a repeat with the same nonce was dropped, and a late one was found in the history."

    async def _silent(self) -> str:
        if not (await self._send("silent", Message("A silent post."))).flags.silent:
            raise Wrong(f"it was not marked as silent, so boards would notify everyone. {_REPORT}")
        return "it was marked as silent."

    async def _dm(self) -> str:
        application = await self._client.application_info()
        message = Message("Spellseeker is checking that it can send DMs. It will delete this.")
        await self._send("dm", message, await self._sender.open_dm(owner_of(application)))
        return "one reached the application's owner."

    async def _clear_up(self) -> str:
        """Delete the posts and archive the thread. Each is tried, whatever became of the one before."""
        failures: list[Exception] = []
        for channel_id, message_id in reversed(self._posts):
            try:
                with suppress(discord.NotFound):
                    await self._sender.delete(channel_id, message_id)
            except (discord.HTTPException, *discord_errors.NETWORK) as error:
                failures.append(error)
        if self._thread_id:
            await self._sender.set_archived(self._thread_id, True)
        if failures:
            raise Wrong(
                f"a post could not be deleted ({discord_errors.describe(failures[0])}). Delete it by hand."
            )
        return "its posts are deleted" + (", and its thread is archived." if self._thread_id else ".")

    async def _send(
        self, name: str, message: Message, channel_id: int = 0, guard: RepeatGuard | None = None
    ) -> discord.Message:
        """Send a message, by default to the thread if there is one, and read it back from Discord."""
        channel_id = channel_id or self._thread_id or self._channel_id
        guard = guard or RepeatGuard(self._run + name)
        message_id = await self._sender.send(
            channel_id, await render_pool.run(Job(replace, message)), guard, silent=True
        )
        if (channel_id, message_id) not in self._posts:
            self._posts.append((channel_id, message_id))
        return await self._read(channel_id, message_id)

    async def _read(self, channel_id: int, message_id: int) -> discord.Message:
        return await self._client.get_partial_messageable(channel_id).fetch_message(message_id)


async def _tried(name: str, permission: str, step: Callable[[], Awaitable[str]]) -> Finding:
    try:
        return Finding("ok", f"{name}: {await step()}")
    except Wrong as error:
        return Finding("problem", f"{name}: {error}")
    except (discord.HTTPException, *discord_errors.NETWORK) as error:
        code = getattr(error, "code", None)
        if code == 50013:
            fix = f"Allow the bot {permission}, and Read Message History, in this channel."
        else:
            fix = _FIXES.get(
                code or 0, "Try again in a minute." if discord_errors.is_temporary(error) else _REPORT
            )
        return Finding("problem", f"{name}: {discord_errors.describe(error)}. {fix}")


def _picture() -> Picture:
    canvas = Image.new("RGB", (600, 200), BACKDROP)
    write(canvas, (300, 100), "Spellseeker", 72, GOLD, bold=True, anchor="mm")
    return encode(canvas, ALT)
