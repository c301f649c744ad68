"""A seat's chance of winning, by weights fitted to self-play."""

from engine.linear_model import shares, weighted_sum
from engine.towers.agents import weights
from engine.towers.agents.features import Features, Hand
from engine.towers.rules import Rules
from engine.towers.scoring import outcome
from engine.towers.state import Position


class WinModel:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.features = rules, Features(rules)
        race, published = (weights.RACE_DUEL, weights.RACE), (weights.PUBLISHED_DUEL, weights.PUBLISHED)
        self._duel, self._more = (tuple(each.values()) for each in (published if rules.published else race))

    def chance(self, position: Position, seat: int, hand: Hand) -> float:
        """Between two turns. A shared win counts for its share."""
        if result := outcome(self.rules, position):
            return (seat in result.winners) / len(result.winners)
        fitted = self._duel if position.seats == 2 else self._more
        return shares([weighted_sum(fitted, row) for row in self.features.rows(position, seat, hand)])[seat]
