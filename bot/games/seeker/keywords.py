"""What is typed into `/pick` and `/cast`, or sent by a suggestion. A suggestion's value is English."""

from typing import Literal

from engine.seeker.actions import Cast
from engine.seeker.board import Board
from engine.seeker.forecast import Timed
from words import Phrase

Timing = Literal["best", "before", "after", "reveal", "armed", "back"]

DIRECTION_WORDS = ("North", "East", "South", "West")  # not shown
TAKE_BACK = "take back"  # not shown
OTHER_DIRECTION_WORDS = (
    # Translators: Not shown. List, with commas, other words that people type for North on the board, such as
    # "oben" or "きた, 上". Its name and compass letter are known already. Case and accents do not matter.
    Phrase.in_context("typed for North", "up"),
    # Translators: Not shown. List, with commas, other words that people type for East on the board.
    Phrase.in_context("typed for East", "right"),
    # Translators: Not shown. List, with commas, other words that people type for South on the board.
    Phrase.in_context("typed for South", "down"),
    # Translators: Not shown. List, with commas, other words that people type for West on the board.
    Phrase.in_context("typed for West", "left"),
)
# Translators: Not shown. List, with commas, words that people type around a direction, which are ignored:
# "nach", "al", "vers, le, l'", "para, o", "へ, に". Include those of your "Wizard {number} goes {direction}".
AROUND_A_DIRECTION = Phrase.in_context("typed around a direction", "go, goes, to")
# Translators: Not shown. List, with commas, what people type before a wizard's number, as in "wizard 1".
WIZARD = Phrase.in_context("typed for a wizard", "wizard")
TIMINGS: dict[Timing, Phrase] = {
    # Translators: List, with commas, what people type in `/cast` to take a spell back. The first is shown.
    "back": Phrase.in_context("typed as a moment", "take back, back, disarm, disarmed, cancel, undo"),
    # Translators: List, with commas, what people type in `/cast` to arm a spell. The first is shown.
    "armed": Phrase.in_context("typed as a moment", "armed, arm"),
    # Translators: Not shown. List, with commas, the key words of your "Just before the reveal" and "Now".
    "reveal": Phrase.in_context("typed as a moment", "reveal, now"),
    # Translators: Not shown. List, with commas, the key word of your "The best moment", in each of its forms.
    "best": Phrase.in_context("typed as a moment", "best"),
    # Translators: List, with commas, words for "before", with that of your "Before wizard {number} moves".
    # The first is shown.
    "before": Phrase.in_context("typed as a moment", "before"),
    # Translators: List, with commas, words for "after", with that of your "After wizard {number} moves".
    # The first is shown.
    "after": Phrase.in_context("typed as a moment", "after, afterwards"),
}


def typed_rival(seat: int) -> str:
    """A rival by seat number, since two may share a name."""
    return f"player {seat + 1}"  # not shown


def typed_target(cast: Cast, board: Board) -> str:
    """What the `target` field takes for this cast, such as "wizard 1 to C4"; empty if it has no target."""
    squares = " and ".join(map(board.name, cast.squares))  # not shown
    if cast.rival is not None:
        return typed_rival(cast.rival)
    if cast.wizard is None:
        return squares
    wizard = f"wizard {cast.wizard + 1}"  # not shown
    if cast.direction is not None:
        return f"{wizard} goes {DIRECTION_WORDS[cast.direction]}"  # not shown
    if cast.spell == "twist":
        return f"{wizard}'s tile"  # not shown
    return f"{wizard} to {squares}" if squares else wizard  # not shown


def typed_moment(timed: Timed) -> str:
    """What the `moment` field takes for this moment, such as "after wizard 2 moves"."""
    return f"{'after' if timed.after else 'before'} wizard {timed.wizard + 1} moves"  # not shown
