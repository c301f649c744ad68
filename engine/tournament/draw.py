"""Who plays whom in each heat, and in which seat."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from engine.chance import Chance
from engine.tournament.mixing import Heat, mix
from engine.tournament.seat_order import even_out_seats

FEWEST_PLAYERS, MOST_PLAYERS = 4, 128
MOST_HEATS = 4
TABLE_SIZES = (2, 3, 4)


def table_sizes(players: int, size: int, most_seats: int = 4) -> list[int]:
    """For one heat. A table of one is a bye. `most_seats` is the most that the game has."""
    if size == 2:
        return [2] * (players // 2) + [1] * (players % 2)
    fewest = -(-players // min(most_seats, TABLE_SIZES[-1]))
    tables = max(fewest, players // 3) if size == 3 else fewest
    return [(players + table) // tables for table in reversed(range(tables))]


def draw_heats(players: int, size: int, heats: int, seed: str, most_seats: int = 4) -> list[Heat]:
    """Each heat's tables, in seat order. A field that fits one table has no heats."""
    sizes, chance = table_sizes(players, size, most_seats), Chance(seed)
    if len(sizes) == 1:
        return []
    drawn = _pairs(players, heats, most_seats) if size == 2 else mix(sizes, heats, chance)
    even_out_seats([table for heat in drawn for table in heat if len(table) > 1])
    lots = list(range(players))
    chance.shuffle(lots)
    return [[[lots[player] for player in table] for table in heat] for heat in drawn]


def meetings(heats: Sequence[Heat]) -> Counter[tuple[int, int]]:
    return Counter(pair for heat in heats for table in heat for pair in combinations(sorted(table), 2))


def repeats(heats: Sequence[Heat]) -> int:
    """How many meetings are between players who have met already."""
    met = meetings(heats)
    return met.total() - len(met)


def _pairs(players: int, heats: int, most_seats: int) -> list[Heat]:
    """Everyone gets a game. So with one heat, the odd one out joins a table, or else a heat is added."""
    if heats > 1 or players % 2 == 0:
        return _round_robin(players, heats)
    if most_seats == 2:
        return _round_robin(players, 2)
    *tables, last, bye = _round_robin(players, 1)[0]
    return [[*tables, last + bye]]


def _round_robin(players: int, heats: int) -> list[Heat]:
    """The circle method. In an odd field, whoever would meet the player at its centre has the bye."""
    circle = players - 1 + players % 2
    centre = [circle] if circle < players else []
    return [
        [[(heat + step) % circle, (heat - step) % circle] for step in range(1, circle // 2 + 1)]
        + [[heat % circle, *centre]]
        for heat in range(heats)
    ]
