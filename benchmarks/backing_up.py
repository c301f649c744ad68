"""How long a press takes while the bot backs up 50,000 matches: python benchmarks/backing_up.py

The real process runs against a loopback Discord. A player changes a sealed pick several times a second, and
each change is saved before it is answered. Presses are timed before a backup and during it, which includes
deleting an expired copy of the same size. It exits 1 if the slowest press during a backup is over 100 ms
slower than the median press without one.
"""

import argparse
import asyncio
import os
import platform
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.match_size import TABLES, play
from bot.host import tidying
from bot.host.host import Limits
from tests.bot.host.rig import open_rig
from tests.loopback.party import DIRECTIONS, Party
from tests.loopback.people import Person
from tests.loopback.process import Bot
from tests.loopback.server import open_discord

TARGET_MS, PRESS_EVERY, WARM_UP_SECONDS = 100, 0.05, 40.0
PER_MATCH = {"matches": "id", "archives": "match_id", "members": "match_id", "places": "match_id"}


async def fill(path, count):
    """Finished, packed matches of every game and size: a few are played, and the rest are copies of them."""
    async with open_rig(path, Limits(10**6, 10**6)) as rig:
        for game, seats in TABLES:
            await play(rig, game, seats)
        await tidying.tidy(rig.host)
    models = len(TABLES)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TEMP TABLE numbers (number, model)")
        rows = ((number + 1, number % models + 1) for number in range(models, count))
        db.executemany("INSERT INTO numbers VALUES (?, ?)", rows)
        for table, key in PER_MATCH.items():
            names = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            columns = ", ".join("number" if name == key else name for name in names)
            db.execute(
                f"INSERT INTO {table} SELECT {columns} FROM numbers CROSS JOIN {table} ON {key} = model"
            )


async def press_until(person, panel, is_over):
    """Each press's milliseconds, from being sent to being answered."""
    waits, directions = [], cycle(DIRECTIONS)
    while not is_over():
        press = await person.press(panel, next(directions))
        if "You picked" not in (await person.answer_to(press)).text:
            raise RuntimeError(f"A press was not saved: {press.answer.text}")
        waits.append(1000 * (press.answered_at - press.sent_at))
        await asyncio.sleep(PRESS_EVERY)
    return waits


def after(seconds):
    end = time.monotonic() + seconds
    return lambda: time.monotonic() > end


def line(name, waits):
    usual, high = median(waits), quantiles(waits, n=20, method="inclusive")[-1]
    return f"  {name:<16}{len(waits):>8}{usual:>8.0f}{high:>8.0f}{max(waits):>9.0f}"


async def run(folder, matches, rounds):
    async with open_discord() as discord, Bot(discord, folder) as bot:
        await fill(bot.database, matches)
        os.sync()
        print(f"{matches:,} matches in {bot.database.stat().st_size / 2**20:,.0f} MB")
        party = Party(
            [Person(discord, "Ada"), Person(discord, "Bo")],
            discord.world.add_channel(discord.world.add_guild("Club")),
        )
        ada, backups, quiet, busy, took = party.people[0], folder / "backups", [], [], []
        for _ in range(rounds):
            backups.touch()  # So the backup fails at start-up, and is made a minute later by a warm bot.
            await bot.start()
            await discord.world.until(lambda: "The backup failed" in bot.output)
            backups.unlink()
            expired = shutil.copy(bot.database, f"{bot.database}.displaced-2020-01-01-000000")
            os.sync()
            if not party.number:
                await party.start()
                panel = await discord.world.until(lambda: party.panel(ada))
            await press_until(ada, panel, after(WARM_UP_SECONDS))
            quiet += await press_until(ada, panel, backups.is_dir)
            began = time.monotonic()
            busy += await press_until(ada, panel, lambda gone=expired: f"old copy {gone}" in bot.output)
            took.append(time.monotonic() - began)
            busy += await press_until(ada, panel, after(2))  # The log that grew meanwhile is folded in now.
            await bot.terminate()
            shutil.rmtree(backups)
    delay = max(busy) - median(quiet)
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    print(f"Load average {os.getloadavg()[1]:.1f}; a backup took {min(took):.1f} to {max(took):.1f} s")
    print(f"  {'ms':<16} presses  median    95th  slowest")
    print(line("no backup", quiet), line("backing up", busy), sep="\n")
    print(f"Ratio of medians {median(busy) / median(quiet):.2f}; worst delay {delay:.0f} ms")
    return delay <= TARGET_MS


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=50_000)
    parser.add_argument("--rounds", type=int, default=3, help="backups to measure, each about 80 seconds")
    with TemporaryDirectory() as folder:
        sys.exit(not asyncio.run(run(Path(folder), **vars(parser.parse_args()))))
