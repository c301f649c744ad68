"""What one line gains over another, counted in the game's own pieces at the end of the turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from statistics import median_low
from typing import NamedTuple

from engine.horizon import views
from engine.horizon.actions import Choose, EndTurn, Explore, TakeQuest, Wipe
from engine.horizon.agents.lookahead import Line, futures, play_out
from engine.horizon.events import Events
from engine.horizon.play import take_action
from engine.horizon.rules import Rules
from engine.horizon.state import Position, View
from engine.horizon.turns import fresh_turn

FUTURES = 20


class Haul(NamedTuple):
    points: int
    quests: int
    reputation: int
    crew: int
    skills: int
    sales: int
    """Steps on the trackers."""
    cubes: int
    coins: int


class Outlook(NamedTuple):
    """What lies within a turn's sailing of a ship."""

    quests: int
    cubes: int
    towns: int


@dataclass(frozen=True, slots=True)
class Comparison:
    sure: bool
    """Whether neither line's turn depends on anything unseen."""
    wins: bool
    """Whether the better line wins the game this turn, whatever is drawn."""
    usual_gain: Haul
    total_gain: Haul
    """Over all `FUTURES`."""
    outlooks: Sequence[tuple[Outlook, Outlook]]
    """By seat, the usual one after the line played and after the better line."""


def compare(rules: Rules, view: View, played: Line, better: Line) -> Comparison:
    """Both lines meet the same futures, and `normal` finishes each turn."""
    seat, imagined = view.turn.seat, list(islice(futures(rules, view, Random("comparison")), FUTURES))
    outcomes = [[play_out(future, line) for future in imagined] for line in (played, better)]
    before, after = [[state for state, _ in each] for each in outcomes]
    gains = [
        [more - less for less, more in zip(haul(rules, one, seat), haul(rules, other, seat), strict=True)]
        for one, other in zip(before, after, strict=True)
    ]

    def usual_outlook(states: Sequence[Position], of: int) -> Outlook:
        return Outlook(*map(median_low, zip(*(outlook(rules, state, of) for state in states), strict=True)))

    def unquested(state: Position) -> bool:
        return state.quests_done == view.quests_done

    return Comparison(
        sure=all(not lucky and unquested(state) for each in outcomes for state, lucky in each),
        wins=all(unquested(state) and state.ships[seat].points >= rules.winning_points for state in after),
        usual_gain=Haul(*map(median_low, zip(*gains, strict=True))),
        total_gain=Haul(*map(sum, zip(*gains, strict=True))),
        outlooks=[(usual_outlook(before, of), usual_outlook(after, of)) for of in range(len(view.ships))],
    )


def haul(rules: Rules, position: Position, seat: int) -> Haul:
    """Only the difference between two hauls in one turn has a meaning."""
    ship = position.ships[seat]
    skills, quests = len(rules.totals(ship.crew).skills), len(position.quests_done)
    sales = sum(ship.trackers.values())
    return Haul(
        ship.points, quests, ship.reputation, len(ship.crew), skills, sales, len(ship.hold), ship.coins
    )


def outlook(rules: Rules, position: Position, seat: int) -> Outlook:
    ship = position.ships[seat]
    movement = fresh_turn(rules, seat, position.turn.round, ship.crew).movement
    ports = [port for port, far in position.chart.distances(rules, ship.port).items() if far <= movement]
    return Outlook(
        sum(len(position.tokens.get(port, ())) for port in ports),
        sum(len(position.cubes.get(port, ())) for port in ports),
        sum(rules.ports[port].town for port in ports),
    )


def foreseen(rules: Rules, view: View, line: Line) -> tuple[View, Events]:
    """The line as far as it turns up nothing. A tile is laid without its tokens."""
    state = views.deal(rules, view, Random(0))
    state.bag.clear()
    known = line[:-1] if isinstance(line[-1], Explore | TakeQuest | Choose | Wipe | EndTurn) else line
    events = [event for action in known for event in take_action(rules, state, action)]
    return views.view_of(state), events
