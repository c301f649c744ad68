"""The private pictures of what is to come: where each direction would end, or how one plan would go."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import takewhile

from msgspec.structs import replace

from engine.seeker.actions import Cast
from engine.seeker.events import Collected, Moved, SeekerEvent, SpellCast, Stole
from engine.seeker.game import Seeker
from engine.seeker.squares import NORTH
from engine.seeker.state import Position, View
from render.caption import round_title
from render.kit.encoding import encode, shared_palette
from render.kit.picture import Picture, whole_sentences
from render.seeker.alt_text import board_alt
from render.seeker.board import marked_board
from render.seeker.marks import CHOICE, CHOSEN_FLOOR, Marks, going
from render.seeker.names import colour_name, direction_name
from render.seeker.positions import after
from render.seeker.story import last_moves, mark_spell
from render.seeker.trails import Trail
from words import tr

Previews = Mapping[int, Sequence[SeekerEvent]]
"""The events of the viewer's turn, for each direction."""


def preview_picture(
    game: Seeker,
    names: Sequence[str],
    view: View,
    previews: Previews,
    last: Sequence[SeekerEvent] = (),
    early: Sequence[Cast] = (),
) -> Picture:
    """Where each direction ends, over the rivals' moves in `last`. The view is after the `early` casts."""
    opening = tr(
        "Where each direction would take your wizards in round {round}, if no rival moved first.",
        round=view.round,
    )
    outcomes = (f"{direction_name(way)}: {_outcome(view, previews[way])}" for way in sorted(previews))
    return _picture(game, names, view, previews, last, early, whole_sentences([opening, *outcomes]))


def plan_picture(
    game: Seeker, names: Sequence[str], view: View, events: Sequence[SeekerEvent], early: Sequence[Cast] = ()
) -> Picture:
    """One turn as it would go, and nothing else. The view is after the `early` casts."""
    opening = tr("How your plan would go in round {round}, if no rival moved first.", round=view.round)
    return _picture(game, names, view, {NORTH: events}, (), early, f"{opening} {_outcome(view, events)}")


def _picture(
    game: Seeker,
    names: Sequence[str],
    view: View,
    previews: Previews,
    last: Sequence[SeekerEvent],
    early: Sequence[Cast],
    opening: str,
) -> Picture:
    assert view.seat is not None
    marks, shown = last_moves(view, last), _rearranged(view, previews)
    signs = ["end", *["start"] * bool(marks.trails)]
    mark_previews(marks, shown, previews)
    for cast in early:
        if cast.spell == "twist" and cast.wizard is not None:
            marks.tiles.add(view.wizards_of(view.seat)[cast.wizard])
    canvas = marked_board(game, names, shown, marks, round_title(view.round), signs)
    return encode(canvas, board_alt(opening, names, shown, game.scores(view)), shared_palette("seeker"))


def mark_previews(marks: Marks, position: Position, previews: Previews) -> None:
    """Add each move's path, and on its last square the wizard's number and the direction's arrow.

    A turn that is shown alone is drawn bolder, and its arrows are the ways in which its wizards set off.
    """
    ends: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    alone = len(previews) == 1
    for way in sorted(previews):
        for event in previews[way]:
            if isinstance(event, SpellCast):
                mark_spell(marks, event, CHOICE)
            elif isinstance(event, Moved):
                marks.trails.append(
                    Trail(event, CHOICE, 0 if alone else (-9, 9)[way // 2], 10 if alone else 6)
                )
                ends[event.end, event.wizard].append(event.direction if alone else way)
                if event.end not in position.wizards_of(event.seat):
                    marks.floors[event.end] = CHOSEN_FLOOR
    for (square, wizard), ways in sorted(ends.items()):
        marks.notes[square].append(going(wizard, tuple(ways)))


def _rearranged(view: View, previews: Previews) -> View:
    """The view after the Switches and Twists that every one of the turns would cast."""
    turns = [_rearrangements(events) for events in previews.values()] or [[]]
    shared = [event for event in turns[0] if all(event in turn for turn in turns)]
    return replace(reduce(after, shared, view), held=view.held)


def _rearrangements(events: Sequence[SeekerEvent]) -> list[SpellCast]:
    """A Twist after a move is left out: that move's path would not fit the turned tile."""
    opening = list(takewhile(lambda event: not isinstance(event, Moved), events))
    return [
        event
        for event in events
        if isinstance(event, SpellCast)
        and (event.cast.spell == "switch" or (event.cast.spell == "twist" and event in opening))
    ]


def _outcome(view: View, events: Sequence[SeekerEvent]) -> str:
    told = " ".join(filter(None, (_told(view, event) for event in events)))
    # Translators: Neither wizard would move.
    return told or tr("No move.")


def _told(view: View, event: SeekerEvent) -> str:
    match event:
        case Moved():
            return tr(
                "Wizard {number} ends on {square}.",
                number=event.wizard + 1,
                square=view.board.name(event.end),
            )
        case Stole():
            # Translators: {colour} stands for a book of that colour.
            return tr("You steal {colour}.", colour=colour_name(event.colour))
        case Collected():
            # Translators: {colour} stands for a book of that colour.
            return tr("You collect {colour}.", colour=colour_name(event.colour))
    return ""
