"""The pages for every sailing, for a port's cargo, for the chart and its regions, and for all the ships."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from bot.games.contract import TEXT_LIMIT
from bot.games.fitting import lines, paragraphs, sentences, within
from bot.games.horizon import courses
from bot.games.horizon.controls import back, fitted, looking_from, menus, turn_to
from bot.games.horizon.offers import Offers
from bot.games.horizon.prospects import outlook
from bot.games.horizon.wording import skills_sentence, whereabouts
from bot.ui.message import MAX_ROWS, Art, Button, Message, in_rows
from bot.ui.text import Names
from engine.horizon import turns
from engine.horizon.actions import Explore
from render.horizon import board
from render.horizon.captions import cargo, crew_sentence, hold_sentence, prices_sentence, stowage, trackers
from render.horizon.marks import Marks
from render.horizon.names import good_name, port_name
from render.horizon.regions import region_for, regions
from words import all_of, headed, tr, tr_plural

_CREW = 220
"""The most characters for the names of one ship's crew."""


def helm_marks(offers: Offers) -> Marks:
    desk = offers.desk
    sides = [action.side for action in desk.legal if isinstance(action, Explore)]
    return Marks((*desk.recap, *desk.events), reader=desk.seat, sides=sides)


def helm(offers: Offers) -> Art:
    return Art(partial(board.helm_picture, offers.rules, offers.view, helm_marks(offers)), "helm")


def destinations(offers: Offers) -> Message:
    """Every sailing, for when they are more than the front page's menu holds."""
    rules, view = offers.rules, offers.view
    movement = tr_plural("You have {count} movement.", "You have {count} movement.", view.turn.movement)
    text = sentences(tr("**Where to?**"), movement, hold_sentence(rules, view, offers.desk.seat))
    rows = menus(courses.entries(offers), tr("Sail to…"))
    # Translators: An empty menu, after "Sail to…", with the ports that are farther away.
    rows[1:] = [replace(menu, placeholder=tr("Farther…")) for menu in rows[1:]]
    return Message(text, [*rows[: MAX_ROWS - 1], [back()]], helm(offers))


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
    parts = _to_regions(offers)
    head = lines(
        tr_plural(
            "**The chart** · {count} tile left to explore",
            "**The chart** · {count} tiles left to explore",
            view.tiles_left,
        ),
        "" if view.ending else f"-# {restock}",
        tr("Choose a region to see its ports by name.") if parts else "",
    )
    listed = _unpictured(offers, view.chart.ports(rules), emptied=not parts)
    draw = partial(board.atlas, rules, view, names.drawn, offers.desk.seat)
    text = lines(head, within(TEXT_LIMIT - len(head) - 1, listed))
    return Message(text, [*in_rows(parts), looking_from("chart")], Art(draw, "chart"))


def region(offers: Offers, key: str) -> Message:
    rules, view = offers.rules, offers.view
    shown = region_for(rules, view, key)
    # Translators: {region} is such as "North-west".
    head = tr("**The chart** · {region}", region=shown.name)
    text = lines(head, within(TEXT_LIMIT - len(head) - 1, _unpictured(offers, shown.ports, emptied=True)))
    draw = partial(board.region_picture, rules, view, offers.desk.seat, shown.key)
    rows = [*in_rows(_to_regions(offers, but=shown.key)), [back(), turn_to(tr("Whole chart"), "chart")]]
    return Message(text, rows, Art(draw, f"chart:{shown.key}"))


def _to_regions(offers: Offers, but: str = "") -> list[Button]:
    """A button for each region, with a ship on the reader's. None while the chart can be read whole."""
    parts, here = regions(offers.rules, offers.view), offers.view.ships[offers.desk.seat].port
    return [
        turn_to(part.name, f"chart:{part.key}", "⛵" if here in part.ports else None)
        for part in parts
        if len(parts) > 1 and part.key != but
    ]


def _unpictured(offers: Offers, ports: Sequence[int], emptied: bool) -> Iterator[str]:
    """The skills that each quest at these ports calls for and, with `emptied`, the goods that are due."""
    rules, view = offers.rules, offers.view
    for port in ports:
        for token in view.tokens.get(port, ()):
            yield headed(f"📜 {port_name(rules, port)}", outlook(rules, view, offers.desk.seat, token))
    due = [
        tr("{good} at {port}", good=good_name(good), port=port_name(rules, port))
        for port in ports
        if (good := rules.ports[port].good) and port not in view.cubes
    ]
    if due and emptied:
        # Translators: {goods} is a list such as "fish at Eel Pie and iron at Anvil Rock".
        yield tr("📦 Run out, until the next restocking: {goods}.", goods=all_of(due))


def fleet(offers: Offers, names: Names) -> Message:
    ships = (_rival(offers, names, seat) for seat in range(len(offers.view.ships)))
    return Message(paragraphs(*ships), [looking_from("fleet")])


def _rival(offers: Offers, names: Names, seat: int) -> str:
    rules, view, ship = offers.rules, offers.view, offers.view.ships[seat]
    # Translators: {sales} is a list such as "wood 1/3, fish 0/3".
    sold = tr("Sold: {sales}.", sales=trackers(rules, view, seat))
    return lines(
        whereabouts(rules, view, names, seat, port_name(rules, ship.port)),
        f"-# {sold} {crew_sentence(rules, ship.crew, _CREW)}",
        f"-# {skills}" if (skills := skills_sentence(rules, ship.crew)) else "",
    )
