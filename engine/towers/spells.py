"""The spells: what each may be cast on, and what it does. Piggyback is cast with a card, in `cards`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from engine.towers.actions import Action, Cast, SpellKey
from engine.towers.events import Searched, SpellCast, TowersEvent, TowersSwapped
from engine.towers.movement import enter, move_keep_alone, move_tower, move_wizard
from engine.towers.rules import Rules
from engine.towers.state import Position, State
from engine.towers.track import ROOM, SPACES, Track, without

Target = tuple[int, ...]

TYPED_NAMES: dict[SpellKey, str] = {
    "advance_wizard": "Advance a wizard",
    "advance_tower": "Advance a tower",
    "headwind_wizard": "Headwind, wizard",
    "headwind_tower": "Headwind, tower",
    "nudge": "Nudge Ravenskeep",
    "swap": "Swap towers",
    "free": "Free a wizard",
    "piggyback": "Piggyback",
}
"""Each spell's English name, as `/cast` takes it in any language and as balance reports print it."""


class Spell(ABC):
    @abstractmethod
    def targets(self, rules: Rules, track: Track) -> Iterable[Target]: ...

    @abstractmethod
    def take_effect(self, rules: Rules, state: State, seat: int, target: Target) -> list[TowersEvent]: ...


@dataclass(frozen=True)
class WizardSpell(Spell):
    """Moves any visible wizard, a rival's too."""

    by: int

    def targets(self, rules: Rules, track: Track) -> Iterable[Target]:
        crowded = [space for space, crowd in enumerate(track.visible) if crowd]
        spaces = track.movable_wizards(crowded, self.by)
        return [(space, owner) for space in spaces for owner in dict.fromkeys(track.visible[space])]

    def take_effect(self, rules: Rules, state: State, seat: int, target: Target) -> list[TowersEvent]:
        space, owner = target
        return move_wizard(rules, state, seat, owner, space, self.by)


@dataclass(frozen=True)
class TowerSpell(Spell):
    by: int

    def targets(self, rules: Rules, track: Track) -> Iterable[Target]:
        return zip(track.movable_towers(rules.towers, self.by))

    def take_effect(self, rules: Rules, state: State, seat: int, target: Target) -> list[TowersEvent]:
        return [move_tower(rules, state, seat, target[0], self.by)]


class Nudge(Spell):
    def targets(self, rules: Rules, track: Track) -> Iterable[Target]:
        return [(1,), (-1,)] if nudge_distance(track, 1) else []

    def take_effect(self, rules: Rules, state: State, seat: int, target: Target) -> list[TowersEvent]:
        return [move_keep_alone(state.track, seat, nudge_distance(state.track, target[0]))]


def nudge_distance(track: Track, direction: int) -> int:
    """From Ravenskeep to the nearest space that way with no visible wizard; 0 if there is none."""
    for by in range(direction, SPACES * direction, direction):
        if not track.visible[(track.keep + by) % SPACES]:
            return by
    return 0


class Swap(Spell):
    def targets(self, rules: Rules, track: Track) -> Iterable[Target]:
        tops = {stack[-1]: space for space, stack in enumerate(track.stacks) if stack and space != track.keep}
        pairs = combinations(sorted(tops), 2)
        if not (by := rules.swap_distance):
            return pairs
        return [(one, other) for one, other in pairs if abs(tops[one] - tops[other]) in (by, SPACES - by)]

    def take_effect(self, rules: Rules, state: State, seat: int, target: Target) -> list[TowersEvent]:
        track = state.track
        one, other = target
        here, there = track.space_of(one), track.space_of(other)
        track.stacks[here] = (*track.stacks[here][:-1], other)
        track.stacks[there] = (*track.stacks[there][:-1], one)
        track.visible[here], track.visible[there] = track.visible[there], track.visible[here]
        track.under[one], track.under[other] = track.under[other], track.under[one]
        return [TowersSwapped(seat, (one, other), (here, there))]


class Free(Spell):
    """Any tower may be named, so that the list of targets tells nothing of who is buried."""

    def targets(self, rules: Rules, track: Track) -> Iterable[Target]:
        return zip(rules.towers)

    def take_effect(self, rules: Rules, state: State, seat: int, target: Target) -> list[TowersEvent]:
        track, tower = state.track, target[0]
        space = track.space_of(tower)
        if seat not in track.under[tower] or len(track.visible[space]) >= ROOM:
            return [Searched(seat, tower, space, found=False, entered=False)]
        track.under[tower] = without(track.under[tower], seat)
        if space == track.keep:
            return [Searched(seat, tower, space, found=True, entered=True), *enter(rules, state, seat, seat)]
        track.add_wizards(space, seat)
        return [Searched(seat, tower, space, found=True, entered=False)]


SPELLS: dict[SpellKey, Spell] = {
    "advance_wizard": WizardSpell(1),
    "advance_tower": TowerSpell(2),
    "headwind_wizard": WizardSpell(-1),
    "headwind_tower": TowerSpell(-2),
    "nudge": Nudge(),
    "swap": Swap(),
    "free": Free(),
}

_interned = cache(Cast)


def can_afford(rules: Rules, position: Position, seat: int, spell: SpellKey) -> bool:
    return spell in rules.costs and not position.turn.cast and position.potions[seat] >= rules.costs[spell]


def casts(rules: Rules, track: Track, potions: int) -> list[Action]:
    return [
        _interned(key, target)
        for key, cost in rules.costs.items()
        if cost <= potions and key in SPELLS
        for target in SPELLS[key].targets(rules, track)
    ]


def pay(rules: Rules, state: State, seat: int, spell: SpellKey) -> SpellCast:
    state.potions[seat] -= rules.costs[spell]
    state.turn.cast = True
    return SpellCast(seat, spell)


def cast(rules: Rules, state: State, seat: int, action: Cast) -> list[TowersEvent]:
    return [
        pay(rules, state, seat, action.spell),
        *SPELLS[action.spell].take_effect(rules, state, seat, action.target),
    ]
