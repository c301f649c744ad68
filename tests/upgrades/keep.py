"""Keeps what this version stores, for later versions to be tested on: `python -m tests.upgrades.keep NAME`.

Run it once for each new format. A folder that has been kept is never changed.
"""

import asyncio
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from msgspec import json

from bot.host import holidays, languages, tidying, views
from bot.host.desk import Act
from bot.host.loaded_match import load
from bot.host.lobby import retries
from bot.lessons.learner import Learner
from bot.lessons.pages import courses, presenter
from bot.messages import panels
from bot.puzzle import making, tries
from bot.puzzle.of_the_day import puzzle_of
from tests.bot.guide import way_on_in
from tests.bot.host.rig import ADA, BO, CY, DAY, DI, GUILD, NOON, offers, open_rig
from tests.bot.kept_puzzle import ANSWER, MISS, STORED
from tests.bot.tournaments.cup import Cup
from tests.upgrades.stored_names import stored_names

PEOPLE = {player.id: player for player in (ADA, BO, CY)}
ENTRANTS = range(11, 19)
ON_HOLIDAY = ENTRANTS[0]


async def step(rig, match_id):
    """Make one sensible move for someone who is awaited. True if it is left unsent."""
    await rig.handle_due()
    loaded = await load(rig.host, match_id)
    if not loaded.match.open:
        return False
    seat = loaded.match.waiting[0]
    for choice in way_on_in(loaded, seat, "")[0]:
        turn = await rig.press(PEOPLE[loaded.match.seats[seat].user_id], choice, match_id)
    return isinstance(turn.move, Act) and turn.view.desk.unsent > 0


async def play_until(rig, match_id, stage=10_000):
    while (match := await rig.match(match_id)).open and match.stage < stage:
        await step(rig, match_id)
    await rig.handle_due()


async def fill(rig, folder):
    """A finished rated match, a lobby, and each game stopped in mid-round or mid-turn with letters unsent."""
    await play_until(rig, await rig.start())
    await rig.deliver()
    record = await views.record_of(rig.host, 1)
    (folder / "record.json").write_bytes(json.encode(record))
    await rig.lobby()
    await rig.prefer(
        BO, quiet_hours=(22 * 60, 7 * 60), time_zone="Europe/Paris", switches=frozenset({"arm_new_cards"})
    )
    buttons = []
    for game, stage in (("seeker", 4), ("towers", 8), ("horizon", 15)):
        match_id = await rig.start((ADA, BO), ["normal"], game=game)
        await play_until(rig, match_id, stage)
        while not await step(rig, match_id) and game != "seeker":
            pass
        loaded = await load(rig.host, match_id)
        user_id = loaded.match.seats[loaded.match.waiting[0]].user_id
        panel = panels.panel(loaded.view(user_id))
        buttons += [(user_id, item.choice) for item in offers(panel)]
    (folder / "buttons.json").write_bytes(json.format(json.encode(buttons)))


def kept_puzzle(game, date):
    return STORED


async def solve(rig, steps):
    """Di's steps at the day's puzzle."""
    day = tries.today(rig.host)
    await making.publish(rig.host, day, "seeker", kept_puzzle)
    for choice in steps:
        progress, _ = await tries.progress_and_streaks(rig.host, DI.id, day)
        await tries.take_step(rig.host, await puzzle_of(rig.host, day), DI.id, day, progress.version, choice)


def learner(rig):
    return Learner(rig.host, DI.id, "seeker", courses()["seeker"])


async def learn(rig):
    """Di does the next lesson by its solution."""
    view = (await learner(rig).resume()).view
    for choice in view.lesson.solution:
        pressed = await learner(rig).press(
            view.mark, lambda seen, choice=choice: presenter(seen, DI.name).press(seen.desk, choice)
        )
        view = pressed.view
    return view


async def build_streak(rig):
    """Two days solved, and today's second try half made. The clock ends where it began."""
    for days_ago, steps in ((2, ANSWER), (1, ANSWER), (0, (*MISS, *ANSWER[:2]))):
        rig.time = NOON - days_ago * DAY
        await solve(rig, steps)


async def start_tournament(rig):
    """Two heats of two tables, of which one is decided. An entrant is on holiday."""
    cup = Cup(rig)
    await cup.create(0, monthly=True, heats=2, starts_at=rig.time + 120)
    await cup.sign_up(*ENTRANTS)
    await cup.wait(120)
    await cup.decide(min((await cup.open_all()).matches))
    await cup.wait()
    await holidays.take(rig.host, ON_HOLIDAY, 2)
    await rig.handle_due()


async def retry(rig):
    """Ada has made one move in a game from the middle of the finished match."""
    view = await retries.from_board(rig.host, 1, 3, ADA, DAY)
    await play_until(rig, view.match.id, 1)


async def choose_languages(rig):
    """The server's Discord is German, Cy's is Japanese, and Di has chosen French."""
    await languages.note_server(rig.host, GUILD, "de")
    await languages.note_person(rig.host, CY.id, "ja", even_a_stranger=True)
    async with rig.db.write() as session:
        await languages.choose_for_person(session, DI.id, "fr", rig.time)


async def main(name):
    folder = Path(__file__).parent / name
    folder.mkdir()
    (folder.parent / f"{name}-names.txt").write_text("\n".join(stored_names()) + "\n", encoding="utf-8")
    with tempfile.TemporaryDirectory() as scratch:
        async with open_rig(Path(scratch) / "live.db") as rig:
            await build_streak(rig)
            await fill(rig, folder)
            await tidying.tidy(rig.host)
            await learn(rig)
            await start_tournament(rig)
            await retry(rig)
            await choose_languages(rig)
            await rig.host.clock.beat(rig.db)
        with closing(sqlite3.connect(rig.path)) as live:
            live.execute("VACUUM INTO ?", [str(folder / "database.sqlite")])


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
