"""The game's pieces, numbered. States, actions and events name a tile, port, card or quest by its number."""

from functools import lru_cache, partial

from engine.horizon.actions import Lay, Sail
from engine.horizon.cards import CrewTotals
from engine.horizon.content import Content
from engine.horizon.tiles import BERTHS, SIDES

HOME = 0
"""The number of the starting island, and of its town."""

WINNING_POINTS = {"full": 14, "short": 7}
"""By the game's length."""

Links = dict[str, list[tuple[int, str]]]
"""From a side or berth of a tile to each end that shares a route with it, with that route's number."""


class Rules:
    def __init__(self, content: Content, length: str) -> None:
        self.winning_points = WINNING_POINTS[length]
        self.trades = content.market
        self.quests = content.quests

        self.tiles = (content.home, *content.starting_tiles, *content.later_tiles)
        self.starting_tiles = range(1, 1 + len(content.starting_tiles))
        self.later_tiles = range(self.starting_tiles.stop, len(self.tiles))
        self.links = [[_links(tile.turned(turns)) for turns in range(4)] for tile in self.tiles]
        self.lays = [tuple(map(Lay, tile.distinct_turns())) for tile in self.tiles]

        self.ports = tuple(port for tile in self.tiles for port in tile.ports)
        self.port_tile = [number for number, tile in enumerate(self.tiles) for _ in tile.ports]
        self.port_berth = [berth for tile in self.tiles for berth in BERTHS[: len(tile.ports)]]
        self.tile_ports = [tuple(map(self.ports.index, tile.ports)) for tile in self.tiles]
        self.sails = [Sail(port) for port in range(len(self.ports))]

        self.cards = content.crew + content.legends
        self.crew = range(len(content.crew))
        self.legends = {self.cards[card].name: card for card in range(len(self.crew), len(self.cards))}
        self.totals = lru_cache(maxsize=1024)(partial(CrewTotals.of, self.cards))

    def is_legend(self, card: int) -> bool:
        return card not in self.crew


def _links(routes: tuple[str, ...]) -> Links:
    links: Links = {end: [] for end in SIDES + BERTHS}
    for number, route in enumerate(routes):
        for end in route:
            links[end] += [(number, other) for other in route if other != end]
    return links
