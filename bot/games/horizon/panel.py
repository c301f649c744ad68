"""The private panel: its front, and which page to show."""

from collections.abc import Iterator
from dataclasses import replace

from bot.games.fitting import lines, paragraphs, sentences
from bot.games.horizon import question_pages, sea_pages, town_pages
from bot.games.horizon.controls import finishing, not_sent, stacked, to_chart, to_ship, turn_to
from bot.games.horizon.offers import DEALS, ERRANDS, Offers
from bot.games.horizon.orders import Order
from bot.games.horizon.recap import ports_named
from bot.games.horizon.warnings import warnings
from bot.games.horizon.wording import belongings, scores, skills_against
from bot.games.ranking import badge
from bot.ui.message import MAX_BUTTONS, Button, Message
from bot.ui.text import Names
from engine.horizon.actions import Hire, Load, Sell, TakeQuest
from words import Phrase, tr, tr_plural

_CLOSING = Phrase("Once you deal in town, you cannot sail, load or quest again this turn.")
_DRAW = {TakeQuest: 3.0, Sell: 1.2, Load: 1.0}
"""How much each action of an errand does to put it on the front page."""
_TOWN, _SAILING = 0.3, 0.45


def panel(offers: Offers, names: Names, page: str, news: str) -> Message:
    """That page of the panel, or the one that the turn calls for. A page after a move opens with `news`."""
    desk, turn = offers.desk, offers.view.turn
    if page == "chart":
        return sea_pages.chart(offers, names)
    if page == "market":
        return town_pages.market(offers)
    if page == "ship":
        return town_pages.ship(offers, names)
    if desk.legal and turn.sighting is not None:
        return question_pages.lay_page(offers, turn.sighting, news)
    if desk.legal and turn.quest is not None:
        return question_pages.quest(offers, turn.quest, news)
    if page == "sail" and offers.of("sail"):
        return sea_pages.destinations(offers)
    if page == "cargo" and offers.of("load", "swap"):
        return sea_pages.quay(offers)
    if page.startswith("replace") and offers.of("replace"):
        return town_pages.replacements(offers, page)
    only_deals = desk.events and not offers.of("explore", "quest", "load", "swap", "sail")
    if (offers.of(*DEALS) and (page == "town" or only_deals)) or (desk.legal and turn.visit == "closing"):
        return town_pages.visit(offers, news if desk.events else "", may_leave=not only_deals)
    return _front(offers, names, news)


def _front(offers: Offers, names: Names, news: str) -> Message:
    rules, desk, view = offers.rules, offers.desk, offers.view
    closing = view.turn.visit == "last" and bool(offers.of(*DEALS))
    text = paragraphs(
        news,
        lines(scores(rules, view, names, desk.seat), _standing(offers, names), *_quests(offers)),
        lines(str(_CLOSING) if closing else "", *warnings(offers), not_sent(offers)),
    )
    courses = _courses(offers)
    sailing = [offers.button(order) for order in courses]
    if [button.choice for button in sailing] != [order.choice for order in offers.of("sail", "voyage")]:
        # Translators: A button that lists every port in reach.
        sailing.append(turn_to(tr("All sailings…"), "sail", "⛵"))
    pages = [to_chart(), turn_to(tr("Market"), "market"), to_ship()]
    rows = stacked(_ashore(offers), sailing, offers.buttons("explore"), [*finishing(offers), *pages])
    named = [*(order.ports[-1] for order in courses), *ports_named(desk)]
    return Message(text, rows, sea_pages.helm(offers, named, "helm"))


def _standing(offers: Offers, names: Names) -> str:
    view, turn = offers.view, offers.view.turn
    has = belongings(offers.rules, view, offers.desk.seat)
    if view.ending:
        return tr("**The voyage is over.**")
    if offers.desk.legal:
        # Translators: Movement is what a ship spends to sail or explore. It has 3 a turn.
        left = tr_plural("**{count} movement** left", "**{count} movement** left", turn.movement)
        movement = left if turn.movement else tr("**No movement** left")
        return f"{movement} · {has}"
    sent = tr("Your last turn is sent.") if view.turns_done > offers.desk.seat else ""
    # Translators: it is that player's turn.
    return lines(has, sentences(sent, tr("{name} is at the helm.", name=badge(names, turn.seat))))


def _quests(offers: Offers) -> Iterator[str]:
    rules, view, seat = offers.rules, offers.view, offers.desk.seat
    for token in view.tokens.get(view.ships[seat].port, ()):
        quest = rules.quests[token]
        skills = skills_against(rules, view, seat, quest.skills)
        # Translators: {code} is such as "1A", and {skills} is such as "lore, craft and survival".
        yield tr("📜 Quest {code} here calls for {skills}", code=quest.code, skills=skills)


def _courses(offers: Offers) -> list[Order]:
    """One order for each of the likeliest ports: its errand, if it has one."""
    by_port = {order.ports[-1]: order for order in offers.of("sail", "voyage", *ERRANDS)}

    def draw(order: Order) -> float:
        spending = _TOWN * offers.view.ship.coins if offers.view.turn.visit in ("first", "last") else 0
        business = sum(_DRAW.get(type(action), 0) for action in order.actions)
        return business + spending * offers.rules.ports[order.ports[-1]].town - _SAILING * len(order.ports)

    return sorted(by_port.values(), key=draw, reverse=True)[: MAX_BUTTONS - 1]


def _ashore(offers: Offers) -> list[Button]:
    """The likeliest things to do at this port, and pages for the rest."""
    cargoes = offers.of("load", "swap")
    pages = [turn_to(tr("Cargo…"), "cargo", "📦")] * bool(cargoes)
    if offers.of(*DEALS):
        hiring = any(isinstance(action, Hire) for action in offers.desk.legal)
        # Translators: A button that opens the page of the town where the ship is.
        town = turn_to(tr("Town…"), "town", "🏘️")
        pages.append(replace(town, label=tr("Town: hire crew…"), bare_label=town.label) if hiring else town)
    likeliest = [*offers.of("quest"), *cargoes[:1], *offers.of("sell")[:1], *offers.of("point", "reputation")]
    buttons = [offers.button(order) for order in likeliest[: MAX_BUTTONS - len(pages)]]
    only_cargo = len(cargoes) == 1 and any(button.choice == cargoes[0].choice for button in buttons)
    return [*buttons, *pages[only_cargo:]]
