"""What each player did in a round, as facts, with like deeds merged and each turn's score."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, NamedTuple

from engine.seeker.actions import Cast
from engine.seeker.content import Colour
from engine.seeker.events import Collected, Drew, Moved, Revealed, SeekerEvent, Spared, SpellCast, Stole
from engine.seeker.scoring import Scoring
from engine.seeker.state import View

Kind = Literal["took", "stole", "cast", "hexed", "met", "ran_into", "wall", "loop", "stuck"]
EMPTY_HANDED: tuple[Kind, ...] = ("wall", "loop", "stuck")
"""The ways in which a move can end with no book and no rival, by the engine's names for them."""


class Act(NamedTuple):
    """What was done, apart from how much of it. Deeds with equal acts are told as one."""

    kind: Kind
    other: int | None = None
    """The seat that was robbed, hexed or run into, whose defence was met, or that drew for a blue book."""
    cast: Cast | None = None
    saved: Colour | None = None
    """The book that a defence kept from the thief."""
    origin: int | None = None
    """Where the wizard that the cast names stood."""


@dataclass(slots=True)
class Deed:
    act: Act
    books: tuple[Colour, ...] = ()
    cost: int | None = None
    """The change in the points of the rival to whom it was done."""
    times: int = 1


class Deeds:
    """The deeds in the events that led to a view."""

    def __init__(self, scoring: Scoring, view: View, events: Sequence[SeekerEvent]) -> None:
        self._viewer = view.seat
        self.directions: tuple[int, ...] = ()
        self.before_reveal: dict[int, list[SpellCast]] = {}
        self.turns: dict[int, list[Deed]] = {}
        self.scored: dict[int, int] = {}
        for place, changes in enumerate(_changes(scoring, view, events)):
            self._note(events[place], changes, events[place + 1 :])

    def _note(self, event: SeekerEvent, changes: dict[int, int], later: Sequence[SeekerEvent]) -> None:
        if changes and isinstance(event, Collected | Stole | SpellCast):
            self.scored[event.seat] = self.scored.get(event.seat, 0) + changes[event.seat]
        match event:
            case Revealed():
                self.directions = event.directions
            case SpellCast() if event.against is not None:
                saved = event.at_stake if _saved(event, later) else None
                origin = None if event.cast.wizard is None else event.origin
                self._add(event.against, Deed(Act("met", event.seat, event.cast, saved, origin)))
            case SpellCast() if (rival := event.cast.rival) is not None:
                self._add(event.seat, Deed(Act("hexed", rival, Cast(event.cast.spell)), cost=changes[rival]))
            case SpellCast() if self.directions:
                self._add(event.seat, Deed(Act("cast", cast=event.cast, origin=event.origin)))
            case SpellCast():
                self.before_reveal.setdefault(event.seat, []).append(event)
            case Moved(halt="wall" | "loop" | "stuck" as halt):
                self._add(event.seat, Deed(Act(halt)))
            case Collected():
                self._add(event.seat, Deed(Act("took", self._given_a_spell(later)), (event.colour,)))
            case Stole():
                self._add(
                    event.seat, Deed(Act("stole", event.victim), (event.colour,), changes[event.victim])
                )
            case Spared(warded=False):
                self._add(event.seat, Deed(Act("ran_into", event.victim)))

    def _add(self, seat: int, deed: Deed) -> None:
        """Join a deed to an earlier one like it. Books join only the latest, so that their order shows."""
        deeds = self.turns.setdefault(seat, [])
        earlier = deeds[-1:] if deed.books else deeds
        alike = next((each for each in earlier if each.act == deed.act), None)
        if alike is None:
            deeds.append(deed)
            return
        alike.books += deed.books
        alike.times += not deed.books
        if alike.cost is not None and deed.cost is not None:
            alike.cost += deed.cost

    def _given_a_spell(self, later: Sequence[SeekerEvent]) -> int | None:
        """Who drew for the book just collected. The viewer is left out: their recap names their draws."""
        draw = next((event for event in later[:2] if isinstance(event, Drew | Moved | SpellCast)), None)
        if isinstance(draw, Drew) and draw.cause == "blue" and draw.seat != self._viewer:
            return draw.seat
        return None


def _saved(defence: SpellCast, later: Sequence[SeekerEvent]) -> bool:
    """Whether the move has ended, without that book and with no need of another card to save it."""
    for place, event in enumerate(later):
        if isinstance(event, SpellCast) and (event.seat, event.at_stake) == (defence.seat, defence.at_stake):
            return False
        if isinstance(event, Moved):
            spoils = takewhile(lambda each: not isinstance(each, Moved), later[place + 1 :])
            thefts = [(each.victim, each.colour) for each in spoils if isinstance(each, Stole)]
            return (defence.seat, defence.at_stake) not in thefts
    return False


def _changes(scoring: Scoring, view: View, events: Sequence[SeekerEvent]) -> list[dict[int, int]]:
    """What each event did to whose points. Gold scores by count, so the stacks are wound back."""
    stacks, changes = [list(stack) for stack in view.stacks], []
    for event in reversed(events):
        change = {}
        for seat, colour, gained in _transfers(event):
            after = scoring.books(stacks[seat])
            (stacks[seat].remove if gained else stacks[seat].append)(colour)
            change[seat] = after - scoring.books(stacks[seat])
        changes.append(change)
    return changes[::-1]


def _transfers(event: SeekerEvent) -> Iterator[tuple[int, Colour, bool]]:
    """Each seat whose stack changed, the book, and whether it came or went."""
    if isinstance(event, Collected | Stole):
        yield event.seat, event.colour, True
    if isinstance(event, Stole):
        yield event.victim, event.colour, False
    if isinstance(event, SpellCast) and event.cast.rival is not None:
        yield from ((event.seat, "red", False), (event.cast.rival, "red", True))
