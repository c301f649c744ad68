"""The demo: the real bot, engine and store on a simulated server, shown on a page of our own."""

import asyncio
import os
import socket
import tempfile
import webbrowser
from collections.abc import Coroutine, Mapping, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from bot.demo import slash, web
from bot.demo.simulation import MEMBERS, Simulation, simulate
from bot.host import workers
from bot.process import StartupError, stop_signal
from bot.settings import Settings
from bot.ui.routes import Verb, parse


def run(
    game: str,
    port: int | None,
    open_browser: bool,
    options: Mapping[str, str] | None = None,
    names: Sequence[str] = MEMBERS,
) -> None:
    async def serve(settings: Settings) -> None:
        async with (
            simulate(settings, names) as simulation,
            web.serving(simulation, listener, partial(_start_match, simulation, game, options or {})),
        ):
            address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
            print(f"Play against the computer at {address}\nPress Ctrl+C to stop.", flush=True)
            if open_browser:
                await asyncio.to_thread(webbrowser.open, address)
            await simulation.keep_time()

    with (
        closing(_listen(port or 0)) as listener,
        tempfile.TemporaryDirectory(prefix="spellseeker-demo-") as folder,
        suppress(KeyboardInterrupt),
    ):
        try:
            asyncio.run(_until_stopped(serve(Settings(database_path=Path(folder) / "demo.db"))))
        finally:
            workers.shared.stop()  # Or Python would wait for a puzzle or a review to be finished.


async def _until_stopped(work: Coroutine[None, None, None]) -> None:
    """Ctrl+C ends the work even while it waits for the bot, which it does without limit."""
    stopping = asyncio.create_task(stop_signal().wait())
    working = asyncio.create_task(work)
    stopping.add_done_callback(lambda _: working.cancel())
    with suppress(asyncio.CancelledError):
        await working


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise StartupError(
            f"The demo cannot use port {port} ({cause}): choose another with --port."
        ) from None


async def _start_match(simulation: Simulation, game: str, options: Mapping[str, str], code: str) -> None:
    """Set the server and everyone in it to that language, and open a match against the computer."""
    for member in (None, *simulation.members):
        await simulation.set_language(member, code)
    visit = simulation.visit(0, str(simulation.games.id))
    variants = " ".join(f"{name}:{value}" for name, value in options.items())
    await slash.send(visit, f"/play {game} {variants}")
    for verb in (Verb.ADD_COMPUTER, Verb.START):
        await simulation.skip(1)  # Or the bot would take the two presses for a double tap.
        lobby = visit.messages()[-1]
        ids = (part.custom_id for row in lobby.components for part in getattr(row, "children", ()))
        button = next(each for each in ids if (found := parse(each)) and found[0] is verb)
        await visit.press(str(lobby.id), button, None)
