"""The game in five lines, for each rule set."""

from engine.towers.rules import Rules
from words import Phrase, tr

RACE_PRIMER = Phrase(
    "Be first to get all your wizards into Ravenskeep, the black castle, by landing on it exactly.\n"
    "Play one card or two a turn. Each moves a wizard of yours, any tower or Ravenskeep clockwise.\n"
    "A tower carries all that is on it, traps the wizards it lands on and frees those it leaves.\n"
    "Whoever is trapped is paid a potion, and potions buy spells.\n"
    "Press a card, then a piece. **Take back** undoes it, and **Send turn** passes play on."
)
_PUBLISHED_PRIMER = Phrase(
    "Fill all your bottles, and land all your wizards exactly on Ravenskeep, the black castle.\n"
    "Play two cards a turn. Each moves a wizard of yours, or any tower, clockwise.\n"
    "A tower carries all that is on it, traps the wizards it lands on and frees those it leaves.\n"
    "Trap anyone and you fill a bottle with a potion, which buys spells. "
    "When a wizard enters, your turn ends and Ravenskeep flies on.\n"
    "Press a card, then a piece. **Take back** undoes it, and **Send turn** passes play on."
)


def primer(rules: Rules) -> str:
    lines = [str(_PUBLISHED_PRIMER if rules.published else RACE_PRIMER)]
    if rules.memory:
        lines.append(
            tr("Trapped wizards are hidden, so remember where they are. Moving a tower cannot be taken back.")
        )
    return "\n".join(lines)
