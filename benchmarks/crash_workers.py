"""Kills or hangs a running bot's worker processes, and sees what comes of it.

As in `crash_audit`, each check gives how many things it looked at, and a sentence for each one that is wrong.
"""

import asyncio
import os
import signal
from contextlib import suppress
from pathlib import Path

from benchmarks.load_gauges import GONE, children, status
from bot.host.workers import LONG_PATIENCE
from data.outbox import PUT_OFF, TIDYING

WAIT_FOR_WORK, RECOVERY, LAST_BREATH = 3.0, LONG_PATIENCE + 60, 20.0
RUNNING, DEAD = "R", "Z"


async def strike(bot, rng, *, hang):
    """Signal a worker, if possible while it is busy. Gives its pid and whether it was; None if none runs."""
    found = [pid for pid in children(bot.process.pid) if _is_worker(pid)]
    if not found:
        return None
    victim = rng.choice(found)
    busy = await _within(WAIT_FOR_WORK, lambda: _state(victim) == RUNNING, every=0.003)
    await asyncio.sleep(rng.uniform(0, 0.01))
    busy = busy and _state(victim) == RUNNING
    _signal(victim, signal.SIGSTOP if hang else signal.SIGKILL)
    return victim, busy


async def recovery(discord, bot, victim):
    """With no restart, what was under way is finished: each press is answered, and each letter sent.

    A press is excused if Discord has failed any answer since it was made, as its own may then come by DM.
    """
    presses = [each for each in discord.interactions.values() if each.sent_at > bot.ready_at]
    presses = [each for each in presses if not each.answered_at]
    letters = _letters(bot)

    def unfinished():
        failures = (each.at for each in discord.requests if not each.counted and each.outcome != "200")
        last_failure = max(failures, default=0)
        waiting = [each for each in presses if not each.answered_at and each.sent_at > last_failure]
        return [
            *(f"{each.user.name} had no answer to {each.data}" for each in waiting),
            *(f"Letter {letter} was not sent" for letter in letters & _letters(bot)),
        ]

    await _within(RECOVERY, lambda: not unfinished())
    _signal(victim, signal.SIGCONT)  # One that hung while idle may not have been missed yet.
    return len(presses) + len(letters), unfinished()


async def kill_bot(bot):
    """`kill -9` for the bot alone. Its children must go by themselves."""
    orphans = children(bot.process.pid)
    _signal(bot.process.pid, signal.SIGKILL)
    await _within(LAST_BREATH, lambda: all(_state(pid) == DEAD for pid in orphans), every=0.02)
    survivors = [pid for pid in orphans if _state(pid) != DEAD]
    for pid in survivors:
        _signal(pid, signal.SIGKILL)
    await bot.exit_status()
    return len(orphans), [f"Process {pid} outlived its bot by {LAST_BREATH:.0f} s" for pid in survivors]


def _letters(bot):
    """All but those that are meant to wait."""
    return set(bot.query("SELECT id, letter FROM outbox WHERE lane != ? AND letter != ?", TIDYING, PUT_OFF))


def _is_worker(pid):
    with suppress(*GONE):
        return b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
    return False


def _state(pid):
    with suppress(*GONE):
        return status(pid)[0]
    return DEAD


def _signal(pid, number):
    with suppress(ProcessLookupError):
        os.kill(pid, number)


async def _within(seconds, is_so, every=0.1):
    """Whether it became so in time."""
    for _ in range(round(seconds / every)):
        if is_so():
            return True
        await asyncio.sleep(every)
    return False
