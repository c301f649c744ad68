"""A puzzle in words: how to play, what the books are worth, and the position for those who cannot see it."""

from bot.games.fitting import lines, paragraphs
from bot.games.seeker.description import board_in_words
from bot.games.seeker.puzzle.narration import rival
from bot.games.seeker.wording import book
from engine.seeker.puzzle.turn import SOLVER, Turn
from render.seeker.names import direction_name
from words import all_of, series, signed, tr


def how_to_play(turn: Turn) -> str:
    aim = tr(
        "Pick a direction, then move both wizards that way, in either order. Cast your spells before, "
        "between or after the moves. Any turn that reaches the best score solves it."
    )
    rules = [
        tr(
            "A wizard slides, round the edges too, until it takes a book or meets a rival and steals their "
            "top book. It passes through your other wizard."
        ),
        # Translators: "It" is a sliding wizard.
        tr(
            "Walls stop it, mirrors turn it back, and a portal sends it to its twin. If it starts on a "
            "portal, you choose whether it jumps. If it would slide for ever, you choose an empty square of "
            "the loop to stop on."
        ),
        tr("Only your books score. Spells cost nothing, you draw no new ones, and rivals cast none."),
        tr("A slide or a Twist is final. Any other step can be taken back."),
    ]
    title = tr("How to play")
    return paragraphs(lines(f"**{title}**", aim, *(f"- {rule}" for rule in rules)), _values(turn))


def stakes(turn: Turn) -> str:
    """What the board does not show: gold's worth, and the two books that each rival could lose."""
    # Translators: "Your next 🟨 gold books score +9, +11 and +11."
    golds = tr(
        "Your next {gold} books score {points}.",
        gold=book("gold"),
        points=all_of(map(signed, turn.next_golds)),
    )
    return lines(golds, *(_top_books(turn, seat) for seat in turn.state.rivals(SOLVER)))


def _top_books(turn: Turn, seat: int) -> str:
    name, books = rival(seat), [book(colour) for colour in reversed(turn.state.stacks[seat])]
    if not books:
        return tr("{name}'s top books: none.", name=name)
    if len(books) == 1:
        # Translators: The top of a rival's stack, which has only this book, such as "🟦 blue".
        return tr("{name}'s top books: {book}.", name=name, book=books[0])
    return tr("{name}'s top books: {first}, then {second}.", name=name, first=books[0], second=books[1])


def position(turn: Turn) -> str:
    view, board = turn.view, turn.start.board
    edges = tr(
        "The board runs from A1 in the north-west to {square}, and its edges wrap.",
        square=board.name(len(view.books) - 1),
    )
    first, second = map(board.name, view.wizards_of(SOLVER))
    own = tr("You: wizard 1 on {first}, wizard 2 on {second}.", first=first, second=second)
    going = [
        tr("Wizard {number} will go {direction}.", number=number, direction=direction_name(order.heading))
        for number, order in enumerate(turn.state.orders, 1)
        if order and turn.actions
    ]
    rivals = [
        tr(
            "{name}'s wizards: {squares}.",
            name=rival(seat),
            squares=all_of(map(board.name, view.wizards_of(seat))),
        )
        for seat in view.rivals(SOLVER)
    ]
    wizards = [edges, " ".join([own, *going]), *rivals, _values(turn)]
    return paragraphs(*(lines(*group) for group in (wizards, *board_in_words(view))))


def _values(turn: Turn) -> str:
    points = turn.rules.content.books.points
    values = series(f"{book(colour)} {signed(each)}" for colour, each in points.items())
    # Translators: {values} is "red −1, green +3, …". Each gold book is worth more than the one before.
    return tr("Books score: {values}. Gold grows.", values=values)
