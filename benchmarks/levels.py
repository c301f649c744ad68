"""Each level against the one below it: python benchmarks/levels.py GAME [--option rules=published]

Two players take turns to begin. A step should be won in 55 to 80% of games, and the last in at least 65%
(60% in Seeker).
"""

import argparse
import sys
from pathlib import Path

from msgspec import json

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bot.cli.balance import report
from bot.cli.selfplay import Series, play_series
from data.content import load_game
from engine.registry import GAME_KEYS

LEAST, MOST = 0.55, 0.80
LEAST_AT_THE_TOP = {"seeker": 0.60}
LONGEST_DECISION = 2.0


def step(game, level, given):
    agents = (f"level{level}", f"level{level - 1}")
    series = Series(game.key, json.encode(game.content), game.options, agents, f"{given.seed} {level}")
    summary = report(series, list(play_series(series, range(1, given.games + 1), given.jobs)))
    share, (low, high) = summary.wins[0] / given.games, summary.win_intervals[0]
    mean, longest = summary.mean_thinking_seconds[0], summary.longest_thinking_seconds[0]
    print(
        f"{game.key} {level} v {level - 1}: {share:.1%} ({low:.0%} to {high:.0%}) of {given.games}; "
        f"a decision takes {mean * 1000:.1f} ms, at most {longest * 1000:.0f}; {summary.seconds:.0f} s",
        flush=True,
    )
    least = LEAST_AT_THE_TOP.get(game.key, 0.65) if level == 8 else LEAST
    return least <= share <= MOST and longest <= LONGEST_DECISION


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("key", metavar="GAME", choices=GAME_KEYS)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--levels", type=int, nargs="+", choices=range(2, 9), default=range(2, 9))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", default="levels")
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    game = load_game(given.key, dict(option.split("=") for option in given.option))
    met = [step(game, level, given) for level in given.levels]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
