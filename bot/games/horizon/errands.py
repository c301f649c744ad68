"""Errands: a sailing and the port's business at one press, and the turn's end if only that is left."""

from collections.abc import Iterator, Sequence

from bot.games.horizon.deals import sell_all
from bot.games.horizon.orders import Order, bound_for, passages
from bot.games.horizon.rehearsal import Rehearsal
from engine.horizon.actions import (
    END_TURN,
    Action,
    Choose,
    EndTurn,
    Explore,
    Lay,
    Load,
    Sail,
    TakeQuest,
    Wipe,
)
from engine.horizon.events import CrewLeft, Loaded
from engine.horizon.state import View
from render.horizon.captions import (
    cargo,
)
from render.horizon.names import port_name
from words import tr, tr_context

AND_END = ":end"
_PLENTY = 100


def errands(table: Rehearsal, view: View) -> Iterator[Order]:
    """An errand to each port in reach that has business. A quest comes first, as a sale closes the turn."""
    for there in passages(table, view):
        if business := _business(there, view):
            kind, tasks, actions = business
            fullest, *briefer = bare = bound_for(there)
            labels = [*(f"{fullest}: {task}" for task in tasks), *(f"{to}: {tasks[-1]}" for to in briefer)]
            yield Order(f"{kind}:{there.state.ship.port}", labels, actions, "⛵", bare_labels=bare)


def landfalls(table: Rehearsal, view: View) -> Iterator[Order]:
    """Orders that lay the tile in hand and sail to a port of it. Its tokens are unknown until it is laid."""
    rules, sighting = table.game.rules, view.turn.sighting
    for number, lay in enumerate(table.legal, 1):
        if sighting and isinstance(lay, Lay):
            laid = table.then([lay])
            for port in rules.tile_ports[sighting.tile]:
                if Sail(port) in laid.legal:
                    there, name = laid.then([Sail(port)]), port_name(rules, port)
                    labels = [
                        tr("Lay {number}, sail to {port}", number=number, port=name),
                        tr("Lay {number}, to {port}", number=number, port=name),
                        f"{number}: {name}",
                    ]
                    yield Order(f"land:{lay.turns}:{port}", labels, there.actions)


def _business(there: Rehearsal, view: View) -> tuple[str, list[str], Sequence[Action]] | None:
    """The errand to the port reached: its kind, its task's labels from the fullest, and all its actions."""
    if tokens := view.tokens.get(there.state.ship.port):
        # Translators: an errand is on a button, after the port, as in "To Eel Pie: take the quest".
        tasks = [tr_context("an errand", "take the quest"), tr_context("an errand", "quest")]
        return "seek", tasks, [*there.actions, TakeQuest(tokens[0])]
    loaded = _best_cargo(there)
    if loads := [event for event in loaded.events if isinstance(event, Loaded)]:
        goods = cargo(load.good for load in loads)
        if any(load.leaving for load in loads):
            tasks = [
                tr_context("an errand", "swap for {goods}", goods=goods),
                goods,
                tr_context("an errand", "swap"),
            ]
        else:
            tasks = [
                tr_context("an errand", "load {goods}", goods=goods),
                goods,
                tr_context("an errand", "load"),
            ]
        return "fetch", tasks, loaded.actions
    if (sold := sell_all(there)).actions != there.actions:
        return "trade", [tr_context("an errand", "sell all"), tr_context("an errand", "sell")], sold.actions
    return None


def _best_cargo(table: Rehearsal) -> Rehearsal:
    """Fill the hold, dearest first, and then swap while that gains."""
    while loads := [
        each for each in table.legal if isinstance(each, Load) and (not each.leaving or table.gain(each) > 0)
    ]:
        table = table.then([max(loads, key=lambda load: (not load.leaving, table.gain(load)))])
    return table


def ending(table: Rehearsal, order: Order) -> Order | None:
    """The order and then the end of the turn, if nothing would be left to do and nobody would walk out."""
    if isinstance(order.actions[-1], Explore | TakeQuest | Wipe | EndTurn):
        return None
    if isinstance(order.actions[0], Choose):
        spent = _nothing_after_the_quest(table)
    else:
        after = table.then(order.actions)
        spent = after.nothing_left() and not any(
            isinstance(each, CrewLeft) for each in after.then([END_TURN]).events
        )
    if not spent:
        return None
    # What lies at a port is no reason to sail there if the turn then ends.
    labels = order.bare_labels if len(order.ports) == len(order.actions) else order.labels
    return Order(order.choice + AND_END, labels, [*order.actions, END_TURN], bare_labels=order.bare_labels)


def _nothing_after_the_quest(table: Rehearsal) -> bool:
    """Whether the turn is spent however the quest ends, since a button must not give the ending away."""
    reactions = table.game.rules.totals(table.state.turn.on_duty).reactions.get("quest", ())
    after = table.then([])
    after.state.turn.quest, after.state.ship.coins = None, _PLENTY
    return after.nothing_left() and not any(reaction.movement for _, reaction in reactions)
