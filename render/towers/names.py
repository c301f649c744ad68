"""What the towers, cards and spells are called, in the reader's language."""

from engine.towers.actions import SpellKey
from engine.towers.content import Card
from engine.towers.rules import Rules
from engine.towers.track import KEEP, SPACES
from render.kit.palette import SEATS
from words import Phrase, tr, tr_context, tr_plural

_SPELL_NAMES: dict[SpellKey, Phrase] = {
    "advance_wizard": Phrase.in_context("a spell", "Advance a wizard"),
    "advance_tower": Phrase.in_context("a spell", "Advance a tower"),
    # Translators: It blows a wizard backwards.
    "headwind_wizard": Phrase.in_context("a spell", "Headwind, wizard"),
    # Translators: It blows a tower backwards.
    "headwind_tower": Phrase.in_context("a spell", "Headwind, tower"),
    "nudge": Phrase.in_context("a spell", "Nudge Ravenskeep"),
    "swap": Phrase.in_context("a spell", "Swap towers"),
    "free": Phrase.in_context("a spell", "Free a wizard"),
    # Translators: One wizard takes another along on its move.
    "piggyback": Phrase.in_context("a spell", "Piggyback"),
}
_SPELL_TEXTS: dict[SpellKey, Phrase] = {
    "advance_wizard": Phrase("Any visible wizard, a rival's too, steps 1 forward."),
    "advance_tower": Phrase("A tower moves 2 forward."),
    "headwind_wizard": Phrase("Any visible wizard, a rival's too, steps 1 back."),
    "headwind_tower": Phrase("A tower moves 2 back."),
    "nudge": Phrase("Ravenskeep hops either way to the next space with no wizard on top."),
    "swap": Phrase("Two top towers trade places, with their riders."),
    "free": Phrase("Your wizard directly under a tower rises to the top of the stack."),
    "piggyback": Phrase("A second wizard of yours joins a card's wizard move."),
}


def spell_name(spell: SpellKey) -> str:
    return str(_SPELL_NAMES[spell])


def spell_text(rules: Rules, spell: SpellKey) -> str:
    """What a spell does under these rules, in one sentence."""
    if spell == "swap" and rules.swap_distance:
        return tr_plural(
            "Two top towers {count} space apart trade places, with their riders.",
            "Two top towers {count} spaces apart trade places, with their riders.",
            rules.swap_distance,
        )
    return str(_SPELL_TEXTS[spell])


def tower_name(tower: int) -> str:
    """Ravenskeep, or a tag such as "T3", which is the same in every language."""
    # Translators: The black castle that the wizards of Wandering Towers race to enter.
    return tr("Ravenskeep") if tower == KEEP else f"T{tower}"


def tower_on(tower: int, space: int) -> str:
    # Translators: A tower and the numbered space where it stands, such as "T3 on 7".
    return tr("{tower} on {space}", tower=tower_name(tower), space=space)


def card_name(card: Card) -> str:
    if card.moves == "either":
        # Translators: A card that moves either piece as far as a die shows.
        return tr_plural("Wizard or tower, {count} die", "Wizard or tower, {count} dice", card.rolls)
    if card.moves == "wizard":
        # Translators: A card that moves a wizard as far as a die shows.
        return tr_plural("Wizard, {count} die", "Wizard, {count} dice", card.rolls)
    if card.moves == "tower":
        # Translators: A card that moves a tower as far as a die shows.
        return tr_plural("Tower, {count} die", "Tower, {count} dice", card.rolls)
    if card.wizard and card.tower:
        return tr_context(
            "a card that moves a piece so many spaces",
            "Wizard {wizard_steps} or tower {tower_steps}",
            wizard_steps=card.wizard,
            tower_steps=card.tower,
        )
    if card.wizard:
        return tr_context("a card that moves a piece so many spaces", "Wizard {steps}", steps=card.wizard)
    return tr_context("a card that moves a piece so many spaces", "Tower {steps}", steps=card.tower)


def colour_of(seat: int) -> str:
    return SEATS[seat].name


def journey(start: int, by: int) -> str:
    return tr_context(
        "a move between numbered spaces", "{start} to {end}", start=start, end=(start + by) % SPACES
    )


def potions(count: int) -> str:
    return tr_plural("{count} potion", "{count} potions", count)


def times(count: int) -> str:
    """What follows a name to say how many there are: " ×2", or nothing for one."""
    return f" ×{count}" if count > 1 else ""
