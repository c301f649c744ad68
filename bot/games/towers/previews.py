"""What a move would bring, in the few words that a button has room for."""

from dataclasses import dataclass

from msgspec import structs

from bot.games.towers.effects import RIDES, TRAPS, TRAPS_AND_PAYS, Fact, effects
from bot.games.towers.narration import tower_to
from bot.games.towers.wording import Voice
from engine.towers.events import (
    KeepMoved,
    Movement,
    Searched,
    TowerMoved,
    TowersEvent,
    TowersSwapped,
    WizardMoved,
)
from engine.towers.rules import Rules
from engine.towers.scoring import finishers
from engine.towers.state import Position, View
from engine.towers.track import SPACES
from render.towers.names import tower_name
from words import series, tr, tr_context, tr_plural


@dataclass(frozen=True, slots=True)
class Preview:
    """A move, such as "T3 to 9", and the facts that follow from it, the weightiest first."""

    move: str
    facts: list[Fact]

    @property
    def whole(self) -> str:
        return self._with([fact.whole for fact in self.facts])

    def versions(self) -> list[str]:
        """The whole preview, then ever shorter ones, whose "…" says that there is more to know."""
        if not self.facts:
            return [self.move]
        wholes = [fact.whole for fact in self.facts]
        fewer = [wholes[:count] for count in range(len(wholes) - 1, 0, -1)]
        vaguer = [[version] for version in self.facts[0].shorter]
        return [self.whole, *(f"{self._with(facts)}…" for facts in (*fewer, *vaguer, []))]

    def _with(self, facts: list[str]) -> str:
        return f"{self.move}: {series(facts)}" if facts else self.move


def preview_of(rules: Rules, voice: Voice, view: View, after: Position, events: list[TowersEvent]) -> Preview:
    """Word the events that the mover can foresee, which lead from `view` to `after`."""
    event, *flights = [event for event in events if isinstance(event, Movement)]
    move, facts = _move(voice, after, event), _facts(rules, voice, after, event)
    if after.ending:
        winner = finishers(rules, after)[0]
        if winner == voice.reader:
            return Preview(move, [Fact(tr_context("what a move would bring", "you win!"))])
        return Preview(tr("{name} wins!", name=voice.name(winner)), [])
    if after.turn.phase != "closed":
        return Preview(move, facts + _for_the_mover(view, after, event))
    facts.append(Fact(tr_context("what a move would bring", "ends the turn")))
    if flights:
        facts.append(Fact(tr("Ravenskeep flies to {space}", space=after.track.keep)))
    return Preview(move, facts)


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
        case WizardMoved():
            return _wizard_facts(rules, after, event)
        case TowerMoved() if event.potions:
            return _paying_facts(rules, voice, event)
        case TowersSwapped(spaces=(here, there)):
            crowds = [(after.track.visible[space], space) for space in (there, here)]
            return [RIDES.on(voice, crowd, space=space) for crowd, space in crowds if crowd]
        case Searched(entered=True) if not rules.memory:
            # Translators: Your wizard goes into Ravenskeep.
            return [Fact(tr_context("what a move would bring", "you enter"))]
        case Searched() if not rules.memory:
            return [Fact(tr_context("what a move would bring", "frees you"))]
    return effects(voice, event)


def _wizard_facts(rules: Rules, after: Position, event: WizardMoved) -> list[Fact]:
    facts = []
    if event.count > 1:
        facts.append(Fact(tr_plural("−{count} potion", "−{count} potions", rules.costs["piggyback"])))
    if not event.entered:
        steps = (after.track.keep - event.start - event.by) % SPACES
        # Translators: On a button: how many spaces from Ravenskeep a wizard would be after its move.
        facts.append(Fact(tr_plural("{count} away", "{count} away", steps)))
    return facts


def _paying_facts(rules: Rules, voice: Voice, event: TowerMoved) -> list[Fact]:
    """The facts of a tower's move that earns a potion. That comes first, so that short labels keep it."""
    rest = effects(voice, structs.replace(event, trapped=()))
    if rules.published:
        return [
            Fact(tr_context("what a move would bring", "+1 potion")),
            TRAPS.on(voice, event.trapped),
            *rest,
        ]
    pays = TRAPS_AND_PAYS.on(voice, event.trapped)
    return [Fact(pays.whole, (*pays.shorter, str(TRAPS.unnamed))), *rest]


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
