"""What a captain should know before ending the turn."""

from collections.abc import Iterator

from bot.games.horizon.offers import Offers
from bot.games.horizon.wording import gains
from bot.ui.text import listed
from engine.horizon import turns
from engine.horizon.actions import END_TURN
from engine.horizon.events import AbilityUsed, CrewLeft


def warnings(offers: Offers) -> Iterator[str]:
    rules, view, ship = offers.rules, offers.view, offers.view.ship
    if not offers.desk.legal:
        return
    if view.turn.visit == "over" and rules.ports[ship.port].town:
        yield "You opened this turn in town, so the next visit must wait for your next turn."
    yield from _departures(offers)
    if view.turn.round == turns.LAST_ROUND:
        yield "⚠️ This is the last round: most points wins, and coins break a tie."


def _departures(offers: Offers) -> Iterator[str]:
    """Abilities act first at the end of a turn, and may cost or save a member."""
    cards, events = offers.rules.cards, offers.table.then([END_TURN]).events
    uses = [event for event in events if isinstance(event, AbilityUsed) and event.reputation]
    left = offers.view.ship.reputation + sum(use.reputation for use in uses)
    causes = listed([f"{cards[use.card].name} ({gains(0, use.reputation, 0)})" for use in uses])
    for member in (cards[event.card] for event in events if isinstance(event, CrewLeft)):
        yield (
            f"⚠️ {member.name} leaves if you end the turn now: they need reputation {member.reputation}, "
            + (f"and you would have {left} after {causes}." if uses else f"and you have {left}.")
        )
