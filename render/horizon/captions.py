"""The words for what is on the chart, shared by alt text and by messages."""

from collections import Counter
from collections.abc import Iterable

from engine.horizon import hold, town
from engine.horizon.chart import Placement, Square
from engine.horizon.goods import GOODS, Good
from engine.horizon.quest_book import Quest
from engine.horizon.rules import Rules
from engine.horizon.state import View
from engine.horizon.tiles import BERTHS, SIDES
from render.horizon import amounts
from render.horizon.names import compass_letter, good_name, member_name, port_name, skill_name
from words import series, tr, tr_context, tr_plural

MOST_RESTOCKS_NAMED = 3


def amounts_of(cubes: Iterable[Good]) -> list[str]:
    """How much there is of each good, such as ["2 fish", "1 gem"]."""
    counts = Counter(cubes)
    return [amounts.cubes(good, counts[good]) for good in GOODS if counts[good]]


def cargo(cubes: Iterable[Good]) -> str:
    """The cubes in words, such as "2 fish, 1 gem". Empty if there are none."""
    return series(amounts_of(cubes))


def bearing(square: Square) -> str:
    """How many tiles a square is from the starting island, such as "1N 2E"."""
    east, south = square
    ways = ((south, "S" if south > 0 else "N"), (east, "E" if east > 0 else "W"))
    parts = [f"{abs(tiles)}{compass_letter(side)}" for tiles, side in ways if tiles]
    return " ".join(parts) or tr_context("the middle of a sea chart", "centre")


def square_of(rules: Rules, view: View, port: int) -> Square:
    tile = rules.port_tile[port]
    return next(each.square for each in view.chart.placements if each.tile == tile)


def located(rules: Rules, view: View, port: int) -> str:
    """A port's name and bearing, such as "Eel Pie (1N 2E)"."""
    return f"{port_name(rules, port)} ({bearing(square_of(rules, view, port))})"


def routes(rules: Rules, placement: Placement) -> str:
    """Where a tile's routes run, such as "Anvil Rock joins N, E. A fork joins S, W, Anvil Rock."."""

    def name(end: str) -> str:
        if end in SIDES:
            return compass_letter(end)
        return port_name(rules, rules.tile_ports[placement.tile][BERTHS.index(end)])

    joined: dict[str, list[str]] = {}
    forks = []
    for route in rules.tiles[placement.tile].turned(placement.turns):
        ends = sorted(route, key=(SIDES + BERTHS).index)
        if len(ends) > 2:
            # Translators: a fork in a sea route. {places} are ports, or a tile's sides such as "N".
            forks.append(tr("A fork joins {places}.", places=series(map(name, ends))))
        else:
            joined.setdefault(ends[1], []).append(ends[0])
    plain = [
        # Translators: sea routes link them. Each is a port, or a tile's side such as "N".
        tr("{place} joins {places}.", place=name(end), places=series(map(name, others)))
        for end, others in joined.items()
    ]
    return " ".join([*plain, *forks])


def town_mark(is_town: bool) -> str:
    """The word for a town in a list of what a port has. Empty for any other port."""
    return tr_context("what a port has", "town") if is_town else ""


def things_sought() -> list[str]:
    """The words for what `reach.nearest` measures, in its order."""
    return [*map(good_name, GOODS), town_mark(True), tr_context("what a port has", "quest")]


def quest_count(count: int) -> str:
    return tr_plural("{count} quest", "{count} quests", count)


def attractions(rules: Rules, view: View, port: int, skills: bool = False, empties: bool = False) -> str:
    """What is at a port now, such as "town, 2 fish, quest". Empty if nothing is.

    With `empties`, a goods mark with no cube on it is "0 fish".
    """
    tokens = [rules.quests[token] for token in view.tokens.get(port, ())]
    if skills:
        quests = series(map(_token, tokens))
    elif len(tokens) == 1:
        quests = tr_context("what a port has", "quest")
    else:
        quests = quest_count(len(tokens)) if tokens else ""
    goods, mark = cargo(view.cubes.get(port, ())), rules.ports[port].good
    if empties and mark and not goods:
        goods = amounts.cubes(mark, 0)
    return series(filter(None, (town_mark(rules.ports[port].town), goods, quests)))


def _token(quest: Quest) -> str:
    # Translators: What a port has. {code} is such as "1A", and {skills} are those that it calls for.
    return tr("quest {code} ({skills})", code=quest.code, skills="/".join(map(skill_name, quest.skills)))


def prices(rules: Rules, view: View) -> str:
    return series(f"{good_name(good)} {town.price(rules, view, good)}" for good in GOODS)


def prices_sentence(rules: Rules, view: View) -> str:
    return tr("Prices: {prices}.", prices=prices(rules, view))


def stowage(rules: Rules, view: View, seat: int) -> str:
    """What is in a ship's hold, such as "1 fish, 1 free"."""
    cubes = view.ships[seat].hold
    free = hold.capacity(rules, view, seat) - len(cubes)
    # Translators: empty slots in a ship's hold, as in "hold: 1 fish, 1 free".
    room = [tr_plural("{count} free", "{count} free", free)] if free > 0 else []
    return series([*amounts_of(cubes), *room])


def hold_sentence(rules: Rules, view: View, seat: int) -> str:
    return tr_context("a ship's cargo space", "Hold: {cargo}.", cargo=stowage(rules, view, seat))


def crew_sentence(rules: Rules, crew: Iterable[int], room: int) -> str:
    """Name as many members as fit in `room` characters, and count the rest."""
    everyone = [member_name(rules, card) for card in crew]
    if not everyone:
        return tr("Crew: none.")
    named = everyone.copy()
    while len(series(named)) > room:
        named.pop()
    if rest := len(everyone) - len(named):
        return tr_plural(
            "Crew: {members} and {count} other.",
            "Crew: {members} and {count} others.",
            rest,
            members=series(named),
        )
    return tr("Crew: {members}.", members=series(named))


def trackers(rules: Rules, view: View, seat: int) -> str:
    """A ship's sales towards a point, such as "wood 1/3, fish 0/3"."""
    sold = view.ships[seat].trackers
    return series(f"{good_name(good)} {sold[good]}/{rules.trades[good].lot}" for good in GOODS)
