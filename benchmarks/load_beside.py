"""This tree beside an older commit, in one run: the same deals, rates and warm-up, one bot at a time.

A commit from before the languages plays in English with Latin names, which can only be in its favour.
"""

import asyncio
import math
import time
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load_gauges import Memory
from benchmarks.load_remote import ROOT, Tree, unpack
from benchmarks.load_steps import DISCORDS_LIMIT, LAST_DM, Ramp, Step, highest_held, milliseconds_a_round
from benchmarks.load_traffic import percentile
from bot.host.workers import RETIRE_AFTER

TURNS = 3
"""How often the two take turns at one rate, so that a change in the machine's speed falls on both."""
LIFTED, LIFTED_MATCHES = 1200, 10_000
RATE_TARGET, PROCESSOR_TARGET, WAIT_TARGET, CORES_TARGET = 1.4, 0.6, 0.4, 1.5
MEMORY_TARGET, IDLE_TARGET = 450, 1.2


@dataclass
class Side:
    """What has been measured of one tree."""

    tree: Tree
    started: Memory = None
    limited: Ramp = None
    paired: list[Step] = field(default_factory=list)
    """At the highest rate that the older commit holds."""
    all_cores: Ramp = None
    one_core: Ramp = None
    rested: Memory = None

    @property
    def waits(self):
        return [each for step in self.paired for each in step.waits[LAST_DM]]

    @property
    def fullest(self):
        return max((*self.limited.steps, *self.paired), key=lambda step: step.whole.peak_memory)

    @property
    def rate_of_one_core(self):
        """A first guess at what it holds on one core, from the processor time that its picks took."""
        return math.ceil(self.paired[0].rate / self.paired[0].busy.bot)


async def compare(commit, setup, first_rate, seconds):
    """Measure both, and print the table."""
    began = time.monotonic()
    with TemporaryDirectory() as folder:
        old = Side(Tree(commit, unpack(commit, Path(folder, "tree")), Path(folder, "old")))
        new = Side(Tree("this tree", ROOT, Path(folder, "new")))
        await asyncio.gather(old.tree.prepare(), new.tree.prepare())
        async with old.tree.open_leg(setup) as old_leg, new.tree.open_leg(setup) as new_leg:
            legs = ((old, old_leg), (new, new_leg))
            await asyncio.gather(old_leg.start(), new_leg.start())
            for side, leg in legs:
                side.started = await leg.memory()
                print(
                    f"\n== {side.tree.name}, at {setup.limit} requests a second. Just started: {side.started}"
                )
                await leg.warm_up()
                guess = first_rate if side is old else math.ceil(RATE_TARGET * old.limited.broken.rate)
                side.limited = await highest_held(leg, guess)
            for turn in range(TURNS):
                for side, leg in legs:
                    print(f"\n== {side.tree.name}, turn {turn + 1} at the highest rate that {commit} holds")
                    side.paired.append(await leg.step(max(1, old.limited.held), seconds, turn + 1))
                    side.paired[-1].print()
            retired_at = time.monotonic() + RETIRE_AFTER + 5
            await _lift_the_limit(old, new, setup)  # Meanwhile these two bots are idle.
            await asyncio.sleep(retired_at - time.monotonic())
            old.rested, new.rested = await old_leg.memory(), await new_leg.memory()
    print(f"\nBeside {commit}, in {(time.monotonic() - began) / 60:.0f} minutes")
    _print_table(old, new, setup)


async def _lift_the_limit(old, new, setup):
    async def ramp(side, rate, *, one_core):
        print(f"\n== {side.tree.name}, with the limit lifted, on {'one core' if one_core else 'all cores'}")
        lifted = setup._replace(matches=min(setup.matches, LIFTED_MATCHES), limit=LIFTED, one_core=one_core)
        async with side.tree.open_leg(lifted) as leg:
            await leg.start()
            await leg.warm_up()
            return await highest_held(leg, rate)

    for side in (old, new):
        side.one_core = await ramp(side, side.rate_of_one_core, one_core=True)
    new.all_cores = await ramp(new, math.ceil(CORES_TARGET * new.one_core.broken.rate), one_core=False)
    if old.limited.broken.bottleneck == DISCORDS_LIMIT:
        old.all_cores = await ramp(old, old.limited.broken.rate, one_core=False)
    else:
        print(f"\n{old.tree.name} did not reach Discord's limit, so its first ramp stands for all cores too.")
        old.all_cores = old.limited


