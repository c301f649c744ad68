"""`/rules`: each game by topic, and how a match runs on Discord."""

import discord

from bot.commands import match_lookup
from bot.commands.building import Choices, Option, SlashCommand, slash_command
from bot.commands.context import context_of
from bot.commands.reply import Reply, answering
from bot.games.registry import offered
from bot.host import views
from bot.messages import rulebook
from bot.ui.job import Job
from bot.ui.message import Entry
from data.keys import Key
from engine.contract import AnyGame
from words import Phrase


def game_titles() -> dict[str, Phrase | str]:
    """The choices for a command's `game` option."""
    return {key: Phrase.of_content(game.engine.title) for key, game in offered().items()}


def command() -> SlashCommand:
    options = [
        Option("game", Phrase("Which game"), choices=game_titles()),
        Option("topic", Phrase("A topic, or the name of a spell"), suggest=_suggest_topic),
    ]
    return slash_command("rules", Phrase("Read a game's rules, by topic"), options, _rules)


async def _rules(interaction: discord.Interaction, game: str = "", topic: str = "") -> None:
    async with answering(interaction) as reply:
        if game or topic:
            await show_topic(reply, game, 0, topic)
        else:
            await _offer_games(reply)


async def _suggest_topic(interaction: discord.Interaction, typed: str) -> Choices:
    async def entries() -> list[Entry]:
        game, _ = await _rules_in_force(interaction, interaction.namespace.game, 0)
        return await match_lookup.entries_from(Job(rulebook.suggestions, game, typed))

    return await match_lookup.suggestions(entries())


async def _offer_games(reply: Reply) -> None:
    """List the games. Each leads to the rules of the player's own match of it, if they have just one."""
    mine = await match_lookup.candidates(reply.interaction, None)
    games = [match.game for match in mine]
    only_ones = {match.game: match.key for match in mine if games.count(match.game) == 1}
    await reply.show(Job(rulebook.games, only_ones))


async def show_topic(reply: Reply, game: str, match_id: int, topic: str) -> None:
    rules, match = await _rules_in_force(reply.interaction, game, match_id)
    page = await reply.as_preferred(Job(rulebook.topic, rules, match, topic))
    # With no topic it was reached by a Rules button, whose panel must stay.
    await (reply.turn_page if topic else reply.show)(page)


async def _rules_in_force(
    interaction: discord.Interaction, game: str | None, match_id: int
) -> tuple[AnyGame, Key]:
    """The rules and key of that match, or of the player's only one. Otherwise the game's defaults."""
    host = context_of(interaction).host
    if not match_id and interaction.message is None:
        found = [
            match
            for match in await match_lookup.candidates(interaction, None)
            if match.game == (game or match.game)
        ]
        match_id = found[0].id if len(found) == 1 else 0
    if not match_id:
        return host.games.current(game or next(iter(offered())), {}), Key(0)
    view = await views.view_of(host, match_id)
    match = view.match
    return view.game if match.content else host.games.current(match.game, match.options), match.key
