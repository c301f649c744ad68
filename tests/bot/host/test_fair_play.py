from bot.host import seats, turns
from data import punctuality
from tests.bot.host.rig import ADA, BO, CY, DAY, GUILD, HOUR, kinds


async def record(rig, player):
    async with rig.db.read() as session:
        return tuple(await punctuality.of(session, GUILD, player.id, rig.time))


async def test_whoever_misses_their_first_deadline_is_played_for_until_they_come(rig):
    await rig.start(moved=False)
    await rig.pick(ADA)
    assert kinds(await rig.miss(), BO.id) == ["never_came"]
    assert (await rig.pick(ADA)).stage_over
    await turns.open_panel(rig.host, 1, BO.id)
    assert (await rig.match()).awaits(BO.id)


async def test_a_first_miss_that_keeps_nobody_waiting_is_an_ordinary_one(rig):
    await rig.start([ADA], ["easy"], moved=False)
    assert kinds(await rig.miss(), ADA.id)[0] == "missed"


async def test_a_match_in_which_someone_never_moved_is_unrated(rig):
    for match_id, movers in enumerate(([ADA], [ADA, BO]), 1):
        await rig.start(moved=False)
        for player in movers:
            await rig.pick(player, match_id)
        await seats.resign(rig.host, match_id, BO.id)
        match = await rig.match(match_id)
        assert match.rated == bool(match.ratings) == (match_id == 2)


async def miss_all_but_every_third(rig, rounds):
    told = []
    for number in range(1, rounds + 1):
        await rig.pick(ADA)
        await rig.pick(CY)
        if number % 3:
            told += [news for news in kinds(await rig.miss(), BO.id) if news != "Prompt"]
        else:
            await rig.pick(BO)
    return told


async def test_the_fifth_miss_resigns_the_seat(rig):
    await rig.start((ADA, BO, CY))
    assert await miss_all_but_every_third(rig, 7) == ["missed"] * 4 + ["missed_out"]
    assert (await rig.match()).seats[1].standing == "resigned"


async def test_a_turn_counts_once_and_so_do_misses_within_a_day(rig):
    await rig.start(limit=12 * HOUR)
    await rig.start([ADA], ["easy"])
    await rig.pick(ADA, 2)
    for _ in range(3):
        await rig.pick(ADA)
        await rig.pick(ADA, index=1)
        await rig.miss()
    assert (await record(rig, ADA), await record(rig, BO)) == ((3, 0), (0, 2))
    rig.time += 91 * DAY
    assert await record(rig, BO) == (0, 0)
