"""A puzzle's turn, step by step, exactly enough to be played again."""

from bot.games.fitting import lines
from bot.games.seeker.wording import aim, book
from engine.seeker.actions import Pick
from engine.seeker.board import Board
from engine.seeker.content import Colour
from engine.seeker.events import Collected, Moved, Spared, SpellCast, Stole
from engine.seeker.puzzle.turn import SOLVER, Turn
from render.kit.palette import SEATS
from render.seeker.names import colour_name, direction_name, spell_title
from words import Phrase, all_of, signed, tr

_EMPTY_HANDED = {
    # Translators: What came of a wizard's move: "Wizard 1 goes East to B3: stopped by a wall".
    "wall": Phrase("stopped by a wall"),
    # Translators: What came of a wizard's move. A loop is a path that it would follow for ever.
    "loop": Phrase("stopped in a loop"),
    # Translators: What came of a wizard's move: its loop has no empty square to stop on.
    "stuck": Phrase("stuck in a loop"),
}
_DETOURS = {
    "bounce": Phrase.in_context("in 'goes East via mirror and portal'", "mirror"),
    "jump": Phrase.in_context("in 'goes East via mirror and portal'", "portal"),
}


def story(turn: Turn) -> str:
    """A numbered line for each step, with what came of it after a colon."""
    board, scoring = turn.start.board, turn.rules.scoring
    stack = list(turn.start.stacks[SOLVER])
    steps = [
        # Translators: The first step of a puzzle's solution.
        [tr("Pick **{direction}**", direction=direction_name(each.direction))]
        for each in turn.actions
        if isinstance(each, Pick)
    ]

    def gain(colour: Colour) -> str:
        stack.append(colour)
        return f"{book(colour)} (**{signed(scoring.top_book(stack))}**)"

    for event in turn.events:
        match event:
            case SpellCast():
                steps.append([_cast(event, board)])
            case Moved():
                steps.append([_move(event, board)])
                if event.halt in _EMPTY_HANDED:
                    steps[-1].append(str(_EMPTY_HANDED[event.halt]))
            case Collected():
                steps[-1].append(gain(event.colour))
            case Spared():
                steps[-1].append(tr("{name} has no book to steal", name=rival(event.victim)))
            case Stole():
                # Translators: What came of a wizard's move: "Wizard 1 goes East to B3: steals Cyan's blue".
                theft = tr("steals {name}'s {book}", name=rival(event.victim), book=gain(event.colour))
                steps[-1].append(theft)
    return lines(*(f"{number}. {': '.join(step)}" for number, step in enumerate(steps, 1)))


def rival(seat: int) -> str:
    """A puzzle's rivals have no names, so each goes by its colour."""
    return SEATS[seat].name


def book_on(square: str, colour: Colour) -> str:
    """A square and the book on it, such as "B4 gold"."""
    return f"{square} {colour_name(colour)}"


def _cast(event: SpellCast, board: Board) -> str:
    cast, spell = event.cast, spell_title(event.cast.spell)
    if cast.spell == "switch":
        first, second = map(book_on, map(board.name, cast.squares), event.books)
        # Translators: Two books are swapped: "**Switch** B4 gold with B5 red".
        return tr("**{spell}** {first} with {second}", spell=spell, first=first, second=second)
    # Translators: A spell that was cast: "**Blink** wizard 1 to C3". Add a colon if that reads better.
    return tr("**{spell}** {targets}", spell=spell, targets=aim(cast, board))


def _move(event: Moved, board: Board) -> str:
    kinds, end = [step.kind for step in event.steps], board.name(event.end)
    if not kinds:
        return tr("Wizard {number} stays on {square}", number=event.wizard + 1, square=end)
    jumped = kinds[0] == "jump"
    via = all_of(str(noun) for kind, noun in _DETOURS.items() if kind in kinds[jumped:])
    move = {"number": event.wizard + 1, "direction": direction_name(event.direction), "square": end}
    if jumped and via:
        # Translators: It jumps through the portal that it stands on. {via} is "mirror", "portal" or both.
        return tr("Wizard {number} jumps, then goes {direction} via {via} to {square}", via=via, **move)
    if jumped:
        # Translators: It jumps through the portal that it stands on.
        return tr("Wizard {number} jumps, then goes {direction} to {square}", **move)
    if via:
        # Translators: {via} is "mirror", "portal" or both.
        return tr("Wizard {number} goes {direction} via {via} to {square}", via=via, **move)
    return tr("Wizard {number} goes {direction} to {square}", **move)
