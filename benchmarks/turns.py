"""Words to read and taps to make in a turn: python benchmarks/turns.py [GAME...] [--seats N]

Players press what leads to `normal`'s move. Words are those of a turn's opening DM after the first round,
with its first line, recap and deadline, but not its buttons. A word has a letter or a digit in it.
A button is one tap, and a choice from a menu is two.
"""

import argparse
import re
import sys
from pathlib import Path
from statistics import mean, median, quantiles

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bot.host.match_view import MatchView
from bot.messages import panels
from data.content import load_game
from data.match_model import Match, Seat
from data.places import Place
from engine.registry import GAME_KEYS
from tests.conformance.reading import NAMES, offers, read_game

MOST_WORDS = {"seeker": 60, "towers": 80, "horizon": 80}
MOST_TAPS = {"horizon": 6}


def whole_dm(game, desk, count, page="", notice=""):
    """The panel with all that the bot puts around it."""
    seats = [Seat(name=name, user_id=seat + 1) for seat, name in enumerate(NAMES[:count])]
    match = Match(
        guild_id=1, game=game.key, options=game.options, time_limit=86400, creator_id=1, seats=seats, id=4
    )
    match.status, match.waiting = "live", list(desk.waiting)
    view = MatchView(match, Place(4, 1), {}, 0, 0, game, desk)
    return panels.panel(view, page, notice)


def words(message):
    text = f"{message.text}\n{message.footer}"
    shown = re.sub(r"\(<http[^)]*\)", "", re.sub(r"<t:\d+:R>", "in 23 hours", text))
    return sum(any(map(str.isalnum, word)) for word in shown.split())


def measure(key, games, seats):
    game, read, taps, longest = load_game(key), [], [], 0
    for number in range(games):
        for sent in read_game(game, seats, f"turns {number}"):
            openings = [each for each in sent if each.kind == "opening"]
            read += [words(whole_dm(game, each.desk, seats)) for each in openings[1:]]
            taps.append((sum(each.taps for each in sent), len(openings)))
            longest = max(longest, *(len(offer.label) for each in sent for offer in offers(each.message)))
    a_turn = sum(pressed for pressed, _ in taps) / sum(turns for _, turns in taps)
    print(
        f"{key:8} words: median {median(read):.0f}, 90th percentile {quantiles(read, n=10)[-1]:.0f}; "
        f"{a_turn:.2f} taps a turn; {mean(turns for _, turns in taps):.1f} turns; longest label {longest}"
    )
    return median(read) <= MOST_WORDS.get(key, 80) and a_turn <= MOST_TAPS.get(key, a_turn)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", metavar="GAME", default=GAME_KEYS)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seats", type=int, default=2)
    given = parser.parse_args()
    met = [measure(key, given.games, given.seats) for key in given.keys]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
