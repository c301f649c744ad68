"""Why a turn brought something other than its preview."""

from collections import Counter
from collections.abc import Sequence

from bot.games.seeker.player import Player
from bot.games.seeker.wording import book, books, signed, title
from bot.ui.text import counted, listed
from engine.seeker.actions import Cast
from engine.seeker.content import Colour
from engine.seeker.events import Collected, Drew, Moved, SeekerEvent, Spared, SpellCast, Stole
from engine.seeker.pace.plan import Preview, Take, takes
from engine.seeker.squares import DIRECTIONS, open_steps

OWN_DRAWS = ("purple", "root")
"""The causes of a draw that a preview counts."""


def surprises(player: Player, preview: Preview, events: Sequence[SeekerEvent]) -> list[str]:
    """A line for each difference in books, points or draws, but for a spell that was kept."""
    return [
        *_other_books(player, preview, events),
        *_gold_revalued(player, preview, events),
        *(
            f"You cast **{title(cast.spell)}** after all: when its moment came, it was worth casting."
            for cast in _cast_after_all(player, preview, events)
        ),
        *_other_draws(player, preview, events),
    ]


def _other_books(player: Player, preview: Preview, events: Sequence[SeekerEvent]) -> list[str]:
    taken = takes(events, player.seat)
    short = Counter(take.colour for take in preview.takes) - Counter(take.colour for take in taken)
    if not short and len(taken) == len(preview.takes):
        return []
    causes = Causes(player, preview, events)
    missed: dict[str, list[Colour]] = {}
    for take in (Counter(preview.takes) - Counter(taken)).elements():
        if short[take.colour] > 0:
            short[take.colour] -= 1
            missed.setdefault(causes.of_miss(take) or causes.of_detour(), []).append(take.colour)
    told = [f"You {_verb(colours)} {books(colours)}: {cause}." for cause, colours in missed.items()]
    return told or [f"You took more than previewed: {causes.of_detour()}."]


def _gold_revalued(player: Player, preview: Preview, events: Sequence[SeekerEvent]) -> list[str]:
    """Gold scores by count, so a theft before the player's turn changes what their next gold brings."""
    seat, scale = player.seat, player.rules.scoring.gold
    thefts = [
        each for each in events if isinstance(each, Stole) and (each.victim, each.colour) == (seat, "gold")
    ]
    earlier = events[: _end_of_turn(events, seat)]
    thieves = [each.seat for each in thefts if each in earlier]
    taken = sum(take.colour == "gold" for take in takes(events, seat))
    at_pick = player.view.stacks[seat].count("gold") - taken + len(thefts)
    scored, shown = (scale[held + taken] - scale[held] for held in (at_pick - len(thieves), at_pick))
    if scored == shown or all(take.colour != "gold" for take in preview.takes):
        return []
    who = listed([player.names[thief] for thief in dict.fromkeys(thieves)])
    return [
        f"Your new {book('gold')} scored {signed(scored)}, not {signed(shown)}: "
        f"{who} stole from your set first."
    ]


def _cast_after_all(player: Player, preview: Preview, events: Sequence[SeekerEvent]) -> list[Cast]:
    """The queued casts that the preview left out, and that were made."""
    made = Counter(
        event.cast for event in events if isinstance(event, SpellCast) and event.seat == player.seat
    )
    return list((Counter(preview.kept) - Counter(kept.cast for kept in player.plan.last_kept)) & made)


def _other_draws(player: Player, preview: Preview, events: Sequence[SeekerEvent]) -> list[str]:
    """Why the books and casts that were previewed drew another number of spells."""
    seat, taken = player.seat, takes(events, player.seat)
    drawn = sum(isinstance(each, Drew) and each.seat == seat and each.cause in OWN_DRAWS for each in events)
    purples, foreseen = (
        [each for each in all_ if each.colour == "purple"] for all_ in (taken, preview.takes)
    )
    roots = [*_kept_unforeseen(player, preview), *_cast_after_all(player, preview, events)]
    if drawn == preview.draws or len(purples) != len(foreseen) or any(cast.spell == "root" for cast in roots):
        return []
    if sum(take.victim is None for take in purples) != sum(take.victim is None for take in foreseen):
        cause = f"{book('purple')} draws one if you collect it, but not if you steal it"
    else:
        cause = "the deck had run out" if drawn < preview.draws else "cast spells had refilled the deck"
    return [f"Your turn drew {counted(drawn, 'spell')}, not {preview.draws}: {cause}."]


def _kept_unforeseen(player: Player, preview: Preview) -> list[Cast]:
    kept = Counter(each.cast for each in player.plan.last_kept if not each.at_stake)
    return list(kept - Counter(preview.kept))


def _end_of_turn(events: Sequence[SeekerEvent], seat: int) -> int:
    """The place of the seat's last planned deed among the events."""
    return max((place for place, event in enumerate(events) if _is_own(event, seat)), default=len(events))


