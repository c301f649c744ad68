"""Events in words: one line for each card or spell, once its move is made."""

from collections.abc import Iterator, Sequence

from bot.games.towers.effects import effects
from bot.games.towers.wording import Voice, card_names
from engine.towers.events import (
    CardPlayed,
    Discarded,
    Drew,
    KeepMoved,
    Movement,
    Rolled,
    Searched,
    SpellCast,
    TowerMoved,
    TowersEvent,
    TowersSwapped,
    TurnEnded,
    WizardMoved,
)
from engine.towers.rules import Rules
from engine.towers.track import SPACES
from render.towers.names import spell_name, tower_name
from words import headed, series, tr, tr_context, tr_plural


def turns_in(events: Sequence[TowersEvent]) -> Iterator[list[TowersEvent]]:
    turn: list[TowersEvent] = []
    for event in events:
        turn.append(event)
        if isinstance(event, TurnEnded):
            yield turn
            turn = []
    if turn:
        yield turn


def tell(rules: Rules, voice: Voice, events: Sequence[TowersEvent]) -> list[str]:
    """A line for each move, after the card, rolls and spell that caused it, and for each discard and draw."""
    lines: list[str] = []
    causes: list[str] = []
    rolls: list[int] = []
    for event in events:
        match event:
            case Rolled():
                rolls.append(event.die)
            case CardPlayed():
                causes = _card_and_rolls(rules, voice, event, rolls)
            case SpellCast():
                causes.append(f"✨ {_spell_and_price(rules, event)}")
            case Discarded():
                lines.append(_discard(card_names(rules, event.cards), rolls))
                rolls = []
            case Drew():
                # Translators: A line in the account of the reader's turn.
                lines.append(tr("Drew {cards}", cards=card_names(rules, event.cards)))
            case TurnEnded():
                pass
            case _:
                facts = [fact.whole for fact in effects(voice, event)]
                told = series([_headline(voice, event), *facts, *_earnings(rules, voice, event)])
                lines.append(headed(" · ".join(causes), told))
                causes, rolls = [], []
    return lines


def _card_and_rolls(rules: Rules, voice: Voice, event: CardPlayed, rolls: Sequence[int]) -> list[str]:
    """A card is named only to its player, whose hand it leaves. For the others its move says enough."""
    card = [card_names(rules, [event.card])] if event.seat == voice.reader else []
    return [*card, _rolled(rolls)] if rolls else card


def _rolled(rolls: Sequence[int]) -> str:
    """What the die showed each time. No card gives more than three rolls."""
    match rolls:
        case [first, second, third]:
            return tr_context(
                "in the account of anyone's turn",
                "Rolled {first}, then {second}, then {third}",
                first=first,
                second=second,
                third=third,
            )
        case [first, second]:
            return tr_context(
                "in the account of anyone's turn", "Rolled {first}, then {second}", first=first, second=second
            )
    return tr_context("in the account of anyone's turn", "Rolled {number}", number=rolls[-1])


def _discard(cards: str, rolls: Sequence[int]) -> str:
    if not rolls:
        return tr_context("in the account of anyone's turn", "Discarded {cards}", cards=cards)
    # Translators: Follows "Rolled 4: ", when no piece could move that far.
    result = tr_context("in the account of anyone's turn", "no move, so discarded {card}", card=cards)
    return headed(_rolled(rolls), result)


def _spell_and_price(rules: Rules, cast: SpellCast) -> str:
    name, cost = spell_name(cast.spell), rules.costs[cast.spell]
    return tr_plural("{spell} (−{count} potion)", "{spell} (−{count} potions)", cost, spell=name)


def _headline(voice: Voice, event: Movement) -> str:
    """Which piece moved, and where."""
    match event:
        case WizardMoved(entered=True):
            return _entry(voice, event)
        case WizardMoved():
            return _walk(voice, event)
        case TowerMoved(tower=tower, start=start, by=by):
            end = (start + by) % SPACES
            # Translators: A move between numbered spaces, such as "T3 from 7 to 9".
            return tr("{tower} from {start} to {end}", tower=tower_name(tower), start=start, end=end)
        case KeepMoved(start=start, by=by):
            return tr("Ravenskeep flies from {start} to {end}", start=start, end=(start + by) % SPACES)
        case TowersSwapped(towers=(one, other), spaces=(here, there)):
            return series([tower_to(one, there), tower_to(other, here)])
    return _search(event)


def tower_to(tower: int, space: int) -> str:
    # Translators: A tower's move to a numbered space, such as "T3 to 9".
    return tr("{tower} to {space}", tower=tower_name(tower), space=space)


def _walk(voice: Voice, event: WizardMoved) -> str:
    start, end = event.start, (event.start + event.by) % SPACES
    if event.count > 1:
        return tr_context(
            "a move between numbered spaces", "Two wizards from {start} to {end}", start=start, end=end
        )
    if event.owner == event.seat:
        return tr_context(
            "a move between numbered spaces", "Wizard from {start} to {end}", start=start, end=end
        )
    if event.owner == voice.reader:
        return tr_context(
            "a move between numbered spaces", "Your wizard from {start} to {end}", start=start, end=end
        )
    name = voice.name(event.owner)
    return tr_context(
        "a move between numbered spaces",
        "{name}'s wizard from {start} to {end}",
        name=name,
        start=start,
        end=end,
    )


def _entry(voice: Voice, event: WizardMoved) -> str:
    if event.count > 1:
        return tr("Two wizards from {space} **into Ravenskeep**", space=event.start)
    if event.owner == event.seat:
        return tr("Wizard from {space} **into Ravenskeep**", space=event.start)
    if event.owner == voice.reader:
        return tr("Your wizard from {space} **into Ravenskeep**", space=event.start)
    return tr(
        "{name}'s wizard from {space} **into Ravenskeep**", name=voice.name(event.owner), space=event.start
    )


def _search(event: Searched) -> str:
    tower = tower_name(event.tower)
    if not event.found:
        return tr("Nobody comes out from under {tower}", tower=tower)
    if event.entered:
        return tr("Wizard from under {tower} **into Ravenskeep**", tower=tower)
    # Translators: A trapped wizard rises to the top of the stack on a numbered space.
    return tr("Wizard from under {tower} to the top of {space}", tower=tower, space=event.space)


def _earnings(rules: Rules, voice: Voice, event: Movement) -> list[str]:
    """Who gained a potion by the move, if anyone did."""
    if not isinstance(event, TowerMoved) or not event.potions:
        return []
    earner, *others = event.potions
    if rules.published and earner == voice.reader:
        return [tr_context("what a moving tower does", "fills your bottle (+1 potion)")]
    if rules.published:
        return [
            tr_context(
                "what a moving tower does", "fills {name}'s bottle (+1 potion)", name=voice.name(earner)
            )
        ]
    if others:
        return [tr("+1 potion for each player trapped")]
    if earner == voice.reader:
        return [tr("+1 potion for you")]
    return [tr("+1 potion for {name}", name=voice.name(earner))]
