from data import ladder, memberships
from data.ladder.seasons import Season, seasons
from data.memberships import Membership
from data.results import RatingChange
from tests.data.ladder.results import (
    ANN,
    BO,
    CY,
    GUILD,
    OTHER_GUILD,
    all_that_shows,
    places,
    record_all,
    result,
    start_season,
)


async def ratings(session, *where, **how):
    return {place.user_id: place.rating for place in await places(session, *where, **how)}


async def test_a_rated_match_reports_each_change_in_seat_order(session):
    assert await ladder.record(session, result(1, BO, ANN, ranks=[2, 1])) == [
        RatingChange(BO, 1000, 956, provisional=True),
        RatingChange(ANN, 1000, 1056, provisional=True),
    ]


async def test_recording_a_match_twice_changes_nothing_and_reports_the_same(session):
    first, *_ = await record_all(session, (result(n, ANN, BO) for n in range(1, 7)))
    before = await all_that_shows(session, 2)
    assert await ladder.record(session, result(1, BO, ANN)) == first
    assert await all_that_shows(session, 2) == before


async def test_an_unrated_match_is_stored_and_moves_no_ladder(session):
    assert await ladder.record(session, result(1, ANN, BO, None)) == []
    assert await places(session) == []
    assert [row["match"] for row in await ladder.export_person(session, ANN)] == [1]


async def test_a_match_with_one_known_person_cannot_be_rated(session):
    assert await ladder.record(session, result(1, ANN, None, rated=True)) == []
    assert await places(session) == []


async def test_a_rating_is_provisional_until_the_fifth_game(session):
    changes = await record_all(session, (result(n, ANN, 10 + n) for n in range(1, 7)))
    assert [own.provisional for own, _ in changes] == [True] * 4 + [False] * 2


async def test_each_game_has_its_own_ladder_and_all_count_overall(session):
    await ladder.record(session, result(1, ANN, BO))
    own, _ = await ladder.record(session, result(2, ANN, CY, game="towers"))
    assert (own.before, own.after) == (1000, 1056)
    assert await ratings(session, "seeker") == {ANN: 1056, BO: 956}
    assert await ratings(session, "towers") == {ANN: 1056, CY: 956}
    assert (await ratings(session))[ANN] == 1108


async def test_servers_share_nothing(session):
    await record_all(session, [result(1, ANN, BO), result(2, CY, ANN, guild_id=OTHER_GUILD)])
    assert await ratings(session) == {ANN: 1056, BO: 956}
    assert await ratings(session, guild_id=OTHER_GUILD) == {CY: 1056, ANN: 956}


async def test_beating_one_account_thirty_times_gains_less_than_beating_four_once(session):
    await record_all(session, (result(n, ANN, BO, game=["seeker", "towers"][n % 2]) for n in range(1, 31)))
    await record_all(session, (result(n, CY, n) for n in range(31, 35)))
    overall = await ratings(session)
    assert 1000 < overall[ANN] < overall[CY]


async def test_friends_who_take_turns_to_win_keep_playing_for_full_stakes(session):
    *_, (winner, loser) = await record_all(
        session, (result(n, *[(ANN, BO), (BO, ANN)][n % 2]) for n in range(1, 21))
    )
    assert winner.after - winner.before > 20 < loser.before - loser.after


async def test_a_seat_that_was_left_counts_as_a_game_but_sets_no_best_score(session):
    await ladder.record(session, result(1, ANN, BO, scores=[20, 70], left=[BO]))
    assert [(place.games, place.wins, place.best) for place in await places(session)] == [
        (1, 1, 20),
        (1, 0, None),
    ]


async def test_a_shared_win_is_a_win_for_each(session):
    await ladder.record(session, result(1, ANN, BO, CY, ranks=[1, 1, 3]))
    assert [(place.rank, place.wins) for place in await places(session)] == [(1, 1), (1, 1), (3, 0)]


async def test_a_ladder_shows_the_name_that_the_server_now_has(session):
    await ladder.record(session, result(1, ANN, BO))
    await memberships.save(session, Membership(ANN, GUILD, "Annie", "ann"))
    await ladder.record(session, result(2, ANN, BO))
    assert (await places(session))[0].name == "Annie"


async def test_a_new_season_starts_afresh_and_the_old_one_stays_readable(session):
    await record_all(session, (result(n, ANN, BO) for n in range(1, 5)))
    old = await places(session)
    await start_season(session, GUILD, "", 5.0)
    await ladder.record(session, result(5, ANN, BO))
    assert await ratings(session, season=2) == {ANN: 1056, BO: 956}
    assert await places(session, season=1) == old


async def test_a_season_is_read_back_as_it_was_begun(session):
    begun = [Season(1, "Winter cup", 5.0), Season(2, "", 6.0, (2026, 2), repeat=2), Season(3, "", 7.0)]
    for season in begun:
        await ladder.start_season(session, GUILD, season)
    assert await seasons(session, GUILD) == begun[::-1]
    assert await seasons(session, OTHER_GUILD) == []
