"""The real process under load, against a loopback Discord, on Linux: python benchmarks/load.py

Discord's 50 requests a second and its limits for each route are enforced, 80 ms away. One match in five
has a computer seat. Six languages are mixed, and a quarter of the names are not plain Latin.
Waits are timed at the Discord end. Every pick falls on a match that the bot has not touched since it started.
"""

import argparse
import asyncio
import os
import platform
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.load_beside import compare
from benchmarks.load_gauges import watching
from benchmarks.load_leg import Setup, open_leg, same_models
from benchmarks.load_steps import (
    ACKNOWLEDGEMENT,
    BOARD,
    highest_held,
    per_second,
    print_usage,
    print_waits,
    requests_per_round,
    spread,
    waits_of,
)
from benchmarks.load_traffic import UNDER_WAY, Traffic, drain, percentile, wait

PARTS = ("steady", "deadlines", "ramp")
RATE, STEADY_SECONDS, SIZES = 10, 40, (5_000, 50_000)
TARGETS = {
    "acknowledgement p99, ms": 100,
    "last pick to board p99, ms": 300,
    "memory, MB": 450,
    "ready, s": 5,
}
MOST_RATIO = 1.5
DEADLINES, SMALL_SERVERS, MINUTE, RATE_MEANWHILE = 1000, 250, 60, 2
QUICK_MATCHES, QUICK_SECONDS, BESIDE_SECONDS = 3000, 15, 30


async def quick(leg, rate, seconds):
    await leg.start()
    await leg.warm_up()
    print(f"Measuring now. The bot's pid is {leg.bot.process.pid}", flush=True)
    (await leg.step(rate, seconds)).print()


async def steady(leg, seconds):
    await leg.start()
    await leg.warm_up()
    step = await leg.step(RATE, seconds)
    step.print()
    print(f"  {await membership_check(leg.discord, leg.bot, leg.crowd)}")
    waits = (1000 * percentile(step.waits[each], 0.99) for each in (ACKNOWLEDGEMENT, BOARD))
    ready = leg.bot.ready_at - leg.bot.started_at
    return dict(zip(TARGETS, (*waits, step.whole.peak_memory, ready), strict=True))


async def membership_check(discord, bot, crowd):
    """Everyone was seeded as checked lately. A check is made at most hourly, and weekly under load."""
    crowd.forget_checks(crowd.unplayed[-2 * UNDER_WAY :])
    traffic, before = Traffic(crowd), discord.count("member")
    await traffic.run(RATE, 2)
    await drain(discord, bot)
    each, answer = (discord.count("member") - before) / len(traffic.picks), percentile(traffic.answers(), 0.5)
    return f"with a membership check due: {each:.1f} more requests a pick, answered in {1000 * answer:.0f} ms"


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
    print_waits(waits_of(traffic))
    print_usage(usage)


async def ramp(leg, rate):
    await leg.start()
    await leg.warm_up()
    print(await highest_held(leg, rate))


async def main(options):
    parts = [part for part in PARTS if getattr(options, part)] or PARTS
    sizes, figures = sorted(options.matches or ([QUICK_MATCHES] if options.quick else SIZES)), {}
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {options.latency:g} ms to Discord")
    if options.beside:
        setup = Setup(sizes[-1], options.latency, options.limit, options.one_core)
        await compare(options.beside, setup, options.rate, options.seconds or BESIDE_SECONDS)
        return
    with TemporaryDirectory() as folder:
        models = await same_models(Path(folder))
        for size in sizes if "steady" in parts and not options.quick else sizes[-1:]:
            async with open_leg(models, Setup(size, options.latency, options.limit, options.one_core)) as leg:
                if options.quick:
                    await quick(leg, options.rate, options.seconds or QUICK_SECONDS)
                    break
                if "steady" in parts:
                    figures[size] = await steady(leg, options.seconds or STEADY_SECONDS)
                    await leg.stop()
                if size != sizes[-1]:
                    continue
                if figures:
                    print_targets(figures)
                if "deadlines" in parts:
                    await deadlines(leg.discord, leg.bot, leg.crowd)
                    await leg.stop()
                if "ramp" in parts:
                    await ramp(leg, options.rate)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, epilog="With no part named, all three run.")
    parser.add_argument("--steady", action="store_true", help="10 picks a second, at each size")
    parser.add_argument("--deadlines", action="store_true", help="1,000 deadlines in one minute")
    parser.add_argument("--ramp", action="store_true", help="find the highest rate that it holds")
    parser.add_argument("--quick", action="store_true", help="instead: one rate, for tuning or a profiler")
    parser.add_argument("--beside", metavar="COMMIT", help="instead: compare with it, in about 15 minutes")
    parser.add_argument("--rate", type=int, default=18, help="for --quick, and where a ramp begins")
    parser.add_argument("--matches", type=int, nargs="+", help="5,000 or more each")
    parser.add_argument("--seconds", type=int, help="of picks, in each step that is no ramp's")
    parser.add_argument("--latency", type=float, default=80, help="each request's round trip, in ms")
    parser.add_argument("--limit", type=int, default=50, help="the requests a second that Discord allows")
    parser.add_argument("--one-core", action="store_true", help="keep the bot to one core")
    asyncio.run(main(parser.parse_args()))
