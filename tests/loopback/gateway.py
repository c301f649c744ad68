"""The gateway, for one shard: identifying, heartbeats, events and resuming."""

import asyncio
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web
from msgspec import json

from tests.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
GUILDS_INTENT = 1
KEPT_FOR_RESUMING = 200


class Gateway:
    def __init__(self, world, token):
        self._world, self._token = world, token
        self._socket = self._transport = self._session = None
        self._sequence = 0
        self._recent = deque(maxlen=KEPT_FOR_RESUMING)
        self.url = ""
        self.refusal = None
        """A close code with which to answer the next login."""
        self.withheld = []
        """Servers that a login lists as unavailable, and does not go on to send."""
        self.logins = self.resumes = 0

    @property
    def connected(self):
        return self._socket is not None

    async def dispatch(self, event, data):
        """What is sent while the connection is down arrives only if the session is resumed."""
        self._sequence += 1
        frame = {"op": DISPATCH, "t": event, "s": self._sequence, "d": data}
        self._recent.append(frame)
        if self._socket is not None:
            await _send(self._socket, frame)

    async def send_withheld(self):
        late, self.withheld = self.withheld, []
        await self._send_guilds(late)

    def drop(self, *, resumable=True):
        """Cut the connection with no closing handshake."""
        if self._transport is not None:
            self._transport.abort()
        self._socket = self._transport = None
        if not resumable:
            self._session = None

    async def serve(self, request):
        socket = web.WebSocketResponse(max_msg_size=0)
        await socket.prepare(request)
        await _send(socket, {"op": HELLO, "d": {"heartbeat_interval": 41_250}})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(socket, request.transport, json.decode(frame.data))
        finally:
            if self._socket is socket:
                self._socket = self._transport = None
            self._world.announce()
        return socket

    async def _receive(self, socket, transport, frame):
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            # discord.py notes the time only after sending, and takes an instant answer for a very late one.
            await asyncio.sleep(0.02)
            await _send(socket, {"op": HEARTBEAT_ACK})
        elif op in (IDENTIFY, RESUME) and (code := self._objection(data)):
            await socket.close(code=code)
        elif op == RESUME and data["session_id"] != self._session:
            await _send(socket, {"op": INVALID_SESSION, "d": False})
        elif op in (IDENTIFY, RESUME):
            self._socket, self._transport = socket, transport
            await (self._identify() if op == IDENTIFY else self._resume(socket, data["seq"]))
            self._world.announce()

    def _objection(self, data):
        if data["token"] != self._token:
            return 4004
        return 4014 if data.get("intents", 0) & ~GUILDS_INTENT else self.refusal

    async def _identify(self):
        world = self._world
        self.logins += 1
        self._session, self._sequence = f"session{self.logins}", 0
        self._recent.clear()
        ready = {
            "v": 10,
            "user": payloads.user(world.bot),
            "application": {"id": str(world.bot.id), "flags": 0},
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in world.guilds],
            "session_id": self._session,
            "resume_gateway_url": self.url,
            "shard": [0, 1],
        }
        await self.dispatch("READY", ready)
        withheld = set(self.withheld)
        await self._send_guilds([guild for guild in world.guilds.values() if guild not in withheld])

    async def _send_guilds(self, guilds):
        for guild in guilds:
            await self.dispatch("GUILD_CREATE", payloads.guild(guild, self._world.bot))

    async def _resume(self, socket, last_seen):
        self.resumes += 1
        for frame in [frame for frame in self._recent if frame["s"] > last_seen]:
            await _send(socket, frame)
        await self.dispatch("RESUMED", {})


async def _send(socket, frame):
    with suppress(ConnectionError):
        await socket.send_frame(json.encode(frame), WSMsgType.TEXT)
