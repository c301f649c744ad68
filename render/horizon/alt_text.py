"""What the pictures of the chart show, for a screen reader. What matters most comes first."""

import math
from collections.abc import Iterable, Iterator, Sequence

from engine.horizon.events import HorizonEvent, Sailed
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon.captions import attractions, located, prices_sentence, things_sought
from render.horizon.marks import Marks
from render.horizon.names import port_name, ship_name
from render.horizon.reach import Range, nearest
from render.kit.picture import whole_sentences
from words import all_of, series, tr, tr_plural


def board_picture(rules: Rules, view: View, names: Sequence[str], events: Sequence[HorizonEvent]) -> str:
    tiles = len(view.chart.placements)
    head = tr_plural("A sea chart of {count} tile.", "A sea chart of {count} tiles.", tiles)
    ships = [
        tr_plural(
            "{name}, on {count} point, is at {port}.",
            "{name}, on {count} points, is at {port}.",
            ship.points,
            name=names[seat],
            port=located(rules, view, ship.port),
        )
        for seat, ship in enumerate(view.ships)
    ]
    ports = _ports(rules, view)
    new = _discoveries(rules, Marks(events).discovered(rules))
    return whole_sentences([head, *ships, _voyage(rules, events), new, prices_sentence(rules, view), *ports])


def helm_picture(
    rules: Rules,
    view: View,
    seat: int,
    named: Iterable[int],
    within: Range | None = None,
    new: Sequence[int] = (),
) -> str:
    here = view.ships[seat].port
    head = tr(
        "The sea round your ship, the {ship}, which is at {port}.",
        ship=ship_name(seat),
        port=located(rules, view, here),
    )
    news, ports = _discoveries(rules, new), _by_distance(rules, view, named, within)
    return whole_sentences([head, news, prices_sentence(rules, view), _nearest(rules, view, within), *ports])


def _nearest(rules: Rules, view: View, within: Range | None) -> str:
    if within is None:
        return ""
    pairs = zip(things_sought(), nearest(rules, view, within), strict=True)
    found = series(f"{thing} {distance}" for thing, distance in pairs if distance is not None)
    # Translators: {distances} is a list such as "wood 2, town 1".
    return tr("Sailings to the nearest: {distances}.", distances=found) if found else ""


def _discoveries(rules: Rules, ports: Sequence[int]) -> str:
    return (
        tr("Just discovered: {ports}.", ports=series(port_name(rules, port) for port in ports))
        if ports
        else ""
    )


def _by_distance(rules: Rules, view: View, ports: Iterable[int], within: Range | None) -> Iterator[str]:
    """Each port with its distance and what it has. Those with something come first, nearest first."""
    distances = within.distances if within else {}
    ports = sorted(
        set(ports), key=lambda port: (not attractions(rules, view, port), distances.get(port, math.inf), port)
    )
    for port in ports:
        place = port_name(rules, port)
        if distance := distances.get(port):
            # Translators: a port, and how many sailings it is from the reader's ship.
            place = tr_plural("{port}, {count} away", "{port}, {count} away", distance, port=place)
        things = attractions(rules, view, port, skills=True, empties=True)
        yield tr("{port}: {things}.", port=place, things=things) if things else f"{place}."


def _voyage(rules: Rules, events: Sequence[HorizonEvent]) -> str:
    sailings = [event for event in events if isinstance(event, Sailed)]
    if not sailings:
        return ""
    origin = port_name(rules, sailings[0].origin)
    *calls, port = (port_name(rules, each.port) for each in sailings)
    if not calls:
        return tr("Last voyage: {origin} to {port}.", origin=origin, port=port)
    return tr(
        "Last voyage: {origin} to {port} by way of {ports}.", origin=origin, port=port, ports=all_of(calls)
    )


def _ports(rules: Rules, view: View) -> list[str]:
    found = ((port, attractions(rules, view, port)) for port in view.chart.ports(rules))
    return [
        tr("{port}: {things}.", port=located(rules, view, port), things=there)
        for port, there in found
        if there
    ]
