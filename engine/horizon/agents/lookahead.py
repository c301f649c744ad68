"""Plays a line out to the end of the turn, in futures imagined from a view."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import count
from random import Random
from typing import NamedTuple

from engine.horizon import views
from engine.horizon.actions import END_TURN, Action, TakeQuest
from engine.horizon.agents.evaluation import Evaluation
from engine.horizon.agents.normal import Normal
from engine.horizon.agents.quest_odds import with_unread_quests
from engine.horizon.play import take_action
from engine.horizon.rules import Rules
from engine.horizon.state import State, View

Line = tuple[Action, ...]
GUESSES = 3
_STRIDES = (0.618034, 0.414214, 0.302776)
"""Stepping round a circle by an irrational share of it spreads any number of steps evenly."""


class Future(NamedTuple):
    state: State
    player: Normal
    """Its rules hold quests that are made up from their tokens."""


@lru_cache(maxsize=8)
def _players(rules: Rules, told: int | None) -> list[Normal]:
    return [Normal(with_unread_quests(rules, told, guess)) for guess in range(GUESSES)]


def futures(rules: Rules, view: View, rng: Random) -> Iterator[Future]:
    """Each is a fair deal, but the next tiles and token run evenly from poor to rich over any few of them."""
    players, worth = _players(rules, view.turn.quest), Evaluation(rules, view)
    starts, guess = [rng.random() for _ in _STRIDES], rng.randrange(GUESSES)

    def riches(tile: int) -> float:
        return sum(
            port.quests * worth.unseen_quest()
            + (port.cubes * worth.cube(port.good) / 2 if port.good else 0)
            + 3 * port.town
            for port in rules.tiles[tile].ports
        )

    state = views.deal(rules, view, rng)
    tiles, tokens = sorted(state.stack, key=riches), sorted(state.bag, key=worth.quest)
    for number in count():
        first, token, second = (
            (start + number * stride) % 1 for start, stride in zip(starts, _STRIDES, strict=True)
        )
        for depth, share in enumerate((first, second)[: len(tiles)], 1):
            starting, rest = (
                state.stack[-depth] in rules.starting_tiles,
                state.stack[: len(tiles) - depth + 1],
            )
            alike = [tile for tile in tiles if tile in rest and (tile in rules.starting_tiles) == starting]
            _bring_up(state.stack, alike[int(share * len(alike))], depth)
        if tokens:
            _bring_up(state.bag, tokens[int(token * len(tokens))], 1)
        yield Future(state, players[(guess + number) % GUESSES])
        state = views.deal(rules, view, rng)


def _bring_up(stack: list[int], piece: int, depth: int) -> None:
    at = stack.index(piece)
    stack[at], stack[-depth] = stack[-depth], piece


def play_out(future: Future, line: Line) -> tuple[State, bool]:
    """The state after the line and a sensible rest of the turn, and whether luck had a part in it.

    The offer is not refilled, which spares most lines their only luck.
    """
    dealt, player = future
    state, script, ties, lucky = views.copy_of(dealt), list(line), Random(0), False
    while state.turns_done == dealt.turns_done:
        action = script.pop(0) if script else player.choose(state, ties)
        if isinstance(action, TakeQuest):
            lucky = lucky or len(Evaluation(player.rules, state).odds(action.quest)) > 1
        elif action == END_TURN:
            lucky = lucky or state.deck != dealt.deck
            state.deck, state.discards = [], ()
        take_action(player.rules, state, action)
    return state, lucky or (state.stack, state.bag) != (dealt.stack, dealt.bag)


class Trials:
    """Each line's chance of winning in a future. One with no luck in it is played out only once."""

    def __init__(self, judge: Callable[[State], float]) -> None:
        self.judge = judge
        self.certain: dict[Line, float] = {}

    def chance(self, future: Future, line: Line) -> float:
        if line in self.certain:
            return self.certain[line]
        state, lucky = play_out(future, line)
        chance = self.judge(state)
        if not lucky:
            self.certain[line] = chance
        return chance
