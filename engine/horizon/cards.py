"""Crew cards, and what a whole crew adds up to."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct, structs

from engine.horizon.abilities import Perks, Reaction, When
from engine.horizon.quest_book import Skill, check_skills, check_text

MOST_REPUTATION = 10


class Card(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A crew member. `reputation` is the least at which they join, and stay."""

    name: str
    flavour: str
    cost: int
    skills: tuple[Skill, ...] = ()
    reputation: int = 0
    perks: Perks = Perks()
    reaction: Reaction | None = None

    def __post_init__(self) -> None:
        check_text("name", self.name, 24)
        check_text("flavour", self.flavour, 90)
        check_skills(self.skills, 0, 4)
        if self.cost < 0:
            raise ValueError("cost is negative")
        if not 0 <= self.reputation <= MOST_REPUTATION:
            raise ValueError(f"reputation must be from 0 to {MOST_REPUTATION}")
        if self.perks == Perks() and self.reaction is None:
            raise ValueError(f"{self.name} has no ability: give perks or a reaction")


@dataclass(frozen=True, slots=True)
class CrewTotals:
    """The skills and abilities of some members together. Reactions come with their card's number."""

    skills: frozenset[Skill]
    perks: Perks
    reactions: dict[When, list[tuple[int, Reaction]]]

    @classmethod
    def of(cls, cards: Sequence[Card], members: tuple[int, ...]) -> "CrewTotals":
        reactions: dict[When, list[tuple[int, Reaction]]] = {}
        for member in members:
            if reaction := cards[member].reaction:
                reactions.setdefault(reaction.when, []).append((member, reaction))
        skills = frozenset(skill for member in members for skill in cards[member].skills)
        amounts = [structs.astuple(cards[member].perks) for member in members]
        return cls(skills, Perks(*map(sum, zip(*amounts, strict=True))), reactions)
