"""An admin's say over the ladder: its seasons, and leaderboard posts that update themselves."""

from contextlib import suppress

import discord
from discord import app_commands

from bot import permissions
from bot.commands.admission import admins_server
from bot.commands.building import SlashCommand, described, slash_command
from bot.commands.leaderboard import OVERALL, game_option
from bot.commands.reply import Reply, answering
from bot.delivery import discord_errors
from bot.ladder import season_names, season_pages, seasons
from bot.ladder.season_names import season_name
from bot.ladder.wording import ladder_key, ladder_title
from bot.messages.wording import timestamp
from bot.refusal import Refusal
from bot.ui.job import Job
from bot.ui.text import clean
from data import bulletins
from data.bulletins import Bulletin
from data.ladder.posts import LEADERBOARD
from data.ladder.seasons import Season
from data.ladder.seasons import seasons as stored_seasons
from words import Phrase, tr


@app_commands.command(description=described("End the season with its podium, and start a new one"))
# Translators: "one" is a season.
@app_commands.describe(name=described("What to call the new one"))
async def season(
    interaction: discord.Interaction, name: app_commands.Range[str, 1, 32] | None = None
) -> None:
    async with answering(interaction) as reply:
        wanted = clean(name or "", "")
        if earlier := season_names.namesake(wanted, await _seasons(reply)):
            await ask_again(reply, earlier.number)
        else:
            await _turn_season(reply, wanted)


async def ask_again(reply: Reply, namesake: int, **_stale: int) -> None:
    """Ask before a season is begun under the name of that earlier one, in case it was sent twice.

    An old question's button also names the season that it would have ended. This asks about the present one.
    """
    every = await _seasons(reply)
    await reply.show(Job(season_pages.namesake_question, every, _numbered(every, namesake)))


async def season_confirmed(reply: Reply, after: int, namesake: int) -> None:
    every = await _seasons(reply)
    name = season_name(_numbered(every, namesake))
    if every[0].number != after:
        raise Refusal(tr("A new season has begun since then. Use `/admin season` if you want another."))
    await _turn_season(reply, name)


async def _seasons(reply: Reply) -> list[Season]:
    async with reply.host.db.read() as session:
        return await stored_seasons(session, admins_server(reply.interaction))


def _numbered(every: list[Season], number: int) -> Season:
    for each in every:
        if each.number == number:
            return each
    raise Refusal(tr("That season is no longer kept. Use `/admin season` afresh."))


async def _turn_season(reply: Reply, name: str) -> None:
    interaction = reply.interaction
    channel_id = None if _obstacle(interaction) else interaction.channel_id
    turn = await reply.saving(seasons.turn(reply.host, admins_server(interaction), name, channel_id))
    await reply.turn_page(Job(season_pages.turned, turn, can_post=bool(channel_id)))


@app_commands.command(
    name="monthly-seasons", description=described("Start a new season as each month begins")
)
# Translators: Describes a yes-or-no option. A podium shows a season's best three.
@app_commands.describe(on=described("Each podium is posted in this channel"))
async def monthly_seasons(interaction: discord.Interaction, on: bool) -> None:
    async with answering(interaction) as reply:
        guild_id, channel_id = admins_server(interaction), _channel(interaction) if on else None
        if ends_at := await reply.saving(seasons.make_monthly(reply.host, guild_id, channel_id)):
            await reply.say(
                tr(
                    "Seasons turn monthly, with each podium posted here. This one ends on {date}.",
                    date=timestamp(ends_at, "f"),
                )
            )
        else:
            await reply.say(tr("A season now lasts until you use `/admin season`."))


def leaderboard() -> SlashCommand:
    return slash_command(
        "leaderboard",
        Phrase("Post a leaderboard here that updates itself"),
        [game_option()],
        _keep_leaderboard,
    )


async def _keep_leaderboard(interaction: discord.Interaction, game: str = OVERALL) -> None:
    """Post a leaderboard that updates itself. Each ladder has one, so a new one replaces the last."""
    async with answering(interaction) as reply:
        guild_id, channel_id = admins_server(interaction), _channel(interaction)
        key = ladder_key(None if game == OVERALL else game)
        async with reply.host.db.write() as session:
            kept = await bulletins.on_topic(session, guild_id, LEADERBOARD)
            if earlier := next((each for each in kept if each.subject == key), None):
                await bulletins.remove(session, earlier.id)
            await bulletins.owe(
                session, guild_id, LEADERBOARD, key, channel_id, reply.host.clock.wall(), "live"
            )
        reply.saved = True
        await reply.say(_leaderboard_coming(key, replaces=earlier is not None))
        if earlier:
            await _take_down(reply, earlier)


def _leaderboard_coming(key: str, *, replaces: bool) -> str:
    game = ladder_title(key)
    if replaces:
        return tr(
            "Here comes the leaderboard of **{game}**, in place of the earlier one. "
            "Pin it; delete it to end it.",
            game=game,
        )
    return tr("Here comes the leaderboard of **{game}**. Pin it; delete it to end it.", game=game)


async def _take_down(reply: Reply, post: Bulletin) -> None:
    """Delete a replaced leaderboard. If that fails, the post's own date shows that it has stopped."""
    if post.message_id:
        with suppress(discord.HTTPException, *discord_errors.NETWORK):
            await reply.context.dispatcher.sender.delete(post.channel_id, post.message_id)


def _channel(interaction: discord.Interaction) -> int:
    if obstacle := _obstacle(interaction):
        raise Refusal(obstacle)
    return interaction.channel_id or 0


def _obstacle(interaction: discord.Interaction) -> str | None:
    """Why a post that is edited for months cannot go here, if so. An archived thread allows no edits."""
    if isinstance(interaction.channel, discord.Thread):
        return tr("A thread closes when it goes quiet, so use this in an ordinary channel.")
    if missing := permissions.missing_for_a_post(interaction.client, interaction.channel_id or 0):
        return permissions.grant_first(missing, interaction.channel_id or 0)
    return None
