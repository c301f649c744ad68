"""Judges a finished game's moves by the fitted model: from the view alone, with no quest's endings read."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from msgspec import msgpack

from engine.coach import Choice, Coach, Step
from engine.horizon import views
from engine.horizon.actions import Action, Choose, EndTurn, Explore, Lay, TakeQuest, Wipe
from engine.horizon.agents.expert import worth_trying
from engine.horizon.agents.forecast import chances
from engine.horizon.agents.lookahead import Future, Line, Trials, futures
from engine.horizon.play import legal_actions, take_action
from engine.horizon.rules import Rules
from engine.horizon.state import State, View

LAST_OF_A_LINE = (Explore, Lay, TakeQuest, Choose, Wipe, EndTurn)
"""Each turns up something new: a tile, its tokens, a story, an ending, an offer or the rivals' turns."""
MOST_LINES, MOST_LINES_LATE, LATE = 14, 4, 20
"""How many other lines are tried. Hardly any game lasts beyond round `LATE`, but one may last to 60."""


class HorizonCoach(Coach[State, Action, View]):
    screening = 3

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def chance(self, view: View, seat: int) -> float:
        return chances(self.rules, view)[seat]

    def choices(self, steps: Iterable[Step[State, Action]], seat: int) -> Iterator[Choice[View, Action]]:
        line: list[Step[State, Action]] = []
        for step in steps:
            if step.seat == seat:
                line.append(step)
                if isinstance(step.action, LAST_OF_A_LINE):
                    yield _choice(line)
                    line = []
        if line:
            yield _choice(line)

    def alternatives(self, choice: Choice[View, Action]) -> Sequence[Line]:
        """At each step of the line, other moves with what would sensibly follow. `normal`'s come first."""
        dealt, player = next(futures(self.rules, choice.view, Random(0)))
        state, rules = views.copy_of(dealt), player.rules
        branches: list[tuple[int, int, State, Action]] = []
        for taken, played in enumerate(choice.played):
            legal, before = legal_actions(rules, state), views.copy_of(state)
            moves = dict.fromkeys([player.choose(state, Random(0)), *worth_trying(rules, state, legal)])
            branches += [(place, taken, before, move) for place, move in enumerate(moves) if move != played]
            take_action(rules, state, played)
        found: dict[bytes, Line] = {_where_it_leads(state): choice.played}
        for _, taken, before, move in sorted(branches, key=lambda branch: branch[:2]):
            rest, after = _followed_up(Future(before, player), move)
            found.setdefault(_where_it_leads(after), (*choice.played[:taken], *rest))
            if len(found) > (MOST_LINES if choice.view.turn.round <= LATE else MOST_LINES_LATE):
                break
        return list(found.values())[1:]

    def futures(self, view: View, lines: Sequence[Line], count: int, rng: Random) -> list[list[float]]:
        trials = Trials(lambda state: chances(self.rules, state)[view.turn.seat])
        imagined = list(islice(futures(self.rules, view, rng), count))
        return [[trials.chance(future, line) for future in imagined] for line in lines]


def _choice(line: Sequence[Step[State, Action]]) -> Choice[View, Action]:
    first = line[0]
    return Choice(first.at, first.board, views.view_of(first.state), tuple(step.action for step in line))


def _followed_up(future: Future, move: Action) -> tuple[list[Action], State]:
    """The move and what `normal` would do next, as far as the first thing that cannot be foreseen."""
    state, line = views.copy_of(future.state), [move]
    while True:
        take_action(future.player.rules, state, line[-1])
        if state.ending or isinstance(line[-1], LAST_OF_A_LINE):
            return line, state
        line.append(future.player.choose(state, Random(0)))


def _where_it_leads(state: State) -> bytes:
    """The same for two lines that end in the same position."""
    return msgpack.encode(views.view_of(state))
