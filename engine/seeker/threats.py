"""Whom each rival could rob, on the board as it stands, without a spell. It needs only what lies face up."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from engine.chance import Chance
from engine.seeker.content import Colour
from engine.seeker.events import Moved, Spared, Stole
from engine.seeker.forecast import UNSEEN, PartialTurn, lines
from engine.seeker.rounds import begin_turn
from engine.seeker.rules import Rules
from engine.seeker.state import View
from engine.seeker.views import with_secrets


class Threat(Struct, frozen=True):
    rival: int
    direction: int
    victim: int
    book: Colour | None
    """The victim's top book. With none, the victim is reached but has nothing to lose yet."""
    move: Moved


def threats(rules: Rules, view: View) -> list[Threat]:
    """Each way for a rival of the viewer to stop on another player's wizard, in turn order.

    A rival may move their wizards in either order, and may jump first from a portal.
    """
    found: dict[tuple[int, ...], Threat] = {}
    for rival in view.turn_order():
        for direction in () if rival == view.seat else open_directions(view, rival):
            for move, victim in _raids(rules, view, rival, direction):
                book = view.stacks[victim][-1] if view.stacks[victim] else None
                threat = Threat(rival, direction, victim, book, move)
                found.setdefault((rival, direction, move.wizard, move.end, victim), threat)
    return list(found.values())


def open_directions(view: View, seat: int) -> Sequence[int]:
    """The directions in which the seat may yet begin a turn this round."""
    if view.phase == "pick":
        return view.directions[seat]
    order = view.turn_order()
    to_come = view.phase != "over" and order.index(seat) > order.index(view.mover)
    return [view.revealed[seat]] if to_come else ()


def _raids(rules: Rules, view: View, rival: int, direction: int) -> Iterator[tuple[Moved, int]]:
    # The card that is never cast holds the rival's turn open, so that nobody else's follows.
    hands = [[UNSEEN] * (seat == rival) for seat in range(view.seats)]
    state = with_secrets(view, hands, [None] * view.seats, [], Chance(""))
    state.flight, state.choices, state.discards = None, (), []
    begin_turn(state, rival, direction)
    for line in lines(rules, PartialTurn(state)):
        moves = {event.wizard: event for event in line.events if isinstance(event, Moved)}
        for event in line.events:
            if isinstance(event, Stole | Spared):
                yield moves[event.wizard], event.victim
