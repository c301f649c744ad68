"""The ways in which a player could cast a spell or go on with a turn, each with its preview, best first."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.seeker.actions import Action, Cast
from engine.seeker.content import Colour, SpellName
from engine.seeker.defence import played_out
from engine.seeker.forecast import (
    DRAW_POINTS,
    PartialTurn,
    Timed,
    best_turn,
    draws,
    extend,
    imagine_turn,
    moments,
    pauses,
    targets,
)
from engine.seeker.pace.outlook import (
    Outlook,
    at_reveal,
    best_moment,
    gain_within,
    outlook,
    preview_of,
    timings,
)
from engine.seeker.pace.plan import Plan, Preview, Queued, takes
from engine.seeker.rules import Rules
from engine.seeker.spells import SPELLS
from engine.seeker.state import View
from engine.seeker.views import view_of


class Offer(Struct, frozen=True):
    """A cast, and the turn with it and without it. A planned one has a direction."""

    cast: Cast
    preview: Preview
    without: Preview
    direction: int | None = None
    timed: Timed | None = None

    @property
    def gain(self) -> float:
        return round(self.preview.points - self.without.points, 2)


class Moment(Struct, frozen=True):
    """As much of a cast's moment as its owner has named."""

    wizard: int | None = None
    after: bool | None = None

    def fits(self, timed: Timed) -> bool:
        return self.wizard in (None, timed.wizard) and self.after in (None, timed.after)


BEST_MOMENT = Moment()
_TARGETS_OPEN_UP = ("beckon", "blink", "hex")
"""The spells that can have a target later in a turn that they lack as it begins."""


class Planner:
    """Weighs one more use of a spell while picks are open: for the direction picked, or else for each."""

    def __init__(
        self,
        rules: Rules,
        view: View,
        plan: Plan,
        spell: SpellName,
        known: Mapping[int, Outlook] | None = None,
    ) -> None:
        """`known` has the plan's outlook for each direction, if the caller has worked those out."""
        self.rules, self.view, self.spell = rules, view, spell
        self.plan = plan.freeing(spell)
        self.start = at_reveal(rules, view, self.plan)
        assert view.seat is not None
        self.seat = view.seat
        ways = view.directions[self.seat] if plan.direction is None else (plan.direction,)
        if known and self.plan.casts() == plan.casts():
            self.outlooks = {way: known[way] for way in ways}
        else:
            self.outlooks = {way: outlook(rules, view, self.plan, way) for way in ways}

    def targets(self) -> list[Cast]:
        """Those legal as the turn begins, between its steps, and as it would end."""
        spell = SPELLS[self.spell]
        if spell.timing == "any_time":
            return list(spell.targets(self.view, self.seat))
        found = targets(self.rules, self.start, self.spell)
        if self.spell in _TARGETS_OPEN_UP:
            for way, seen in self.outlooks.items():
                between = pauses(self.rules, self.start, way, timings(seen.firing))
                for position in (seen.turn.position, *between):
                    found += spell.targets(position, self.seat)
        queued = [] if spell.repeats else self.plan.casts()
        return [cast for cast in dict.fromkeys(found) if cast not in queued]

    def landings(self) -> list[int]:
        """The squares from which the turn would take a book without this spell."""
        return [take.square for seen in self.outlooks.values() for take in seen.preview.takes]

    def offers(self, casts: Iterable[Cast], moment: Moment = BEST_MOMENT) -> list[Offer]:
        """The best offer for each cast that is legal at some moment that fits."""
        by_cast = (filter(None, (self.offer(cast, way, moment) for way in self.outlooks)) for cast in casts)
        return ranked(best for offers in by_cast for best in ranked(offers)[:1])

    def accept(self, offer: Offer, pinned: bool = False) -> Plan:
        """The plan with the offer queued. Its other spells are now previewed with this one in mind."""
        assert offer.timed is not None and offer.direction is not None
        seen, entry = self.outlooks[offer.direction], Queued(offer.timed, offer.gain, pinned)
        together = (*seen.firing, entry)

        def reweighed(other: Queued) -> Queued:
            if other not in seen.firing:
                return other
            gain = gain_within(self.rules, self.start, offer.direction, together, other)
            return other if gain is None else replace(other, gain=gain)

        return replace(self.plan, queued=(*map(reweighed, seen.queued), entry))

    def offer(self, cast: Cast, way: int, moment: Moment = BEST_MOMENT) -> Offer | None:
        """The cast with that direction. None if it is legal at no moment that fits."""
        seen = self.outlooks[way]
        if SPELLS[cast.spell].timing == "any_time":
            plan = replace(self.plan, early=(*self.plan.early, cast))
            return Offer(cast, outlook(self.rules, self.view, plan, way).preview, seen.preview, way)
        best = best_moment(self.rules, self.start, way, seen.firing, filter(moment.fits, moments(cast)))
        if best is None:
            return None
        timed, turn = best
        if any(other.cast == cast for other in turn.skipped):
            return None  # It would only take the place of a copy already queued.
        return Offer(cast, preview_of(turn), seen.preview, way, timed)


def ranked(offers: Iterable[Offer]) -> list[Offer]:
    return sorted(offers, key=merit, reverse=True)


def merit(offer: Offer) -> tuple[bool, float, float]:
    """A cast that helps comes before one that merely goes with a good direction."""
    return offer.gain > 0, offer.preview.points, offer.gain


def after_action(rules: Rules, view: View, action: Action) -> Preview:
    """The rest of the viewer's turn, if they take this action now and then play on as well as they can."""
    seat, books = view.mover, rules.scoring.books
    line = extend(rules, PartialTurn(imagine_turn(view, None)), action)
    rest = best_turn(rules, view_of(line.state, seat))
    gained = books(line.state.stacks[seat]) - books(view.stacks[seat])
    points = gained + DRAW_POINTS * draws(line.events, seat) + rest.points
    events = [*line.events, *rest.events]
    return Preview(takes(events, seat), round(points, 2), draws(events, seat))


def offers_now(rules: Rules, view: View, casts: Iterable[Cast]) -> list[Offer]:
    """For casts made at once, in the viewer's own turn."""
    without = preview_of(best_turn(rules, view))
    return ranked(Offer(cast, after_action(rules, view, cast), without) for cast in casts)


def loss(rules: Rules, view: View, cast: Cast | None) -> Colour | None:
    """In a window, the book that the viewer may lose to this move after the cast, or after none."""
    assert view.seat is not None
    stack = Counter(view.stacks[view.seat])
    lost = (stack - Counter(state.stacks[view.seat]) for state in played_out(rules, view, cast))
    return next((colour for books in lost for colour in books), None)


def worth_weighing(casts: Sequence[Cast], view: View, landings: Iterable[int]) -> Sequence[Cast]:
    """Of Switch's thousand targets, one for each colour that could be brought to a wizard's landing."""
    if not casts or casts[0].spell != "switch":
        return casts
    reached = set(landings)
    kinds: dict[tuple[object, ...], Cast] = {}
    for cast in casts:
        kind = sorted(
            str(square) if square in reached else str(view.books[square]) for square in cast.squares
        )
        kinds.setdefault(tuple(kind), cast)
    return list(kinds.values())
