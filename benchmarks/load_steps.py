"""What one stretch of picks at one rate showed, and the search for the highest rate that the bot holds."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from benchmarks.load_gauges import Memory, Usage
from benchmarks.load_traffic import percentile
from engine.registry import GAME_KEYS

ACKNOWLEDGEMENT, LAST_DM, BOARD = "acknowledgement", "last pick to last DM", "last pick to board"
STEP_SECONDS = 12
BROKEN_AT = 2.0
"""A step is broken when one round in ten has waited this many seconds for its board and DMs."""
STRIDE, CLOSE_ENOUGH = 1.2, 1.06
AT_THE_LIMIT = 0.84
"""Of Discord's limit. The bot keeps to nine tenths of it."""
DISCORDS_LIMIT = "Discord's limit"


@dataclass
class Step:
    rate: int
    limit: int
    """The requests a second that Discord allowed."""
    cores: int
    rounds: int
    waits: dict[str, list[float]]
    requests: str
    """How many of each kind a round took."""
    pace: float
    """Requests a second, while `busy`."""
    busy: Usage
    """While the picks came, but for their first quarter."""
    whole: Usage
    """From the first pick until nothing was owed."""
    memory: Memory
    """At the end."""

    @property
    def held(self):
        return percentile(self.waits[LAST_DM], 0.9) <= BROKEN_AT

    @property
    def bottleneck(self):
        usage = self.busy
        if self.pace >= AT_THE_LIMIT * self.limit:
            return DISCORDS_LIMIT
        if usage.others > 0.5:
            return f"unknown, since other programs were using {usage.others:.1f} cores"
        if usage.bot + (usage.driver if self.cores > 1 else 0) > 0.85 * self.cores:
            return "the processor"
        # A write also stays open while its thread waits for the interpreter, so that is ruled out first.
        if usage.bot - usage.workers > 0.8:
            return "the bot's own interpreter"
        return "SQLite" if usage.writing > 0.8 else "nothing that is gauged"

    def print(self):
        verdict = "held" if self.held else "BROKEN"
        print(
            f"{self.rate} picks a second: {verdict}, {self.rounds} rounds, {self.pace:.1f} requests a second"
        )
        print(f"  {self.requests}")
        print_waits(self.waits)
        print_usage(self.busy)
        parts = milliseconds_a_round([self])
        split = ", ".join(f"{name} {each:.1f}" for name, each in parts.items())
        print(f"  processor time a round: {sum(parts.values()):.1f} ms ({split})")
        print(f"  memory: peak {self.whole.peak_memory:.0f} MB; at the end {self.memory}", flush=True)


class Ramp(NamedTuple):
    steps: list[Step]

    @property
    def held(self):
        """The highest rate held, or 0."""
        return max((step.rate for step in self.steps if step.held), default=0)

    @property
    def broken(self):
        """The slowest step that broke."""
        return min((step for step in self.steps if not step.held), key=lambda step: step.rate, default=None)

    def __str__(self):
        step = self.broken
        return (
            f"It holds {self.held} picks a second, and breaks at {step.rate}. What gives first:"
            f" {step.bottleneck} ({step.pace:.0f} requests a second, {step.busy.bot:.2f} cores)."
        )


async def highest_held(leg, rate):
    """Stride up or down from that rate until the answer lies between two steps, and then bisect."""
    ramp = Ramp([])
    while True:
        ramp.steps.append(step := await leg.step(rate, STEP_SECONDS))
        step.print()
        if not ramp.broken:
            rate = max(rate + 1, round(rate * STRIDE))
        elif ramp.broken.rate <= max(ramp.held + 1, ramp.held * CLOSE_ENOUGH):
            return ramp
        else:
            rate = (ramp.held + ramp.broken.rate) // 2 if ramp.held else int(rate / STRIDE)


def milliseconds_a_round(steps):
    """Processor time, by part of the bot."""
    spent, rounds = Counter(), sum(step.rounds for step in steps)
    for usage in (step.whole for step in steps):
        spent.update({name: 1000 * cores * usage.seconds / rounds for name, cores in usage.parts.items()})
    return spent


def per_second(requests, usage):
    return sum(each.counted and usage.began <= each.at <= usage.ended for each in requests) / usage.seconds


def requests_per_round(requests, rounds):
    counted = Counter(each.name for each in requests if each.counted)
    kinds = ", ".join(f"{name} {count / rounds:.1f}" for name, count in counted.most_common())
    exempt = (len(requests) - counted.total()) / rounds
    return f"requests a round: {counted.total() / rounds:.1f} ({kinds}), and {exempt:.1f} exempt answers"


def waits_of(traffic):
    return {
        ACKNOWLEDGEMENT: traffic.acknowledgements(),
        "answer to the pick": traffic.answers(),
        LAST_DM: traffic.dms(),
        BOARD: traffic.boards(),
    } | {f"  {game}": traffic.boards(game) for game in GAME_KEYS}


def spread(waits):
    figures = (("p50", 0.5), ("p90", 0.9), ("p99", 0.99), ("max", 1))
    shown = "  ".join(f"{name} {1000 * percentile(waits, share):>7,.0f}" for name, share in figures)
    return f"{shown} ms, of {len(waits)}"


def print_waits(waits):
    for name, each in waits.items():
        print(f"  {name:<26}{spread(each)}")


def print_usage(usage):
    parts = ", ".join(f"{name} {cores:.2f}" for name, cores in usage.parts.items())
    print(
        f"  cores: {parts}; this script {usage.driver:.2f}, other programs {usage.others:.2f};"
        f" a write open {usage.writing:.0%} of the time",
        flush=True,
    )
