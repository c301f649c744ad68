"""The board in words, the most useful facts first since Discord keeps only so many characters."""

from collections.abc import Iterator, Sequence

from engine.seeker.board import BarrierKind, Board
from engine.seeker.content import COLOURS, Colour
from engine.seeker.state import View
from render.kit.palette import SEATS
from render.kit.picture import whole_sentences
from render.seeker.barriers import PORTAL_LETTERS
from words import Phrase, all_of, series, tr

_BOOKS: dict[Colour, Phrase] = {
    # Translators: For a screen reader: where the red books lie. {squares} is "A1 C4 D2".
    "red": Phrase("Red books {squares}."),
    # Translators: For a screen reader: where they lie. {squares} is "A1 C4 D2".
    "green": Phrase("Green books {squares}."),
    # Translators: For a screen reader: where they lie. {squares} is "A1 C4 D2".
    "purple": Phrase("Purple books {squares}."),
    # Translators: For a screen reader: where they lie. {squares} is "A1 C4 D2".
    "blue": Phrase("Blue books {squares}."),
    # Translators: For a screen reader: where they lie. {squares} is "A1 C4 D2".
    "gold": Phrase("Gold books {squares}."),
}
_BARRIERS: dict[BarrierKind, Phrase] = {
    # Translators: For a screen reader: where the walls stand. {sides} is "A1 north, C4 east".
    "wall": Phrase("Walls {sides}."),
    # Translators: For a screen reader: where the mirrors stand. {sides} is "A1 north, C4 east".
    "mirror": Phrase("Mirrors {sides}."),
}
_SIDES = (
    Phrase.in_context("a side of a square", "{square} north"),
    Phrase.in_context("a side of a square", "{square} east"),
    Phrase.in_context("a side of a square", "{square} south"),
    Phrase.in_context("a side of a square", "{square} west"),
)


def board_alt(opening: str, names: Sequence[str], view: View, scores: Sequence[int]) -> str:
    """The opening sentences, and then the position. With no `scores`, none is given."""
    players = (_player(view, seat, name, scores) for seat, name in enumerate(names))
    return whole_sentences([opening, *players, *_books(view), *_portals_and_barriers(view.board)])


def _player(view: View, seat: int, name: str, scores: Sequence[int]) -> str:
    who, squares = f"{name} ({SEATS[seat].name})", all_of(map(view.board.name, view.wizards_of(seat)))
    if scores:
        return tr(
            "{name}, score {score}, wizards on {squares}.", name=who, score=scores[seat], squares=squares
        )
    # Translators: {name} is such as "Ada (Pink)", or "You (Orange)" in a puzzle, so use no verb.
    return tr("{name}, wizards on {squares}.", name=who, squares=squares)


def _books(view: View) -> Iterator[str]:
    for colour in COLOURS:
        if found := [view.board.name(square) for square, book in enumerate(view.books) if book == colour]:
            yield _BOOKS[colour].fill(squares=" ".join(found))


def _portals_and_barriers(board: Board) -> Iterator[str]:
    for letter, ends in zip(PORTAL_LETTERS, board.portals, strict=False):
        # Translators: For a screen reader: "Portal X A1 and C4."
        yield tr("Portal {letter} {squares}.", letter=letter, squares=all_of(map(board.name, ends)))
    for kind, sentence in _BARRIERS.items():
        if found := sorted((each.square, each.side) for each in board.barriers if each.kind == kind):
            yield sentence.fill(sides=series(_SIDES[side].fill(square=board.name(at)) for at, side in found))
