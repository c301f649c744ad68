"""`/leaderboard` and `/profile`."""

from functools import partial

import discord

from bot import ladder
from bot.commands import match_lookup, membership, sharing
from bot.commands.building import Choices, Option, SlashCommand, slash_command
from bot.commands.context import context_of
from bot.commands.reply import Reply, answering
from bot.commands.rules import game_titles
from bot.ladder.choices import POST, routed
from bot.ladder.wording import ALL_GAMES
from bot.refusal import Refusal
from bot.ui.job import Job
from bot.ui.message import Entry
from data import matches
from data.match_model import PRIVATE, Match
from words import Phrase, tr

OVERALL = "overall"
_SORTS = {
    "rating": Phrase.in_context("what to rank a leaderboard by", "rating"),
    "wins": Phrase.in_context("what to rank a leaderboard by", "wins"),
    # Translators: each player's best score.
    "best": Phrase.in_context("what to rank a leaderboard by", "best"),
}


async def _suggest_season(interaction: discord.Interaction, typed: str) -> Choices:
    async def entries() -> list[Entry]:
        seasons = await ladder.season_entries(context_of(interaction).host.db, await _server(interaction))
        return match_lookup.matching(seasons, typed)

    return await match_lookup.suggestions(entries())


def game_option() -> Option:
    return Option("game", Phrase("Which game"), choices=game_titles() | {OVERALL: ALL_GAMES})


def commands() -> list[SlashCommand]:
    game = game_option()
    sort = Option("sort", Phrase("What to rank by"), choices=_SORTS)
    season = Option("season", Phrase("A past season"), suggest=_suggest_season)
    player = Option("player", Phrase("Whose profile; yours if left out"), discord.User)
    return [
        slash_command("leaderboard", Phrase("See this server's ladder"), [game, sort, season], _leaderboard),
        slash_command(
            "profile",
            Phrase("See a player's ratings, records and recent games on this server"),
            [player, game],
            _profile,
        ),
    ]


async def _leaderboard(
    interaction: discord.Interaction, game: str | None = None, sort: str = "rating", season: str | None = None
) -> None:
    async with answering(interaction) as reply:
        guild_id = await _server(interaction)
        game = game or await _last_game(reply, guild_id)
        number = None if season is None else await ladder.season_called(reply.host.db, guild_id, season)
        page = await ladder.leaderboard(
            reply.host.db,
            guild_id,
            reply.user_id,
            game=None if game == OVERALL else game,
            sort=sort,
            season=number,
            postable=await sharing.possible(reply),
        )
        await _show(reply, page)


async def _profile(
    interaction: discord.Interaction, player: discord.User | None = None, game: str | None = None
) -> None:
    async with answering(interaction) as reply:
        who, guild_id = player or interaction.user, await _server(interaction)
        page = await ladder.profile(
            reply.host.db,
            guild_id,
            reply.user_id,
            who.id,
            membership.name_of(who) if interaction.guild_id else "",
            game=None if game == OVERALL else game,
            now=reply.host.clock.wall(),
            postable=await sharing.possible(reply),
        )
        await _show(reply, page)


async def press(reply: Reply, choice: str) -> None:
    if choice.startswith(POST):
        await sharing.post(reply, choice, await _public_copy(reply, choice.removeprefix(POST)))
        return
    guild_id, now = await _server(reply.interaction), reply.host.clock.wall()
    postable = await sharing.possible(reply)
    await _show(reply, await ladder.press(reply.host.db, guild_id, reply.user_id, choice, now, postable))


async def _public_copy(reply: Reply, choice: str) -> Job:
    may_show = partial(sharing.seen_by_all_here, reply.interaction)
    page = await ladder.public_copy(reply.host.db, reply.guild_id, choice, reply.host.clock.wall(), may_show)
    return Job(routed, page)


async def _show(reply: Reply, page: Job) -> None:
    await reply.turn_page(await reply.as_preferred(Job(routed, page)))


async def _played(interaction: discord.Interaction) -> list[Match]:
    async with context_of(interaction).host.db.read() as session:
        ended = await matches.seating(session, interaction.user.id, open=False)
        return ended + await matches.seating(session, interaction.user.id, open=True)


async def _server(interaction: discord.Interaction) -> int:
    """The server asked in or, in a DM, the only one that the person plays in."""
    if interaction.guild_id is not None:
        return interaction.guild_id
    servers = {match.guild_id for match in await _played(interaction)}
    servers = servers - {PRIVATE} or servers
    if len(servers) != 1:
        raise Refusal(tr("Each server has its own ladder, so use this command in the server that you mean."))
    await membership.require(interaction, guild_id := servers.pop())
    return guild_id


async def _last_game(reply: Reply, guild_id: int) -> str:
    """The game of the thread, or else the last that the person played here."""
    async with reply.host.db.read() as session:
        here = await matches.in_thread(session, reply.interaction.channel_id or 0)
    played = here or [match for match in await _played(reply.interaction) if match.guild_id == guild_id]
    return played[0].game if played else next(iter(game_titles()))
