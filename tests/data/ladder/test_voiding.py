import asyncio
from random import Random

import pytest
from msgspec.structs import replace

from data import ladder
from data.ladder import steps
from tests.data.ladder.results import (
    ANN,
    BO,
    CY,
    DI,
    GUILD,
    OTHER_GUILD,
    all_that_shows,
    places,
    random_results,
    rate_everything_again,
    rate_pending,
    record_all,
    result,
    start_season,
    void,
)


async def play_two_seasons(session, guild_id, results):
    for first, last in ((1, 40), (41, 60)):
        await start_season(session, guild_id, "", first)
        await record_all(
            session, (replace(one, guild_id=guild_id) for one in results if first <= one.match_id <= last)
        )


@pytest.mark.parametrize(("seed", "players"), [(1, 4), (2, 5), (3, 14)])
async def test_voiding_gives_the_ladder_that_would_have_been_and_so_does_rating_all_again(
    session, seed, players
):
    results = list(random_results(seed, 60, players))
    voided = [1, *Random(seed).sample(range(2, 61), 7)]
    await play_two_seasons(session, GUILD, results)
    await play_two_seasons(session, OTHER_GUILD, [one for one in results if one.match_id not in voided])
    expected = await all_that_shows(session, players, OTHER_GUILD)
    assert await all_that_shows(session, players) != expected

    for match_id in voided:
        assert await void(session, GUILD, match_id)
    assert await all_that_shows(session, players) == expected

    await session.run("UPDATE ladder_steps SET mu = 1, rating = 1")
    await session.run("UPDATE ladder_standings SET rating = 1")
    await rate_everything_again(session)
    assert await all_that_shows(session, players) == expected


async def test_voiding_a_repeat_gives_later_wins_their_weight_back(session):
    results = [result(n, ANN, BO) for n in range(1, 21)]
    await record_all(session, results)
    await record_all(session, (replace(one, guild_id=OTHER_GUILD) for one in results[:2] + results[17:]))
    for match_id in range(17, 2, -1):
        await void(session, GUILD, match_id)
    assert await places(session) == await places(session, guild_id=OTHER_GUILD)


async def test_voiding_a_repeat_in_one_game_gives_back_weight_in_another(session):
    await record_all(session, [result(1, ANN, BO), result(2, ANN, BO), result(3, ANN, BO, game="towers")])
    assert [place.rating for place in await places(session, "towers")] == [1029, 979]
    await void(session, GUILD, 1)
    assert [place.rating for place in await places(session, "towers")] == [1056, 956]


async def test_voiding_a_draw_that_moved_no_rating_still_joins_the_streaks_around_it(session):
    results = [result(n, ANN, BO, ranks=[1, 1 if n < 14 else 2], ended_at=n) for n in range(1, 15)]
    results += [result(15, ANN, BO, ranks=[1, 1], ended_at=15), result(16, ANN, BO)]
    results += [result(17, ANN, BO)]
    await record_all(session, results)
    await record_all(session, (replace(one, guild_id=OTHER_GUILD) for one in results if one.match_id != 15))
    await void(session, GUILD, 15)
    assert await places(session) == await places(session, guild_id=OTHER_GUILD)


async def test_only_matches_that_follow_from_the_voided_one_are_rated_again(session, monkeypatch):
    await record_all(session, [result(1, BO, CY), result(2, ANN, BO), result(3, CY, DI), result(4, BO, 5)])
    rated, rate = [], steps.rate
    monkeypatch.setattr(steps, "rate", lambda before, duels: rated.append(len(before)) or rate(before, duels))
    await void(session, GUILD, 2)
    assert len(rated) == 2, "match 4, on the game's ladder and overall"


async def test_someone_whose_only_match_is_voided_leaves_the_ladder(session):
    await ladder.record(session, result(1, ANN, BO))
    await void(session, GUILD, 1)
    assert await places(session) == await places(session, "seeker") == []


async def test_only_a_standing_result_of_that_server_can_be_voided(session):
    await record_all(session, [result(1, ANN, BO), result(2, ANN, None)])
    assert not await void(session, OTHER_GUILD, 1)
    assert not await void(session, GUILD, 3)
    assert not await void(session, GUILD, 10**30)
    assert len(await places(session)) == 2
    assert [await void(session, GUILD, match_id) for match_id in (1, 1, 2, 2)] == [True, False] * 2


async def test_a_voided_match_stays_void_if_it_is_recorded_again(session):
    await ladder.record(session, result(1, ANN, BO))
    await void(session, GUILD, 1)
    assert await ladder.record(session, result(1, ANN, BO)) == []
    assert await places(session) == []


async def test_results_and_voids_that_come_while_ratings_are_pending_end_the_same(session):
    results = list(random_results(4, 40, 5))
    await record_all(session, results[:30])
    await ladder.void(session, GUILD, 2)
    await record_all(session, results[30:])
    await ladder.void(session, GUILD, 3)
    await rate_pending(session)
    await record_all(session, (replace(one, guild_id=OTHER_GUILD) for one in results[:1] + results[3:]))
    assert await all_that_shows(session, 5) == await all_that_shows(session, 5, OTHER_GUILD)


async def test_another_write_goes_ahead_while_a_long_void_is_worked_through(db):
    async with db.write() as session:
        await record_all(session, random_results(5, 60, 4))
        await ladder.void(session, GUILD, 1)
    rating = asyncio.create_task(ladder.rate_pending(db))
    await asyncio.sleep(0)
    async with db.write() as session:
        assert await session.value("SELECT count(*) FROM ladder_pending") > 0
    await rating


async def test_running_totals_are_what_summing_afresh_gives(session):
    for one in random_results(4, 40, 5):
        await ladder.record(session, one)
        if one.match_id % 6 == 0:
            earlier = one.match_id - 2
            if not any([await ladder.disqualify(session, GUILD, earlier, user) for user in (ANN, BO)]):
                await ladder.void(session, GUILD, earlier)
        if one.match_id % 9 == 0:
            await rate_pending(session)
    running = await all_that_shows(session, 5)
    await session.run("DELETE FROM ladder_totals")
    for user in range(1, 6):
        await ladder.update_person(session, GUILD, user)
    assert await all_that_shows(session, 5) == running
