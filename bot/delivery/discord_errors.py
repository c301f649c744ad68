"""Discord's error codes, by what the bot does about them."""

import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import aiohttp
import discord

from bot.delivery.request_gate import GloballyLimited
from bot.ui.discord_message import without_uploads
from bot.ui.job import ComposedMessage
from data.causes import Cause

T = TypeVar("T")

CANNOT_DM = {50007, 50278, 10013}
DMS_TOO_FAST = 40003
ALREADY_ACKNOWLEDGED = 40060
BLOCKED_BY_CLOUDFLARE = 40333
NOT_ALLOWED = {50001, 50013}
CHANNEL_GONE = {10003, 10004}
NOT_IN_SERVER = {10004, 50001}
QUARANTINED = 20026
UPLOADS_LIMITED = 400001
MEMBER_GONE = {10007, 10013}
MESSAGE_GONE = {10008}
EDITED_TOO_OFTEN = 30046
THREAD_ARCHIVED = 50083
NO_THREAD_TO_BE_HAD = {160005, 160006, 160007, 50024}
THREAD_EXISTS = 160004
AUTOMOD = {200000, 200001}
INVALID_BODY = 50035

NETWORK = (OSError, aiohttp.ClientError, discord.RateLimited)
"""Timeouts are among them. discord.py retries neither these nor a 503."""


class Held(Exception):
    """A post cannot go out until a person fixes something."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


class TryLater(Exception):
    """Discord refused for a reason that may pass, though its code does not say so."""


def is_temporary(error: BaseException) -> bool:
    """Whether the same request may well work later."""
    if isinstance(error, discord.HTTPException):
        return (
            error.status >= 500
            or error.status in (401, 408, 429)
            or error.code in (DMS_TOO_FAST, EDITED_TOO_OFTEN, BLOCKED_BY_CLOUDFLARE)
        )
    return isinstance(error, (TryLater, *NETWORK))


def limits_one_route(error: BaseException) -> bool:
    """Whether it is a rate limit that leaves other kinds of request free."""
    if isinstance(error, discord.HTTPException):
        return error.status == 429 or error.code == EDITED_TOO_OFTEN
    return isinstance(error, discord.RateLimited) and not isinstance(error, GloballyLimited)


def describe(error: BaseException) -> str:
    """An error in a few English words for the log, without the body of the request."""
    if isinstance(error, discord.HTTPException):
        return f"Discord answered {error.status}, code {error.code}"  # not shown
    return str(error) if isinstance(error, TryLater) else type(error).__name__


@contextmanager
def ignoring_lasting_errors() -> Iterator[None]:
    """Let only temporary errors out. An edit that just tidies is worth another try, but no more."""
    try:
        yield
    except discord.HTTPException as error:
        if is_temporary(error):
            raise


async def with_or_without_uploads(
    composed: ComposedMessage, request: Callable[[ComposedMessage], Awaitable[T]]
) -> T:
    try:
        return await request(composed)
    except discord.HTTPException as error:
        if error.code != UPLOADS_LIMITED:
            raise
    return await request(without_uploads(composed))


def certificate_advice(error: BaseException) -> str:
    """What the host should do if this Python trusts no certificates. Empty for any other error."""
    if not isinstance(error, aiohttp.ClientConnectorCertificateError):
        return ""
    cure = (
        "run “Install Certificates.command” in this Python's folder under /Applications"  # not shown
        if sys.platform == "darwin"
        else "install your system's ca-certificates package, and check the machine's date"  # not shown
    )
    return f"Python cannot verify Discord's certificate: {cure}."  # not shown
