"""A leg of a load run: one bot with its crowd and its loopback Discord, which is measured a step at a time.

This file also runs in the trees of older commits, on their own crowd, models and loopback Discord.
"""

import asyncio
import gc
import os
import sqlite3
import time
from contextlib import asynccontextmanager, closing
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from benchmarks import load_models
from benchmarks.load_crowd import SERVERS, Crowd
from benchmarks.load_gauges import memory, until_idle, watching
from benchmarks.load_steps import Step, per_second, requests_per_round, waits_of
from benchmarks.load_traffic import Traffic, drain
from data.outbox import TIDYING
from tests.loopback.process import Bot
from tests.loopback.server import open_discord

WARM_UP = ((10, 4), (30, 8))
"""Picks a second, and seconds. The rush at the end gives every worker something to do."""


class Setup(NamedTuple):
    matches: int
    latency: float
    """Each request's round trip, in ms."""
    limit: int
    """The requests a second that Discord allows."""
    one_core: bool


class Leg:
    def __init__(self, discord, bot, crowd, setup):
        self.discord, self.bot, self.crowd, self._setup = discord, bot, crowd, setup
        self._cores = os.sched_getaffinity(0)

    async def start(self):
        """Start the bot, and wait for what it then does unasked, such as a backup."""
        bots = {min(self._cores)} if self._setup.one_core else self._cores
        os.sched_setaffinity(0, bots)  # The bot inherits it.
        await self.bot.start()
        os.sched_setaffinity(0, self._cores - bots or self._cores)
        await until_idle(self.bot.process.pid)
        os.sync()

    async def warm_up(self):
        """Fill the caches, and have the hard computer think, so that the memory for that counts."""
        await self.crowd.against_hard.pick(next(iter(self.crowd.against_hard.model.panels)))
        await self.discord.world.until(lambda: self.crowd.against_hard.next_board, 90)
        for rate, seconds in WARM_UP:
            await Traffic(self.crowd).run(rate, seconds)
        await drain(self.discord, self.bot)
        await self._rest()

    async def step(self, rate, seconds, seed=0):
        traffic, first, pid = Traffic(self.crowd, seed), len(self.discord.requests), self.bot.process.pid
        async with watching(pid) as whole:
            picking = asyncio.create_task(traffic.run(rate, seconds))
            await asyncio.sleep(seconds / 4)
            async with watching(pid) as busy:
                await picking
            await drain(self.discord, self.bot)
        requests, rounds = self.discord.requests[first:], traffic.rounds()
        await self._rest()
        return Step(
            rate=rate,
            limit=self._setup.limit,
            cores=len(os.sched_getaffinity(pid)),
            rounds=rounds,
            waits=waits_of(traffic),
            requests=requests_per_round(requests, rounds),
            pace=per_second(requests, busy),
            busy=busy,
            whole=whole,
            memory=memory(pid),
        )

    async def memory(self):
        return memory(self.bot.process.pid)

    async def stop(self):
        await self.bot.terminate()
        for line in [line for line in self.bot.lines if " ERROR " in line or " WARNING " in line][:5]:
            print(f"  the bot logged: {line}")

    async def _rest(self):
        """Drop the edits of old boards that wait for a quiet time, or they would fall in the next step."""
        with closing(sqlite3.connect(self.bot.database)) as db, db:
            db.execute("DELETE FROM outbox WHERE lane = ?", (TIDYING,))
        gc.freeze()


async def same_models(folder):
    """The models and their database. Each has the same deal, seats and age in every run and every commit."""
    path, numbers, dice, play = folder / "models.db", count(), Random(), load_models._model

    async def seeded(host, _, *table):
        dice.seed(number := next(numbers))
        return await play(host, Random(number), *table)

    with (
        patch.object(load_models, "_model", seeded),
        patch("secrets.token_hex", lambda size: dice.randbytes(size).hex() if size == 16 else "00" * size),
        patch("random.SystemRandom.shuffle", dice.shuffle),
    ):
        return await load_models.play_models(path), path


@asynccontextmanager
async def open_leg(models, setup):
    with TemporaryDirectory() as folder:
        async with (
            open_discord(latency=setup.latency / 1000) as discord,
            Bot(discord, Path(folder), REQUESTS_PER_SECOND=str(setup.limit)) as bot,
        ):
            discord.limit.a_second = setup.limit
            began, (matches, database) = time.monotonic(), models
            crowd = Crowd(discord, bot.database, matches, setup.matches)
            crowd.save(database)
            os.sync()  # Or the bot's first writes would wait behind the seeding's.
            # A full collection over so many objects would pause this end, and be counted against the bot.
            gc.freeze()
            size, seconds = bot.database.stat().st_size / 1e6, time.monotonic() - began
            print(f"Seeded {setup.matches:,} matches in {SERVERS:,} servers: {size:,.0f} MB, {seconds:.0f} s")
            yield (leg := Leg(discord, bot, crowd, setup))
            if bot.running:
                await leg.stop()
