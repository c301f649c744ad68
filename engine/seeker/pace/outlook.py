"""What a plan would bring with each direction, and which of its queued spells would be kept."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.seeker.actions import Move
from engine.seeker.forecast import Forecast, Timed, after_cast, best_turn, draws, moments
from engine.seeker.pace.plan import Kept, Plan, Preview, Queued, takes
from engine.seeker.rules import Rules
from engine.seeker.state import View
from engine.sequences import without


class Outlook(Struct, frozen=True):
    turn: Forecast
    queued: tuple[Queued, ...]
    """The plan's whole queue, at the best moments for this direction."""
    firing: tuple[Queued, ...]
    kept: tuple[Kept, ...]

    @property
    def preview(self) -> Preview:
        return preview_of(self.turn)


def preview_of(turn: Forecast) -> Preview:
    seat = turn.position.mover
    return Preview(takes(turn.events, seat), turn.points, draws(turn.events, seat))


def at_reveal(rules: Rules, view: View, plan: Plan) -> View:
    """The view once the plan's own any-time spells are cast."""
    for cast in plan.early:
        view = after_cast(rules, view, cast)
    return view


def outlook(rules: Rules, view: View, plan: Plan, direction: int) -> Outlook:
    view = at_reveal(rules, view, plan)
    queued = _retimed(rules, view, direction, plan.queued)
    firing, kept = sifted(rules, view, direction, queued)
    return Outlook(best_turn(rules, view, direction, timings(firing)), queued, firing, kept)


def sifted(
    rules: Rules, view: View, direction: int | None, queued: tuple[Queued, ...]
) -> tuple[tuple[Queued, ...], tuple[Kept, ...]]:
    """The queued spells that would be cast, and those that would be kept."""
    firing, kept = queued, []
    for entry in queued:
        if reason := reason_to_keep(rules, entry, gain_within(rules, view, direction, firing, entry)):
            firing = without(firing, entry)
            kept.append(reason)
    return firing, tuple(kept)


def sealed(rules: Rules, view: View, plan: Plan) -> Plan:
    """The plan with a note of what its owner is now shown, by which its turn will be judged."""
    if plan.direction is None or view.phase != "pick":
        return plan
    seen = outlook(rules, view, plan, plan.direction)
    start = at_reveal(rules, view, plan)

    def previewed(entry: Queued) -> Queued:
        gain = gain_within(rules, start, plan.direction, seen.firing, entry) if entry in seen.firing else None
        return entry if gain is None else replace(entry, gain=max(entry.gain, gain))

    preview = replace(seen.preview, kept=tuple(each.cast for each in seen.kept))
    return replace(plan, queued=tuple(map(previewed, seen.queued)), preview=preview)


def gain_within(
    rules: Rules, view: View, direction: int | None, queue: tuple[Queued, ...], entry: Queued
) -> float | None:
    """The points after the turn with the whole queue, less those without this entry. None if illegal."""
    turn = best_turn(rules, view, direction, timings(queue))
    if entry.timed in turn.skipped:
        return None
    return round(turn.points - best_turn(rules, view, direction, timings(without(queue, entry))).points, 2)


def reason_to_keep(rules: Rules, entry: Queued, gain: float | None) -> Kept | None:
    cast = entry.timed.cast
    if gain is None:
        return Kept(cast, "target")
    if gain < entry.gain and gain <= rules.scoring.per_spell[cast.spell]:
        return Kept(cast, "gain", entry.gain, gain)
    return None


def timings(queue: Sequence[Queued]) -> list[Timed]:
    return [entry.timed for entry in queue]


def best_moment(
    rules: Rules, view: View, direction: int, earlier: Sequence[Queued], choices: Iterable[Timed]
) -> tuple[Timed, Forecast] | None:
    """The best of these moments for one more cast, and the turn that follows. None if it is legal at none."""
    turns = [(timed, best_turn(rules, view, direction, [*timings(earlier), timed])) for timed in choices]
    legal = [(timed, turn) for timed, turn in turns if timed not in turn.skipped]
    return max(legal, key=lambda found: _merit(*found), default=None)


def _merit(timed: Timed, turn: Forecast) -> tuple[float, int, bool]:
    """Most points, then soonest. Between the two moves is called "after" the first, not "before"."""
    moves_before = sum(isinstance(action, Move) for action in turn.actions[: turn.actions.index(timed.cast)])
    return turn.points, -moves_before, timed.after


def _retimed(rules: Rules, view: View, direction: int, queue: Sequence[Queued]) -> tuple[Queued, ...]:
    done: list[Queued] = []
    for entry in queue:
        choices = moments(entry.timed.cast)
        best = (
            None if entry.pinned or len(choices) == 1 else best_moment(rules, view, direction, done, choices)
        )
        done.append(replace(entry, timed=best[0]) if best else entry)
    return tuple(done)
