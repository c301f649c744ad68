import pytest

from data import bans, bulletins, ladder, outbox
from data.ladder.posts import LEADERBOARD, PODIUM
from data.ladder.standings import OVERALL
from tests.data.ladder.results import (
    ANN,
    BO,
    CY,
    DI,
    GUILD,
    OTHER_GUILD,
    rate_pending,
    record_all,
    result,
    start_season,
)

POSTS = [(LEADERBOARD, OVERALL), (LEADERBOARD, "seeker"), (LEADERBOARD, "towers"), (PODIUM, "1")]


@pytest.fixture
async def edited(session):
    """Season 1 had Ann and Di. Gives the subjects of the posts owed an edit since it was last asked."""
    await ladder.record(session, result(1, ANN, DI))
    await start_season(session, GUILD, "", 0)
    await record_all(session, [result(2, ANN, BO), result(3, BO, CY)])
    for topic, subject in POSTS:
        await bulletins.owe(session, GUILD, topic, subject, 5, 0)

    async def since():
        owners = [owner for _, owner in (await outbox.due(session, 0))[0]]
        owed = [await bulletins.load(session, owner.id) for owner in owners]
        await session.run("DELETE FROM outbox")
        return {bulletin.subject for bulletin in owed}

    await since()
    return since


async def test_a_result_refreshes_only_the_ladders_that_it_is_on(session, edited):
    await record_all(session, [result(4, ANN, BO, rated=False), result(5, ANN, BO, guild_id=OTHER_GUILD)])
    assert await edited() == set()
    await ladder.record(session, result(6, ANN, BO, game="towers"))
    assert await edited() == {OVERALL, "towers"}


async def test_a_void_refreshes_and_so_does_the_rerating_after_it(session, edited):
    await ladder.void(session, GUILD, 2)
    assert await edited() == {OVERALL, "seeker"}
    await rate_pending(session)
    assert await edited() == {OVERALL, "seeker"}
    await ladder.void(session, GUILD, 1)
    assert await edited() == {"1"}


async def test_a_ban_an_unban_and_an_erasure_refresh_where_the_person_shows(session, edited):
    for change in (bans.add, bans.lift):
        await change(session, GUILD, CY)
        await ladder.update_person(session, GUILD, CY)
        assert await edited() == {OVERALL, "seeker"}
    await ladder.forget_person(session, ANN)
    assert await edited() == {OVERALL, "seeker", "1"}


async def test_a_new_season_refreshes_every_leaderboard(session, edited):
    await start_season(session, GUILD, "", 0)
    assert await edited() == {OVERALL, "seeker", "towers"}
