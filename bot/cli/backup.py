"""`spellseeker backup`: copies the database to a file."""

from pathlib import Path

import click

from bot.cli.context import Failure, make_folder, settings_in_force
from bot.upkeep.lock import lock_file
from bot.upkeep.recovery import refuse_if_lost
from bot.upkeep.report import report_file
from data.backup import copy_database, summarise
from data.errors import Damaged, StoreError
from data.files import log_of, looks_like_a_database, parts_of, real
from data.schema import stored_version


@click.command()
@click.argument("file", type=Path)
@click.option("--replace", is_flag=True, help="Replace an earlier backup of that name.")
def backup(file: Path, replace: bool) -> None:
    """Copy the database to FILE. Safe while games are being played."""
    settings = settings_in_force()
    live = settings.database_path
    if not live.exists() or not stored_version(live):
        refuse_if_lost(settings)
        raise Failure(f"There is no database at {real(live)} yet. Is DATABASE_PATH right?")
    _check_target(file, live, replace)
    make_folder(file.parent)
    copy_database(live, file)
    click.echo(f"Copied {live} to {file} ({file.stat().st_size:,} bytes).")


def _check_target(file: Path, live: Path, replace: bool) -> None:
    if file.is_dir():
        raise Failure(f"{file} is a folder. Name a file, such as {file / 'backup.db'}.")
    if real(file) in (*parts_of(live), lock_file(live), report_file(live)):
        raise Failure(f"{file} is the live database, or a part of it. Choose another name.")
    if log_of(file).exists():
        raise Failure(f"{file} is a database in use: {log_of(file).name} is beside it. Choose another name.")
    if file.exists() and not file.is_file():
        raise Failure(f"{file} is not an ordinary file. Choose another name.")
    if file.exists() and file.stat().st_size:
        if not replace:
            raise Failure(f"{file} already exists. Choose another name, or add --replace.")
        if reason := _why_kept(file, live):
            raise Failure(f"{file} was kept, since {reason}. Choose another name.")


def _why_kept(file: Path, live: Path) -> str | None:
    """Why `--replace` must not overwrite this file, or None if it may."""
    try:
        earlier = summarise(file)
    except Damaged:
        return None if looks_like_a_database(file) else "it is not an earlier backup"
    except StoreError:
        return "it is not an earlier backup"
    return summarise(live).why_not_replace(earlier)
