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
from bot.messages import faults
from bot.tournaments import entries
from bot.ui.job import Job
from bot.ui.message import Button, Message
from bot.ui.routes import Verb, route
from data.errors import Fault, StoreError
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
    await reply.show(Job(_question), files=[last])


def _question() -> Message:
    given = tr("Here is all that the bot has stored about you, so save the file if you want it.")
    warning = tr(
        "Erasing resigns your open matches and removes your name, ratings, titles and preferences "
        "everywhere. Messages already posted stay on Discord. It cannot be undone."
    )
    buttons = [
        Button(tr("Erase me"), route(Verb.FORGET), "danger"),
        Button(tr("Keep my data"), route(Verb.NEVER_MIND)),
    ]
    return Message(f"{given}\n{warning}", [buttons])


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
    await reply.reword(Job(_erased, fault))


def _erased(cut_short_by: Fault | None) -> Message:
    if cut_short_by is None:
        return Message(tr("You are erased. If you play again, you start afresh."))
    news = tr("Your name is hidden. Erasing the rest must wait, and will be finished for you.")
    return Message(f"{news} {faults.of_store(cut_short_by)}")
