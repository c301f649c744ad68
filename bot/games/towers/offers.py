"""Each legal action as a player is offered it: a choice, a label, and its result as far as they can know."""

from dataclasses import dataclass, replace

from bot.games import fitting
from bot.games.contract import LABEL_LIMIT
from bot.games.towers.previews import Preview, on_its_card, preview_of
from bot.games.towers.wording import Voice
from bot.ui.message import Button
from engine.towers.actions import Action, Cast, Discard, DiscardHand, MoveTower, MoveWizard, Push, Roll
from engine.towers.events import Movement, Searched, TowerMoved
from engine.towers.forecast import peeks, preview
from engine.towers.rules import Rules
from engine.towers.state import Position, View


def choice_of(action: Action) -> str:
    match action:
        case MoveWizard(card, space, piggyback):
            return f"{'pair' if piggyback else 'wizard'}.{card}.{space}"
        case MoveTower(card, tower):
            return f"tower.{card}.{tower}"
        case Roll(card):
            return f"roll.{card}"
        case Discard(card):
            return f"discard.{card}"
        case DiscardHand():
            return "discard-hand"
        case Push(tower):
            return f"push.{tower}"
        case Cast(spell, target):
            return ".".join(["cast", spell, *map(str, target)])
    return "send"


@dataclass(frozen=True, slots=True)
class Offer:
    """A move that the panel or the autocomplete offers."""

    action: Action
    movement: Movement
    result: str
    """The move and all that it brings, as message text."""
    preview: Preview
    """The same for a label, with shorter names and no markdown."""
    enters: bool
    """Whether it takes one of the player's own wizards inside."""
    helps: bool
    """Whether it frees one of their wizards or earns them a potion."""
    pays_the_trapped: bool
    terse: bool = False
    """Whether its button names only the move and its costs, to make room for others."""

    def label(self, limit: int = LABEL_LIMIT, card: str = "") -> str:
        """As much of the result as fits the limit, with the name of a card in brackets if one is given."""
        versions = self.preview.versions(terse=self.terse)
        return fitting.label(*(f"{each} ({card})" if card else each for each in versions), limit=limit)

    def shortened(self) -> "Offer":
        """The offer with a terse button, unless what the move brings is worth the room."""
        match move := self.movement:
            case TowerMoved():
                weighty = bool(move.trapped) or move.with_keep or move.seat in move.riders
            case _:
                weighty = not isinstance(self.action, Cast)
        return replace(self, terse=not (self.enters or self.helps or weighty))

    @property
    def abridged(self) -> bool:
        """Whether its button leaves out some of the result."""
        return self.label() != self.preview.whole

    @property
    def hides_a_cost(self) -> bool:
        """Whether its button leaves out something that a player must know before pressing it."""
        label, vital = self.label(), (fact for fact in self.preview.facts if fact.vital)
        return not all(any(words in label for words in (fact.whole, *fact.shorter)) for fact in vital)

    @property
    def button(self) -> Button:
        bare = self.preview.bare if self.preview.facts else ""
        return Button(
            self.label(), choice_of(self.action), "success" if self.enters else "primary", bare_label=bare
        )


def offer(rules: Rules, voice: Voice, view: View, action: Action, card: str = "") -> Offer:
    """Foresee and word an action that moves a piece. With a `card`'s name, it is for that card's button."""
    after, events = preview(rules, view, action)
    me, final = view.mover, bool(after.ending) or peeks(rules, action)
    movement = next(event for event in events if isinstance(event, Movement))
    paid = movement.potions if isinstance(movement, TowerMoved) else ()
    told, labelled = (
        preview_of(rules, each, view, after, events, final=final)
        for each in (voice, replace(voice, label=True))
    )
    if card:
        told, labelled = (
            on_its_card(each, card, movement, wins=bool(after.ending)) for each in (told, labelled)
        )
    return Offer(
        action,
        movement,
        told.whole,
        labelled,
        enters=after.inside[me] > view.inside[me],
        helps=me in paid or _in_sight(after, me) > _in_sight(view, me),
        pays_the_trapped=bool(paid) and not rules.published,
    )


def _in_sight(position: Position, seat: int) -> int:
    return sum(crowd.count(seat) for crowd in position.track.visible)


def worth_offering(rules: Rules, view: View, action: Action) -> bool:
    """Whether to offer a legal action. A Free a wizard that plainly misses could only be a slip."""
    if rules.memory or not (isinstance(action, Cast) and action.spell == "free"):
        return True
    return any(isinstance(event, Searched) and event.found for event in preview(rules, view, action)[1])
