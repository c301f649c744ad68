"""What Seeker's spells, directions and books are called, in messages and pictures alike."""

from dataclasses import dataclass

from engine.seeker.content import Colour, SpellName
from engine.seeker.spells import SPELLS
from words import Phrase, tr_context


@dataclass(frozen=True, slots=True)
class _Card:
    title: Phrase
    text: Phrase
    fine_print: Phrase


_CARDS: dict[SpellName, _Card] = {
    "blink": _Card(
        # Translators: It teleports a wizard. Keep each spell's name to one short word, for buttons.
        Phrase.in_context("a spell in Seeker", "Blink"),
        Phrase("Set a wizard down on any empty square before it moves."),
        Phrase("The wizard then makes its move from there. Set down on a portal, it may jump first."),
    ),
    "veer": _Card(
        # Translators: It changes a wizard's direction.
        Phrase.in_context("a spell in Seeker", "Veer"),
        Phrase("Send one wizard in any direction you like."),
        Phrase("Your other wizard still follows your card."),
    ),
    "phase": _Card(
        # Translators: It lets a wizard pass through walls, like a ghost.
        Phrase.in_context("a spell in Seeker", "Phase"),
        Phrase("One wizard slides through walls and mirrors on this move."),
        Phrase("Books, rivals and portals act as usual, and so does a rival's Rebound."),
    ),
    "leap": _Card(
        # Translators: It hops over a book or a rival. Use another word than for a portal's "jump".
        Phrase.in_context("a spell in Seeker", "Leap"),
        Phrase("One wizard skips the first book or rival in its way."),
        Phrase("It uses no portal on that square. If a wall holds it there, it takes the prize after all."),
    ),
    "root": _Card(
        # Translators: A wizard takes root, and does not move.
        Phrase.in_context("a spell in Seeker", "Root"),
        Phrase("One wizard gives up its move, and you draw two spells."),
        Phrase("The wizard stays where it is. You may cast the new spells at once if you play by hand."),
    ),
    "beckon": _Card(
        # Translators: It calls a nearby book to a wizard.
        Phrase.in_context("a spell in Seeker", "Beckon"),
        Phrase("Collect a book next to one of your wizards, unless a barrier is between."),
        Phrase("It reaches north, east, south and west, across the edge too. Purple and blue act as usual."),
    ),
    "switch": _Card(
        # Translators: It swaps two books.
        Phrase.in_context("a spell in Seeker", "Switch"),
        Phrase("Two books of different colours on the board trade places."),
        Phrase("Use it to put a better book in your path, or a red one in a rival's."),
    ),
    "hex": _Card(
        # Translators: A curse, which gives a rival a bad book.
        Phrase.in_context("a spell in Seeker", "Hex"),
        Phrase("Put your highest red book on top of a rival's stack."),
        Phrase("Nobody draws a spell for it. If it fills the rival's stack, the game ends with this round."),
    ),
    "twist": _Card(
        # Translators: It rotates a tile of the board.
        Phrase.in_context("a spell in Seeker", "Twist"),
        Phrase("Turn the tile under one of your wizards a quarter clockwise, with all that is on it."),
        Phrase(
            "Books, barriers, portals and wizards all turn. A wizard in mid-move keeps its compass heading."
        ),
    ),
    "ward": _Card(
        # Translators: A shield against theft.
        Phrase.in_context("a spell in Seeker", "Ward"),
        Phrase("The rival wizard now moving cannot rob you."),
        Phrase("The wizard still stops, and robs anyone else there. You draw no spell."),
    ),
    "bury": _Card(
        # Translators: It hides a book at the bottom of a stack.
        Phrase.in_context("a spell in Seeker", "Bury"),
        Phrase("Your top book goes to the bottom of your stack."),
        Phrase("A thief then gets the book that was second."),
    ),
    "rebound": _Card(
        # Translators: It bounces a rival's wizard back.
        Phrase.in_context("a spell in Seeker", "Rebound"),
        Phrase("The rival wizard now moving turns back."),
        Phrase("It acts like a mirror. A wizard about to jump through a portal does not jump."),
    ),
}
_DIRECTIONS = (
    # Translators: A noun. It is a button's label, and fills {direction} in "Ada went {direction}".
    Phrase.in_context("a direction in Seeker", "North"),
    Phrase.in_context("a direction in Seeker", "East"),
    Phrase.in_context("a direction in Seeker", "South"),
    Phrase.in_context("a direction in Seeker", "West"),
)
_COMPASS_LETTERS = (
    Phrase.in_context("north on a compass, in one character", "N"),
    Phrase.in_context("east on a compass, in one character", "E"),
    Phrase.in_context("south on a compass, in one character", "S"),
    Phrase.in_context("west on a compass, in one character", "W"),
)
_COLOURS: dict[Colour, Phrase] = {
    # Translators: A noun that stands for a book of that colour, as in "took red + green" and "2 red".
    "red": Phrase.in_context("a book's colour, within a sentence", "red"),
    "green": Phrase.in_context("a book's colour, within a sentence", "green"),
    "purple": Phrase.in_context("a book's colour, within a sentence", "purple"),
    "blue": Phrase.in_context("a book's colour, within a sentence", "blue"),
    "gold": Phrase.in_context("a book's colour, within a sentence", "gold"),
}
_COLOUR_TITLES: dict[Colour, Phrase] = {
    "red": Phrase.in_context("a book's colour, as a heading", "Red"),
    "green": Phrase.in_context("a book's colour, as a heading", "Green"),
    "purple": Phrase.in_context("a book's colour, as a heading", "Purple"),
    "blue": Phrase.in_context("a book's colour, as a heading", "Blue"),
    "gold": Phrase.in_context("a book's colour, as a heading", "Gold"),
}


def spell_title(spell: SpellName) -> str:
    return str(_CARDS[spell].title)


def spell_text(spell: SpellName) -> str:
    """The sentence on the spell's card."""
    return str(_CARDS[spell].text)


def spell_fine_print(spell: SpellName) -> str:
    """The rulings on the spell that do not fit its card."""
    return str(_CARDS[spell].fine_print)


def spell_timing(spell: SpellName) -> str:
    """When the spell can be cast, as the banner on its card says it."""
    if SPELLS[spell].timing == "own_turn":
        return tr_context("when a spell can be cast", "On your turn")
    return tr_context("when a spell can be cast", "At any time")


def direction_name(direction: int) -> str:
    return str(_DIRECTIONS[direction])


def compass_letter(direction: int) -> str:
    return str(_COMPASS_LETTERS[direction])


def colour_name(colour: Colour) -> str:
    """A book's colour within a sentence, such as "red"."""
    return str(_COLOURS[colour])


def colour_title(colour: Colour) -> str:
    """A book's colour at the start of a line or label, such as "Red"."""
    return str(_COLOUR_TITLES[colour])
