"""What a player can foresee of an action, and which actions show them something new."""

from engine.chance import Chance
from engine.towers.actions import Action, Cast, EndTurn, MoveTower, Push, Roll
from engine.towers.events import TowersEvent
from engine.towers.play import EFFECTS
from engine.towers.rules import Rules
from engine.towers.state import Position, State, View
from engine.towers.views import buried, known_state

LIFTING_SPELLS = ("advance_tower", "headwind_tower", "free")

Line = tuple[Action, ...]
"""Actions chosen on the same knowledge: they end with the first that shows the player something new."""


def peeks(rules: Rules, action: Action) -> bool:
    """Whether it looks under a tower in a game of memory. Finding nobody there is news too."""
    if not rules.memory or not isinstance(action, Cast):
        return rules.memory and isinstance(action, MoveTower | Push)
    # Nudge lifts Ravenskeep alone, and in `published` nobody is ever directly beneath it.
    return action.spell in LIFTING_SPELLS or (action.spell == "nudge" and not rules.published)


def reveals(rules: Rules, action: Action) -> bool:
    """Whether it shows its player something new: a roll, the cards drawn, or a peek."""
    return isinstance(action, Roll | EndTurn) or peeks(rules, action)


def preview(rules: Rules, view: View, action: Action) -> tuple[Position, list[TowersEvent]]:
    """What the mover can foresee of any action but a roll or a draw. With `memory`, it uncovers nobody."""
    state = known_state(view, Chance(""))
    return state, EFFECTS[type(action)](rules, state, view.mover, action)


def foresee(rules: Rules, view: View, line: Line) -> tuple[State, list[TowersEvent]]:
    """The line as far as its player could foresee it: short of any roll or draw."""
    state, events = known_state(view, Chance("")), []
    for action in line:
        if not isinstance(action, Roll | EndTurn):
            events += EFFECTS[type(action)](rules, state, view.mover, action)
    return state, events


def wins_if_found(rules: Rules, view: View, action: Action) -> bool:
    """Whether it is a blind Free a wizard that ends the game if the mover has a wizard under that tower."""
    if not (rules.memory and isinstance(action, Cast) and action.spell == "free"):
        return False
    state = known_state(view, Chance(""))
    state.track.under[action.target[0]] = (view.mover,)
    EFFECTS[Cast](rules, state, view.mover, action)
    return state.ending is not None and buried(rules, view)[view.mover] > 0
