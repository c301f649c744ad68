"""Fits Seek the Horizon's model to self-play, in about five minutes: python scripts/fit_horizon.py

It writes engine/horizon/agents/weights.py, the same every time. It needs numpy (benchmarks/requirements.txt).
First it learns how many more turns a ship needs, and then what chance of winning a lead in turns gives.
"""

import sys
from collections.abc import Iterator
from importlib import reload
from pathlib import Path
from random import Random
from typing import Any, cast

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.calibration import play
from data.content import load_game
from engine.horizon.actions import BuyPoint, BuyReputation, EndTurn, Hire
from engine.horizon.agents import forecast, weights
from engine.horizon.agents.features import Features, features
from engine.horizon.game import Horizon
from engine.horizon.state import State
from engine.levels import Lapsing
from scripts.fitting import DIGITS, fit_shares, write_weights

VOYAGES, RACES = 4000, 900
"""The games for each of the two fits."""
CARE, WHIMS = 0.95, 0.12
"""Lapses, and purchases made on a whim, show the model positions that `normal` would avoid."""
TRACE = 0.8
"""Temporal-difference learning's lambda: how far a target follows the game, not the next estimate."""
RIDGE, PASSES = 30, 16

FULL, SHORT = (cast(Horizon, load_game("horizon", {"length": length})) for length in ("full", "short"))


def table(game: Horizon, state: State) -> list[Features]:
    return [features(game.rules, state, seat) for seat in range(len(state.ships))]


def voyages(seed: str) -> Iterator[tuple[list[Features], bool]]:
    """For each seat of one game, its features as each turn began, and whether it won."""
    rng = Random(seed)
    game, seats = SHORT if rng.random() < 0.1 else FULL, 2 if rng.random() < 0.8 else rng.choice((3, 4))
    player, state = Lapsing(game.agent("easy"), game.agent("normal"), CARE), game.setup(seats, seed)
    tables: list[list[Features]] = []
    while not state.ending:
        if state.turns_done == len(tables):
            tables.append(table(game, state))
        seat = state.turn.seat
        legal = game.legal(state, seat)
        action = player(game.view(state, seat), legal, rng) if legal[1:] else legal[0]
        if isinstance(action, Hire | BuyPoint | BuyReputation) and rng.random() < WHIMS:
            hires = [each for each in legal if isinstance(each, Hire) and each.replacing is None]
            others = [each for each in legal if isinstance(each, BuyPoint | BuyReputation | EndTurn)]
            action = rng.choice([*hires, *others])
        game.play(state, seat, action)
    for seat, ship in enumerate(state.ships):
        yield [each[seat] for each in tables], ship.points >= game.rules.winning_points


def fit_turns(rows: Any, moves: Any, left: Any, won: Any) -> Any:
    """Least squares on the turns that a ship went on to take. A loser's last estimate stands for its rest.

    For each row, `moves` is whether the ship is to play, and `left` how many rows of its game follow.
    """
    known = (left > 0) | won
    seen = rows[known]
    inverse = np.linalg.inv(seen.T @ seen + RIDGE * np.eye(rows.shape[1]))
    backwards = [np.nonzero(left == count)[0] for count in range(1, left.max() + 1)]
    estimates = left / 2
    for _ in range(PASSES):
        targets = np.where(won, 1, estimates)
        for at in backwards:
            targets[at] = moves[at] + (1 - TRACE) * estimates[at + 1] + TRACE * targets[at + 1]
        fitted = (inverse @ (seen.T @ targets[known])).round(DIGITS)
        estimates = rows @ fitted
    return fitted


def turns_models() -> dict[str, dict[str, float]]:
    columns: dict[str, int] = {}
    sparse, left, won = [], [], []
    for number in range(VOYAGES):
        for ships, winner in voyages(f"voyage {number}"):
            for ship in ships:
                places = [columns.setdefault(name, len(columns)) for name in ship]
                sparse.append((np.array(places), np.array(list(ship.values()), dtype=float)))
            left += reversed(range(len(ships)))
            won += [winner] * len(ships)
    rows = np.zeros((len(sparse), len(columns)))
    for row, (at, values) in zip(rows, sparse, strict=True):
        row[at] = values
    facts = rows[:, columns["waits"]] == 0, np.array(left), np.array(won)
    rough = fit_turns(rows, *facts)
    phases = np.array([forecast.phases(turns) for turns in rows @ rough])
    by_phase = np.split(fit_turns(np.hstack([rows * phase[:, None] for phase in phases.T]), *facts), 3)
    return {
        model: {name: float(fitted[columns[name]]) + 0.0 for name in sorted(columns)}
        for model, fitted in zip(("ROUGHLY", "THROUGHOUT", "EARLY", "LATE"), (rough, *by_phase), strict=True)
    }


def race_model() -> dict[str, float]:
    """Fitted to players of mixed levels, since a person's lead is less safe than `normal`'s."""
    tables, results = [], []
    for number in range(RACES):
        game = SHORT if number % 4 == 0 else FULL
        openings, outcome = play(game, f"race {number}")
        for state in openings:
            ships = table(game, state)
            race = forecast.race_features(ships, [forecast.turns_to_go(ship) for ship in ships])
            tables.append([list(row.values()) for row in race])
            results.append([(rank == 1) / len(outcome.winners) for rank in outcome.ranks])
    return dict(zip(race[0], fit_shares(tables, results), strict=True))


def save(models: dict[str, dict[str, float]]) -> None:
    write_weights(Path(weights.__file__), "fit_horizon.py", models)
    reload(weights)
    reload(forecast)


if __name__ == "__main__":
    turns = turns_models()
    save({**turns, "RACE": weights.RACE})
    save({**turns, "RACE": race_model()})
