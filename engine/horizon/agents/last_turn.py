"""How many points a ship could get in one turn from what is already on the chart."""

from engine.horizon import town
from engine.horizon.agents.evaluation import Evaluation
from engine.horizon.agents.quest_odds import USUAL_ENDINGS
from engine.horizon.agents.rollout_model import LOOKAHEAD, Hold
from engine.horizon.goods import Good
from engine.horizon.hold import capacity
from engine.horizon.rewards import MILESTONES

_USUAL = USUAL_ENDINGS["fair"]


def points_in_reach(worth: Evaluation) -> float:
    """For a turn not yet begun, counting each quest by its odds. Reactions are left out."""
    ship, in_town = worth.ship, worth.rules.ports[worth.ship.port].town
    best = 0.0
    for calls, ends_in_town in _voyages(worth):
        tokens = [token for port in sorted(calls) for token in worth.position.tokens.get(port, ())]
        quests = sum([dict(worth.odds(token)).get("great", 0) for token in tokens])
        reputation = ship.reputation + _USUAL.reputation * len(tokens)
        best = max(best, quests + _milestones(worth, reputation))
        if in_town:
            best = max(best, quests + _visit(worth, ship.hold, ship.coins, reputation))
        if ends_in_town:
            cubes = [cube for port in sorted(calls) for cube in worth.position.cubes.get(port, ())]
            coins = ship.coins + _USUAL.coins * len(tokens)
            best = max(
                best, quests + _visit(worth, _best_hold(worth, [*ship.hold, *cubes]), coins, reputation)
            )
    return best


def _voyages(worth: Evaluation) -> set[tuple[frozenset[int], bool]]:
    """Each set of stocked ports at which the ship could call, and whether it would then be in a town."""
    rules, position = worth.rules, worth.position
    stocked = position.tokens.keys() | position.cubes.keys()
    ends = latest = {(frozenset(stocked & {worth.ship.port}), worth.ship.port)}
    for _ in range(min(position.turn.movement, LOOKAHEAD)):
        latest = {
            (calls | {onward} if onward in stocked else calls, onward)
            for calls, port in latest
            for onward in position.chart.reach(rules, port).courses
        }
        ends = ends | latest
    return {(calls, rules.ports[port].town) for calls, port in ends}


def _milestones(worth: Evaluation, reputation: int) -> int:
    reached = worth.ship.best_reputation
    return sum([points for level, (_, points) in MILESTONES.items() if reached < level <= reputation])


def _best_hold(worth: Evaluation, cubes: list[Good]) -> Hold:
    """Whole lots first, the shortest first, and then the dearest cubes."""
    rules, position = worth.rules, worth.position
    wanted = {good: rules.trades[good].lot - worth.ship.trackers[good] for good in cubes}
    hold = [
        good
        for good in sorted(wanted, key=wanted.__getitem__)
        for _ in range(wanted[good])
        if cubes.count(good) >= wanted[good]
    ]
    for cube in hold:
        cubes.remove(cube)
    hold += sorted(cubes, key=lambda good: -town.price(rules, position, good))
    return tuple(hold[: capacity(rules, position, position.turn.seat)])


def _visit(worth: Evaluation, hold: Hold, coins: int, reputation: int) -> int:
    """The points from selling the hold and spending the purse, with the turn's milestones."""
    rules, position, lots = worth.rules, worth.position, 0
    for good in set(hold):
        trade, count = rules.trades[good], hold.count(good)
        lots += (worth.ship.trackers[good] + count) // trade.lot
        coins += sum([trade.price(position.market[good] + sold) for sold in range(count)])
    point, rise = max(1, town.point_cost(rules, position)), town.reputation_cost(rules, position)
    most = 1 + worth.on_duty.perks.extra_points
    plain = min(most, coins // point) + _milestones(worth, reputation)
    risen = min(most, (coins - rise) // point) + _milestones(worth, reputation + 1) if coins >= rise else 0
    return lots + max(plain, risen)
