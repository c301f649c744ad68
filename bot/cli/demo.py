"""`spellseeker demo`: runs the bot on a simulated server, in a browser."""

from collections.abc import Sequence
from importlib.util import find_spec

import click

from bot.cli.context import Failure, settings_reading
from bot.cli.variants import read_variants, variants
from bot.logs import start_logging
from engine.registry import GAME_KEYS

DEMO_EXTRA = ("simcord", "markdown_it")


@click.command()
@click.argument("game", metavar="[GAME]", default=GAME_KEYS[0], type=click.Choice(GAME_KEYS, False))
@variants
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Serve on this port (a free one).")
@click.option("--no-browser", is_flag=True, help="Print the address, and open nothing.")
def demo(game: str, options: Sequence[str], port: int | None, no_browser: bool) -> None:
    """Try a whole small server in your browser. No Discord account is needed."""
    chosen = read_variants(game, options)
    if not all(map(find_spec, DEMO_EXTRA)):
        raise Failure(
            'The demo needs its extra: run pip install ".[demo]" in a checkout, or use scripts/run.'
        )
    from bot.demo import run
    from bot.process import StartupError

    # Only now, because importing simcord logs warnings about a client of its own.
    reading = settings_reading()
    start_logging(reading.settings.log_level if "LOG_LEVEL" in reading.sources else "WARNING", None)
    try:
        run(game, port, not no_browser, chosen)
    except StartupError as error:
        raise Failure(str(error)) from None
