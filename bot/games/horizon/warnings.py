"""What a captain should know before dealing in town, or ending the turn."""

from collections.abc import Iterator

from bot.games.horizon.offers import Offers
from bot.games.horizon.wording import gains
from engine.horizon import turns
from engine.horizon.actions import END_TURN
from engine.horizon.events import AbilityUsed, CrewLeft
from render.horizon.names import member_name
from words import Phrase, all_of, tr

_LACKS = Phrase(
    "⚠️ {member} leaves if you end the turn now: they need reputation {needed}, and you have {reputation}."
)
# Translators: {abilities} is a list of crew members, such as "Commodore Gale (−1 reputation)".
_WILL_LACK = Phrase(
    "⚠️ {member} leaves if you end the turn now: they need reputation {needed}, "
    "and you would have {reputation} after {abilities}."
)


def warnings(offers: Offers) -> Iterator[str]:
    rules, view, ship = offers.rules, offers.view, offers.view.ship
    if not offers.desk.legal:
        return
    if view.turn.visit == "over" and rules.ports[ship.port].town:
        yield "-# " + tr("You have had this turn's one visit to town.")
    yield from _departures(offers)
    if view.turn.round == turns.LAST_ROUND:
        yield tr("⚠️ This is the last round: most points wins, and coins break a tie.")


def price_of_dealing(offers: Offers) -> str:
    """What the first deal of a visit to town would give up, if anything."""
    visit = offers.view.turn.visit
    if visit == "first":
        return "-# " + tr("If you deal now, you cannot deal after sailing.")
    if visit == "last" and offers.of("sail", "explore", "load", "swap", "quest"):
        return "-# " + tr("Once you deal, you cannot sail, load or quest.")
    return ""


def _departures(offers: Offers) -> Iterator[str]:
    """A warning for each member who would leave. Abilities act first, and may cost or save one."""
    rules, events = offers.rules, offers.table.then([END_TURN]).events
    uses = [event for event in events if isinstance(event, AbilityUsed) and event.reputation]
    causes = all_of(f"{member_name(rules, use.card)} ({gains(0, use.reputation, 0)})" for use in uses)
    for card in (event.card for event in events if isinstance(event, CrewLeft)):
        yield (_WILL_LACK if uses else _LACKS).fill(
            member=member_name(rules, card),
            needed=rules.cards[card].reputation,
            reputation=offers.view.ship.reputation + sum(use.reputation for use in uses),
            abilities=causes,
        )
