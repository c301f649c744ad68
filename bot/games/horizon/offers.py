"""All that a captain can order from the panel now, as buttons. A press is looked up here, never parsed."""

from collections.abc import Callable, Iterator
from functools import cached_property

from bot.games.contract import LABEL_LIMIT
from bot.games.horizon import deals, errands, orders
from bot.games.horizon.labels import label_for
from bot.games.horizon.orders import Order
from bot.games.horizon.rehearsal import Rehearsal
from bot.host.desk import Desk
from bot.ui.message import Button
from engine.contract import NoPlan
from engine.horizon.actions import Action, Choose, EndTurn, Lay
from engine.horizon.events import HorizonEvent
from engine.horizon.game import Horizon
from engine.horizon.state import View
from words import ENGLISH, language, speaking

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
    **dict.fromkeys(("land", "beach"), errands.landfalls),
}
"""What lists the orders of each kind. A kind is the first word of a choice."""


class Offers:
    """The orders open at one desk, labelled in one language. Each kind is rehearsed when first wanted."""

    def __init__(self, game: Horizon, desk: HorizonDesk, table: Rehearsal | None = None) -> None:
        self.game, self.rules, self.desk, self.view = game, game.rules, desk, desk.view
        self.table = table or Rehearsal.of(game, desk.view, desk.seat)
        self.language = language()
        self._found: dict[Source, list[Order]] = {}
        self._buttons: dict[tuple[str, bool], Button] = {}

    @property
    def in_english(self) -> "Offers":
        """What is offered goes by the room that English takes, so that it is the same in every language."""
        return self if self.language == ENGLISH else self._english_twin

    @cached_property
    def _english_twin(self) -> "Offers":
        with speaking(ENGLISH):
            return Offers(self.game, self.desk, self.table)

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

    def rehearsed(self, order: Order) -> Rehearsal:
        return self.table.then(order.actions)

    def button(self, order: Order, may_end: bool = True) -> Button:
        """An order's button. It also ends the turn if nothing would be left, and its label can say so."""
        if (order.choice, may_end) not in self._buttons:
            last = errands.ending(self.table, order) if may_end else None
            self._buttons[order.choice, may_end] = self._button(last if last and self._fits(last) else order)
        return self._buttons[order.choice, may_end]

    def _fits(self, order: Order) -> bool:
        with speaking(ENGLISH):
            twin = order if self.in_english is self else self.in_english.find(order.choice)
            return bool(twin and len(label_for(twin, self.rehearsed(order))) <= LABEL_LIMIT)

    def _button(self, order: Order) -> Button:
        done = self.rehearsed(order)
        moves_on = isinstance(order.actions[0], Lay | Choose | EndTurn) or done.wins
        label = label_for(order, done)
        return Button(
            label,
            order.choice,
            "success" if moves_on else "plain",
            LOCK if done.final else order.emoji,
            label_for(order, done, previews=False) if order.labels[1:] or done.wins else label,
        )

    def buttons(self, *kinds: str, may_end: bool = True) -> list[Button]:
        return [self.button(order, may_end) for order in self.of(*kinds)]


def _kind(choice: str) -> str:
    return choice.partition(":")[0]
