"""An admin's say over the ladder: its seasons, and leaderboard posts that update themselves."""

from contextlib import suppress

import discord
from discord import app_commands

from bot import permissions
from bot.commands.admission import admins_server
from bot.commands.building import SlashCommand, slash_command
from bot.commands.leaderboard import OVERALL, game_option
from bot.commands.reply import Reply, answering
from bot.delivery import discord_errors
from bot.ladder import seasons
from bot.ladder.wording import ladder_key, ladder_title
from bot.messages.wording import timestamp
from bot.refusal import Refusal
from bot.ui.message import Button, Message
from bot.ui.routes import Verb, route
from bot.ui.text import clean, escape, listed
from data import bulletins
from data.bulletins import Bulletin
from data.ladder.posts import LEADERBOARD
from data.ladder.seasons import Season, unused_name
from data.ladder.seasons import seasons as stored_seasons


@app_commands.command(description="End the season with its podium, and start a new one")
@app_commands.describe(name="What to call the new one")
async def season(
    interaction: discord.Interaction, name: app_commands.Range[str, 1, 32] | None = None
) -> None:
    async with answering(interaction) as reply:
        every, wanted = await _seasons(reply), clean(name or "", "")
        if namesake := next((each for each in every if each.name.casefold() == wanted.casefold()), None):
            await ask_again(reply, 0, namesake.number)
        else:
            await _turn_season(reply, wanted)


async def ask_again(reply: Reply, after: int, namesake: int) -> None:
    """Ask before a season is begun under the name of that earlier one, in case it was sent twice."""
    every = await _seasons(reply)
    used = _name_of(every, namesake)
    text = (
        f"This server has had a season called **{escape(used)}**. End **{escape(every[0].name)}** and begin "
        f"**{escape(unused_name(used, every))}**? Everyone's rating starts afresh."
    )
    begin = Button("Begin it", route(Verb.NEW_SEASON, every[0].number, namesake), "danger")
    await reply.show(Message(text, [[begin, Button("Keep this season", route(Verb.NEVER_MIND))]]))


async def season_confirmed(reply: Reply, after: int, namesake: int) -> None:
    every = await _seasons(reply)
    name = _name_of(every, namesake)
    if every[0].number != after:
        raise Refusal("A new season has begun since then. Use `/admin season` if you want another.")
    await _turn_season(reply, name)


async def _seasons(reply: Reply) -> list[Season]:
    async with reply.host.db.read() as session:
        return await stored_seasons(session, admins_server(reply.interaction))


def _name_of(every: list[Season], number: int) -> str:
    for each in every:
        if each.number == number:
            return each.name
    raise Refusal("That season is no longer kept. Use `/admin season` afresh.")


async def _turn_season(reply: Reply, name: str) -> None:
    interaction = reply.interaction
    channel_id = None if _obstacle(interaction) else interaction.channel_id
    turn = await reply.saving(seasons.turn(reply.host, admins_server(interaction), name, channel_id))
    lines = [f"**{escape(turn.name)}** has begun, with a fresh ladder. `/leaderboard` keeps past seasons."]
    if turn.ends_at:
        lines.append(f"It ends by itself on {timestamp(turn.ends_at, 'f')}.")
    if turn.has_podium and not channel_id:
        lines.append("The podium could not be posted here, but a past leaderboard has **Post to channel**.")
    await reply.turn_page(Message("\n".join(lines)))


@app_commands.command(name="monthly-seasons", description="Start a new season as each month begins")
@app_commands.describe(on="Each podium is posted in this channel")
async def monthly_seasons(interaction: discord.Interaction, on: bool) -> None:
    async with answering(interaction) as reply:
        guild_id, channel_id = admins_server(interaction), _channel(interaction) if on else None
        ends_at = await reply.saving(seasons.make_monthly(reply.host, guild_id, channel_id))
        await reply.say(
            f"Seasons turn monthly, with each podium posted here. This one ends on {timestamp(ends_at, 'f')}."
            if ends_at
            else "A season now lasts until you use `/admin season`."
        )


def leaderboard() -> SlashCommand:
    return slash_command(
        "leaderboard", "Post a leaderboard here that updates itself", [game_option()], _keep_leaderboard
    )


async def _keep_leaderboard(interaction: discord.Interaction, game: str = OVERALL) -> None:
    """Each ladder has one such post, so a new one takes the place of the last."""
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
        await reply.say(
            f"Here comes the leaderboard of **{ladder_title(key)}**"
            f"{', in place of the earlier one' if earlier else ''}. Pin it; delete it to end it."
        )
        if earlier:
            await _take_down(reply, earlier)


async def _take_down(reply: Reply, post: Bulletin) -> None:
    """If this fails, the post's own date shows that it has stopped."""
    if post.message_id:
        with suppress(discord.HTTPException, *discord_errors.NETWORK):
            await reply.context.dispatcher.sender.delete(post.channel_id, post.message_id)


def _channel(interaction: discord.Interaction) -> int:
    if obstacle := _obstacle(interaction):
        raise Refusal(obstacle)
    return interaction.channel_id or 0


def _obstacle(interaction: discord.Interaction) -> str | None:
    """To a post that is edited for months. Nothing can be edited in a thread that has been archived."""
    if isinstance(interaction.channel, discord.Thread):
        return "A thread closes when it goes quiet, so use this in an ordinary channel."
    missing = permissions.missing_in(interaction.client, interaction.channel_id or 0)
    if needed := [name for name in missing if "Thread" not in name]:
        return f"The bot needs {listed(needed)} in <#{interaction.channel_id}>: grant that first."
    return None
