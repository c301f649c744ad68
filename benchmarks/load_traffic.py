"""Picks that arrive at random, at a given rate, whether or not the bot keeps up; and how long each waited."""

import asyncio
import math
import time
from random import Random

from data.outbox import TIDYING

UNDER_WAY = 20
"""How many rounds are being picked at once, so that one round's picks come seconds apart."""
DRAIN = 600.0


class Traffic:
    """A pick is a Seeker direction, or the press that sends a turn of the other games."""

    def __init__(self, crowd, seed=0):
        self._crowd, self._seed = crowd, seed
        self.picks = []
        self.last_picks = {}
        """For each match whose round is complete, the pick that completed it."""

    async def run(self, rate, seconds):
        rng, under_way = Random(f"{rate} {self._seed}"), []
        began = time.monotonic()
        for moment in sorted(rng.uniform(0, seconds) for _ in range(round(rate * seconds))):
            while len(under_way) < UNDER_WAY:
                clone = self._crowd.unplayed.pop()
                under_way.append((clone, list(clone.model.panels)))
            await asyncio.sleep(began + moment - time.monotonic())
            clone, seats = entry = rng.choice(under_way)
            self.picks.append(await clone.pick(seats.pop()))
            if not seats:
                self.last_picks[clone] = self.picks[-1]
                under_way.remove(entry)

    def rounds(self):
        """Each has one board. A computer's turn is one too."""
        posts = (each for clone in self.last_picks for each in clone.thread.seen_by()[1:])
        return sum(any(":more:" in control["custom_id"] for control in each.controls) for each in posts)

    def acknowledgements(self):
        return [wait(pick.sent_at, pick.acknowledged_at) for pick in self.picks]

    def answers(self):
        return [wait(pick.sent_at, pick.answered_at) for pick in self.picks]

    def boards(self, game=None):
        return [
            wait(pick.sent_at, clone.next_board and clone.next_board.posted_at)
            for clone, pick in self.last_picks.items()
            if game in (None, clone.model.match.game)
        ]

    def dms(self):
        return [wait(pick.sent_at, clone.last_dm_at) for clone, pick in self.last_picks.items()]


async def drain(discord, bot):
    """Wait until the bot owes nothing but tidying, and has done nothing else for a moment."""
    for _ in range(int(DRAIN * 5)):
        await asyncio.sleep(0.2)
        latest = next(each for each in reversed(discord.requests) if each.name != "edit")
        silent = time.monotonic() - latest.at > 0.5
        if silent and not bot.query("SELECT 1 FROM outbox WHERE lane != ? LIMIT 1", TIDYING):
            return
    raise TimeoutError(f"The bot still owes posts after {DRAIN:.0f} s:\n{bot.output[-2000:]}")


def wait(since, until):
    """What never came took for ever."""
    return math.inf if until is None else until - since


def percentile(waits, share):
    return sorted(waits)[math.ceil(share * len(waits)) - 1] if waits else math.nan
