"""`/forget-me`: gives a person their data, and erases it if they confirm."""

import asyncio
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import discord
from discord import app_commands
from msgspec import json

from bot import removals
from bot.commands.building import described
from bot.commands.reply import Reply, answering
from bot.host import privacy
from bot.messages import erasure
from bot.tournaments import entries
from bot.ui.job import Job
from data.errors import StoreError
from words import tr

UPLOAD_LIMIT = 8 * 2**20


@app_commands.command(
    name="forget-me", description=described("Download your data, then erase it; it asks first")
)
async def forget_me(interaction: discord.Interaction) -> None:
    async with answering(interaction) as reply:
        await ask(reply)


async def ask(reply: Reply) -> None:
    """Give the person their data, and ask whether to erase it."""
    data = await privacy.export(reply.host, reply.user_id)
    data["tournaments"] = await entries.export(reply.host, reply.user_id)
    *earlier, last = await asyncio.to_thread(as_files, data)
    for file in earlier:
        await reply.say(tr("Your data comes in several files."), files=[file])
    await reply.show(Job(erasure.question), files=[last])


def as_files(data: dict[str, Any], name: str = "spellseeker-data") -> list[tuple[str, bytes]]:
    """The data as files to upload: JSON if that fits, or else zipped, or else split in halves."""
    text = json.format(json.encode(data))
    if len(text) <= UPLOAD_LIMIT:
        return [(f"{name}.json", text)]
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(f"{name}.json", text)
    if packed.tell() <= UPLOAD_LIMIT:
        return [(f"{name}.zip", packed.getvalue())]
    lists = {key: value for key, value in data.items() if isinstance(value, list)}
    first = data | {key: value[: len(value) // 2] for key, value in lists.items()}
    second = {key: value[len(value) // 2 :] for key, value in lists.items()}
    return as_files(first, f"{name}-1") + as_files(second, f"{name}-2")


async def erase(reply: Reply) -> None:
    await reply.saving(privacy.begin_forgetting(reply.host, reply.user_id))
    fault = None
    try:
        await removals.erase(reply.host, reply.user_id)
    except StoreError as error:
        fault = error.fault
    await reply.reword(Job(erasure.erased, fault))
