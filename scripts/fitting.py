"""Fits the weights that `engine/linear_model.py` runs, and writes them as a module. It needs numpy.

Each game's `fit_GAME.py` plays seeded games and passes their features here. Nothing here is random.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

DIGITS = 4
_MOST_STEPS = 50

Row = Sequence[float]


def fit_logistic(rows: Sequence[Row], won: Row, ridge: float = 1.0) -> list[float]:
    """Weights for `logistic(weighted_sum(weights, row))`. For an intercept, give a feature that is always 1.

    A result may be any chance from 0 to 1. `ridge` pulls the weights towards 0.
    """
    features, results = np.asarray(rows, dtype=float), np.asarray(won, dtype=float)
    pairs = np.stack([features, np.zeros_like(features)], axis=1)
    return _newton([(pairs, np.stack([results, 1 - results], axis=1))], ridge)


def fit_shares(tables: Sequence[Sequence[Row]], won: Sequence[Row], ridge: float = 1.0) -> list[float]:
    """Weights for `shares([weighted_sum(weights, row) for row in table])`, with any numbers of seats.

    A table has a row of features for each seat, and its result has each seat's share of the win.
    """
    by_seats = defaultdict(list)
    for table, result in zip(tables, won, strict=True):
        by_seats[len(table)].append((table, result))
    batches = [
        [np.asarray(part, dtype=float) for part in zip(*each, strict=True)] for each in by_seats.values()
    ]
    return _newton(batches, ridge)


def _newton(batches: Sequence[Sequence[Any]], ridge: float) -> list[float]:
    """Minimises the log loss of a softmax. A batch is features by (table, seat, feature), and results."""
    size = batches[0][0].shape[2]
    weights = np.zeros(size)
    for _ in range(_MOST_STEPS):
        slope, curvature = ridge * weights, ridge * np.eye(size)
        for features, results in batches:
            strengths = features @ weights
            chances = np.exp(strengths - strengths.max(axis=1, keepdims=True))
            chances /= chances.sum(axis=1, keepdims=True)
            centred = (features - np.einsum("ts,tsf->tf", chances, features)[:, None]).reshape(-1, size)
            slope -= results.ravel() @ centred
            curvature += centred.T @ (centred * chances.reshape(-1, 1))
        step = np.linalg.solve(curvature, slope)
        weights -= step
        if np.abs(step).max() < 10 ** -(DIGITS + 1):
            return [round(float(weight), DIGITS) + 0.0 for weight in weights]
    raise ArithmeticError("the fit did not settle: try a larger ridge")


def write_weights(path: Path, script: str, models: Mapping[str, Mapping[str, float]]) -> None:
    """Write a module with a constant for each model: its weights by their features' names, in order."""
    text = f'"""Fitted to self-play by `python scripts/{script}`, which writes this file."""\n'
    for name, weights in models.items():
        entries = "".join(f'    "{feature}": {weight},\n' for feature, weight in weights.items())
        text += f"\n{name} = {{\n{entries}}}\n"
    path.write_text(text, encoding="utf-8")
