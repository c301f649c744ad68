"""The `spellseeker` command: finds subcommands, and turns expected failures into one sentence."""

import io
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from bot import __version__
from bot.cli.context import Failure, settings_in_force
from bot.settings import SettingsError
from data.content import ContentError
from data.errors import StoreError

COMMANDS = ("run", "demo", "doctor", "status", "backup", "restore", "simulate", "replay", "judge")


class Program(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (SettingsError, ContentError, StoreError) as error:
            raise Failure(str(error)) from None
        except OSError as error:
            if error.filename is None:
                raise
            raise Failure(f"Cannot use {error.filename}: {error.strerror}.") from None


def _command(name: str) -> click.Command:
    found: click.Command = getattr(import_module(f"bot.cli.{name}"), name)
    return found


@click.group(
    cls=Program, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.option("--env-file", type=Path, metavar="FILE", help="Read settings from FILE instead of .env.")
@click.version_option(__version__, message="Spellseeker %(version)s")
@click.pass_context
def program(ctx: click.Context, env_file: Path | None) -> None:
    """A Discord bot on which friends play board games over days.

    With no command, starts the bot if DISCORD_TOKEN is set, and otherwise the demo.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Output that is redirected on Windows has an encoding without emoji.
        sys.stdout.reconfigure(errors="replace")
    if ctx.invoked_subcommand is None:
        token = settings_in_force().token
        if token is None:
            click.echo("No DISCORD_TOKEN is set, so this is the demo.", err=True)
        ctx.invoke(_command("run" if token else "demo"))
