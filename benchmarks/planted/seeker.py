"""Seeker's blunders: by far the worst direction, a spell that spoils its own turn, or a Ward left unused."""

from engine.seeker.actions import PASS, Cast, Pick
from engine.seeker.flight import about_to_rob
from engine.seeker.forecast import best_turn
from engine.seeker.pace.offers import after_action

LEAST_POINTS = 6
"""What a blunder throws away at once: a blue book's worth."""
SHARE_OF_PICKS = 0.3
"""A bad direction is to be had in most rounds, and would crowd out the other kinds."""


def blunder(game, view, legal, rng):
    rules = game.rules
    if view.phase == "pick" and rng.random() < SHARE_OF_PICKS:
        hauls = {pick: best_turn(rules, view, pick.direction).points for pick in legal if type(pick) is Pick}
        worst = min(hauls, key=hauls.get)
        return [worst] if max(hauls.values()) - hauls[worst] >= LEAST_POINTS else []
    if view.phase == "turn" and all(view.orders):
        casts = [
            cast for cast in legal if type(cast) is Cast and cast.spell in ("veer", "leap", "blink", "twist")
        ]
        most = best_turn(rules, view).points - LEAST_POINTS
        spoilers = [cast for cast in casts if after_action(rules, view, cast).points <= most]
        return [rng.choice(spoilers)] if spoilers else []
    if view.phase == "entry" and view.seat in about_to_rob(view) and "ward" in view.hand:
        return [PASS] if rules.scoring.top_book(view.stacks[view.seat]) >= LEAST_POINTS else []
    return []
