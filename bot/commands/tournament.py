"""`/tournament`. Everyone sees it, and what an organiser does is checked when it runs."""

import secrets
from collections.abc import Collection

import discord
from discord import app_commands

from bot.commands import match_lookup, tournament_buttons, venues
from bot.commands.admission import is_organiser, organisers_server
from bot.commands.building import Choices, Option, slash_command
from bot.commands.context import context_of
from bot.commands.play import suggest_duration
from bot.commands.reply import answering
from bot.games.registry import offered
from bot.messages.wording import timestamp
from bot.refusal import Refusal
from bot.tournaments import organising, wording
from bot.ui.durations import read_duration
from bot.ui.message import Entry
from bot.ui.text import NAME_LIMIT, clean, listed, quote
from data import tournaments
from data.tournament_model import Tournament
from engine.registry import game_class
from engine.tournament.draw import MOST_HEATS, TABLE_SIZES

USUAL_HEATS, USUAL_SIGN_UP = 3, 3 * 24 * 3600
SEARCHED = 50
_BY_INTEREST = ("playing", "sign_up", "finished", "planned", "cancelled", "too_few")


def group() -> app_commands.Group:
    commands = app_commands.Group(
        name="tournament",
        description="Heats, then a final, played over days",
        guild_only=True,
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
    )
    games = {key: game.engine.title for key, game in offered().items() if TABLE_SIZES[0] in game.engine.seats}
    terms = [
        Option("game", "What is played", required=True, choices=games),
        Option("name", "What to call it", app_commands.Range[str, 1, NAME_LIMIT], required=True),
        Option("table_size", "Seats at a table; 4 if left out", app_commands.Range[int, 2, TABLE_SIZES[-1]]),
        Option(
            "heats",
            "Games for each player before the final; 3 if left out",
            app_commands.Range[int, 1, MOST_HEATS],
        ),
        Option("time_limit", "Time for each move, from 2 minutes to 7 days", suggest=suggest_duration),
        Option("starts_in", "How long sign-up lasts, up to 7 days; 3 if left out", suggest=suggest_duration),
        Option("repeat", "Make it a league", choices={"monthly": "monthly"}),
    ]
    which = [Option("name", "Which tournament, if there are several", suggest=_suggest)]
    for command in (
        slash_command("create", "Open a tournament's sign-up (for organisers)", terms, _create),
        slash_command("start", "Close sign-up and start now (for organisers)", which, _start),
        slash_command("standings", "See who is ahead, and your own tables", which, _standings),
        slash_command(
            "cancel", "End a tournament with no champion (for organisers); it asks first", which, _cancel
        ),
    ):
        commands.add_command(command)
    return commands


async def _create(
    interaction: discord.Interaction,
    game: str,
    name: str,
    table_size: int | None = None,
    heats: int = USUAL_HEATS,
    time_limit: str = "",
    starts_in: str = "",
    repeat: str = "",
) -> None:
    async with answering(interaction) as reply:
        guild_id = organisers_server(interaction)
        venue = await venues.here(reply, or_games_channel=True)
        if venue.in_place:
            raise Refusal("Each table needs a thread of its own, so create it in an ordinary text channel.")
        if not clean(name, ""):
            raise Refusal("That name has nothing to show: give it a few words, such as `Winter Cup`.")
        tournament = Tournament(
            guild_id=guild_id,
            channel_id=venue.channel_id,
            name=clean(name),
            game=game,
            table_size=table_size or min(TABLE_SIZES[-1], game_class(game).seats[-1]),
            heats=heats,
            time_limit=read_duration(time_limit) if time_limit else venue.time_limit,
            seed=secrets.token_hex(16),
            starts_at=reply.host.clock.wall() + (read_duration(starts_in) if starts_in else USUAL_SIGN_UP),
        )
        await reply.saving(organising.create(reply.host, tournament, monthly=bool(repeat)))
        await reply.say(
            f"Sign-up for {wording.title(tournament)} is open in <#{venue.channel_id}>. It starts by itself "
            f"{timestamp(tournament.starts_at)}, or with `/tournament start`. To play, press **Sign up**."
        )


async def _start(interaction: discord.Interaction, name: str = "") -> None:
    async with answering(interaction) as reply:
        organisers_server(interaction)
        tournament = await _only(interaction, name, ("sign_up",), "taking sign-ups")
        await reply.saving(organising.start(reply.host, tournament.id))
        await reply.say(
            f"{wording.title(tournament)} has started. Its tables open in <#{tournament.channel_id}>."
        )


async def _standings(interaction: discord.Interaction, name: str = "") -> None:
    async with answering(interaction) as reply:
        await tournament_buttons.show_standings(reply, (await _called(interaction, name))[0].id, 0)


async def _cancel(interaction: discord.Interaction, name: str = "") -> None:
    async with answering(interaction) as reply:
        organisers_server(interaction)
        tournament = await _only(interaction, name, ("playing", "sign_up", "planned"), "open")
        await tournament_buttons.ask_to_cancel(reply, tournament.id)


async def _only(
    interaction: discord.Interaction, name: str, statuses: Collection[str], state: str
) -> Tournament:
    found = [each for each in await _called(interaction, name) if each.status in statuses]
    if not found:
        which = f"{quote(name)} is not" if name else "No tournament here is"
        raise Refusal(f"{which} {state}. `/tournament standings` shows how things stand.")
    if len(found) > 1:
        raise Refusal(f"Which one? Give its `name`: {listed([wording.title(each) for each in found], 'or')}.")
    return found[0]


async def _called(interaction: discord.Interaction, name: str) -> list[Tournament]:
    """At least one, the likeliest first. Any will do if no name is given."""
    found, wanted = await _visible(interaction), " ".join(name.split()).casefold()
    if not found:
        raise Refusal("There is no tournament here yet. An organiser opens one with `/tournament create`.")
    found = [each for each in found if wanted in ("", each.name.casefold(), each.title.casefold())]
    if not found:
        raise Refusal(f"No tournament here is called {quote(name)}: choose one from the list as you type.")
    return found


async def _visible(interaction: discord.Interaction) -> list[Tournament]:
    async with context_of(interaction).host.db.read() as session:
        found = await tournaments.latest_in_guild(session, interaction.guild_id or 0, SEARCHED)
    seen = [
        each for each in found if venues.sees(interaction, each.channel_id) or _is_adrift(interaction, each)
    ]
    return sorted(seen, key=lambda each: _BY_INTEREST.index(each.status))


def _is_adrift(interaction: discord.Interaction, tournament: Tournament) -> bool:
    """Whether its channel is gone, so that nobody sees it, and this is an organiser who may deal with it."""
    return is_organiser(interaction) and interaction.client.get_channel(tournament.channel_id) is None


async def _suggest(interaction: discord.Interaction, typed: str) -> Choices:
    async def entries() -> list[Entry]:
        titles = dict.fromkeys(each.title for each in await _visible(interaction))
        return match_lookup.matching((Entry(title, title) for title in titles), typed)

    return await match_lookup.suggestions(entries())
