"""The pages on which a try is made. No button says what it would score.

Their names are in posted buttons: help, words, and spell:SPELL[:FIRST TARGET].
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from bot.games.contract import DailyPuzzle
from bot.games.fitting import label, lines, paragraphs
from bot.games.navigation import NAVIGATION
from bot.games.seeker.choices import code
from bot.games.seeker.puzzle.description import how_to_play, position, stakes
from bot.games.seeker.puzzle.narration import book_on, story
from bot.games.seeker.target_art import Marks, cast_marks, square_marks
from bot.games.seeker.wording import ARROWS, aim_labels, bold_title, points, wizard_label
from bot.ui.message import MAX_ENTRIES, Art, Button, Entry, Menu, Message, Row, in_rows
from engine.seeker.actions import Action, Cast, Jump, Move, Pick, Stop
from engine.seeker.content import SpellName
from engine.seeker.puzzle.maker import Puzzle
from engine.seeker.puzzle.turn import SOLVER, Turn
from engine.seeker.spells import SPELLS
from render.seeker.names import direction_name, spell_fine_print, spell_text, spell_title
from render.seeker.puzzle import puzzle_picture
from words import Phrase, all_of, figure, headed, tr, tr_context

MOST_BUTTONS = 8
_WITH_FINE_PRINT = ("blink", "veer", "leap", "twist")
"""The other spells' fine print speaks of rivals' turns and of drawing cards, which a puzzle does not have."""
# Translators: An empty menu of the squares where a wizard may stop: "Stop on: A1 to D3".
_STOP_MENU = Phrase("Stop on: {first} to {last}")
# Translators: An empty menu of squares: "Square: A1 to D3".
_SQUARE_MENU = Phrase("Square: {first} to {last}")
# Translators: An empty menu of books, by their squares: "Book: A1 to D3".
_BOOK_MENU = Phrase("Book: {first} to {last}")


def poster(puzzle: Puzzle, turn: Turn) -> Message:
    # Translators: "With **Blink** and **Leap**, can you score **20 points** in one turn?"
    challenge = tr(
        "With {spells}, can you score **{points}** in one turn?",
        spells=all_of(map(bold_title, turn.spells)),
        points=points(puzzle.best),
    )
    return Message(challenge, art=art(puzzle, turn))


def page(puzzle: Puzzle, turn: Turn, name: str, *, in_words: bool) -> Message:
    kind, _, rest = name.partition(":")
    spell, _, first = rest.partition(":")
    casts = [each for each in turn.legal() if isinstance(each, Cast) and each.spell == spell]
    if kind == "help":
        return Message(how_to_play(turn), [[_back()]], art(puzzle, turn))
    if kind == "spell" and casts:
        message = _spell_page(puzzle, turn, casts, first)
    else:
        message = _front(puzzle, turn, offer_words=not in_words and kind != "words")
    described = position(turn) if in_words or kind == "words" else ""
    return replace(message, text=paragraphs(message.text, described))


def art(puzzle: Puzzle, turn: Turn, marks: Marks | None = None, chosen: Sequence[int] = ()) -> Art:
    squares, wizards, tiles = marks or Marks({}, {}, {})
    draw = partial(puzzle_picture, turn, puzzle.best, list(squares), wizards, tiles, chosen)
    return Art(draw, repr((turn.start, turn.actions, marks, chosen)))


def _front(puzzle: Puzzle, turn: Turn, *, offer_words: bool) -> Message:
    legal = turn.legal()
    plain = [each for each in legal if not isinstance(each, Cast)]
    stops = [each.square for each in plain if isinstance(each, Stop)]
    castable = {each.spell for each in legal if isinstance(each, Cast)}
    spells = [
        NAVIGATION.turn_to(spell_title(each), f"spell:{each}", "✨")
        for each in turn.spells
        if each in castable
    ]
    others = [
        *[Button(tr("Take back"), NAVIGATION.take_back)] * turn.can_take_back,
        *[NAVIGATION.turn_to(tr_context("button: describe the board, with no picture", "In words"), "words")]
        * offer_words,
        NAVIGATION.turn_to(tr("How to play"), "help"),
    ]
    if len(plain) > MOST_BUTTONS:
        choices = _menus(
            turn, _STOP_MENU, {at: Entry(turn.start.board.name(at), code(Stop(at))) for at in stops}
        )
    else:
        choices = in_rows([_button(turn, each) for each in plain], 4)
    text = paragraphs(
        lines(_goal(puzzle, turn), story(turn)),
        lines(*map(_spell_line, turn.spells), stakes(turn)),
        _prompt(turn, plain[0], bool(spells)),
    )
    return Message(
        text, [*choices, *in_rows(spells), others], art(puzzle, turn, square_marks(turn.view, stops))
    )


def _goal(puzzle: Puzzle, turn: Turn) -> str:
    goal = tr("Score **{points}** in one turn.", points=points(puzzle.best))
    if turn.actions:
        # Translators: The points scored so far. The steps that scored them follow.
        return f"{goal} " + tr("So far, {points}:", points=figure(turn.points))
    return f"{goal} " + tr("Without a spell, the most is {points}.", points=figure(puzzle.without_spells))


def _prompt(turn: Turn, first: Action, can_cast: bool) -> str:
    moving = turn.state.flight.wizard + 1 if turn.state.flight else None
    match first:
        case Pick():
            return tr("Pick a direction. Spells come next.")
        case Jump():
            return tr("Wizard {number} starts on a portal. Does it jump first?", number=moving)
        case Stop():
            return tr("Wizard {number} would slide for ever. Where does it stop?", number=moving)
        case Move() if can_cast:
            return tr("Cast a spell, or move a wizard. A move is final.")
        case Move():
            return tr("Move a wizard. A move is final.")
        case _ if can_cast:
            return tr("Both wizards have moved. Cast a spell, or end the turn.")
        case _:
            return tr("Both wizards have moved. End the turn.")


def _button(turn: Turn, action: Action) -> Button:
    choice = code(action)
    match action:
        case Pick(direction):
            return Button(direction_name(direction), choice, "primary", ARROWS[direction])
        case Move(index):
            order = turn.state.orders[index]
            assert order is not None
            return Button(
                tr("Move wizard {number}", number=index + 1), choice, "primary", ARROWS[order.heading]
            )
        case Jump(taken):
            # Translators: A button: go through the portal before sliding.
            return Button(tr("Jump first") if taken else tr("Do not jump"), choice, "primary")
        case Stop(square):
            return Button(turn.start.board.name(square), choice, "primary")
        case _:
            return Button(tr("End turn"), choice, "primary")


def _spell_page(puzzle: Puzzle, turn: Turn, casts: list[Cast], first: str) -> Message:
    """The page for aiming a spell. One with two targets, of which one is a square, asks for each in turn."""
    spell, board = SPELLS[casts[0].spell], turn.start.board
    marks, chosen = cast_marks(turn.view, casts), []
    back = _back()
    if not (spell.squares_named and len(spell.target_fields) == 2):
        rows = in_rows([Button(_label(turn, cast), code(cast)) for cast in casts], 4)
        prompt = tr("A Twist is final. Which tile?") if spell.name == "twist" else tr("Choose one.")
    elif seconds := _second_targets(turn, casts, first):
        marks = square_marks(turn.view, seconds)
        chosen = [turn.view.wizards_of(SOLVER)[int(first)] if spell.on_wizard else int(first)]
        prompt = (
            tr("Where to, for wizard {number}?", number=int(first) + 1)
            if spell.on_wizard
            # Translators: Which book should trade places with the one on that square?
            else tr("Swap {square} with?", square=board.name(chosen[0]))
        )
        rows, back = _menus(turn, _SQUARE_MENU, seconds), _back(f"spell:{spell.name}")
    else:
        prompt = tr("Which wizard?") if spell.on_wizard else tr("Choose the first book.")
        rows = _first_targets(turn, casts)
        marks = Marks({}, marks.wizards, {}) if spell.on_wizard else marks
    fine_print = f"-# {spell_fine_print(spell.name)}" if spell.name in _WITH_FINE_PRINT else ""
    text = lines(_spell_line(spell.name), fine_print, prompt)
    return Message(text, [*rows, [back]], art(puzzle, turn, marks, chosen))


def _label(turn: Turn, cast: Cast) -> str:
    if cast.square is not None:
        return _square(turn, cast.square)
    versions = aim_labels(cast, turn.start.board)
    return label(*(versions if cast.direction is None else versions[1:]))  # Veer has four to a row.


def _first_targets(turn: Turn, casts: list[Cast]) -> list[Row]:
    page = f"spell:{casts[0].spell}"
    if wizards := sorted({cast.wizard for cast in casts if cast.wizard is not None}):
        return [[NAVIGATION.turn_to(wizard_label(each), f"{page}:{each}") for each in wizards]]
    squares = _by_name(turn, {square for cast in casts for square in cast.squares})
    entries = {at: Entry(_square(turn, at), f"{NAVIGATION.page_prefix}{page}:{at}") for at in squares}
    return _menus(turn, _BOOK_MENU, entries)


def _second_targets(turn: Turn, casts: list[Cast], first: str) -> dict[int, Entry]:
    found: dict[int, Cast] = {}
    for cast in casts:
        one, other = cast.squares if cast.wizard is None else (cast.wizard, *cast.squares)
        if first == str(one):
            found[other] = cast
        elif first == str(other) and cast.wizard is None:
            found[one] = cast
    return {at: Entry(_square(turn, at), code(found[at])) for at in _by_name(turn, set(found))}


def _by_name(turn: Turn, squares: set[int]) -> list[int]:
    return sorted(squares, key=turn.start.board.name)


def _square(turn: Turn, square: int) -> str:
    name, colour = turn.start.board.name(square), turn.state.books[square]
    return book_on(name, colour) if colour else name


def _menus(turn: Turn, placeholder: Phrase, entries: Mapping[int, Entry]) -> list[Row]:
    """As many menus as an entry for each of these squares takes, each titled with its first and last."""
    squares, name = list(entries), turn.start.board.name
    parts = [squares[start : start + MAX_ENTRIES] for start in range(0, len(squares), MAX_ENTRIES)]
    return [
        Menu(placeholder.fill(first=name(part[0]), last=name(part[-1])), [entries[at] for at in part])
        for part in parts
    ]


def _back(page: str = DailyPuzzle.FRONT) -> Button:
    return NAVIGATION.turn_to(tr_context("to the page before", "Back"), page)


def _spell_line(spell: SpellName) -> str:
    return headed(f"✨ {bold_title(spell)}", spell_text(spell))
