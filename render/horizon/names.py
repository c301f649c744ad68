"""What the game's pieces are called, in the reader's language. Logic goes by their keys and numbers."""

from engine.horizon.goods import Good
from engine.horizon.quest_book import Skill
from engine.horizon.rules import Rules
from engine.horizon.state import Source
from words import Phrase, tr_content

_SHIPS = (
    # Translators: Ships' names fill "the {ship}". An article that varies can go in each name instead.
    Phrase.in_context("a ship's name", "Condor"),
    Phrase.in_context("a ship's name", "Falcon"),
    Phrase.in_context("a ship's name", "Eagle"),
    Phrase.in_context("a ship's name", "Vulture"),
)
_GOODS: dict[Good, Phrase] = {
    "wood": Phrase.in_context("a trade good", "wood"),
    "fish": Phrase.in_context("a trade good", "fish"),
    "iron": Phrase.in_context("a trade good", "iron"),
    "gems": Phrase.in_context("a trade good", "gems"),
}
_SKILLS: dict[Skill, Phrase] = {
    "navigation": Phrase.in_context("a crew's skill", "navigation"),
    "combat": Phrase.in_context("a crew's skill", "combat"),
    "diplomacy": Phrase.in_context("a crew's skill", "diplomacy"),
    "lore": Phrase.in_context("a crew's skill", "lore"),
    "medicine": Phrase.in_context("a crew's skill", "medicine"),
    "craft": Phrase.in_context("a crew's skill", "craft"),
    "stealth": Phrase.in_context("a crew's skill", "stealth"),
    "survival": Phrase.in_context("a crew's skill", "survival"),
}
_SOURCES: dict[Source, Phrase] = {
    "trade": Phrase.in_context("where points came from", "trade"),
    "quests": Phrase.in_context("where points came from", "quests"),
    "bought": Phrase.in_context("where points came from", "bought"),
    "reputation": Phrase.in_context("where points came from", "reputation"),
    "crew": Phrase.in_context("where points came from", "crew"),
}
_COMPASS_LETTERS = {
    "N": Phrase.in_context("north on a compass, in one character", "N"),
    "E": Phrase.in_context("east on a compass, in one character", "E"),
    "S": Phrase.in_context("south on a compass, in one character", "S"),
    "W": Phrase.in_context("west on a compass, in one character", "W"),
}


def ship_name(seat: int) -> str:
    return str(_SHIPS[seat])


def good_name(good: Good) -> str:
    return str(_GOODS[good])


def skill_name(skill: Skill) -> str:
    return str(_SKILLS[skill])


def source_name(source: Source) -> str:
    return str(_SOURCES[source])


def compass_letter(side: str) -> str:
    return str(_COMPASS_LETTERS[side])


def port_name(rules: Rules, port: int) -> str:
    return tr_content(rules.ports[port].name)


def member_name(rules: Rules, card: int) -> str:
    return tr_content(rules.cards[card].name)
