"""What the pictures of the chart show, for a screen reader. What matters most comes first."""

from collections.abc import Iterable, Sequence

from engine.horizon.events import HorizonEvent, Sailed
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon.captions import attractions, located, prices_sentence
from render.horizon.names import port_name, ship_name
from render.kit.picture import whole_sentences
from words import all_of, tr, tr_plural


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
    ports = _ports(rules, view, view.chart.ports(rules), skills=False)
    return whole_sentences([head, *ships, _voyage(rules, events), prices_sentence(rules, view), *ports])


def helm_picture(rules: Rules, view: View, seat: int, named: Iterable[int]) -> str:
    here = view.ships[seat].port
    head = tr(
        "The sea round your ship, the {ship}, which is at {port}.",
        ship=ship_name(seat),
        port=located(rules, view, here),
    )
    ports = dict.fromkeys([here, *named, *view.chart.ports(rules)])
    return whole_sentences([head, prices_sentence(rules, view), *_ports(rules, view, ports, skills=True)])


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


def _ports(rules: Rules, view: View, ports: Iterable[int], skills: bool) -> list[str]:
    found = ((port, attractions(rules, view, port, skills)) for port in ports)
    return [
        tr("{port}: {things}.", port=located(rules, view, port), things=there)
        for port, there in found
        if there
    ]
