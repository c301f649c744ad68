"""Plain mistakes in Seek the Horizon. Each call picks one kind, and makes it if the position allows."""

from engine.horizon.actions import END_TURN, BuyPoint, Choose, Explore, Sail, TakeQuest
from engine.horizon.quests import attempt


def idle_turn(rules, view, legal):
    """Ends a turn before doing anything, though it could explore or sail to a quest."""
    business = any(
        isinstance(each, Explore) or (isinstance(each, Sail) and each.port in view.tokens) for each in legal
    )
    return [END_TURN] if view.turn.visit == "first" and business else []


def quest_left(rules, view, legal):
    """Ends the turn at a port without taking on its quest, which is free."""
    return [END_TURN] if any(isinstance(each, TakeQuest) for each in legal) else []


def town_passed_up(rules, view, legal):
    """Sails to a town with cargo and the price of a point, and ends the turn without a deal."""
    return [END_TURN] if view.turn.visit == "last" and view.ship.hold and BuyPoint() in legal else []


def wrong_choice(rules, view, legal):
    """Makes the choice in a quest that gives its crew the worse ending."""
    if view.turn.quest is None:
        return []
    first, second = (
        attempt(rules, view, view.turn.seat, each.skills) for each in rules.quests[view.turn.quest].choices
    )
    return [] if first.grade == second.grade else [Choose(int(second.score < first.score))]


def bare_rock(rules, view, legal):
    """Spends its last movement on a port with nothing, when a quest is one sailing away."""
    ports = [each.port for each in legal if isinstance(each, Sail)]
    bare = [
        port for port in ports if not (port in view.tokens or port in view.cubes or rules.ports[port].town)
    ]
    missed = view.turn.movement == 1 and any(port in view.tokens for port in ports)
    return [Sail(bare[0]), END_TURN] if missed and bare else []


KINDS = (idle_turn, quest_left, town_passed_up, wrong_choice, bare_rock)


def blunder(game, view, legal, rng):
    return rng.choice(KINDS)(game.rules, view, legal)
