from dataclasses import replace
from itertools import product
from random import Random

import pytest

from engine.contract import rank
from engine.tournament.draw import draw_heats
from engine.tournament.standings import TableResult, finalists, leaders, standings


def played(*players, ranks=None, left=()):
    return TableResult(players, True, ranks or range(1, len(players) + 1), left)


def points(table):
    return [table.points(player) for player in table.players]


@pytest.mark.parametrize(
    ("ranks", "expected"),
    [
        ((2, 1, 4, 3), [4, 6, 0, 2]),
        ((1, 1, 3, 3), [5, 5, 1, 1]),
        ((1, 2, 2), [6, 1.5, 1.5]),
        ((2, 1), [0, 6]),
    ],
)
def test_places_score_and_ties_share(ranks, expected):
    assert points(played(*range(len(ranks)), ranks=ranks)) == expected


@pytest.mark.parametrize("size", [2, 3, 4])
def test_every_table_averages_three(size):
    for ranks in product(range(1, size + 1), repeat=size):
        assert sum(points(played(*range(size), ranks=ranks))) == 3 * size


def test_those_who_stayed_take_the_top_places_and_whoever_left_gets_nothing():
    assert points(played(0, 1, 2, 3, left={0, 2})) == [0, 6, 0, 4]
    assert points(deserted := played(0, 1, left={0, 1})) == [0, 0] and not deserted.winners


def test_a_bye_or_a_void_table_scores_three_and_is_no_win():
    rows = standings(range(5), [TableResult([0], True), TableResult([1, 2], True), TableResult([3, 4])])
    assert [(row.points, row.wins, row.played) for row in rows] == [(3, 0, 1)] * 3 + [(0, 0, 0)] * 2


def test_equal_points_are_split_by_wins():
    rows = standings(range(4), [played(0, 1, 2), played(3, 1, 0)])
    assert [(row.player, row.points, row.rank, row.ahead_on) for row in rows[:3]] == [
        (3, 6, 1, "opponents"),
        (0, 6, 2, "wins"),
        (1, 6, 3, None),
    ]


def test_then_by_the_opponents_points_and_then_the_rank_is_shared():
    rows = standings(range(7), [played(0, 1), played(2, 3), played(4, 5), TableResult([5], True)])
    assert [(row.player, row.opponents, row.rank, row.ahead_on) for row in rows[:3]] == [
        (4, 3, 1, "opponents"),
        (0, 0, 2, None),
        (2, 0, 2, None),
    ]


def test_a_lot_decides_the_last_seat_in_the_final_and_only_that():
    rows = standings(range(6), [played(0, 1), played(0, 1), played(2, 3), played(4, 5)])
    drawn = [finalists(rows, 2, (), str(seed)) for seed in range(20)]
    assert {(*sorted(each.players), *each.by_lot) for each in drawn} == {(0, 2, 2), (0, 4, 4)}
    assert finalists(rows, 3, (), "").by_lot == []


def test_a_finalist_who_is_gone_or_left_a_heat_gives_way_to_the_next():
    rows = standings(range(4), [played(0, 1, 2, 3), played(0, 1, 2, 3), played(0, 1, 2, 3, left={0})])
    assert sorted(finalists(rows, 2, {1}, "").players) == [2, 3]


def test_the_leader_is_someone_who_has_scored():
    rows = standings(range(3), [played(0, 1, 2)])
    assert [leaders(rows, barred) for barred in ((), {0}, {0, 1})] == [[0], [1], []]


def random_table(rng, players):
    """Some are voided, and some have shared places or someone who left."""
    if len(players) == 1:
        return TableResult(players, True, [1])
    ranks = rank([rng.randrange(4) for _ in players]) if rng.random() < 0.9 else None
    return TableResult(players, True, ranks, [player for player in players if rng.random() < 0.15])


@pytest.mark.parametrize("seed", range(12))
def test_leaving_a_table_never_improves_a_rank(seed):
    rng = Random(seed)
    players = range(rng.randint(5, 11))
    heats = draw_heats(len(players), rng.randint(2, 4), rng.randint(1, 2), str(seed))
    tables = [random_table(rng, table) for heat in heats for table in heat]
    stayed = {row.player: row for row in standings(players, tables)}
    for index, table in enumerate(tables):
        for player in set(table.players) - set(table.left):
            left = [*tables[:index], replace(table, left=[*table.left, player]), *tables[index + 1 :]]
            row = next(row for row in standings(players, left) if row.player == player)
            assert row.rank >= stayed[player].rank and row.merit < stayed[player].merit
