"""The bot as a process: one to a database, started with plain errors and stopped cleanly."""

import asyncio
import gc
import logging
import os
import shlex
import signal
from contextlib import suppress
from functools import partial
from pathlib import Path

import discord

from bot import __version__, endpoints, permissions
from bot.client import Spellseeker
from bot.delivery import discord_errors
from bot.games.registry import import_games, load_games
from bot.host import workers
from bot.settings import Settings
from bot.ui.text import shorten
from bot.upkeep import recovery
from bot.upkeep.alerts import Alerts, dm_owner
from bot.upkeep.backups import Backups
from bot.upkeep.lock import sole_use
from bot.upkeep.upkeep import Upkeep
from data.content import ContentError
from data.database import Database
from data.errors import StoreError
from data.files import real
from data.schema import examine

log = logging.getLogger(__name__)

BAD_TOKEN = "Discord refused the token: reset it on the application's Bot page, and put it in DISCORD_TOKEN."
CHECKED_UP_TO = 100 * 2**20
LOGIN_WAITS = (1, 2, 4)
LAST_ANSWERS_SECONDS = 1.0
"""How long the bot stays after losing its database, to tell whoever is pressing that nothing was saved."""


class StartupError(Exception):
    """The bot cannot run until the host changes something. The message is one plain sentence."""


class Unreachable(StartupError):
    """Discord did not answer, so starting again later may work."""


def run(settings: Settings) -> None:
    if not settings.token:
        raise StartupError("There is no token: put your bot's token in DISCORD_TOKEN, in .env.")
    path = real(settings.database_path)
    if not os.path.isdir(path.parent):
        raise StartupError(
            f"There is no folder {path.parent} for the database: make it, or change DATABASE_PATH."
        )
    endpoints.use_endpoints(settings)
    workers.shared.stand_by(import_games)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with sole_use(path, f"Another copy of the bot is using {path}: stop that one first."):
        upkeep = Upkeep(settings)
        try:
            with suppress(KeyboardInterrupt):
                asyncio.run(_serve(settings, settings.token, upkeep))
        except (StartupError, StoreError, ContentError):
            upkeep.finish()
            raise
        finally:
            workers.shared.stop()
        upkeep.finish()


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl+C. Windows has no such handlers, and interrupts the main task instead."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def _serve(settings: Settings, token: str, upkeep: Upkeep) -> None:
    stop = stop_signal()
    games = load_games(settings.content_path)
    path = settings.database_path
    recovery.displace_foreign_log(path)
    recovery.refuse_if_lost(settings)
    await asyncio.to_thread(_check_if_small, path)
    db = await Database.open(path)
    log.info("Spellseeker %s is starting, with %s", __version__, real(path))
    backups = Backups(settings, db.lineage)
    client = Spellseeker(settings, db, games)
    upkeep.listeners.append(Alerts(db, upkeep.told, partial(dm_owner, client)).tell)
    gc.freeze()  # Or each full collection would stop every thread to look through the program itself.
    routine = asyncio.create_task(upkeep.run(db, backups, partial(_is_connected, client)))
    tasks = [
        routine,
        asyncio.create_task(_connect(client, token)),
        *(asyncio.create_task(event.wait()) for event in (stop, db.damaged)),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if await db.look_for_loss():
            await routine  # It ends once the host has been told.
            await asyncio.sleep(LAST_ANSWERS_SECONDS)
        elif db.damaged.is_set():
            raise StartupError(f"{path} is damaged. Restore a backup.")
        else:
            done.pop().result()
    finally:
        routine.cancel()
        backups.stop.set()
        await client.shut_down()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await client.close()
        await _close(db, backups)
    log.info("Stopped")


def _is_connected(client: Spellseeker) -> bool:
    return client.is_ready() and client.context.host.clock.running


async def _close(db: Database, backups: Backups) -> None:
    """A database that was lost while it was open is saved as a backup if it can be, and ends in an error."""
    rescued = None
    if (loss := await db.look_for_loss()) and loss.still_readable:
        try:
            rescued = await backups.rescue(db)
        except (StoreError, OSError) as error:
            log.warning("The lost database could not be saved. %s", error)
    await db.close()
    if loss:
        advice = f"No move is lost: `spellseeker restore {shlex.quote(str(rescued))}` brings it all back."
        raise StartupError(f"The bot stopped, since {loss.value}. {advice if rescued else recovery.WAYS_OUT}")


def _check_if_small(path: Path) -> None:
    """A large database would take too long to read through, so its damage is found when it is met."""
    with suppress(OSError):
        if path.stat().st_size <= CHECKED_UP_TO:
            examine(path)


async def _connect(client: Spellseeker, token: str) -> None:
    try:
        await _log_in(client, token)
        print(
            f"Invite the bot to a server: {permissions.invite_link(client.application_id or 0)}", flush=True
        )
        await _stay_connected(client)
    except discord.LoginFailure:
        raise StartupError(BAD_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise StartupError(
            "Discord refused the bot's intents, though it asks only for servers: check any proxy."
        ) from None
    except discord.ConnectionClosed as error:
        if error.code == 4004:
            raise StartupError(BAD_TOKEN) from None
        raise Unreachable(f"Discord closed the connection with code {error.code}: try again later.") from None
    except (discord.HTTPException, discord.GatewayNotFound, *discord_errors.NETWORK) as error:
        if isinstance(error, discord.HTTPException) and error.status == 401:
            raise StartupError(BAD_TOKEN) from None
        if advice := discord_errors.certificate_advice(error):
            raise StartupError(advice) from None
        if isinstance(error, discord.HTTPException) and not discord_errors.is_temporary(error):
            what = (
                "the slash commands"
                if isinstance(error, discord.app_commands.CommandSyncFailure)
                else "a request"
            )
            cause = shorten(" ".join(str(error).split()), 400)
            raise StartupError(f"Discord refused {what}, and trying again will not help: {cause}") from None
        raise Unreachable(
            f"Discord cannot be reached ({discord_errors.describe(error)}): check the network, and try again."
        ) from None


async def _stay_connected(client: Spellseeker) -> None:
    """The gateway may stay open after the token has been reset, while every request is refused."""
    refused = client.context.dispatcher.sender.token_refused
    connection, refusal = tasks = asyncio.create_task(client.connect()), asyncio.create_task(refused.wait())
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        connection.cancel()
        refusal.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    if refused.is_set():
        raise StartupError(BAD_TOKEN)
    connection.result()


async def _log_in(client: Spellseeker, token: str) -> None:
    for wait in (*LOGIN_WAITS, None):
        try:
            await client.login(token)
            return
        except (discord.HTTPException, *discord_errors.NETWORK) as error:
            if (
                wait is None
                or not discord_errors.is_temporary(error)
                or discord_errors.certificate_advice(error)
            ):
                raise
            await client.http.close()
            client.http.connector = discord.utils.MISSING
            await asyncio.sleep(wait)
