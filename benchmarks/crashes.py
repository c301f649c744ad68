"""Whole matches through `kill -9` and failing requests, on Linux: python benchmarks/crashes.py

The real process plays on a loopback Discord. After every kill, each move that has been confirmed is looked
for on disk. At the end, every thread, DM, rating and log is checked. It exits 1 if anything is wrong.
Before some kills, a worker process is killed or hung, and the bot must finish its work without a restart.
The servers are Japanese and French, and the players read English.
"""

import argparse
import asyncio
import sys
import time
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks import crash_audit as audit
from benchmarks import crash_workers
from bot.games.registry import load_games
from tests.loopback.faults import Faults
from tests.loopback.party import Party
from tests.loopback.people import Person
from tests.loopback.process import Bot
from tests.loopback.server import open_discord

TABLES = (
    *(("towers", 1, 1), ("seeker", 2, 0), ("horizon", 1, 1), ("seeker", 4, 0), ("towers", 2, 1)),
    *(("seeker", 3, 0), ("horizon", 2, 1), ("seeker", 2, 1), ("seeker", 2, 0), ("seeker", 3, 0)),
    *(("seeker", 1, 1), ("seeker", 4, 0), ("seeker", 2, 0), ("seeker", 3, 1), ("seeker", 3, 0)),
    *(("seeker", 2, 0), ("seeker", 2, 2), ("seeker", 4, 0), ("seeker", 3, 0), ("seeker", 2, 0)),
)
"""(game, people, computers), in the order in which they start: the long games first."""
NAMES = ("Ada", "Bo", "Cy", "Di", "Eli", "Fay")
LATENCY = 0.04
"""Widens the gap, where a kill hurts most, between Discord taking a post and the bot hearing so."""
MOST_REQUESTS, LONGEST_LIFE = 40, 4.0
"""A run lives for a random number of requests, so that kills are spread alike on any machine."""
THINK = 0.2
LONG_OUTAGES, LONG_OUTAGE = 0.25, 600
TEMPORARY_FAILURE, LAUNCHES = 75, 10
DURING_PLAY = "kills with a match open"
MOVES, PANELS, ROUNDS, DMS, RATINGS, LOGS, RECOVERED, ORPHANS, ERRORS = TITLES = (
    "No confirmed move lost ({:,} answered presses)",
    "Whoever was awaited had a working panel, or was owed one ({:,} looks)",
    "No round resolved or posted twice, and none missing ({:,} boards)",
    "No round's DM or result sent twice ({:,} DMs)",
    "No rating applied twice ({:,} changes)",
    "Every log replays to its snapshot ({:,} actions)",
    "What was under way when a worker died or hung was finished ({:,} presses and letters)",
    "No child process outlived its bot ({:,} processes)",
    "No error in the bot's log ({:,} lines)",
)


