"""Searching a whole turn: the likeliest lines, each with a first look at its chance of winning."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import cycle, islice
from random import Random
from statistics import fmean

from engine.chance import Chance
from engine.towers.actions import END_TURN, Action
from engine.towers.agents.action_values import ActionValues
from engine.towers.agents.rollout_model import play_on
from engine.towers.agents.win_model import WinModel
from engine.towers.content import DIE
from engine.towers.forecast import Line, reveals
from engine.towers.play import EFFECTS, legal_actions
from engine.towers.rules import Rules
from engine.towers.scoring import ending_after
from engine.towers.state import State, View
from engine.towers.views import deal, known_state

WIDTHS = (16, 6, 3)
"""How many actions are tried first, how many after each of those, and how many after two."""
MOST_GAMBLES = 12
"""Of the lines that end in a roll or a peek, which cost more to judge."""


def likely_lines(model: WinModel, view: View, rng: Random) -> dict[Line, float]:
    """The best first, and only one of those that reach the same position."""
    rules, seat = model.rules, view.mover
    chances: dict[Line, float] = {}
    gambles: dict[Line, float] = {}
    for line, state, worth in _search(rules, known_state(view, Chance("")), (), 0.0, set()):
        if state.ending or line[-1] == END_TURN:
            chances[line] = model.chance(state, seat, tuple(state.hands[seat]))
        else:
            gambles[line] = worth
    deals = list(islice(imagine(rules, view, rng), DIE if gambles else 0))
    for line in sorted(gambles, key=gambles.__getitem__, reverse=True)[:MOST_GAMBLES]:
        chances[line] = fmean([chance_after(model, state, line, turns=1) for state in deals])
    return dict(sorted(chances.items(), key=lambda item: -item[1]))


def _search(
    rules: Rules, state: State, line: Line, worth: float, reached: set[Hashable]
) -> Iterator[tuple[Line, State, float]]:
    """Each way to go on from the line, the position as far as it can be foreseen, and `normal`'s opinion."""
    seat = state.mover
    legal = legal_actions(rules, state, seat)
    if END_TURN in legal:
        yield (*line, END_TURN), _ended(rules, state), worth
    if not (others := [action for action in legal if action != END_TURN]):
        return
    worths = list(map(ActionValues(rules, state, seat, state.hands[seat]).worth, others))
    for place in sorted(range(len(others)), key=worths.__getitem__, reverse=True)[: WIDTHS[len(line)]]:
        action, total = others[place], worth + worths[place]
        if reveals(rules, action):
            yield (*line, action), state, total
            continue
        after = state.copy()
        EFFECTS[type(action)](rules, after, seat, action)
        if after.ending:
            yield (*line, action), after, total
        elif (key := essence(after)) not in reached:
            reached.add(key)
            yield from _search(rules, after, (*line, action), total, reached)


def essence(state: State) -> Hashable:
    """What two lines from one position have in common if they differ only in the order of their moves."""
    track, turn = state.track, state.turn
    pieces = (track.keep, *track.stacks, *track.visible, *track.under)
    return (*pieces, *state.inside, *state.potions, turn.phase, turn.cast, *state.hands[state.mover])


def _ended(rules: Rules, state: State) -> State:
    """The turn over, but for the draw."""
    after = state.copy()
    after.turns += 1
    after.ending = ending_after(rules, after, after.turns)
    return after


def imagine(rules: Rules, view: View, rng: Random) -> Iterator[State]:
    """Endless deals of what the view hides. The next roll shows each face in turn, so six are fair to it."""
    for face in cycle(range(DIE)):
        state = deal(rules, view, rng)
        while state.chance.copy().below(DIE) != face:
            state.chance.counter += 1
        yield state


def chance_after(model: WinModel, dealt: State, line: Sequence[Action], turns: int) -> float:
    """The mover's chance when it has played the line, and `normal` has played on until `turns` have ended."""
    seat, state = dealt.mover, dealt.copy()
    kept = play_on(model.rules, state, line, dealt.turns + turns)
    return model.chance(state, seat, kept)
