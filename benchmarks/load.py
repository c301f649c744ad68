"""The real process under load, against a loopback Discord, on Linux: python benchmarks/load.py

Discord's 50 requests a second and its limits for each route are enforced, 80 ms away. One match in five
has a computer seat. Waits are timed at the Discord end.
Every pick falls on a match that the bot has not touched since it started.
"""

import argparse
import asyncio
import gc
import os
import platform
import sys
import time
from collections import Counter
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.load_crowd import SERVERS, Crowd
from benchmarks.load_gauges import peak_memory, watching
from benchmarks.load_models import play_models
from benchmarks.load_traffic import UNDER_WAY, Traffic, drain, percentile, wait
from data.outbox import TIDYING
from engine.registry import GAME_KEYS
from tests.loopback.process import Bot
from tests.loopback.server import open_discord

PARTS = ("steady", "deadlines", "ramp")
RATE = 10
TARGETS = {
    "acknowledgement p99, ms": 100,
    "last pick to board p99, ms": 300,
    "memory, MB": 300,
    "ready, s": 5,
}
MOST_RATIO = 1.5
WARM_UP_SECONDS = 20
DEADLINES, SMALL_SERVERS, MINUTE, RATE_MEANWHILE = 1000, 250, 60, 2
RAMP, STEP_SECONDS = (6, 8, 10, 12, 14, 16, 18, 22, 26, 30, 36, 44), 12
BROKEN_AT = 2.0
"""A step is broken when one round in ten has waited this many seconds for its board and DMs."""
AT_THE_LIMIT = 0.84
"""Of Discord's limit. The bot keeps to nine tenths of it."""


async def steady(discord, bot, crowd, seconds):
    await warm_up(discord, bot, crowd)
    traffic, first = Traffic(crowd), len(discord.requests)
    async with watching(bot.process.pid) as usage:
        await traffic.run(RATE, seconds)
    await drain(discord, bot)
    requests = discord.requests[first:]
    own, children = peak_memory(bot.process.pid)
    print(f"\n{RATE} picks a second for {seconds} s, with {len(crowd.clones):,} open matches")
    print_waits(traffic)
    for game in GAME_KEYS:
        print(f"    {game:<24}{spread(traffic.boards(game))}")
    print(f"  {requests_per_round(requests, traffic.rounds())}")
    [(untidy,)] = bot.query("SELECT COUNT(*) FROM outbox WHERE lane = ?", TIDYING)
    print(f"  {untidy} old boards wait to be tidied, at one request each, when the bot is quiet")
    print(f"  {await membership_check(discord, bot, crowd)}")
    print(f"  CPU a round: {usage.bot * seconds / len(traffic.last_picks) * 1000:.0f} ms")
    print_usage(usage)
    print(f"  peak memory: {own:.0f} MB, and {children:.0f} MB in child processes")
    waits = (1000 * percentile(each, 0.99) for each in (traffic.acknowledgements(), traffic.boards()))
    return dict(zip(TARGETS, (*waits, own + children, bot.ready_at - bot.started_at), strict=True))


async def membership_check(discord, bot, crowd):
    """Everyone was seeded as checked lately. A check is made at most hourly, and weekly under load."""
    crowd.forget_checks(crowd.unplayed[-2 * UNDER_WAY :])
    traffic, before = Traffic(crowd), discord.count("member")
    await traffic.run(RATE, 2)
    await drain(discord, bot)
    each, answer = (discord.count("member") - before) / len(traffic.picks), percentile(traffic.answers(), 0.5)
    return f"with a membership check due: {each:.1f} more requests a pick, answered in {1000 * answer:.0f} ms"


async def warm_up(discord, bot, crowd):
    """Untimed: fills the sprite cache, and starts the search process so that its memory counts."""
    await bot.start()
    await crowd.against_hard.pick(0)
    await discord.world.until(lambda: crowd.against_hard.next_board, 90)
    await Traffic(crowd).run(RATE, WARM_UP_SECONDS)
    await drain(discord, bot)


def print_targets(figures):
    (small, before), (large, after) = min(figures.items()), max(figures.items())
    print(f"\n{'':<28}{'target':>8}{small:>10,}{large:>10,}{'ratio':>8}")
    for name, target in TARGETS.items():
        ratio = after[name] / before[name]
        met = max(before[name], after[name]) < target and ratio <= MOST_RATIO
        verdict = "met" if met else "MISSED"
        print(f"{name:<28}{target:>8}{before[name]:>10.1f}{after[name]:>10.1f}{ratio:>8.2f}  {verdict}")


