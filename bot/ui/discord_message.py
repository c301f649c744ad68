"""Turns a composed message into what discord.py sends."""

import io
import re
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urlsplit

import discord

from bot.ui.job import ComposedMessage
from bot.ui.message import FOOTER_LIMIT, Menu, Message
from bot.ui.text import as_label, shorten
from render.kit.picture import ALT_LIMIT
from words import speaking, tr

OVERFLOW_LIMIT = 4096
ACCENT = 0x5B8C5A
_AFTER_WIDE_STOP = re.compile("(?<=[。！？]) ")
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "success": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}


def as_sent(text: str) -> str:
    """The text as Discord is given it: without the space between sentences, where they are Japanese."""
    return _AFTER_WIDE_STOP.sub("", text)


def content(message: Message) -> str:
    return as_sent(f"{message.body}\n{shorten(message.footer, FOOTER_LIMIT - 1)}").strip()


def without_uploads(composed: ComposedMessage) -> ComposedMessage:
    """The message with a note in place of its picture and files."""
    with speaking(composed.language):
        note = tr("Discord is refusing uploads here for now, so this lacks its picture or file.")
    footer = f"{composed.message.footer}\n-# {note}".strip()
    return replace(composed, message=replace(composed.message, footer=footer), picture=None, files=())


def to_send(composed: ComposedMessage) -> dict[str, Any]:
    """The arguments that send it as a new message. Each call gives fresh files: sending uses them up."""
    parts = to_edit(composed)
    parts["files"] = parts.pop("attachments")
    return {name: part for name, part in parts.items() if part}


def to_edit(composed: ComposedMessage) -> dict[str, Any]:
    """The arguments that put it in the place of an older message, picture and all."""
    overflow, picture = shorten(as_sent(composed.message.overflow), OVERFLOW_LIMIT), composed.picture
    embed: dict[str, Any] = {"description": overflow} if overflow else {}
    files = [discord.File(io.BytesIO(data), name) for name, data in composed.files]
    if picture:
        name, alt = f"{composed.picture_name}.{picture.format}", shorten(picture.alt, ALT_LIMIT)
        files.append(discord.File(io.BytesIO(picture.data), name, description=alt))
        # A screen reader gets an embed's picture from here, which `set_image` cannot fill in.
        embed["image"] = {"url": f"attachment://{name}", "description": alt}
    embeds = [discord.Embed.from_dict(embed | {"type": "rich", "color": ACCENT})] if embed else []
    return to_reword(composed) | {"embeds": embeds, "attachments": files}


def to_reword(composed: ComposedMessage) -> dict[str, Any]:
    """The arguments that change an older message's words and buttons, and leave its picture alone."""
    message, allowed = composed.message, discord.AllowedMentions.none()
    # An edit that allowed no mention would take away those that are there.
    allowed.users = [discord.Object(user_id) for user_id in message.mentions] or False
    allowed.roles = [discord.Object(role_id) for role_id in message.roles] or False
    return {"content": content(message), "view": _view(message), "allowed_mentions": allowed}


def picture_name(shown: discord.Message | None) -> str:
    """The name of a posted message's picture. Empty if it has none, or has text above it that must go."""
    if shown is None or not shown.embeds or shown.embeds[0].description:
        return ""
    return PurePosixPath(urlsplit(shown.embeds[0].image.url or "").path).stem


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
