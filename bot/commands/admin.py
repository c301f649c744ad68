"""`/admin`: running a server's games. For Manage Server only, checked each time."""

import discord
from discord import app_commands

from bot import permissions
from bot.commands import admin_ladder, admin_players, match_lookup, puzzle
from bot.commands.admission import admins_server
from bot.commands.building import Choices, described, for_discord
from bot.commands.context import context_of
from bot.commands.language import chosen
from bot.commands.play import suggest_duration
from bot.commands.reply import Reply, answering
from bot.games.fitting import lines
from bot.host import admin, languages
from bot.host.host import Host
from bot.messages import admin_pages, language_page
from bot.messages import hub as hub_post
from bot.messages.language_page import Setting
from bot.refusal import Refusal
from bot.ui.durations import read_duration
from bot.ui.message import Entry
from data import bulletins, guilds, matches
from words import duration, tr

MATCH_HELP = described("Which match; this thread's if left out")

group = app_commands.Group(
    name="admin",
    description=described("Run this server's games"),
    guild_only=True,
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
    default_permissions=discord.Permissions(manage_guild=True),
)


async def _target(reply: Reply, typed: str | None) -> tuple[Host, int, int]:
    """The host, the server and the match that an act is about."""
    guild_id = admins_server(reply.interaction)
    async with reply.host.db.read() as session:
        here = await matches.in_thread(session, reply.interaction.channel_id or 0)
    if not typed and len(here) != 1:
        raise Refusal(tr("Name the match, or use this in its thread. `/admin list` shows the open ones."))
    reply.match_id = match_lookup.number(typed) if typed else here[0].id
    return reply.host, guild_id, reply.match_id


def _require_permissions(interaction: discord.Interaction, channel_id: int) -> None:
    if missing := permissions.missing_in(interaction.client, channel_id):
        raise Refusal(permissions.grant_first(missing, channel_id))


async def _suggest(interaction: discord.Interaction, typed: str) -> Choices:
    async def entries() -> list[Entry]:
        async with context_of(interaction).host.db.read() as session:
            found = await matches.open_in_guild(session, admins_server(interaction), limit=500)
        return match_lookup.match_entries(found, typed)

    return await match_lookup.suggestions(entries())


@group.command(description=described("Keep games to one channel, or allow them anywhere"))
@app_commands.describe(channel=described("Where `/play` works; anywhere if left out"))
async def channel(interaction: discord.Interaction, channel: discord.TextChannel | None = None) -> None:
    async with answering(interaction) as reply:
        guild_id = admins_server(interaction)
        if channel:
            _require_permissions(interaction, channel.id)
        async with reply.host.db.write() as session:
            settings = await guilds.settings(session, guild_id)
            settings.channel_id = channel.id if channel else None
            await guilds.save_settings(session, guild_id, settings)
        await reply.context.dispatcher.retry(guild_id)
        if channel:
            await reply.say(tr("New games are played in {channel}.", channel=channel.mention))
        else:
            await reply.say(tr("New games are played in any channel."))


@group.command(description=described("See or set this server's defaults"))
@app_commands.describe(
    time_limit=described("Time for each move in new matches"),
    animate=described("Post rounds as short animations"),
    language=described("The language of public posts"),
)
@app_commands.choices(
    language=[
        app_commands.Choice(name=for_discord(name), value=code)
        for code, name in language_page.choices().items()
    ]
)
@app_commands.autocomplete(time_limit=suggest_duration)
async def defaults(
    interaction: discord.Interaction,
    time_limit: str | None = None,
    animate: bool | None = None,
    language: str | None = None,
) -> None:
    async with answering(interaction) as reply:
        guild_id = admins_server(interaction)
        async with reply.host.db.write() as session:
            settings = await guilds.settings(session, guild_id)
            settings.time_limit = read_duration(time_limit) if time_limit else settings.time_limit
            settings.animate = settings.animate if animate is None else animate
            await guilds.save_settings(session, guild_id, settings)
            if language is not None:
                now = reply.host.clock.wall()
                settings = await languages.change_server(session, guild_id, now, language=chosen(language))
        limit = tr("New matches allow {time} a move.", time=duration(settings.time_limit))
        if settings.animate:
            posted = tr("Rounds are posted as animations, where the game has them.")
        else:
            posted = tr("Rounds are posted as still pictures.")
        spoken = Setting(settings.language, settings.locale)
        confirmed = "" if language is None else language_page.confirmation(spoken)
        await reply.say(lines(f"{limit} {posted}", language_page.server_line(spoken), confirmed))


@group.command(name="list", description=described("List this server's open matches"))
async def list_matches(interaction: discord.Interaction) -> None:
    async with answering(interaction) as reply:
        await list_page(reply, 0)


async def list_page(reply: Reply, page: int) -> None:
    await reply.turn_page(await admin_pages.open_matches(reply.host, admins_server(reply.interaction), page))


@group.command(description=described("Uptime, open matches, undelivered posts and recent errors"))
async def status(interaction: discord.Interaction) -> None:
    async with answering(interaction) as reply:
        await reply.show(
            await admin_pages.status(reply.host, admins_server(interaction), reply.context.started_at)
        )
        await reply.context.dispatcher.retry(admins_server(interaction))


@group.command(description=described("Stop a match's clock and moves"))
@app_commands.describe(match=MATCH_HELP)
@app_commands.autocomplete(match=_suggest)
async def pause(interaction: discord.Interaction, match: str | None = None) -> None:
    async with answering(interaction) as reply:
        await reply.saving(admin.pause(*await _target(reply, match)))
        await reply.say(tr("Match #{number} is paused, for 14 days at most.", number=reply.match_id))


