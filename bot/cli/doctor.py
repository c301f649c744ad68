"""`spellseeker doctor`: checks the set-up, and says how to fix it."""

import asyncio
import platform
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from bot import __version__
from bot.cli.context import counted, settings_reading
from bot.cli.doctor_finding import Finding
from bot.cli.doctor_store import check_store
from bot.cli.run import NO_TOKEN
from bot.logs import redact
from bot.settings import KEYS, Reading, Settings
from data.content import ContentError, load_game, own_files
from engine.registry import GAME_KEYS
from words import all_of

_COLOURS = {"ok": "green", "note": "yellow", "problem": "red"}


@click.command()
@click.option("--offline", is_flag=True, help="Ask Discord nothing.")
@click.option(
    "--live",
    type=click.IntRange(1, 2**63 - 1),
    metavar="CHANNEL_ID",
    help="Also try, in that channel, each thing that the bot does, then clear up.",
)
def doctor(offline: bool, live: int | None) -> None:
    """Check the set-up, and say how to fix it."""
    if offline and live:
        raise click.UsageError("--live asks Discord, so it cannot go with --offline.")
    reading = settings_reading()
    for key in KEYS:
        click.echo(redact(_setting(reading, key), *reading.settings.secrets))
    click.echo(f"\nSpellseeker {__version__}, on Python {platform.python_version()}")
    problems = 0
    for verdict, text in _findings(reading, offline, live):
        problems += verdict == "problem"
        label = click.style(verdict.ljust(8), fg=_COLOURS[verdict])
        click.echo(f"{label} {redact(text, *reading.settings.secrets)}")
    click.echo(f"\n{counted(problems, 'problem')} to fix." if problems else "\nNo problem found.")
    click.get_current_context().exit(1 if problems else 0)


def _setting(reading: Reading, key: str) -> str:
    value = getattr(reading.settings, KEYS[key][0])
    if key == "BACKUP_PATH":
        value = value or reading.settings.backup_folder
    if value is None:
        return f"{key:<23} not set"
    if key in ("DISCORD_TOKEN", "HEARTBEAT_URL"):
        value = "set, and not shown"
    elif key.endswith("_URL"):
        value = re.sub(r"//[^/]*@", "//", value)  # A proxy's password.
    elif isinstance(value, Path):
        value = value.absolute()
    return f"{key:<23} {value}  ({reading.sources.get(key, 'default')})"


def _findings(reading: Reading, offline: bool, live: int | None) -> Iterator[Finding]:
    settings = reading.settings
    yield from (Finding("problem", error) for error in reading.errors.values())
    yield from (Finding("note", warning) for warning in reading.warnings)
    if "DISCORD_TOKEN" not in reading.errors:
        yield _token(settings)
    if "DATABASE_PATH" not in reading.errors:
        yield from check_store(settings)
    yield from _content(settings.content_path)
    if offline:
        yield Finding("note", "Discord was not asked about the token or the servers, because of --offline.")
    elif settings.token and not any(key.startswith("DISCORD_") for key in reading.errors):
        yield from _discord(settings, live)


def _token(settings: Settings) -> Finding:
    token = settings.token
    if token is None:
        return Finding("problem", NO_TOKEN)
    mistaken = {
        r"\d{17,20}": "an application id",
        r"[0-9a-f]{64}": "a public key",
        r"[\w-]{32}": "a client secret",
    }
    advice = "On the application's Bot page, press Reset Token and copy all of it."
    for pattern, thing in mistaken.items():
        if re.fullmatch(pattern, token):
            return Finding("problem", f"DISCORD_TOKEN looks like {thing}, not a token. {advice}")
    if token.count(".") != 2:
        return Finding("note", f"DISCORD_TOKEN lacks a token's three parts, joined by dots. {advice}")
    return Finding("ok", "The token is set.")


def _content(folder: Path | None) -> Iterator[Finding]:
    try:
        files = own_files(folder) if folder else {}
    except ContentError as error:
        yield Finding("problem", str(error))
        return
    for key in GAME_KEYS:
        try:
            game = load_game(key, folder=folder)
        except ContentError as error:
            yield Finding("problem", str(error))
        else:
            own = all_of([path.name for path in files.get(key, ())])
            yield Finding("ok", f"{game.title} has its built-in content{own and f', changed by {own}'}.")


def _discord(settings: Settings, live: int | None) -> Iterable[Finding]:
    from bot.cli.doctor_discord import check_discord

    return asyncio.run(check_discord(settings, live))
