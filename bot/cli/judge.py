"""`spellseeker judge`: rules on positions that are written as JSON."""

import io
import json
import sys
from collections.abc import Iterator
from functools import cache
from typing import Any

import click

from bot.cli.context import BadInput, settings_in_force
from data.content import load_game
from data.textfile import read_lines
from engine.contract import BadOption, BadPosition
from engine.registry import GAME_KEYS
from words import any_of


@click.command()
@click.argument("file")
def judge(file: str) -> None:
    """Rule on positions. FILE (- for standard input) has one JSON position a line."""
    folder = settings_in_force().content_path
    rules = cache(lambda key: load_game(key, folder=folder))
    problems = 0
    for number, line in enumerate(_lines(file), 1):
        try:
            if line is None:
                raise BadPosition("it is over the limit of 1 MB. Write one position a line")
            if line.strip():
                position = _position(line)
                click.echo(json.dumps(rules(position["game"]).judge(position)))
        except (BadPosition, BadOption) as error:
            problems += 1
            click.echo(f"{'Standard input' if file == '-' else file}, line {number}: {error}", err=True)
    if problems:
        sys.exit(BadInput.exit_code)


def _lines(file: str) -> Iterator[str | None]:
    try:
        with click.open_file(file, "rb") as source:
            yield from read_lines(io.BufferedReader(source))  # type: ignore[arg-type]
    except OSError as error:
        raise BadInput(f"Cannot read {file}: {error.strerror}.") from None


def _position(line: str) -> dict[str, Any]:
    try:
        position = json.loads(line.strip().lstrip("\ufeff"), object_pairs_hook=_without_repeats)
        json.dumps(position, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise BadPosition("a \\u escape is half of a character") from None
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise BadPosition(f"not JSON ({cause}). Write each position whole on one line") from None
    except BadPosition:
        raise
    except (RecursionError, ValueError):
        raise BadPosition("a value is too long or too deeply nested") from None
    if not isinstance(position, dict):
        raise BadPosition("a position is a JSON object, in { and }")
    if position.get("game") not in GAME_KEYS:
        found = f"not {json.dumps(position['game'])}" if "game" in position else "and is missing"
        raise BadPosition(f'"game" must be {any_of(GAME_KEYS)}, {found}')
    return {key: value for key, value in position.items() if key not in ("name", "expect")}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise BadPosition(f"{json.dumps(key)} is given twice")
        found[key] = value
    return found
