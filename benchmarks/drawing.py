"""Each game's pictures, beside python-chess's board through CairoSVG: python benchmarks/drawing.py [GAME ...]

Pictures come from matches between computer players, through the presenters, and are timed from the view to
the encoded bytes. The peer draws a position of a random game at the same number of pixels, in between ours.

The bot draws for a great many matches, each a few times a day. So the games share one sprite cache, which
only other matches have warmed; their pictures are shuffled together; and each has names never drawn before.

    posts       the public board
    finished    the last of those in each match
    panels      the picture on the front page of a player who is to act
    animation   a round as a GIF, where the game has one
    replay      every board of one game in a fresh process, by `replay --images`
    wording     the text and buttons of those panels, which has no peer
"""

import argparse
import json
import math
import platform
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import process_time

import cairosvg
import chess
import chess.svg
from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bot.games.contract import AnyPresenter
from bot.games.registry import presenter_for
from bot.ui.message import Art
from engine.contract import AnyGame
from engine.registry import GAME_KEYS
from render.kit.sprites import cached
from tests.render.matches import matches, spread

ROOT = Path(__file__).resolve().parent.parent
NAMES = ("Ada", "Bartłomiej", "Chloé", "Дмитрий", "Eleni", "Femi")
MATCHES, WARMING_MATCHES, PICTURES_A_MATCH = 24, 24, 6
REPLAYS = 5
PEER_EVERY = 12
"""The peer follows the first so many pictures of each kind, and then one in so many."""
SHARES = {"posts": 0.12, "finished": 0.12, "panels": 0.12, "animation": 1.2, "seeker replay": 0.20}
"""Targets, as a share of the peer's time."""
BOARD_KIB, LARGER_KIB = 300, {"horizon": 500, "animation": 2048}
LEAST_WIDTH = 1000

_serials = count()


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)
    peer: list[float] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)
    widths: list[int] = field(default_factory=list)

    def add(self, seconds: float, data: bytes, with_peer: bool) -> None:
        width, height = Image.open(BytesIO(data)).size
        self.seconds.append(seconds)
        self.lengths.append(len(data))
        self.widths.append(width)
        if with_peer:
            self.peer.append(draw_chess(width * height, Random(len(self.peer))))


def draw_chess(pixels: int, rng: Random) -> float:
    board = chess.Board()
    for _ in range(rng.randrange(1, 80)):
        if moves := list(board.legal_moves):
            board.push(rng.choice(moves))
    began = process_time()
    cairosvg.svg2png(chess.svg.board(board, lastmove=board.peek(), size=round(math.sqrt(pixels))).encode())
    return process_time() - began


def strangers(game: AnyGame, seats: int) -> AnyPresenter:
    serial = next(_serials)
    return presenter_for(game, [f"{name} {serial}" for name in NAMES[:seats]])


def pictures(key: str, seeds: range, wording: list[float]) -> Iterator[tuple[str, Art | None]]:
    """By kind. The time that each panel took to word is added to `wording`."""
    for match in matches(key, seeds):
        game, seats = match.game, match.seats
        for scene in spread(match.scenes, PICTURES_A_MATCH):
            yield "posts", strangers(game, seats).post(scene).art
        yield "finished", strangers(game, seats).post(match.scenes[-1]).art
        yield "animation", strangers(game, seats).animation(Random(match.seed).choice(match.scenes[1:]))
        for desk in spread(match.desks, PICTURES_A_MATCH):
            presenter, began = strangers(game, seats), process_time()
            panel = presenter.panel(desk)
            wording.append(process_time() - began)
            yield "panels", panel.art


def shuffled(games: Sequence[str], seeds: range, wording: dict[str, list[float]]) -> list[tuple[str, Art]]:
    found = [
        (f"{key} {kind}", art) for key in games for kind, art in pictures(key, seeds, wording[key]) if art
    ]
    Random(0).shuffle(found)
    return found


def race(arts: Sequence[tuple[str, Art]]) -> dict[str, Tally]:
    tallies = defaultdict[str, Tally](Tally)
    for case, art in arts:
        began = process_time()
        picture = art.draw()
        seconds, tally = process_time() - began, tallies[case]
        tally.add(seconds, picture.data, len(tally.peer) < PEER_EVERY or len(tally.seconds) % PEER_EVERY == 0)
    return tallies


def replays(key: str) -> Tally:
    """Each game counts as its mean board, the first and slowest included."""
    tally = Tally()
    for seed in range(REPLAYS):
        with TemporaryDirectory() as folder:
            run("simulate", key, "--games=1", f"--seed={seed}", "--jobs=1", f"--record={folder}")
            record, images = next(Path(folder).iterdir()), Path(folder, "images")
            told = json.loads(run("replay", str(record), f"--images={images}", "--json"))
            largest = max((path.read_bytes() for path in images.glob("board-*")), key=len)
            tally.add(told["render_cpu_seconds"] / told["images"], largest, with_peer=True)
    return tally


def run(*arguments: str) -> bytes:
    command = [sys.executable, "-m", "bot", *arguments]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


def report(case: str, tally: Tally) -> bool:
    key, kind = case.split()
    times, peer, largest = tally.seconds, median(tally.peer), max(tally.lengths) / 1024
    share, kib = SHARES.get(case) or SHARES.get(kind), LARGER_KIB.get(kind) or LARGER_KIB.get(key, BOARD_KIB)
    met = median(times) / peer <= (share or math.inf) and largest <= kib and min(tally.widths) >= LEAST_WIDTH
    print(
        f"{case:<18}{len(times):>6}{min(tally.widths):>7}{milliseconds(times)}{1000 * peer:>9.1f}"
        f"{median(times) / peer:>7.3f}{mean(times) / peer:>9.3f}{largest:>10.0f}"
        f"  {f'{share} and ' if share else ''}{kib} KiB: {'met' if met else 'MISSED'}"
    )
    return met


def milliseconds(times: Sequence[float]) -> str:
    return "".join(f"{1000 * figure(times):>8.1f}" for figure in (median, mean, max))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "games", nargs="*", metavar="GAME", help=f"any of {', '.join(GAME_KEYS)}; all by default"
    )
    games = parser.parse_args().games or GAME_KEYS
    if unknown := [key for key in games if key not in GAME_KEYS]:
        parser.error(f"no game is called {unknown[0]}; choose from {', '.join(GAME_KEYS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}. Milliseconds of processor time.")
    for _, art in shuffled(games, range(MATCHES, MATCHES + WARMING_MATCHES), defaultdict(list)):
        art.draw()
    wording = defaultdict[str, list[float]](list)
    tallies = race(shuffled(games, range(MATCHES), wording)) | {
        f"{key} replay": replays(key) for key in games
    }
    print(" " * 18 + " count  width  median    mean slowest     peer  share  of mean  most KiB  target")
    met = [report(case, tallies[case]) for case in sorted(tallies)]
    for key, times in wording.items():
        print(f"{f'{key} wording':<18}{len(times):>6}{'':>7}{milliseconds(times)}")
    print(f"The sprite cache holds {cached.held / 2**20:.0f} of its {cached.limit / 2**20:.0f} MiB.")
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
