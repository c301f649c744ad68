"""The sensible player: takes what lies at each port, and plans to the end of its turn but no further."""

from collections.abc import Sequence
from random import Random

from engine.horizon.actions import END_TURN, Action, Explore, Lay, Sail, TakeQuest
from engine.horizon.agents.evaluation import Evaluation
from engine.horizon.agents.rollout_model import RolloutModel
from engine.horizon.agents.shopping import next_deal
from engine.horizon.chart import STEPS, Placement, beside
from engine.horizon.quests import CHOICES, attempt
from engine.horizon.rules import Rules
from engine.horizon.state import Position, View
from engine.horizon.town import POINT_COST


class Normal:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def __call__(self, view: View, legal: Sequence[Action], rng: Random, /) -> Action:
        return legal[0] if len(legal) == 1 else self.choose(view, rng)

    def choose(self, position: Position, rng: Random) -> Action:
        turn = position.turn
        if turn.sighting is not None:
            return best_lay(self.rules, position)
        if turn.quest is not None:
            return best_choice(self.rules, position, rng)
        worth = Evaluation(self.rules, position)
        if turn.visit in ("opening", "closing") and (deal := next_deal(worth)):
            return deal
        return END_TURN if turn.visit == "closing" else self._at_sea(worth)

    def _at_sea(self, worth: Evaluation) -> Action:
        position, ship = worth.position, worth.ship
        turn, tokens = position.turn, position.tokens.get(ship.port)
        in_town, may_close = self.rules.ports[ship.port].town, turn.visit in ("first", "last")
        may_open = turn.visit == "first" and in_town
        if tokens and not may_open:
            return TakeQuest(tokens[0])
        model = RolloutModel(worth)
        if may_open and model.best_turn()[1] and (deal := next_deal(worth)):
            return deal
        if tokens:
            return TakeQuest(tokens[0])
        if load := model.next_load():
            return load
        if turn.movement:
            _, step = max(model.options(ship.hold, ship.coins, may_close), key=lambda option: option[0])
            if step != END_TURN:
                return best_side(self.rules, position) if isinstance(step, Explore) else step
        return (may_close and in_town and next_deal(worth)) or _way_onward(worth) or END_TURN


def best_choice(rules: Rules, position: Position, rng: Random) -> Action:
    turn = position.turn
    assert turn.quest is not None
    first, second = (
        attempt(rules, position, turn.seat, each.skills) for each in rules.quests[turn.quest].choices
    )
    return rng.choice(CHOICES) if first.grade == second.grade else CHOICES[second.score > first.score]


def best_side(rules: Rules, position: Position) -> Explore:
    """A side that our port has a route to, with as many tiles and towns round it as may be."""
    chart = position.chart
    reach = chart.reach(rules, position.ship.port)
    here = chart.squares[reach.square]
    open_to_us = {end for _, end in rules.links[here.tile][here.turns][rules.port_berth[position.ship.port]]}

    def promise(explore: Explore) -> int:
        square = beside(reach.square, explore.side)
        around = [chart.squares.get(beside(square, side)) for side in STEPS]
        towns = sum(port.town for each in around if each for port in rules.tiles[each.tile].ports)
        return 10 * (explore.side in open_to_us) + len(list(filter(None, around))) + towns

    return max(reach.explores, key=promise)


def best_lay(rules: Rules, position: Position) -> Lay:
    """The way round that brings the tile's best port nearest, and joins it to the most others."""
    sighting = position.turn.sighting
    assert sighting is not None

    def promise(lay: Lay) -> float:
        chart = position.chart.with_tile(Placement(sighting.tile, sighting.square, lay.turns))
        near = chart.reach(rules, position.ship.port).courses
        total = 0.1 * len(near)
        for port in rules.tile_ports[sighting.tile]:
            marks, onward = rules.ports[port], chart.reach(rules, port).courses
            closeness = 1 if port in near else 0.4 * any(other in near for other in onward)
            total += closeness * (3 * marks.quests + marks.cubes + 3 * marks.town)
            total += sum([0.2 + 0.4 * rules.ports[other].town for other in onward])
        return total

    lays = rules.lays[sighting.tile]
    return lays[0] if len(lays) == 1 else max(lays, key=promise)


def _way_onward(worth: Evaluation) -> Sail | None:
    """With movement left and nothing within its reach, the first sailing towards the nearest business."""
    rules, position, ship = worth.rules, worth.position, worth.ship
    if position.turn.movement < (2 if rules.ports[ship.port].town else 1):
        return None
    if worth.reactions("end", ("rested",)) > worth.reactions("end"):
        return None
    wants_town = bool(ship.hold) or ship.coins >= POINT_COST
    tiles_left = len(position.chart.placements) < len(rules.tiles)
    first_steps = {ship.port: None} | {
        sail.port: sail for sail in position.chart.reach(rules, ship.port).sails
    }
    queue = list(first_steps)
    for port in queue:
        reach = position.chart.reach(rules, port)
        trade = rules.ports[port].town if wants_town else port in position.cubes
        if trade or port in position.tokens or (tiles_left and reach.explores):
            return first_steps[port]
        for onward in reach.courses:
            if onward not in first_steps:
                first_steps[onward] = first_steps[port]
                queue.append(onward)
    return None
