"""Whether the chance of winning is true: python benchmarks/calibration.py GAME [--option rules=published]

Half of the games have two players, and the rest any other number. Each seat's level is drawn from 3 to 5.
Every seat's chance is taken as each stage begins. In each tenth of the range, the share of those chances
that ended in a win should be within 5 points of their mean.
"""

import argparse
import sys
from pathlib import Path
from random import Random
from statistics import fmean

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from data.content import load_game
from engine.levels import computer
from engine.registry import GAME_KEYS

LEVELS = ("level3", "level4", "normal")
TOLERANCE = 0.05


def play(game, seed):
    """The state as each stage of one game began, and the outcome."""
    rng = Random(seed)
    seats = 2 if rng.random() < 0.5 else rng.choice(game.seats[1:])
    players = [computer(game, rng.choice(LEVELS)) for _ in range(seats)]
    state, openings = game.setup(seats, seed), []
    while actors := game.to_act(state):
        if game.stage(state) == len(openings):
            openings.append(game.copy(state))
        seat = actors[0]
        legal = game.legal(state, seat)
        game.play(state, seat, players[seat](game.view(state, seat), legal, rng) if legal[1:] else legal[0])
    return openings, game.outcome(state)


def forecasts(game, games, seed):
    """Pairs of a chance and whether that seat won."""
    coach = game.coach()
    for number in range(games):
        openings, outcome = play(game, f"{seed} {number}")
        for state in openings:
            for seat, rank in enumerate(outcome.ranks):
                yield coach.chance(game.view(state, seat), seat), rank == 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("key", metavar="GAME", choices=GAME_KEYS)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", default="calibration")
    given = parser.parse_args()
    game = load_game(given.key, dict(option.split("=") for option in given.option))
    made, gaps = list(forecasts(game, given.games, given.seed)), []
    for tenth in range(10):
        if within := [pair for pair in made if min(9, int(pair[0] * 10)) == tenth]:
            said, won = map(fmean, zip(*within, strict=True))
            gaps.append(abs(said - won))
            print(
                f"{tenth * 10:3} to {tenth * 10 + 10:3}%: said {said:.1%}, won {won:.1%}, of {len(within):,}"
            )
    brier = fmean((chance - won) ** 2 for chance, won in made)
    print(f"The widest gap is {max(gaps) * 100:.1f} points. Brier score {brier:.3f}.")
    sys.exit(len(gaps) < 10 or max(gaps) > TOLERANCE)


if __name__ == "__main__":
    main()
