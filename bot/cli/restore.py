"""`spellseeker restore`: lists the backups, or puts one in the database's place."""

import os
from pathlib import Path

import click

from bot.cli.context import Failure, counted, make_folder, settings_in_force
from bot.settings import Settings
from bot.upkeep import recovery
from bot.upkeep.copies import Copy, find_copies, is_another_bots, shown_time
from bot.upkeep.retention import LONGEST_DAYS
from data.backup import summarise
from data.errors import Damaged, StoreError
from data.files import looks_like_a_database, parts_of, real
from data.schema import stored_version


@click.command()
@click.argument("file", type=Path, required=False)
@click.option("--fresh", is_flag=True, help="Start again with no games, instead of from a backup.")
def restore(file: Path | None, fresh: bool) -> None:
    """List the backups, or put FILE in the database's place. The file that it displaces is kept."""
    if file and fresh:
        raise click.UsageError("--fresh starts with no games, so it cannot go with a FILE.")
    settings = settings_in_force()
    if not file and not fresh:
        _list(settings)
        return
    live, backup = settings.database_path, file and _find(file, settings)
    make_folder(real(live).parent)
    displaced = recovery.restore(live, backup)
    if backup:
        click.echo(f"Restored {backup}, with {counted(summarise(live).matches, 'match', 'matches')}.")
    else:
        click.echo(
            f"Made {live} afresh, with no games. The backups of the old database are left as they are."
        )
    if displaced and (left := next(filter(os.path.exists, parts_of(displaced)), None)):
        until = "you delete it" if settings.backup_path == "off" else f"it is {LONGEST_DAYS} days old"
        click.echo(f"What was there is kept as {left}, until {until}.")
    click.echo("You can start the bot now.")


def _find(file: Path, settings: Settings) -> Path:
    """The backup that is meant: a path, or the bare name of one in the list."""
    if not file.exists():
        file = next((copy.path for copy in find_copies(settings) if copy.path.name == str(file)), file)
    if not file.is_file():
        cause = f"{file} is not a file" if file.exists() else f"There is no file {file}"
        raise Failure(f"{cause}. `spellseeker restore` lists the backups.")
    if real(file) in parts_of(settings.database_path):
        raise Failure(
            f"{file} is the live database, or a part of it. `spellseeker restore` lists the backups."
        )
    if not looks_like_a_database(file):
        raise Failure(f"{file} is not a backup. If it is compressed, unpack it first.")
    try:
        summarise(file)
    except Damaged:
        raise Failure(f"{file} is damaged. `spellseeker restore` lists the other backups.") from None
    except StoreError:
        raise Failure(f"{file} is not a backup of the bot's. `spellseeker restore` lists them.") from None
    stored_version(file)
    return file


def _list(settings: Settings) -> None:
    copies = [copy for copy in find_copies(settings) if copy.summary or copy.kind != "displaced"]
    if not copies:
        click.echo(
            f"There is no backup in {settings.backup_folder}. To use another: spellseeker restore FILE"
        )
        return
    click.echo(f"{'Made':<20}  {'Matches':>7}  {'Open':>5}  File")
    for copy in copies:
        total, open_ = (copy.summary.matches, copy.summary.open_matches) if copy.summary else ("?", "?")
        notes = ", ".join(_notes(copy, settings.database_path))
        click.echo(
            f"{shown_time(copy.made_at)}  {total:>7}  {open_:>5}  {copy.path}{notes and f'  ({notes})'}"
        )
    click.echo("\nTo restore one, stop the bot and run: spellseeker restore FILE")


def _notes(copy: Copy, database: Path) -> list[str]:
    notes: list[str] = [] if copy.kind == "automatic" else [copy.kind]
    if copy.summary is None:
        notes.append("cannot be read")
    elif is_another_bots(copy, database):
        notes.append(f"from {os.fsdecode(copy.summary.copied_from or b'')}")
    return notes
