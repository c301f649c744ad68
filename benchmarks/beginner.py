"""How a newcomer to Seeker fares against each computer level: python benchmarks/beginner.py [LEVEL...]

The newcomer reads only the labels of the real panel. `labels` taps the direction with the biggest number.
`hints` first taps any spell whose number is bigger still, and then the first target on its page.
Seats alternate, and a shared win counts as half. Two rows of computer against computer follow.
"""

import argparse
import re
import sys
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bot.cli.balance import wilson
from bot.games.registry import presenter_for
from bot.games.seeker.keywords import DIRECTION_WORDS
from bot.host.game_runner import GameRunner
from data.content import load_game
from engine.contract import Habits

LEVELS = ("random", "easy", "normal", "hard")
NEWCOMERS = ("labels", "hints")
TARGETS = {("labels", "easy"): (0.45, 0.65), ("easy", "random"): (0.7, 1)}


def figure(button):
    found = re.search(r"[+−]\d+", button.label)
    return int(found[0].replace("−", "-")) if found else None


def next_tap(panel, page, hints, rng):
    buttons = [button for row in panel.rows for button in row]
    if page:
        return buttons[0]
    directions = [button for button in buttons if button.label.startswith(DIRECTION_WORDS)]
    spells = [
        button for button in buttons if hints and button not in directions and figure(button) is not None
    ]
    rng.shuffle(directions)
    return max([*directions, *spells], key=figure)


def share_of_win(game, player, level, number):
    seat, seed = number % 2, f"beginner {number}"
    runner, presenter = GameRunner.start(game, 2, seed), presenter_for(game, ["Ash", "Birch"])
    people = {seat: Habits()} if player in NEWCOMERS else {}
    computers, page, rng = {seat: player, 1 - seat: level}, "", Random(seed)
    runner.play_on(people, computers)
    while not runner.over:
        desk = runner.desk(seat, people[seat])
        tap = next_tap(presenter.panel(desk, page), page, player == "hints", rng)
        move = presenter.press(desk, tap.choice)
        runner.take(seat, move, people)
        runner.play_on(people, computers)
        page = move.page
    winners = game.outcome(runner.state).winners
    return (seat in winners) / len(winners)


def measure(game, player, level, games):
    wins = sum(share_of_win(game, player, level, number) for number in range(games))
    (low, high), (least, most) = wilson(wins, games), TARGETS.get((player, level), (0, 1))
    print(f"{player:>6} v {level:<7}{wins / games:>7.1%} ({low:.1%} to {high:.1%})", flush=True)
    return least <= wins / games <= most


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "levels", nargs="*", metavar="LEVEL", help=f"any of {', '.join(LEVELS)}; all by default"
    )
    parser.add_argument("--games", type=int, default=400)
    given = parser.parse_args()
    if unknown := [level for level in given.levels if level not in LEVELS]:
        parser.error(f"no level is called {unknown[0]}; choose from {', '.join(LEVELS)}")
    if given.games < 1:
        parser.error("--games must be at least 1")
    game = load_game("seeker")
    pairs = [(player, level) for level in given.levels or LEVELS for player in NEWCOMERS]
    met = [measure(game, *pair, given.games) for pair in (*pairs, ("normal", "easy"), ("easy", "random"))]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
