"""Running a fitted model: a weighted sum of features, turned into a chance. `scripts/fitting.py` fits it."""

from collections.abc import Iterable, Sequence
from math import exp, tanh
from operator import mul


def weighted_sum(weights: Iterable[float], features: Iterable[float]) -> float:
    total: float = sum(map(mul, weights, features))
    return total


def logistic(log_odds: float) -> float:
    """The chance that has these log odds. Written with `tanh`, which cannot overflow."""
    return 0.5 + 0.5 * tanh(log_odds / 2)


def shares(strengths: Sequence[float]) -> list[float]:
    """Each seat's chance of winning, from each seat's weighted sum. They add up to 1."""
    most = max(strengths)
    odds = [exp(strength - most) for strength in strengths]
    total = sum(odds)
    return [each / total for each in odds]
