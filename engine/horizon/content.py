"""All that the content files give, and the checks that span them."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from engine.horizon.abilities import Perks, Reaction
from engine.horizon.cards import Card
from engine.horizon.goods import GOODS, Good, Trade
from engine.horizon.quest_book import Quest
from engine.horizon.tiles import Tile

OFFER = 3


class Content(Struct, frozen=True, forbid_unknown_fields=True):
    market: dict[Good, Trade]
    home: Tile
    starting_tiles: tuple[Tile, ...]
    later_tiles: tuple[Tile, ...]
    crew: tuple[Card, ...]
    legends: tuple[Card, ...]
    quests: tuple[Quest, ...]

    def __post_init__(self) -> None:
        if missing := [good for good in GOODS if good not in self.market]:
            raise ValueError(f"market: {missing[0]} has no prices")
        self._check_tiles()
        self._check_crew()
        _check_unique("quests", "code", (quest.code for quest in self.quests))
        _check_unique("quests", "title", (quest.title for quest in self.quests))

    def _check_tiles(self) -> None:
        home, tiles = self.home, self.starting_tiles + self.later_tiles
        if len(home.ports) != 1 or not home.ports[0].town or not home.joins_all_sides:
            raise ValueError("home: the starting island is one town, with a route to each side")
        if home.ports[0].cubes or home.ports[0].quests:
            raise ValueError("home: the starting island has no marks")
        key = "starting_tiles and later_tiles"
        if 6 * sum(not tile.ports for tile in tiles) > len(tiles):
            raise ValueError(f"{key}: at most one tile in six may have no port")
        if 2 * sum(tile.joins_all_sides for tile in tiles) < len(tiles):
            raise ValueError(f"{key}: at least half of the tiles must join all four sides")
        _check_unique(key, "port", (port.name for tile in (home, *tiles) for port in tile.ports))

    def _check_crew(self) -> None:
        if len(self.crew) < OFFER:
            raise ValueError(f"crew: the offer needs at least {OFFER} cards")
        cards = self.crew + self.legends
        _check_unique("crew and legends", "name", (card.name for card in cards))
        owners: dict[tuple[Perks, Reaction | None], Card] = {}
        for card in cards:
            if (first := owners.setdefault((card.perks, card.reaction), card)) is not card:
                raise ValueError(
                    f"crew and legends: the ability of {first.name} is used twice, by {card.name}"
                )
        won = Counter(name for quest in self.quests for name in quest.legends)
        for card in self.legends:
            if (count := won.pop(card.name, 0)) != 1:
                raise ValueError(f"quests: exactly one must win {card.name}, but {count} do")
        if won:
            raise ValueError(f"quests: '{min(won)}' is not one of the legends")


def _check_unique(key: str, what: str, values: Iterable[str]) -> None:
    for value, count in Counter(values).items():
        if count > 1:
            raise ValueError(f"{key}: the {what} '{value}' is used twice")
