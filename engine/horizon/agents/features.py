"""What the fitted model knows of a ship between turns. Nothing here names a card, a tile or a quest."""

from collections import defaultdict
from functools import lru_cache

from msgspec import structs

from engine.horizon import town
from engine.horizon.actions import Hire
from engine.horizon.agents.evaluation import OFTEN, REPEATS, Evaluation
from engine.horizon.agents.last_turn import points_in_reach
from engine.horizon.agents.quest_odds import unseen_odds
from engine.horizon.agents.rollout_model import RolloutModel
from engine.horizon.cards import MOST_REPUTATION
from engine.horizon.quests import standing
from engine.horizon.rewards import MILESTONES
from engine.horizon.rules import Rules
from engine.horizon.state import Position
from engine.horizon.turns import fresh_turn, next_restock

Features = dict[str, float]
"""One that is left out is 0."""

COINS_A_UNIT = 5
"""Worths are divided by this, so that all features are of about one size."""
FAR = 4
"""Sailings. Anything further counts as this far."""
LAST_POINTS = 5
"""More than this are hardly ever won in one turn."""


def turns_before(position: Position, seat: int) -> int:
    """How many rivals play before the seat does."""
    return (seat - position.turn.seat) % len(position.ships)


def features(rules: Rules, position: Position, seat: int) -> Features:
    ship = position.ships[seat]
    own_turn = structs.replace(position, turn=fresh_turn(rules, seat, position.turn.round, ship.crew))
    worth = Evaluation(rules, own_turn)
    return {
        **_belongings(rules, own_turn),
        **_crew(rules, ship.crew, ship.reputation),
        **_surroundings(worth, position, seat),
        **_last_points(worth, turns_before(position, seat)),
    }


def _belongings(rules: Rules, position: Position) -> Features:
    ship = position.ship
    needed = rules.winning_points - ship.points
    takings, lots, progress, sold = 0, 0, 0.0, 0.0
    for good, count in ship.trackers.items():
        trade, carried = rules.trades[good], ship.hold.count(good)
        for cube in range(carried):
            takings += trade.price(position.market[good] + cube)
        lots += (count + carried) // trade.lot
        progress += ((count + carried) % trade.lot / trade.lot) ** 2
        sold += count / trade.lot
    purse, cost = ship.coins + takings, town.point_cost(rules, position)
    milestones = {level: prize[1] for level, prize in MILESTONES.items() if level > ship.best_reputation}
    rise = milestones.get(ship.reputation + 1, 0) * (purse >= town.REPUTATION_COST)
    in_hand = lots + max(purse >= cost, rise + (purse >= cost + town.REPUTATION_COST))
    return {
        "always": 1,
        "needed": needed,
        "one needed": needed == 1,
        "two needed": needed == 2,
        "coins": min(ship.coins, 20),
        "purse to 5": min(purse, 5),
        "purse to 10": min(purse, 10),
        "can buy a point": purse >= cost,
        "takings": takings,
        "cubes": len(ship.hold),
        "lots aboard": lots,
        "trackers": sold,
        "trackers nearly full": progress,
        "unlocked": ship.unlocked,
        "short after a visit": min(3, max(0, needed - in_hand)),
        "wins by a visit": in_hand >= needed,
        "reputation lost": ship.best_reputation - ship.reputation,
        "legend reserved": bool(ship.reserved),
    }


