"""What has happened since a player last looked: their own turn, then their rivals'."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import structs

from bot.games.fitting import lines, within
from bot.games.phone import text_lines
from bot.games.towers.narration import tell, turns_in
from bot.games.towers.wording import TowersDesk, Voice, bulleted, card_names
from engine.towers.events import (
    CardPlayed,
    Discarded,
    Drew,
    KeepMoved,
    Movement,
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
from words import all_of, headed, tr, tr_plural

Turn = Sequence[TowersEvent]

_GLANCE, _PHONE_LINE = 4, 55
"""The rivals' turns are told in so many lines of so many characters, unless more bears on the reader."""
_ROOM = 1400
_MOVES_DRAWN = 4


def recap(rules: Rules, voice: Voice, desk: TowersDesk) -> str:
    if desk.events and desk.legal:
        story = bulleted(tell(rules, voice, desk.events))
        return lines(tr("**Your turn so far**"), *story) if story else ""
    turns = list(turns_in(desk.recap))
    own = []
    if turns[1:] and turns[0][0].seat == desk.seat:
        own = [f"-# {' '.join(_own_turn(rules, voice, turns.pop(0)))}"]
    for told in _versions(rules, voice, turns, desk.seat):
        if text_lines(lines(*told), _PHONE_LINE) <= _GLANCE:
            break
    return lines(*own, within(_ROOM, told, _more_in_the_replay))


def trailed(desk: TowersDesk) -> Sequence[TowersEvent]:
    """The events whose trails a panel's picture draws: this turn's or, until it has any, the last turn's.

    Earlier turns of the rivals' are drawn too, as long as the trails stay few.
    """
    turns = list(turns_in(desk.recap))
    events = desk.events or (turns[-1] if turns else [])
    for turn in () if desk.events else reversed(turns[:-1]):
        moves = sum(isinstance(event, Movement) for event in (*turn, *events))
        if turn[0].seat == desk.seat or moves > _MOVES_DRAWN or desk.view.ending:
            break
        events = [*turn, *events]
    return events


def only_in_the_trails(rules: Rules, voice: Voice, desk: TowersDesk) -> list[str]:
    """A line for each rival's turn that the picture draws, and that the recap does not tell in full."""
    told = recap(rules, voice, desk)
    turns = [] if desk.events else [turn for turn in turns_in(trailed(desk)) if turn[0].seat != desk.seat]
    untold = [turn for turn in turns if not all(deed in told for deed in tell(rules, voice, turn))]
    return [_one_line(rules, voice, turn) for turn in untold]


def _versions(rules: Rules, voice: Voice, turns: Sequence[Turn], reader: int) -> Iterator[list[str]]:
    """Ever shorter accounts of the turns. A single turn is always told in full."""
    yield [line for turn in turns for line in _story(rules, voice, turn)]
    if not turns[1:]:
        return
    yield (whole := [_one_line(rules, voice, turn) for turn in turns])
    for matters in (_is_news, _bears_on):
        kept = [[_for(reader, event) for event in turn if matters(event, reader)] for turn in turns]
        brief = [_one_line(rules, voice, turn) for turn in kept if turn]
        yield whole if brief == whole else [*brief, "-# " + tr("The rest is in `/replay`.")]


def _more_in_the_replay(count: int) -> str:
    return tr_plural("…and {count} more in `/replay`.", "…and {count} more in `/replay`.", count)


def _story(rules: Rules, voice: Voice, turn: Turn) -> list[str]:
    return [f"**{voice.player(turn[0].seat)}**", *bulleted(tell(rules, voice, turn))]


def _one_line(rules: Rules, voice: Voice, turn: Turn) -> str:
    return headed(f"**{voice.player(turn[0].seat)}**", "; ".join(tell(rules, voice, turn)))


def _for(reader: int, event: TowersEvent) -> TowersEvent:
    """The event without what a tower did to the other players."""
    if not isinstance(event, TowerMoved):
        return event
    trapped, freed, riders, potions = (
        (reader,) * seats.count(reader) for seats in (event.trapped, event.freed, event.riders, event.potions)
    )
    return structs.replace(event, trapped=trapped, freed=freed, riders=riders, potions=potions)


def _is_news(event: TowersEvent, reader: int) -> bool:
    """Whether it takes anyone inside, moves Ravenskeep, or bears on the reader."""
    match event:
        case WizardMoved(entered=True) | Searched(entered=True) | TowerMoved(with_keep=True) | KeepMoved():
            return True
    return _bears_on(event, reader)


def _bears_on(event: TowersEvent, reader: int) -> bool:
    """Whether it may have touched a wizard of the reader's."""
    match event:
        case WizardMoved():
            return event.owner == reader
        case TowerMoved():
            return reader in (*event.trapped, *event.freed, *event.riders)
        case KeepMoved():
            return reader in event.freed
    return isinstance(event, TowersSwapped)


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
