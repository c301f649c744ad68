"""When a game ends, and who wins it."""

from typing import get_args

from engine.contract import Outcome, rank
from engine.horizon.events import Events, GameEnded
from engine.horizon.state import Position, Source, State

ON_POINTS = "points"
SOURCES: tuple[Source, ...] = get_args(Source)


def end_game(state: State, events: Events, reason: str) -> None:
    state.turns_done += 1
    state.ending = reason
    events.append(GameEnded(tuple(final_outcome(state, reason).winners), reason))


def final_outcome(position: Position, reason: str) -> Outcome:
    ranks = rank([(ship.points, ship.coins) for ship in position.ships])
    return Outcome(ranks, tuple(ship.points for ship in position.ships), reason, position.turn.round)


def points_by_source(position: Position) -> list[dict[Source, int]] | None:
    """Each seat's points by their source, without the sources that gave it none.

    None if any point is unaccounted for, as in a game that began under an older release.
    """
    if any(len(ship.earned) != ship.points for ship in position.ships):
        return None
    return [
        {source: ship.earned.count(source) for source in SOURCES if source in ship.earned}
        for ship in position.ships
    ]
