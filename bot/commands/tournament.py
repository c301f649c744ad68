"""`/tournament`. Everyone sees it, and what an organiser does is checked when it runs."""

import secrets

import discord
from discord import app_commands

from bot.commands import match_lookup, tournament_buttons, venues
from bot.commands.admission import is_organiser, organisers_server
from bot.commands.building import Choices, Option, described, slash_command
from bot.commands.context import context_of
from bot.commands.play import suggest_duration
from bot.commands.reply import answering
from bot.commands.rules import game_titles
from bot.games.fitting import sentences
from bot.games.registry import offered
from bot.messages.tournament_names import full_title
from bot.messages.wording import timestamp
from bot.refusal import Refusal
from bot.tournaments import organising, wording
from bot.ui.durations import read_duration
from bot.ui.message import Entry
from bot.ui.text import NAME_LIMIT, clean, quote
from bot.ui.typed import named
from data import tournaments
from data.tournament_model import Tournament
from engine.registry import game_class
from engine.tournament.draw import MOST_HEATS, TABLE_SIZES
from words import ENGLISH, Phrase, any_of, speaking, tr

USUAL_HEATS, USUAL_SIGN_UP = 3, 3 * 24 * 3600
SEARCHED = 50
_BY_INTEREST = ("playing", "sign_up", "finished", "planned", "cancelled", "too_few")


def group() -> app_commands.Group:
    commands = app_commands.Group(
        name="tournament",
        description=described("Heats, then a final, played over days"),
        guild_only=True,
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
    )
    games = {
        key: game_titles()[key] for key, game in offered().items() if TABLE_SIZES[0] in game.engine.seats
    }
    terms = [
        # Translators: Describes an option whose value is a game.
        Option("game", Phrase("What is played"), required=True, choices=games),
        Option(
            "name",
            Phrase.in_context("of a new tournament", "What to call it"),
            app_commands.Range[str, 1, NAME_LIMIT],
            required=True,
        ),
        Option(
            "table_size",
            Phrase("Seats at a table; 4 if left out"),
            app_commands.Range[int, 2, TABLE_SIZES[-1]],
        ),
        Option(
            "heats",
            Phrase("Games for each player before the final; 3 if left out"),
            app_commands.Range[int, 1, MOST_HEATS],
        ),
        Option(
            "time_limit", Phrase("Time for each move, from 2 minutes to 7 days"), suggest=suggest_duration
        ),
        Option(
            "starts_in",
            Phrase("How long sign-up lasts, up to 7 days; 3 if left out"),
            suggest=suggest_duration,
        ),
        Option(
            "repeat",
            Phrase.in_context("of a new tournament", "Make it a league"),
            choices={"monthly": Phrase.in_context("how often a tournament repeats", "monthly")},
        ),
    ]
    which = [Option("name", Phrase("Which tournament, if there are several"), suggest=_suggest)]
    for command in (
        slash_command("create", Phrase("Open a tournament's sign-up (for organisers)"), terms, _create),
        slash_command("start", Phrase("Close sign-up and start now (for organisers)"), which, _start),
        slash_command("standings", Phrase("See who is ahead, and your own tables"), which, _standings),
        slash_command(
            "cancel",
            Phrase("End a tournament with no champion (for organisers); it asks first"),
            which,
            _cancel,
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
            raise Refusal(
                tr("Each table needs a thread of its own, so create it in an ordinary text channel.")
            )
        if not clean(name, ""):
            raise Refusal(tr("That name has nothing to show: give it a few words, such as `Winter Cup`."))
        tournament = Tournament(
            guild_id=guild_id,
            channel_id=venue.channel_id,
            name=clean(name, ""),
            game=game,
            table_size=table_size or min(TABLE_SIZES[-1], game_class(game).seats[-1]),
            heats=heats,
            time_limit=read_duration(time_limit) if time_limit else venue.time_limit,
            seed=secrets.token_hex(16),
            starts_at=reply.host.clock.wall() + (read_duration(starts_in) if starts_in else USUAL_SIGN_UP),
        )
        await reply.saving(organising.create(reply.host, tournament, monthly=bool(repeat)))
        channel = f"<#{venue.channel_id}>"
        await reply.say(
            # Translators: {when} reads like "in 3 days". "Sign up" is a button's label.
            tr(
                "Sign-up for {tournament} is open in {channel}. It starts by itself "
                "{when}, or with `/tournament start`. To play, press **Sign up**.",
                tournament=wording.title(tournament),
                channel=channel,
                when=timestamp(tournament.starts_at),
            )
        )


async def _start(interaction: discord.Interaction, name: str = "") -> None:
    async with answering(interaction) as reply:
        organisers_server(interaction)
        found = [each for each in await _called(interaction, name) if each.status == "sign_up"]
        tournament = _only(
            found,
            # Translators: {name} is a tournament's.
            tr("{name} is not taking sign-ups.", name=quote(name))
            if name
            else tr("No tournament here is taking sign-ups."),
        )
        await reply.saving(organising.start(reply.host, tournament.id))
        channel = f"<#{tournament.channel_id}>"
        await reply.say(
            tr(
                "{tournament} has started. Its tables open in {channel}.",
                tournament=wording.title(tournament),
                channel=channel,
            )
        )


async def _standings(interaction: discord.Interaction, name: str = "") -> None:
    async with answering(interaction) as reply:
        await tournament_buttons.show_standings(reply, (await _called(interaction, name))[0].id, 0)


async def _cancel(interaction: discord.Interaction, name: str = "") -> None:
    async with answering(interaction) as reply:
        organisers_server(interaction)
        found = [each for each in await _called(interaction, name) if each.open]
        tournament = _only(
            found,
            # Translators: an open tournament is one that has not ended.
            tr("{name} is not open.", name=quote(name)) if name else tr("No tournament here is open."),
        )
        await tournament_buttons.ask_to_cancel(reply, tournament.id)


def _only(found: list[Tournament], if_none: str) -> Tournament:
    """The one tournament found. Refuses with the sentence `if_none` if there is none, and asks if several."""
    if not found:
        raise Refusal(sentences(if_none, tr("`/tournament standings` shows how things stand.")))
    if len(found) > 1:
        titles = any_of(map(wording.title, found))
        # Translators: "One" is a tournament.
        raise Refusal(tr("Which one? Give its `name`: {tournaments}.", tournaments=titles))
    return found[0]


async def _called(interaction: discord.Interaction, name: str) -> list[Tournament]:
    """The tournaments of that name, or all if it is empty, the likeliest first. Refuses if there is none."""
    found = await _visible(interaction)
    if not found:
        raise Refusal(
            tr("There is no tournament here yet. An organiser opens one with `/tournament create`.")
        )
    if name.strip():
        found = [found[index] for index in named(name, dict(enumerate(map(_spellings, found))))]
    if not found:
        raise Refusal(
            tr("No tournament here is called {name}: choose one from the list as you type.", name=quote(name))
        )
    return found


def _spellings(tournament: Tournament) -> list[str]:
    return [tournament.name, full_title(tournament), _english_title(tournament)]


def _english_title(tournament: Tournament) -> str:
    """The title as anyone may type it, whatever their language."""
    with speaking(ENGLISH):
        return full_title(tournament)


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
        titles = {_english_title(each): full_title(each) for each in await _visible(interaction)}
        return match_lookup.matching((Entry(shown, english) for english, shown in titles.items()), typed)

    return await match_lookup.suggestions(entries())
