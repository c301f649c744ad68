"""Turns a `Message` into what discord.py sends."""

import io
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

import discord

from bot.ui import render_pool
from bot.ui.message import Menu, Message
from bot.ui.text import as_label, shorten
from render.kit.picture import ALT_LIMIT, Picture

log = logging.getLogger(__name__)

CONTENT_LIMIT, FOOTER_LIMIT, OVERFLOW_LIMIT = 2000, 400, 4096
NO_UPLOADS = "-# Discord is refusing uploads here for now, so this lacks its picture or file."
ACCENT = 0x5B8C5A
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "success": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}


@dataclass(frozen=True, slots=True)
class RenderedMessage:
    """A message with its picture drawn. Each call gives fresh files, since sending uses them up."""

    message: Message
    footer: str = ""
    picture: Picture | None = None
    files: Sequence[tuple[str, bytes]] = ()
    """Names and contents."""

    @property
    def body(self) -> str:
        """The part of the text that goes in the content. The rest goes above the picture."""
        return _split(self.message.text)[0]

    @property
    def content(self) -> str:
        return f"{self.body}\n{shorten(self.footer, FOOTER_LIMIT - 1)}".strip()

    def without_uploads(self) -> "RenderedMessage":
        return RenderedMessage(self.message, f"{self.footer}\n{NO_UPLOADS}".strip())

    def to_send(self) -> dict[str, Any]:
        parts = self.to_edit()
        parts["files"] = parts.pop("attachments")
        return {name: part for name, part in parts.items() if part}

    def to_edit(self) -> dict[str, Any]:
        overflow = shorten(_split(self.message.text)[1], OVERFLOW_LIMIT)
        embed: dict[str, Any] = {"description": overflow} if overflow else {}
        files = [discord.File(io.BytesIO(data), name) for name, data in self.files]
        if self.picture:
            name = f"{file_stem(self.message)}.{self.picture.format}"
            alt = shorten(self.picture.alt, ALT_LIMIT)
            files.append(discord.File(io.BytesIO(self.picture.data), name, description=alt))
            # A screen reader gets an embed's picture from here, which `set_image` cannot fill in.
            embed["image"] = {"url": f"attachment://{name}", "description": alt}
        embeds = [discord.Embed.from_dict(embed | {"type": "rich", "color": ACCENT})] if embed else []
        return self.to_reword() | {"embeds": embeds, "attachments": files}

    def to_reword(self) -> dict[str, Any]:
        """An edit that leaves the picture alone. One that allowed no mention would take away those there."""
        allowed = discord.AllowedMentions.none()
        allowed.users = [discord.Object(user_id) for user_id in self.message.mentions] or False
        allowed.roles = [discord.Object(role_id) for role_id in self.message.roles] or False
        return {
            "content": self.content,
            "view": _view(self.message),
            "allowed_mentions": allowed,
        }

    def only_rewords(self, shown: discord.Message | None) -> bool:
        """Whether that message already has this one's picture, and neither has text above it."""
        if shown is None or self.message.art is None or _split(self.message.text)[1] or not shown.embeds:
            return False
        embed = shown.embeds[0]
        return not embed.description and f"/{file_stem(self.message)}." in (embed.image.url or "")


async def render(message: Message, footer: str = "", *, urgent: bool = True) -> RenderedMessage:
    """Draw the picture off the event loop. The text says it all too, so a failure costs only the picture."""
    if message.art is None:
        return RenderedMessage(message, footer)
    try:
        return RenderedMessage(message, footer, await render_pool.work(message.art.draw, urgent=urgent))
    except Exception:
        log.exception("A picture could not be drawn")
        return RenderedMessage(message, footer)


def file_stem(message: Message) -> str:
    key = message.art.key if message.art else ""
    return f"panel-{sha256(key.encode()).hexdigest()[:12]}" if key else "picture"


def _split(text: str) -> tuple[str, str]:
    room = CONTENT_LIMIT - FOOTER_LIMIT
    text = text.strip()
    if len(text) <= room:
        return text, ""
    cut = next((at for gap in ("\n\n", "\n", " ") if (at := text.rfind(gap, room // 2, room)) > 0), room)
    return text[:cut].rstrip(), text[cut:].strip()


def _view(message: Message) -> discord.ui.View | None:
    if not message.rows:
        return None
    view = discord.ui.View(timeout=None)
    used: set[str] = set()

    def unique(choice: str) -> str:
        used.add(choice := f"{choice}~{len(used)}" if choice in used else choice)
        return choice

    for index, row in enumerate(message.rows):
        if isinstance(row, Menu):
            options = [
                discord.SelectOption(
                    label=as_label(entry.label, 100),
                    value=unique(entry.choice),
                    description=entry.description and as_label(entry.description, 100),
                )
                for entry in row.entries
            ]
            placeholder = shorten(row.placeholder, 150)
            view.add_item(
                discord.ui.Select(
                    custom_id=f"1:menu:{index}", placeholder=placeholder, options=options, row=index
                )
            )
            continue
        for button in row:
            label, style = as_label(button.label, 80), _STYLES[button.style]
            view.add_item(
                discord.ui.Button(
                    label=label, style=style, emoji=button.emoji, custom_id=unique(button.choice), row=index
                )
            )
    # Presses are routed by custom_id alone. discord.py keeps no view that has stopped, so none can time out.
    view.stop()
    return view
