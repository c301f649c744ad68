"""Planning questions on late boards, for a reader who has only a phone's picture and the rules.

    python benchmarks/blind_boards.py ask FOLDER [GAME...] [--seed S] [--checkout PATH]
    python benchmarks/blind_boards.py mark FOLDER

`ask` writes FOLDER/GAME/ for the reader: the text of `/rules`, 40 questions on 10 boards, and the pictures
at 350 px. The engine's answers go in FOLDER/GAME.json. With `--checkout`, the same questions have the
pictures of another version. The reader writes FOLDER/GAME/readings.json, as {"1": "B4", ...}, for `mark`.
"""

import argparse
import json
import re
import sys
from importlib import import_module
from io import BytesIO
from itertools import count, cycle
from pathlib import Path
from random import Random

from PIL import Image

GAMES = ("seeker", "towers", "horizon")
NAMES = ("Ash", "Birch", "Cedar", "Dogwood", "Elm", "Fir")
BOARDS, A_BOARD, WIDTH, TARGET = 10, 4, 350, 0.9


def late_desk(game, seats, seed):
    """A player's desk as their turn begins, three quarters of the way through a game of `normal` players."""
    from bot.host.game_runner import GameRunner
    from engine.contract import Habits

    runner, snapshots = GameRunner.start(game, seats, seed), []
    while not runner.over:
        snapshots.append(runner.snapshot())
        runner.play_on({}, dict.fromkeys(range(seats), "normal"), one_stage=True)
    runner = GameRunner(game, snapshots[len(snapshots) * 3 // 4])
    runner.play_on(dict.fromkeys(range(seats), Habits()))
    return runner.desk(runner.waiting[0], Habits())


def questions_of(key, seed):
    """For each board, its presenter, its desk and its questions. The kinds of question take turns."""
    from bot.games.registry import presenter_for
    from data.content import load_game

    kinds = import_module(f"planning.{key}").KINDS
    game, turns, numbers = load_game(key), cycle(kinds), count()
    for _, seats in zip(range(BOARDS), cycle(game.seats)):
        wanted = [next(turns) for _ in range(A_BOARD)]
        while True:
            rng = Random(board := f"{seed} {next(numbers)}")
            desk = late_desk(game, seats, board)
            names = ["you" if seat == desk.seat else name for seat, name in enumerate(NAMES[:seats])]
            asked = [kind(game, desk, names, rng) for kind in wanted]
            if all(asked):
                yield presenter_for(game, NAMES[:seats]), desk, zip(wanted, asked, strict=True)
                break


def ask(key, folder, seed):
    (sheet := folder / key).mkdir(parents=True)
    lines, answers = [], {}
    for board, (presenter, desk, asked) in enumerate(questions_of(key, seed), 1):
        for kind, (page, question, answer) in asked:
            name = f"board-{board}{page and '-'}{page}.png"
            with Image.open(BytesIO(presenter.panel(desk, page).art.draw().data)) as drawn:
                size = WIDTH, round(WIDTH * drawn.height / drawn.width)
                drawn.convert("RGB").resize(size, Image.Resampling.LANCZOS).save(sheet / name)
            answers[len(answers) + 1] = kind.__name__, answer
            lines.append(f"{len(answers)}. ({name}) You are {NAMES[desk.seat]}. {question}")
    rules = "\n\n".join(page.text for page in presenter.topics().values())
    (sheet / "rules.md").write_text(rules, encoding="utf-8")
    (sheet / "questions.md").write_text("\n".join(lines) + "\n", encoding="utf-8")
    (folder / f"{key}.json").write_text(json.dumps(answers, indent=1), encoding="utf-8")


def words_of(answer):
    """An answer's words in any order, so that "North and East" is "east, north"."""
    return sorted(set(re.findall(r"-?\w+", str(answer).lower())) - {"and"})


def mark(key, folder):
    answers = json.loads((folder / f"{key}.json").read_text(encoding="utf-8"))
    read = json.loads((folder / key / "readings.json").read_text(encoding="utf-8"))
    wrong = [
        number for number, (_, answer) in answers.items() if words_of(read.get(number)) != words_of(answer)
    ]
    print(f"{key}: {len(answers) - len(wrong)} of {len(answers)}")
    for number in wrong:
        print(f"  {number}, {answers[number][0]}: {answers[number][1]!r}, read as {read.get(number)!r}")
    return len(wrong) <= round((1 - TARGET) * len(answers))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("verb", choices=("ask", "mark"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("keys", nargs="*", metavar="GAME", default=GAMES)
    parser.add_argument("--seed", default="blind")
    parser.add_argument("--checkout", type=Path, default=Path(__file__).resolve().parent.parent)
    given = parser.parse_args()
    sys.path.insert(0, str(given.checkout))
    if given.verb == "mark":
        met = [mark(key, given.folder) for key in given.keys]
        sys.exit(not all(met))
    for key in given.keys:
        ask(key, given.folder, given.seed)


if __name__ == "__main__":
    main()
