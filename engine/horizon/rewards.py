"""Coins, reputation and sales trackers, and the crew reactions that hand them out."""

from collections.abc import Container

from engine.horizon.abilities import Reaction, When
from engine.horizon.cards import MOST_REPUTATION
from engine.horizon.events import AbilityUsed, Events, MilestoneReached, TrackerFilled
from engine.horizon.goods import Good
from engine.horizon.hold import has_room
from engine.horizon.rules import Rules
from engine.horizon.state import Ship, State

MILESTONES = {4: (0, 1), 7: (3, 0), 10: (0, 2)}
"""The coins and points for reaching a reputation for the first time."""


def reputation_change(ship: Ship, amount: int) -> int:
    """As much of a gain or loss as fits on the track."""
    return max(-ship.reputation, min(amount, MOST_REPUTATION - ship.reputation))


def pay(state: State, events: Events, coins: int, reputation: int) -> None:
    ship = state.ship
    ship.coins += coins
    ship.reputation += reputation
    while ship.best_reputation < ship.reputation:
        ship.best_reputation += 1
        if prize := MILESTONES.get(ship.best_reputation):
            events.append(MilestoneReached(state.turn.seat, ship.best_reputation, *prize))
            ship.coins += prize[0]
            ship.score(prize[1], "reputation")


def advance_tracker(rules: Rules, state: State, events: Events, good: Good) -> None:
    ship = state.ship
    ship.trackers[good] += 1
    if ship.trackers[good] == rules.trades[good].lot:
        events.append(TrackerFilled(state.turn.seat, good, unlocked=not ship.unlocked))
        ship.trackers[good] = 0
        ship.score(1, "trade")
        ship.unlocked = True
        react(rules, state, events, "lot")


def awaited(rules: Rules, state: State, when: When) -> bool:
    """Whether any member on duty reacts to this, so that its details are worth working out."""
    return when in rules.totals(state.turn.on_duty).reactions


def react(rules: Rules, state: State, events: Events, when: When, details: Container[str] = ()) -> None:
    """Let the members on duty react, in the order in which they were hired."""
    turn = state.turn
    for card, reaction in rules.totals(turn.on_duty).reactions.get(when, ()):
        if card not in turn.reacted and (reaction.which is None or reaction.which in details):
            _use(rules, state, events, card, reaction)


def _use(rules: Rules, state: State, events: Events, card: int, reaction: Reaction) -> None:
    turn, ship = state.turn, state.ship
    reputation = reputation_change(ship, reaction.reputation)
    cube = reaction.cube if reaction.cube and state.market[reaction.cube] and has_room(rules, state) else None
    effect = reaction.coins, reputation, reaction.points, reaction.movement, cube, reaction.tracker
    if not any(effect):
        return
    events.append(AbilityUsed(turn.seat, card, *effect))
    if not reaction.each:
        turn.reacted += (card,)
    turn.movement += reaction.movement
    if reaction.points:
        ship.score(reaction.points, "crew")
    pay(state, events, reaction.coins, reputation)
    if cube:
        state.market[cube] -= 1
        ship.hold += (cube,)
    if reaction.tracker:
        advance_tracker(rules, state, events, reaction.tracker)
