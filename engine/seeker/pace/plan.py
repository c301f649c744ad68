"""A player's sealed plan: a direction, the spells that go with it, and what they were told to expect."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from engine.contract import Habits
from engine.seeker.actions import Cast
from engine.seeker.content import Colour, SpellName
from engine.seeker.events import Collected, SeekerEvent, Stole
from engine.seeker.forecast import DRAW_POINTS, Timed
from engine.seeker.spells import SPELLS
from engine.seeker.state import View
from engine.sequences import without

ARM_NEW_CARDS = "arm_new_cards"
"""The preference by which each any-time spell is armed as it is drawn."""


class Take(Struct, frozen=True, omit_defaults=True):
    """A book collected from a square, or stolen there from `victim`."""

    square: int
    colour: Colour
    victim: int | None = None


def takes(events: Iterable[SeekerEvent], seat: int) -> tuple[Take, ...]:
    return tuple(
        Take(event.square, event.colour, event.victim if isinstance(event, Stole) else None)
        for event in events
        if isinstance(event, Collected | Stole) and event.seat == seat
    )


class Preview(Struct, frozen=True):
    """What a turn would bring if no rival acted."""

    takes: tuple[Take, ...]
    points: float
    """For comparing turns, so with `DRAW_POINTS` for each spell drawn."""
    draws: int = 0
    kept: tuple[Cast, ...] = ()
    """In a sealed plan, the queued casts that its owner was told would not be made."""

    @property
    def book_points(self) -> int:
        return round(self.points - DRAW_POINTS * self.draws)


class Queued(Struct, frozen=True, omit_defaults=True):
    """An own-turn spell that waits for its moment, and the gain that was previewed for it."""

    timed: Timed
    gain: float
    pinned: bool = False
    """Its owner named the moment, so a change of direction does not move it."""


class Kept(Struct, frozen=True, omit_defaults=True):
    """A planned spell that was not cast, or an armed one that let a theft go by, and why."""

    cast: Cast
    reason: Literal["target", "gain", "no_pick", "by_hand", "not_worth", "no_help"]
    previewed: float = 0
    gain: float = 0
    at_stake: Colour | None = None
    """For an armed card, the book that was about to be stolen."""


class Threat(Struct, frozen=True):
    """One approach of a rival's wizard to one square."""

    mover: int
    wizard: int
    entry: tuple[int, int] | None
    opening: int = 0


class Plan(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """`ask`, `armed`, `held` and `spent` last from round to round. Nothing else does."""

    ask: bool = False
    armed: tuple[SpellName, ...] = ()
    held: tuple[SpellName, ...] = ()
    """The hand when the plan was last fitted to it, which tells a new card from an old one."""
    spent: int = 0
    """How many casts the player had made by then."""

    direction: int | None = None
    early: tuple[Cast, ...] = ()
    """Any-time spells to be cast just before the reveal."""
    borrowed: tuple[SpellName, ...] = ()
    """Cards that were armed until they joined `early`, and are again if they leave it uncast."""
    queued: tuple[Queued, ...] = ()
    preview: Preview | None = None
    kept: tuple[Kept, ...] = ()
    answered: Threat | None = None
    """The last threat that an armed card met, so that no second card is spent on it."""
    handed_over: bool = False
    """The player, asked on their turn, chose to have the rest of it played for them."""

    last_preview: Preview | None = None
    last_kept: tuple[Kept, ...] = ()

    def fitted(self, view: View, habits: Habits) -> Self:
        """The plan without cards that have left the hand, and with new ones armed if that is the habit."""
        if view.hand == self.held and len(view.spent) == self.spent:
            return self
        old = Counter(self.held) & Counter(view.hand)
        for spent in view.spent[self.spent :]:
            old[spent.spell] = min(old[spent.spell], spent.left)
        armed = Counter(self.armed) & old
        if ARM_NEW_CARDS in habits.on:
            drawn = Counter(view.hand) - old
            armed.update(spell for spell in drawn.elements() if SPELLS[spell].timing == "any_time")
        spare, queued = list(old.elements()), []
        for entry in self.queued:
            if entry.timed.cast.spell in spare:
                spare.remove(entry.timed.cast.spell)
                queued.append(entry)
        still_armed = tuple(armed.elements())
        return replace(self, armed=still_armed, queued=tuple(queued), held=view.hand, spent=len(view.spent))

    def casts(self) -> list[Cast]:
        return [*self.early, *(entry.timed.cast for entry in self.queued)]

    def spare(self, spell: SpellName) -> int:
        """How many copies of a spell are held, and neither planned nor armed."""
        planned = sum(cast.spell == spell for cast in self.casts())
        return self.held.count(spell) - planned - self.armed.count(spell)

    def without(self, cast: Cast) -> Self:
        queued = tuple(entry for entry in self.queued if entry.timed.cast != cast)
        plan = replace(self, queued=queued, early=tuple(other for other in self.early if other != cast))
        for _ in range(min(self.early.count(cast), self.borrowed.count(cast.spell))):
            plan = replace(plan, armed=(*plan.armed, cast.spell), borrowed=without(plan.borrowed, cast.spell))
        return plan

    def copies(self, cast: Cast) -> int:
        return sum(entry.timed.cast == cast for entry in self.queued)

    def unqueuing(self, cast: Cast, keep: int) -> Self:
        """The plan with only the first so many copies of this cast in its queue."""
        surplus = [place for place, entry in enumerate(self.queued) if entry.timed.cast == cast][keep:]
        queued = tuple(entry for place, entry in enumerate(self.queued) if place not in surplus)
        return replace(self, queued=queued)

    def freeing(self, spell: SpellName) -> Self:
        """The plan with a copy of the spell to spare: if need be, its latest use gives way."""
        if self.spare(spell) > 0:
            return self
        planned = [cast for cast in self.casts() if cast.spell == spell]
        if not planned:
            return replace(self, armed=without(self.armed, spell), borrowed=(*self.borrowed, spell))
        if planned[-1] in self.early:
            return replace(self, early=without(self.early, planned[-1]))
        return self.unqueuing(planned[-1], self.copies(planned[-1]) - 1)

    def arming(self, spell: SpellName, copies: int) -> Self:
        armed = tuple(other for other in self.armed if other != spell)
        plan = replace(self, armed=armed, borrowed=tuple(other for other in self.borrowed if other != spell))
        while plan.spare(spell) < min(copies, self.held.count(spell)):
            latest = [cast for cast in plan.early if cast.spell == spell][-1]
            plan = replace(plan, early=without(plan.early, latest))
        return replace(plan, armed=(*plan.armed, *[spell] * min(copies, self.held.count(spell))))

    def casting_early(self, cast: Cast, times: int = 1) -> Self:
        plan = self.without(cast)
        for _ in range(times):
            plan = plan.freeing(cast.spell)
            plan = replace(plan, early=(*plan.early, cast))
        return plan

    def keeping(self, entry: Queued, kept: Kept) -> Self:
        return replace(self, queued=without(self.queued, entry), kept=(*self.kept, kept))
