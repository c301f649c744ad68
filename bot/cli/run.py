"""`spellseeker run`: runs the bot on Discord."""

import logging
import sys

import click

from bot.cli.context import Failure, Outage, settings_in_force
from bot.logs import redact, start_logging
from data.content import ContentError
from data.errors import StoreError

CRASHED = 70
NO_TOKEN = "There is no token: copy .env.example to .env and set DISCORD_TOKEN in it (see docs/hosting.md)."


@click.command()
def run() -> None:
    """Run the bot on Discord."""
    settings = settings_in_force()
    if settings.token is None:
        raise Failure(NO_TOKEN)
    start_logging(settings.log_level, *settings.secrets)
    from bot import process

    try:
        process.run(settings)
    except process.StartupError as error:
        kind = Outage if isinstance(error, process.Unreachable) else Failure
        raise kind(redact(str(error), *settings.secrets)) from None
    except (StoreError, ContentError):
        raise
    except Exception:
        # Through the log, which hides the token, and with a status that tells a supervisor to try again.
        logging.getLogger(__name__).critical("The bot crashed", exc_info=True)
        sys.exit(CRASHED)
