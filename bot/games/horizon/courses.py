"""The sailings on offer: the few that earn a button, and the menu of them all."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from bot.games.fitting import label, sentences
from bot.games.horizon.distances import on_the_frontier
from bot.games.horizon.errands import exchange
from bot.games.horizon.offers import ERRANDS, LOCK, Offers
from bot.games.horizon.orders import Order
from bot.games.horizon.prospects import outlook, prospects, quest_line
from bot.ui.message import Button, Entry
from engine.horizon import town
from engine.horizon.actions import Load, Sell, TakeQuest
from engine.horizon.goods import Good
from render.horizon.captions import amounts_of, cargo
from render.horizon.names import port_name
from words import all_of, headed, tr

_QUEST, _SAILING, _SEA_ROOM = 8.0, 1.5, 1.5
"""In coins, roughly: what a quest brings, what a sailing costs, and the chance to explore on arriving."""
_SELLING, _SPENDING = 0.8, 0.6
"""The shares of a cargo's worth (halved if its sale is put off) and of a purse that count for a town."""
_DESCRIPTION = 100


def likeliest(offers: Offers) -> list[Order]:
    """The best first. One stands for all that do the same: fetch the same good, say, or lead nowhere."""
    distinct: dict[object, Order] = {}
    sailings = sorted(_candidates(offers), key=partial(_draw, offers), reverse=True)
    for order in sailings:
        port, last = order.ports[-1], order.actions[-1]
        if isinstance(last, TakeQuest) or _may_explore(offers, order):
            distinct.setdefault((port, isinstance(last, Sell)), order)
        else:
            distinct.setdefault(last.good if isinstance(last, Load) else offers.rules.ports[port].town, order)
    return list(distinct.values())


def _candidates(offers: Offers) -> list[Order]:
    """The errands, and the bare sailings that lead to something which no errand does."""
    errands = offers.of(*ERRANDS)
    tasks = {errand.ports[-1]: errand.actions[-1] for errand in errands}

    def leads_on(sailing: Order) -> bool:
        port = sailing.ports[-1]
        if port in tasks:
            return isinstance(tasks[port], Sell) and _may_explore(offers, sailing)
        return not errands or offers.rules.ports[port].town or _may_explore(offers, sailing)

    return [*errands, *filter(leads_on, offers.of("sail", "voyage"))]


def _may_explore(offers: Offers, order: Order) -> bool:
    """Whether the ship could go on to explore from where the order leaves it."""
    sails_on = len(order.ports) < offers.view.turn.movement and not isinstance(order.actions[-1], Sell)
    return sails_on and on_the_frontier(offers.rules, offers.view, order.ports[-1])


def _draw(offers: Offers, order: Order) -> tuple[bool, float]:
    """Whether the order wins, and about what it is worth in coins."""
    rules, view = offers.rules, offers.view

    def worth(goods: Iterable[Good | None]) -> float:
        """The cubes' prices, and their shares of a tracker's point."""
        return sum(
            town.price(rules, view, good) + town.POINT_COST / rules.trades[good].lot for good in goods if good
        )

    loads = [action for action in order.actions if isinstance(action, Load)]
    draw = worth(load.good for load in loads) - worth(load.leaving for load in loads)
    draw += _QUEST * isinstance(order.actions[-1], TakeQuest) + _SEA_ROOM * _may_explore(offers, order)
    if rules.ports[order.ports[-1]].town and view.turn.visit in ("first", "last"):
        share = _SELLING if isinstance(order.actions[-1], Sell) else _SELLING / 2
        draw += _SPENDING * view.ship.coins + share * worth(view.ship.hold)
    return offers.rehearsed(order).wins, draw - _SAILING * len(order.ports)


def small_print(offers: Offers, order: Order, button: Button) -> str:
    """What must be read before the button is pressed: a quest's skills, or cargo that it has no room for."""
    rules, port, last = offers.rules, order.ports[-1], order.actions[-1]
    if isinstance(last, TakeQuest):
        return "-# " + quest_line(rules, offers.view, offers.desk.seat, port, last.quest)
    loads = [action for action in order.actions if isinstance(action, Load)]
    if any(load.leaving for load in loads) and exchange(loads) not in button.label:
        return headed(f"📦 {port_name(rules, port)}", _business(offers, order))
    return ""


def entries(offers: Offers, on_buttons: Sequence[Button] = ()) -> list[Entry]:
    """Every errand and then every bare sailing, nearest first, but for those on the buttons."""
    return [_entry(offers, order, button) for order, button in for_the_menu(offers, on_buttons)]


def for_the_menu(offers: Offers, on_buttons: Sequence[Button]) -> Iterator[tuple[Order, Button]]:
    """The orders of `entries`, each with the button that its entry stands for."""
    taken = {button.choice for button in on_buttons}
    for kinds in (ERRANDS, ("sail", "voyage")):
        for order in offers.of(*kinds):
            # Where there is cargo, a bare sailing leaves the turn open: a swap may still fill a tracker.
            button = offers.button(order, kinds is ERRANDS or order.ports[-1] not in offers.view.cubes)
            if button.choice not in taken:
                yield order, button


def _entry(offers: Offers, order: Order, button: Button) -> Entry:
    business = _business(offers, order)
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
