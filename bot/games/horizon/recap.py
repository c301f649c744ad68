"""What a player has missed: a line for each turn since their last. And what they have done in this one."""

from collections.abc import Iterator, Sequence

from bot.games.fitting import lines, sentences
from bot.games.horizon import narration, post
from bot.games.horizon.deeds import Voice
from bot.games.horizon.offers import HorizonDesk
from bot.games.ranking import badge
from bot.ui.text import Names
from engine.horizon import events as ev
from engine.horizon.events import HorizonEvent
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon.names import port_name
from words import tr, tr_context, tr_plural

_RECAP, _STORY = 1800, 1100
"""The most characters for the turns missed, and for the turn in hand."""


def recap(rules: Rules, names: Names, desk: HorizonDesk) -> str:
    if desk.legal and desk.events:
        return story(rules, desk.events)
    told, room = [], _RECAP // max(2, len(names) - 1)
    for seat, port, turn in _turns(desk.view, desk.recap)[-len(names) :]:
        won = isinstance(turn[-1], ev.GameEnded)
        if seat == desk.seat:
            deeds = _latest(_deeds(rules, turn if won else _aftermath(rules, turn)), room)
            # Translators: heads sentences from the ship's log, such as "Sailed to Eel Pie."
            who = tr("Your last turn")
        else:
            stayed = tr_context("ship's log, of any player", "Stayed at {port}.", port=port_name(rules, port))
            who, deeds = badge(names, seat), _latest(_deeds(rules, turn) or [stayed], room)
        told.append(f"{who}: {deeds}" if deeds else "")
        if won and (quest := _latest_quest(turn)):
            told.append(post.tale(rules, quest))
    stocked = sum(len(event.ports) for event in desk.recap if isinstance(event, ev.Restocked))
    fresh = tr_plural("Fresh cargo reached {count} port.", "Fresh cargo reached {count} ports.", stocked)
    return lines(*told, fresh if stocked else "")


def ports_named(desk: HorizonDesk) -> list[int]:
    """The ports where the rivals' turns left them, which the recap names."""
    if desk.legal and desk.events:
        return []
    return [port for seat, port, _ in _turns(desk.view, desk.recap) if seat != desk.seat]


def _turns(view: View, events: Sequence[HorizonEvent]) -> list[tuple[int, int, Sequence[HorizonEvent]]]:
    """Each turn's seat, last port and events. A win cuts a turn short of its `TurnEnded`."""
    found, start = [], 0
    for index, event in enumerate(events, 1):
        if isinstance(event, ev.TurnEnded):
            found.append((event.seat, event.port, events[start:index]))
            start = index
        elif isinstance(event, ev.GameEnded) and index - start > 1:
            found.append((view.turn.seat, view.ship.port, events[start:index]))
    return found


def _aftermath(rules: Rules, turn: Sequence[HorizonEvent]) -> Sequence[HorizonEvent]:
    """What a player may not have seen of their own turn, since a deadline can finish a quest and end it."""
    start = len(turn)
    for index, event in reversed(list(enumerate(turn))):
        reaction = rules.cards[event.card].reaction if isinstance(event, ev.AbilityUsed) else None
        if isinstance(event, ev.QuestEnded | ev.Laid):
            return turn[index + isinstance(event, ev.Laid) :]
        if isinstance(event, ev.CrewLeft) or (reaction and reaction.when == "end"):
            start = index
        elif not isinstance(event, (*narration.CONSEQUENCES, ev.TurnEnded, ev.OfferRefilled, ev.Stocked)):
            break
    return turn[start:]


def _deeds(rules: Rules, turn: Sequence[HorizonEvent]) -> list[str]:
    """A turn's log in brief. It names no port but the last, which is where the picture shows the ship."""
    calls = [index for index, event in enumerate(turn) if isinstance(event, ev.Sailed)][:-1]
    kept = [event for index, event in enumerate(turn) if index not in calls]
    return [each.sentence for each in narration.entries(rules, kept, Voice.LOG, brief=True)]


def _latest(deeds: Sequence[str], room: int) -> str:
    """The sentences on one line. A very long turn loses its first ones, since the latest are the news."""
    kept = list(deeds)
    while len(kept) > 1 and sum(map(len, kept)) > room:
        del kept[0]
    return sentences("…" if len(kept) < len(deeds) else "", *kept)


def _latest_quest(events: Sequence[HorizonEvent]) -> ev.QuestEnded | None:
    """The quest whose ending is still to be shown. It stays up until the ship moves on."""
    marks = [
        each for each in events if isinstance(each, ev.QuestBegun | ev.QuestEnded | ev.Sailed | ev.Sighted)
    ]
    return marks[-1] if marks and isinstance(marks[-1], ev.QuestEnded) else None


def story(rules: Rules, events: Sequence[HorizonEvent]) -> str:
    """The reader's own doings as they happen: a line for each port of call."""
    quest = _latest_quest(events)
    calls = [_latest(call, _STORY) for call in _calls(narration.entries(rules, events, Voice.YOU))]
    while len(calls) > 1 and sum(map(len, calls)) > _STORY:
        del calls[0]
    return lines(*calls, post.tale(rules, quest) if quest else "")


def _calls(told: Sequence[narration.Told]) -> Iterator[list[str]]:
    call: list[str] = []
    for event, sentence in told:
        if isinstance(event, ev.Sailed):
            yield call
            call = []
        call.append(sentence)
    yield call
