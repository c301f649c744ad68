"""`/puzzle` with its buttons, and `/admin puzzle`."""

from dataclasses import replace

import discord
from discord import app_commands

from bot import permissions
from bot.commands import membership, practice, sharing
from bot.commands.admission import admins_server
from bot.commands.reply import Reply, answering
from bot.games.contract import DailyPuzzle
from bot.games.fitting import lines
from bot.games.navigation import NAVIGATION
from bot.messages.wording import timestamp
from bot.puzzle import puzzle_posts
from bot.puzzle.of_the_day import opened, puzzle_of
from bot.puzzle.pages import EARLIER, PuzzlePages
from bot.puzzle.tries import standing, take_step, today
from bot.refusal import Refusal
from bot.ui.job import unconverted
from bot.ui.message import Message
from bot.ui.text import listed
from data import puzzles


@app_commands.command(
    name="puzzle", description="Today's puzzle: find the turn that scores most, in three tries"
)
async def command(interaction: discord.Interaction) -> None:
    async with answering(interaction) as reply:
        await show_todays(reply)


async def show_todays(reply: Reply) -> None:
    day = today(reply.host)
    puzzle = await puzzle_of(reply.host, day)
    if (guild_id := reply.interaction.guild_id) and not await _has_started_afresh(reply, day):
        await membership.note_name(reply.interaction, even_a_stranger=True)
        async with reply.host.db.write() as session:
            await puzzles.note_visit(session, guild_id, day, reply.user_id)
    await reply.show(await reply.as_preferred((await _pages(reply, puzzle, day)).page()))


async def press(reply: Reply, day: int, version: int, choice: str) -> None:
    puzzle = await _stored(reply, day)
    if day < today(reply.host):
        message = (await _pages(reply, puzzle, day)).closed()
    elif choice.startswith(NAVIGATION.page_prefix):
        message = (await _pages(reply, puzzle, day)).page(choice.removeprefix(NAVIGATION.page_prefix))
    else:
        message = await _step(reply, puzzle, day, version, choice)
    await reply.turn_page(await reply.as_preferred(message))


async def _step(reply: Reply, puzzle: DailyPuzzle, day: int, version: int, choice: str) -> Message:
    taken = await reply.saving(take_step(reply.host, puzzle, reply.user_id, day, version, choice))
    pages = await _pages(reply, puzzle, day)
    # Taking back a try's first step leads to its start, and not to the result of the try before.
    message = pages.page(puzzle.FRONT if taken and choice == NAVIGATION.take_back else "")
    return message if taken else replace(message, text=lines(EARLIER, message.text))


async def share(reply: Reply, day: int) -> None:
    pages = await _pages(reply, await _stored(reply, day), day)
    if not pages.progress.over:
        raise Refusal("There is no result to post yet: finish your tries with `/puzzle`.")

    if await _has_started_afresh(reply, day):
        raise Refusal("You erased earlier tries at this puzzle, so this result cannot be posted.")

    async def write() -> Message:
        return pages.shared(membership.name_of(reply.interaction.user))

    await sharing.post(reply, f"puzzle {day} {reply.user_id}", unconverted(await write()))


async def _has_started_afresh(reply: Reply, day: int) -> bool:
    async with reply.host.db.look_up() as session:
        return await puzzles.has_erased_tries(session, reply.user_id, day)


async def _stored(reply: Reply, day: int) -> DailyPuzzle:
    async with reply.host.db.read() as session:
        stored = await puzzles.find(session, day)
    if stored is None:
        raise Refusal("That puzzle is no longer kept. `/puzzle` shows today's.")
    return opened(stored)


async def _pages(reply: Reply, puzzle: DailyPuzzle, day: int) -> PuzzlePages:
    progress, streaks = await standing(reply.host, reply.user_id, day)
    postable = progress.over and not await _has_started_afresh(reply, day) and await sharing.possible(reply)
    await practice.note(reply, "" if progress.over or day < today(reply.host) else practice.PUZZLE)
    in_dm = reply.interaction.guild_id is None
    return PuzzlePages(puzzle, progress, streaks, await reply.text_only(), postable, in_dm)


@app_commands.command(
    name="puzzle", description="Post the puzzle every day, with who solved yesterday's here"
)
@app_commands.describe(channel="Where; the posts stop if left out")
async def admin_command(interaction: discord.Interaction, channel: discord.TextChannel | None = None) -> None:
    async with answering(interaction) as reply:
        guild_id = admins_server(interaction)
        if channel and (missing := permissions.missing_in(interaction.client, channel.id)):
            raise Refusal(f"The bot needs {listed(missing)} in {channel.mention}: grant that first.")
        await reply.saving(puzzle_posts.set_channel(reply.host, guild_id, channel.id if channel else None))
        if channel is None:
            await reply.say("The puzzle is not posted here. To have it posted daily, give a `channel`.")
            return
        await reply.say(
            f"The puzzle is posted silently in {channel.mention}: today's now, and the next "
            f"{timestamp((today(reply.host) + 1) * puzzles.DAY)}. `/admin puzzle` alone stops it."
        )
