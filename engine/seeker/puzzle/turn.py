"""A puzzle's turn, played by the real rules, but with nothing hidden: no card drawn is ever cast."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from engine.seeker.actions import Action, Cast, Pass, Pick
from engine.seeker.content import Colour, SpellName
from engine.seeker.events import SeekerEvent
from engine.seeker.forecast import PartialTurn, extend, imagine_turn
from engine.seeker.play import legal_actions, small_choices
from engine.seeker.rounds import NO_ORDERS
from engine.seeker.rules import Rules
from engine.seeker.state import State, View
from engine.seeker.views import view_of

SOLVER = 0
"""The seat from which every puzzle is played."""
_GOLD: Colour = "gold"
_DECK = 20
"""More than a turn can draw, so that a spell just cast is never shuffled back."""


def posed(view: View, spells: Sequence[SpellName]) -> View:
    """The solver's view at the start of a round, with these spells and no others in the game."""
    held = (len(spells), *[0] * (view.seats - 1))
    return replace(
        view,
        hand=tuple(spells),
        held=held,
        deck_size=_DECK,
        discards=[],
        spent=(),
        first=SOLVER,
        mover=SOLVER,
    )


@dataclass(frozen=True, slots=True)
class Turn:
    rules: Rules
    start: View
    state: State
    actions: tuple[Action, ...] = ()
    events: tuple[SeekerEvent, ...] = ()

    @classmethod
    def played(cls, rules: Rules, start: View, actions: Iterable[Action] = ()) -> "Turn":
        turn = cls(rules, start, imagine_turn(start, None))
        for action in actions:
            turn = turn.after(action)
        return turn

    @property
    def spells(self) -> list[SpellName]:
        """The spells still to cast."""
        return [spell for spell in self.state.hands[SOLVER] if spell in self.start.hand]

    @property
    def directions(self) -> list[int]:
        """The direction that was picked or, until then, those to pick from."""
        picked = [action.direction for action in self.actions if type(action) is Pick]
        return picked or list(self.start.directions[SOLVER])

    @property
    def next_golds(self) -> list[int]:
        """What each of the next three gold books would add."""
        stack = self.state.stacks[SOLVER]
        return [self.rules.scoring.top_book([*stack, *[_GOLD] * more]) for more in (1, 2, 3)]

    @property
    def view(self) -> View:
        return posed(view_of(self.state, SOLVER), self.spells)

    @property
    def points(self) -> int:
        scoring = self.rules.scoring
        return scoring.books(self.state.stacks[SOLVER]) - scoring.books(self.start.stacks[SOLVER])

    @property
    def finished(self) -> bool:
        """Whether the turn is over. Once both wizards have moved, only a Beckon can still take a book."""
        moved = self.state.phase == "turn" and self.state.orders == NO_ORDERS
        return moved and ("beckon" not in self.spells or type(self.actions[-1]) is Pass)

    def legal(self) -> Sequence[Action]:
        if not self.actions:
            return [Pick(direction) for direction in self.directions]
        return () if self.finished else legal_actions(self.state, SOLVER)

    def after(self, action: Action) -> "Turn":
        """The turn after an action. Choices that cannot change the score, such as who is robbed, are made."""
        line = PartialTurn(self.state)
        if type(action) is Pick:
            line = PartialTurn(imagine_turn(self.start, action.direction))
        elif type(action) is not Pass:
            line = extend(self.rules, line, action)
        while line.state.phase in ("rob", "gift"):
            line = extend(self.rules, line, small_choices(line.state)[0])
        return Turn(self.rules, self.start, line.state, (*self.actions, action), self.events + line.events)

    @property
    def can_take_back(self) -> bool:
        """Whether the last step can be undone. Undoing a slide or a Twist would make a preview of it."""
        if not self.actions or self.finished:
            return False
        last = self.actions[-1]
        if type(last) is Cast:
            return last.spell != "twist"
        return type(last) is Pick or self.state.phase == "jump"
