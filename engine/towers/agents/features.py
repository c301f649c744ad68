"""What the fitted model looks at: a row of figures for each seat, made only from what one seat knows."""

from functools import cache
from statistics import fmean

from engine.towers.content import DIE, HAND, Card
from engine.towers.rules import Rules
from engine.towers.state import Position
from engine.towers.track import KEEP, SPACES

Hand = tuple[int, ...]
"""The cards known to be in a hand. Any that it lacks are yet to be drawn, or secret."""

_PROGRESS = (
    *(f"{count} wizards out" for count in range(4)),
    "empty bottles",
    "nearness to the last bottle",
    "wizards out times empty bottles",
    "finished",
    "yet to play this round",
    "turns to wait",
    "plays next",
    "plays next, late",
)
_WIZARDS = (
    *(f"in sight, {band} away" for band in ("1", "2-3", "4-5", "6-8", "9-12", "13-15")),
    *(f"buried, {band} away" for band in ("0", "1-5", "6-10", "11-15")),
    "riding a tower",
    "buried above the ground",
    "towers to lift",
    "buried out of sight",
    "spaces held",
)
_MEANS = (
    "a potion",
    "a second potion",
    "further potions",
    "potions with every spell",
    "wizard cards",
    "tower cards",
    "a card enters",
    "two cards enter",
    "a spell and a card enter",
    "a spell enters",
)
NAMES = (
    *_PROGRESS,
    *(name + when for when in ("", ", late", ", late and playing next") for name in _WIZARDS + _MEANS),
)
"""The figures in a row. One that is "late" is divided by the number of the seat's wizards still out."""

_IN_SIGHT = (0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5)
_BURIED = (6, 7, 7, 7, 7, 7, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9)
"""A wizard's place in `_WIZARDS`, by how far Ravenskeep is ahead of it."""
_RIDING, _ALOFT, _LIFTS, _LOST, _SPACES_HELD = range(10, len(_WIZARDS))
_NOT_NEXT = (0.0,) * len(_WIZARDS + _MEANS)
_IN_REACH = (1 << DIE + 1) - 2
"""A set of distances from Ravenskeep has a bit for each. These are the ones that a card can cover."""
_MOST_POTIONS = 8


class Features:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._entries = cache(self._count_entries)
        self._cards = cache(self._count_cards)

    def rows(self, position: Position, seat: int | None, hand: Hand) -> list[list[float]]:
        """As a turn begins, or as the one before it ends. With `memory`, it looks under no tower."""
        track, seats = position.track, position.seats
        counts = [[0.0] * len(_WIZARDS) for _ in range(seats)]
        in_sight, riding = [0] * seats, [0] * seats
        for space, crowd in enumerate(track.visible):
            for owner in crowd:
                away = (track.keep - space) % SPACES
                counts[owner][_IN_SIGHT[away]] += 1
                in_sight[owner] |= 1 << away
                if track.stacks[space]:
                    counts[owner][_RIDING] += 1
                    riding[owner] |= 1 << away
        if not self.rules.memory:
            _count_buried(position, counts)
        return [
            self._row(
                position, each, hand if each == seat else (), counts[each], in_sight[each], riding[each]
            )
            for each in range(seats)
        ]

    def _row(
        self, position: Position, seat: int, hand: Hand, details: list[float], in_sight: int, riding: int
    ) -> list[float]:
        rules, seats, empty = self.rules, position.seats, position.bottles[seat]
        out, wait = rules.wizards(seats) - position.inside[seat], (seat - position.turns) % seats
        if rules.memory:
            details[_LOST] = out - sum(details[: _BURIED[0]])
        details[_SPACES_HELD] = in_sight.bit_count()
        details += self._means(position.potions[seat], hand, in_sight, riding)
        lateness = 1 / (out or 1)
        late = [lateness * figure for figure in details]
        return [
            *(out == 0, out == 1, out == 2, out == 3),
            *(empty, 1 / (1 + empty), out * empty, not out and not empty),
            *(wait <= seat, wait, not wait, 0 if wait else lateness),
            *details,
            *late,
            *(_NOT_NEXT if wait else late),
        ]

    def _means(self, potions: int, hand: Hand, in_sight: int, riding: int) -> tuple[float, ...]:
        costs, after_a_spell = self.rules.costs, in_sight
        if potions >= costs["advance_tower"]:
            after_a_spell |= riding >> 2
            if not self.rules.published:
                after_a_spell |= in_sight << 2 | in_sight >> SPACES - 2
        if advances := potions >= costs["advance_wizard"]:
            after_a_spell |= in_sight >> 1
        potions = min(potions, _MOST_POTIONS)
        return (
            *(potions > 0, potions > 1, max(0, potions - 2), potions if "free" in costs else 0),
            *self._cards(hand),
            *self._entries(hand, in_sight & _IN_REACH),
            self._entries(hand, after_a_spell & _IN_REACH)[0],
            advances and in_sight >> 1 & 1,
        )

    def _count_cards(self, hand: Hand) -> tuple[float, float]:
        """How many cards of the full hand can be expected to move a wizard, and how many a tower."""
        steps = [card.steps(1) for card in self.rules.cards]
        wizards, towers = (self._by_card(hand, [bool(each[kind]) for each in steps]) for kind in (0, 1))
        return sum(wizards), sum(towers)

    def _count_entries(self, hand: Hand, distances: int) -> tuple[float, float]:
        """The chances that a card of the full hand covers one of the distances, and that two do."""
        none, one = 1.0, 0.0
        for chance in self._by_card(hand, [_covers(card, distances) for card in self.rules.cards]):
            none, one = none * (1 - chance), one * (1 - chance) + none * chance
        return 1 - none, 1 - none - one if distances.bit_count() > 1 else 0.0

    def _by_card(self, hand: Hand, figures: list[float]) -> list[float]:
        """The figure of each card in a full hand. An unknown card has the deck's mean."""
        unknown = fmean([figures[card] for card in self.rules.deck])
        return [figures[card] for card in hand] + [unknown] * (HAND - len(hand))


def _count_buried(position: Position, counts: list[list[float]]) -> None:
    track = position.track
    for tower, crowd in enumerate(track.under):
        if crowd:
            space = track.space_of(tower)
            stack = track.stacks[space]
            aloft = tower != (stack[0] if stack else KEEP)
            for owner in crowd:
                counts[owner][_BURIED[track.keep - space]] += 1
                counts[owner][_ALOFT] += aloft
            for owner in set(crowd):
                counts[owner][_LIFTS] += 1


def _covers(card: Card, distances: int) -> float:
    """The chance that the card can move a wizard by one of the distances."""
    if not card.rolls:
        return distances >> card.wizard & 1
    return 0 if card.moves == "tower" else 1 - (1 - distances.bit_count() / DIE) ** card.rolls
