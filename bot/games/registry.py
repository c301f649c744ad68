"""Finds each game's definition, in the package named by its key."""

from collections.abc import Iterable
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from bot.games.contract import AnyPresenter, Command, Field, GameDefinition
from bot.host.game_cache import GameCache
from bot.ui.text import Names
from engine import registry
from engine.contract import AnyGame
from words import tr_content


def definition(key: str) -> GameDefinition:
    found: GameDefinition = import_module(f"bot.games.{key}").DEFINITION
    return found


def game_title(key: str) -> str:
    """A game's title in the reader's language, even if the game is no longer offered."""
    return tr_content(registry.title_of(key))


def offered() -> dict[str, GameDefinition]:
    return {key: definition(key) for key in registry.GAME_KEYS}


def import_games() -> None:
    """Import each game's code, which takes a third of a second, before it is needed."""
    offered()


def load_games(folder: Path | None = None) -> GameCache:
    """Read every offered game's content. Raises `ContentError`."""
    return GameCache(game.with_content(folder) for game in offered().values())


def presenter_for(game: AnyGame, names: Names | Iterable[str] = ()) -> AnyPresenter:
    return definition(game.key).presenter(game, names if isinstance(names, Names) else Names(names))


def game_commands() -> dict[str, Command]:
    """The games' commands, merged by name. The first's words stand; a field is required if all say so."""
    alike: dict[str, list[Command]] = {}
    for command in (command for game in offered().values() for command in game.commands):
        alike.setdefault(command.name, []).append(command)
    return {name: replace(commands[0], fields=_merged(commands)) for name, commands in alike.items()}


def _merged(commands: list[Command]) -> list[Field]:
    fields: dict[str, Field] = {}
    for field in (field for command in commands for field in command.fields):
        required = all(any(f.name == field.name and f.required for f in each.fields) for each in commands)
        fields.setdefault(field.name, replace(field, required=required, tag=field.tag or field.name))
    return sorted(fields.values(), key=lambda field: not field.required)
