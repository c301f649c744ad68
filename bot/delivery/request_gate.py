"""Holds back the requests that Discord would refuse, and keeps discord.py from sleeping for minutes."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import aiohttp
import discord
import msgspec
from aiohttp import hdrs
from discord.http import HTTPClient, Ratelimit

LONGEST_WAIT = 30.0
"""The seconds for which a request waits out a rate limit. A longer wait raises `RateLimited`."""
_longest_wait = ContextVar("longest_wait", default=LONGEST_WAIT)


class GloballyLimited(discord.RateLimited):
    """Every request must wait, so there is no use in trying another."""


class TokenRefused(aiohttp.ClientError):
    """The request was not made, since Discord no longer accepts the bot's token."""


@contextmanager
def waiting_at_most(seconds: float) -> Iterator[None]:
    """Requests made inside raise `RateLimited` rather than wait longer than this."""
    before = _longest_wait.set(seconds)
    try:
        yield
    finally:
        _longest_wait.reset(before)


class RequestGate(aiohttp.TraceConfig):
    """As a client's `http_trace`, it sees every request and retry. Answers to interactions are never held.

    discord.py's own `max_ratelimit_timeout` will not do: it refuses any route whose bucket resets that late,
    even with requests left, and the bucket for new threads resets after five minutes.
    """

    def __init__(self) -> None:
        super().__init__()
        self.token_refused = asyncio.Event()
        self._closed_until = 0.0
        self.on_request_start.append(self._before)
        self.on_request_end.append(self._after)
        discord.http.Ratelimit = _Bucket  # type: ignore[misc]
        HTTPClient._try_clear_expired_ratelimits = _now_and_then  # type: ignore[method-assign,assignment]

    async def wait_until_open(self) -> None:
        """Wait out a global rate limit. Raises `GloballyLimited` if it is long, or `TokenRefused`."""
        while self._closed_until > asyncio.get_running_loop().time():
            await _wait_out(self._closed_until, GloballyLimited)
        if self.token_refused.is_set():
            raise TokenRefused

    async def _before(self, session: object, context: object, start: aiohttp.TraceRequestStartParams) -> None:
        if hdrs.AUTHORIZATION in start.headers:
            await self.wait_until_open()

    async def _after(self, session: object, context: object, end: aiohttp.TraceRequestEndParams) -> None:
        response, as_the_bot = end.response, hdrs.AUTHORIZATION in end.headers
        if response.status == 401 and as_the_bot:
            self.token_refused.set()
        if response.status != 429:
            return
        limit = await _limit_in(response)
        if everywhere := limit.everywhere and as_the_bot:
            until = asyncio.get_running_loop().time() + limit.retry_after
            self._closed_until = max(self._closed_until, until)
        if limit.retry_after > _longest_wait.get():
            raise (GloballyLimited if everywhere else discord.RateLimited)(limit.retry_after)


def _now_and_then(
    http: HTTPClient,
    forget_idle_buckets: Callable[[HTTPClient], None] = HTTPClient._try_clear_expired_ratelimits,
) -> None:
    """discord.py looks through every bucket for each new one, and a busy bot has ten thousand."""
    if len(http._buckets) % 256 == 0:
        forget_idle_buckets(http)


class _Limit(msgspec.Struct):
    retry_after: float
    everywhere: bool = msgspec.field(default=False, name="global")


async def _limit_in(response: aiohttp.ClientResponse) -> _Limit:
    try:
        return msgspec.json.decode(await response.read(), type=_Limit)
    except msgspec.DecodeError:  # A page from Cloudflare, which blocks the host's whole address.
        wait = response.headers.get(hdrs.RETRY_AFTER, "")
        return _Limit(int(wait) if wait.isdecimal() else 0, everywhere=True)


class _Bucket(Ratelimit):
    """One route's limit. A request waits before it goes, and only if no place is left.

    discord.py's own makes the request that takes the last place wait for the reset, with its answer in hand.
    Here `remaining` is what Discord last said, and the `outgoing` requests are yet to be taken off it.
    """

    def __init__(self, max_ratelimit_timeout: float | None) -> None:
        super().__init__(max_ratelimit_timeout)
        self._queue, self._answered = asyncio.Lock(), asyncio.Event()

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        before = self.remaining if self.expires and not self.is_expired() else None
        super().update(response, use_clock=use_clock)
        stated = int(response.headers["X-RateLimit-Remaining"])
        self.remaining = stated if before is None else min(stated, before)  # Answers can come out of order.

    async def acquire(self) -> None:
        self._last_request = self._loop.time()
        async with self._queue:
            while self._places_left() <= 0:
                if self.expires and not self.remaining:
                    await _wait_out(self.expires, discord.RateLimited)
                else:
                    self._answered.clear()
                    await self._answered.wait()
            self.outgoing += 1

    async def __aexit__(self, *error: object) -> None:
        self.outgoing -= 1
        self._answered.set()

    def _places_left(self) -> int:
        if self.is_expired():
            self.remaining, self.expires = self.limit, None
        return self.remaining - self.outgoing


async def _wait_out(until: float, if_too_long: type[discord.RateLimited]) -> None:
    wait = until - asyncio.get_running_loop().time()
    if wait > _longest_wait.get():
        raise if_too_long(wait)
    await asyncio.sleep(wait)
