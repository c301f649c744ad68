"""Plain mistakes at Wandering Towers. After a bad card, the turn ends with as little as is allowed.

- Spoiling an entry: a card would take a wizard inside, and after the move no card in hand can.
- A gift: a spell takes a rival's wizard inside.
- Burying one's own: a tower lands on two or more of the player's wizards, and on nobody else's.
"""

from engine.towers.actions import END_TURN, Cast, Discard, MoveTower, MoveWizard
from engine.towers.forecast import preview


def blunder(game, view, legal, rng):
    if view.turn.cards or view.turn.cast or view.turn.die or view.turn.phase != "cards":
        return []
    moves = [action for action in legal if isinstance(action, MoveWizard | MoveTower | Cast)]
    kinds = [[move for move in moves if kind(game, view, move)] for kind in (spoils, gives, buries)]
    if not any(kinds):
        return []
    move = rng.choice(rng.choice([kind for kind in kinds if kind]))
    if isinstance(move, Cast):
        return [move]
    return [move, *least(game, preview(game.rules, view, move)[0], view.seat)]


def spoils(game, view, move):
    after, _ = preview(game.rules, view, move)
    if isinstance(move, Cast) or after.inside != view.inside or after.bottles != view.bottles:
        return False
    return can_enter(game, view, view.seat, view.hand) and not can_enter(
        game, after, view.seat, after.hands[view.seat]
    )


def can_enter(game, position, seat, hand):
    steps = {game.rules.cards[card].wizard for card in hand}
    track = position.track
    return any((track.keep - space) % len(track.stacks) in steps for space in track.spaces_with(seat))


def gives(game, view, move):
    after, _ = preview(game.rules, view, move)
    return after.inside != view.inside and after.inside[view.seat] == view.inside[view.seat]


def buries(game, view, move):
    if not isinstance(move, MoveTower) or game.rules.published:  # There it fills a bottle, and may be wise.
        return False
    moved = preview(game.rules, view, move)[1][-1]
    return len(moved.trapped) > 1 and set(moved.trapped) == {view.seat} and view.seat not in moved.freed


def least(game, state, seat):
    """The rest of the turn. Under the published rules the second card must at least be discarded."""
    legal = game.legal(state, seat)
    if END_TURN in legal:
        return [END_TURN]
    return [next(action for action in legal if isinstance(action, Discard)), END_TURN]
