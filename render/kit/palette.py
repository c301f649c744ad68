"""The colours that every picture shares, and the look of each seat."""

from dataclasses import dataclass

from words import Phrase

Colour = tuple[int, int, int]

BACKDROP: Colour = (20, 24, 33)
PANEL: Colour = (38, 45, 60)
RULE: Colour = (66, 76, 97)
INK: Colour = (248, 244, 232)
MUTED: Colour = (172, 181, 198)
GOLD: Colour = (255, 208, 84)
OUTLINE: Colour = (14, 15, 22)
WHITE: Colour = (255, 255, 255)


@dataclass(frozen=True, slots=True)
class SeatStyle:
    """The emoji has the seat's colour and its shape, so that text and pictures agree."""

    title: Phrase
    colour: Colour
    ink: Colour
    """For text and marks on top of `colour`."""
    shape: str
    emoji: str

    @property
    def name(self) -> str:
        """The colour's name, in the reader's language."""
        return str(self.title)

    @property
    def letter(self) -> str:
        """The name's initial, for a mark that is too small for a word."""
        return self.name[0]

    @property
    def emblem(self) -> Colour:
        """For the shape on top of `colour`. A small drop is like a diamond, so it alone is pale on pale."""
        return WHITE if self.shape == "drop" else self.ink


# The first four avoid the colours of Seeker's books, so that "red" never means two things.
SEATS = (
    SeatStyle(Phrase.in_context("a player's colour", "Orange"), (255, 138, 24), OUTLINE, "diamond", "🔶"),
    SeatStyle(Phrase.in_context("a player's colour", "Cyan"), (48, 204, 246), OUTLINE, "drop", "💧"),
    SeatStyle(Phrase.in_context("a player's colour", "Pink"), (232, 56, 140), WHITE, "flower", "🌸"),
    SeatStyle(Phrase.in_context("a player's colour", "White"), (250, 250, 250), OUTLINE, "square", "⬜"),
    SeatStyle(Phrase.in_context("a player's colour", "Yellow"), (250, 228, 40), OUTLINE, "star", "⭐"),
    SeatStyle(Phrase.in_context("a player's colour", "Violet"), (116, 72, 240), WHITE, "heart", "💜"),
)


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """The colour moved `share` of the way to the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def lighter(colour: Colour, share: float = 0.3) -> Colour:
    return mix(colour, WHITE, share)


def darker(colour: Colour, share: float = 0.3) -> Colour:
    return mix(colour, OUTLINE, share)
