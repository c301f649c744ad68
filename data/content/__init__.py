"""Reads a game's content: the TOML files in its folder, whose top-level keys together make one value."""

import tomllib
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import msgspec

from data.content.mistakes import ContentError, check_sizes, locate, not_toml
from data.textfile import read_text
from engine.contract import AnyGame
from engine.registry import GAME_KEYS, game_class

__all__ = ["BUILT_IN", "ContentError", "load_game", "own_files"]

BUILT_IN = Path(__file__).parent


def load_game(key: str, options: Mapping[str, str] | None = None, folder: Path | None = None) -> AnyGame:
    """A game with the built-in content, except for the top-level keys that `folder/<key>/*.toml` give."""
    cls = game_class(key)
    built_in, files = _read(sorted((BUILT_IN / key).glob("*.toml")))
    own, own_sources = _read(own_files(folder).get(key, []) if folder else [])
    try:
        content = msgspec.convert(built_in | own, cls.content_type)
    except msgspec.ValidationError as error:
        raise locate(error, cls.content_type, built_in | own, own_sources or files) from None
    return cls(content, options)


def own_files(folder: Path) -> dict[str, list[Path]]:
    """A host's content files, by game. One that would be passed over in silence is refused."""
    found: dict[str, list[Path]] = {key: [] for key in GAME_KEYS}
    for entry in _entries(folder):
        if entry.is_dir():
            found.setdefault(_game_of(entry), []).extend(filter(_is_content, _entries(entry)))
        elif ".toml" in entry.name.lower():
            raise ContentError(f"{entry}: move it into a folder named for its game: {', '.join(GAME_KEYS)}")
    return found


def _entries(folder: Path) -> list[Path]:
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        raise ContentError(f"{folder}: cannot read this content folder: {error.strerror}") from None
    return [path for path in entries if not path.name.startswith((".", "__")) and path.name != "lost+found"]


def _game_of(folder: Path) -> str:
    name = folder.name.lower()
    if name not in GAME_KEYS and not (BUILT_IN / name).is_dir():
        meant = get_close_matches(name, GAME_KEYS, 1, 0.5)
        advice = f"Did you mean {meant[0]}?" if meant else f"The games are {', '.join(GAME_KEYS)}."
        raise ContentError(f"{folder}: no game has this name. {advice}")
    return name


def _is_content(path: Path) -> bool:
    if path.is_dir():
        raise ContentError(f"{path}: folders inside a game's folder are not read. Move its files up one")
    if path.name.lower().endswith((".toml.txt", ".tml", ".json", ".yaml", ".yml", ".csv")):
        raise ContentError(f"{path}: only TOML files are read, and their names must end in .toml")
    return path.suffix.lower() == ".toml"


def _read(paths: list[Path]) -> tuple[dict[str, Any], dict[str, Path]]:
    """The top-level keys' values, and the file that gives each."""
    values: dict[str, Any] = {}
    files: dict[str, Path] = {}
    for path in paths:
        try:
            text = read_text(path)
            table = tomllib.loads(text)
        except OSError as error:
            raise ContentError(f"{path}: {error.strerror}") from None
        except UnicodeError as error:
            raise ContentError(f"{path}: {error}. Save the file as UTF-8") from None
        except RecursionError:
            raise ContentError(f"{path}: its lists or tables are nested too deeply") from None
        except ValueError as error:
            raise not_toml(path, text, error) from None
        for name, value in table.items():
            check_sizes(path, name, value)
            if name in files:
                raise ContentError(f"{path}: {name}: already given in {files[name].name}")
            values[name], files[name] = value, path
    return values, files
