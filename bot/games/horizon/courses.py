"""The sailings on offer: the few that earn a button, and the menu of them all."""

from collections.abc import Iterator, Sequence

from bot.games.fitting import label, sentences
from bot.games.horizon.distances import on_the_frontier
from bot.games.horizon.errands import exchange
from bot.games.horizon.offers import ERRANDS, LOCK, Offers
from bot.games.horizon.orders import Order
from bot.games.horizon.prospects import outlook, prospects, quest_line
from bot.ui.message import Button, Entry
from engine.horizon.actions import Load, Sell, TakeQuest
from render.horizon.captions import amounts_of, cargo
from render.horizon.names import port_name
from words import all_of, tr

_DRAW = {TakeQuest: 3.0, Sell: 1.2, Load: 1.0}
"""How much each action of an errand does to earn it a button."""
_TOWN, _SAILING = 0.3, 0.45
_DESCRIPTION = 100


def likeliest(offers: Offers) -> list[Order]:
    """The best first. One stands for all towns with the same business, and one for all dead ends."""
    rules, view = offers.rules, offers.view
    spending = _TOWN * view.ship.coins if view.turn.visit in ("first", "last") else 0

    def draw(order: Order) -> tuple[bool, float]:
        business = sum(_DRAW.get(type(action), 0) for action in order.actions)
        town = rules.ports[order.ports[-1]].town
        return offers.rehearsed(order).wins, business + spending * town - _SAILING * len(order.ports)

    # An errand takes the place of the bare sailing to its port.
    by_port = {order.ports[-1]: order for order in offers.of("sail", "voyage", *ERRANDS)}
    distinct: dict[object, Order] = {}
    for order in sorted(by_port.values(), key=draw, reverse=True):
        port, town = order.ports[-1], rules.ports[order.ports[-1]].town
        may_explore = len(order.ports) < view.turn.movement and on_the_frontier(rules, view, port)
        business = tuple(order.actions[len(order.ports) :])
        its_own = not town if business else may_explore
        distinct.setdefault(port if its_own else (town, business), order)
    return list(distinct.values())


def small_print(offers: Offers, order: Order, button: Button) -> str:
    """What must be read before the button is pressed: a quest's skills, or cargo that it has no room for."""
    rules, port, last = offers.rules, order.ports[-1], order.actions[-1]
    if isinstance(last, TakeQuest):
        return "-# " + quest_line(rules, offers.view, offers.desk.seat, port, last.quest)
    loads = [action for action in order.actions if isinstance(action, Load)]
    if any(load.leaving for load in loads) and exchange(loads) not in button.label:
        return f"📦 {port_name(rules, port)}: {_business(offers, order)}"
    return ""


def entries(offers: Offers, on_buttons: Sequence[Button] = ()) -> list[Entry]:
    """Every errand and then every bare sailing, nearest first, but for those on the buttons."""
    taken = {button.choice for button in on_buttons}
    return [entry for entry in _entries(offers) if entry.choice not in taken]


def _entries(offers: Offers) -> Iterator[Entry]:
    yield from (_entry(offers, errand, may_end=True) for errand in offers.of(*ERRANDS))
    for sailing in offers.of("sail", "voyage"):
        # Where there is cargo, the turn stays open: a swap that gains no coins may still fill a tracker.
        yield _entry(offers, sailing, may_end=sailing.ports[-1] not in offers.view.cubes)


def _entry(offers: Offers, order: Order, may_end: bool) -> Entry:
    button, business = offers.button(order, may_end), _business(offers, order)
    lock = f"{LOCK} " if button.emoji == LOCK else ""
    if not business:
        there = prospects(offers.rules, offers.view, offers.desk.seat, order.ports[-1])
        # Translators: Under a port in a menu: the ship sails there, and does no business.
        only = tr("Only sail.")
        # Translators: Under a port in a menu. {things} is what is there, such as "town, 2 fish".
        full = tr("Only sail. There: {things}.", things=there) if there else tr("A barren port.")
        business = label(full.replace("*", ""), only, limit=_DESCRIPTION - len(lock))
    return Entry(button.label, button.choice, f"{lock}{business}".replace("*", "")[:_DESCRIPTION])


def _business(offers: Offers, order: Order) -> str:
    """An errand's business in whole sentences. Empty for a bare sailing."""
    last = order.actions[-1]
    if isinstance(last, TakeQuest):
        return outlook(offers.rules, offers.view, offers.desk.seat, last.quest)
    if isinstance(last, Sell):
        sold = cargo(action.good for action in order.actions if isinstance(action, Sell))
        return tr("Sell {goods}. You cannot sail on.", goods=sold)
    loads = [action for action in order.actions if isinstance(action, Load)]
    left = all_of(amounts_of(load.leaving for load in loads if load.leaving))
    taken = all_of(amounts_of(load.good for load in loads))
    return sentences(
        tr("Leave {goods} behind.", goods=left) if left else "",
        tr("Load {goods}.", goods=taken) if taken else "",
    )
