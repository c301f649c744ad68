"""What a player has missed: a line for each turn since their last. And what they have done in this one."""

from collections.abc import Sequence

from bot.games.fitting import lines, sentences
from bot.games.horizon import narration, post
from bot.games.horizon.deeds import Voice
from bot.games.horizon.offers import HorizonDesk
from bot.games.horizon.summary import summary
from bot.games.horizon.wording import LINE, shown_length, victory
from bot.games.ranking import badge
from bot.ui.text import Names
from engine.horizon import events as ev
from engine.horizon.events import HorizonEvent
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon.names import port_name
from words import headed, tr, tr_context, tr_plural

_RECAP, _SO_FAR = 3 * LINE, 2 * LINE
"""The characters that a panel has room for: of all the rivals' turns, and of the turn in hand."""
_LAST_TURN = 1100
"""The most characters for the turn that ends the game."""


def recap(rules: Rules, names: Names, desk: HorizonDesk) -> str:
    if desk.legal and desk.events:
        return _so_far(rules, desk.events)
    told, room = [], _RECAP // (len(names) - 1)
    for seat, port, turn in _turns(desk.view, desk.recap)[-len(names) :]:
        # Translators: heads sentences from the ship's log, such as "Sailed to Eel Pie."
        who = tr("Your last turn") if seat == desk.seat else badge(names, seat)
        stayed = tr_context("ship's log, of any player", "Stayed at {port}.", port=port_name(rules, port))
        if isinstance(turn[-1], ev.GameEnded):
            quest = _latest_quest(turn)
            told += [
                _logged(rules, who, turn, _LAST_TURN) or headed(who, stayed),
                post.tale(rules, quest) if quest else "",
                victory(rules, desk.view, seat),
            ]
        elif seat == desk.seat:
            # Translators: heads what happened as the reader's last turn ended.
            told.append(_logged(rules, tr("Your turn's end"), _aftermath(rules, turn), room))
        else:
            told.append(_logged(rules, who, turn, room) or headed(who, stayed))
    stocked = sum(len(event.ports) for event in desk.recap if isinstance(event, ev.Restocked))
    fresh = tr_plural("Fresh cargo reached {count} port.", "Fresh cargo reached {count} ports.", stocked)
    return lines(*told, fresh if stocked else "")


def _logged(rules: Rules, who: str, turn: Sequence[HorizonEvent], room: int) -> str:
    """A turn deed by deed if there is room, and otherwise its summary. Empty if nothing happened."""
    deeds = sentences(*_deeds(rules, turn))
    whole = deeds and headed(who, deeds)
    return whole if shown_length(whole) <= room else summary(rules, who, turn, room)


def _so_far(rules: Rules, events: Sequence[HorizonEvent]) -> str:
    """The turn in hand. Of a long one, the latest deeds come after a summary of the rest."""
    cut, latest = 0, _narrated(rules, events)
    if shown_length(latest) > _SO_FAR:
        for start in narration.deed_starts(events):
            if shorter := _narrated(rules, events[start:]):
                cut, latest = start, shorter
            if shown_length(latest) <= _SO_FAR:
                break
    quest = _latest_quest(events)
    # Translators: heads a summary of what the reader did earlier in this turn.
    earlier = summary(rules, tr("Earlier"), events[:cut], LINE)
    return lines(earlier, latest, post.read_out(rules, quest) if quest else "")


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


def _latest_quest(events: Sequence[HorizonEvent]) -> ev.QuestEnded | None:
    """The quest whose ending is still to be shown. It stays up until the ship moves on."""
    marks = [
        each for each in events if isinstance(each, ev.QuestBegun | ev.QuestEnded | ev.Sailed | ev.Sighted)
    ]
    return marks[-1] if marks and isinstance(marks[-1], ev.QuestEnded) else None


def story(rules: Rules, events: Sequence[HorizonEvent]) -> str:
    """All that one press did, with the ending of its quest and the sum that decided it."""
    quest = _latest_quest(events)
    return lines(_narrated(rules, events), post.tale(rules, quest) if quest else "")


def _narrated(rules: Rules, events: Sequence[HorizonEvent]) -> str:
    return sentences(*(each.sentence for each in narration.entries(rules, events, Voice.YOU)))
