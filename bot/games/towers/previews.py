"""What a move would bring, in the few words that a button has room for."""

from dataclasses import dataclass

from msgspec import structs

from bot.games.towers.effects import RIDES, TRAPS, Fact, effects, rivals
from bot.games.towers.narration import tower_to
from bot.games.towers.wording import Voice
from engine.towers.events import (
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
from engine.towers.scoring import finishers
from engine.towers.state import Position, View
from engine.towers.track import KEEP, SPACES
from render.towers.names import journey, tower_name
from words import headed, series, tr, tr_context, tr_plural


@dataclass(frozen=True, slots=True)
class Preview:
    """A move, such as "T3 to 9", and the facts that follow from it: the costs, and then the weightiest."""

    move: str
    facts: list[Fact]
    final: bool
    """Whether it cannot be taken back."""
    piece: str = ""
    """What stands for the move, such as "T3", where its costs leave no room for more."""

    @property
    def whole(self) -> str:
        return self._with(self.move, [fact.whole for fact in self.facts])

    @property
    def bare(self) -> str:
        return self._with(self.move, [])

    def versions(self, *, terse: bool = False) -> list[str]:
        """The whole preview, then ever shorter ones, whose "…" says that there is more to know.

        None has a gain unless it has every cost. If they are `terse`, none has a gain at all.
        """
        wholes = [fact.whole for fact in self.facts]
        vital = [fact.shortest for fact in self.facts if fact.vital]
        most = len(vital) if terse else len(wholes)
        lists = [wholes[:count] for count in range(most, max(1, len(vital)) - 1, -1)]
        if most:
            lists += [[version, *vital[1:]] for version in (self.facts[0].whole, *self.facts[0].shorter)]
        versions = [self._with(self.move, facts) for facts in lists]
        for count in range(len(vital), 0, -1):
            versions += [self._with(move, vital[:count]) for move in (self.move, self.piece) if move]
        return [each if each == self.whole else f"{each}…" for each in (*versions, self.bare)]

    def _with(self, move: str, facts: list[str]) -> str:
        move = marked_final(move) if self.final else move
        return headed(move, series(facts))


def marked_final(label: str) -> str:
    # Translators: Marks a button whose move cannot be taken back. {move} is the rest of its label.
    return tr("{move} (final)", move=label)


def preview_of(
    rules: Rules, voice: Voice, view: View, after: Position, events: list[TowersEvent], *, final: bool
) -> Preview:
    """Word the events that the mover can foresee, which lead from `view` to `after`."""
    event, *flights = [event for event in events if isinstance(event, Movement)]
    costs = [_price(rules, cast) for cast in events if isinstance(cast, SpellCast)]
    if after.ending:
        winner = finishers(rules, after)[0]
        # Translators: A button that takes the player's last wizard into Ravenskeep.
        move = tr("Enter and win") if winner == voice.reader else tr("{name} wins!", name=voice.name(winner))
        return Preview(move, costs, final)
    facts = _facts(rules, voice, after, event)
    if after.turn.phase != "closed":
        facts += _for_the_mover(view, after, event)
    else:
        # Translators: No more cards or spells can be played this turn.
        costs.insert(0, Fact(tr_context("what a move would bring", "ends turn"), vital=True))
        facts += [Fact(tr("Ravenskeep flies to {space}", space=after.track.keep))] * len(flights)
    harms, rest = ([fact for fact in facts if fact.vital is vital] for vital in (True, False))
    piece = tower_name(event.tower) if isinstance(event, TowerMoved | Searched) else ""
    piece = tower_name(KEEP) if isinstance(event, KeepMoved) else piece
    return Preview(_move(voice, after, event), [*harms, *costs, *rest], final, piece)


def on_its_card(preview: Preview, card: str, event: Movement, *, wins: bool) -> Preview:
    """The preview of a card's only move, for the card's own button: "Wizard 3: 4 to 7"."""
    move, shorter = preview.move, list[str]()
    if wins:
        move = tr_context("what a move would bring", "you win!")
    elif isinstance(event, WizardMoved) and event.entered:
        # Translators: On a card's button. Your wizard goes from a numbered space into Ravenskeep.
        move = tr_context("what a move would bring", "enter from {space}", space=event.start)
        shorter.append(tr_context("what a move would bring", "you enter"))
    elif isinstance(event, WizardMoved):
        move = journey(event.start, event.by)
    costs = [fact for fact in preview.facts if fact.vital]
    rest = [fact for fact in preview.facts if not fact.vital and isinstance(event, TowerMoved)]
    return Preview(card, [*costs, Fact(move, tuple(shorter), vital=True), *rest], preview.final)


def _price(rules: Rules, cast: SpellCast) -> Fact:
    return Fact(tr_plural("−{count} potion", "−{count} potions", rules.costs[cast.spell]), vital=True)


def _move(voice: Voice, after: Position, event: Movement) -> str:
    match event:
        case WizardMoved():
            return _wizard_move(voice, event)
        case TowerMoved(tower=tower, start=start, by=by):
            return tower_to(tower, (start + by) % SPACES)
        case KeepMoved(by=by) if by > 0:
            # Translators: A button that moves the castle forwards to a numbered space.
            return tr("Ravenskeep on to {space}", space=after.track.keep)
        case KeepMoved():
            # Translators: A button that moves the castle backwards to a numbered space.
            return tr("Ravenskeep back to {space}", space=after.track.keep)
        case TowersSwapped(towers=(one, other)):
            # Translators: A button. Both blanks are towers, such as "T3".
            return tr("Swap {tower} and {other}", tower=tower_name(one), other=tower_name(other))
    # Translators: A button that chooses where to look for a trapped wizard, such as "Under T3 on 7".
    return tr("Under {tower} on {space}", tower=tower_name(event.tower), space=event.space)


def _wizard_move(voice: Voice, event: WizardMoved) -> str:
    start, end, name = event.start, (event.start + event.by) % SPACES, voice.name(event.owner)
    if event.entered and event.count > 1:
        # Translators: A button that takes two wizards from a numbered space into Ravenskeep.
        return tr("Two in from {space}", space=start)
    if event.entered and event.owner == event.seat:
        # Translators: A button that takes your wizard from a numbered space into Ravenskeep.
        return tr("Enter from {space}", space=start)
    if event.entered:
        # Translators: A button that takes a rival's wizard from a numbered space into Ravenskeep.
        return tr("{name} in from {space}", name=name, space=start)
    if event.count > 1:
        # Translators: Short for "Two wizards from 4 to 7".
        return tr_context("a move between numbered spaces", "Two from {start} to {end}", start=start, end=end)
    if event.owner == event.seat:
        return tr_context(
            "a move between numbered spaces", "Wizard from {start} to {end}", start=start, end=end
        )
    # Translators: Short for "Ada's wizard from 4 to 5".
    return tr_context(
        "a move between numbered spaces", "{name} from {start} to {end}", name=name, start=start, end=end
    )


def _facts(rules: Rules, voice: Voice, after: Position, event: Movement) -> list[Fact]:
    match event:
        case WizardMoved(entered=False):
            steps = (after.track.keep - event.start - event.by) % SPACES
            # Translators: On a button: how many spaces from Ravenskeep a wizard would be after its move.
            return [Fact(tr_plural("{count} away", "{count} away", steps))]
        case TowerMoved() if event.trapped:
            return _trapping_facts(rules, voice, event)
        case TowersSwapped(spaces=(here, there)):
            crowds = [(after.track.visible[space], space) for space in (there, here)]
            return [RIDES.on(voice, crowd, space=space) for crowd, space in crowds if crowd]
        case Searched(entered=True) if not rules.memory:
            # Translators: Your wizard goes into Ravenskeep.
            return [Fact(tr_context("what a move would bring", "you enter"))]
        case Searched() if not rules.memory:
            return [Fact(tr_context("what a move would bring", "frees you"))]
    return effects(voice, event)


def _trapping_facts(rules: Rules, voice: Voice, event: TowerMoved) -> list[Fact]:
    """The facts of a tower's move that traps. The mover's own wizards come first, and then the potion."""
    rest, traps = effects(voice, structs.replace(event, trapped=())), TRAPS.on(voice, event.trapped)
    gain = [Fact(tr_context("what a move would bring", "+1 potion"))] * (event.seat in event.potions)
    if event.seat in event.trapped:
        return [Fact(traps.whole, traps.shorter[:-1], vital=True), *gain, *rest]
    if rules.published:
        return [*gain, traps, *rest]
    # Translators: {names} is "Ada and Ben ×2", or "5 wizards".
    pays = tr_context(
        "a moving tower gives its captives a potion",
        "traps and pays {names}",
        names=rivals(voice, event.trapped),
    )
    return [Fact(pays, (traps.whole, *traps.shorter)), *rest]


def _for_the_mover(view: View, after: Position, event: Movement) -> list[Fact]:
    """What the move does to the mover's other wizards: those buried in the stack, and the nearest one."""
    me, facts = view.mover, []
    if isinstance(event, TowerMoved):
        landed = after.track.pile((event.start + event.by) % SPACES)
        moved = [tower for tower in landed if tower in view.track.pile(event.start)]
        if any(me in after.track.under[tower] for tower in moved[1:]):
            # Translators: Your wizard is trapped within the stack that moves, and stays trapped.
            facts.append(Fact(tr_context("what a moving tower does", "takes you along, buried")))
    if after.track.keep != view.track.keep and (spaces := after.track.spaces_with(me)):
        steps = min((after.track.keep - space) % SPACES for space in spaces)
        # Translators: On a button that moves Ravenskeep: how many spaces off your nearest wizard would be.
        facts.append(Fact(tr_plural("you {count} away", "you {count} away", steps)))
    return facts
