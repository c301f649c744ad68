"""Which page of the private panel to show."""

from bot.games.horizon import question_pages, sea_pages, town_pages
from bot.games.horizon.front import front
from bot.games.horizon.offers import DEALS, Offers
from bot.ui.message import Message
from bot.ui.text import Names


def panel(offers: Offers, names: Names, page: str, news: str) -> Message:
    """That page of the panel, or the one that the turn calls for. A page after a move opens with `news`."""
    desk, turn = offers.desk, offers.view.turn
    if page == "chart":
        return sea_pages.chart(offers, names)
    if page.startswith("chart:"):
        return sea_pages.region(offers, page.removeprefix("chart:"))
    if page == "fleet":
        return sea_pages.fleet(offers, names)
    if page == "market":
        return town_pages.market(offers)
    if page == "ship":
        return town_pages.ship(offers, names)
    if desk.legal and turn.sighting is not None:
        return question_pages.lay_page(offers, turn.sighting)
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
    return front(offers, names, news)
