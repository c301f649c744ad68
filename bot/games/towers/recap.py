"""What has happened since a player last looked: their own turn, then their rivals'."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from bot.games.fitting import fits, lines, within
from bot.games.towers.narration import bulleted, card_names, spell_and_price, tell, turns_in
from bot.games.towers.wording import TowersDesk, Voice
from bot.ui.text import counted, listed
from engine.towers.events import (
    CardPlayed,
    Discarded,
    Drew,
    KeepMoved,
    Searched,
    SpellCast,
    TowerMoved,
    TowersEvent,
    TowersSwapped,
    WizardMoved,
)
from engine.towers.rules import Rules
from engine.towers.track import SPACES, tower_name

Turn = Sequence[TowersEvent]

_GLANCE = 700
"""Beyond this many characters, the moves that change nothing of the reader's are left to the thread."""
_ROOM = 1400


def recap(rules: Rules, voice: Voice, desk: TowersDesk) -> str:
    if desk.events and desk.legal:
        story = bulleted(tell(rules, voice, desk.events))
        return lines("**Your turn so far**", *story) if story else ""
    turns = list(turns_in(desk.recap))
    own = []
    if turns[1:] and turns[0][0].seat == desk.seat:
        own = [f"-# You {_joined(_deeds(rules, voice, turns.pop(0)))}."]
    told = [line for turn in turns for line in _story(rules, voice, turn)]
    if not fits(_GLANCE, *told):
        earlier = [line for turn in turns[:-1] for line in _story(rules, voice, _weighty(turn, desk.seat))]
        if (brief := [*earlier, *_story(rules, voice, turns[-1])]) != told:
            told = [*brief, "-# The other moves are in the thread."]
    return lines(*own, within(_ROOM, told, lambda count: f"…and {count} more in the thread."))


def _story(rules: Rules, voice: Voice, turn: Turn) -> list[str]:
    return [f"**{voice.player(turn[0].seat)}**", *bulleted(tell(rules, voice, turn))] if turn else []


def _weighty(turn: Turn, reader: int) -> list[TowersEvent]:
    """The moves that matter to the reader, each with its spell."""
    kept: list[TowersEvent] = []
    for before, event in pairwise([None, *turn]):
        if event and _matters(event, reader):
            kept += [before, event] if isinstance(before, SpellCast) else [event]
    return kept


def _matters(event: TowersEvent, reader: int) -> bool:
    """Whether it takes a wizard inside, moves Ravenskeep, or may touch a wizard of the reader's."""
    match event:
        case WizardMoved():
            return event.entered or event.owner == reader
        case TowerMoved():
            return event.with_keep or reader in (*event.trapped, *event.freed, *event.riders)
        case Searched():
            return event.entered
    return isinstance(event, KeepMoved | TowersSwapped)


def _deeds(rules: Rules, voice: Voice, turn: Turn) -> list[str]:
    """The reader's own turn in brief. All of it is news if the computer played it at the deadline."""
    played, deeds, drawn = [], [], []
    moves = [event for event in turn if not isinstance(event, SpellCast) or event.spell != "piggyback"]
    for event, following in pairwise(moves):
        match event:
            case CardPlayed():
                played.append(card_names(rules, [event.card]) + _where(following))
            case Discarded():
                deeds.append(f"discarded {card_names(rules, event.cards)}")
                deeds += [f"moved a tower{_where(following)}"] * isinstance(following, TowerMoved)
            case Drew():
                drawn.append(f"drew {card_names(rules, event.cards)}")
    deeds += [f"cast {spell_and_price(rules, event)}" for event in turn if isinstance(event, SpellCast)]
    return [f"played {listed(played)}"] * bool(played) + deeds + _gains(rules, voice, turn) + drawn


def _gains(rules: Rules, voice: Voice, turn: Turn) -> list[str]:
    me, gains, entered = turn[0].seat, [], Counter[int]()
    if paid := sum(isinstance(event, TowerMoved) and me in event.potions for event in turn):
        cause = f"filled {_some(paid, 'bottle')}" if rules.published else "trapped yourself"
        gains.append(f"{cause} (+{counted(paid, 'potion')})")
    for event in turn:
        if isinstance(event, WizardMoved) and event.entered:
            entered[event.owner] += event.count
        elif isinstance(event, Searched) and event.entered:
            entered[me] += 1
    return gains + [
        f"got {_some(count, 'wizard')} inside" if owner == me else f"sent {voice.whose(owner)} wizard inside"
        for owner, count in entered.items()
    ]


def _where(move: TowersEvent) -> str:
    if isinstance(move, TowerMoved):
        return f" ({tower_name(move.tower)} to {(move.start + move.by) % SPACES})"
    if isinstance(move, WizardMoved) and not move.entered:
        return f" ({move.start} to {(move.start + move.by) % SPACES})"
    return ""


def _joined(deeds: Sequence[str]) -> str:
    """With a comma before the last, since a deed may have an "and" of its own."""
    return ", and ".join(filter(None, (", ".join(deeds[:-1]), deeds[-1])))


def _some(count: int, noun: str) -> str:
    return f"a {noun}" if count == 1 else counted(count, noun)
