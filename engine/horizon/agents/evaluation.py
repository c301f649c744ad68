"""What things are worth to the ship whose turn it is, in coins."""

from collections.abc import Container
from functools import cache, lru_cache
from math import sqrt

from engine.horizon.abilities import Perks, Reaction, When
from engine.horizon.agents.quest_odds import USUAL_ENDINGS, token_odds, unseen_odds
from engine.horizon.cards import MOST_REPUTATION
from engine.horizon.goods import GOODS, Good
from engine.horizon.quest_book import Grade
from engine.horizon.quests import standing
from engine.horizon.rules import Rules
from engine.horizon.state import Position

POINT = 7.0
"""More than a point's price, since only one can be bought in a turn."""
REPUTATION_STEPS = (3.2, 3.4, 4.0, 3.6, 2.8, 3.0, 3.6, 3.2, 3.8, 5.0, 0.0)
"""From each reputation to the next: a share of the milestones, and of better endings to come."""
MOVE = 4.0
CUBE = 3.0
QUESTS_A_TURN = 0.6
TURNS_A_POINT = 0.75
LAST_TURNS = 1.5
"""What a crew earns in these comes too late to be turned into points."""

OFTEN: dict[When, dict[str | None, float]] = {
    "sail": {None: 0.95, "town": 0.25, "rival": 0.25, "far": 0.3},
    "explore": {None: 0.6, "town": 0.14, "goods": 0.4, "quest": 0.5},
    "load": {None: 0.6, **dict.fromkeys(GOODS, 0.22)},
    "quest": {None: 0.6, "poor": 0.03, "fair": 0.3, "great": 0.35},
    "sell": {None: 0.55, **dict.fromkeys(GOODS, 0.22)},
    "lot": {None: 0.22},
    "hire": {None: 0.2},
    "wipe": {None: 0.2},
    "buy": {"point": 0.4, "reputation": 0.25},
    "end": {None: 1, "town": 0.5, "wilds": 0.5, "full": 0.25, "empty": 0.5, "rested": 0.15, "behind": 0.35},
}
"""The share of turns in which each trigger comes up."""
REPEATS = 1.4
"""How many times it then does."""


def _perks_a_turn(perks: Perks) -> float:
    discounts = 0.15 * perks.hire_discount + 0.9 * perks.point_discount + 0.6 * perks.reputation_discount
    return MOVE * perks.movement + 1.1 * sqrt(perks.hold) + 0.4 * perks.extra_points + discounts


@cache
def _quests_to_come(skills: int, bonus: int, reputation: int, turns: int) -> float:
    """What the quests of the turns left will pay, as reputation grows at its usual rate."""
    pays = {"poor": 0.5, "fair": 5.0, "great": 4.0 + POINT}
    return QUESTS_A_TURN * sum(
        chance * pays[grade]
        for turn in range(turns)
        for grade, chance in unseen_odds(skills, bonus + standing(reputation + 2 * turn // 3))
    )


def _reaction(reaction: Reaction, reputation_step: float) -> float:
    goods = CUBE * 0.6 * bool(reaction.cube) + POINT / 3 * bool(reaction.tracker)
    renown = reaction.reputation * (reputation_step if reaction.reputation > 0 else 2.5)
    return reaction.coins + POINT * reaction.points + MOVE * reaction.movement + renown + goods


@lru_cache(maxsize=1024)
def _crew(rules: Rules, members: tuple[int, ...], reputation: int, turns_left: float) -> float:
    totals, step = rules.totals(members), REPUTATION_STEPS[reputation]
    a_turn = _perks_a_turn(totals.perks)
    for when, reactions in totals.reactions.items():
        for _, reaction in reactions:
            often = OFTEN[when][reaction.which] * (REPEATS if reaction.each else 1)
            # The higher a ship stands, the more of its future gains will run off the end of the track.
            capped = 0.4 * reaction.reputation * step * reputation / MOST_REPUTATION
            a_turn += often * (_reaction(reaction, step) - capped)
    quests = _quests_to_come(len(totals.skills), totals.perks.quest_bonus, reputation, round(turns_left))
    return quests + a_turn * max(0, turns_left - 1)


def useful_turns(rules: Rules, position: Position) -> float:
    leader = max([ship.points for ship in position.ships])
    return max(0, TURNS_A_POINT * (rules.winning_points - leader) - LAST_TURNS)


class Evaluation:
    def __init__(self, rules: Rules, position: Position, turns_left: float | None = None) -> None:
        self.rules, self.position = rules, position
        self.ship = ship = position.ship
        self.on_duty = rules.totals(position.turn.on_duty)
        self.skills = rules.totals(ship.crew).skills
        self.turns_left = useful_turns(rules, position) if turns_left is None else turns_left
        self.reputation = REPUTATION_STEPS[ship.reputation]
        self._added = standing(ship.reputation) + self.on_duty.perks.quest_bonus
        self._endings = {
            grade: ending.coins
            + self.reputation * ending.reputation
            + POINT * ending.points
            + self.reactions("quest", (grade,))
            for grade, ending in USUAL_ENDINGS.items()
        }

    def reactions(self, when: When, details: Container[str] = ()) -> float:
        """What the members on duty would add, if that happened now."""
        total = 0.0
        for card, reaction in self.on_duty.reactions.get(when, ()):
            if card not in self.position.turn.reacted and (not reaction.which or reaction.which in details):
                total += _reaction(reaction, self.reputation)
        return total

    def cube(self, good: Good) -> float:
        """Its price, and its share of the tracker's point, which grows as the tracker fills."""
        trade = self.rules.trades[good]
        share = (0.5 / trade.lot + 0.4 / (trade.lot - self.ship.trackers[good])) * POINT
        return trade.price(self.position.market[good]) + share + max(0, self.reactions("sell", (good,)))

    def odds(self, quest: int) -> tuple[tuple[Grade, float], ...]:
        """The chance of each ending, going by the quest's token."""
        shown = self.rules.quests[quest].skills
        return token_odds(len(shown), len(self.skills.intersection(shown)), self._added)

    def quest(self, quest: int) -> float:
        return sum([chance * self._endings[grade] for grade, chance in self.odds(quest)])

    def unseen_quest(self) -> float:
        odds = unseen_odds(len(self.skills), self._added)
        return sum([chance * self._endings[grade] for grade, chance in odds])

    def crew(self, members: tuple[int, ...]) -> float:
        """All that such a crew would earn in the rest of the game."""
        return _crew(self.rules, members, self.ship.reputation, self.turns_left)
