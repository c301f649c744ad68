"""A long run of the state machine in tests/bot/year: python benchmarks/year.py [--seeds N] [--steps N]

It prints each failure with its seed, how often each action found something to act on, and how often each
invariant had something to judge. A seed repeats its steps, but the bot's threads may interleave differently.
"""

import argparse
import asyncio
import logging
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.bot.year import invariants, machine
from tests.bot.year.plants import PLANTS
from tests.bot.year.world import Broken

LAST_STEPS = 12


def run(seed, steps, only=None):
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(machine.run(seed, steps, Path(folder), only))


def report_failure(seed, result):
    print(f"Seed {seed} failed at step {len(result.steps)}, after {', '.join(result.steps[-LAST_STEPS:])}")
    traceback.print_exception(result.failure, limit=-3, file=sys.stdout)
    print(flush=True)


def measure(seeds, steps):
    began, results = time.monotonic(), []
    for seed in seeds:
        results.append(result := run(seed, steps))
        if result.failure:
            report_failure(seed, result)
    actions = sum((each.actions for each in results), Counter())
    exercised = sum((each.exercised for each in results), Counter())
    for action in (*machine.DECK, *machine.RARE):
        print(f"{actions[action.__name__]:8,} {action.__name__.replace('_', ' ')}")
    print()
    for invariant in invariants.ALL:
        print(f"{exercised[invariant]:8,} {invariant}")
    failures = sum(bool(each.failure) for each in results)
    print(
        f"\n{len(results)} seeds, {sum(len(each.steps) for each in results):,} steps and "
        f"{sum(each.days for each in results):,.0f} simulated days in {time.monotonic() - began:.0f} s: "
        f"{failures} failed"
    )
    return not failures


def plant(seeds, steps, words):
    caught = []
    for invariant, (fault, patches) in PLANTS.items():
        if words in invariant:
            with ExitStack() as stack:
                for patch in patches():
                    stack.enter_context(patch)
                runs = ((seed, run(seed, steps, invariant)) for seed in seeds)
                where = (
                    f"seed {seed}, step {len(each.steps)}"
                    for seed, each in runs
                    if isinstance(each.failure, Broken)
                )
                caught.append(next(where, None))
            print(f"{caught[-1] or 'NOT CAUGHT':18} {invariant}: {fault}", flush=True)
    return all(caught)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--steps", type=int, default=400)
    parser.add_argument(
        "--plant",
        nargs="?",
        const="",
        metavar="WORDS",
        help="plant a fault for each invariant with these words",
    )
    given = parser.parse_args()
    logging.getLogger().addHandler(logging.NullHandler())
    seeds = range(given.first, given.first + given.seeds)
    sys.exit(
        not (measure(seeds, given.steps) if given.plant is None else plant(seeds, given.steps, given.plant))
    )


if __name__ == "__main__":
    main()