async def deadlines(discord, bot, crowd):
    """Half fall in one big server, and half in many small ones. Nobody in those matches has picked."""
    rng, big = Random(0), crowd.in_big_server
    servers = set(list(discord.world.guilds.values())[1 : SMALL_SERVERS + 1])
    small = [clone for clone in crowd.unplayed if clone.thread.guild in servers][: DEADLINES - len(big)]
    due = {clone: 1 + rng.uniform(0, MINUTE) for clone in (*big, *small)}
    crowd.unplayed = [clone for clone in crowd.unplayed if clone not in due]
    crowd.set_deadlines(due)
    await bot.start()
    traffic, first, refused = Traffic(crowd), len(discord.requests), discord.limit.refused
    async with watching(bot.process.pid) as usage:
        await traffic.run(RATE_MEANWHILE, MINUTE + 1)
        await drain(discord, bot)
    requests = discord.requests[first:]
    print(f"\n{len(due):,} deadlines in one minute, with {RATE_MEANWHILE} picks a second meanwhile")
    print(f"  all posted after {requests[-1].at - bot.ready_at:.0f} s")
    print(f"  {requests_per_round(requests, len(due) + traffic.rounds())}")
    print(
        f"  {per_second(requests, usage):.1f} requests a second, {discord.limit.refused - refused} met a 429"
    )
    print("  deadline to board:")
    for name, clones in (("the big server", big), (f"{SMALL_SERVERS} small servers", small)):
        waits = [wait(bot.ready_at + due[one], one.next_board and one.next_board.posted_at) for one in clones]
        print(f"    {name:<24}{spread(waits)}")
    print_waits(traffic)
    print_usage(usage)


async def ramp(discord, bot, crowd, one_core):
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)} if one_core else cores)  # The bot inherits it.
    await bot.start()
    os.sched_setaffinity(0, cores - {min(cores)} if one_core else cores)
    await Traffic(crowd).run(RATE, WARM_UP_SECONDS)
    print(f"\nRaising the rate, {STEP_SECONDS} s a step, until the last DM's p90 passes {BROKEN_AT:.0f} s")
    for rate in RAMP:
        await drain(discord, bot)
        traffic, first = Traffic(crowd), len(discord.requests)
        picking = asyncio.create_task(traffic.run(rate, STEP_SECONDS))
        await asyncio.sleep(STEP_SECONDS / 4)
        async with watching(bot.process.pid) as usage:
            await picking
        [(owed,)] = bot.query("SELECT COUNT(*) FROM outbox WHERE lane != ?", TIDYING)
        await drain(discord, bot)
        requests = discord.requests[first:]
        boards = [clone.next_board for clone in traffic.last_picks if clone.next_board]
        posted = sum(usage.began <= board.posted_at <= usage.ended for board in boards)
        pace = per_second(requests, usage)
        print(f"{rate} picks a second: {posted / (usage.ended - usage.began):.1f} rounds a second")
        print(f"  {pace:.1f} requests a second, {owed} posts left owing, {discord.limit.refused} 429s in all")
        print(f"  {requests_per_round(requests, traffic.rounds())}")
        print_waits(traffic)
        print_usage(usage)
        if percentile(traffic.dms(), 0.9) > BROKEN_AT:
            cause = culprit(pace, usage, discord.limit.a_second)
            print(f"It breaks at {rate} picks a second. What gives first: {cause}.")
            return
    print(f"It has not broken by {RAMP[-1]} picks a second.")


def culprit(pace, usage, limit):
    if pace >= AT_THE_LIMIT * limit:
        return f"Discord's limit ({pace:.0f} requests a second)"
    if usage.others > 0.5:
        return f"unknown, since other programs were using {usage.others:.1f} cores"
    # A write also stays open while its thread waits for the interpreter, so a busy one is ruled out first.
    if usage.bot < 0.8 and usage.writing > 0.8:
        return f"SQLite (a write was open {usage.writing:.0%} of the time)"
    shares = {"drawing": usage.drawing, "the event loop": usage.loop, "SQLite": usage.sqlite}
    most = max(shares, key=shares.get)
    return f"{most} ({shares[most]:.2f} of the bot's {usage.bot:.2f} cores, at {pace:.0f} requests a second)"


