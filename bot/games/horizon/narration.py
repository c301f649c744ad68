"""A turn's events as sentences, in order."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.games.fitting import sentences
from bot.games.horizon import deeds
from bot.games.horizon.deeds import Voice
from bot.games.horizon.wording import direction, ending_name, gains
from engine.horizon import events as ev
from engine.horizon.events import HorizonEvent
from engine.horizon.goods import Good
from engine.horizon.rules import Rules
from engine.horizon.town import WIPE_COST
from render.horizon import amounts
from render.horizon.captions import MOST_RESTOCKS_NAMED, amounts_of
from render.horizon.names import good_name, member_name, port_name
from words import all_of, headed, series, tr, tr_content, tr_plural

CONSEQUENCES = (ev.AbilityUsed, ev.TrackerFilled, ev.MilestoneReached)


class Told(NamedTuple):
    event: HorizonEvent
    """The last event that the sentence tells of."""
    sentence: str


def entries(rules: Rules, events: Sequence[HorizonEvent], voice: Voice, brief: bool = False) -> list[Told]:
    """Tell the events. Runs of sailing, exploring, loading, selling or wiping become one sentence each.

    `brief` leaves out that a tile had no port, and how well a quest ended.
    """
    told: list[Told] = []
    for run, consequences in _runs(events):
        if run and (sentence := _deed(rules, run, voice, brief)):
            told.append(Told(run[-1], sentence))
        told += _consequences(rules, consequences, voice)
    return told


def deed_starts(events: Sequence[HorizonEvent]) -> list[int]:
    """The places at which the events can be cut in two without parting a sentence or its consequences."""
    starts, place = [], 0
    for run, consequences in _runs(events):
        starts.append(place)
        place += len(run) + len(consequences)
    return starts


def restocking(rules: Rules, events: Sequence[HorizonEvent]) -> str:
    ports = [rules.ports[port] for event in events if isinstance(event, ev.Restocked) for port in event.ports]
    if len(ports) > MOST_RESTOCKS_NAMED:
        return tr_plural(
            "Fresh cargo has reached {count} port.", "Fresh cargo has reached {count} ports.", len(ports)
        )
    arrivals = [
        # Translators: such as "fish at Eel Pie", in a list of cargo that has arrived.
        tr("{good} at {port}", good=good_name(port.good), port=tr_content(port.name))
        for port in ports
        if port.good
    ]
    return tr("Fresh cargo: {arrivals}.", arrivals=all_of(arrivals)) if arrivals else ""


def reward(event: ev.QuestEnded) -> str:
    """What a quest brought, such as "+2 coins". `legend_won` gives the sentence to follow it."""
    if won := gains(event.coins, event.reputation, event.points):
        return won
    if event.legend is None:
        # Translators: what a quest brought, in place of a list such as "+2 coins".
        return tr("nothing gained")
    # Translators: what a quest brought, in place of a list such as "+2 coins".
    return tr("a legendary crew member")


def legend_won(rules: Rules, event: ev.QuestEnded) -> str:
    if event.legend is None:
        return ""
    return tr("**{member}** will sign on at any town.", member=member_name(rules, event.legend))


def _runs(events: Sequence[HorizonEvent]) -> Iterator[tuple[list[HorizonEvent], list[HorizonEvent]]]:
    """Each run of events of one kind, with the consequences that came during it."""
    run: list[HorizonEvent] = []
    consequences: list[HorizonEvent] = []
    for event in events:
        if isinstance(event, CONSEQUENCES):
            consequences.append(event)
        elif not run or _kind(event) is not _kind(run[0]):
            yield run, consequences
            run, consequences = [event], []
        else:
            run.append(event)
    yield run, consequences


def _kind(event: HorizonEvent) -> object:
    if isinstance(event, ev.Sighted | ev.Laid | ev.Stocked):
        return ev.Sighted
    repeats = isinstance(event, ev.Sailed | ev.Loaded | ev.Sold | ev.BoughtPoint | ev.Wiped)
    return type(event) if repeats else event


def _deed(rules: Rules, run: Sequence[HorizonEvent], voice: Voice, brief: bool) -> str:
    match run[0]:
        case ev.Sailed():
            *calls, last = (port_name(rules, event.port) for event in run if isinstance(event, ev.Sailed))
            calls = [port for port in dict.fromkeys(calls) if port != last]
            return (deeds.SAIL_BY_WAY_OF if calls else deeds.SAIL).told(voice, port=last, ports=all_of(calls))
        case ev.Sighted() | ev.Laid():
            return _explored(rules, run, voice, brief)
        case ev.Loaded():
            loads = [event for event in run if isinstance(event, ev.Loaded)]
            taken, left = [load.good for load in loads], [load.leaving for load in loads if load.leaving]
            return (deeds.SWAP if left else deeds.LOAD).told(
                voice, goods=_goods(taken), old_goods=_goods(left)
            )
        case ev.Sold():
            sales = [event for event in run if isinstance(event, ev.Sold)]
            takings = amounts.coins(sum(sale.price for sale in sales))
            return deeds.SELL.told(voice, goods=_goods(sale.good for sale in sales), coins=takings)
        case ev.BoughtPoint():
            paid = sum(event.paid for event in run if isinstance(event, ev.BoughtPoint))
            return deeds.BUY.told(voice, amount=f"**{amounts.points(len(run))}**", coins=amounts.coins(paid))
        case ev.BoughtReputation(paid=paid):
            return deeds.BUY.told(voice, amount=amounts.reputation(1), coins=amounts.coins(paid))
        case ev.Wiped():
            wipe = {1: deeds.WIPE, 2: deeds.WIPE_TWICE}.get(len(run), deeds.WIPE_OFTEN)
            return wipe.told(voice, number=len(run), coins=amounts.coins(WIPE_COST * len(run)))
        case ev.QuestEnded() as ended:
            result = reward(ended) if brief else headed(ending_name(ended.grade), reward(ended))
            title = tr_content(rules.quests[ended.quest].title)
            return sentences(deeds.QUEST.told(voice, title=title, result=result), legend_won(rules, ended))
        case ev.Hired() as hired:
            return _hired(rules, hired, voice)
        case ev.CrewLeft(card=card):
            level = rules.cards[card].reputation
            return deeds.LOSE_MEMBER.told(voice, member=member_name(rules, card), level=level)
        case _:
            return ""


def _goods(cubes: Iterable[Good]) -> str:
    return all_of(amounts_of(cubes))


def _explored(rules: Rules, run: Sequence[HorizonEvent], voice: Voice, brief: bool) -> str:
    """Tell of the tiles laid. One that is only sighted is left to the page that asks how to lay it."""
    tiles = [event.placement.tile for event in run if isinstance(event, ev.Laid)]
    sides = [direction(event.side) for event in run if isinstance(event, ev.Sighted)][: len(tiles)]
    ports = [port_name(rules, port) for tile in tiles for port in rules.tile_ports[tile]]
    if not sides:
        return (deeds.LAY_PORTS if ports else deeds.LAY).told(voice, ports=all_of(ports)) if tiles else ""
    deed = deeds.FIND_PORTS if ports else deeds.EXPLORE if brief else deeds.FIND_OPEN_WATER
    return deed.told(voice, directions=all_of(sides), ports=all_of(ports))


def _hired(rules: Rules, event: ev.Hired, voice: Voice) -> str:
    member, coins = member_name(rules, event.card), amounts.coins(event.paid)
    if event.replaced is None:
        return deeds.HIRE.told(voice, member=member, coins=coins)
    return deeds.REPLACE.told(
        voice, member=member, coins=coins, old_member=member_name(rules, event.replaced)
    )


def _consequences(rules: Rules, events: Sequence[HorizonEvent], voice: Voice) -> Iterator[Told]:
    """Tell of abilities, trackers and milestones. All that one member did is told where they first did it."""
    used = [event for event in events if isinstance(event, ev.AbilityUsed)]
    for event in events:
        match event:
            case ev.AbilityUsed(card=card):
                uses = [use for use in used if use.card == card]
                if event is uses[0]:
                    member = member_name(rules, card)
                    yield Told(event, deeds.GET.told(voice, gains=_ability_gains(uses), member=member))
            case ev.TrackerFilled():
                # Translators: more cargo space, in a list of gains such as "+1 point, a bigger hold".
                won = series([gains(0, 0, 1), *([tr("a bigger hold")] if event.unlocked else [])])
                yield Told(event, deeds.FILL_TRACKER.told(voice, good=good_name(event.good), gains=won))
            case ev.MilestoneReached():
                won = gains(event.coins, 0, event.points)
                yield Told(event, deeds.REACH_MILESTONE.told(voice, level=event.reputation, gains=won))


def _ability_gains(uses: Sequence[ev.AbilityUsed]) -> str:
    each = ((use.coins, use.reputation, use.points, use.movement) for use in uses)
    coins, reputation, points, movement = map(sum, zip(*each, strict=True))
    parts = (
        gains(coins, reputation, points),
        amounts.movement(movement, signed=True) if movement else "",
        *(amounts.cubes(use.cube, 1, signed=True) for use in uses if use.cube),
        # Translators: In a list of gains. A tracker counts a player's sales of one good, such as "wood".
        *(tr("+1 on the {good} tracker", good=good_name(use.tracker)) for use in uses if use.tracker),
    )
    return series(filter(None, parts))