def _verb(colours: Sequence[Colour]) -> str:
    return "avoided" if set(colours) == {"red"} else "missed"


class Causes:
    """Reads a round up to the end of the player's moves, for what the preview could not foresee."""

    def __init__(self, player: Player, preview: Preview, events: Sequence[SeekerEvent]) -> None:
        self.player, self.names, self.board, self.preview = player, player.names, player.board, preview
        seat = player.seat
        moves = [event for event in events if isinstance(event, Moved) and event.seat == seat]
        self.path = {move.start for move in moves} | {step.square for move in moves for step in move.steps}
        self.meetings = [each for each in events if isinstance(each, Stole | Spared) and each.seat == seat]
        self.cast_after_all = _cast_after_all(player, preview, events)
        self.unforeseen = [
            event
            for event in events[: _end_of_turn(events, seat)]
            if isinstance(event, Moved | Collected | SpellCast) and not _is_own(event, seat)
        ]

    def of_miss(self, take: Take) -> str:
        """What first took that prize away, if anything did."""
        for meeting in self.meetings:
            foiled = isinstance(meeting, Spared) or meeting.colour != take.colour
            if foiled and (meeting.square, meeting.victim) == (take.square, take.victim):
                return self._foiled(meeting)
        return next(filter(None, (self._removed(event, take) for event in self.unforeseen)), "")

    def of_detour(self) -> str:
        """What sent a wizard elsewhere, the most direct kind of cause first."""
        foreseen = [(take.square, take.victim) for take in self.preview.takes]
        causes = [
            *(self._cast(event) for event in self._defences() if event.cast.spell in ("rebound", "twist")),
            *("a spell of yours was not cast" for _ in _kept_unforeseen(self.player, self.preview)),
            *(f"you cast {title(cast.spell)}" for cast in self.cast_after_all),
            *(
                f"you ran into {self.names[meeting.victim]} on {self.board.name(meeting.square)}"
                for meeting in self.meetings
                if (meeting.square, meeting.victim) not in foreseen
            ),
            *map(self._opened, self.unforeseen),
        ]
        return next(filter(None, causes), "those before you had changed the position")

    def _defences(self) -> list[SpellCast]:
        casts = [event for event in self.unforeseen if isinstance(event, SpellCast)]
        return [event for event in casts if event.against == self.player.seat]

    def _cast(self, event: SpellCast) -> str:
        who = "you" if event.seat == self.player.seat else self.names[event.seat]
        return f"{who} cast {title(event.cast.spell)}"

    def _foiled(self, meeting: Stole | Spared) -> str:
        name = self.names[meeting.victim]
        if isinstance(meeting, Spared):
            return f"{name} cast Ward" if meeting.warded else f"{name} had no book left"
        buried = any((each.seat, each.cast.spell) == (meeting.victim, "bury") for each in self._defences())
        return f"{name} cast Bury" if buried else f"{name}'s top book had changed"

    def _removed(self, event: Moved | Collected | SpellCast, take: Take) -> str:
        name, square = self.names[event.seat], self.board.name(take.square)
        if isinstance(event, Collected):
            return f"{name} got there first" if (event.square, None) == (take.square, take.victim) else ""
        if (event.seat, _left(event)) == (take.victim, take.square):
            return f"{name} had left {square}"
        if isinstance(event, Moved):
            return ""
        swapped = event.cast.spell == "switch" and take.victim is None and take.square in event.cast.squares
        return self._cast(event) if swapped or take.square in self._turned(event) else ""

    def _opened(self, event: Moved | Collected | SpellCast) -> str:
        """A deed that cleared or turned the way that the player's wizards then took."""
        name = self.names[event.seat]
        if isinstance(event, Collected):
            return f"{name} had cleared {self.board.name(event.square)}" if event.square in self.path else ""
        if (left := _left(event)) is not None and left in self.path:
            return f"{name} had left {self.board.name(left)}"
        # A barrier on a turned tile also bars the squares next to it.
        steps = open_steps(self.board.columns, self.board.rows)
        near = self.path | {steps[square * 4 + way].square for square in self.path for way in DIRECTIONS}
        return self._cast(event) if isinstance(event, SpellCast) and near & self._turned(event) else ""

    def _turned(self, event: SpellCast) -> set[int]:
        twist = event.cast.spell == "twist"
        return set(self.board.tile(event.origin)) if twist and event.origin is not None else set()


def _is_own(event: SeekerEvent, seat: int) -> bool:
    """Whether it is part of the seat's plan, as an armed card that fires is not."""
    if isinstance(event, SpellCast):
        return event.seat == seat and event.against is None
    return isinstance(event, Moved | Collected) and event.seat == seat


def _left(event: Moved | SpellCast) -> int | None:
    """The square that a wizard left, by its move or by Blink."""
    if isinstance(event, Moved):
        return event.start if event.start != event.end else None
    return event.origin if event.cast.teleports else None
