"""Any Switch in two taps once its colours are chosen: a book of the one, and then a book of the other.

The pages are aim:switch:COLOUR:COLOUR[:SQUARE].
"""

from collections.abc import Sequence

from bot.games.fitting import sentences
from bot.games.navigation import NAVIGATION
from bot.games.seeker.layout import story_then
from bot.games.seeker.offers import Targets
from bot.games.seeker.player import Player
from bot.games.seeker.spell_page import back, giving_way, heading, spell_page
from bot.games.seeker.target_art import square_marks, target_art
from bot.games.seeker.wording import book
from bot.ui.message import MAX_BUTTONS, MAX_ENTRIES, MAX_ROWS, Button, Entry, Menu, Message, Row, in_rows
from engine.seeker.actions import Cast
from engine.seeker.content import COLOURS, Colour
from words import tr


def switch_page(player: Player, answers: Sequence[str]) -> Message:
    targets = Targets(player, "switch")
    colours = [colour for answer in answers[:2] for colour in COLOURS if colour == answer]
    if len(set(colours)) < 2 or not targets.casts or not set(colours) <= set(targets.view.books):
        return spell_page(player, "switch")
    firsts, seconds = (_books(targets, colour) for colour in colours)
    page = ":".join(["aim", "switch", *colours])
    chosen = [square for square in firsts if player.board.name(square) in answers[2:3]]
    if chosen:
        buttons, marked = _second_books(targets, chosen[0], seconds), seconds
        # Translators: {book} and {other} are colours that stand for books, such as "🟦 blue".
        asking = tr(
            "Switch the {book} on {square} with which {other}?",
            book=book(colours[0]),
            square=player.board.name(chosen[0]),
            other=book(colours[1]),
        )
        prompt = sentences(asking, giving_way(targets))
    else:
        buttons = [NAVIGATION.turn_to(name, f"{page}:{name}") for name in map(player.board.name, firsts)]
        # Translators: {book} is a colour that stands for a book, such as "🟦 blue".
        prompt, marked = tr("Which {book}?", book=book(colours[0])), firsts
    rows = [*_rows(buttons), [back(page if chosen else "spell:switch")]]
    art = target_art(player, targets.view, square_marks(targets.view, marked), chosen)
    return Message(story_then([heading(player, "switch")], [prompt]), rows, art)


def _books(targets: Targets, colour: Colour) -> list[int]:
    squares = [square for square, there in enumerate(targets.view.books) if there == colour]
    return sorted(squares, key=lambda square: (square % targets.view.board.columns, square))


def _second_books(targets: Targets, first: int, seconds: Sequence[int]) -> list[Button]:
    legal = set(targets.casts)
    casts = {Cast("switch", None, min(first, second), max(first, second)): second for second in seconds}
    offers = targets.weighed([cast for cast in casts if cast in legal])
    return [targets.button(offer, Cast("switch", square=casts[offer.cast])) for offer in offers]


def _rows(buttons: Sequence[Button]) -> list[Row]:
    """Buttons, or menus where a host's own content has more books of one colour than there is room for."""
    if len(buttons) <= (MAX_ROWS - 1) * MAX_BUTTONS:
        return in_rows(buttons, 4 if len(buttons) <= (MAX_ROWS - 1) * 4 else MAX_BUTTONS)
    entries = [Entry(button.label, button.choice) for button in buttons]
    return [
        Menu(tr("Which book?"), entries[at : at + MAX_ENTRIES]) for at in range(0, len(entries), MAX_ENTRIES)
    ]
