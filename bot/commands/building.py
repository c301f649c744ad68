"""Slash commands whose options are known only once the games are."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord import app_commands

from bot.games.fitting import label
from bot.ui.text import shorten
from words import ENGLISH, Phrase, speaking

TEXT_LIMIT = 100
Choices = list[app_commands.Choice[str]]
SlashCommand = app_commands.Command[Any, Any, None]


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    help: Phrase | str
    kind: Any = str
    required: bool = False
    choices: Mapping[str, Phrase | str] | None = None
    """The label of each value."""
    suggest: Callable[[discord.Interaction, str], Coroutine[Any, Any, Choices]] | None = None


def described(text: str, /, **blanks: object) -> app_commands.locale_str:
    """A description for discord.py's decorators. Keep it to 75 characters, so a translation fits 100."""
    return for_discord(Phrase(text, **blanks))


def for_discord(*versions: Phrase | str) -> app_commands.locale_str:
    """A command's text in English, as Discord is told it. It keeps its versions, for `fitting_version`."""
    with speaking(ENGLISH):
        return app_commands.locale_str(shorten(fitting_version(versions), TEXT_LIMIT), versions=versions)


def fitting_version(versions: Sequence[Phrase | str]) -> str:
    """The first version of a command's text that Discord will take in the reader's language."""
    return label(*map(str, versions), limit=TEXT_LIMIT)


def slash_command(
    name: str,
    help: Phrase | str,
    options: Sequence[Option],
    run: Callable[..., Awaitable[None]],
    *shorter_help: Phrase,
) -> SlashCommand:
    """Make a command. `run` is given the interaction, and by name the options that were filled in."""

    async def callback(interaction: discord.Interaction, /, **typed: Any) -> None:
        await run(interaction, **{option: value for option, value in typed.items() if value is not None})

    # discord.py reads a command's options from its signature.
    parameter = inspect.Parameter
    parameters = [parameter("interaction", parameter.POSITIONAL_OR_KEYWORD)]
    for option in options:
        default = parameter.empty if option.required else None
        parameters.append(
            parameter(option.name, parameter.KEYWORD_ONLY, default=default, annotation=option.kind)
        )
        app_commands.describe(**{option.name: for_discord(option.help)})(callback)
        if option.choices:
            choices = [
                app_commands.Choice(name=for_discord(name), value=value)
                for value, name in option.choices.items()
            ]
            app_commands.choices(**{option.name: choices})(callback)
        if option.suggest:
            app_commands.autocomplete(**{option.name: option.suggest})(callback)
    callback.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    callback.__name__ = callback.__qualname__ = name  # A nested name would be taken for a method.
    return app_commands.Command(name=name, description=for_discord(help, *shorter_help), callback=callback)
