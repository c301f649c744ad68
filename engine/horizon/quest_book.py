"""What a quest is made of. The token shows the code and the skills; the rest is read out as it is played."""

from typing import Literal, get_args

from msgspec import Struct

Skill = Literal["navigation", "combat", "diplomacy", "lore", "medicine", "craft", "stealth", "survival"]
SKILLS: tuple[Skill, ...] = get_args(Skill)

Grade = Literal["poor", "fair", "great"]
GRADES: tuple[Grade, ...] = get_args(Grade)


def check_text(key: str, text: str, longest: int) -> None:
    """The limits keep every message within what Discord and a phone can show."""
    if not text.strip():
        raise ValueError(f"{key} is empty")
    if len(text) > longest:
        raise ValueError(f"{key} has {len(text)} characters, and at most {longest} fit")


def check_skills(skills: tuple[Skill, ...], fewest: int, most: int) -> None:
    if len(set(skills)) != len(skills):
        raise ValueError("skills names the same skill twice")
    if not fewest <= len(skills) <= most:
        wanted = str(most) if fewest == most else f"{fewest} to {most}"
        raise ValueError(f"skills must name {wanted} skills, not {len(skills)}")


class Ending(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Negative coins or reputation are a cost. `legend` is the name of the legendary member reserved."""

    text: str
    coins: int = 0
    reputation: int = 0
    points: int = 0
    legend: str | None = None

    def __post_init__(self) -> None:
        check_text("text", self.text, 300)
        if self.points < 0:
            raise ValueError("points is negative, but points are never lost")

    @property
    def costs(self) -> bool:
        return self.coins < 0 or self.reputation < 0


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    """One way to go about a quest. The label is its button."""

    label: str
    skills: tuple[Skill, ...]
    poor: Ending
    fair: Ending
    great: Ending
    short: str = ""
    """For a button that also ends the turn, and so has less room."""

    def __post_init__(self) -> None:
        check_text("label", self.label, 40)
        if self.short:
            check_text("short", self.short, 24)
        check_skills(self.skills, 2, 2)
        if self.fair.costs or self.great.costs:
            raise ValueError("only the poor ending may cost something, since only it means a low reputation")

    def ending(self, grade: Grade) -> Ending:
        return self.poor if grade == "poor" else self.fair if grade == "fair" else self.great


class Quest(Struct, frozen=True, forbid_unknown_fields=True):
    code: str
    place: str
    title: str
    story: str
    skills: tuple[Skill, ...]
    choices: tuple[Choice, Choice]

    def __post_init__(self) -> None:
        check_text("code", self.code, 3)
        check_text("place", self.place, 40)
        check_text("title", self.title, 40)
        check_text("story", self.story, 500)
        check_skills(self.skills, 2, 4)
        tested = {skill for choice in self.choices for skill in choice.skills}
        if tested != set(self.skills):
            raise ValueError(f"skills must be just those that the choices test: {', '.join(sorted(tested))}")

    @property
    def legends(self) -> set[str]:
        endings = [choice.ending(grade) for choice in self.choices for grade in GRADES]
        return {ending.legend for ending in endings if ending.legend is not None}
