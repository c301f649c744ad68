"""What a move does to the wizards in its way, as short labels such as "traps you and Ada ×2"."""

from collections import Counter
from dataclasses import dataclass

from bot.games.towers.wording import Voice
from engine.towers.events import KeepMoved, TowerMoved, TowersEvent
from engine.towers.track import KEEP, Crowd
from render.towers.names import times
from words import Phrase, all_of, tr_context, tr_plural


@dataclass(frozen=True, slots=True)
class Fact:
    """One thing that a move does, as an item of a list."""

    whole: str
    shorter: tuple[str, ...] = ()
    """Versions that say less, the longest first, for a button with no room for the whole."""
    vital: bool = False
    """Whether a player must know it before pressing, as they must a cost."""

    @property
    def shortest(self) -> str:
        return min((self.whole, *self.shorter), key=len)


@dataclass(frozen=True, slots=True)
class Effect:
    """The labels for one thing that can befall a crowd, by whether the reader is in it and with whom."""

    rivals: Phrase
    you: Phrase
    you_and_one: Phrase
    you_and_two: Phrase
    unnamed: Phrase | None = None

    def on(self, voice: Voice, crowd: Crowd, **blanks: object) -> Fact:
        """The effect on that crowd. Its shorter versions name only the first owner, and then nobody."""
        first = voice.reader if voice.reader is not None and voice.reader in crowd else crowd[0]
        whole, *shorter = (
            self._label(voice, part, blanks) for part in (crowd, (first,) * crowd.count(first), (first,))
        )
        return Fact(whole, (*shorter, str(self.unnamed)) if self.unnamed else tuple(shorter))

    def _label(self, voice: Voice, crowd: Crowd, blanks: dict[str, object]) -> str:
        """Name each wizard's owner, or count the rivals' wizards if their owners are too many."""
        others = tuple(owner for owner in crowd if owner != voice.reader)
        if not (mine := len(crowd) - len(others)):
            return self.rivals.fill(names=rivals(voice, crowd), **blanks)
        names = _names(voice, others)
        if _too_many(voice, crowd):
            # Translators: Other players' wizards, as in "traps you and 3 more".
            names = [tr_plural("{wizards} more", "{wizards} more", len(others), wizards=len(others))]
        phrase = (self.you, self.you_and_one, self.you_and_two)[len(names)]
        return phrase.fill(times=times(mine), **dict(zip(("name", "other"), names, strict=False)), **blanks)


def rivals(voice: Voice, crowd: Crowd) -> str:
    """Other players' wizards, by their owners' names or, if those are too many, by their number."""
    if _too_many(voice, crowd):
        return tr_plural("{count} wizard", "{count} wizards", len(crowd))
    return all_of(_names(voice, crowd))


def _names(voice: Voice, crowd: Crowd) -> list[str]:
    return [voice.name(owner) + times(count) for owner, count in Counter(crowd).items()]


def _too_many(voice: Voice, crowd: Crowd) -> bool:
    return len(set(crowd)) > (2 if voice.label else 3)


TRAPS = Effect(
    # Translators: {names} is "Ada and Ben ×2", or "5 wizards".
    rivals=Phrase.in_context("what a moving tower does", "traps {names}"),
    # Translators: {times} is empty, or " ×2" for two of your wizards.
    you=Phrase.in_context("what a moving tower does", "traps you{times}"),
    # Translators: {times} is empty or " ×2". {name} is "Ada", or "3 more".
    you_and_one=Phrase.in_context("what a moving tower does", "traps you{times} and {name}"),
    # Translators: {times} is empty, or " ×2" for two of your wizards.
    you_and_two=Phrase.in_context("what a moving tower does", "traps you{times}, {name} and {other}"),
    # Translators: For a button with no room to say whom.
    unnamed=Phrase.in_context("what a moving tower does", "traps"),
)
FREES = Effect(
    # Translators: {names} is "Ada and Ben ×2", or "5 wizards".
    rivals=Phrase.in_context("what a moving tower does", "frees {names}"),
    # Translators: {times} is empty, or " ×2" for two of your wizards.
    you=Phrase.in_context("what a moving tower does", "frees you{times}"),
    # Translators: {times} is empty or " ×2". {name} is "Ada", or "3 more".
    you_and_one=Phrase.in_context("what a moving tower does", "frees you{times} and {name}"),
    # Translators: {times} is empty, or " ×2" for two of your wizards.
    you_and_two=Phrase.in_context("what a moving tower does", "frees you{times}, {name} and {other}"),
    # Translators: For a button with no room to say whom.
    unnamed=Phrase.in_context("what a moving tower does", "frees"),
)
CARRIES = Effect(
    # Translators: {names} is "Ada and Ben ×2", or "5 wizards".
    rivals=Phrase.in_context("what a moving tower does", "carries {names}"),
    # Translators: {times} is empty, or " ×2" for two of your wizards.
    you=Phrase.in_context("what a moving tower does", "carries you{times}"),
    # Translators: {times} is empty or " ×2". {name} is "Ada", or "3 more".
    you_and_one=Phrase.in_context("what a moving tower does", "carries you{times} and {name}"),
    # Translators: {times} is empty, or " ×2" for two of your wizards.
    you_and_two=Phrase.in_context("what a moving tower does", "carries you{times}, {name} and {other}"),
    # Translators: For a button with no room to say whom.
    unnamed=Phrase.in_context("what a moving tower does", "carries"),
)
RIDES = Effect(
    # Translators: {names} is "Ada and Ben ×2", or "5 wizards".
    rivals=Phrase.in_context("where a swap of towers takes wizards", "{names} to {space}"),
    # Translators: {times} is empty, or " ×2" for two of your wizards.
    you=Phrase.in_context("where a swap of towers takes wizards", "you{times} to {space}"),
    # Translators: {times} is empty or " ×2". {name} is "Ada", or "3 more".
    you_and_one=Phrase.in_context("where a swap of towers takes wizards", "you{times} and {name} to {space}"),
    # Translators: {times} is empty, or " ×2" for two of your wizards.
    you_and_two=Phrase.in_context(
        "where a swap of towers takes wizards", "you{times}, {name} and {other} to {space}"
    ),
)


def effects(voice: Voice, event: TowersEvent) -> list[Fact]:
    """What a move does beyond moving its piece, the weightiest first."""
    if isinstance(event, KeepMoved):
        return [FREES.on(voice, event.freed)] if event.freed else []
    if not isinstance(event, TowerMoved):
        return []
    crowds = ((TRAPS, event.trapped), (FREES, event.freed), (CARRIES, event.riders))
    facts = [effect.on(voice, crowd) for effect, crowd in crowds if crowd]
    if event.with_keep and event.tower != KEEP:
        # Translators: The castle stands on the tower, and rides along.
        facts.insert(0, Fact(tr_context("what a moving tower does", "takes Ravenskeep")))
    return facts
