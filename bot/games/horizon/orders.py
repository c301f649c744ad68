"""An order is what one button stands for. Here are the plain ones, apart from a town's deals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.games.horizon.distances import on_the_frontier, shortest_routes
from bot.games.horizon.rehearsal import Rehearsal
from engine.horizon.actions import Action, Choose, EndTurn, Explore, Lay, Load, Sail, TakeQuest
from engine.horizon.state import View
from render.horizon.captions import attractions, cargo
from render.horizon.names import compass_letter
from words import tr, tr_content


@dataclass(frozen=True, slots=True)
class Order:
    choice: str
    labels: Sequence[str]
    """What it does, the fullest first, without its costs. Of a sailing, what it does at the port."""
    actions: Sequence[Action]
    emoji: str | None = None
    page: str = ""

    @property
    def ports(self) -> list[int]:
        """The ports that it sails to. Its label names the last."""
        return [action.port for action in self.actions if isinstance(action, Sail)]


def steps(table: Rehearsal, view: View) -> Iterator[Order]:
    rules, legal = table.game.rules, table.legal
    for action in legal:
        match action:
            case Explore(side):
                # Translators: A button. {side} is a compass letter such as "N", as on the chart's arrows.
                label = tr("Explore {side}", side=compass_letter(side))
                yield Order(f"explore:{side}", [label], [action])
            case Lay(turns):
                # Translators: a button that lays a tile in the way that has this number in a picture.
                label = tr("Lay {number}", number=legal.index(action) + 1)
                yield Order(f"lay:{turns}", [label], [action])
            case TakeQuest(quest):
                # Translators: A button. {code} is such as "1A".
                label = tr("Take on quest {code}", code=rules.quests[quest].code)
                yield Order(f"quest:{quest}", [label], [action])
            case Choose(choice):
                assert view.turn.quest is not None
                told = rules.quests[view.turn.quest].choices[choice]
                words = [tr_content(each) for each in (told.label, told.short) if each]
                # Translators: A button for one of a quest's two choices.
                yield Order(f"choose:{choice}", [*words, tr("Choice {number}", number=choice + 1)], [action])
            case EndTurn():
                yield Order("end", [], [action])


def passages(table: Rehearsal, view: View) -> Iterator[Rehearsal]:
    """A shortest way to each port that this turn's movement reaches, nearest first."""
    if any(isinstance(action, Sail) for action in table.legal):
        for calls in shortest_routes(table.game.rules, view.chart, view.ship.port).values():
            if len(calls) <= view.turn.movement:
                there = table.then(map(Sail, calls))
                if len(there.actions) == len(calls):
                    yield there


def sailings(table: Rehearsal, view: View) -> Iterator[Order]:
    """An order to sail to each neighbouring port, and to each further one that is worth the journey."""
    rules = table.game.rules
    for there in passages(table, view):
        port, near = there.state.ship.port, len(there.actions) == 1
        if near or attractions(rules, view, port) or on_the_frontier(rules, view, port):
            emoji = "🏘️" if rules.ports[port].town else "⛵"
            yield Order(f"{'sail' if near else 'voyage'}:{port}", [], there.actions, emoji)


def loads(table: Rehearsal, view: View) -> Iterator[Order]:
    """The orders to load: into free slots before swaps, and of each the most profitable first."""
    legal = [action for action in table.legal if isinstance(action, Load)]
    for load in sorted(legal, key=lambda load: (bool(load.leaving), -table.gain(load))):
        most = len(table.then([load] * view.cubes[view.ship.port].count(load.good)).actions)
        for count in sorted({most, 1}, reverse=True):
            taken = cargo([load.good] * count)
            if load.leaving:
                choice = f"swap:{load.good}:{load.leaving}" + (f":{count}" if count > 1 else "")
                # Translators: A button that unloads {old_goods} and loads {goods}.
                label = tr(
                    "Swap {old_goods} for {goods}", old_goods=cargo([load.leaving] * count), goods=taken
                )
            else:
                # Translators: a button that takes cargo aboard, such as "2 fish".
                choice, label = f"load:{load.good}:{count}", tr("Load {goods}", goods=taken)
            yield Order(choice, [label], [load] * count, "📦")
