"""What the commands share: their settings, and the way that they fail."""

from pathlib import Path
from typing import IO, Any

import click

from bot.settings import Reading, Settings, read_settings


class Failure(click.ClickException):
    """An error that ends the program with one plain sentence."""

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(self.message, err=True)


class BadInput(Failure):
    """A file or an argument cannot be understood."""

    exit_code = 2


class Outage(Failure):
    """Discord cannot be reached. Nothing needs mending, so a supervisor should try again later."""

    exit_code = 75


def settings_reading() -> Reading:
    env_file: Path | None = click.get_current_context().find_root().params["env_file"]
    return read_settings(env_file)


def settings_in_force() -> Settings:
    """The settings for this command. Prints any warnings once, and fails if a value cannot be used."""
    shared = click.get_current_context().meta
    if __name__ not in shared:
        reading = settings_reading()
        for warning in reading.warnings:
            click.echo(warning, err=True)
        if reading.errors:
            raise Failure("\n".join(reading.errors.values()))
        shared[__name__] = reading.settings
    settings: Settings = shared[__name__]
    return settings


def counted(count: int, noun: str, plural: str = "") -> str:
    """A number with its noun, such as "3 games". The command line is in English only."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise Failure(f"{folder} is a file. Name a folder instead.") from None
    except OSError as error:
        raise Failure(f"Cannot make the folder {folder}: {error.strerror}.") from None


def write_file(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise Failure(f"Cannot write {path}: {error.strerror}.") from None
