"""`/puzzle` with its buttons, and `/admin puzzle`."""

import discord
from discord import app_commands

from bot import permissions
from bot.commands import membership, practice, sharing
from bot.commands.admission import admins_server
from bot.commands.building import described
from bot.commands.reply import Reply, answering
from bot.games.contract import DailyPuzzle
from bot.games.navigation import NAVIGATION
from bot.messages.practice_notes import PUZZLE
from bot.messages.wording import timestamp
from bot.puzzle import puzzle_posts
from bot.puzzle.of_the_day import must_wait, opened, puzzle_of
from bot.puzzle.pages import PuzzlePages, being_made
from bot.puzzle.tries import progress_and_streaks, take_step, today
from bot.refusal import Refusal
from bot.ui.job import Job
from data import puzzles
from words import tr


@app_commands.command(
    name="puzzle", description=described("Today's puzzle: find the turn that scores most, in three tries")
)
async def command(interaction: discord.Interaction) -> None:
    async with answering(interaction) as reply:
        await show_todays(reply)


async def show_todays(reply: Reply) -> None:
    day = today(reply.host)
    if await must_wait(reply.host, day):
        await reply.show_meanwhile(Job(being_made))
    puzzle = await puzzle_of(reply.host, day)
    if (guild_id := reply.interaction.guild_id) and not await _has_started_afresh(reply, day):
        await membership.note_name(reply.interaction, even_a_stranger=True)
        async with reply.host.db.write() as session:
            await puzzles.note_visit(session, guild_id, day, reply.user_id)
    pages = await _pages(reply, puzzle, day)
    await reply.show(await reply.as_preferred(Job(pages.page)))


async def press(reply: Reply, day: int, version: int, choice: str) -> None:
    puzzle = await _stored(reply, day)
    if day < today(reply.host):
        job = Job((await _pages(reply, puzzle, day)).closed)
    elif choice.startswith(NAVIGATION.page_prefix):
        job = Job((await _pages(reply, puzzle, day)).page, choice.removeprefix(NAVIGATION.page_prefix))
    else:
        job = await _step(reply, puzzle, day, version, choice)
    await reply.turn_page(await reply.as_preferred(job))


async def _step(reply: Reply, puzzle: DailyPuzzle, day: int, version: int, choice: str) -> Job:
    taken = await reply.saving(take_step(reply.host, puzzle, reply.user_id, day, version, choice))
    pages = await _pages(reply, puzzle, day)
    if not taken:
        return Job(pages.stale)
    # Taking back a try's first step leads to its start, and not to the result of the try before.
    return Job(pages.page, puzzle.FRONT if choice == NAVIGATION.take_back else "")


async def share(reply: Reply, day: int) -> None:
    pages = await _pages(reply, await _stored(reply, day), day)
    if not pages.progress.over:
        raise Refusal(tr("There is no result to post yet: finish your tries with `/puzzle`."))
    if await _has_started_afresh(reply, day):
        raise Refusal(tr("You erased earlier tries at this puzzle, so this result cannot be posted."))
    result = Job(pages.shared, membership.name_of(reply.interaction.user))
    await sharing.post(reply, f"puzzle {day} {reply.user_id}", result)  # not shown


async def _has_started_afresh(reply: Reply, day: int) -> bool:
    async with reply.host.db.look_up() as session:
        return await puzzles.has_erased_tries(session, reply.user_id, day)


async def _stored(reply: Reply, day: int) -> DailyPuzzle:
    async with reply.host.db.read() as session:
        stored = await puzzles.find(session, day)
    if stored is None:
        raise Refusal(tr("That puzzle is no longer kept. `/puzzle` shows today's."))
    return opened(stored)


async def _pages(reply: Reply, puzzle: DailyPuzzle, day: int) -> PuzzlePages:
    progress, streaks = await progress_and_streaks(reply.host, reply.user_id, day)
    postable = progress.over and not await _has_started_afresh(reply, day) and await sharing.possible(reply)
    await practice.note(reply, "" if progress.over or day < today(reply.host) else PUZZLE)
    in_dm = reply.interaction.guild_id is None
    return PuzzlePages(puzzle, progress, streaks, await reply.text_only(), postable, in_dm)


@app_commands.command(
    name="puzzle", description=described("Post the puzzle every day, with who solved yesterday's here")
)
# Translators: Describes an option whose value is a channel.
@app_commands.describe(channel=described("Where; the posts stop if left out"))
async def admin_command(interaction: discord.Interaction, channel: discord.TextChannel | None = None) -> None:
    async with answering(interaction) as reply:
        guild_id = admins_server(interaction)
        if channel and (missing := permissions.missing_in(interaction.client, channel.id)):
            raise Refusal(permissions.grant_first(missing, channel.id))
        await reply.saving(puzzle_posts.set_channel(reply.host, guild_id, channel.id if channel else None))
        if channel is None:
            await reply.say(tr("The puzzle is not posted here. To have it posted daily, give a `channel`."))
            return
        await reply.say(
            # Translators: {when} is a time to come, such as "in 3 hours".
            tr(
                "The puzzle is posted silently in {channel}: today's now, and the next {when}. "
                "`/admin puzzle` alone stops it.",
                channel=channel.mention,
                when=timestamp((today(reply.host) + 1) * puzzles.DAY),
            )
        )
