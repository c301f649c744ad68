from math import log

from pytest import approx

from engine.linear_model import logistic, shares, weighted_sum


def test_log_odds_become_a_chance():
    assert logistic(weighted_sum([log(3), 5.0], [1, 0])) == approx(0.75)


def test_shares_are_in_proportion_to_the_odds():
    assert shares([0, log(2), log(5)]) == approx([1 / 8, 2 / 8, 5 / 8])


def test_a_huge_lead_does_not_overflow():
    assert (logistic(-1e6), logistic(1e6), shares([1e6, 0])) == (0, 1, [1, 0])
