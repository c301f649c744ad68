"""The fitted model: how many more turns each ship needs to win, and from that each one's chance."""

from collections.abc import Sequence
from math import exp

from engine.horizon.agents import weights
from engine.horizon.agents.features import Features, features
from engine.horizon.rules import Rules
from engine.horizon.scoring import final_outcome
from engine.horizon.state import Position
from engine.linear_model import shares, weighted_sum

_ROUGH = tuple(weights.ROUGHLY.values())
_BY_PHASE = [tuple(each.values()) for each in (weights.THROUGHOUT, weights.EARLY, weights.LATE)]
_RACE = tuple(weights.RACE.values())


def chances(rules: Rules, position: Position) -> list[float]:
    """Each seat's chance of winning, as a turn begins or once the game is over."""
    seats = range(len(position.ships))
    if position.ending:
        winners = final_outcome(position, position.ending).winners
        return [float(seat in winners) for seat in seats]
    return race_chances([features(rules, position, seat) for seat in seats])


def race_chances(ships: Sequence[Features]) -> list[float]:
    race = race_features(ships, [turns_to_go(ship) for ship in ships])
    return shares([weighted_sum(_RACE, row.values()) for row in race])


def turns_to_go(ship: Features) -> float:
    """A rough count says which phase the ship is in, and the phase what each of its features is worth."""
    row = [ship.get(name, 0) for name in weights.ROUGHLY]
    return weighted_sum(phases(weighted_sum(_ROUGH, row)), [weighted_sum(each, row) for each in _BY_PHASE])


def phases(rough_turns: float) -> tuple[float, float, float]:
    """How much the weights for the whole game, for its early part and for its last turns each count."""
    turns = max(0, rough_turns)
    return 1, turns / 8, exp(-turns / 2.5)


def race_features(ships: Sequence[Features], turns: Sequence[float]) -> list[Features]:
    """The nearer the end, the more a lead counts."""
    nearness = max(1, min(turns)) ** -0.5
    return [
        {
            "turns to go": to_go * nearness,
            "turns to go, near the end": to_go * nearness**2,
            "waits": ship["waits"] * nearness,
            "waits, near the end": ship["waits"] * nearness**2,
            "wins next turn": ship["wins next turn"],
            "wins at once": ship["wins at once"],
            "turns to go, among more rivals": to_go * nearness * (len(ships) - 2),
        }
        for ship, to_go in zip(ships, turns, strict=True)
    ]
