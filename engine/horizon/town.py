"""The deals of a visit to town: selling, hiring, wiping the offer, and buying reputation and points."""

from engine.horizon.actions import Action, BuyPoint, BuyReputation, Hire, Sell, Wipe
from engine.horizon.cards import MOST_REPUTATION
from engine.horizon.crew import dismiss, refill_offer
from engine.horizon.events import BoughtPoint, BoughtReputation, Events, Hired, Sold, Wiped
from engine.horizon.goods import GOODS, Good
from engine.horizon.rewards import advance_tracker, pay, react
from engine.horizon.rules import Rules
from engine.horizon.state import Position, State
from engine.sequences import without

WIPE_COST = 1
REPUTATION_COST = 3
POINT_COST = 5
BERTHS_WITHOUT_SURCHARGE = 3

SELLS = {good: Sell(good) for good in GOODS}
WIPE, BUY_REPUTATION, BUY_POINT = Wipe(), BuyReputation(), BuyPoint()


def price(rules: Rules, position: Position, good: Good) -> int:
    return rules.trades[good].price(position.market[good])


def surcharge(members: int) -> int:
    """What is added to the cost of joining a crew of that many."""
    return max(0, members + 1 - BERTHS_WITHOUT_SURCHARGE)


def hire_cost(rules: Rules, position: Position, card: int, replacing: int | None = None) -> int:
    """Like the other costs, for the ship whose turn it is."""
    extra = surcharge(len(position.ship.crew)) if replacing is None else 0
    return max(0, rules.cards[card].cost + extra - rules.totals(position.turn.on_duty).perks.hire_discount)


def point_cost(rules: Rules, position: Position) -> int:
    return max(0, POINT_COST - rules.totals(position.turn.on_duty).perks.point_discount)


def reputation_cost(rules: Rules, position: Position) -> int:
    return max(0, REPUTATION_COST - rules.totals(position.turn.on_duty).perks.reputation_discount)


def deals(rules: Rules, position: Position) -> list[Action]:
    """All that the ship can afford."""
    turn = position.turn
    ship = position.ships[turn.seat]
    perks, coins = rules.totals(turn.on_duty).perks, ship.coins
    found: list[Action] = [SELLS[good] for good in GOODS if good in ship.hold] if ship.hold else []
    for card in position.offer + ship.reserved:
        member = rules.cards[card]
        if member.cost <= coins + perks.hire_discount and member.reputation <= ship.reputation:
            if hire_cost(rules, position, card) <= coins:
                found.append(Hire(card))
            found += [Hire(card, replacing) for replacing in ship.crew]
    if coins >= WIPE_COST:
        found.append(WIPE)
    may_rise = not turn.reputation_bought and ship.reputation < MOST_REPUTATION
    if may_rise and coins + perks.reputation_discount >= REPUTATION_COST:
        found.append(BUY_REPUTATION)
    if turn.points_bought <= perks.extra_points and coins + perks.point_discount >= POINT_COST:
        found.append(BUY_POINT)
    return found


def sell(rules: Rules, state: State, action: Sell) -> Events:
    ship, good = state.ship, action.good
    paid = price(rules, state, good)
    events: Events = [Sold(state.turn.seat, ship.port, good, paid)]
    ship.hold = without(ship.hold, good)
    state.market[good] += 1
    ship.coins += paid
    advance_tracker(rules, state, events, good)
    react(rules, state, events, "sell", (good,))
    return events


def hire(rules: Rules, state: State, action: Hire) -> Events:
    ship, card = state.ship, action.card
    cost = hire_cost(rules, state, card, action.replacing)
    events: Events = [Hired(state.turn.seat, card, cost, action.replacing)]
    ship.coins -= cost
    if rules.is_legend(card):
        ship.reserved = without(ship.reserved, card)
    else:
        state.offer = without(state.offer, card)
    if action.replacing is not None:
        dismiss(rules, state, action.replacing)
    ship.crew += (card,)
    react(rules, state, events, "hire")
    return events


def wipe(rules: Rules, state: State, action: Wipe) -> Events:
    state.ship.coins -= WIPE_COST
    state.discards += state.offer
    state.offer = ()
    events: Events = [Wiped(state.turn.seat, refill_offer(state))]
    react(rules, state, events, "wipe")
    return events


def buy_reputation(rules: Rules, state: State, action: BuyReputation) -> Events:
    cost = reputation_cost(rules, state)
    events: Events = [BoughtReputation(state.turn.seat, cost)]
    state.turn.reputation_bought = True
    pay(state, events, -cost, 1)
    react(rules, state, events, "buy", ("reputation",))
    return events


def buy_point(rules: Rules, state: State, action: BuyPoint) -> Events:
    cost = point_cost(rules, state)
    events: Events = [BoughtPoint(state.turn.seat, cost)]
    state.turn.points_bought += 1
    state.ship.coins -= cost
    state.ship.score(1, "bought")
    react(rules, state, events, "buy", ("point",))
    return events
