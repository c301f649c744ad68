"""Leaving a game never pays, and voiding a cheat's wins spares what was won against them."""

from random import Random

import pytest
from msgspec.structs import replace

from data import ladder
from data.ladder.pages import SORTS
from data.ladder.rating import DAY
from tests.data.ladder.results import GUILD, places, random_results, rate_pending, record_all, result

PLAYERS = range(1, 7)
CHEAT = 1


async def ladders(session):
    """By each order, everyone's row."""
    return [{row.user_id: row for row in await places(session, sort=sort)} for sort in SORTS]


async def ladders_after(session, one):
    await session.run("SAVEPOINT trial")
    await ladder.record(session, one)
    after = await ladders(session)
    await session.run("ROLLBACK TO trial")
    return after


def ahead_of(player, rows):
    return {other for other, row in rows.items() if player not in rows or row.rank < rows[player].rank}


@pytest.mark.parametrize("seed", range(3))
async def test_leaving_passes_nobody_and_is_never_better_than_coming_last(session, seed):
    rng = Random(seed)
    for played in random_results(seed, 20, len(PLAYERS)):
        *rivals, leaver = rng.sample(PLAYERS, rng.randint(2, 4))
        last = result(99, *rivals, leaver, ended_at=played.ended_at, rounds=rng.choice([1, 12]))
        left = replace(last, finishers=(*last.finishers[:-1], replace(last.finishers[-1], abandoned=True)))
        orders = (
            await ladders(session),
            await ladders_after(session, last),
            await ladders_after(session, left),
        )
        for before, having_stayed, having_left in zip(*orders, strict=True):
            assert having_left[leaver].rating <= having_stayed[leaver].rating
            # The rivals' own gains do differ: a win by resignation is worth less, so that none is farmed.
            assert ahead_of(leaver, having_left) >= ahead_of(leaver, having_stayed) - set(rivals)
            if leaver in before:
                assert having_left[leaver].rating < before[leaver].rating
                assert ahead_of(leaver, having_left) >= ahead_of(leaver, before) - set(rivals)
        await ladder.record(session, played)


async def void_the_cheats_wins(session):
    """Each player's row before and after."""
    before = (await ladders(session))[0]
    await ladder.pin_skill(session, GUILD, CHEAT)
    for match_id in await ladder.unbeaten(session, GUILD, CHEAT):
        assert await ladder.disqualify(session, GUILD, match_id, CHEAT) or await ladder.void(
            session, GUILD, match_id
        )
    await rate_pending(session)
    return before, (await ladders(session))[0]


def with_a_cheat(seed, most_seats):
    rng = Random(seed)
    for match_id in range(1, 31):
        order = rng.sample(PLAYERS, rng.randint(2, most_seats))
        if rng.random() < 0.5:
            order.sort(key=lambda player: player != CHEAT)
        yield result(match_id, *order, ended_at=match_id * DAY / 4)


def who_beat_the_cheat(results):
    orders = [[seat.user_id for seat in one.finishers] for one in results]
    return {player for order in orders if CHEAT in order for player in order[: order.index(CHEAT)]}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("most_seats", [2, 4])
async def test_whoever_beat_a_cheat_keeps_their_rating_and_wins(session, seed, most_seats):
    await record_all(session, results := list(with_a_cheat(seed, most_seats)))
    before, after = await void_the_cheats_wins(session)
    assert before[CHEAT].wins and not after[CHEAT].wins and who_beat_the_cheat(results)
    for player in who_beat_the_cheat(results):
        assert after[player].rating >= before[player].rating and after[player].wins >= before[player].wins


@pytest.mark.parametrize("seed", range(4))
async def test_at_any_table_a_win_over_a_cheat_is_worth_what_it_was(session, seed):
    """Each champion plays only that game."""
    rng, results, champions = Random(seed), list(with_a_cheat(seed, 4)), range(11, 16)
    for champion, index in zip(champions, rng.sample(range(10, 30), len(champions)), strict=True):
        results[index] = result(index + 1, champion, CHEAT, ended_at=results[index].ended_at)
    await record_all(session, results)
    before, after = await void_the_cheats_wins(session)
    assert after[CHEAT].rating < before[CHEAT].rating
    assert [after[player].rating for player in champions] == [before[player].rating for player in champions]
    assert all(after[player].wins >= before[player].wins for player in who_beat_the_cheat(results))
