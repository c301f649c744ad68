"""What a button says. All that its press pays, gives up or ends comes before what it brings."""

from collections.abc import Iterator, Sequence

from bot.games.fitting import label
from bot.games.horizon import summary
from bot.games.horizon.orders import Order
from bot.games.horizon.rehearsal import Rehearsal
from bot.games.horizon.wording import short_reputation
from engine.horizon.actions import END_TURN, Choose, Sail
from engine.horizon.events import AbilityUsed, CrewLeft, HorizonEvent
from render.horizon import amounts
from render.horizon.names import port_name
from words import Phrase, headed, series, tr

# Translators: As short as can be. It is followed by a cost, a colon and a deed, such as a sale.
_AND_END = Phrase.in_context("to begin a longer label", "End turn")


def label_for(order: Order, done: Rehearsal, previews: bool = True) -> str:
    """The fullest label that fits. Costs are read from the rehearsal `done`, and are in every version."""
    deeds = list(order.labels if previews else order.labels[-1:]) or [""]
    # A quest's ending is a secret until it is chosen.
    secret = isinstance(order.actions[0], Choose)
    if previews and done.wins and not secret:
        # Translators: {order} is a button's own label, such as "Sell all". The press wins the game.
        winning = [tr("{order} and win", order=deed) for deed in deeds if deed]
        # Translators: On a button whose press wins the game, as in "To Homeport: win".
        deeds = [*winning, tr("win")]
    costs = list(_costs(() if secret else done.events))
    if isinstance(order.actions[0], Sail):
        return label(*_of_a_sailing(order, done, costs, deeds))
    ends = tr("End turn") if len(order.actions) == 1 else str(_AND_END)
    ending = [ends] if order.actions[-1] == END_TURN else []
    return label(*(headed(series([*ending, *cost]), deed) for deed in deeds for cost in costs))


def _costs(events: Sequence[HorizonEvent]) -> Iterator[list[str]]:
    """The coins, reputation and crew that the events cost: in full, and then more briefly."""
    paid = summary.paid(events)
    change = sum(event.reputation for event in events if isinstance(event, AbilityUsed))
    reputation = [short_reputation(change)] if change < 0 else []
    # Translators: On a button: a crew member would leave the ship. The text above says who.
    crew = [tr("lose crew")] if any(isinstance(event, CrewLeft) for event in events) else []
    yield [*([amounts.coins(-paid, signed=True)] if paid else []), *reputation, *crew]
    if paid:
        # Translators: On a crowded button, as in "End turn, pay 4: Velvet Fingers". The number is of coins.
        yield [tr("pay {number}", number=paid), *reputation, *crew]


def _of_a_sailing(order: Order, done: Rehearsal, costs: list[list[str]], deeds: list[str]) -> Iterator[str]:
    port, sailings = port_name(done.game.rules, order.ports[-1]), len(order.ports)
    turn, ends = done.state.turn, order.actions[-1] == END_TURN
    if ends:
        # Translators: A button that sails to the port, and ends the turn there.
        heads = [tr("End turn at {port}", port=port)]
    elif turn.visit == "closing" and turn.movement and not done.wins:
        # Translators: A button that sails to a town and deals there, which gives up the movement left.
        heads = [tr("Last stop {port}", port=port)]
        # Translators: The same as "Last stop {port}", for when that is too long.
        heads += [tr("Stop {port}", port=port)] if costs[0] else []
    elif sailings > 1:
        # Translators: Heads a button that sails to a port, for that much movement.
        heads = [tr("{port} in {movement}", port=port, movement=sailings)]
    else:
        heads = [port]
    if not ends and not any(deeds):
        # Translators: A button that only sails. {port} is such as "Eel Pie", or "Eel Pie in 2".
        heads.insert(0, tr("To {port}", port=heads[0]))
    for deed in deeds:
        business = [*costs[0], *filter(None, [deed])]
        yield from (headed(head, series(business)) for head in heads)
        if ends:
            yield headed(str(_AND_END), series([port, *business]))
