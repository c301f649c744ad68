"""Fits Seeker's weights to seeded self-play, and writes them to engine/seeker/agents/weights.py.

What each feature adds to a final score is learnt from games of `normal`, by temporal differences. How far a
foretold lead can be trusted is then learnt from games between levels 3 to 5. It takes about seven minutes.
"""

import sys
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.calibration import play
from data.content import load_game
from engine.seeker.agents import weights
from engine.seeker.agents.normal import Normal
from engine.seeker.agents.odds import Odds, nearness
from engine.seeker.content import SPELL_NAMES
from scripts.fitting import DIGITS, fit_shares, write_weights

GAMES = {2: 4000, 3: 1000, 4: 800}
GAMES_FOR_TRUST = 1200
TRACE = 0.4
"""How much of a later round's surprise is laid to this round's features. Less is steadier, but biased."""
RIDGE = 30


class Patient(Normal):
    """Keeps its cards a little longer, as the stronger levels do."""

    thrift = 1.3


def self_play(game, seats, seed):
    """The state as each round began, and the outcome."""
    state, rng, player, openings = game.setup(seats, seed), Random(seed), Patient(game.rules), []
    while actors := game.to_act(state):
        if game.stage(state) == len(openings):
            openings.append(state.copy())
        seat = actors[0]
        game.play(state, seat, player(game.view(state, seat), game.legal(state, seat), rng))
    return openings, game.outcome(state)


def measured(game, odds, state):
    """Each seat's features and points, with every hand face up."""
    model, _ = odds.as_seen(game.view(state, 0))
    model.hands, model.unseen = state.hands, [0] * state.seats
    features, seats = odds.features, range(state.seats)
    rows = [features.of(model, seat, odds.fresh, features.rounds_left(model)) for seat in seats]
    return rows, [features.points(model, seat, odds.fresh) for seat in seats]


def fit_scores(game, odds, played):
    """Least-squares temporal differences, on each seat's distance from the table's mean."""
    left, right = 0, 0
    for openings, outcome in played:
        tables, points = zip(*(measured(game, odds, state) for state in openings), strict=True)
        features = np.array([[list(row.values()) for row in table] for table in tables])
        features -= features.mean(axis=1, keepdims=True)
        traces, following = features.copy(), np.concatenate([features[1:], 0 * features[:1]])
        for at in range(1, len(traces)):
            traces[at] += TRACE * traces[at - 1]
        left += np.einsum("rsf,rsg->fg", traces, features - following)
        right += np.einsum("rsf,rs->f", traces, np.diff([*points, outcome.scores], axis=0))
    fitted = np.linalg.solve(left + RIDGE * np.eye(len(right)), right)
    return {name: round(float(weight), DIGITS) for name, weight in zip(tables[0][0], fitted, strict=True)}


def lingering(played):
    """How much likelier than the average card each spell is to be in a hand rather than in the deck."""
    states = [state for openings, _ in played for state in openings]
    held = Counter(spell for state in states for hand in state.hands for spell in hand)
    undrawn = Counter(spell for state in states for spell in state.deck)
    usual = held.total() / undrawn.total()
    return {spell: round(held[spell] / undrawn[spell] / usual, 2) for spell in SPELL_NAMES}


def fit_trust(game, odds, played):
    tables, won = [], []
    for openings, outcome in played:
        result = [(rank == 1) / len(outcome.winners) for rank in outcome.ranks]
        for state in openings:
            model, mix = odds.as_seen(game.view(state, state.round % state.seats))
            rounds = odds.features.rounds_left(model)
            scores = odds.final_scores(model, mix, rounds)
            tables.append([[score * near for near in nearness(rounds).values()] for score in scores])
            won.append(result)
    return dict(zip(nearness(1), fit_shares(tables, won), strict=True))


def main():
    game = load_game("seeker")
    odds, path = Odds(game.rules), Path(weights.__file__)
    played = {
        seats: [self_play(game, seats, f"fit {seats} {number}") for number in range(count)]
        for seats, count in GAMES.items()
    }
    models = {
        "LINGERING": lingering(played[2]),
        "SCORE_WITH_TWO": fit_scores(game, odds, played[2]),
        "SCORE_WITH_MORE": fit_scores(game, odds, played[3] + played[4]),
    }
    vars(weights).update(models)  # The next fit is of what these foretell.
    mixed = [play(game, f"trust {number}") for number in range(GAMES_FOR_TRUST)]
    models["TRUST_WITH_TWO"] = fit_trust(game, odds, [each for each in mixed if len(each[1].ranks) == 2])
    models["TRUST_WITH_MORE"] = fit_trust(game, odds, [each for each in mixed if len(each[1].ranks) > 2])
    write_weights(path, Path(__file__).name, models)


if __name__ == "__main__":
    main()
