"""A player's press: checked, applied and saved before anything is said."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass

from bot.host import endings, flow, holidays, misses, seats
from bot.host.desk import Move, Replan
from bot.host.host import Host
from bot.host.loaded_match import LoadedMatch, load, save
from bot.host.match_view import MatchView, require_live, require_seat
from bot.refusal import Refusal
from data.letters import Refresh
from words import tr

log = logging.getLogger(__name__)

Decide = Callable[[MatchView], Move]


@dataclass(frozen=True, slots=True)
class PressResult:
    """What came of a press. Whatever it changed is on disk."""

    view: MatchView
    move: Move
    stale: bool = False
    """The button or command was for an earlier decision, and did nothing."""
    stage_over: bool = False


async def open_panel(host: Host, match_id: int, user_id: int) -> PressResult:
    return await press(host, match_id, user_id, None, lambda view: Move())


async def press(
    host: Host,
    match_id: int,
    user_id: int,
    decision: int | None,
    decide: Decide,
    *,
    on_prompt: bool = True,
    typed_at: float | None = None,
) -> PressResult:
    """Make the move that `decide` finds. `decision` dates a button, and `typed_at` a command.

    A plan changed anywhere but on the player's prompt is shown there too.
    """
    async with host.locks[match_id]:
        loaded = await load(host, match_id)
        require_live(loaded.match)
        seat, match = require_seat(loaded.match, user_id), loaded.match
        # Match time steps back a little after a crash, so a decision may seem to lie ahead.
        overtaken = typed_at is not None and typed_at < match.decided_at <= host.clock.now()
        if match.seats[seat].standing == "away":
            await seats.come_back(loaded, seat)
            await save(host, loaded)
        if overtaken or decision not in (None, match.decision):
            return PressResult(loaded.view(user_id), Move(), stale=True)
        stage, was_awaited, had_moved = match.stage, seat in match.waiting, match.seats[seat].moved
        move = await asyncio.to_thread(_take, loaded, seat, decide)
        if move.changes_match:
            holidays.end_by_playing(loaded, user_id)
            flow.follow_runner(loaded, seat)
            if match.open and not had_moved:
                endings.stop_if_deserted(loaded)
            misses.note_move(loaded, seat, stage, was_awaited)
            if isinstance(move, Replan) and not on_prompt and match.waiting and match.stage == stage:
                loaded.send(seat, Refresh())
            await save(host, loaded)
            loaded = await _let_computers_play(host, loaded, seat)
        return PressResult(loaded.view(user_id), move, stage_over=loaded.match.stage != stage)


def _take(loaded: LoadedMatch, seat: int, decide: Decide) -> Move:
    move = decide(loaded.view(loaded.match.seats[seat].user_id))
    if move.changes_match:
        if loaded.match.pause and loaded.match.pause.by_admin:
            raise Refusal(
                tr("This match is paused, so that was not played: try again once an admin resumes it.")
            )
        if loaded.match.pause:
            raise Refusal(
                tr(
                    "This match is paused, so that was not played: "
                    "try again once you resume it under **More**."
                )
            )
        chair = loaded.match.seats[seat]
        chair.misses, chair.novice, chair.new_options = 0, False, ()
        chair.moved |= chair.taken_at is None
        loaded.runner.overdue.discard(seat)
        loaded.runner.take(seat, move, loaded.people)
        loaded.runner.play_on(loaded.people)
    return move


async def _let_computers_play(host: Host, loaded: LoadedMatch, seat: int) -> LoadedMatch:
    """Play the computers' turns at once, so that a player who is asked again stays on the same panel."""
    try:
        while loaded.match.status == "live" and not loaded.match.waiting:
            after = await load(host, loaded.match.id)
            await flow.think(after, seat)
            await save(host, after)
            loaded = after
    except Exception:
        # The move is saved and the computers' turn is due, so the timer tries again.
        log.exception("Match %d: the computers could not play", loaded.match.id)
    return loaded
