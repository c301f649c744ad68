"""The pages for a town's deals, for the market seen from afar, and for a player's own ship."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from bot.games.contract import TEXT_LIMIT
from bot.games.fitting import lines, paragraphs, sentences, within
from bot.games.horizon import warnings
from bot.games.horizon.controls import (
    back,
    finishing,
    fitted,
    looking_from,
    not_sent,
    packed,
    stacked,
    to_page,
    turn_to,
)
from bot.games.horizon.offers import Offers
from bot.games.horizon.wording import card_line, for_hire, means, points_of, purse_line, sales_line
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.horizon import town
from engine.horizon.actions import Hire
from engine.horizon.rewards import MILESTONES
from engine.horizon.state import View
from engine.horizon.turns import fresh_turn
from render.horizon import amounts
from render.horizon.captions import (
    hold_sentence,
    prices,
)
from render.horizon.market import MOST_CARDS, market_board, town_board
from render.horizon.names import member_name, port_name, ship_name
from render.horizon.ship_board import ship_board
from words import all_of, headed, tr

_CARDS = 1100
_MOST_HIRES = 3
"""Each takes a phone's whole line, so more than these go in a menu."""


def visit(offers: Offers, news: str, may_leave: bool) -> Message:
    """The town's page. `may_leave` says that the ship could still do something other than deal."""
    rules, view, seat = offers.rules, offers.view, offers.desk.seat
    text = lines(
        news or f"**{port_name(rules, view.ship.port)}**",
        f"🏘️ {points_of(rules, view, seat)} · {means(rules, view, seat)}",
        _for_hire(offers) if len(view.offer + view.ship.reserved) > MOST_CARDS else "",
        *warnings.warnings(offers),
        warnings.price_of_dealing(offers),
        not_sent(offers),
    )
    # Translators: A button. A member is one of the ship's crew.
    replacing = [turn_to(tr("Replace…"), "replace", "🤝")] * bool(offers.of("replace"))
    deals = offers.buttons("sell", "point", "reputation")
    crew = [*offers.buttons("wipe"), *replacing]
    hires = offers.buttons("hire")
    if len(hires) > _MOST_HIRES:
        middle = [*packed([*deals, *crew]), *fitted(hires, 0, tr("Hire…"))]
    else:
        middle = packed([*deals, *hires, *crew])
    last = (
        [back(tr("Back to the helm")), *finishing(offers)]
        if may_leave
        else [*finishing(offers), to_page("chart")]
    )
    return Message(text, stacked(*middle, last), Art(partial(town_board, rules, view), "town"))


def _as_buyer(offers: Offers) -> View:
    """The view with the reader at the helm, since a town's costs are those of the ship whose turn it is."""
    view, seat = offers.view, offers.desk.seat
    if view.turn.seat == seat:
        return view
    return replace(view, turn=fresh_turn(offers.rules, seat, view.turn.round, view.ships[seat].crew))


def _hire_line(offers: Offers, card: int) -> str:
    return card_line(offers.rules, card, town.hire_cost(offers.rules, _as_buyer(offers), card))


def _adjustments(offers: Offers) -> str:
    """Why the prices of crew are not those printed, if they are not."""
    view = _as_buyer(offers)
    extra = town.surcharge(len(view.ship.crew))
    discount = offers.rules.totals(view.turn.on_duty).perks.hire_discount
    notes = []
    if discount:
        # Translators: an item in the list in "Hiring includes {adjustments}.".
        notes.append(tr("{coins} off from your crew", coins=amounts.coins(discount)))
    if extra:
        berth = amounts.coins(extra, signed=True)
        # Translators: an item in the list in "Hiring includes {adjustments}.".
        notes.append(tr("{coins} for a berth, unless replacing", coins=berth))
    return "-# " + tr("Hiring includes {adjustments}.", adjustments=all_of(notes)) if notes else ""


def _for_hire(offers: Offers) -> str:
    return lines(for_hire(offers.rules, _as_buyer(offers), _CARDS), _adjustments(offers))


