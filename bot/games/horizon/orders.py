"""An order is what one button stands for. Here are the plain ones, apart from a town's deals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.games.horizon.distances import on_the_frontier, shortest_routes
from bot.games.horizon.rehearsal import Rehearsal
from engine.horizon.actions import Action, Choose, EndTurn, Explore, Lay, Load, Sail, TakeQuest
from engine.horizon.state import View
from render.horizon.captions import (
    attractions,
    cargo,
)
from render.horizon.names import port_name
from words import Phrase, tr, tr_content

_EXPLORE = {
    "N": Phrase("Explore north"),
    "E": Phrase("Explore east"),
    "S": Phrase("Explore south"),
    "W": Phrase("Explore west"),
}


@dataclass(frozen=True, slots=True)
class Order:
    choice: str
    labels: Sequence[str]
    """Whole labels, the fullest first. The button has the first that fits."""
    actions: Sequence[Action]
    emoji: str | None = None
    page: str = ""
    bare_labels: Sequence[str] = ()
    """If its labels say what the order would bring, the labels that do not, the fullest first."""

    @property
    def ports(self) -> list[int]:
        """The ports that it sails to. Its label names the last."""
        return [action.port for action in self.actions if isinstance(action, Sail)]


def steps(table: Rehearsal, view: View) -> Iterator[Order]:
    rules, legal = table.game.rules, table.legal
    for action in legal:
        match action:
            case Explore(side):
                yield Order(f"explore:{side}", [str(_EXPLORE[side])], [action])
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
                label = tr_content(rules.quests[view.turn.quest].choices[choice].label)
                # Translators: A button for one of a quest's two choices.
                yield Order(f"choose:{choice}", [label, tr("Choice {number}", number=choice + 1)], [action])
            case EndTurn():
                yield Order("end", [tr("End turn")], [action])


def passages(table: Rehearsal, view: View) -> Iterator[Rehearsal]:
    """A shortest way to each port that this turn's movement reaches, nearest first."""
    if any(isinstance(action, Sail) for action in table.legal):
        for calls in shortest_routes(table.game.rules, view.chart, view.ship.port).values():
            if len(calls) <= view.turn.movement:
                there = table.then(map(Sail, calls))
                if len(there.actions) == len(calls):
                    yield there


def bound_for(there: Rehearsal) -> list[str]:
    """Labels for a passage, the fullest first, such as "To Eel Pie in 2", "To Eel Pie" and "Eel Pie"."""
    name, sailings = port_name(there.game.rules, there.state.ship.port), len(there.actions)
    # Translators: a short button that sails to a port, for that much movement.
    far = [tr("To {port} in {movement}", port=name, movement=sailings)] if sailings > 1 else []
    # Translators: a short button that sails to a port.
    return [*far, tr("To {port}", port=name), name]


def sailings(table: Rehearsal, view: View) -> Iterator[Order]:
    """An order to sail to each neighbouring port, and to each further one that is worth the journey."""
    rules = table.game.rules
    for there in passages(table, view):
        port, near, bare = there.state.ship.port, len(there.actions) == 1, bound_for(there)
        found = attractions(rules, view, port)
        if not found and on_the_frontier(rules, view, port):
            # Translators: on a button, as in "To Eel Pie: can explore".
            found = tr("can explore")
        if near or found:
            labels = [f"{bare[0]}: {found}", *bare] if found else bare
            yield Order(
                f"{'sail' if near else 'voyage'}:{port}", labels, there.actions, "⛵", bare_labels=bare
            )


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
