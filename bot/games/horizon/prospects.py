"""What waits at a port, as the reader's ship would find it."""

from collections.abc import Collection
from itertools import combinations, combinations_with_replacement

from bot.games.horizon.distances import on_the_frontier, shortest_routes
from bot.games.horizon.wording import skills_against
from engine.horizon import quests
from engine.horizon.chart import Placement
from engine.horizon.quest_book import GRADES, Grade
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon.captions import cargo, town_mark
from render.horizon.names import good_name, port_name
from words import Phrase, headed, series, tr, tr_context

_MOST_NEARER = 2
_OUTLOOKS: dict[tuple[Grade, ...], Phrase] = {
    ("poor",): Phrase.in_context("how a quest would end", "poor"),
    ("fair",): Phrase.in_context("how a quest would end", "fair"),
    ("fair", "great"): Phrase.in_context("how a quest would end", "fair or great"),
    ("great",): Phrase.in_context("how a quest would end", "great"),
}
"""A crew with any of a token's skills has one that a choice tests, so a poor ending is never in doubt."""


def outlook(rules: Rules, view: View, seat: int, token: int) -> str:
    """A token's skills against the crew's, and how the better of its quest's choices would end.

    Which two skills each choice tests is a secret until the quest is taken on, so every pairing counts.
    """
    skills = rules.quests[token].skills
    possible = {
        quests.grade(max(quests.attempt(rules, view, seat, tested).score for tested in choices))
        for choices in combinations_with_replacement(combinations(skills, 2), 2)
        if {*choices[0], *choices[1]} == set(skills)
    }
    ending = _OUTLOOKS[tuple(sorted(possible, key=GRADES.index))]
    # Translators: the skills that a quest calls for, and how it would end, such as "fair".
    return tr("{skills} → {ending}", skills=skills_against(rules, view, seat, skills), ending=ending)


def quest_line(rules: Rules, view: View, seat: int, port: int, token: int) -> str:
    """A waiting quest, by its port or, at the ship's own, by its code."""
    here = port == view.ships[seat].port
    # Translators: {code} is such as "1A".
    name = tr("Quest {code}", code=rules.quests[token].code) if here else port_name(rules, port)
    return headed(f"📜 {name}", outlook(rules, view, seat, token))


def goods_at(rules: Rules, view: View, port: int) -> str:
    """The port's cubes or, if its goods mark is empty, what it has run out of."""
    good = rules.ports[port].good
    if good and port not in view.cubes:
        # Translators: What a port has: its goods have all been taken, and more will come.
        return tr("out of {good}", good=good_name(good))
    return cargo(view.cubes.get(port, ()))


def prospects(rules: Rules, view: View, seat: int, port: int) -> str:
    """Such as "town, out of fish, room to explore". Empty for a barren port with no sea beside it."""
    there = (
        town_mark(rules.ports[port].town),
        goods_at(rules, view, port),
        *(
            # Translators: What a port has: a quest, and the skills that it calls for.
            tr("quest ({skills})", skills=skills_against(rules, view, seat, rules.quests[token].skills))
            for token in view.tokens.get(port, ())
        ),
        tr_context("what a port has", "room to explore") if on_the_frontier(rules, view, port) else "",
    )
    return series(filter(None, there))


def brought_nearer(rules: Rules, view: View, placement: Placement, ports: Collection[int]) -> str:
    """Which of the ports the ship would be nearer to with the tile laid so. Empty if none."""
    before = shortest_routes(rules, view.chart, view.ship.port)
    after = shortest_routes(rules, view.chart.with_tile(placement), view.ship.port)
    nearer = [
        # Translators: in a list of ports, each with the number of sailings that it would take to get there.
        tr("{port} in {movement}", port=port_name(rules, port), movement=len(way))
        for port, way in after.items()
        if port in ports and (port not in before or len(way) < len(before[port]))
    ]
    # Translators: what laying a tile one way would do. {ports} is such as "Eel Pie in 1, Yonder in 2".
    return tr("Reach {ports}.", ports=series(nearer[:_MOST_NEARER])) if nearer else ""