@group.command(description=described("Set a paused match going, with a fresh deadline"))
@app_commands.describe(match=MATCH_HELP)
@app_commands.autocomplete(match=_suggest)
async def resume(interaction: discord.Interaction, match: str | None = None) -> None:
    async with answering(interaction) as reply:
        await reply.saving(admin.resume(*await _target(reply, match)))
        await reply.say(tr("Match #{number} goes on, with a fresh deadline.", number=reply.match_id))


@group.command(description=described("Add time to a match's present deadline"))
@app_commands.describe(by=described("How long, such as 12h"), match=MATCH_HELP)
@app_commands.autocomplete(by=suggest_duration, match=_suggest)
async def extend(interaction: discord.Interaction, by: str, match: str | None = None) -> None:
    async with answering(interaction) as reply:
        await reply.saving(admin.extend(*await _target(reply, match), seconds := read_duration(by)))
        await reply.say(tr("Match #{number} has {time} more.", number=reply.match_id, time=duration(seconds)))


@group.command(description=described("Take a player out; the computer plays until someone takes the seat"))
@app_commands.describe(
    player=described("Who leaves"),
    successor=described("Who is offered the seat; anyone if left out"),
    match=MATCH_HELP,
)
@app_commands.autocomplete(match=_suggest)
async def replace(
    interaction: discord.Interaction,
    player: discord.User,
    successor: discord.User | None = None,
    match: str | None = None,
) -> None:
    async with answering(interaction) as reply:
        target = await _target(reply, match)
        if successor and successor.bot:
            raise Refusal(tr("A bot cannot take a seat: leave `successor` out, and the computer plays it."))
        after = await reply.saving(
            admin.replace(
                *target,
                user_id=player.id,
                admin_id=reply.user_id,
                successor_id=successor.id if successor else None,
            )
        )
        if not after.open:
            await reply.say(
                tr(
                    "Match #{number} is over, since too few are left without {name}.",
                    number=reply.match_id,
                    name=player.mention,
                )
            )
        elif any(seat.present for seat in after.seats):
            await reply.say(
                tr("Match #{number} goes on without {name}.", number=reply.match_id, name=player.mention)
            )
        else:
            await reply.say(
                tr(
                    "Match #{number} waits, for up to 14 days, until someone takes over from {name}.",
                    number=reply.match_id,
                    name=player.mention,
                )
            )


@group.command(description=described("End a match or a lobby with no result"))
@app_commands.describe(match=MATCH_HELP)
@app_commands.autocomplete(match=_suggest)
async def cancel(interaction: discord.Interaction, match: str | None = None) -> None:
    async with answering(interaction) as reply:
        await reply.saving(admin.cancel(*await _target(reply, match)))
        await reply.say(tr("Match #{number} is cancelled.", number=reply.match_id))


@group.command(description=described("Take a finished match off the ladder, as if it had not been played"))
@app_commands.describe(
    # Translators: "Its" is a match's.
    match=described("Its number; this thread's if left out"),
    player=described("Void this person's wins instead; it asks first"),
)
@app_commands.autocomplete(match=admin_players.suggest_finished)
async def void(
    interaction: discord.Interaction, match: str | None = None, player: discord.User | None = None
) -> None:
    async with answering(interaction) as reply:
        if player and match:
            raise Refusal(tr("Name a `match` or a `player`, not both."))
        if player:
            await admin_players.ask_to_void(reply, str(player.id))
            return
        await reply.saving(admin.void(*await _target(reply, match)))
        await reply.say(
            tr("Match #{number} is void, and the ratings are as they would have been.", number=reply.match_id)
        )


@group.command(description=described("Post the bot's front door here, for you to pin"))
async def hub(interaction: discord.Interaction) -> None:
    async with answering(interaction) as reply:
        guild_id, channel_id = admins_server(interaction), interaction.channel_id or 0
        _require_permissions(interaction, channel_id)
        async with reply.host.db.write() as session:
            subject, now = str(interaction.id), reply.host.clock.wall()
            await bulletins.owe(session, guild_id, hub_post.TOPIC, subject, channel_id, now, "corrected")
        await reply.say(tr("Here comes the hub. Pin it, so that newcomers find it."))


@group.command(
    description=described("Choose a role to ping, at most hourly, when an open table is a seat short")
)
# Translators: "One" is a Discord role.
@app_commands.describe(role=described("One that anyone may mention; nobody is pinged if left out"))
async def ping(interaction: discord.Interaction, role: discord.Role | None = None) -> None:
    async with answering(interaction) as reply:
        guild_id = admins_server(interaction)
        if role and (role.is_default() or not role.mentionable):
            raise Refusal(tr("Choose a role with **Allow anyone to @\u200bmention this role** turned on."))
        async with reply.host.db.write() as session:
            settings = await guilds.settings(session, guild_id)
            settings.ping_role_id = role.id if role else None
            await guilds.save_settings(session, guild_id, settings)
        if role:
            await reply.say(tr("{role} is pinged when an open table is a seat short.", role=role.mention))
        else:
            await reply.say(tr("Nobody is pinged when an open table is a seat short."))


group.add_command(admin_players.ban)
group.add_command(admin_players.unban)
group.add_command(admin_ladder.season)
group.add_command(admin_ladder.monthly_seasons)
group.add_command(admin_ladder.leaderboard())
group.add_command(puzzle.admin_command)
