"""The game in five lines, for each rule set, and how each differs from the other."""

from collections.abc import Sequence

from bot.games.fitting import lines
from engine.towers.rules import Rules
from words import Phrase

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
_RACE_DIFFERENCES = Phrase(
    "**This match has the race rules.** Unlike the published ones:\n"
    "- The first with every wizard inside wins at once. There are no bottles or dice.\n"
    "- A trap pays a potion to whoever is **trapped**.\n"
    "- Play one card or two, and play on after a wizard enters.\n"
    "- Ravenskeep never flies on, but a tower card can move it."
)
_PUBLISHED_DIFFERENCES = Phrase(
    "**This match has the published rules.** Unlike the race:\n"
    "- To finish you must also fill every bottle. Trap anyone, and **you** fill one and get the potion.\n"
    "- Play two cards a turn, or discard. Some cards roll a die.\n"
    "- When a wizard enters, your turn ends and Ravenskeep flies to the next free shield.\n"
    "- No card can choose Ravenskeep, but it rides on a tower."
)
_MEMORY = Phrase(
    "Trapped wizards are hidden, so remember where they are. Moving a tower cannot be taken back."
)


def primer(rules: Rules) -> str:
    return lines(str(_PUBLISHED_PRIMER if rules.published else RACE_PRIMER), str(_MEMORY) * rules.memory)


def differences(rules: Rules, new_options: Sequence[str]) -> str:
    rule_set = _PUBLISHED_DIFFERENCES if rules.published else _RACE_DIFFERENCES
    return lines(
        str(rule_set) if "rules" in new_options else "",
        str(_MEMORY) if rules.memory and "memory" in new_options else "",
    )
