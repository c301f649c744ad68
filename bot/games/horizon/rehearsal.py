"""Tries a captain's orders on a table dealt from their view, to learn what a button would do."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from engine.horizon import town
from engine.horizon.actions import Action, BuyPoint, BuyReputation, EndTurn, Load, Wipe
from engine.horizon.events import GameEnded, HorizonEvent
from engine.horizon.game import Horizon
from engine.horizon.state import State, View


@dataclass(frozen=True, slots=True)
class Rehearsal:
    game: Horizon
    state: State
    seat: int
    actions: tuple[Action, ...] = ()
    events: tuple[HorizonEvent, ...] = ()
    final: bool = False
    """Whether the actions could not be taken back."""

    @classmethod
    def of(cls, game: Horizon, view: View, seat: int) -> "Rehearsal":
        # Any deal will do: nothing that a rehearsal draws from a stack is ever shown.
        return cls(game, game.deal(view, Random(0)), seat)

    @property
    def legal(self) -> list[Action]:
        return list(self.game.legal(self.state, self.seat))

    @property
    def wins(self) -> bool:
        """Whether the actions end the game, with the seat as its only winner."""
        return any(isinstance(last, GameEnded) and last.winners == (self.seat,) for last in self.events[-1:])

    def then(self, actions: Iterable[Action]) -> "Rehearsal":
        """The table after as many of the actions as can be taken. A full hold or a win cuts them short."""
        game, state, final = self.game, self.game.copy(self.state), self.final
        taken, events = self.actions, self.events
        for action in actions:
            if action not in game.legal(state, self.seat):
                break
            happened = game.play(state, self.seat, action)
            final = final or not game.can_take_back(self.state, action, happened)
            taken, events = (*taken, action), (*events, *happened)
        return Rehearsal(game, state, self.seat, taken, events, final)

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
