"""The pages for every sailing, for a port's cargo, and for the whole chart."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from bot.games.contract import TEXT_LIMIT
from bot.games.fitting import lines, within
from bot.games.horizon.controls import back, fitted
from bot.games.horizon.distances import on_the_frontier
from bot.games.horizon.offers import ERRANDS, Offers
from bot.games.horizon.wording import ship_status, skills_against
from bot.games.ranking import badge
from bot.ui.message import Art, Message
from bot.ui.text import Names, counted, listed, shorten
from engine.horizon import turns
from engine.horizon.actions import Explore
from render.horizon import board
from render.horizon.captions import cargo, prices, stowage, trackers
from render.horizon.chart import Marks

_CREW = 240
_CROWD = 9


def helm(offers: Offers, named: Sequence[int], key: str) -> Art:
    desk = offers.desk
    sides = [action.side for action in desk.legal if isinstance(action, Explore)]
    marks = Marks(desk.events, named, desk.seat, sides, crowded=len(named) > _CROWD)
    return Art(partial(board.helm_picture, offers.rules, offers.view, marks), key)


def destinations(offers: Offers) -> Message:
    rules, view = offers.rules, offers.view
    hold = stowage(rules, view, offers.desk.seat)
    head = f"**Where to?** You have {view.turn.movement} movement. Hold: {hold}."
    foot = "-# A button that names only a port sails there and does nothing more."
    ports = within(
        TEXT_LIMIT - len(head) - len(foot) - 2,
        _by_distance(offers),
        lambda count: f"…and {count} on the buttons.",
    )
    sailings = offers.of("sail", "voyage")
    bare = [offers.button(replace(order, labels=order.labels[-1:]), may_end=False) for order in sailings]
    rows = [*fitted(offers.buttons(*ERRANDS), 2, "Run an errand…"), *fitted(bare, 2, "Only sail…"), [back()]]
    return Message(
        lines(head, ports, foot), rows, helm(offers, [each.ports[-1] for each in sailings], "sail")
    )


def _by_distance(offers: Offers) -> Iterator[str]:
    by_cost: dict[int, dict[int, str]] = {}
    for order in offers.of("sail", "voyage"):
        by_cost.setdefault(len(order.ports), {})[order.ports[-1]] = _prospects(offers, order.ports[-1])
    for cost, ports in by_cost.items():
        yield f"**For {cost} movement**"
        for port in filter(ports.get, ports):
            yield f"• {offers.rules.ports[port].name}: {ports[port]}"
        if bare := [offers.rules.ports[port].name for port in ports if not ports[port]]:
            yield f"• Nothing now at {listed(bare, 'or')}"


def _prospects(offers: Offers, port: int) -> str:
    rules, view = offers.rules, offers.view
    quests = [rules.quests[token].skills for token in view.tokens.get(port, ())]
    there = (
        "town" * rules.ports[port].town,
        cargo(view.cubes.get(port, ())),
        *(f"quest ({skills_against(rules, view, offers.desk.seat, skills)})" for skills in quests),
        "room to explore" * on_the_frontier(rules, view, port),
    )
    return ", ".join(filter(None, there))


def quay(offers: Offers) -> Message:
    rules, view, here = offers.rules, offers.view, offers.view.ship.port
    text = lines(
        f"📦 **{rules.ports[here].name}** has {cargo(view.cubes[here])} on the quay. Loading is free.",
        f"Your hold: {stowage(rules, view, offers.desk.seat)}.",
        f"-# Prices: {prices(rules, view)}.",
    )
    return Message(
        text, [*fitted(offers.buttons("load", "swap", may_end=False), 4, "Load or swap…"), [back()]]
    )


def chart(offers: Offers, names: Names) -> Message:
    rules, view = offers.rules, offers.view
    round_, seat = turns.next_restock(view)
    restock = f"-# Empty goods marks refill in round {round_}, just before {names[seat]} plays."
    text = lines(
        f"**The chart** · {counted(view.tiles_left, 'tile')} left to explore",
        *(_rival(offers, names, each) for each in range(len(view.ships))),
        "" if view.ending else restock,
    )
    waiting = (f"📜 {rules.ports[port].name}: {_prospects(offers, port)}" for port in view.tokens)
    text = lines(text, within(TEXT_LIMIT - len(text) - 1, waiting))
    draw = partial(board.atlas, rules, view, names.drawn, offers.desk.seat)
    return Message(text, [[back()]], Art(draw, "chart"))


def _rival(offers: Offers, names: Names, seat: int) -> str:
    rules, view, ship = offers.rules, offers.view, offers.view.ships[seat]
    crew = shorten(", ".join(rules.cards[card].name for card in ship.crew), _CREW) or "none"
    return lines(
        f"{badge(names, seat)} at {rules.ports[ship.port].name}: {ship_status(rules, view, seat)}",
        f"-# Sold: {trackers(rules, view, seat)}. Crew: {crew}.",
    )
