"""What one member sees in one channel, as JSON for the page."""

from io import BytesIO
from typing import Any

import discord
from PIL import Image

from bot.demo.chrome import words_of_the_page
from bot.demo.markdown import to_html
from bot.demo.simulation import DM, Member, Visit, locales_on_offer
from words import language_for, own_names, tr_context


class Screen:
    def __init__(self) -> None:
        self.files: dict[str, discord.Attachment] = {}
        """Those that have been shown, by their ids."""
        self._sizes: dict[int, tuple[int, int]] = {}

    async def of(self, visit: Visit) -> dict[str, Any]:
        simulation, offered = visit.simulation, locales_on_offer()
        names = {f"@{each.user.id}": f"@{each.user.name}" for each in simulation.members}
        names |= {f"@&{role.id}": f"@{name}" for name, role in simulation.guild.roles.items()}
        names |= {f"#{key}": f"#{channel.name}" for key, channel in visit.channels.items()}
        return {
            "server": str(simulation.guild.id),
            "members": [{"name": each.user.name, "label": _label(each)} for each in simulation.members],
            "languages": {code: name for code, name in own_names().items() if code in offered},
            "language": visit.member.language,
            "server_language": language_for(simulation.server_locale),
            "words": words_of_the_page(),
            "channel": visit.key,
            "channels": [_channel(visit, key) for key in visit.channels],
            "messages": [await self._message(visit, each, names) for each in visit.messages()],
        }

    async def _message(self, visit: Visit, message: discord.Message, names: dict[str, str]) -> dict[str, Any]:
        files = {file.filename: await self._file(file) for file in message.attachments}
        embeds = [
            {
                "html": to_html(embed.description or "", names),
                "picture": files.pop((embed.image.url or "").rpartition("/")[2], None),
            }
            for embed in message.embeds
        ]
        thread = visit.channels.get(str(message.id))
        return {
            "id": str(message.id),
            "author": "Spellseeker" if message.author.bot else message.author.display_name,
            "bot": message.author.bot,
            "at": message.created_at.timestamp(),
            "edited": message.edited_at is not None,
            "private": message.flags.ephemeral,
            "silent": message.flags.silent,
            "pings": f"<@{visit.member.user.id}>" in message.content,
            "html": to_html(message.content, names),
            "embeds": embeds,
            "files": list(files.values()),
            "rows": [row.to_dict().get("components") for row in message.components],
            "thread": thread and thread.name,
        }

    async def _file(self, file: discord.Attachment) -> dict[str, Any]:
        self.files[str(file.id)] = file
        if (file.content_type or "").startswith("image/") and file.id not in self._sizes:
            self._sizes[file.id] = Image.open(BytesIO(await file.read())).size
        address = f"/files/{file.id}/{file.filename}"
        return {
            "name": file.filename,
            "address": address,
            "alt": file.description,
            "size": self._sizes.get(file.id),
        }


def _label(member: Member) -> str:
    name = member.user.name
    return tr_context("demo page", "{name} (admin)", name=name) if member.admin else name


def _channel(visit: Visit, key: str) -> dict[str, Any]:
    channel, own = visit.channels[key], visit.member.user.id
    return {
        "key": key,
        "name": tr_context("demo page", "Your DMs") if key == DM else channel.name,
        "kind": DM if key == DM else "thread" if channel.is_thread else "text",
        "ids": [
            str(each.id) for each in visit.messages(key) if not each.flags.ephemeral and each.author.id != own
        ],
    }
