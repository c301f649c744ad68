"""Spellbooks. Each shows on its cover what it scores, which also tells the colours apart."""

from PIL import Image

from engine.seeker.content import Colour as BookColour
from engine.seeker.content import Content
from render.kit.palette import OUTLINE, WHITE, Colour, darker, lighter
from render.kit.pen import Pen
from render.kit.shapes import shape
from render.kit.sprites import cached
from words import Phrase

COVERS: dict[BookColour, Colour] = {
    "red": (206, 36, 40),
    "green": (60, 196, 120),
    "purple": (132, 44, 160),
    "blue": (44, 112, 255),
    "gold": (255, 206, 48),
}
_INITIALS: dict[BookColour, Phrase] = {
    # Translators: One character on a book's cover. No two of the four colours may share one.
    "red": Phrase.in_context("the initial of red", "R"),
    "green": Phrase.in_context("the initial of green", "G"),
    "purple": Phrase.in_context("the initial of purple", "P"),
    "blue": Phrase.in_context("the initial of blue", "B"),
}
_DARK_LETTERED = ("green", "gold")
_PAGES = (250, 240, 212)
_GILT = (255, 226, 140)


def book(content: Content, colour: BookColour, scale: float = 1) -> Image.Image:
    """A book's sprite, which is 84 by 96 pixels at full scale."""
    return marked_book(colour, cover_mark(content, colour), scale)


def cover_mark(content: Content, colour: BookColour) -> str:
    """What a book scores or, if a host's figures would not tell the colours apart, its colour's initial."""
    points = content.books.points
    if colour == "gold":
        return ""
    distinct = len(set(points.values())) == len(points) and all(-9 <= each <= 99 for each in points.values())
    return str(points[colour]) if distinct else str(_INITIALS[colour])


@cached
def marked_book(colour: BookColour, mark: str, scale: float) -> Image.Image:
    pen, cover = Pen(84, 96, scale), COVERS[colour]
    pen.box((12, 14, 81, 94), (0, 0, 0, 70), 9)
    pen.box((9, 8, 75, 87), darker(cover, 0.4), 7, OUTLINE, 3)
    pen.box((14, 72, 74, 83), _PAGES, 4)
    pen.line([(19, 79), (72, 79)], darker(_PAGES, 0.3), 1.2)
    pen.box((9, 7, 75, 74), cover, 6)
    pen.box((9, 7, 20, 74), darker(cover, 0.3), 5)
    pen.box((20, 7, 22, 74), lighter(cover, 0.25))
    for y in (18, 60):
        pen.box((9, y, 20, y + 4), _GILT)
    for y, inward in ((7, 1), (74, -1)):
        pen.polygon([(63, y), (72, y), (75, y + 3 * inward), (75, y + 12 * inward)], _GILT)
    pen.polygon([(28, 75), (38, 75), (38, 93), (33, 88), (28, 93)], cover, OUTLINE, 1.2)
    ink = darker(cover, 0.82) if colour in _DARK_LETTERED else WHITE
    if mark:
        pen.text((47, 39), mark, 50 if len(mark) == 1 else 44, ink)
    else:
        pen.polygon(shape("star", (47, 40), 22), darker((190, 110, 0), 0.35))
    return pen.finish()
