"""What the host shows one player of a match, and the moves that it takes from them.

A presenter imports all that it needs of the host from here, `Refusal` included.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.refusal import Refusal as Refusal
from engine.contract import Action, AnEvent, Habits, Plan, View


@dataclass(frozen=True, slots=True, kw_only=True)
class Desk(Generic[Action, AnEvent, View, Plan]):
    """All that one seat may know, with the moves of its unsent turn already made."""

    seat: int
    view: View
    legal: Sequence[Action]
    """Empty when the seat is not to act."""
    plan: Plan
    habits: Habits
    recap: Sequence[AnEvent]
    """The finished stages, from the last one in which this seat acted."""
    events: Sequence[AnEvent]
    """This stage so far."""
    unsent: int
    """How many moves can be taken back."""
    waiting: Sequence[int]
    """The seats of the people whom the match waits for. Computers never hold it up."""


AnyDesk = Desk[Any, Any, Any, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class Move:
    """The answer to a press or a command. This base changes nothing, and just turns to a page."""

    page: str = ""
    """The page of the panel to show next; "" is its front."""
    notice: str = ""
    """One line above that page. If the move ends the stage, the panel shrinks to this line."""

    @property
    def changes_match(self) -> bool:
        return type(self) is not Move


@dataclass(frozen=True, slots=True)
class Replan(Move):
    """Store a new plan. Buttons already posted stay valid, so one must set a value and never toggle it."""

    plan: object


@dataclass(frozen=True, slots=True)
class Act(Move):
    """Take actions in order, all or none. They stay unsent until one cannot be taken back."""

    actions: Sequence[object]


@dataclass(frozen=True, slots=True)
class TakeBack(Move):
    """Undo the last `Act` of the unsent turn."""
