"""A game in progress: what lies open on the table, and the stacks that nobody may look through."""

from typing import Literal

from msgspec import Struct

from engine.chance import Chance
from engine.horizon.chart import Chart, Square
from engine.horizon.goods import Good

Visit = Literal["first", "opening", "last", "closing", "over"]
"""The turn's one visit to town.

first: nothing has been done, so a visit would open the turn. opening: that visit is under way.
last: the turn began without one, so a visit would close it. closing: that visit is under way.
over: the opening visit has ended.
"""

Source = Literal["trade", "quests", "bought", "reputation", "crew"]
"""Where a point comes from: a full tracker, a quest's ending, a town, a milestone or a member's ability."""


class Ship(Struct, gc=False):
    port: int
    coins: int
    trackers: dict[Good, int]
    points: int = 0
    reputation: int = 0
    best_reputation: int = 0
    hold: tuple[Good, ...] = ()
    unlocked: bool = False
    crew: tuple[int, ...] = ()
    reserved: tuple[int, ...] = ()
    """Legends won in quests and not yet hired."""
    earned: tuple[Source, ...] = ()
    """The source of each point. A game stored by an older release lacks those earned under it."""

    def score(self, points: int, source: Source) -> None:
        self.points += points
        self.earned += (source,) * points

    def copy(self) -> "Ship":
        return Ship(
            self.port,
            self.coins,
            self.trackers.copy(),
            self.points,
            self.reputation,
            self.best_reputation,
            self.hold,
            self.unlocked,
            self.crew,
            self.reserved,
            self.earned,
        )


class Sighting(Struct, frozen=True, gc=False):
    """A tile that has been revealed, and the square where it must be laid."""

    tile: int
    square: Square


class Turn(Struct, gc=False):
    seat: int
    round: int
    movement: int
    on_duty: tuple[int, ...]
    """The members whose abilities work: aboard when the turn began, and still aboard."""
    visit: Visit = "first"
    reacted: tuple[int, ...] = ()
    points_bought: int = 0
    reputation_bought: bool = False
    sighting: Sighting | None = None
    quest: int | None = None
    """The quest whose story has been told, and which waits for a choice."""


class Position(Struct):
    """All that is public."""

    turn: Turn
    """Once the game is over, its last turn."""
    turns_done: int
    ending: str | None
    ships: list[Ship]
    chart: Chart
    cubes: dict[int, tuple[Good, ...]]
    """By port. A port with none is left out, here and in `tokens`."""
    tokens: dict[int, tuple[int, ...]]
    market: dict[Good, int]
    offer: tuple[int, ...]
    discards: tuple[int, ...]
    retired: tuple[int, ...]
    """Legends who were replaced or left. They never enter the deck."""
    quests_done: tuple[int, ...]

    @property
    def ship(self) -> Ship:
        """The ship whose turn it is."""
        return self.ships[self.turn.seat]


class View(Position):
    """The same for every seat and for spectators."""

    tiles_left: int


class State(Position):
    """Each stack is drawn from its end."""

    stack: list[int]
    deck: list[int]
    bag: list[int]
    chance: Chance
