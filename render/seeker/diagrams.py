"""Small pictures for the rules. The engine plays each one out on a little board, so none can be wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace
from PIL import Image

from engine.seeker.actions import Action, Cast, Move, Pick, Stop
from engine.seeker.board import Barrier, BarrierKind, Board
from engine.seeker.content import COLOURS, Colour
from engine.seeker.events import SeekerEvent
from engine.seeker.game import Seeker
from engine.seeker.squares import EAST, SOUTH, square_name
from engine.seeker.state import State
from render.kit.encoding import encode
from render.kit.lettering import wrap, write, write_whole
from render.kit.palette import INK, MUTED
from render.kit.picture import Picture
from render.kit.sprites import stamp
from render.seeker.background import THICKET, forest
from render.seeker.books import book
from render.seeker.layout import Layout
from render.seeker.marks import Marks
from render.seeker.names import colour_title
from render.seeker.pieces import draw_board
from render.seeker.preview import mark_previews
from words import Phrase, figure, series, tr, with_full_stop

_ROWS = 4
_LINE = 46


@dataclass(frozen=True)
class _Example:
    """Orange has played East and is to move. `wizards` are Orange's two squares, then Cyan's."""

    caption: Phrase
    wizards: str
    books: Mapping[str, Colour] = field(default_factory=dict)
    barriers: Sequence[tuple[BarrierKind, str, int]] = ()
    portals: Sequence[tuple[str, str]] = ()
    actions: Sequence[Action] = (Move(0), Move(1))
    columns: int = 6


_EXAMPLES = {
    "sliding": _Example(
        # Translators: In these captions, Orange and Cyan are players, who go by their colours.
        Phrase(
            "Orange plays East. Each wizard slides until it reaches a book. Wizard 2 wraps round the edge."
        ),
        "A1 E3 B4 F2",
        {"E1": "blue", "F1": "red", "B3": "green", "C2": "gold", "E4": "purple"},
    ),
    "barriers": _Example(
        Phrase("Orange plays East. A wall stops wizard 1. A mirror sends wizard 2 back the way it came."),
        "A1 C3 B4 F2",
        {"E1": "blue", "A3": "green", "F3": "gold"},
        [("wall", "D1", EAST), ("mirror", "E3", EAST)],
    ),
    "portals": _Example(
        Phrase(
            "Orange plays East. Wizard 1 enters portal X, leaves by its twin and slides on. "
            "A book on a portal stops wizard 2 there."
        ),
        "A1 A4 A2 F2",
        {"F3": "blue", "D4": "green"},
        portals=[("C1", "C3"), ("D4", "F1")],
    ),
    "stealing": _Example(
        Phrase(
            "Orange plays East. Wizard 1 stops on a rival and steals Cyan's top book. Cyan draws a spell."
        ),
        "A2 B4 E2 C1",
        {"D4": "green", "F2": "gold"},
    ),
    "loops": _Example(
        Phrase(
            "Orange plays East. Between two mirrors wizard 1 would slide for ever, so Orange stops it "
            "on any empty square of the loop."
        ),
        "C2 A4 F1 E4",
        {"C4": "green"},
        [("mirror", "A2", EAST), ("mirror", "E2", EAST)],
        actions=(Move(0), Stop(7), Move(1)),
    ),
    "twist": _Example(
        Phrase(
            "Before and after Twist: the tile under wizard 1 turns a quarter clockwise, "
            "with all that is on it."
        ),
        "A1 D4 D1 A4",
        {"B1": "blue", "C3": "green"},
        [("wall", "B1", EAST), ("mirror", "A2", SOUTH)],
        actions=(Cast("twist", 0),),
        columns=4,
    ),
}
DIAGRAMS = (*_EXAMPLES, "books")


def diagram_picture(game: Seeker, name: str) -> Picture:
    if name == "books":
        return _books(game)
    example = _EXAMPLES[name]
    before, state, events = play_example(game, name)
    marks = Marks()
    mark_previews(marks, before, {EAST: events})
    scenes = [(before, Marks()), (state, marks)] if name == "twist" else [(before, marks)]
    boards = [forest(Layout.of(state.board)) for _ in scenes]
    for board, scene in zip(boards, scenes, strict=True):
        draw_board(board, game.content, *scene)
    width, height = boards[0].size
    size = 36 if len(boards) == 1 else 42
    caption = str(example.caption)
    lines = wrap(caption, size, width * len(boards) - 48)
    canvas = Image.new("RGB", (width * len(boards), height + _LINE * len(lines) + 30), THICKET)
    for place, board in enumerate(boards):
        canvas.paste(board, (place * width, 0))
    for index, line in enumerate(lines):
        write(canvas, (24, height + 30 + _LINE * index), line, size)
    return encode(canvas, caption)


def play_example(game: Seeker, name: str) -> tuple[State, State, list[SeekerEvent]]:
    """The position before and after the example's actions, and what happened."""
    example = _EXAMPLES[name]
    before = _set_out(game, example)
    for seat in (0, 1):
        before, _ = game.apply(before, seat, Pick(EAST))
    state, events = before, []
    for action in example.actions:
        state, happened = game.apply(state, 0, action)
        events += happened
    return before, state, events


def _set_out(game: Seeker, example: _Example) -> State:
    squares = {square_name(square, example.columns): square for square in range(example.columns * _ROWS)}
    barriers = tuple(Barrier(kind, squares[name], side) for kind, name, side in example.barriers)
    portals = tuple((squares[one], squares[other]) for one, other in example.portals)
    return replace(
        game.setup(2, "diagram"),
        board=Board(example.columns, _ROWS, barriers, portals),
        books=[example.books.get(name) for name in squares],
        wizards=[squares[name] for name in example.wizards.split()],
        stacks=[[], ["blue"]],
        hands=[[action.spell for action in example.actions if isinstance(action, Cast)], []],
        deck=[],
        first=0,
        mover=0,
    )


def _books(game: Seeker) -> Picture:
    figures = game.content.books
    worth = {
        # Translators: A heading beside a book: "Blue scores 6".
        colour: tr("{colour} scores {points}", colour=colour_title(colour), points=figure(points))
        for colour, points in figures.points.items()
    }
    # Translators: What gold books score depends on how many of them a player has.
    worth["gold"] = tr("Gold scores by count")
    golds = series(map(figure, figures.gold))
    notes: dict[Colour, str] = {
        # Translators: Of red books.
        "red": tr("Only one left on the board ends the game."),
        # Translators: Of green books, which do nothing but score.
        "green": tr("Plain points."),
        # Translators: Of a purple book.
        "purple": tr("Collect it and draw a spell."),
        "blue": tr("The rival with fewest books draws a spell."),
        # Translators: What gold books score: "1, 4, 9, 16, 25, then 11 more each."
        "gold": tr("{totals}, then {points} more each.", totals=golds, points=figure(figures.further_gold)),
    }
    canvas = Image.new("RGB", (940, 30 + 140 * len(COLOURS)), THICKET)
    for place, colour in enumerate(COLOURS):
        y = 85 + 140 * place
        stamp(canvas, book(game.content, colour, 1.3), (90, y))
        write_whole(canvas, (170, y - 26), worth[colour], 46, INK, bold=True, width=750)
        write_whole(canvas, (170, y + 28), notes[colour], 36, MUTED, width=750)
    return encode(canvas, " ".join(f"{with_full_stop(worth[colour])} {notes[colour]}" for colour in COLOURS))
