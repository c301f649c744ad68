"""How an imagined game goes on: everyone plays as `normal` does."""

from collections.abc import Sequence

from engine.towers.actions import Action
from engine.towers.agents.action_values import ActionValues
from engine.towers.agents.evaluation import ENTRY, Evaluation
from engine.towers.play import EFFECTS, legal_actions
from engine.towers.rules import Rules
from engine.towers.scoring import outcome
from engine.towers.state import State

WIN = 2 * ENTRY


def play_on(rules: Rules, state: State, actions: Sequence[Action], horizon: int) -> tuple[int, ...]:
    """Play the mover's actions, then on until `horizon` turns are complete or the game is over.

    Returns the cards that the same player held before the last action, and so before any last draw.
    """
    me, script, held = state.mover, list(reversed(actions)), state.hands[state.mover][:]
    while state.ending is None and state.turns < horizon:
        seat = state.mover
        if script:
            action = script.pop()
        elif (legal := legal_actions(rules, state, seat))[1:]:
            action = ActionValues(rules, state, seat, state.hands[seat]).best(legal)
        else:
            action = legal[0]
        held = state.hands[me][:]
        EFFECTS[type(action)](rules, state, seat, action)
    return tuple(held)


def play_out(rules: Rules, state: State, actions: Sequence[Action]) -> float:
    """Play the mover's actions, then on to the end of its next turn. Returns how it then stands."""
    me = state.mover
    play_on(rules, state, actions, state.turns + state.seats + 1)
    standing = Evaluation(rules, state, me).standing()
    if result := outcome(rules, state):
        return standing + (WIN / len(result.winners) if me in result.winners else -WIN)
    return standing
