"""All that a captain can order from the panel now, as buttons. A press is looked up here, never parsed."""

from collections.abc import Callable, Iterator, Sequence

from bot.games.fitting import label
from bot.games.horizon import deals, errands, orders
from bot.games.horizon.orders import Order
from bot.games.horizon.rehearsal import Rehearsal
from bot.host.desk import Desk
from bot.ui.message import Button
from engine.contract import NoPlan
from engine.horizon.actions import END_TURN, Action, Choose, Explore, Lay, TakeQuest, Wipe
from engine.horizon.events import AbilityUsed, HorizonEvent
from engine.horizon.game import Horizon
from engine.horizon.state import View
from words import language, tr

HorizonDesk = Desk[Action, HorizonEvent, View, NoPlan]
Source = Callable[[Rehearsal, View], Iterator[Order]]

DEALS = ("sell", "hire", "replace", "wipe", "point", "reputation")
ERRANDS = ("seek", "fetch", "trade")
LOCK = "🔒"
_SOURCES: dict[str, Source] = {
    **dict.fromkeys(("explore", "lay", "quest", "choose", "end"), orders.steps),
    **dict.fromkeys(("sail", "voyage"), orders.sailings),
    **dict.fromkeys(("load", "swap"), orders.loads),
    **dict.fromkeys(DEALS, deals.deals),
    **dict.fromkeys(ERRANDS, errands.errands),
    "land": errands.landfalls,
}
"""What lists the orders of each kind. A kind is the first word of a choice."""


class Offers:
    """The orders open at one desk, labelled in one language. Each kind is rehearsed when first wanted."""

    def __init__(self, game: Horizon, desk: HorizonDesk) -> None:
        self.game, self.rules, self.desk, self.view = game, game.rules, desk, desk.view
        self.table = Rehearsal.of(game, desk.view, desk.seat)
        self.language = language()
        self._found: dict[Source, list[Order]] = {}

    def of(self, *kinds: str) -> list[Order]:
        sources = dict.fromkeys(_SOURCES[kind] for kind in kinds)
        for source in sources:
            if source not in self._found:
                self._found[source] = list(source(self.table, self.view))
        return [order for source in sources for order in self._found[source] if _kind(order.choice) in kinds]

    def find(self, choice: str) -> Order | None:
        plain = choice.removesuffix(errands.AND_END)
        known = self.of(_kind(choice)) if _kind(choice) in _SOURCES else []
        order = next((order for order in known if order.choice == plain), None)
        return errands.ending(self.table, order) if order and plain != choice else order

    def button(self, order: Order, may_end: bool = True) -> Button:
        """An order's button, locked if it is final. It also ends the turn if nothing would be left."""
        order = (may_end and errands.ending(self.table, order)) or order
        done, ends = self.table.then(order.actions), order.choice.endswith(errands.AND_END)
        lost = _reputation_lost(done)
        moves_on = isinstance(order.actions[0], Lay | Choose) or order.actions[-1] == END_TURN
        return Button(
            _label(order.labels, lost, ends),
            order.choice,
            "success" if moves_on else "plain",
            LOCK if done.final else order.emoji,
            _label(order.bare_labels, 0, ends) if order.bare_labels else "",
        )

    def buttons(self, *kinds: str, may_end: bool = True) -> list[Button]:
        return [self.button(order, may_end) for order in self.of(*kinds)]


def _kind(choice: str) -> str:
    return choice.partition(":")[0]


def _reputation_lost(done: Rehearsal) -> int:
    """The reputation that the crew's abilities would cost, for an order whose result is no secret."""
    if isinstance(done.actions[0], Explore | TakeQuest | Choose | Wipe):
        return 0
    return max(0, -sum(event.reputation for event in done.events if isinstance(event, AbilityUsed)))


def _label(labels: Sequence[str], reputation_lost: int, ends_turn: bool) -> str:
    """The fullest label that has room to say what the order costs, and that it ends the turn."""
    if reputation_lost:
        labels = [each for order in labels for each in _with_cost(order, reputation_lost)]
    if ends_turn:
        # Translators: {order} is a button's own label, such as "To Eel Pie". Keep this very short.
        ending = [tr("{order}, end turn", order=order) for order in labels]
        # Translators: The same as "{order}, end turn", for when even that is too long.
        labels = [*ending, tr("{order}, end", order=labels[-1])]
    return label(*labels)


def _with_cost(order: str, lost: int) -> tuple[str, str]:
    return (
        # Translators: {order} is a button's own label, such as "Sell 1 gem".
        tr("{order}, −{number} reputation", order=order, number=lost),
        # Translators: "rep" is short for reputation.
        tr("{order}, −{number} rep", order=order, number=lost),
    )