def per_second(requests, usage):
    counted = sum(each.counted and usage.began <= each.at <= usage.ended for each in requests)
    return counted / (usage.ended - usage.began)


def requests_per_round(requests, rounds):
    counted = Counter(each.name for each in requests if each.counted)
    kinds = ", ".join(f"{name} {count / rounds:.1f}" for name, count in counted.most_common())
    exempt = (len(requests) - counted.total()) / rounds
    return f"requests a round: {counted.total() / rounds:.1f} ({kinds}), and {exempt:.1f} exempt answers"


def spread(waits):
    figures = (("p50", 0.5), ("p90", 0.9), ("p99", 0.99), ("max", 1))
    shown = "  ".join(f"{name} {1000 * percentile(waits, share):>7,.0f}" for name, share in figures)
    return f"{shown} ms, of {len(waits)}"


def print_waits(traffic):
    print(f"  {'acknowledgement':<26}{spread(traffic.acknowledgements())}")
    print(f"  {'answer to the pick':<26}{spread(traffic.answers())}")
    print(f"  {'last pick to last DM':<26}{spread(traffic.dms())}")
    print(f"  {'last pick to board':<26}{spread(traffic.boards())}")


def print_usage(usage):
    print(
        f"  cores: drawing {usage.drawing:.2f}, event loop {usage.loop:.2f}, SQLite {usage.sqlite:.2f};"
        f" this script {usage.driver:.2f}, other programs {usage.others:.2f};"
        f" a write open {usage.writing:.0%} of the time",
        flush=True,
    )


@asynccontextmanager
async def crowded(models, models_database, size, options):
    with TemporaryDirectory() as folder:
        async with (
            open_discord(latency=options.latency / 1000) as discord,
            Bot(discord, Path(folder), REQUESTS_PER_SECOND=str(options.limit)) as bot,
        ):
            discord.limit.a_second = options.limit
            began = time.monotonic()
            crowd = Crowd(discord, bot.database, models, size)
            crowd.save(models_database)
            os.sync()  # Or the bot's first writes would wait behind the seeding's.
            # A full collection over so many objects would pause this end, and be counted against the bot.
            gc.freeze()
            megabytes, seconds = bot.database.stat().st_size / 1e6, time.monotonic() - began
            print(f"\nSeeded {size:,} matches in {SERVERS:,} servers: {megabytes:,.0f} MB, {seconds:.0f} s")
            yield discord, bot, crowd


async def stop(bot):
    await bot.terminate()
    for line in [line for line in bot.lines if " ERROR " in line or " WARNING " in line][:5]:
        print(f"  the bot logged: {line}")


async def main(options):
    parts = [part for part in PARTS if getattr(options, part)] or PARTS
    sizes, figures = sorted(options.matches), {}
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {options.latency:g} ms to Discord")
    with TemporaryDirectory() as folder:
        models = await play_models(path := Path(folder, "models.db"))
        for size in sizes if "steady" in parts else sizes[-1:]:
            async with crowded(models, path, size, options) as (discord, bot, crowd):
                if "steady" in parts:
                    figures[size] = await steady(discord, bot, crowd, options.seconds)
                    await stop(bot)
                if size != sizes[-1]:
                    continue
                if figures:
                    print_targets(figures)
                if "deadlines" in parts:
                    await deadlines(discord, bot, crowd)
                    await stop(bot)
                if "ramp" in parts:
                    await ramp(discord, bot, crowd, options.one_core)
                    await stop(bot)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, epilog="With no part named, all three run.")
    parser.add_argument("--steady", action="store_true", help="10 picks a second, at each size")
    parser.add_argument("--deadlines", action="store_true", help="1,000 deadlines in one minute")
    parser.add_argument("--ramp", action="store_true", help="raise the rate until it breaks")
    parser.add_argument("--matches", type=int, nargs="+", default=[5_000, 50_000], help="5,000 or more each")
    parser.add_argument("--seconds", type=int, default=40, help="of steady picks")
    parser.add_argument("--latency", type=float, default=80, help="each request's round trip, in ms")
    parser.add_argument("--limit", type=int, default=50, help="the requests a second that Discord allows")
    parser.add_argument("--one-core", action="store_true", help="keep the bot to one core in the ramp")
    asyncio.run(main(parser.parse_args()))
