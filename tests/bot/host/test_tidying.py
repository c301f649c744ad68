import shutil
from pathlib import Path

from msgspec import json

from bot.host import admin, privacy, seats, tidying, views
from bot.host.lobby import lobbies, rematches
from data import history, outbox
from data.letters import ClearStatus
from tests.bot.host.rig import ADA, BO, DAY, GUILD, open_rig

RELEASED = Path(__file__).parents[2] / "upgrades/format-1/database.sqlite"
SIZE = """SELECT length(match) + length(snapshot) + coalesce((SELECT length(packed) FROM archives), 0)
    + (SELECT total(length(view) + length(events)) FROM frames WHERE match_id = 1)
    FROM matches WHERE id = 1"""


async def all_that_is_shown(rig):
    async with rig.db.read() as session:
        some = [await history.frames(session, 1, first, last) for first, last in ((-1, 0), (2, 3))]
    records = [await views.record_of(rig.host, match_id) for match_id in (1, 3)]
    return json.encode([records, some, await privacy.export(rig.host, ADA.id)])


async def test_a_released_match_is_packed_small_and_reads_just_the_same(tmp_path):
    async with open_rig(Path(shutil.copy(RELEASED, tmp_path))) as rig:
        before = await all_that_is_shown(rig)
        async with rig.db.read() as session:
            large = await session.value(SIZE)
        for _ in range(2):
            await tidying.tidy(rig.host)
        await rig.crash()
        assert await all_that_is_shown(rig) == before and await rig.replays_to_its_snapshot()
        await admin.void(rig.host, GUILD, 1)
        async with rig.db.read() as session:
            assert await session.value(SIZE) < 10_000 < large


async def test_a_closed_lobby_goes_after_thirty_days_and_a_rematch_opens_afresh(rig):
    await rig.start()
    await seats.resign(rig.host, 1, BO.id)
    await rematches.rematch(rig.host, 1, ADA)
    await lobbies.leave(rig.host, 2, ADA.id)
    for days, kept in ((29, [1, 2]), (4, [1])):
        await rig.wait(days * DAY)
        await tidying.tidy(rig.host)
        async with rig.db.read() as session:
            assert [row[0] for row in await session.all("SELECT id FROM matches ORDER BY id")] == kept
    assert (await rematches.rematch(rig.host, 1, ADA)).match.id == 3


async def test_an_old_board_that_no_quiet_moment_came_for_is_left(rig):
    await rig.start()
    async with rig.db.write() as session:
        for age in (DAY + 1, 60):
            await outbox.add(session, GUILD, 1, [(outbox.THREAD, ClearStatus(0, age))], rig.time - age)
    await tidying.tidy(rig.host)
    assert [letter for _, letter in await rig.deliver()] == [ClearStatus(0, 60)]
