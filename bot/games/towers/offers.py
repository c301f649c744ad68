"""Each legal action as a player is offered it: a choice, a label, and its result as far as they can know."""

from dataclasses import dataclass, replace

from bot.games import fitting
from bot.games.contract import LABEL_LIMIT
from bot.games.towers.previews import Preview, preview_of
from bot.games.towers.wording import Voice
from bot.ui.message import Button
from engine.towers.actions import Action, Cast, Discard, DiscardHand, MoveTower, MoveWizard, Push, Roll
from engine.towers.events import Searched, TowerMoved
from engine.towers.forecast import peeks, preview
from engine.towers.rules import Rules
from engine.towers.state import Position, View
from words import tr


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


def marked_final(label: str) -> str:
    # Translators: Marks a button whose move cannot be taken back. {move} is the rest of its label.
    return tr("{move} (final)", move=label)


@dataclass(frozen=True, slots=True)
class Offer:
    """A move that the panel or the autocomplete offers."""

    action: Action
    result: str
    """The move and all that it brings, as message text."""
    preview: Preview
    """The same for a label, with shorter names and no markdown."""
    final: bool
    """Whether it cannot be taken back."""
    enters: bool
    """Whether it takes one of the player's own wizards inside."""
    helps: bool
    """Whether it frees one of their wizards or earns them a potion."""
    pays_the_trapped: bool

    def label(self, limit: int = LABEL_LIMIT, card: str = "") -> str:
        """As much of the result as fits the limit, with the name of a card in brackets if one is given."""
        versions = [f"{each} ({card})" if card else each for each in self.preview.versions()]
        return fitting.label(*map(self._marked, versions), limit=limit)

    @property
    def abridged(self) -> bool:
        """Whether its button leaves out some of the result."""
        return bool(self.preview.facts) and len(self._marked(self.preview.whole)) > LABEL_LIMIT

    @property
    def button(self) -> Button:
        bare = self.preview.move if self.preview.facts else ""
        return Button(
            self.label(), choice_of(self.action), "success" if self.enters else "primary", bare_label=bare
        )

    def _marked(self, label: str) -> str:
        return marked_final(label) if self.final else label


def offer(rules: Rules, voice: Voice, view: View, action: Action) -> Offer:
    """Foresee and word an action that moves a piece."""
    after, events = preview(rules, view, action)
    me = view.mover
    paid = [seat for event in events if isinstance(event, TowerMoved) for seat in event.potions]
    return Offer(
        action,
        preview_of(rules, voice, view, after, events).whole,
        preview_of(rules, replace(voice, label=True), view, after, events),
        final=bool(after.ending) or peeks(rules, action),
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
