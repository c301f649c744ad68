"""A turn, or part of one, in a line: its net gains, its lasting news, and what else there is room for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.games.fitting import sentences
from bot.games.horizon.wording import gains, short_reputation, shown_length
from engine.horizon import events as ev
from engine.horizon.events import HorizonEvent
from engine.horizon.rules import Rules
from engine.horizon.town import WIPE_COST
from render.horizon.captions import amounts_of
from render.horizon.names import member_name, port_name
from words import all_of, headed, series, tr, tr_context, tr_plural


class _Item(NamedTuple):
    last: int
    """The place among the events of the last one that it tells of."""
    sentence: str


def paid(events: Sequence[HorizonEvent]) -> int:
    """The coins spent in town."""
    bought = (each for each in events if isinstance(each, ev.Hired | ev.BoughtPoint | ev.BoughtReputation))
    return sum(each.paid for each in bought) + WIPE_COST * sum(isinstance(each, ev.Wiped) for each in events)


def summary(rules: Rules, who: str, events: Sequence[HorizonEvent], room: int) -> str:
    """Such as "Ada (+1 point, −2 coins): Hired Splinter Meg.". Only what must be told may exceed `room`."""
    net = _net(events)

    def line(items: list[_Item]) -> str:
        told = sentences(*(item.sentence for item in sorted(items)))
        if net and told:
            # Translators: a player's turn in brief. {gains} is such as "+1 point, −2 coins".
            return tr("{name} ({gains}): {deeds}", name=who, gains=net, deeds=told)
        return headed(who, net or told) if net or told else ""

    kept = list(_news(rules, events))
    for item in _business(rules, events):
        if shown_length(line([*kept, item])) <= room or not line(kept):
            kept.append(item)
    return line(kept)


def _net(events: Sequence[HorizonEvent]) -> str:
    coins, reputation, points = -paid(events), 0, 0
    for event in events:
        match event:
            case ev.QuestEnded() | ev.AbilityUsed():
                coins, points = coins + event.coins, points + event.points
                reputation += event.reputation
            case ev.MilestoneReached():
                coins, points = coins + event.coins, points + event.points
            case ev.Sold():
                coins += event.price
            case ev.TrackerFilled() | ev.BoughtPoint():
                points += 1
            case ev.BoughtReputation():
                reputation += 1
    return series(filter(None, (gains(coins, 0, points), short_reputation(reputation) if reputation else "")))


def _news(rules: Rules, events: Sequence[HorizonEvent]) -> Iterator[_Item]:
    """What is always told: new ports, and who has joined or left the crew."""
    found: dict[str, int] = {}
    hired, lost = {}, {}
    for place, event in enumerate(events):
        match event:
            case ev.Laid():
                found |= {port_name(rules, port): place for port in rules.tile_ports[event.placement.tile]}
            case ev.Hired():
                hired[member_name(rules, event.card)] = place
                if event.replaced is not None:
                    lost[member_name(rules, event.replaced)] = place
            case ev.CrewLeft():
                lost[member_name(rules, event.card)] = place
            case ev.QuestEnded(legend=int(legend)):
                member = member_name(rules, legend)
                # Translators: A quest has won the player the right to hire that legendary crew member.
                yield _Item(
                    place, tr_context("ship's log, of any player", "Won over {member}.", member=member)
                )
    if found:
        told = tr_context("ship's log, of any player", "Found {ports}.", ports=all_of(found))
        yield _Item(max(found.values()), told)
    if hired:
        told = tr_context("ship's log, of any player", "Hired {members}.", members=all_of(hired))
        yield _Item(max(hired.values()), told)
    if lost:
        told = tr_context("ship's log, of any player", "Lost {members}.", members=all_of(lost))
        yield _Item(max(lost.values()), told)


def _business(rules: Rules, events: Sequence[HorizonEvent]) -> Iterator[_Item]:
    """What is told if there is room, the most telling first."""
    places = list(enumerate(events))
    if quests := [place for place, each in places if isinstance(each, ev.QuestEnded)]:
        # Translators: In the ship's log, of any player.
        yield _Item(quests[-1], tr_plural("Took on {count} quest.", "Took on {count} quests.", len(quests)))
    if sold := {place: each.good for place, each in places if isinstance(each, ev.Sold)}:
        goods = all_of(amounts_of(sold.values()))
        yield _Item(max(sold), tr_context("ship's log, of any player", "Sold {goods}.", goods=goods))
    if loaded := {place: each.good for place, each in places if isinstance(each, ev.Loaded)}:
        goods = all_of(amounts_of(loaded.values()))
        yield _Item(max(loaded), tr_context("ship's log, of any player", "Loaded {goods}.", goods=goods))
    if calls := {place: each.port for place, each in places if isinstance(each, ev.Sailed)}:
        port = port_name(rules, calls[max(calls)])
        yield _Item(max(calls), tr_context("ship's log, of any player", "Sailed to {port}.", port=port))
    if wipes := [place for place, each in places if isinstance(each, ev.Wiped)]:
        yield _Item(wipes[-1], tr_context("ship's log, of any player", "Wiped the offer."))
    laid = {place: each.placement.tile for place, each in places if isinstance(each, ev.Laid)}
    if laid and not any(rules.tile_ports[tile] for tile in laid.values()):
        yield _Item(max(laid), tr_context("ship's log, of any player", "Found open water."))
