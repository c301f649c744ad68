"""Fits Towers' chance of winning to seeded self-play: python scripts/fit_towers.py

It rewrites engine/towers/agents/weights.py, with a model for two players and one for more in each rule set.
"""

import sys
from pathlib import Path
from random import Random

import numpy as np

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from data.content import load_game  # noqa: E402
from engine.levels import computer  # noqa: E402
from engine.towers.actions import END_TURN  # noqa: E402
from engine.towers.agents.features import NAMES, Features  # noqa: E402
from scripts.fitting import fit_shares, write_weights  # noqa: E402

MODELS = {
    "RACE_DUEL": ("race", (2,), 12_000),
    "RACE": ("race", (3, 4, 5, 6), 4_000),
    "PUBLISHED_DUEL": ("published", (2,), 7_000),
    "PUBLISHED": ("published", (3, 4, 5, 6), 2_500),
}
"""The rule set, the numbers of players and the number of games."""
LEVELS = ("level3", "level4", "normal", "normal")
VARIANTS = (*[{}] * 7, {"spells": "all"}, {"spells": "all"}, {"memory": "true"})
MOST_POSITIONS = 24
"""From one game, so that the few long games do not outweigh the rest."""
RIDGE = 3.0


def play(game, features, seats, seed):
    """The features between turns as one seat sees them, and each seat's share of the win."""
    rng = Random(seed)
    players = [computer(game, rng.choice(LEVELS)) for _ in range(seats)]
    state, watcher = game.setup(seats, seed), rng.randrange(seats)
    tables = [features.rows(state, watcher, tuple(state.hands[watcher]))]
    while not state.ending:
        seat, kept = state.mover, tuple(state.hands[watcher])
        legal = game.legal(state, seat)
        action = players[seat](game.view(state, seat), legal, rng) if legal[1:] else legal[0]
        game.play(state, seat, action)
        if action == END_TURN and not state.ending:
            # Level 8 asks before its draw, and a review after it.
            tables.append(features.rows(state, watcher, rng.choice([kept, tuple(state.hands[watcher])])))
    winners = game.outcome(state).winners
    sample = rng.sample(tables, min(len(tables), MOST_POSITIONS))
    return np.array(sample, dtype=np.float32), [(seat in winners) / len(winners) for seat in range(seats)]


def fit(name, rules, seat_counts, count):
    games = [load_game("towers", {"rules": rules, **variant}) for variant in VARIANTS]
    variants = [(game, Features(game.rules)) for game in games]
    rng, tables, won = Random(name), [], []
    for number in range(count):
        seen, result = play(*rng.choice(variants), rng.choice(seat_counts), f"fit {name} {number}")
        tables += list(seen)
        won += [result] * len(seen)
    print(f"{name}: {len(tables):,} positions from {count:,} games", flush=True)
    return dict(zip(NAMES, fit_shares(tables, won, RIDGE), strict=True))


def main():
    models = {name: fit(name, *settings) for name, settings in MODELS.items()}
    write_weights(ROOT / "engine/towers/agents/weights.py", "fit_towers.py", models)


if __name__ == "__main__":
    main()
