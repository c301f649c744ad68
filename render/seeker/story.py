"""What has happened, as marks on the board: each wizard's path, what it took, and the spells cast."""

from collections.abc import Sequence
from itertools import takewhile

from engine.seeker.content import Content
from engine.seeker.events import Collected, Moved, Revealed, SeekerEvent, SpellCast, Stole
from engine.seeker.state import Position, View
from render.kit.palette import SEATS, Colour, darker
from render.seeker.books import book
from render.seeker.marks import DANGER_FLOOR, Marks, footprint, label
from render.seeker.names import spell_title
from render.seeker.trails import Trail

LANES = (-6, 6, -17, 17)
"""By seat."""


def story(content: Content, position: Position, events: Sequence[SeekerEvent]) -> Marks:
    """The marks for the events that led to the position, and for a move that is still under way.

    Only the spells that change the board are marked. With the others too, a late round is a tangle.
    """
    marks, blinks = Marks(), _blinks(events)
    for event in (*events, *_under_way(position)):
        if isinstance(event, Moved) and event.steps:
            marks.trails.append(Trail(event, SEATS[event.seat].colour, LANES[event.seat], rim=2))
            if (start := blinks.get((event.seat, event.wizard), event.start)) not in position.wizards:
                marks.notes[start].append(footprint(event.seat, event.wizard))
        elif isinstance(event, Collected | Stole) and event.wizard is not None:
            square = position.wizards[event.seat * 2 + event.wizard]
            marks.loot[square] = book(content, event.colour, 0.42)
            if isinstance(event, Stole):
                marks.floors[square] = DANGER_FLOOR
        elif isinstance(event, SpellCast) and (event.cast.squares or event.cast.spell == "twist"):
            mark_spell(marks, event, darker(SEATS[event.seat].colour, 0.5), clear_of=position.wizards)
    return marks


def mark_spell(marks: Marks, event: SpellCast, fill: Colour, clear_of: Sequence[int] = ()) -> None:
    """Light the tile that it turned, or put the spell's name on the squares where it was cast."""
    if event.cast.spell == "twist" and event.origin is not None:
        marks.tiles.add(event.origin)
        return
    name = label(spell_title(event.cast.spell), fill)
    for square in event.cast.squares or (event.origin,):
        if square is not None and square not in clear_of and name not in marks.notes[square]:
            marks.notes[square].append(name)


def last_moves(view: View, events: Sequence[SeekerEvent]) -> Marks:
    """The other seats' moves in the latest round of the events, drawn to stay in the background."""
    marks = Marks()
    for move in takewhile(lambda event: not isinstance(event, Revealed), reversed(events)):
        if isinstance(move, Moved) and move.seat != view.seat and move.steps:
            marks.trails.append(Trail(move, SEATS[move.seat].colour, LANES[move.seat], 5, dotted=True))
            # A crowd needs all of its square.
            if view.wizards.count(move.start) < 3:
                marks.notes[move.start].append(footprint(move.seat, move.wizard))
    return marks


def _blinks(events: Sequence[SeekerEvent]) -> dict[tuple[int, int | None], int]:
    """Where each wizard that Blinked stood before it first did so, by its seat and number."""
    return {
        (event.seat, event.cast.wizard): event.origin
        for event in reversed(events)
        if isinstance(event, SpellCast) and event.cast.teleports and event.origin is not None
    }


def _under_way(position: Position) -> list[Moved]:
    """The path so far of a wizard that has been halted for a decision."""
    if (flight := position.flight) is None:
        return []
    here = position.wizards[position.mover * 2 + flight.wizard]
    return [Moved(position.mover, flight.wizard, flight.start, flight.direction, flight.steps, here, "wall")]
