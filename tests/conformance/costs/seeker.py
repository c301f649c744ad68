"""A spell spent, a red book taken, a plan displaced and a step made final are all said before any gain."""

import re
from collections import Counter
from random import Random

from bot.host.desk import Replan
from engine.contract import Habits
from engine.seeker.actions import PASS, Pick
from engine.seeker.events import Collected, SpellCast, Stole


def unsaid(game, press):
    before, after, seat = press.before, press.after, press.before.seat
    terms = press.label.partition(": ")[0]
    replanned = isinstance(press.move, Replan)
    picks = replanned and _is_a_pick(press)
    hands_over = replanned and after.plan.handed_over
    events = _plan_played(game, after) if picks or hands_over else press.events
    own = [event for event in events if getattr(event, "seat", None) == seat]
    old, new = (game.pace().fit(desk.view, desk.plan, desk.habits) for desk in (before, after))

    spent = [event.cast.spell for event in own if isinstance(event, SpellCast)]
    spent += [cast.spell for cast in Counter(new.casts()) - Counter(old.casts())]
    faults = [
        f"spends {spell}" for spell in spent if spell.title() not in terms and terms.count("✨") < len(spent)
    ]
    reds = sum(isinstance(event, Collected | Stole) and event.colour == "red" for event in own)
    if reds > max([terms.count("🟥"), *map(int, re.findall(r"(\d+) red", terms))]):
        faults.append(f"takes {reds} red")

    was_moving = before.view.phase != "pick" and before.view.mover == seat
    turn_over = hands_over or (was_moving and (press.ends_turn or after.view.mover != seat))
    final = press.final or turn_over or (picks and list(before.waiting) == [seat])
    if final != bool(re.search(r"final|ends turn|End my turn", terms)):
        faults.append("is final" if final else "is not final")
    if "ends turn" in terms and not turn_over:
        faults.append("does not end the turn")
    return faults + (list(_displaced(press, old, new)) if replanned else [])


def _is_a_pick(press):
    return press.move.notice.startswith("You picked") and press.after.plan.direction is not None


def _displaced(press, old, new):
    warning = press.text.partition("may take back")[2]
    for cast in Counter(old.casts()) - Counter(new.casts()):
        if not press.label.startswith("Take back") and cast.spell.title() not in warning:
            yield f"takes back {cast.spell}"
    for spell in Counter(old.armed) - Counter(new.armed):
        if not press.label.startswith("Disarm") and f"{spell.title()} disarms" not in press.text:
            yield f"disarms {spell}"


def _plan_played(game, desk):
    """The events of the seat's plan, played by the pace at once and with no rival in its way."""
    state, seat, plan, told = game.deal(desk.view, Random(0)), desk.seat, desk.plan, []
    if state.phase == "pick":
        state.first = state.mover = state.asked = seat
    start = state.round
    plan = game.pace().fit(desk.view, plan, desk.habits)
    while state.mover == seat and state.round == start and (acting := game.to_act(state)):
        actor = seat if seat in acting else acting[0]
        if actor != seat:
            action = Pick(state.directions[actor][0]) if state.phase == "pick" else PASS
        elif step := game.pace().step(game.view(state, seat), game.legal(state, seat), plan, Habits()):
            action, plan = step
        else:
            break
        state, events = game.apply(state, actor, action)
        told += events
    return told
