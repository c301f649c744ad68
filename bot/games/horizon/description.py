"""The chart in words, for those who play without pictures."""

from collections.abc import Iterator
from itertools import groupby

from bot.games.contract import TEXT_LIMIT
from bot.games.fitting import fullest, lines, sentences
from bot.games.horizon.distances import shortest_routes
from bot.games.horizon.prospects import brought_nearer
from bot.games.horizon.wording import for_hire, sales_line, whereabouts
from bot.ui.text import Names
from engine.horizon.chart import Placement
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon.captions import (
    attractions,
    located,
    prices_sentence,
    routes,
)
from render.horizon.names import port_name
from words import any_of, series, tr, tr_plural, with_full_stop

_CARDS = 600
"""The most characters for the crew who are for hire."""


def describe(rules: Rules, view: View, names: Names) -> str:
    """The ships and ports.

    To fit, a large chart drops its routes, then barren ports, then emptied ones and the tokens' skills.
    """
    ships = [
        whereabouts(rules, view, names, seat, located(rules, view, ship.port))
        for seat, ship in enumerate(view.ships)
    ]
    tiles = tr_plural("{count} tile left to explore.", "{count} tiles left to explore.", view.tiles_left)
    head = lines(*ships, sentences(prices_sentence(rules, view), tiles), *_in_hand(rules, view))
    versions = (_ports(rules, view, detail) for detail in (3, 2, 1, 0))
    return lines(head, fullest(TEXT_LIMIT - len(head) - 1, versions, _farther))


def _in_hand(rules: Rules, view: View) -> Iterator[str]:
    """What the panel leaves to its picture: movement, the ways to lay a tile, and a town's offer."""
    turn = view.turn
    if view.ending:
        return
    yield tr_plural("{count} movement left this turn.", "{count} movement left this turn.", turn.movement)
    if sighting := turn.sighting:
        for number, lay in enumerate(rules.lays[sighting.tile], 1):
            way = _laid(rules, view, Placement(sighting.tile, sighting.square, lay.turns))
            yield tr("Lay {number}", number=number) + f": {way}"
    elif rules.ports[view.ship.port].town and turn.visit != "over":
        yield sales_line(rules, view, turn.seat)
        yield for_hire(rules, view, _CARDS)


def _laid(rules: Rules, view: View, placement: Placement) -> str:
    """The routes of a tile that lies so, and how far its ports would be from the ship."""
    ports = rules.tile_ports[placement.tile]
    reached = shortest_routes(rules, view.chart.with_tile(placement), view.ship.port)
    adrift = [port_name(rules, port) for port in ports if port not in reached]
    return sentences(
        routes(rules, placement),
        brought_nearer(rules, view, placement, ports),
        tr("No route yet to {ports}.", ports=any_of(adrift)) if adrift else "",
    )


def _farther(count: int) -> str:
    return tr_plural("…and {count} farther port.", "…and {count} farther ports.", count)


def _ports(rules: Rules, view: View, detail: int) -> Iterator[str]:
    origin = view.ship.port
    distances = {origin: 0} | {
        port: len(way) for port, way in shortest_routes(rules, view.chart, origin).items()
    }
    cut_off = [port for port in view.chart.ports(rules) if port not in distances]
    shown = [
        port
        for port in (*distances, *cut_off)
        if detail > 1 or attractions(rules, view, port, empties=detail > 0)
    ]
    for sailings, ports in groupby(shown, distances.get):
        yield f"**{_distance(rules, origin, sailings)}**"
        yield from (_port(rules, view, port, detail) for port in ports)


def _port(rules: Rules, view: View, port: int, detail: int) -> str:
    place, there = located(rules, view, port), attractions(rules, view, port, skills=detail > 0, empties=True)
    line = with_full_stop(place)
    if there:
        # Translators: a line in a list of ports. {things} is such as "town, 2 fish, quest".
        line = tr("{port}: {things}.", port=place, things=there)
    onward = series(port_name(rules, ahead) for ahead in view.chart.reach(rules, port).courses)
    # Translators: A noun: from the port just named, sea routes lead to these.
    return sentences(line, tr("Routes to {ports}.", ports=onward) if onward and detail > 2 else "")


def _distance(rules: Rules, origin: int, sailings: int | None) -> str:
    """The heading for the ports that are so many sailings away."""
    if sailings is None:
        # Translators: Heads the ports that a ship cannot reach yet.
        return tr("No route yet")
    if sailings == 1:
        return tr("1 sailing from {port}", port=port_name(rules, origin))
    # Translators: a sailing is one move of a ship, from a port to the next.
    return tr_plural("{count} sailing", "{count} sailings", sailings) if sailings else tr("Ports")
