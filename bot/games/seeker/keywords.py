"""What is typed into `/pick` and `/cast`, or sent by a suggestion. It is English for every reader."""

from engine.seeker.actions import Cast
from engine.seeker.board import Board
from engine.seeker.forecast import Timed

DIRECTION_WORDS = ("North", "East", "South", "West")  # not shown
TAKE_BACK = "take back"  # not shown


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
