"""The slash commands that games declare, such as `/pick` and `/cast`."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlencode

import discord

from bot.commands import match_lookup, moves, practice
from bot.commands.building import Choices, Option, SlashCommand, slash_command
from bot.commands.context import context_of
from bot.commands.reply import Reply, answering
from bot.games.contract import Command
from bot.games.registry import game_commands
from bot.host import views
from bot.host.match_view import require_live
from bot.messages import panels, practice_notes, wording
from bot.ui.job import Job
from bot.ui.message import Entry
from bot.ui.routes import Verb, route
from data.match_model import Match
from words import tr

_ROUTE_LIMIT = 95


def commands() -> list[SlashCommand]:
    match = Option("match", match_lookup.MATCH_HELP, suggest=match_lookup.suggest_open)
    return [
        slash_command(
            command.name,
            command.help,
            [*(Option(f.name, f.help, required=f.required, suggest=_suggest) for f in command.fields), match],
            partial(_typed, command),
        )
        for command in game_commands().values()
    ]


async def typed_earlier(reply: Reply, match_id: int, decision: int, name: str, fields: str) -> None:
    """Run a command that had to ask which match it was for, now that one is chosen."""
    names = {field.tag: field.name for field in game_commands()[name].fields}
    await _run(reply, match_id, decision, name, {names[tag]: value for tag, value in parse_qsl(fields)})


async def _typed(
    command: Command, interaction: discord.Interaction, /, match: str | None = None, **typed: str
) -> None:
    tagged = [(field.tag, typed[field.name].strip()) for field in command.fields if field.name in typed]
    packed = urlencode(tagged).replace("~", "%7E")

    def route_to(candidate: Match) -> str:
        whole = route(Verb.TYPED, candidate.key, candidate.decision, command.name, packed)
        return whole if len(whole) <= _ROUTE_LIMIT else route(Verb.MY_TURN, candidate.key)

    async with answering(interaction) as reply:
        if not match and (still_open := await practice.way_back(reply)):
            choices = [(each, route_to(each)) for each in await match_lookup.candidates(interaction, None)]
            await reply.show(
                Job(practice_notes.match_or_practice, still_open, command.name, choices, reply.user_id)
            )
        elif match_id := await match_lookup.find(reply, match, route_to):
            await _run(reply, match_id, None, command.name, typed)


async def _run(
    reply: Reply, match_id: int, decision: int | None, name: str, typed: Mapping[str, str]
) -> None:
    await moves.play(
        reply, match_id, decision, lambda view: wording.presenter(view).command(view.desk, name, typed)
    )


async def _suggest(interaction: discord.Interaction, typed: str) -> Choices:
    return await match_lookup.suggestions(_entries(interaction))


async def _entries(interaction: discord.Interaction) -> Sequence[Entry]:
    data: Any = interaction.data
    typed = {option["name"]: str(option["value"]) for option in data["options"]}
    field = next(option["name"] for option in data["options"] if option.get("focused"))
    found = await match_lookup.candidates(interaction, typed.pop("match", None))
    if len(found) > 1:
        # Translators: "match" is the name of the command's option. At most 100 characters.
        advice = tr("You are in several matches: fill in match first, or use its thread")
        return [Entry(advice, typed[field] or "?")]
    if not found:
        return ()
    view = await views.view_of(context_of(interaction).host, found[0].id, interaction.user.id)
    require_live(view.match)
    return await match_lookup.entries_from(Job(panels.suggestions, view, data["name"], field, typed))
