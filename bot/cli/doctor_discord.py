"""Asks Discord about the token and each server. It opens no gateway, so is safe beside a running bot."""

import asyncio
import logging
from collections.abc import AsyncIterator

import discord

from bot.cli.doctor_finding import Finding
from bot.cli.doctor_install import check_install
from bot.cli.doctor_live import LiveCheck
from bot.delivery import discord_errors
from bot.delivery.request_gate import RequestGate
from bot.endpoints import use_endpoints
from bot.permissions import invite_link, missing
from bot.settings import Settings
from bot.ui.text import clean
from words import all_of

PATIENCE_SECONDS, LIVE_PATIENCE_SECONDS = 20, 120


async def check_discord(settings: Settings, live_channel: int | None = None) -> list[Finding]:
    use_endpoints(settings)
    logging.getLogger("discord").setLevel(logging.ERROR)
    where = settings.api_url or "Discord"
    advice = (
        "Check DISCORD_API_URL." if settings.api_url else "Check this machine's connection, and try again."
    )
    findings: list[Finding] = []
    try:
        async with (
            discord.Client(intents=discord.Intents.none(), http_trace=RequestGate()) as client,
            asyncio.timeout(PATIENCE_SECONDS) as patience,
        ):
            await client.login(settings.token or "")
            async for finding in _application(client):
                findings.append(finding)
            if live_channel:
                patience.reschedule(asyncio.get_running_loop().time() + LIVE_PATIENCE_SECONDS)
                async for finding in LiveCheck(client, live_channel).findings():
                    findings.append(finding)
    except discord.LoginFailure:
        cause = "Discord refused the token. Press Reset Token on the application's Bot page, and copy that."
    except discord.HTTPException as error:
        cause = f"{where} answered with error {error.status}. {advice}"
    except discord_errors.NETWORK as error:
        cause = discord_errors.certificate_advice(error) or f"Cannot reach {where}. {advice}"
    except (LookupError, TypeError, ValueError):
        cause = f"The answer from {where} was not that of Discord's API. {advice}"
    else:
        return findings
    return [*findings, Finding("problem", cause)]


async def _application(client: discord.Client) -> AsyncIterator[Finding]:
    link = invite_link(client.application_id or 0)
    yield Finding("ok", f"Discord accepts the token: the bot is {client.user}.")
    if client.application and client.application.interactions_endpoint_url:
        yield Finding(
            "problem",
            "The application has an Interactions Endpoint URL, so no press would reach the bot. "
            "Empty that field on its General Information page.",
        )
    for finding in check_install(client.application) if client.application else ():
        yield finding
    servers = 0
    async for name, permissions in _servers(client):
        servers += 1
        if lacking := missing(permissions):
            fix = f"Allow that for its role under Server Settings > Roles, or invite it again: {link}"
            yield Finding("problem", f"In {name}, the bot lacks {all_of(lacking)}. {fix}")
        else:
            yield Finding("ok", f"In {name}, the bot's role has every permission that it needs.")
    if not servers:
        yield Finding("note", f"The bot is in no server yet. Invite it: {link}")


async def _servers(client: discord.Client) -> AsyncIterator[tuple[str, discord.Permissions]]:
    """Each server's name and the bot's permissions there, which discord.py's `fetch_guilds` drops."""
    after, page_size = None, 200
    while True:
        page = await client.http.get_guilds(page_size, after=after, with_counts=False)
        for server in page:
            yield clean(server["name"], "a server"), discord.Permissions(int(server.get("permissions", 0)))
        if len(page) < page_size:
            return
        after = page[-1]["id"]
