"""Why one line is better than another, in things that a player can count."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Literal, NamedTuple

from engine.towers.actions import END_TURN
from engine.towers.agents.lines import imagine
from engine.towers.agents.rollout_model import play_on
from engine.towers.forecast import Line, foresee
from engine.towers.rules import Rules
from engine.towers.scoring import outcome
from engine.towers.state import Position, State, View
from engine.towers.views import buried

DEALS = 100
LEAST_GAP = 15
"""In deals. A smaller difference between two lines is not worth telling, and may be luck."""

Certain = Literal["entries", "gifts", "bottles", "buried", "trapped", "potions", "paid", "cards", "spaces"]
Likely = Literal["wins", "loses", "enters", "fills", "rival_enters", "enters_soon"]


class Reason(NamedTuple):
    """What each line gives: a number of things if that is `Certain`, or of `DEALS` if it is `Likely`."""

    kind: Certain | Likely
    better: int
    played: int
    wizards: int = 1
    """The least number that enter, in a deal that counts for `rival_enters` or `enters_soon`."""


class _Future(NamedTuple):
    """What comes of a line in one deal: in this turn, in the next player's, and by the mover's next."""

    wins: bool
    enters: int
    fills: int
    rival_enters: int
    loses: bool
    enters_soon: int


def reasons(rules: Rules, view: View, played: Line, better: Line) -> list[Reason]:
    """The ways in which `better` does better, the weightiest first."""
    deals = list(islice(imagine(rules, view, Random(view.turns)), DEALS))
    would, did = ([_future(rules, state, line) for state in deals] for line in (better, played))

    def likely(kind: Likely, sign: int = 1, counts: Sequence[int] = (1,)) -> list[Reason]:
        def deals_with(count: int, futures: list[_Future]) -> int:
            return sum(getattr(future, kind) >= count for future in futures)

        found = [Reason(kind, deals_with(count, would), deals_with(count, did), count) for count in counts]
        widest = max(found, key=lambda reason: sign * (reason.better - reason.played))
        return [widest] if sign * (widest.better - widest.played) >= LEAST_GAP else []

    entries = max(future.enters for future in would)
    later = [
        *(likely("loses", -1) or likely("rival_enters", -1, (1, 2))),
        *likely("enters_soon", 1, (entries + 1, entries + 2)),
    ]
    if not all(line[-1] == END_TURN or foresee(rules, view, line)[0].ending for line in (better, played)):
        return [*likely("wins"), *likely("enters"), *likely("fills"), *later]
    certain = list(_certain(rules, view, played, better))
    scoring = [reason for reason in certain if reason.kind in ("entries", "gifts", "bottles")]
    return [*likely("wins"), *scoring, *later, *certain[len(scoring) :]]


def _future(rules: Rules, dealt: State, line: Line) -> _Future:
    state, seat, rival = dealt.copy(), dealt.mover, (dealt.mover + 1) % dealt.seats
    play_on(rules, state, line, dealt.turns + 1)
    wins = seat in _winners(rules, state)
    enters, fills = state.inside[seat] - dealt.inside[seat], dealt.bottles[seat] - state.bottles[seat]
    before = state.inside[rival]
    play_on(rules, state, (), dealt.turns + 2)
    rival_enters = state.inside[rival] - before
    play_on(rules, state, (), dealt.turns + dealt.seats)
    loses = state.ending is not None and seat not in _winners(rules, state)
    play_on(rules, state, (), dealt.turns + dealt.seats + 1)
    return _Future(wins, enters, fills, rival_enters, loses, state.inside[seat] - dealt.inside[seat])


def _winners(rules: Rules, position: Position) -> list[int]:
    result = outcome(rules, position)
    return result.winners if result else []


def _certain(rules: Rules, view: View, played: Line, better: Line) -> Iterator[Reason]:
    would, did = (_counts(rules, view, line) for line in (better, played))
    for kind, (count, sign) in would.items():
        # A wizard who is inside is neither buried nor spread out, and `entries` has told of it.
        told = kind in ("buried", "spaces") and would["entries"] != did["entries"]
        if sign * (count - did[kind][0]) > 0 and not told:
            yield Reason(kind, count, did[kind][0])


def _counts(rules: Rules, view: View, line: Line) -> dict[Certain, tuple[int, int]]:
    """Each figure after the line, with 1 if more is better and -1 if less is."""
    after, seat = foresee(rules, view, line)[0], view.mover
    entries, under = after.inside[seat] - view.inside[seat], buried(rules, after)
    earned = after.potions[seat] - view.potions[seat]
    return {
        "entries": (entries, 1),
        "gifts": (sum(after.inside) - sum(view.inside) - entries, -1),
        "bottles": (view.bottles[seat] - after.bottles[seat], 1),
        "buried": (under[seat], -1),
        "trapped": (sum(under) - under[seat], 1),
        "potions": (after.potions[seat], 1),
        "paid": (sum(after.potions) - sum(view.potions) - earned, -1),
        "spaces": (len(after.track.spaces_with(seat)), 1),
        "cards": (len(after.discards) - len(view.discards) + view.turn.cards, 1),
    }
