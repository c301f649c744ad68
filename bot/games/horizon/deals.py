"""The orders of a visit to town, and what each sale would really pay."""

from collections.abc import Iterator, Sequence

from bot.games.horizon.orders import Order
from bot.games.horizon.rehearsal import Rehearsal
from bot.games.horizon.wording import short_reputation
from engine.horizon.actions import Action, BuyPoint, BuyReputation, Hire, Sell, Wipe
from engine.horizon.events import Sold
from engine.horizon.state import View
from render.horizon import amounts
from render.horizon.captions import cargo
from render.horizon.names import member_name
from words import all_of, headed, series, tr


def deals(table: Rehearsal, view: View) -> Iterator[Order]:
    if len((sold := sell_all(table)).actions) > 1:
        yield _sell(table, "all", sold.actions)
    for action in table.legal:
        match action:
            case Sell(good):
                yield _sell(table, good, [action])
            case Hire():
                yield _hire(table, view, action)
            case BuyPoint():
                labels = [amounts.points(1, signed=True)]
                yield Order("point", labels, [action], "🧭", _page_after(table, [action]))
            case BuyReputation():
                labels = [short_reputation(1)]
                yield Order("reputation", labels, [action], "🎖️", _page_after(table, [action]))
            case Wipe():
                # Translators: to wipe the offer is to replace the three crew cards that are for hire.
                yield Order("wipe", [tr("Wipe offer")], [action], None, "town")


def sell_all(table: Rehearsal) -> Rehearsal:
    return table.then(map(Sell, table.state.ship.hold))


def _page_after(table: Rehearsal, actions: Sequence[Action]) -> str:
    """The page that a deal leads to: the town while there is something to sell or somebody to hire.

    A purchase that opens the turn leads to the helm, which has the other purchase too.
    """
    after = table.then(actions)
    if after.state.turn.visit == "opening" and isinstance(actions[0], BuyPoint | BuyReputation):
        return ""
    return "town" if any(isinstance(each, Sell | Hire) for each in after.legal) else ""


def _sell(table: Rehearsal, key: str, sales: Sequence[Action]) -> Order:
    after = table.then(sales)
    had, has = table.state.ship, after.state.ship
    goods = cargo(each.good for each in after.events if isinstance(each, Sold))
    # Translators: A button that sells all of a ship's cargo.
    bare = tr("Sell all") if len(sales) > 1 else tr("Sell {goods}", goods=goods)

    def priced(*takings: str) -> str:
        if len(sales) > 1:
            # Translators: {takings} is such as "6 coins and 1 point".
            return tr("Sell all for {takings}", takings=all_of(takings))
        return tr("Sell {goods} for {takings}", goods=goods, takings=all_of(takings))

    coins, points = amounts.coins(has.coins - had.coins), has.points - had.points
    with_points = [
        priced(coins, amounts.points(points)),
        headed(bare, series([coins, amounts.points(points)])),
    ]
    labels = [*(with_points if points else []), priced(coins), bare]
    return Order(f"sell:{key}", labels, sales, "🪙", _page_after(table, sales))


def _hire(table: Rehearsal, view: View, hire: Hire) -> Order:
    rules, page = table.game.rules, _page_after(table, [hire])
    if hire.replacing is None:
        member = member_name(rules, hire.card)
        # Translators: A button. {member} is a crew member's name.
        return Order(f"hire:{hire.card}", [tr("Hire {member}", member=member), member], [hire], "🤝", page)
    labels = [
        # Translators: A button that sends a crew member away, to make room for a new one.
        tr("Dismiss {member}", member=member_name(rules, hire.replacing)),
        # Translators: The same as "Dismiss {member}", by the member's number in a list.
        tr("Dismiss no. {number}", number=view.ship.crew.index(hire.replacing) + 1),
    ]
    return Order(f"replace:{hire.card}:{hire.replacing}", labels, [hire], "🤝", page)
