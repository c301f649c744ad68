"""A month in a server of 40, through the real host: python benchmarks/lobbies.py [--seed N]

Everyone looks in twice a day, at hours of their own, makes every move that awaits them, and at times wants
another game, for two or for four. Six vanish for good, and eight go away for a week. The same people are run
under the present rules and under plain ones: no hub, no holidays, and nothing starts but by its creator.
"""

import argparse
import asyncio
import sys
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

from msgspec import structs

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bot.host import holidays, misses, turns
from bot.host.desk import Act, Replan
from bot.host.lobby import lobbies, lobby_terms, quick_play, starting
from bot.refusal import Refusal
from data import matches
from data.match_model import Player
from engine.registry import GAME_KEYS
from tests.bot.host.rig import CHANNEL, DAY, GUILD, HOUR, open_rig

MEMBERS, DAYS, VANISHING, ON_HOLIDAY = 40, 30, 6, 8
WANTS_A_GAME, MOST_AT_ONCE, FOR_TWO = 0.15, 2, 0.7
POPULARITY = (3, 1, 1)


@dataclass(frozen=True)
class Look:
    at: float
    player: Player
    wants: tuple[str, int] | None
    """A game, and how many to play it with."""
    leaving: bool
    """For a week."""


def looks(seed):
    rng, found = Random(seed), []
    for number in range(MEMBERS):
        player, first = Player(number + 1, f"Member {number + 1}"), rng.uniform(0, 24)
        hours, leaves = (first, first + rng.uniform(8, 12)), rng.randrange(2, DAYS - 2)
        vanishes, travels = number < VANISHING, number >= MEMBERS - ON_HOLIDAY
        for day in range(leaves if vanishes else DAYS):
            for hour in () if travels and leaves <= day < leaves + 7 else hours:
                wants = rng.choices(GAME_KEYS, POPULARITY)[0], 2 if rng.random() < FOR_TWO else 4
                leaving = travels and (day, hour) == (leaves - 1, hours[1])
                at = day * DAY + (hour + rng.uniform(-0.5, 0.5)) * HOUR
                found.append(Look(at, player, wants if rng.random() < WANTS_A_GAME else None, leaving))
    return sorted(found, key=lambda look: look.at)


class Month:
    def __init__(self, rig, present_rules):
        self.rig, self.host, self.present_rules, self.rng = rig, rig.host, present_rules, Random(0)
        self.wanted, self.asked_at, self.waits = {}, {}, []

    async def run(self, seed):
        began = self.rig.time + HOUR
        for look in looks(seed):
            while self.rig.time < began + look.at:
                async with self.rig.db.write() as session:
                    await session.run("DELETE FROM outbox")
                await self.rig.wait(min(HOUR / 2, began + look.at - self.rig.time + 0.001))
            await self.look_in(look)

    async def look_in(self, look):
        if look.wants and len(await self.seats_of(look.player)) < MOST_AT_ONCE:
            self.asked_at[await self.play(look.player, *look.wants), look.player.id] = self.rig.time
        for match in await self.seats_of(look.player):
            if match.status == "lobby":
                await self.start_if_due(match, look.player)
            await self.move(match.id, look.player)
        if look.leaving and self.present_rules:
            await holidays.take(self.host, look.player.id, 8)

    async def seats_of(self, player):
        async with self.rig.db.read() as session:
            return await matches.seating(session, player.id, open=True)

    async def play(self, player, game, seats):
        draft = lobbies.draft(GUILD, player, game, {}, DAY)
        if self.present_rules and seats == 2:
            view = await quick_play.with_people(self.host, draft, player, CHANNEL, lambda place: True)
        else:
            async with self.rig.db.read() as session:
                tables = await matches.lobbies_in_guild(session, GUILD)
            for table in tables:
                if table.game == game and len(table.seats) < self.wanted[table.id][0]:
                    with suppress(Refusal):
                        await lobbies.join(self.host, table.id, player)
                        return table.id
            draft.seats_wanted = seats if self.present_rules else None
            view = await lobbies.open_lobby(self.host, draft, CHANNEL)
        self.wanted.setdefault(view.match.id, (seats, self.rig.time))
        return view.match.id

    async def start_if_due(self, match, player):
        """With as many as were wanted or, after a day, with whoever has come. The host says who may."""
        seats, opened_at = self.wanted[match.id]
        if len(match.seats) >= seats or self.rig.time - opened_at > DAY:
            with suppress(Refusal):
                await lobbies.start(self.host, match.id, player.id)

    async def move(self, match_id, player):
        match = await self.rig.match(match_id)
        if match.status == "live" and match.seats[match.seat_of(player.id)].standing == "away":
            await turns.open_panel(self.host, match_id, player.id)
        while (await self.rig.match(match_id)).awaits(player.id):
            await turns.press(self.host, match_id, player.id, None, self.choose)
            if (asked_at := self.asked_at.pop((match_id, player.id), None)) is not None:
                self.waits.append((self.rig.time - asked_at) / HOUR)

    def choose(self, view):
        desk, game = view.desk, view.game
        if game.key == "seeker":
            picks = [action for action in desk.legal if type(action).__name__ == "Pick"]
            return Replan(structs.replace(desk.plan, direction=self.rng.choice(picks).direction))
        return Act([game.agent("easy")(desk.view, desk.legal, self.rng)])

    async def report(self):
        every = [await self.rig.match(match_id) for match_id in self.wanted]
        decided = [match for match in every if match.status != "lobby"]
        closed = [match for match in decided if not match.content]
        full = sum(len(match.seats) >= self.wanted[match.id][0] for match in closed)
        never = sum(match_id in {match.id for match in closed} for match_id, _ in self.asked_at)
        waits = [*self.waits, *[float("inf")] * never]
        print(
            f"  from Play to a first move: median {median(waits):.1f} hours, of {len(waits)}; "
            f"{never} never moved\n"
            f"  lobbies that started: {1 - len(closed) / len(decided):.0%} of {len(decided)}; "
            f"{full} expired full"
        )
        return full


def plain_rules(stack):
    judge = misses._judge
    stack.enter_context(patch.object(starting, "has_filled", lambda match: False))
    stack.enter_context(patch.object(misses, "MISSES_IN_ALL", None))
    stack.enter_context(patch.object(lobby_terms, "CREATORS_SILENCE", 10 * DAYS * DAY))
    stack.enter_context(
        patch.object(misses, "_judge", lambda *late: judge(*late).replace("never_came", "missed"))
    )


async def main(seed):
    for present_rules in (False, True):
        with ExitStack() as stack:
            folder, deals = stack.enter_context(TemporaryDirectory()), count()
            seeded = SimpleNamespace(token_hex=lambda _, deals=deals: f"{seed} {next(deals)}")
            stack.enter_context(patch.multiple(starting, secrets=seeded, draw_lots=Random(seed).shuffle))
            if not present_rules:
                plain_rules(stack)
            async with open_rig(Path(folder, "month.db")) as rig:
                month = Month(rig, present_rules)
                await month.run(seed)
                print("Present rules" if present_rules else "Plain rules")
                expired_full = await month.report()
    return expired_full > 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    sys.exit(asyncio.run(main(parser.parse_args().seed)))
