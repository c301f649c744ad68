"""Plans a turn's sailing on a rough model of the rules, which is far quicker than playing it out."""

from functools import cached_property

from engine.horizon.actions import END_TURN, Action, Load
from engine.horizon.agents.evaluation import Evaluation
from engine.horizon.agents.shopping import Bargain, bargains, visit_gain
from engine.horizon.goods import GOODS, Good
from engine.horizon.hold import capacity
from engine.horizon.town import price

LOOKAHEAD = 4
UNSOLD = 0.5
"""The share of its worth that a cube has while it still takes up a slot."""
EFFORT = 0.05
"""Charged for each sailing, so that the direct way is preferred."""
NEW_QUESTS, NEW_CARGO, NEW_TOWN = 0.63, 0.9, 1.5
"""What the port on an unseen tile is likely to hold."""
LEFT_FOR_LATER = 0.13
"""The share of a tile's worth that goes to whoever lays it with their last movement."""

Hold = tuple[Good, ...]


class RolloutModel:
    def __init__(self, worth: Evaluation) -> None:
        rules, position = worth.rules, worth.position
        self.worth, self.rules, self.position = worth, rules, position
        self.slots = capacity(rules, position, position.turn.seat)
        self.cube = {good: worth.cube(good) for good in GOODS}
        self.can_explore = len(position.chart.placements) < len(rules.tiles)
        self.new_quest = NEW_QUESTS * worth.unseen_quest() + NEW_TOWN
        self.exploring = worth.reactions("explore", ("goods", "quest"))
        self.resting = worth.reactions("end", ("rested",)) - worth.reactions("end")
        self.meeting = worth.reactions("sail", ("rival",)) - worth.reactions("sail")
        self.rivals = {ship.port for ship in position.ships if ship is not worth.ship} if self.meeting else ()
        self.may_close = True
        self._known: dict[tuple[int, int, Hold, int, int], float] = {}
        self._cargoes: dict[Hold, tuple[float, int]] = {}
        self._quests: dict[int, float] = {}
        self._visits: dict[tuple[Hold, int], float] = {}
        self._stocked = position.tokens.keys() | position.cubes.keys()

    @cached_property
    def deals(self) -> list[Bargain]:
        return bargains(self.worth)

    def next_load(self) -> Load | None:
        ship = self.worth.ship
        if ship.port not in self.position.cubes:
            return None
        best = max(self.position.cubes[ship.port], key=self.cube.__getitem__)
        if len(ship.hold) < self.slots:
            return Load(best)
        worst = min(ship.hold, key=self.cube.__getitem__)
        return Load(best, worst) if self.cube[best] > self.cube[worst] else None

    def options(self, hold: Hold, coins: int, may_close: bool) -> list[tuple[float, Action]]:
        """Each first step, with the worth of the best turn that it begins. Stopping here is `END_TURN`."""
        self.may_close, self._known = may_close, {}
        port, moves = self.worth.ship.port, min(self.position.turn.movement, LOOKAHEAD)
        gain, hold, coins, seen = self._call_at(port, hold, coins, 0)
        found: list[tuple[float, Action]] = [(gain + self._stop(port, moves, hold, coins), END_TURN)]
        if moves:
            reach = self.position.chart.reach(self.rules, port)
            for sail in reach.sails:
                found.append((gain + self._arrive(sail.port, moves - 1, hold, coins, seen), sail))
            if reach.explores and self.can_explore:
                found.append((gain + self._explore(port, moves, hold, coins), reach.explores[0]))
        return found

    def _call_at(self, port: int, hold: Hold, coins: int, seen: int) -> tuple[float, Hold, int, int]:
        """Take a port's quests and its best cubes, unless that was done earlier in the plan."""
        tokens, cubes, gain = self.position.tokens.get(port), self.position.cubes.get(port), 0.0
        if seen >> port & 1 or not (tokens or cubes):
            return gain, hold, coins, seen
        if tokens:
            if port not in self._quests:
                self._quests[port] = sum(map(self.worth.quest, tokens))
            gain, coins = self._quests[port], coins + 2 * len(tokens)
        if cubes:
            kept = max(self.slots, len(hold))
            hold = tuple(sorted(hold + cubes, key=self.cube.__getitem__, reverse=True)[:kept])
        return gain, hold, coins, seen | 1 << port

    def _arrive(self, port: int, moves: int, hold: Hold, coins: int, seen: int) -> float:
        key, gain = (port, moves, hold, coins, seen), 0.0
        if port in self._stocked:
            gain, hold, coins, seen = self._call_at(port, hold, coins, seen)
        best = self._stop(port, moves, hold, coins)
        if moves:
            reach, known = self.position.chart.reach(self.rules, port), self._known.get
            for onward in reach.courses:
                if (value := known((onward, moves - 1, hold, coins, seen))) is None:
                    value = self._arrive(onward, moves - 1, hold, coins, seen)
                if value > best:
                    best = value
            if reach.explores and self.can_explore:
                best = max(best, self._explore(port, moves, hold, coins))
        self._known[key] = value = best + gain - EFFORT + (self.meeting if port in self.rivals else 0)
        return value

    def _explore(self, port: int, moves: int, hold: Hold, coins: int) -> float:
        """Lay a tile, sail to it and, with a third movement, come back or look further."""
        found = self.new_quest + NEW_CARGO * min(2, max(0, self.slots - len(hold)))
        if moves == 1:
            return self.exploring + LEFT_FOR_LATER * found + self._stop(port, 0, hold, coins)
        onward = UNSOLD * self._cargo(hold)[0] + (moves > 2) * LEFT_FOR_LATER * found
        back = self._stop(port, 0, hold, coins + 2) if moves > 2 else 0
        return self.exploring + found + max(onward, back)

    def _stop(self, port: int, moves: int, hold: Hold, coins: int) -> float:
        cargo, takings = self._cargoes.get(hold) or self._cargo(hold)
        rest = self.resting if moves else 0
        if not self.rules.ports[port].town:
            return rest + UNSOLD * cargo
        if (visit := self._visits.get((hold, coins))) is None:
            visit = self._visits[hold, coins] = (1 - UNSOLD) * cargo + visit_gain(self.deals, coins + takings)
        return rest + UNSOLD * cargo + (visit if self.may_close else visit / 2)

    def _cargo(self, hold: Hold) -> tuple[float, int]:
        """Its worth, and the coins that it would fetch."""
        if (known := self._cargoes.get(hold)) is None:
            takings = sum([price(self.rules, self.position, good) for good in hold])
            known = self._cargoes[hold] = sum([self.cube[good] for good in hold]), takings
        return known

    def best_turn(self) -> tuple[float, bool]:
        """The worth of a turn not yet begun, and whether it opens with a visit to town."""
        ship = self.worth.ship
        plain = max(value for value, _ in self.options(ship.hold, ship.coins, may_close=True))
        if not self.rules.ports[ship.port].town:
            return plain, False
        cargo, takings = self._cargo(ship.hold)
        visit = cargo + visit_gain(self.deals, ship.coins + takings)
        if not visit:
            return plain, False
        opened = visit + max(value for value, _ in self.options((), 0, may_close=False))
        return max(plain, opened), opened > plain