def _print_table(old, new, setup):
    def row(name, figure, target="", is_met=None, digits=0):
        before, after = figure(old), figure(new)
        ratio, verdict = _ratio(after, before), ""
        if is_met:
            verdict = "met" if is_met(after, ratio) else "MISSED"
        print(f"{name:<54}{before:>10,.{digits}f}{after:>10,.{digits}f}{ratio:>7.2f}  {target:<20}{verdict}")

    print(f"{'':<54}{old.tree.name[:9]:>10}{new.tree.name:>10}{'ratio':>7}  target")
    row(
        f"Picks a second held, at {setup.limit} requests a second",
        lambda side: side.limited.held,
        f"the limit, or {RATE_TARGET}",
        lambda _, ratio: new.limited.broken.bottleneck == DISCORDS_LIMIT or ratio >= RATE_TARGET,
    )
    row(
        f"Processor time a round at {old.paired[0].rate} picks a second, ms",
        lambda side: milliseconds_a_round(side.paired).total(),
        f"{PROCESSOR_TARGET} at most",
        lambda _, ratio: ratio <= PROCESSOR_TARGET,
        digits=1,
    )
    for part in milliseconds_a_round(new.paired):
        row(f"  {part}", lambda side, part=part: milliseconds_a_round(side.paired)[part], digits=1)
    row(
        "Last pick to last DM at that rate, p99, ms",
        lambda side: 1000 * percentile(side.waits, 0.99),
        f"{WAIT_TARGET} at most",
        lambda wait, ratio: math.isfinite(wait) and ratio <= WAIT_TARGET,
    )
    row("  median", lambda side: 1000 * percentile(side.waits, 0.5))
    row("  waits timed", lambda side: len(side.waits))
    row(
        "Limit lifted: all cores against one",
        lambda side: _ratio(side.all_cores.held, side.one_core.held),
        f"{CORES_TARGET} at least",
        lambda gain, _: gain >= CORES_TARGET,
        digits=2,
    )
    row("  picks a second held on all", lambda side: side.all_cores.held)
    row("  on one", lambda side: side.one_core.held, "no worse", lambda _, ratio: ratio >= 1)
    row("  this script's share of a core, on all", lambda side: side.all_cores.broken.busy.driver, digits=2)
    row(
        f"Memory with {setup.matches:,} open matches, peak sum of RSS, MB",
        lambda side: side.fullest.whole.peak_memory,
        f"{MEMORY_TARGET} MB",
        lambda peak, _: peak <= MEMORY_TARGET,
    )
    row("  PSS, as that step ended", lambda side: side.fullest.memory.pss)
    for name, memory in (
        ("just after a start", lambda side: side.started),
        (f"{RETIRE_AFTER:.0f} s or more after traffic", lambda side: side.rested),
    ):
        row(
            f"Memory when idle, {name}, MB",
            lambda side, memory=memory: sum(memory(side).rss),
            f"{IDLE_TARGET} at most",
            lambda _, ratio: ratio <= IDLE_TARGET,
        )
        row("  PSS", lambda side, memory=memory: memory(side).pss)
    for side in (old, new):
        _print_details(side)


def _print_details(side):
    ramps = {"At the limit": side.limited, "Lifted, all cores": side.all_cores, "Lifted, one": side.one_core}
    print(f"\n{side.tree.name}", *(f"  {name}: {ramp}" for name, ramp in ramps.items()), sep="\n")
    print(f"  Memory, started: {side.started}; fullest: {side.fullest.memory}; rested: {side.rested}")
    steps = [*side.paired, *(step for ramp in ramps.values() for step in ramp.steps)]
    print(f"  Other programs used at most {max(step.busy.others for step in steps):.2f} cores in a step.")


def _ratio(figure, other):
    return figure / other if other else math.nan