class Ordeal:
    def __init__(self, discord, bot, options):
        self.discord, self.bot, self.options = discord, bot, options
        self.rng, self.games = Random(options.seed), load_games()
        self.people = [Person(discord, name) for name in NAMES]
        self.guilds = [discord.world.add_guild(name) for name in ("Club", "Family")]
        self.guilds[0].locale, self.guilds[1].locale = "ja", "fr"
        self.parties, self.kills = [], 0
        lives = self.rng.sample(
            range(options.kills), min(options.kills, options.worker_kills + options.hangs)
        )
        self.strikes = {life: index < options.hangs for index, life in enumerate(lives)}
        """For each run of the bot in which a worker is struck, whether it is hung and not killed."""
        self.tally, self.looked_at, self.wrong = Counter(), Counter(), defaultdict(set)

    async def run(self):
        async with asyncio.TaskGroup() as group:
            playing, options = [], self.options
            await self._launch()
            while self.tally[DURING_PLAY] < options.kills:
                # Matches start at even steps through the kills, and one more whenever none is under way.
                due = min(options.matches, 2 + self.kills * options.matches // options.kills)
                while len(playing) < due or all(task.done() for task in playing):
                    playing.append(group.create_task(_play(self._seat_party())))
                await self._let_live()
                if self.kills in self.strikes:
                    await self._strike_a_worker(hang=self.strikes[self.kills])
                await self._kill()
                await self._launch()
                self._audit_panels()
        for _ in range(600):
            if not self.bot.query("SELECT 1 FROM outbox WHERE slot IS NULL OR slot NOT LIKE 'Prompt:%'"):
                break
            await asyncio.sleep(0.2)
        await self.bot.terminate()
        self._read_log()
        await self._audit()

    def _seat_party(self):
        game, seats, computers = TABLES[len(self.parties) % len(TABLES)]
        channel = self.discord.world.add_channel(self.rng.choice(self.guilds))
        self.parties.append(
            Party(self.rng.sample(self.people, seats), channel, game, computers, self.rng.random())
        )
        return self.parties[-1]

    async def _launch(self):
        """As a supervisor would: again, if Discord's failures made the start fail."""
        for _ in range(LAUNCHES):
            with suppress(ChildProcessError):
                return await self.bot.start()
            if await self.bot.exit_status() != TEMPORARY_FAILURE:
                break
            self.tally["starts that Discord's failures ended"] += 1
        raise ChildProcessError(f"The bot does not start:\n{self.bot.output}")

    async def _let_live(self):
        requests = self.discord.requests
        enough = len(requests) + self.rng.randrange(MOST_REQUESTS)
        with suppress(TimeoutError):
            await self.discord.world.until(lambda: len(requests) >= enough, LONGEST_LIFE)
        await asyncio.sleep(self.rng.uniform(0, 2 * LATENCY))

    async def _strike_a_worker(self, *, hang):
        if struck := await crash_workers.strike(self.bot, self.rng, hang=hang):
            victim, busy = struck
            self.tally[f"workers {'hung' if hang else 'killed'} while {'busy' if busy else 'idle'}"] += 1
            self._note(RECOVERED, *await crash_workers.recovery(self.discord, self.bot, victim))

    async def _kill(self):
        if not self.bot.running:
            raise ChildProcessError(f"The bot stopped by itself:\n{self.bot.output}")
        self._audit_panels()
        self.tally["kills with a request in flight"] += self.discord.in_flight > 0
        self._note(ORPHANS, *await crash_workers.kill_bot(self.bot))
        self.kills += 1
        await self.discord.world.until(lambda: not self.discord.in_flight)
        self._read_log()
        async with audit.copy_of(self.bot.database, self.games) as host:
            await self._audit_moves(host)
            async with host.db.read() as session:
                owing = await session.value("SELECT EXISTS (SELECT 1 FROM outbox)")
                live = await session.value("SELECT EXISTS (SELECT 1 FROM matches WHERE open)")
        self.tally.update({DURING_PLAY: live, "kills with posts unsent": owing})
        if self.rng.random() < LONG_OUTAGES:
            self.bot.stay_down_for(LONG_OUTAGE)
            self.tally["outages that outlasted Discord's nonces"] += 1
        if self.kills % 10 == 0:
            ended = sum(bool(party.finales) for party in self.parties)
            print(f"{self.kills} kills, {ended} matches ended", file=sys.stderr, flush=True)

    def _read_log(self):
        errors = [line for line in self.bot.lines if " ERROR " in line or " CRITICAL " in line]
        self._note(ERRORS, len(self.bot.lines), errors)
        self.tally["workers that the bot replaced"] += self.bot.output.count("A worker process is replaced")
        if errors:
            print(self.bot.output, file=sys.stderr)

    def _audit_panels(self):
        for party in self.parties:
            self._note(PANELS, *audit.panels(self.bot, party))

    async def _audit_moves(self, host):
        self.looked_at[MOVES] = 0
        for party in self.parties:
            self._note(MOVES, *await audit.confirmed_moves(host, party))

    async def _audit(self):
        async with audit.copy_of(self.bot.database, self.games) as host:
            await self._audit_moves(host)
            for party in self.parties:
                self.tally["minutes without a panel, ended by My turn"] += len(party.glances)
                self._note(ROUNDS, *await audit.rounds(host, party))
                self._note(DMS, *audit.direct_messages(party))
                self._note(LOGS, *await audit.log(host, party))
            self._note(RATINGS, *await audit.ratings(host, self.parties))

    def _note(self, title, looked_at, wrong):
        self.looked_at[title] += looked_at
        self.wrong[title].update(wrong)


async def _play(party):
    await party.start()
    await party.play_out(THINK)


def report(ordeal, seconds):
    discord, parties = ordeal.discord, ordeal.parties
    games = ", ".join(f"{count} {game}" for game, count in Counter(party.game for party in parties).items())
    with_computers = sum(bool(party.computers) for party in parties)
    print(f"{len(parties)} matches played to the end ({games}; {with_computers} with computer seats)")
    print(f"{ordeal.kills} kills in {seconds:.0f} s")
    for what, count in ordeal.tally.items():
        print(f"  {count} {what}")
    failed, requests = discord.faults.dealt.total(), len(discord.requests)
    kinds = ", ".join(f"{kind}: {count}" for kind, count in sorted(discord.faults.dealt.items()))
    print(f"{failed:,} of {requests:,} requests failed, {failed / requests:.1%} ({kinds})")
    print(f"  {discord.world.repeats_dropped} repeats dropped by nonce")
    print(f"  {discord.count('history')} searches of history")
    for title in TITLES:
        print("FAIL" if ordeal.wrong[title] else "ok  ", title.format(ordeal.looked_at[title]))
        for sentence in sorted(ordeal.wrong[title])[:10]:
            print(f"       {sentence}")


async def main(options):
    began = time.monotonic()
    with TemporaryDirectory() as folder:
        async with (
            open_discord(Faults(options.failing, options.seed), LATENCY) as discord,
            Bot(discord, Path(folder)) as bot,
            asyncio.timeout(options.minutes * 60),
        ):
            ordeal = Ordeal(discord, bot, options)
            await ordeal.run()
    report(ordeal, time.monotonic() - began)
    return any(ordeal.wrong.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=20, help="more are played if the kills outlast them")
    parser.add_argument("--kills", type=int, default=100, help="of the bot, with a match open")
    parser.add_argument("--worker-kills", type=int, default=30, help="at most one for each of the kills")
    parser.add_argument("--hangs", type=int, default=3, help="of a worker, by SIGSTOP; each takes 10 to 60 s")
    parser.add_argument("--failing", type=float, default=0.1, help="the share of requests that fail")
    parser.add_argument("--seed", type=int, default=1, help="for faults, kills and players; not for deals")
    parser.add_argument("--minutes", type=float, default=40, help="give up after this long")
    sys.exit(asyncio.run(main(parser.parse_args())))
