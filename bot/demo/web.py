"""Serves the demo's page, to this machine's browser alone."""

import asyncio
import re
import socket
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import DecodeError, Meta, Struct, json

from bot.demo import slash
from bot.demo.screen import Screen
from bot.demo.simulation import Mistake, Simulation, Visit
from words import language_for, speaking

Opening = Callable[[str], Coroutine[None, None, None]]
"""Prepares the server for its first visitor, given their language."""

PAGE = Path(__file__).parent / "page"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
"""Stated here, since Windows may have other ideas of them."""
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Ask(Struct):
    """Who asks and where, with whichever of the rest the request needs."""

    member: int = 0
    channel: str = ""
    version: int = -1
    text: Annotated[str, Meta(max_length=2000)] = ""
    message: str = ""
    control: str = ""
    value: str | None = None
    seconds: Annotated[int, Meta(ge=0, le=24 * 3600)] = 0
    language: str = ""
    server_language: str = ""


class Site:
    def __init__(self, simulation: Simulation, port: int, opening: Opening) -> None:
        self._opening = opening
        self._opened: asyncio.Task[None] | None = None
        self._simulation, self._screen = simulation, Screen()
        self._hosts = {f"{name}{'' if port == 80 else f':{port}'}" for name in ("127.0.0.1", "localhost")}

    def application(self) -> web.Application:
        application = web.Application(middlewares=[self._guard, self._welcome], client_max_size=2**14)
        application.router.add_post("/{verb:look|press|send|suggest|skip|language}", self._answer)
        application.router.add_get("/files/{id}/{name}", self._attachment)
        application.router.add_get(r"/{name:(\w+\.(css|js|svg))?}", self._page)
        application.on_shutdown.append(self._close)
        return application

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site can aim a browser at loopback, directly or by a name of its own."""
        own = f"http://{request.host}"
        if request.host not in self._hosts or request.headers.get("Origin", own) != own:
            raise web.HTTPForbidden(
                text="The demo answers only its own page, at the address that it printed."
            )
        response = await handler(request)
        response.headers.update(_HEADERS)
        return response

    @web.middleware
    async def _welcome(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """The demo opens at its first request, in the first of that browser's languages that it speaks."""
        if self._opened is None:
            wishes = re.findall(r"(?:^|,)\s*([\w-]+)", request.headers.get("Accept-Language", ""))
            self._opened = asyncio.create_task(self._opening(language_for(*wishes)))
        await asyncio.shield(self._opened)
        return await handler(request)

    async def _close(self, application: web.Application) -> None:
        if self._opened:
            self._opened.cancel()

    async def _page(self, request: web.Request) -> web.Response:
        file = PAGE / (request.match_info["name"] or "index.html")
        if not file.is_file():
            raise web.HTTPNotFound
        return web.Response(body=file.read_bytes(), content_type=_TYPES[file.suffix], charset="utf-8")

    async def _attachment(self, request: web.Request) -> web.Response:
        file = self._screen.files.get(request.match_info["id"])
        if file is None:
            raise web.HTTPNotFound
        return web.Response(body=await file.read(), content_type=file.content_type)

    async def _answer(self, request: web.Request) -> web.Response:
        try:
            ask = json.decode(await request.read(), type=Ask)
            visit = self._simulation.visit(ask.member, ask.channel)
            with speaking(visit.member.language):
                return web.json_response(await self._do(request.match_info["verb"], visit, ask))
        except (DecodeError, UnicodeError, Mistake) as error:
            return web.json_response({"error": str(error)}, status=400)

    async def _do(self, verb: str, visit: Visit, ask: Ask) -> object:
        simulation = self._simulation
        match verb:
            case "look":
                clock = {"version": simulation.version, "now": simulation.env.now().timestamp()}
                return clock if ask.version == simulation.version else clock | await self._screen.of(visit)
            case "suggest":
                return [asdict(each) for each in await slash.suggest(visit, ask.text)]
            case "press":
                await visit.press(ask.message, ask.control, ask.value)
            case "send":
                await slash.send(visit, ask.text.strip())
            case "skip":
                await simulation.skip(ask.seconds)
            case "language":
                for whose, code in ((visit.member, ask.language), (None, ask.server_language)):
                    if code:
                        await simulation.set_language(whose, code)
        return {}


@asynccontextmanager
async def serving(simulation: Simulation, listener: socket.socket, opening: Opening) -> AsyncIterator[None]:
    site = Site(simulation, listener.getsockname()[1], opening)
    runner = web.AppRunner(site.application(), access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        await runner.cleanup()
