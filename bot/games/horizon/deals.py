"""The orders of a visit to town, with what each would really pay or cost."""

from collections.abc import Iterator, Sequence

from bot.games.horizon.orders import Order
from bot.games.horizon.rehearsal import Rehearsal
from engine.horizon import town
from engine.horizon.actions import Action, BuyPoint, BuyReputation, Hire, Sell, Wipe
from engine.horizon.events import Sold
from engine.horizon.state import View
from render.horizon import amounts
from render.horizon.captions import cargo
from render.horizon.names import member_name
from words import all_of, series, tr


def deals(table: Rehearsal, view: View) -> Iterator[Order]:
    rules = table.game.rules
    if len((sold := sell_all(table)).actions) > 1:
        yield _sell(table, "all", sold.actions)
    for action in table.legal:
        match action:
            case Sell(good):
                yield _sell(table, good, [action])
            case Hire():
                yield _hire(table, view, action)
            case BuyPoint():
                # Translators: A victory point, which a town sells.
                coins, bare = amounts.coins(town.point_cost(rules, view)), tr("Buy a point")
                labels = [tr("Buy a point for {coins}", coins=coins), f"{bare}: {coins}", bare]
                yield Order("point", labels, [action], "🧭", _page_after(table, [action]), [bare])
            case BuyReputation():
                coins, bare = amounts.coins(town.reputation_cost(rules, view)), tr("Buy reputation")
                labels = [tr("Buy reputation for {coins}", coins=coins), f"{bare}: {coins}", bare]
                yield Order("reputation", labels, [action], "🎖️", _page_after(table, [action]), [bare])
            case Wipe():
                # Translators: to wipe the offer is to replace the three crew cards that are for hire.
                coins, bare = amounts.coins(town.WIPE_COST), tr("Wipe the offer")
                labels = [tr("Wipe the offer for {coins}", coins=coins), f"{bare}: {coins}", bare]
                yield Order("wipe", labels, [action], None, "town", [bare])


def sell_all(table: Rehearsal) -> Rehearsal:
    return table.then(map(Sell, table.state.ship.hold))


def _page_after(table: Rehearsal, actions: Sequence[Action]) -> str:
    """The page that a deal leads to: the town while there is something to sell or somebody to hire."""
    left = table.then(actions).legal
    return "town" if any(isinstance(each, Sell | Hire) for each in left) else ""


def _sell(table: Rehearsal, key: str, sales: Sequence[Action]) -> Order:
    after = table.then(sales)
    had, has = table.state.ship, after.state.ship
    goods = cargo(each.good for each in after.events if isinstance(each, Sold))
    # Translators: A button that sells all of a ship's cargo.
    bare = tr("Sell all") if len(sales) > 1 else tr("Sell {goods}", goods=goods)

    def priced(*takings: str) -> list[str]:
        if len(sales) > 1:
            # Translators: {takings} is such as "6 coins and 1 point".
            full = tr("Sell all for {takings}", takings=all_of(takings))
        else:
            full = tr("Sell {goods} for {takings}", goods=goods, takings=all_of(takings))
        return [full, f"{bare}: {series(takings)}"]

    coins, points = amounts.coins(has.coins - had.coins), has.points - had.points
    labels = [*(priced(coins, amounts.points(points)) if points else []), *priced(coins), bare]
    return Order(f"sell:{key}", labels, sales, "🪙", _page_after(table, sales), [bare])


def _hire(table: Rehearsal, view: View, hire: Hire) -> Order:
    rules, page = table.game.rules, _page_after(table, [hire])
    coins = amounts.coins(town.hire_cost(rules, view, hire.card, hire.replacing))
    if hire.replacing is None:
        choice, member = f"hire:{hire.card}", member_name(rules, hire.card)
        full = tr("Hire {member} for {coins}", member=member, coins=coins)
        # Translators: A button. {member} is a crew member's name.
        bare = tr("Hire {member}", member=member)
    else:
        choice, member = f"replace:{hire.card}:{hire.replacing}", member_name(rules, hire.replacing)
        full = tr("Dismiss {member}, pay {coins}", member=member, coins=coins)
        # Translators: A button that sends a crew member away, to make room for a new one.
        bare = tr("Dismiss {member}", member=member)
    return Order(choice, [full, f"{bare}: {coins}", bare, member], [hire], "🤝", page, [bare, member])