def market(offers: Offers) -> Message:
    rules, view = offers.rules, _as_buyer(offers)
    point, reputation = (amounts.coins(cost(rules, view)) for cost in (town.point_cost, town.reputation_cost))
    text = paragraphs(
        lines(
            tr("**The market** · any town pays: {prices}", prices=prices(rules, view)),
            sales_line(rules, view, offers.desk.seat),
            # Translators: each blank is a price, such as "5 coins".
            tr(
                "Towns sell you a point for {point} and reputation for {reputation}.",
                point=point,
                reputation=reputation,
            ),
        ),
        _for_hire(offers),
    )
    return Message(text, [looking_from("market")], Art(partial(market_board, rules, view), "market"))


def replacements(offers: Offers, page: str) -> Message:
    """Ask who is to join and then, on the page `replace:CARD`, who is to make room."""
    rules, ship = offers.rules, offers.view.ship
    roll = (f"{number}. {card_line(rules, card)}" for number, card in enumerate(ship.crew, 1))
    crew = lines(tr("**Your crew**"), within(_CARDS, roll))
    joiners = dict.fromkeys(
        action.card
        for action in offers.desk.legal
        if isinstance(action, Hire) and action.replacing is not None
    )
    joiner = next((card for card in joiners if page == f"replace:{card}"), None)
    if joiner is None:
        ask = paragraphs(_for_hire(offers), crew, tr("**Who joins?** You choose who leaves next."))
        buttons = [
            turn_to(tr("Hire {member}…", member=member_name(rules, card)), f"replace:{card}")
            for card in joiners
        ]
    else:
        cost = town.hire_cost(rules, offers.view, joiner, ship.crew[0])
        ask = paragraphs(card_line(rules, joiner, cost), crew, tr("**Who leaves to make room?**"))
        buttons = [offers.button(each) for each in offers.of("replace") if each.choice.startswith(f"{page}:")]
    return Message(ask, [*fitted(buttons, 4, tr("Choose…")), [back(tr("Back to town"), "town")]])


def ship(offers: Offers, names: Names) -> Message:
    rules, view, seat = offers.rules, offers.view, offers.desk.seat
    mine = view.ships[seat]
    locked = "" if mine.unlocked else tr("Fill a tracker to unlock another slot.")
    head = lines(
        tr("⛵ **The {ship}**, at {port}", ship=ship_name(seat), port=port_name(rules, mine.port)),
        sentences(purse_line(rules, view, seat), _next_milestone(mine.best_reputation)),
        sentences(hold_sentence(rules, view, seat), locked),
        sales_line(rules, view, seat),
    )
    text = paragraphs(head, within(TEXT_LIMIT - len(head) - 2, _crew_lines(offers)))
    art = Art(partial(ship_board, rules, view, seat, names.drawn[seat]), "ship")
    return Message(text, [looking_from("ship")], art)


def _next_milestone(best: int) -> str:
    for level, (coins, points) in MILESTONES.items():
        if level > best:
            prize = amounts.points(points) if points else amounts.coins(coins)
            # Translators: the next reputation that pays, as in "reputation 2 (4 earns 1 point)".
            return tr("({level} earns {prize})", level=level, prize=prize)
    return ""


def _crew_lines(offers: Offers) -> Iterator[str]:
    rules, turn, seat = offers.rules, offers.view.turn, offers.desk.seat
    mine = offers.view.ships[seat]
    yield tr("**Crew**") if mine.crew else tr("No crew yet. Hire some in a town: their skills win quests.")
    for card in mine.crew:
        new = turn.seat == seat and card not in turn.on_duty
        # Translators: of a crew member who has just been hired, whose ability does not work yet.
        note = tr("*Starts next turn; skills count now.*") if new else ""
        yield f"• {sentences(card_line(rules, card), note)}"
    # Translators: Before the name of a legendary crew member whom the reader may hire.
    waiting = tr("Waiting for you in any town")
    for card in mine.reserved:
        yield headed(f"• {waiting}", _hire_line(offers, card))
