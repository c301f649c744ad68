"""The turn on which a finished game swung, and whether a die or a draw swung it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.coach import Step
from engine.record import Record
from engine.review import LEAST_SETBACK, Review, followed
from engine.towers.actions import END_TURN, Action, MoveWizard, Roll
from engine.towers.cards import FACES
from engine.towers.game import Towers
from engine.towers.state import State, View
from engine.towers.track import SPACES

UPSET = 0.5
"""A last turn that changes the chance by less only ends a game that had swung before."""


class Luck(NamedTuple):
    """The player's die missed an entry, a rival's die made one, or the player drew badly."""

    kind: Literal["missed", "hit", "drew"]
    die: int = 0
    cards: tuple[int, ...] = ()


def swing(review: Review[View, Action], won: bool) -> int | None:
    """The board after the turn that did most for a winner, or against a loser, if any did much."""
    chances, sign = review.chances, 1 if won else -1
    changes = {board: sign * (chances[board] - chances[board - 1]) for board in range(1, len(chances))}
    if changes and chances[-1] in (0, 1) and changes[len(changes)] < UPSET:
        del changes[len(changes)]
    if not won and review.setback in changes:
        return review.setback
    telling = [board for board, change in changes.items() if change >= LEAST_SETBACK]
    return max(telling, key=changes.__getitem__, default=None)


def bad_luck(game: Towers, record: Record, review: Review[View, Action], seat: int) -> Luck | None:
    """What chance had to do with the review's setback, if anything."""
    if review.setback is None:
        return None
    turn = [step for step in followed(game, record)[0] if step.board == review.setback - 1]
    if turn[0].seat != seat:
        return next((Luck("hit", die) for step in turn if (die := _rolled_entry(step))), None)
    fall = review.chances[review.setback - 1] - review.chances[review.setback]
    return _missed(game, turn) or _drew(game, turn[-1], fall)


def _rolled_entry(step: Step[State, Action]) -> int:
    """What the die showed, if the step took a wizard inside by it."""
    die, action = step.state.turn.die, step.action
    if (
        die
        and isinstance(action, MoveWizard)
        and (action.space + die.shows) % SPACES == step.state.track.keep
    ):
        return die.shows
    return 0


def _missed(game: Towers, turn: Sequence[Step[State, Action]]) -> Luck | None:
    """The last roll for a card could have taken a wizard inside and did not, and nothing else did."""
    seat = turn[0].seat
    if turn[-1].state.inside[seat] > turn[0].state.inside[seat]:
        return None
    for step in turn:
        die, track = step.state.turn.die, step.state.track
        if die and not die.rolls_left and not isinstance(step.action, Roll):
            aways = {(track.keep - space) % SPACES for space in track.spaces_with(seat)}.intersection(FACES)
            if game.rules.cards[die.card].moves != "tower" and aways and die.shows not in aways:
                return Luck("missed", die.shows)
    return None


def _drew(game: Towers, last: Step[State, Action], fall: float) -> Luck | None:
    """The cards drawn account for most of the fall."""
    seat, after = last.seat, game.apply(last.state, last.seat, last.action)[0]
    if last.action != END_TURN or after.ending:
        return None
    kept, drawn = last.state.hands[seat], after.hands[seat][:]
    expected, got = (game.win_model.chance(after, seat, tuple(hand)) for hand in (kept, drawn))
    for card in kept:
        drawn.remove(card)
    return Luck("drew", cards=tuple(drawn)) if expected - got >= fall / 2 else None
