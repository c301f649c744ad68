"""The computer's levels in words: each one's name and character, and why a person meets the one they do."""

from bot.host.own_level import OwnLevel
from engine.levels import EIGHT_LEVELS, level_number
from words import Phrase, tr

_NAMES = {
    "easy": Phrase.in_context("a computer player's level", "easy"),
    "level2": Phrase.in_context("a computer player's level", "casual"),
    "level3": Phrase.in_context("a computer player's level", "keen"),
    "level4": Phrase.in_context("a computer player's level", "steady"),
    "normal": Phrase.in_context("a computer player's level", "normal"),
    "level6": Phrase.in_context("a computer player's level", "sharp"),
    "hard": Phrase.in_context("a computer player's level", "hard"),
    "level8": Phrase.in_context("a computer player's level", "master"),
    "random": Phrase.in_context("a computer player's level", "random"),
}
_CHARACTERS = {
    "easy": Phrase.in_context("a computer player", "Grabs the first good thing that it sees."),
    "level2": Phrase.in_context("a computer player", "Has a good idea now and then."),
    "level3": Phrase.in_context("a computer player", "Knows what to do, but its mind wanders."),
    "level4": Phrase.in_context("a computer player", "Plays sensibly, with the odd slip."),
    "normal": Phrase.in_context("a computer player", "Never careless, but lives in the present."),
    "level6": Phrase.in_context("a computer player", "Thinks ahead when the mood takes it."),
    "hard": Phrase.in_context("a computer player", "Thinks ahead on every move."),
    "level8": Phrase.in_context("a computer player", "Has learnt from thousands of its own games."),
    "random": Phrase.in_context("a computer player", "Moves without looking."),
}


def title(level: str) -> str:
    """A level's number and name, as a label or a line's first words."""
    if level not in EIGHT_LEVELS:
        return str(_NAMES[level])
    # Translators: a computer player's strength, such as "Level 1 (easy)".
    return tr("Level {number} ({name})", number=level_number(level), name=_NAMES[level])


def character(level: str) -> str:
    return str(_CHARACTERS[level])


def choices() -> dict[str, Phrase]:
    """The label of each value of `/play level:`."""
    return {
        # Translators: a computer player's strength, such as "Level 1 (easy)".
        f"level{number}": Phrase("Level {number} ({name})", number=number, name=_NAMES[level])  # not shown
        for number, level in enumerate(EIGHT_LEVELS, 1)
    }


def why(own: OwnLevel) -> str:
    """What the person's own level comes from, and what will move it."""
    if own.after == "win":
        return tr("Up to level {number}, after your win.", number=own.number)
    if own.after == "losses":
        return tr("Down to level {number}, after two losses. A win takes you up again.", number=own.number)
    if own.after == "loss":
        return tr("Level {number} again: a win takes you up, and another loss down.", number=own.number)
    if own.number == len(EIGHT_LEVELS):
        return tr("You have beaten the highest level, so here it is again.")
    return tr("The level follows you: up after a win, and down after two losses.")
