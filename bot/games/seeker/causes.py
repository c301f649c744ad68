"""Finds what made a turn differ from its preview. It gives facts, which `surprises.py` words."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.games.seeker.player import Player
from engine.seeker.actions import Cast
from engine.seeker.content import SpellName
from engine.seeker.events import Collected, Moved, SeekerEvent, Spared, SpellCast, Stole
from engine.seeker.pace.plan import Preview, Take
from engine.seeker.squares import DIRECTIONS, open_steps

Kind = Literal[
    "cast", "not_cast", "ran_into", "no_book", "new_top_book", "got_there_first", "left", "cleared", "unknown"
]


class Cause(NamedTuple):
    kind: Kind
    seat: int | None = None
    square: int | None = None
    spell: SpellName | None = None


class Causes:
    """Reads a round up to the end of the player's moves, for what the preview could not foresee."""

    def __init__(self, player: Player, preview: Preview, events: Sequence[SeekerEvent]) -> None:
        self.player, self.board, self.preview = player, player.board, preview
        seat = player.seat
        moves = [event for event in events if isinstance(event, Moved) and event.seat == seat]
        self.path = {move.start for move in moves} | {step.square for move in moves for step in move.steps}
        self.meetings = [each for each in events if isinstance(each, Stole | Spared) and each.seat == seat]
        self.cast_after_all = cast_after_all(player, preview, events)
        self.unforeseen = [
            event
            for event in events[: end_of_turn(events, seat)]
            if isinstance(event, Moved | Collected | SpellCast) and not _is_own(event, seat)
        ]

    def of_miss(self, take: Take) -> Cause | None:
        """What first took that prize away, if anything did."""
        for meeting in self.meetings:
            foiled = isinstance(meeting, Spared) or meeting.colour != take.colour
            if foiled and (meeting.square, meeting.victim) == (take.square, take.victim):
                return self._foiled(meeting)
        return next(filter(None, (self._removed(event, take) for event in self.unforeseen)), None)

    def of_detour(self) -> Cause:
        """What sent a wizard elsewhere. The most direct kind of cause is preferred."""
        foreseen = [(take.square, take.victim) for take in self.preview.takes]
        causes = [
            *(_cast(event) for event in self._defences() if event.cast.spell in ("rebound", "twist")),
            *(Cause("not_cast") for _ in kept_unforeseen(self.player, self.preview)),
            *(Cause("cast", self.player.seat, spell=cast.spell) for cast in self.cast_after_all),
            *(
                Cause("ran_into", meeting.victim, meeting.square)
                for meeting in self.meetings
                if (meeting.square, meeting.victim) not in foreseen
            ),
            *map(self._opened, self.unforeseen),
        ]
        return next(filter(None, causes), Cause("unknown"))

    def _defences(self) -> list[SpellCast]:
        casts = [event for event in self.unforeseen if isinstance(event, SpellCast)]
        return [event for event in casts if event.against == self.player.seat]

    def _foiled(self, meeting: Stole | Spared) -> Cause:
        """Why meeting the expected rival did not bring the expected book."""
        victim = meeting.victim
        if isinstance(meeting, Spared):
            return Cause("cast", victim, spell="ward") if meeting.warded else Cause("no_book", victim)
        buried = any((each.seat, each.cast.spell) == (victim, "bury") for each in self._defences())
        return Cause("cast", victim, spell="bury") if buried else Cause("new_top_book", victim)

    def _removed(self, event: Moved | Collected | SpellCast, take: Take) -> Cause | None:
        """The event as a cause, if it took that prize off its square."""
        if isinstance(event, Collected):
            same_book = (event.square, None) == (take.square, take.victim)
            return Cause("got_there_first", event.seat) if same_book else None
        if (event.seat, _left(event)) == (take.victim, take.square):
            return Cause("left", event.seat, take.square)
        if isinstance(event, Moved):
            return None
        swapped = event.cast.spell == "switch" and take.victim is None and take.square in event.cast.squares
        return _cast(event) if swapped or take.square in self._turned(event) else None

    def _opened(self, event: Moved | Collected | SpellCast) -> Cause | None:
        """The event as a cause, if it cleared or turned the way that the player's wizards then took."""
        if isinstance(event, Collected):
            return Cause("cleared", event.seat, event.square) if event.square in self.path else None
        if (left := _left(event)) is not None and left in self.path:
            return Cause("left", event.seat, left)
        # A barrier on a turned tile also bars the squares next to it.
        steps = open_steps(self.board.columns, self.board.rows)
        near = self.path | {steps[square * 4 + way].square for square in self.path for way in DIRECTIONS}
        return _cast(event) if isinstance(event, SpellCast) and near & self._turned(event) else None

    def _turned(self, event: SpellCast) -> set[int]:
        twist = event.cast.spell == "twist"
        return set(self.board.tile(event.origin)) if twist and event.origin is not None else set()


def cast_after_all(player: Player, preview: Preview, events: Sequence[SeekerEvent]) -> list[Cast]:
    """The queued casts that the preview left out, and that were made."""
    made = Counter(
        event.cast for event in events if isinstance(event, SpellCast) and event.seat == player.seat
    )
    return list((Counter(preview.kept) - Counter(kept.cast for kept in player.plan.last_kept)) & made)


def kept_unforeseen(player: Player, preview: Preview) -> list[Cast]:
    """The queued casts that the preview counted on, and that were not made."""
    kept = Counter(each.cast for each in player.plan.last_kept if not each.at_stake)
    return list(kept - Counter(preview.kept))


def end_of_turn(events: Sequence[SeekerEvent], seat: int) -> int:
    """The place of the seat's last planned deed among the events."""
    return max((place for place, event in enumerate(events) if _is_own(event, seat)), default=len(events))


def _cast(event: SpellCast) -> Cause:
    return Cause("cast", event.seat, spell=event.cast.spell)


def _is_own(event: SeekerEvent, seat: int) -> bool:
    """Whether the event is part of the seat's plan. An armed card that fires is not."""
    if isinstance(event, SpellCast):
        return event.seat == seat and event.against is None
    return isinstance(event, Moved | Collected) and event.seat == seat


def _left(event: Moved | SpellCast) -> int | None:
    """The square that a wizard left, by its move or by Blink."""
    if isinstance(event, Moved):
        return event.start if event.start != event.end else None
    return event.origin if event.cast.teleports else None
