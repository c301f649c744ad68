"""What a crew member can do: standing perks, and reactions to what the ship does."""

from typing import Literal

from msgspec import Struct, structs

from engine.horizon.goods import GOODS, Good

When = Literal["sail", "explore", "load", "quest", "sell", "lot", "hire", "wipe", "buy", "end"]

TRIGGERS: dict[When, tuple[str | None, ...]] = {
    "sail": (None, "town", "rival", "far"),
    "explore": (None, "town", "goods", "quest"),
    "load": (None, *GOODS),
    "quest": (None, "poor", "fair", "great"),
    "sell": (None, *GOODS),
    "lot": (None,),
    "hire": (None,),
    "wipe": (None,),
    "buy": ("point", "reputation"),
    "end": (None, "town", "wilds", "full", "empty", "rested", "behind"),
}
"""For each trigger, the values of `which` that can narrow it. None leaves it as it is."""
REPEATABLE: tuple[When, ...] = ("explore", "load", "quest", "sell", "lot")
"""Each of these uses something up, so no reward for it can be earned for ever."""
IN_TIME_TO_MOVE: tuple[When, ...] = ("sail", "explore", "load", "quest")


class Perks(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Standing changes to the rules. Those of several members add up."""

    movement: int = 0
    hold: int = 0
    quest_bonus: int = 0
    hire_discount: int = 0
    point_discount: int = 0
    reputation_discount: int = 0
    extra_points: int = 0

    def __post_init__(self) -> None:
        for name, amount in structs.asdict(self).items():
            if amount < 0:
                raise ValueError(f"{name} is negative")


class Reaction(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What happens by itself after a trigger: once a turn, or every time if `each`."""

    when: When
    which: str | None = None
    each: bool = False
    coins: int = 0
    reputation: int = 0
    points: int = 0
    movement: int = 0
    cube: Good | None = None
    """Taken from the market, if it has one and the hold has room."""
    tracker: Good | None = None
    """Advanced one step, as by a sale."""

    def __post_init__(self) -> None:
        if self.which not in TRIGGERS[self.when]:
            known = ", ".join(which or "left out" for which in TRIGGERS[self.when])
            raise ValueError(f"which: for '{self.when}' it is one of: {known}")
        if min(self.coins, self.points, self.movement) < 0:
            raise ValueError("only reputation may be negative")
        if not any((self.coins, self.reputation, self.points, self.movement, self.cube, self.tracker)):
            raise ValueError("a reaction needs one of coins, reputation, points, movement, cube or tracker")
        if self.each and self.when not in REPEATABLE:
            raise ValueError(f"each: only for {', '.join(REPEATABLE)}")
        if self.each and (self.movement or self.cube or self.tracker):
            raise ValueError("each: movement, cube and tracker work only once a turn")
        if self.movement and self.when not in IN_TIME_TO_MOVE:
            raise ValueError(f"movement: only for {', '.join(IN_TIME_TO_MOVE)}")
