"""Why one line beats another, as facts that can be checked on the board."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.seeker.agents.evaluation import Evaluation
from engine.seeker.content import Colour, SpellName
from engine.seeker.events import Collected, Stole
from engine.seeker.forecast import best_turn
from engine.seeker.rounds import hand_without
from engine.seeker.rules import Rules
from engine.seeker.sketch import Sketch
from engine.seeker.squares import DIRECTIONS
from engine.seeker.state import WINDOWS, State, View
from engine.seeker.views import view_of

LEAST_WORTH = 1.5
"""In points. A smaller reason is not worth giving."""
UNSURE = 0.6
"""How much a point counts that is still to be taken."""
AT_RISK = 0.3
"""How much a point counts that lies on top of the stack, with no thief in sight."""
ENDING = 10.0

Kind = Literal[
    "points", "rival_points", "keeps", "draws", "gives", "gold", "theft", "top",
    "rival_haul", "beaten", "next_round", "ends", "goes_on",
]  # fmt: skip


class Reason(Struct, frozen=True):
    """`better` and `played` are one figure, for the better line and for the line played."""

    kind: Kind
    worth: float
    """Roughly, in points. It only puts reasons in order."""
    better: int = 0
    played: int = 0
    rival: int | None = None
    direction: int | None = None
    books: tuple[Colour, ...] = ()
    spells: tuple[SpellName, ...] = ()


class _Haul(Struct, frozen=True):
    """A turn in one direction without spells, on the board as it stands."""

    direction: int
    points: int
    takes: Sequence[Collected | Stole]

    @property
    def books(self) -> tuple[Colour, ...]:
        return tuple(take.colour for take in self.takes)


def reasons(rules: Rules, view: View, played: Sketch, better: Sketch) -> list[Reason]:
    """The weightiest first."""
    comparison = _Comparison(rules, view, played, better)
    found = [*comparison.at_once(), *comparison.ending()]
    if view.phase not in WINDOWS:
        found += [*comparison.rivals_moves(), *comparison.next_round()]
    return sorted((reason for reason in found if reason.worth >= LEAST_WORTH), key=lambda each: -each.worth)


class _Comparison:
    def __init__(self, rules: Rules, view: View, played: Sketch, better: Sketch) -> None:
        self.rules, self.view, self.played, self.better = rules, view, played, better
        self.prices = Evaluation(rules, view)
        self.seat, self.scoring = self.prices.seat, rules.scoring
        self.goes_on = not (played.state.ending or better.state.ending)

    def at_once(self) -> Iterator[Reason]:
        played, better, seat, prices = self.played, self.better, self.seat, self.prices
        yield Reason(
            "points", better.points[seat] - played.points[seat], better.points[seat], played.points[seat]
        )
        more = better.draws[seat] - played.draws[seat]
        yield Reason("draws", more * prices.draw, better.draws[seat], played.draws[seat])
        for rival in self.view.rivals(seat):
            figures = better.points[rival], played.points[rival]
            yield Reason("rival_points", (figures[1] - figures[0]) * prices.rival_weight, *figures, rival)
            figures = better.draws[rival], played.draws[rival]
            yield Reason(
                "gives", (figures[1] - figures[0]) * prices.draw * prices.rival_weight, *figures, rival
            )
        spent = [Counter(cast.spell for cast in line.casts) for line in (played, better)]
        kept = tuple((spent[0] - spent[1]).elements())
        yield Reason("keeps", sum(map(prices.card, kept)), spells=kept)
        golds = better.state.stacks[seat].count("gold"), played.state.stacks[seat].count("gold")
        if self.goes_on and golds[0] > golds[1] and "gold" in better.state.books:
            promise = [prices.gold[count] - self.scoring.gold[count] for count in golds]
            yield Reason("gold", (promise[0] - promise[1]) * (1 + prices.rival_weight), *golds)

    def ending(self) -> Iterator[Reason]:
        """One of the lines makes this the last round: the better with the seat ahead, or the other behind."""
        if (
            self.better.state.ending
            and not self.played.state.ending
            and (lead := self._lead(self.better)) > 0
        ):
            yield Reason("ends", ENDING, better=lead)
        if (
            self.played.state.ending
            and not self.better.state.ending
            and (lead := self._lead(self.played)) < 0
        ):
            yield Reason("goes_on", ENDING, played=-lead)

    def rivals_moves(self) -> Iterator[Reason]:
        order = self.view.turn_order()
        place = order.index(self.seat)
        for rival in order[place + 1 :]:
            yield from self._reply(
                rival, self.view.revealed[rival : rival + 1] or self.view.directions[rival]
            )
        for rival in order[:place]:
            if self.view.phase == "pick":
                yield from self._beaten(rival)
            elif self.goes_on and rival != order[0]:
                yield from self._reply(rival, self._next_hand(rival, self.played))

    def next_round(self) -> Iterator[Reason]:
        """The better line is credited with no theft, since the rivals will have moved."""
        if not self.goes_on:
            return
        hauls, others = (
            self._hauls(line.state, self.seat, self._next_hand(self.seat, line))
            for line in (self.better, self.played)
        )
        most = max(haul.points for haul in others)
        if plain := [haul for haul in hauls if all(type(take) is Collected for take in haul.takes)]:
            best = max(plain, key=lambda haul: haul.points)
            worth = UNSURE * (best.points - most)
            yield Reason("next_round", worth, best.points, most, None, best.direction, best.books)
        stacks = self.better.state.stacks[self.seat], self.played.state.stacks[self.seat]
        if all(stacks) and stacks[0][-1] != stacks[1][-1]:
            risk = self.prices.top_book(stacks[1]) - self.prices.top_book(stacks[0])
            yield Reason("top", AT_RISK * risk, books=(stacks[0][-1], stacks[1][-1]))

    def _reply(self, rival: int, directions: Sequence[int]) -> Iterator[Reason]:
        """What the rival could do next after the line played, and could not after the better one."""
        played, better = (self._hauls(line.state, rival, directions) for line in (self.played, self.better))
        certainty = 1 if len(directions) == 1 else UNSURE
        robberies = [(haul, loot) for haul in played if (loot := self._loot(haul))]
        if robberies and not any(map(self._loot, better)):
            (haul, loot), stack = robberies[0], self.played.state.stacks[self.seat]
            worth = certainty * (1 + self.prices.rival_weight) * self.prices.top_book(stack)
            yield Reason("theft", worth, rival=rival, direction=haul.direction, books=loot)
            return
        haul, most = max(played, key=lambda haul: haul.points), max(haul.points for haul in better)
        worth = certainty * (haul.points - most) * self.prices.rival_weight
        if haul.books:
            yield Reason("rival_haul", worth, most, haul.points, rival, haul.direction, haul.books)

    def _beaten(self, rival: int) -> Iterator[Reason]:
        """A book that the direction played counted on, and that a rival who moves earlier could take."""
        wanted, safe = (
            {event.square for event in line.events if type(event) is Collected}
            for line in (self.played, self.better)
        )
        worths = self.prices.books_with(self.view.stacks[self.seat].count("gold"))
        for way in self.view.directions[rival]:
            for take in self._haul(self.view, rival, way).takes:
                if type(take) is Collected and take.square in wanted - safe:
                    worth = UNSURE * worths[take.colour]
                    yield Reason("beaten", worth, rival=rival, direction=way, books=(take.colour,))

    def _hauls(self, state: State, seat: int, directions: Sequence[int]) -> list[_Haul]:
        view = view_of(state, seat)
        return [self._haul(view, seat, way) for way in directions]

    def _haul(self, view: View, seat: int, direction: int) -> _Haul:
        turn = best_turn(self.rules, replace(view, seat=seat, hand=()), direction)
        points = self.scoring.books(turn.position.stacks[seat]) - self.scoring.books(view.stacks[seat])
        return _Haul(
            direction, points, [event for event in turn.events if isinstance(event, Collected | Stole)]
        )

    def _loot(self, haul: _Haul) -> tuple[Colour, ...]:
        return tuple(take.colour for take in haul.takes if type(take) is Stole and take.victim == self.seat)

    def _next_hand(self, seat: int, line: Sketch) -> Sequence[int]:
        hand = self.view.directions[seat]
        if seat == self.seat and line.direction is not None:
            hand = hand_without(hand, line.direction)
        return hand if len(hand) > 1 else DIRECTIONS

    def _lead(self, line: Sketch) -> int:
        points = list(map(self.scoring.books, line.state.stacks))
        return points.pop(self.seat) - max(points)