@lru_cache(maxsize=1024)
def _crew(rules: Rules, members: tuple[int, ...], reputation: int) -> Features:
    """Skills and reputation, and what abilities give in a usual turn: by kind, and by what sets them off."""
    totals, room = rules.totals(members), 1 - reputation / MOST_REPUTATION
    odds = dict(unseen_odds(len(totals.skills), standing(reputation) + totals.perks.quest_bonus))
    found: Features = defaultdict(float)
    found |= {f"reputation {level}": 1 for level in range(1, reputation + 1)}
    found |= {f"perk {name}": amount for name, amount in structs.asdict(totals.perks).items()}
    found |= {
        "skills": len(totals.skills),
        "skills to 4": min(4, len(totals.skills)),
        "great endings": odds["great"],
        "poor endings": odds["poor"],
        "crew beyond 2": max(0, len(members) - 2),
    }
    for when, reactions in totals.reactions.items():
        for _, reaction in reactions:
            often = OFTEN[when][reaction.which] * (REPEATS if reaction.each else 1)
            gains = {
                "coins": reaction.coins,
                "points": 7 * reaction.points,
                "movement": 4 * reaction.movement,
                "reputation": 4 * max(0, reaction.reputation) * room,
                "disgrace": 3 * min(0, reaction.reputation),
                "cube": 2 * bool(reaction.cube),
                "tracker": 2 * bool(reaction.tracker),
            }
            for kind, gain in gains.items():
                found[f"earns {kind}"] += often * gain
            found[f"on {when} {reaction.which or 'any'}"] += often * sum(gains.values())
    return found


def _surroundings(worth: Evaluation, position: Position, seat: int) -> Features:
    rules, ship, chart = worth.rules, worth.ship, position.chart
    waits, model = turns_before(position, seat), RolloutModel(worth)
    # A hire that could be made is kept apart, or the model would prize it above one that has been made.
    hires = [(min(gain, 20), cost) for gain, cost, deal in model.deals if isinstance(deal, Hire)]
    model.deals = [bargain for bargain in model.deals if not isinstance(bargain[2], Hire)]
    prospects, purse = model.best_turn()[0], ship.coins + 2 * len(ship.hold)
    earlier = [
        chart.distances(rules, other.port)
        for rival, other in enumerate(position.ships)
        if turns_before(position, rival) < waits
    ]
    found: Features = defaultdict(float)
    town_at = edge_at = FAR
    for port, sailings in chart.distances(rules, ship.port).items():
        if sailings >= FAR:
            break
        if rules.ports[port].town:
            town_at = min(town_at, sailings)
        if sailings < edge_at and model.can_explore and chart.reach(rules, port).explores:
            edge_at = sailings
        if port in position.tokens or port in position.cubes:
            rival = min([each.get(port, FAR) for each in earlier], default=FAR)
            claim = "open" if rival >= FAR else "at risk" if rival == FAR - 1 else "contested"
            near = 1 / max(1, sailings)
            found[f"{claim} quests"] += (
                near * sum(map(worth.quest, position.tokens.get(port, ()))) / COINS_A_UNIT
            )
            found[f"{claim} cubes"] += (
                near * sum(map(model.cube.__getitem__, position.cubes.get(port, ()))) / COINS_A_UNIT
            )
    round_, restocker = next_restock(position)
    restock = (round_ - 1) * len(position.ships) + restocker - position.turns_done
    return {
        **found,
        "waits": waits / (len(position.ships) - 1),
        "rivals": len(position.ships) - 1,
        "prospects": prospects / COINS_A_UNIT,
        "prospects after rivals": prospects / COINS_A_UNIT * bool(waits),
        "in town": town_at == 0,
        "to town": town_at,
        "no town in reach": town_at == FAR,
        "to the edge": edge_at,
        "tiles left": min(8, len(rules.tiles) - len(chart.placements)),
        "restock first": restock <= waits,
        "best hire": max([gain for gain, _ in hires], default=0) / COINS_A_UNIT,
        "best hire at hand": max([gain for gain, cost in hires if cost <= purse], default=0)
        / (COINS_A_UNIT + 2 * town_at),
        "prices": sum(model.cube.values()) / COINS_A_UNIT,
    }


def _last_points(worth: Evaluation, waits: int) -> Features:
    """Whether the next turn could be the last."""
    needed = worth.rules.winning_points - worth.ship.points
    short = needed - points_in_reach(worth) if needed <= LAST_POINTS else needed
    wins = min(1, max(0, 1 - short))
    return {"wins next turn": wins, "wins at once": wins * (not waits), "nearly wins": short <= 1}
