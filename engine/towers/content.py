"""The figures that a host may change: the set-up, the decks and the cost of the spells."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.towers.actions import SpellKey
from engine.towers.track import MOST_TOWERS, ROOM, SPACES

HAND = 3
DIE = 6
SEATS = range(2, 7)
MOST_WIZARDS = 20
"""So that a button for each still fits one message."""

Space = Annotated[int, Meta(ge=0, lt=SPACES)]
Steps = Annotated[int, Meta(ge=0, le=DIE)]
Potions = Annotated[int, Meta(ge=0, le=9)]
Cost = Annotated[int, Meta(ge=1, le=9)]
BySeats = Annotated[
    tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(min_length=len(SEATS), max_length=len(SEATS))
]
TowerSpaces = Annotated[
    tuple[Annotated[int, Meta(ge=1, lt=SPACES)], ...], Meta(min_length=1, max_length=MOST_TOWERS)
]


class Card(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    wizard: Steps = 0
    tower: Steps = 0
    rolls: Annotated[int, Meta(ge=0, le=3)] = 0
    moves: Literal["wizard", "tower", "either"] | None = None
    copies: Annotated[int, Meta(ge=1, le=99)]

    def __post_init__(self) -> None:
        if bool(self.rolls) != bool(self.moves):
            raise ValueError("a dice card needs both rolls and moves")
        if bool(self.rolls) == bool(self.wizard or self.tower):
            raise ValueError("a card has either steps (wizard, tower) or rolls")

    def steps(self, die: int) -> tuple[int, int]:
        """How far it moves a wizard and how far a tower, 0 if it cannot. Only a dice card heeds the die."""
        if not self.rolls:
            return self.wizard, self.tower
        return (0 if self.moves == "tower" else die), (0 if self.moves == "wizard" else die)


class Costs(Struct, frozen=True, forbid_unknown_fields=True):
    advance_wizard: Cost
    advance_tower: Cost
    headwind_wizard: Cost
    headwind_tower: Cost
    nudge: Cost
    swap: Cost
    free: Cost
    piggyback: Cost


class Race(Struct, frozen=True, forbid_unknown_fields=True):
    towers: TowerSpaces
    start: Annotated[int, Meta(ge=1, lt=SPACES)]
    potions: Potions
    extra_potions: tuple[tuple[Potions, ...], ...] = ()
    """A row for each number of players that has any, with a figure for each seat."""

    def __post_init__(self) -> None:
        if self.start in self.towers:
            raise ValueError(f"start: a tower stands on space {self.start}")
        sizes = [len(row) for row in self.extra_potions]
        if len(set(sizes)) < len(sizes) or not set(sizes) <= set(SEATS):
            raise ValueError(
                f"extra_potions: give at most one row for each of {SEATS[0]} to {SEATS[-1]} players, "
                "with a number for each seat"
            )


class Published(Struct, frozen=True, forbid_unknown_fields=True):
    towers: TowerSpaces
    perches: tuple[Annotated[int, Meta(ge=0, le=ROOM)], ...]
    ground_shields: tuple[Space, ...]
    tower_shields: tuple[Annotated[int, Meta(ge=1, le=MOST_TOWERS)], ...]
    bottles: BySeats

    def __post_init__(self) -> None:
        if len(set(self.towers)) < len(self.towers):
            raise ValueError("towers: two start on one space")
        if len(self.perches) != len(self.towers):
            raise ValueError(f"perches: give one number for each of the {len(self.towers)} towers")


class Content(Struct, frozen=True, forbid_unknown_fields=True):
    round_limit: Annotated[int, Meta(ge=1, le=999)]
    wizards: BySeats
    costs: Costs
    race: Race
    published: Published
    race_deck: tuple[Card, ...]
    published_deck: tuple[Card, ...]
    published_costs: dict[SpellKey, Cost] = {}
    """Where they differ from `costs`."""
    published_swap_distance: Annotated[int, Meta(ge=0, le=SPACES // 2)] = 0
    """How far apart the two towers of a swap must be; 0 for any distance."""

    def __post_init__(self) -> None:
        for name, deck in (("race_deck", self.race_deck), ("published_deck", self.published_deck)):
            if sum(card.copies for card in deck) < HAND * SEATS[-1]:
                raise ValueError(f"{name}: {SEATS[-1]} hands need at least {HAND * SEATS[-1]} cards")
        most = max(seats * each for seats, each in zip(SEATS, self.wizards, strict=True))
        if most > MOST_WIZARDS:
            raise ValueError(f"wizards: a game has at most {MOST_WIZARDS} in all, not {most}")
        if sum(self.published.perches) < most:
            raise ValueError(f"wizards: {most} do not fit on the perches of the published set-up")
