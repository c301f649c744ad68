"""Errands: a sailing and the port's business at one press, and the turn's end if only that is left."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.games.horizon.deals import sell_all
from bot.games.horizon.orders import Order, passages
from bot.games.horizon.rehearsal import Rehearsal
from engine.horizon import quests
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
from engine.horizon.events import AbilityUsed, CrewLeft
from engine.horizon.goods import Good
from engine.horizon.state import View
from render.horizon import amounts
from render.horizon.captions import cargo
from render.horizon.names import good_name, port_name
from words import series, tr, tr_context

AND_END = ":end"
_PLENTY = 100


def errands(table: Rehearsal, view: View) -> Iterator[Order]:
    """An errand to each port in reach that has business. A quest comes first, as a sale closes the turn."""
    for there in passages(table, view):
        if business := _business(there, view):
            kind, tasks, actions = business
            yield Order(f"{kind}:{there.state.ship.port}", tasks, actions, "⛵")


def landfalls(table: Rehearsal, view: View) -> Iterator[Order]:
    """Orders that lay the tile in hand and sail to a port of it. Its tokens are unknown until it is laid.

    Where the port has cargo and no quest, a second order (`beach`) also fills the hold's free slots.
    """
    rules, sighting = table.game.rules, view.turn.sighting
    for number, lay in enumerate(table.legal, 1):
        if sighting and isinstance(lay, Lay):
            laid, ports = table.then([lay]), rules.tile_ports[sighting.tile]
            for port in (port for port in ports if Sail(port) in laid.legal):
                there, name = laid.then([Sail(port)]), port_name(rules, port) if len(ports) > 1 else ""
                yield Order(f"land:{lay.turns}:{port}", _landing(number, name), there.actions)
                if not rules.ports[port].quests and (loads := _free_loads(there)):
                    labels = _landing_to_load(number, name, _taken(loads))
                    yield Order(f"beach:{lay.turns}:{port}", labels, [*there.actions, *loads])


def _landing(number: int, port: str) -> list[str]:
    """The labels for laying a tile and sailing. `port` is empty if the tile has only one."""
    if port:
        return [tr("Lay {number}, to {port}", number=number, port=port), f"{number}, {port}"]
    # Translators: A button that lays a tile that way round, and sails to its one port.
    return [tr("Lay {number} and sail", number=number)]


def _landing_to_load(number: int, port: str, goods: str) -> list[str]:
    # Translators: A button that lays a tile that way round, sails to it, and loads {goods}: "+2 fish".
    short = tr("Lay {number}, sail, {goods}", number=number, goods=goods)
    return [*(series([each, goods]) for each in _landing(number, port)[: bool(port)]), short]


def _free_loads(table: Rehearsal) -> list[Load]:
    return [each for each in _best_cargo(table).actions if isinstance(each, Load) and not each.leaving]


def _taken(loads: Sequence[Load]) -> str:
    counts = Counter(load.good for load in loads)
    return series(amounts.cubes(good, count, signed=True) for good, count in counts.items())


def _business(there: Rehearsal, view: View) -> tuple[str, list[str], Sequence[Action]] | None:
    """The errand to the port reached: its kind, its task's labels from the fullest, and all its actions."""
    if tokens := view.tokens.get(there.state.ship.port):
        # Translators: an errand is on a button, after the port, as in "Eel Pie: take quest".
        tasks = [tr_context("an errand", "take quest"), tr_context("an errand", "quest")]
        return "seek", tasks, [*there.actions, TakeQuest(tokens[0])]
    loaded = _best_cargo(there)
    if loads := [action for action in loaded.actions if isinstance(action, Load)]:
        if any(load.leaving for load in loads):
            tasks = [exchange(loads), tr_context("an errand", "swap")]
        else:
            tasks = [_taken(loads), tr_context("an errand", "load")]
        return "fetch", tasks, loaded.actions
    if (sold := sell_all(there)).actions != there.actions:
        return "trade", [tr_context("an errand", "sell all"), tr_context("an errand", "sell")], sold.actions
    return None


def exchange(loads: Sequence[Load]) -> str:
    """The cargo left and the cargo taken, for a button: "wood → 2 fish"."""

    def briefly(cubes: list[Good]) -> str:
        return good_name(cubes[0]) if len(cubes) == 1 else cargo(cubes)

    left, taken = [load.leaving for load in loads if load.leaving], [load.good for load in loads]
    # Translators: On a button: the ship leaves {old_goods} at a port, and loads {goods}.
    return tr("{old_goods} → {goods}", old_goods=briefly(left), goods=briefly(taken))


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
    first = order.actions[0]
    if isinstance(first, Choose):
        spent = _nothing_after_the_quest(table, first)
    else:
        after = table.then(order.actions)
        spent = after.nothing_left() and not any(
            isinstance(each, CrewLeft) for each in after.then([END_TURN]).events
        )
    return (
        replace(order, choice=order.choice + AND_END, actions=[*order.actions, END_TURN]) if spent else None
    )


def _nothing_after_the_quest(table: Rehearsal, choice: Choose) -> bool:
    """Whether the turn is spent, and its end costs nothing, however the quest ends.

    A button must not give the ending away, so this supposes the worst.
    """
    rules, turn = table.game.rules, table.state.turn
    assert turn.quest is not None
    reactions = rules.totals(turn.on_duty).reactions
    if any(reaction.movement or reaction.reputation < 0 for _, reaction in reactions.get("quest", ())):
        return False
    after = replace(table, state=table.game.copy(table.state))
    ship = after.state.ship
    after.state.turn.quest, ship.coins = None, _PLENTY
    tested = rules.quests[turn.quest].choices[choice.choice].skills
    least = 0 if quests.attempt(rules, table.state, turn.seat, tested).grade == "poor" else ship.reputation
    if not after.nothing_left() or any(rules.cards[card].reputation > least for card in ship.crew):
        return False
    ship.reputation = max(1, ship.reputation)
    return not any(
        isinstance(each, AbilityUsed) and each.reputation < 0 for each in after.then([END_TURN]).events
    )
