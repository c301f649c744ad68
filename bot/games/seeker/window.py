"""A window: a rival's wizard is in mid-move, and the player may answer it with a spell."""

from dataclasses import replace

from bot.games.fitting import sentences
from bot.games.seeker.choices import code
from bot.games.seeker.labels import Terms, move_button
from bot.games.seeker.player import Player
from bot.games.seeker.wording import SPELL, book
from bot.ui.message import Button, Row, in_rows
from engine.seeker.actions import PASS, Cast
from engine.seeker.defence import best_defence
from engine.seeker.flight import about_to_rob, slide_ahead
from engine.seeker.pace.offers import loss
from engine.seeker.state import Flight, View
from render.seeker.names import colour_name, direction_name
from words import Phrase, all_of, tr

_FINAL = Terms("final")
_FATES = {
    # Translators: {book} is a colour that stands for a book, such as "🟦 blue".
    "robs_you": Phrase.in_context("of a rival's wizard", "It will steal your {book} on {square}."),
    "robs": Phrase.in_context("of a rival's wizard", "It will rob {names} on {square}."),
    # Translators: {book} is a colour that stands for a book, such as "🟦 blue".
    "collects": Phrase.in_context("of a rival's wizard", "It will take the {book} on {square}."),
    "loops": Phrase.in_context("of a rival's wizard", "It will slide in a loop."),
    "stops": Phrase.in_context("of a rival's wizard", "It will stop on {square}."),
}
_FATES_FROM_A_PORTAL = {
    # Translators: {book} is a colour that stands for a book, such as "🟦 blue".
    "robs_you": Phrase.in_context(
        "of a rival's wizard", "Unless it jumps, it will steal your {book} on {square}."
    ),
    "robs": Phrase.in_context("of a rival's wizard", "Unless it jumps, it will rob {names} on {square}."),
    # Translators: {book} is a colour that stands for a book, such as "🟦 blue".
    "collects": Phrase.in_context(
        "of a rival's wizard", "Unless it jumps, it will take the {book} on {square}."
    ),
    "loops": Phrase.in_context("of a rival's wizard", "Unless it jumps, it will slide in a loop."),
    "stops": Phrase.in_context("of a rival's wizard", "Unless it jumps, it will stop on {square}."),
}


def threat(player: Player) -> str:
    """Whose wizard is moving, and what it will do if nobody casts a spell."""
    view, flight = player.view, player.view.flight
    assert flight is not None
    square = view.wizards[view.mover * 2 + flight.wizard]
    blanks = {
        "name": player.names[view.mover],
        "number": flight.wizard + 1,
        "direction": direction_name(flight.heading),
        "square": player.board.name(square),
    }
    if view.phase == "entry":
        heading = tr("**{name}'s wizard {number}** is heading {direction} from {square}.", **blanks)
        return sentences(heading, _fate(player, flight, _FATES), tr("Cast a spell?"))
    starting = tr("**{name}'s wizard {number}** is about to set off {direction} from {square}.", **blanks)
    fates = _FATES_FROM_A_PORTAL if square in player.board.twins else _FATES
    return sentences(starting, _fate(player, flight, fates))


def destination(view: View) -> int:
    """Where the moving wizard will stop if nobody casts a spell."""
    assert view.flight is not None
    steps = slide_ahead(view, view.flight).steps
    return steps[-1].square if steps else view.wizards[view.mover * 2 + view.flight.wizard]


def _fate(player: Player, flight: Flight, fates: dict[str, Phrase]) -> str:
    view = player.view
    ahead, end = slide_ahead(view, flight), destination(view)
    victims, where = about_to_rob(view), player.board.name(end)
    if player.seat in victims:
        return fates["robs_you"].fill(book=book(view.stacks[player.seat][-1]), square=where)
    if victims:
        return fates["robs"].fill(names=all_of(player.names[seat] for seat in victims), square=where)
    if ahead.end == "caught" and (colour := view.books[end]):
        return fates["collects"].fill(book=book(colour), square=where)
    return fates["loops" if ahead.end == "loop" else "stops"].fill(square=where)


def window_casts(player: Player) -> list[Cast]:
    """The casts open in a window, the one that helps most first."""
    best = best_defence(player.rules, player.view, player.view.hand)
    casts = [action for action in player.desk.legal if isinstance(action, Cast)]
    return sorted(casts, key=lambda cast: cast != best)


def window_rows(player: Player) -> list[Row]:
    casts = [replace(window_button(player, cast), emoji=SPELL) for cast in window_casts(player)]
    return [*in_rows(casts, 2), [replace(window_button(player, None), style="primary")]]


def window_button(player: Player, cast: Cast | None) -> Button:
    """The button for a cast, or for none. If a book is at stake, it says which would then be lost."""
    moves, choice = _move_labels(player, cast), f"do:{code(cast or PASS)}"
    if lost := loss(player.rules, player.view, cast):
        # Translators: On a button, as the result of a choice: "Cast nothing: lose blue".
        return move_button(moves, _FINAL, [tr("lose {colour}", colour=colour_name(lost))], choice)
    if loss(player.rules, player.view, None):
        # Translators: On a button, as the result of a choice: "Ward: lose nothing".
        return move_button(moves, _FINAL, [tr("lose nothing")], choice)
    return move_button(moves, _FINAL, [], choice)


def _move_labels(player: Player, cast: Cast | None) -> list[str]:
    # Translators: A button: cast no spell.
    return player.cast_labels(cast) if cast else [tr("Cast nothing")]
