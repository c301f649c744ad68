"""What has happened, as marks on the board: each wizard's path, what it took, and the spells cast."""

from collections.abc import Sequence

from engine.seeker.content import Content
from engine.seeker.events import Collected, Moved, SeekerEvent, SpellCast, Stole
from engine.seeker.state import Position
from render.kit.palette import SEATS, Colour
from render.seeker.books import book
from render.seeker.marks import DANGER_FLOOR, Marks, footprint, spell_token
from render.seeker.trails import Trail

LANES = (-8, 8, -24, 24)
"""By seat."""


def story(content: Content, position: Position, events: Sequence[SeekerEvent]) -> Marks:
    """The marks for the events that led to the position, and for a move that is still under way."""
    marks = Marks()
    for event in (*events, *_under_way(position)):
        if isinstance(event, Moved) and event.steps:
            marks.trails.append(Trail(event, SEATS[event.seat].colour, LANES[event.seat], rim=2))
            if event.start not in position.wizards:
                marks.notes[event.start].append(footprint(event.seat, event.wizard))
        elif isinstance(event, Collected | Stole) and event.wizard is not None:
            marks.loot[position.wizards[event.seat * 2 + event.wizard]] = book(content, event.colour, 0.42)
            if isinstance(event, Stole):
                marks.floors[event.square] = DANGER_FLOOR
        elif isinstance(event, SpellCast):
            mark_spell(marks, event, SEATS[event.seat].colour, clear_of=position.wizards)
    return marks


def mark_spell(marks: Marks, event: SpellCast, colour: Colour, clear_of: Sequence[int] = ()) -> None:
    """Put the spell's sign on the tile that it turned, or on the squares where it was cast."""
    token = spell_token(event.cast.spell, colour)
    if event.cast.spell == "twist" and event.origin is not None:
        marks.tiles[event.origin] = token
        return
    for square in (event.origin, *event.cast.squares):
        if square is not None and square not in clear_of and token not in marks.notes[square]:
            marks.notes[square].append(token)


def last_moves(events: Sequence[SeekerEvent], but: int | None) -> Marks:
    """The latest move of each wizard of the other seats, drawn to stay in the background."""
    marks = Marks()
    latest = {(move.seat, move.wizard): move for move in events if isinstance(move, Moved) and move.seat != but}
    for move in latest.values():
        if move.steps:
            marks.trails.append(Trail(move, SEATS[move.seat].colour, LANES[move.seat] // 2, 6, dotted=True))
            marks.notes[move.start].append(footprint(move.seat, move.wizard))
    return marks


def _under_way(position: Position) -> list[Moved]:
    """The path so far of a wizard that has been halted for a decision."""
    if (flight := position.flight) is None:
        return []
    here = position.wizards[position.mover * 2 + flight.wizard]
    return [Moved(position.mover, flight.wizard, flight.start, flight.direction, flight.steps, here, "wall")]
