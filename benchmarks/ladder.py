"""What the ladder costs in a large server and in one a tenth its size: python benchmarks/ladder.py

Pages of the two are timed turn about, so that a busy machine slows them alike. Times are medians of CPU
time, SQLite's thread included. Writes also wait for the disk, so they are timed by the clock as well.
"""

import argparse
import asyncio
import platform
import sqlite3
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import accumulate, product
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bot.ladder import leaderboard, profile
from data import ladder
from data.database import Database
from data.ladder.pages import PAGE_SIZE, SORTS, count_players, read_page
from data.ladder.standings import OVERALL, find_ladder
from data.results import Finisher, Result
from engine.registry import GAME_KEYS

TARGET = 2.0
GUILD = 1
RESULTS_A_PLAYER = 10
Job = Callable[[], Awaitable[object]]


def results(players: int) -> Iterator[Result]:
    """One season in which anyone may meet anyone, and the keenest play many times as often as most."""
    rng = Random(players)
    talent = [rng.gauss(0, 6) for _ in range(players)]
    keenness = list(accumulate(rng.lognormvariate(0, 0.8) for _ in range(players)))
    for match_id in range(1, sys.maxsize):
        seated, seats = {match_id % players} if match_id <= players else set(), rng.choice((2, 2, 3, 4))
        while len(seated) < seats:
            seated.update(rng.choices(range(players), cum_weights=keenness))
        scores = {one: round(rng.gauss(40 + talent[one], 9)) for one in sorted(seated)}
        finishers = tuple(
            Finisher(one + 1, f"Player {one + 1}", 1 + sum(other > score for other in scores.values()), score)
            for one, score in scores.items()
        )
        yield Result(match_id, GUILD, rng.choice(GAME_KEYS), True, match_id * 300.0, "books", 12, finishers)


class Server:
    def __init__(self, db: Database, players: int) -> None:
        self.db, self.players, self.results = db, players, results(players)
        self.stored = players * RESULTS_A_PLAYER

    async def fill(self) -> None:
        async with self.db.write() as session:
            for _ in range(self.stored):
                await ladder.record(session, next(self.results))

    async def record(self) -> None:
        async with self.db.write() as session:
            await ladder.record(session, next(self.results))

    async def void(self, match_id: int) -> None:
        async with self.db.write() as session:
            if not await ladder.void(session, GUILD, match_id):
                raise SystemExit(f"Match {match_id} was not there to void.")
        await ladder.rate_pending(self.db)

    async def profile(self) -> None:
        (await profile(self.db, GUILD, 1, 1, "Player 1")).messages()

    async def page_jobs(self, sort: str, depth: float) -> dict[str, Job]:
        """One page as seen by someone nine tenths of the way down."""
        async with self.db.read() as session:
            overall = await find_ladder(session, GUILD, 1, OVERALL)
            assert overall is not None
            last = (await count_players(session, overall) - 1) // PAGE_SIZE
            viewer = (await read_page(session, overall, sort, last * 9 // 10, 0)).places[-1].user_id
        page = round(last * depth)
        message = partial(leaderboard, self.db, GUILD, viewer, game=None, sort=sort, page=page)
        art = (await message()).messages()[0].art
        assert art is not None

        async def queries() -> None:
            async with self.db.read() as session:
                await read_page(session, overall, sort, page, viewer)

        async def drawing() -> None:
            art.draw()

        async def together() -> None:
            if fresh := (await message()).messages()[0].art:
                fresh.draw()

        return {"queries": queries, "drawing": drawing, "together": together}


async def timed(job: Job) -> float:
    began = process_time()
    await job()
    return process_time() - began


async def compare(small: Job, large: Job, laps: int) -> tuple[float, float]:
    times = [(await timed(small), await timed(large)) for _ in range(laps)]
    return median(lap[0] for lap in times), median(lap[1] for lap in times)


def shown(small: float, large: float) -> str:
    return f"{small * 1e3:6.2f} {large * 1e3:6.2f} ms {large / small:4.2f}x"


async def time_pages(small: Server, large: Server) -> float:
    """Returns the worst ratio for a page with its picture."""
    worst = 0.0
    print(f"{'small, large, ratio':19}{'queries':>22}{'drawing':>25}{'together':>25}")
    for sort, (where, depth) in product(SORTS, {"first": 0, "middle": 0.5, "last": 1}.items()):
        jobs = [await server.page_jobs(sort, depth) for server in (small, large)]
        pairs = [
            await compare(jobs[0][part], jobs[1][part], 99 if part == "queries" else 9) for part in jobs[0]
        ]
        worst = max(worst, pairs[-1][1] / pairs[-1][0])
        print(f"{sort:7}{where:12}" + "   ".join(shown(*pair) for pair in pairs))
    print(f"{'profile':19}{shown(*await compare(small.profile, large.profile, 49))}")
    return worst


async def time_records(server: Server, count: int) -> None:
    began = perf_counter()
    times = [await timed(server.record) * 1e3 for _ in range(count)]
    print(
        f"record, {server.players:,} players: median {median(times):.1f} ms, mean {mean(times):.1f}, "
        f"slowest {max(times):.1f}; by the clock, mean {(perf_counter() - began) / count * 1e3:.1f}"
    )


async def watch_writes(db: Database, waits: list[float]) -> None:
    """Note how long a move would wait for the write lock."""
    while True:
        began = perf_counter()
        async with db.write():
            waits.append(perf_counter() - began)
        await asyncio.sleep(0.01)


async def time_voids(server: Server) -> None:
    for where, share in {"latest": 1, "middle": 0.5, "oldest": 0}.items():
        first = max(1, round(server.stored * share) - 4)
        stalls, began = [0.0], perf_counter()
        watcher = asyncio.create_task(watch_writes(server.db, stalls))
        times = [await timed(partial(server.void, match_id)) for match_id in range(first, first + 5)]
        watcher.cancel()
        with suppress(asyncio.CancelledError):
            await watcher
        print(
            f"void, five {where} of {server.stored:,}: median {median(times):.3f} s, "
            f"slowest {max(times):.3f}; by the clock, mean {(perf_counter() - began) / 5:.3f}; "
            f"longest wait to write {max(stalls) * 1e3:.0f} ms"
        )


async def run(players: int, folder: Path) -> float:
    small, large = [Server(await Database.open(folder / f"{n}.db"), n) for n in (players // 10, players)]
    try:
        for server in (small, large):
            await server.fill()
            await time_records(server, 300)
        worst = await time_pages(small, large)
        await time_voids(large)
        return worst
    finally:
        await small.db.close()
        await large.db.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=10_000, help="in the large server (at least 100)")
    players = parser.parse_args().players
    if players < 100:
        parser.error("--players must be at least 100")
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {platform.machine()}")
    with TemporaryDirectory() as folder:
        worst = asyncio.run(run(players, Path(folder)))
    print(f"Worst page ratio {worst:.2f}; the target is at most {TARGET:.0f}.")
    sys.exit(worst > TARGET)


if __name__ == "__main__":
    main()
