"""What has happened since a player last looked: their own turn, then their rivals'."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from bot.games.fitting import fits, lines, within
from bot.games.towers.narration import tell, turns_in
from bot.games.towers.wording import TowersDesk, Voice, bulleted, card_names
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
from engine.towers.track import SPACES
from render.towers.names import spell_name, tower_name
from words import all_of, tr, tr_plural

Turn = Sequence[TowersEvent]

_GLANCE = 700
"""Beyond this many characters, the moves that change nothing of the reader's are left to the thread."""
_ROOM = 1400


def recap(rules: Rules, voice: Voice, desk: TowersDesk) -> str:
    if desk.events and desk.legal:
        story = bulleted(tell(rules, voice, desk.events))
        return lines(tr("**Your turn so far**"), *story) if story else ""
    turns = list(turns_in(desk.recap))
    own = []
    if turns[1:] and turns[0][0].seat == desk.seat:
        own = [f"-# {' '.join(_own_turn(rules, voice, turns.pop(0)))}"]
    told = [line for turn in turns for line in _story(rules, voice, turn)]
    if not fits(_GLANCE, *told):
        earlier = [line for turn in turns[:-1] for line in _story(rules, voice, _weighty(turn, desk.seat))]
        if (brief := [*earlier, *_story(rules, voice, turns[-1])]) != told:
            told = [*brief, "-# " + tr("The other moves are in the thread.")]
    return lines(*own, within(_ROOM, told, _more_in_the_thread))


def _more_in_the_thread(count: int) -> str:
    return tr_plural("…and {count} more in the thread.", "…and {count} more in the thread.", count)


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


def _own_turn(rules: Rules, voice: Voice, turn: Turn) -> list[str]:
    """The reader's own turn in a few short sentences. All are news if the computer played it for them."""
    played, deeds, drawn = [], [], []
    moves = [event for event in turn if not isinstance(event, SpellCast) or event.spell != "piggyback"]
    for event, following in pairwise(moves):
        match event:
            case CardPlayed():
                played.append(_card_and_move(card_names(rules, [event.card]), following))
            case Discarded():
                deeds.append(tr("You discarded {cards}.", cards=card_names(rules, event.cards)))
                if isinstance(following, TowerMoved):
                    tower, space = tower_name(following.tower), (following.start + following.by) % SPACES
                    deeds.append(tr("You moved a tower ({tower} to {space}).", tower=tower, space=space))
            case Drew():
                drawn.append(tr("You drew {cards}.", cards=card_names(rules, event.cards)))
    if played:
        deeds.insert(0, tr("You played {cards}.", cards=all_of(played)))
    deeds += [_cast(rules, event) for event in turn if isinstance(event, SpellCast)]
    return deeds + _potions_earned(rules, turn) + _entries(voice, turn) + drawn


def _card_and_move(card: str, move: TowersEvent) -> str:
    if isinstance(move, TowerMoved):
        space = (move.start + move.by) % SPACES
        # Translators: A card and the move made with it, such as "Tower 2 (T3 to 9)".
        return tr("{card} ({tower} to {space})", card=card, tower=tower_name(move.tower), space=space)
    if isinstance(move, WizardMoved) and not move.entered:
        # Translators: A card and the spaces between which it moved a wizard, such as "Wizard 1 (4 to 5)".
        return tr(
            "{card} ({start} to {end})", card=card, start=move.start, end=(move.start + move.by) % SPACES
        )
    return card


def _cast(rules: Rules, event: SpellCast) -> str:
    name, cost = spell_name(event.spell), rules.costs[event.spell]
    return tr_plural(
        "You cast {spell} (−{count} potion).", "You cast {spell} (−{count} potions).", cost, spell=name
    )


def _potions_earned(rules: Rules, turn: Turn) -> list[str]:
    paid = sum(isinstance(event, TowerMoved) and event.seat in event.potions for event in turn)
    if not paid:
        return []
    if rules.published:
        return [
            tr_plural(
                "You filled a bottle (+{count} potion).",
                "You filled {count} bottles (+{count} potions).",
                paid,
            )
        ]
    return [
        tr_plural("You trapped yourself (+{count} potion).", "You trapped yourself (+{count} potions).", paid)
    ]


def _entries(voice: Voice, turn: Turn) -> list[str]:
    """A sentence for each player whose wizards the reader's turn took into Ravenskeep."""
    me, entered = turn[0].seat, Counter[int]()
    for event in turn:
        if isinstance(event, WizardMoved) and event.entered:
            entered[event.owner] += event.count
        elif isinstance(event, Searched) and event.entered:
            entered[me] += 1
    return [
        tr_plural("You got a wizard inside.", "You got {count} wizards inside.", count)
        if owner == me
        else tr("You sent {name}'s wizard inside.", name=voice.name(owner))
        for owner, count in entered.items()
    ]
