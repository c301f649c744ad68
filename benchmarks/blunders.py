"""Whether a review finds a planted blunder: python benchmarks/blunders.py GAME [--option rules=published]

`hard` plays `normal`, and makes one blunder: at its first chance after a round drawn at random. Each game's
file in `planted/` says what a blunder is, in the game's own terms and without asking the coach.
It is found if one of the review's moments is a line that holds it.
"""

import argparse
import sys
from importlib import import_module
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bot.cli.selfplay import record_of
from data.content import load_game
from engine.registry import GAME_KEYS
from engine.review import review

LEAST_FOUND, MOST_SECONDS = 0.8, 10
LAST_ROUND = 6
"""Later than this, many games are over."""


def planted(game, seed):
    """A record, the blunderer's seat and the blunder's place among the actions. None if no chance came."""
    rng, blunder = Random(seed), import_module(f"planted.{game.key}").blunder
    seat, earliest = rng.randrange(2), rng.randrange(LAST_ROUND)
    state, moves, at, script = game.setup(2, seed), [], None, []
    while actors := game.to_act(state):
        actor = actors[0]
        view, legal = game.view(state, actor), game.legal(state, actor)
        if actor == seat and at is None and game.rounds_played(state) >= earliest:
            script = list(blunder(game, view, legal, rng))
            at = len(moves) if script else None
        if actor == seat and script:
            action = script.pop(0)
        else:
            action = (
                game.agent("hard" if actor == seat else "normal")(view, legal, rng) if legal[1:] else legal[0]
            )
        moves.append((actor, action))
        game.play(state, actor, action)
    return None if at is None else (record_of(game, seed, ["A", "B"], moves), seat, at)


def holds(choice, record, seat, at):
    own = [place for place, (actor, _) in enumerate(record.actions) if actor == seat and place >= choice.at]
    return at in own[: len(choice.played)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("key", metavar="GAME", choices=GAME_KEYS)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", default="blunders")
    given = parser.parse_args()
    game = load_game(given.key, dict(option.split("=") for option in given.option))
    games = filter(None, (planted(game, f"{given.seed} {number}") for number in count()))
    found, first, seconds = 0, 0, []
    for record, seat, at in islice(games, given.games):
        began = process_time()
        hits = [holds(moment.choice, record, seat, at) for moment in review(record, seat).moments]
        seconds.append(process_time() - began)
        found, first = found + any(hits), first + any(hits[:1])
    print(
        f"{game.key}: {found} of {given.games} found, {first} of them first; "
        f"a review takes {median(seconds):.1f} s, at most {max(seconds):.1f}"
    )
    sys.exit(found < LEAST_FOUND * given.games or max(seconds) > MOST_SECONDS)


if __name__ == "__main__":
    main()
