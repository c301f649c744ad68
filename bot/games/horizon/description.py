"""The chart in words, for those who play without pictures."""

from collections.abc import Iterator

from bot.games.contract import TEXT_LIMIT
from bot.games.fitting import fullest, lines
from bot.games.horizon.distances import shortest_routes
from bot.games.horizon.wording import ship_status
from bot.games.ranking import badge
from bot.ui.text import Names, counted
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon.captions import attractions, bearing, prices, square_of


def describe(rules: Rules, view: View, names: Names) -> str:
    """A large chart gives up its routes, then its bare ports, then its tokens' skills, until it fits."""
    head = lines(
        *(_ship(rules, view, names, seat) for seat in range(len(view.ships))),
        f"Prices: {prices(rules, view)}. {counted(view.tiles_left, 'tile')} left to explore.",
    )
    versions = (_ports(rules, view, detail) for detail in (3, 2, 1, 0))
    return lines(
        head, fullest(TEXT_LIMIT - len(head) - 1, versions, lambda count: f"…and {count} farther ports.")
    )


def _ship(rules: Rules, view: View, names: Names, seat: int) -> str:
    port = view.ships[seat].port
    where = f"{rules.ports[port].name} ({bearing(square_of(rules, view, port))})"
    return f"{badge(names, seat)} at {where}: {ship_status(rules, view, seat)}"


def _ports(rules: Rules, view: View, detail: int) -> Iterator[str]:
    origin = view.ship.port
    distances = {origin: 0} | {
        port: len(way) for port, way in shortest_routes(rules, view.chart, origin).items()
    }
    cut_off = [port for port in view.chart.ports(rules) if port not in distances]
    heading = None
    for port in (*distances, *cut_off):
        there = attractions(rules, view, port, skills=detail > 0)
        if not there and detail < 2:
            continue
        if heading != (heading := _distance(rules, origin, distances.get(port))):
            yield heading
        line = (
            f"{rules.ports[port].name} ({bearing(square_of(rules, view, port))}){': ' * bool(there)}{there}."
        )
        onward = ", ".join(rules.ports[ahead].name for ahead in view.chart.reach(rules, port).courses)
        yield f"{line} Routes to {onward}." if onward and detail > 2 else line


def _distance(rules: Rules, origin: int, sailings: int | None) -> str:
    if sailings is None:
        return "**No route yet**"
    if sailings == 1:
        return f"**1 sailing from {rules.ports[origin].name}**"
    return f"**{sailings} sailings**" if sailings else "**Ports**"
