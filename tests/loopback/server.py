"""The loopback Discord as one HTTP server."""

import asyncio
import re
import time
from contextlib import asynccontextmanager
from functools import partial
from math import ceil
from typing import NamedTuple

from aiohttp import web
from msgspec import json

from tests.loopback import payloads
from tests.loopback.faults import (
    CHANNEL_BAN,
    CLOUDFLARE_BAN,
    ERRORS,
    GLOBAL_BAN,
    LIMITED,
    LOST,
    RESET,
    SERVER_ERRORS,
    Faults,
    GlobalLimit,
    RouteLimits,
)
from tests.loopback.gateway import Gateway
from tests.loopback.interaction import Interaction
from tests.loopback.rest import Rest
from tests.loopback.world import ApiError, World

TOKEN = "loopback-token-for-tests-only"
_API = "/api/v10"


class Request(NamedTuple):
    at: float
    name: str
    """That of its endpoint in `Rest`."""
    counted: bool
    """Whether the global limit applies to it."""
    outcome: str
    """Its status, with any error code, or the fault that it met."""


class Discord:
    def __init__(self, faults, latency):
        self.world, self.faults, self.limit = World(), faults, GlobalLimit()
        self.routes = RouteLimits()
        self.gateway = Gateway(self.world, TOKEN)
        self.interactions, self.requests = {}, []
        self.api_url, self.token = "", TOKEN
        self.in_flight = 0
        self._latency = latency

    async def interact(self, user, channel, data, message=None):
        interaction = Interaction(self.world, user, channel, data, message)
        self.interactions[interaction.token] = interaction
        await self.gateway.dispatch("INTERACTION_CREATE", payloads.interaction(interaction, self.world.bot))
        return interaction

    def count(self, name):
        return sum(request.name == name for request in self.requests)

    def application(self):
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_get("/", self.gateway.serve)
        for method, path, endpoint in Rest(self.world, self.gateway, self.interactions).routes():
            app.router.add_route(method, _API + path, partial(self._handle, endpoint))
        return app

    async def _handle(self, endpoint, request):
        self.in_flight += 1
        try:
            body, files = await _read(request)
            await self._travel()
            counted = "token" not in request.match_info
            outcome, response = await self._answer(endpoint, request, body, files, counted)
            self.requests.append(Request(time.monotonic(), endpoint.__name__, counted, outcome))
            await self._travel()
        except ConnectionError:
            response = None
        finally:
            self.in_flight -= 1
            self.world.announce()
        if response is None and request.transport:
            request.transport.abort()
        return web.Response() if response is None else response

    async def _answer(self, endpoint, request, body, files, counted):
        """The outcome, and the response unless the connection is to be cut."""
        if counted and request.headers.get("Authorization") != f"Bot {self.token}":
            return "401", _json({"code": 0, "message": "401: Unauthorized"}, 401)
        if counted and (wait := self.limit.wait()):
            return LIMITED, _slow_down(wait, everywhere=True)
        major = request.match_info.get("channel") or request.match_info.get("guild")
        wait, headers = self.routes.take(endpoint.__name__, major) if counted else (0, {})
        if wait:
            return LIMITED, _slow_down(wait, everywhere=False, headers=headers)
        fault = self.faults.draw(request.method, request.path)
        if fault in ERRORS:
            status, message = ERRORS[fault]
            if status == 429:
                return f"429 {fault}", _slow_down(self.faults.ban_seconds, everywhere=False, code=fault)
            return f"{status} {fault}", _json({"code": fault, "message": message}, status, headers)
        if fault == LIMITED:
            return fault, _slow_down(0.25, everywhere=False)
        if fault in (CHANNEL_BAN, GLOBAL_BAN):
            return fault, _slow_down(self.faults.ban_seconds, everywhere=fault == GLOBAL_BAN)
        if fault == CLOUDFLARE_BAN:
            wait = {"Retry-After": str(ceil(self.faults.ban_seconds))}
            return fault, web.Response(status=429, text="error code: 1015", headers=wait)
        if fault in SERVER_ERRORS:
            return fault, web.Response(status=int(fault), text="upstream connect error")
        if fault == RESET:
            return fault, None
        try:
            outcome, response = "200", _json(await endpoint(body, files, **request.match_info), 200, headers)
        except ApiError as error:
            outcome = f"{error.status} {error.code}"
            response = _json({"code": error.code, "message": str(error)}, error.status, headers)
        return (fault, None) if fault == LOST else (outcome, response)

    async def _travel(self):
        if self._latency:
            await asyncio.sleep(self._latency / 2)


@asynccontextmanager
async def open_discord(faults=None, latency=0.0):
    """`latency` is each REST request's round trip, in seconds."""
    discord = Discord(faults or Faults(), latency)
    runner = web.AppRunner(discord.application(), access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        address = f"127.0.0.1:{runner.addresses[0][1]}"
        discord.api_url, discord.gateway.url = f"http://{address}{_API}", f"ws://{address}/"
        yield discord
    finally:
        discord.gateway.drop()
        await runner.cleanup()


async def _read(request):
    """The JSON body, or else the query, and the name and size of each upload."""
    raw = await request.read()
    # `request.content_type` would parse each new boundary as an email's header, which is slow under load.
    boundary = request.headers.get("Content-Type", "").partition("boundary=")[2].strip('"')
    if not boundary:
        return json.decode(raw) if raw else dict(request.query), []
    body, files = {}, []
    for part in raw.split(f"--{boundary}".encode())[1:-1]:
        head, _, data = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        if filename := re.search(rb'filename="(.*?)"', head):
            files.append((filename[1].decode(), len(data)))
        else:
            body = json.decode(data)
    return body, files


def _json(data, status=200, headers=None):
    # discord.py takes a content type with a charset for text.
    return web.Response(
        body=json.encode(data), status=status, headers=headers, content_type="application/json"
    )


def _slow_down(seconds, *, everywhere, code=0, headers=()):
    body = {
        "message": "You are being rate limited.",
        "retry_after": seconds,
        "global": everywhere,
        "code": code,
    }
    scope = "global" if everywhere else "user" if headers else "shared"
    # Without Via, discord.py takes a 429 for a ban by Cloudflare.
    return _json(
        body,
        429,
        {"Via": "1.1 google", "Retry-After": str(ceil(seconds)), "X-RateLimit-Scope": scope, **dict(headers)},
    )
