"""A line played out on the board as its player saw it, with no rival moving first or casting."""

from itertools import product
from random import Random

from msgspec import Struct

from engine.seeker.actions import PASS, Action, Cast
from engine.seeker.agents.lookahead import Lookahead, parts_of
from engine.seeker.defence import played_out
from engine.seeker.events import SeekerEvent
from engine.seeker.forecast import PartialTurn, best_turn, draws, imagine_turn, moments
from engine.seeker.rules import Rules
from engine.seeker.spells import SPELLS
from engine.seeker.state import WINDOWS, State, View

_FUTURES = 4


class Sketch(Struct, frozen=True):
    state: State
    """As the turn, or the rival's move, ends."""
    events: tuple[SeekerEvent, ...]
    """Those of the seat's turn. An answer has none."""
    casts: tuple[Cast, ...]
    points: tuple[int, ...]
    """By seat, the change in points from books."""
    draws: tuple[int, ...]
    direction: int | None = None
    """For a pick."""
    whole: bool = True
    """False if the line stops short, and is finished here as well as it could be."""


def sketch(ahead: Lookahead, line: tuple[Action, ...]) -> Sketch:
    """A pick is followed by the best turn that could be planned with it."""
    view = ahead.view
    if view.phase in WINDOWS:
        return _answer(ahead, line[0] if type(line[0]) is Cast else None)
    rng = Random("sketch")
    futures = [ahead.imagine(rng) for _ in range(_FUTURES)]
    if view.phase == "pick":
        early, direction, _ = parts_of(line)
        ready = ahead.having_cast(early)
        turns = ready.search.finishes(PartialTurn(imagine_turn(ready.view, direction)))
        plans = [(*line, *turn.actions, PASS) for turn in turns]
        worths = [sum(ahead.after_plan(plan, future) for future in futures) for plan in plans if turns[1:]]
    else:
        early, direction = (), None
        turns = ahead.search.following(PartialTurn(imagine_turn(view, None)), line)
        worths = [sum(ahead.after_turn(turn, future) for future in futures) for turn in turns if turns[1:]]
    turn = turns[worths.index(max(worths)) if worths else 0]
    return Sketch(
        turn.state,
        turn.events,
        (*early, *(action for action in turn.actions if type(action) is Cast)),
        _changes(ahead.rules, view, turn.state),
        tuple(draws(turn.events, seat) for seat in range(view.seats)),
        direction,
        whole=turn.actions == tuple(action for action in line if action != PASS),
    )


def could_be_planned(rules: Rules, view: View, turn: Sketch) -> bool:
    """Whether queueing its spells brings that very turn. A plan has no say in stops, jumps or the order."""
    if any(SPELLS[cast.spell].timing == "any_time" for cast in turn.casts):
        return False
    ends = (best_turn(rules, view, None, queue).position for queue in product(*map(moments, turn.casts)))
    return any((end.wizards, end.stacks) == (turn.state.wizards, turn.state.stacks) for end in ends)


def _answer(ahead: Lookahead, cast: Cast | None) -> Sketch:
    """The mover makes the best of it."""
    view, seat = ahead.view, ahead.seat
    ends = [(_changes(ahead.rules, view, state), state) for state in played_out(ahead.rules, view, cast)]
    points, state = min(ends, key=lambda end: end[0][seat] - end[0][view.mover])
    drawn = [len(hand) - held for hand, held in zip(state.hands, view.held, strict=True)]
    drawn[seat] += cast is not None
    drawn[view.mover] -= 1  # The stand-in that holds their turn open.
    return Sketch(state, (), (cast,) if cast else (), points, tuple(drawn))


def _changes(rules: Rules, view: View, state: State) -> tuple[int, ...]:
    books = rules.scoring.books
    return tuple(books(now) - books(then) for now, then in zip(state.stacks, view.stacks, strict=True))
