"""The front door: the hub, `/help`, `/tables`, and getting into a game with one press."""

from functools import partial

import discord
from discord import app_commands

from bot import permissions
from bot.commands import against_computers, lobby_buttons, membership, venues
from bot.commands.building import described
from bot.commands.reply import Reply, answering
from bot.games.registry import offered
from bot.host import languages
from bot.host.host import Host
from bot.host.lobby import lobbies, quick_play
from bot.messages import hub, tables
from bot.refusal import Refusal
from bot.ui.job import Job
from data import bulletins, guilds, matches, places
from data.match_model import Match, Player
from words import tr

_LIKELY_NAMES = ("game", "bot")


async def greet_if_new(host: Host, guild: discord.Guild, since: float) -> None:
    """Post the hub in a server that the bot has joined since then, and has no record of."""
    if not (guild.me and guild.me.joined_at and guild.me.joined_at.timestamp() >= since):
        return
    async with host.db.write() as session:
        usable = [
            each for each in guild.text_channels if not permissions.missing(each.permissions_for(guild.me))
        ]
        if usable and not await guilds.is_known(session, guild.id):
            channel, now = max(usable, key=_fitness), host.clock.wall()
            await languages.change_server(session, guild.id, now, locale=guild.preferred_locale.value)
            await bulletins.owe(session, guild.id, hub.TOPIC, "", channel.id, now, "corrected")


def _fitness(channel: discord.TextChannel) -> tuple[bool, ...]:
    """A sort key by which the best channel for the hub is the greatest."""
    everyone = channel.permissions_for(channel.guild.default_role)
    return (
        everyone.send_messages and not channel.is_news(),
        any(word in channel.name for word in _LIKELY_NAMES),
        channel == channel.guild.system_channel,
    )


@app_commands.command(name="help", description=described("What this bot is, and how to get into a game"))
async def show_help(interaction: discord.Interaction) -> None:
    async with answering(interaction) as reply:
        await reply.show(await reply.as_preferred(Job(hub.hub)))


async def choose_game(reply: Reply) -> None:
    await reply.show(Job(hub.games, with_people=reply.interaction.guild_id is not None))


async def with_people(reply: Reply, game: str) -> None:
    draft, player, channel_id = await _draft(reply, game)
    if draft.private:
        raise Refusal(tr("To play with people, press **Play** in a server."))
    seated = quick_play.with_people(
        reply.host, draft, player, channel_id, partial(venues.can_see, reply.interaction)
    )
    await lobby_buttons.show_seat(reply, await reply.saving(seated))


async def with_computer(reply: Reply, game: str, level: str) -> None:
    draft, _, channel_id = await _draft(reply, game)
    await against_computers.start(reply, draft, channel_id, level)


async def _draft(reply: Reply, game: str) -> tuple[Match, Player, int]:
    if game not in offered():
        raise Refusal(tr("That game is no longer offered. `/help` shows those that are."))
    venue = await venues.here(reply, or_games_channel=True)
    player = await membership.taking_a_seat(reply.interaction, venue.guild_id)
    draft = lobbies.draft(venue.guild_id, player, game, {}, venue.time_limit, (), reply.interaction.id)
    draft.in_place = venue.in_place
    return draft, player, venue.channel_id


@app_commands.command(name="tables", description=described("This server's open lobbies and live matches"))
async def list_tables(interaction: discord.Interaction) -> None:
    async with answering(interaction) as reply:
        await tables_page(reply, 0)


async def tables_page(reply: Reply, page: int) -> None:
    interaction = reply.interaction
    if interaction.guild_id is None:
        raise Refusal(
            tr("Tables belong to a server, so use `/tables` in one. `/games` lists your own matches.")
        )
    async with reply.host.db.read() as session:
        found = await matches.open_in_guild(session, interaction.guild_id)
        placed = await places.of_open_matches(session, interaction.guild_id)
    seen = [
        (match, placed[match.id])
        for match in found
        if match.game in offered()
        and (reply.user_id in match.user_ids or venues.can_see(interaction, placed[match.id]))
    ]
    await reply.turn_page(Job(tables.tables, seen, reply.user_id, page))
