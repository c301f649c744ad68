"""What each spell needs of its target, in words: before it is cast, and after a plan for it has failed."""

from collections.abc import Sequence

from bot.games.seeker.wording import title
from engine.seeker.content import SpellName
from words import Phrase, all_of

_NEEDS_A_WIZARD = Phrase("{spell} needs a wizard that has yet to move.")
_NEEDS_A_THIEF = Phrase("{spell} works only while a rival's wizard is moving.")
_NEEDS: dict[SpellName, Phrase] = {
    "blink": Phrase(
        "{spell} needs a wizard that has yet to move, and a square with no book or wizard on it."
    ),
    "beckon": Phrase("{spell} needs a book right beside one of your wizards, with no barrier between."),
    "switch": Phrase("{spell} needs two squares with books of different colours."),
    "hex": Phrase("{spell} needs a red book in your stack."),
    "ward": _NEEDS_A_THIEF,
    "bury": Phrase("{spell} needs a book in your stack."),
    "rebound": _NEEDS_A_THIEF,
}
_LOST_ITS_WIZARD = Phrase.in_context("why a spell was not cast", "That wizard had no move left.")
_LOST: dict[SpellName, Phrase] = {
    # Translators: {squares} is one square, such as "C4".
    "blink": Phrase.in_context("why a spell was not cast", "{squares} was not free for that wizard."),
    # Translators: {squares} is one square, such as "C4".
    "beckon": Phrase.in_context("why a spell was not cast", "There was no book within reach on {squares}."),
    # Translators: {squares} is two squares, such as "C4 and F2".
    "switch": Phrase.in_context("why a spell was not cast", "{squares} no longer held two different books."),
    "hex": Phrase.in_context("why a spell was not cast", "You had no red book to give."),
}


def requirement(spell: SpellName) -> str:
    """A sentence such as "Hex needs a red book in your stack."."""
    return _NEEDS.get(spell, _NEEDS_A_WIZARD).fill(spell=title(spell))


def target_lost(spell: SpellName, squares: Sequence[str]) -> str:
    """A sentence on why a planned cast on these squares had no target when its moment came."""
    return _LOST.get(spell, _LOST_ITS_WIZARD).fill(squares=all_of(squares))
