"""Does a cost grow with history? Counts SQLite's steps in the real bot, with few past matches and with many.

    python benchmarks/history.py

A step is one instruction of SQLite's virtual machine, so a busy computer changes no figure. For another
commit's figures, unpack it with `git archive` and put that folder in PYTHONPATH.
"""

import argparse
import asyncio
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

sys.path.append(str(Path(__file__).parents[1]))

from data import ladder, puzzles
from data.database import Database
from data.match_model import Match
from data.results import Finisher, Result
from tests.bot.harness import labels, open_club
from tests.bot.kept_puzzle import STORED

TARGET = 1.5
PER_MATCH = {
    "matches": "id",
    **dict.fromkeys(("archives", "members", "places", "computer_results"), "match_id"),
}
RATED, SOLO = 1, 2
"""The numbers of the two matches of which the past ones are copies."""


class Steps:
    """Counts the steps of every connection that is opened with `connect`."""

    def __init__(self):
        self.taken, self._connect = 0, sqlite3.connect

    def connect(self, *args, **named):
        connection = self._connect(*args, **named)
        connection.set_progress_handler(self._take, 1)
        return connection

    def _take(self):
        self.taken += 1

    @contextmanager
    def counted(self, counts, name):
        before = self.taken
        yield
        counts[name] = self.taken - before


async def measure(path, sizes):
    """For each number of past matches, the steps of each everyday act. All are in one season."""
    steps, uncounted, found = Steps(), sqlite3.connect, []
    with patch.object(sqlite3, "connect", steps.connect):
        async with open_club(path) as club:
            with patch.object(sqlite3, "connect", uncounted):
                players = club.players(2)
                await add_puzzle_days(club, players, [0])
                await everyday_acts(club, players, steps)
                for had, size in zip((0, *sizes), sizes, strict=False):
                    await add_matches(club, players, size - had)
                    await add_puzzle_days(club, players, range(size // 2, 0, -1))
                    await sweep(club)  # The bot would have tidied as that history was made.
                    found.append(await everyday_acts(club, players, steps))
    return found


async def everyday_acts(club, players, steps):
    """Each act's steps, with those of all the letters that it causes."""
    counts, (ada, bo) = {}, players
    with steps.counted(counts, "/play with a friend, to the first board"):
        await club.start(players)
    await bo.pick()
    with steps.counted(counts, "a pick that ends a round"):
        await ada.pick()
    with steps.counted(counts, "a typed pick"):
        await ada.slash("pick", direction="north")
    for command, option in (("pick", "direction"), ("replay", "match")):
        with steps.counted(counts, f"autocomplete of /{command}"):
            await ada.suggest(command, option)
    for command in ("games", "profile", "leaderboard", "puzzle"):
        with steps.counted(counts, f"/{command}"):
            await ada.slash(command)
    question = await bo.slash("resign")
    with steps.counted(counts, "a rated match's end"):
        await bo.click(question, "Resign")
    games = await ada.click(await ada.slash("help"), "Play")
    against_computer = next(label for label in labels(games) if "Seeker" in label and "computer" in label)
    with steps.counted(counts, "starting a game at one's own level"):
        await ada.click(games, against_computer)
    question = await ada.slash("resign")
    as_a_loss = patch.object(Match, "resigning_is_a_loss", True, create=True)  # Even in the first round.
    with steps.counted(counts, "that game's end"), as_a_loss:
        await ada.click(question, "Resign")
    with steps.counted(counts, "the hourly sweep"):
        await sweep(club)
    return counts


async def sweep(club):
    with club.env._bot_scope():
        await club.env.bot._timer._sweep()
    await club.env.settle()


async def add_matches(club, players, count):
    """So many rated matches between the players, and as many of the first against a computer."""
    with closing(sqlite3.connect(club.settings.database_path)) as db, db:
        (first,) = db.execute("SELECT max(id) + 1 FROM matches").fetchone()
        db.execute("CREATE TEMP TABLE copies (copy, model)")
        db.executemany("INSERT INTO copies VALUES (?, ?)", enumerate([RATED, SOLO] * count, first))
        for table, key in PER_MATCH.items():
            names = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            columns = ", ".join("copy" if name == key else name for name in names)
            db.execute(f"INSERT INTO {table} SELECT {columns} FROM copies JOIN {table} ON {key} = model")
    db = await Database.open(club.settings.database_path)
    async with db.write() as session:
        for number in range(count):
            order = players[::-1] if number % 3 else players
            seats = tuple(Finisher(one.id, "", rank, 30 - rank) for rank, one in enumerate(order, 1))
            result = Result(first + 2 * number, club.guild.id, "seeker", True, number, "", 9, seats)
            await ladder.record(session, result)
    await db.close()


async def add_puzzle_days(club, players, days_ago):
    """Replace the players' puzzles: they solved on those days, but for today and one in fifty."""
    db, today = await Database.open(club.settings.database_path), puzzles.day_at(club.host.clock.wall())
    async with db.write() as session:
        for player in players:
            await puzzles.forget_person(session, player.id)
        for ago in days_ago:
            await session.run("INSERT OR IGNORE INTO puzzles VALUES (?, 'seeker', ?)", today - ago, STORED)
            for player in players:
                await puzzles.note_visit(session, club.guild.id, today - ago, player.id)
                await puzzles.save_progress(
                    session, puzzles.Progress(player.id, today - ago, 1, ago % 50 > 0)
                )
    await db.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--sizes", type=int, nargs=2, default=(200, 2000), metavar=("FEW", "MANY"))
    sizes = parser.parse_args().sizes
    with tempfile.TemporaryDirectory() as folder:
        few, many = asyncio.run(measure(Path(folder) / "history.db", sizes))
    print(f"{'Steps, by past matches':42}{sizes[0]:>10,}{sizes[1]:>10,}   times (target: {TARGET})")
    for name in few:
        print(f"{name:42}{few[name]:>10,}{many[name]:>10,}{many[name] / few[name]:>8.2f}")
    sys.exit(any(many[name] > TARGET * few[name] for name in few))


if __name__ == "__main__":
    main()
