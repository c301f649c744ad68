"""The pages for every sailing, for a port's cargo, and for the whole chart."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from bot.games.contract import TEXT_LIMIT
from bot.games.fitting import lines, sentences, within
from bot.games.horizon.controls import back, fitted
from bot.games.horizon.distances import on_the_frontier
from bot.games.horizon.offers import ERRANDS, Offers
from bot.games.horizon.wording import skills_against, whereabouts
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.horizon import turns
from engine.horizon.actions import Explore
from render.horizon import board
from render.horizon.captions import (
    cargo,
    crew_sentence,
    hold_sentence,
    prices_sentence,
    stowage,
    town_mark,
    trackers,
)
from render.horizon.marks import Marks
from render.horizon.names import port_name
from words import any_of, series, tr, tr_context, tr_plural

_CREW = 220
"""The most characters for the names of one ship's crew."""


def helm(offers: Offers, named: Sequence[int], key: str) -> Art:
    desk = offers.desk
    sides = [action.side for action in desk.legal if isinstance(action, Explore)]
    marks = Marks(desk.events, named, desk.seat, sides)
    return Art(partial(board.helm_picture, offers.rules, offers.view, marks), key)


def destinations(offers: Offers) -> Message:
    rules, view = offers.rules, offers.view
    movement = tr_plural("You have {count} movement.", "You have {count} movement.", view.turn.movement)
    head = sentences(tr("**Where to?**"), movement, hold_sentence(rules, view, offers.desk.seat))
    note = tr("A button that names only a port sails there and does nothing more.")
    foot = f"-# {note}"
    ports = within(TEXT_LIMIT - len(head) - len(foot) - 2, _by_distance(offers), _on_the_buttons)
    sailings = offers.of("sail", "voyage")
    bare = [offers.button(replace(order, labels=order.bare_labels), may_end=False) for order in sailings]
    rows = [
        # Translators: an errand is a sailing together with the business at its port, such as loading.
        *fitted(offers.buttons(*ERRANDS), 2, tr("Run an errand…")),
        # Translators: An empty menu of ports to sail to, with no errand there.
        *fitted(bare, 2, tr("Only sail…")),
        [back()],
    ]
    return Message(
        lines(head, ports, foot), rows, helm(offers, [each.ports[-1] for each in sailings], "sail")
    )


def _on_the_buttons(count: int) -> str:
    # Translators: ends a list of ports that was too long for its message.
    return tr_plural("…and {count} on the buttons.", "…and {count} on the buttons.", count)


def _by_distance(offers: Offers) -> Iterator[str]:
    by_cost: dict[int, dict[int, str]] = {}
    for order in offers.of("sail", "voyage"):
        by_cost.setdefault(len(order.ports), {})[order.ports[-1]] = _prospects(offers, order.ports[-1])
    for cost, ports in by_cost.items():
        # Translators: Heads the ports that cost so much movement to reach.
        yield tr_plural("**For {count} movement**", "**For {count} movement**", cost)
        for port in filter(ports.get, ports):
            yield f"• {port_name(offers.rules, port)}: {ports[port]}"
        if bare := [port_name(offers.rules, port) for port in ports if not ports[port]]:
            # Translators: Those ports have no goods or quests at present.
            nothing = tr("Nothing now at {ports}", ports=any_of(bare))
            yield f"• {nothing}"


def _prospects(offers: Offers, port: int) -> str:
    rules, view = offers.rules, offers.view
    quests = [rules.quests[token].skills for token in view.tokens.get(port, ())]
    there = (
        town_mark(rules.ports[port].town),
        cargo(view.cubes.get(port, ())),
        *(
            # Translators: What a port has: a quest, and the skills that it calls for.
            tr("quest ({skills})", skills=skills_against(rules, view, offers.desk.seat, skills))
            for skills in quests
        ),
        tr_context("what a port has", "room to explore") if on_the_frontier(rules, view, port) else "",
    )
    return series(filter(None, there))


def quay(offers: Offers) -> Message:
    rules, view, here = offers.rules, offers.view, offers.view.ship.port
    text = lines(
        tr(
            "📦 **{port}** has {goods} on the quay. Loading is free.",
            port=port_name(rules, here),
            goods=cargo(view.cubes[here]),
        ),
        tr("Your hold: {cargo}.", cargo=stowage(rules, view, offers.desk.seat)),
        f"-# {prices_sentence(rules, view)}",
    )
    return Message(
        text, [*fitted(offers.buttons("load", "swap", may_end=False), 4, tr("Load or swap…")), [back()]]
    )


def chart(offers: Offers, names: Names) -> Message:
    rules, view = offers.rules, offers.view
    round_, seat = turns.next_restock(view)
    restock = tr(
        "Empty goods marks refill in round {round}, just before {name} plays.", round=round_, name=names[seat]
    )
    text = lines(
        tr_plural(
            "**The chart** · {count} tile left to explore",
            "**The chart** · {count} tiles left to explore",
            view.tiles_left,
        ),
        *(_rival(offers, names, each) for each in range(len(view.ships))),
        "" if view.ending else f"-# {restock}",
    )
    waiting = (f"📜 {port_name(rules, port)}: {_prospects(offers, port)}" for port in view.tokens)
    text = lines(text, within(TEXT_LIMIT - len(text) - 1, waiting))
    draw = partial(board.atlas, rules, view, names.drawn, offers.desk.seat)
    return Message(text, [[back()]], Art(draw, "chart"))


def _rival(offers: Offers, names: Names, seat: int) -> str:
    rules, view, ship = offers.rules, offers.view, offers.view.ships[seat]
    # Translators: {sales} is a list such as "wood 1/3, fish 0/3".
    sold = tr("Sold: {sales}.", sales=trackers(rules, view, seat))
    return lines(
        whereabouts(rules, view, names, seat, port_name(rules, ship.port)),
        f"-# {sold} {crew_sentence(rules, ship.crew, _CREW)}",
    )
