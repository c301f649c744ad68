"""Tries a captain's orders on a table dealt from their view, to learn what a button would do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from engine.horizon import town
from engine.horizon.actions import Action, BuyPoint, BuyReputation, EndTurn, Load, Wipe
from engine.horizon.events import GameEnded, HorizonEvent
from engine.horizon.game import Horizon
from engine.horizon.state import State, View


@dataclass(frozen=True)
class Rehearsal:
    """A table after some actions. Orders that begin alike share it, so its state must never be changed."""

    game: Horizon
    state: State
    seat: int
    actions: tuple[Action, ...] = ()
    events: tuple[HorizonEvent, ...] = ()
    final: bool = False
    """Whether the actions could not be taken back."""
    _next: dict[Action, "Rehearsal"] = field(default_factory=dict, init=False, repr=False, compare=False)

    @classmethod
    def of(cls, game: Horizon, view: View, seat: int) -> "Rehearsal":
        # Any deal will do: nothing that a rehearsal draws from a stack is ever shown.
        return cls(game, game.deal(view, Random(0)), seat)

    @cached_property
    def legal(self) -> Sequence[Action]:
        return self.game.legal(self.state, self.seat)

    @property
    def wins(self) -> bool:
        """Whether the actions end the game, with the seat as its only winner."""
        return any(isinstance(last, GameEnded) and last.winners == (self.seat,) for last in self.events[-1:])

    def then(self, actions: Iterable[Action]) -> "Rehearsal":
        """The table after as many of the actions as can be taken. A full hold or a win cuts them short."""
        table = self
        for action in actions:
            if action not in table._next:
                if action not in table.legal:
                    break
                table._next[action] = table._after(action)
            table = table._next[action]
        return table

    def _after(self, action: Action) -> "Rehearsal":
        game, state = self.game, self.game.copy(self.state)
        happened = game.play(state, self.seat, action)
        final = self.final or not game.can_take_back(self.state, action, happened)
        return Rehearsal(game, state, self.seat, (*self.actions, action), (*self.events, *happened), final)

    def gain(self, load: Load) -> int:
        """How much more the hold would be worth, at today's prices."""
        taken, left = (
            town.price(self.game.rules, self.state, good) if good else 0 for good in (load.good, load.leaving)
        )
        return taken - left

    def nothing_left(self) -> bool:
        """Whether ending the turn would give up nothing."""
        legal = self.legal
        return bool(legal) and all(map(self._is_idle, legal))

    def _is_idle(self, action: Action) -> bool:
        if isinstance(action, Load):
            return action.leaving is not None and self.gain(action) <= 0
        if isinstance(action, Wipe):
            # Whoever wants both can wipe first, for the same coins.
            return any(isinstance(last, BuyPoint | BuyReputation) for last in self.actions[-1:])
        return isinstance(action, EndTurn)
