"""Finds the presses by which a person would make a sensible move. Random ones make very long games."""

from contextlib import suppress
from dataclasses import replace
from heapq import heappop, heappush
from itertools import islice
from random import Random

from bot.host.desk import Act, Move, Replan
from bot.messages import wording
from bot.refusal import Refusal
from bot.ui.message import Menu
from engine.contract import seen_by

DEALS = 4


def way_on_in(loaded, seat, page=""):
    return way_on(loaded.game, wording.presenter(loaded), loaded.desk(seat), page)


def way_on(game, presenter, desk, page):
    """The choices that lead from that page to the next move, and the page that they end on.

    They begin a shortest series of presses, page turns included, that does just what `normal` would.
    """
    wanted, desks = _intentions(game, desk)
    queue, seen = [(0, 0, page, [], None)], {(0, page)}
    furthest, fallback = (0, None), None
    while queue:
        # Of equally long ways, the one that has got furthest is tried first.
        presses, ahead, page, path, first = heappop(queue)
        done = -ahead
        for choice, move in _moves(presenter, desks[done], page):
            way = first or ([*path, choice], move.page)
            if isinstance(move, Replan) and not done and _is_ready(game, desk, move.plan):
                return way
            if isinstance(move, Act) and not done and (fallback is None or move.actions[0] == wanted[0]):
                fallback = way
            if isinstance(move, Act) and list(move.actions) == wanted[done : done + len(move.actions)]:
                reached = done + len(move.actions)
            elif type(move) is Move:
                reached = done
            else:
                continue
            if reached == len(wanted):
                return way
            if reached > furthest[0]:
                furthest = reached, way
            if (reached, move.page) not in seen:
                seen.add((reached, move.page))
                heappush(queue, (presses + 1, -reached, move.page, way[0], way if reached else None))
    assert furthest[1] or fallback, f"the panel offers no way on to {wanted[0]}"
    return furthest[1] or fallback


def _moves(presenter, desk, page):
    for row in presenter.panel(desk, page).rows:
        for item in row.entries if isinstance(row, Menu) else row:
            with suppress(Refusal):
                yield item.choice, presenter.press(desk, item.choice)


def _is_ready(game, desk, plan):
    return game.pace().step(desk.view, desk.legal, plan, desk.habits) is not None


def _intentions(game, desk):
    """`normal`'s actions as far as they can be foreseen, and the desk before each.

    That is up to the next one that cannot be taken back. If that is the first, one press may stand for it
    and more, so what follows counts as far as it is the same however the hidden cards lie.
    """
    line = _line(game, desk, 0)
    action, before, final = next(line)
    wanted, desks = [action], [before]
    others = [islice(_line(game, desk, deal), 1, None) for deal in range(1, DEALS)] if final else []
    for action, before, final in line:
        if any(next(other, [None])[0] != action for other in others):
            break
        wanted.append(action)
        desks.append(before)
        if final:
            break
    return wanted, desks


def _line(game, desk, deal):
    """Each action of the rest of the seat's turn, its desk, and whether it is final."""
    state, rng, seat = game.deal(desk.view, Random(deal)), Random(0), desk.seat
    stage = game.stage(state)
    while desk.legal and game.stage(state) == stage:
        action = game.agent("normal")(desk.view, desk.legal, rng)
        after, events = game.apply(state, seat, action)
        final = not game.can_take_back(state, action, events)
        yield action, desk, final
        state = after
        desk = replace(
            desk,
            view=game.view(state, seat),
            legal=game.legal(state, seat),
            events=[*desk.events, *seen_by(events, seat)],
            unsent=0 if final else desk.unsent + 1,
        )
