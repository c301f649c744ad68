"""Moves a match on after any change, and works out what that owes: boards, prompts and a new deadline."""

import asyncio

from bot.host import computer_players, endings, holiday_clock, hurrying, quiet_hours
from bot.host.loaded_match import LoadedMatch
from data.letters import Board, Prompt, Refresh


async def play_on(loaded: LoadedMatch, present: int | None = None) -> None:
    """Follow the people's plans as far as they go. `present` is a seat that is looking at its panel."""
    await asyncio.to_thread(loaded.runner.play_on, loaded.people)
    follow_runner(loaded, present)


async def think(loaded: LoadedMatch, present: int | None = None) -> None:
    """Let the computers play."""
    loaded.runner = await computer_players.play(loaded.runner, loaded.people, loaded.computers)
    follow_runner(loaded, present)


def follow_runner(loaded: LoadedMatch, present: int | None = None) -> None:
    match, runner = loaded.match, loaded.runner
    new_stage = runner.stage != match.stage
    for stage in range(match.stage + 1, runner.stage + 1):
        loaded.post(Board(stage))
    actors = {seat for seat, _ in runner.new_actions}
    asked = [seat for seat in runner.waiting if new_stage or seat not in match.waiting or actors - {seat}]
    joined_wait = bool(set(runner.waiting) - set(asked))
    if buttons_outdated := runner.decision != match.decision:
        runner.decision += match.decisions_to_skip
        match.decided_at, match.decisions_to_skip = loaded.clock.now(), 0
    match.stage, match.decision, match.waiting = runner.stage, runner.decision, list(runner.waiting)
    if runner.over:
        endings.finish(loaded)
    elif asked:
        if not joined_wait:
            hurrying.hurry_if_overdue(loaded)
        restart_clock(loaded, never_sooner=joined_wait)
    # Whoever is awaited has a working panel or is owed one. Every change of position passes through here.
    for seat in match.waiting:
        if seat in asked and (new_stage or seat != present):
            loaded.send(seat, Prompt())
        elif seat in asked or buttons_outdated:
            loaded.send(seat, Refresh())


def prompt_again(loaded: LoadedMatch) -> None:
    for seat in loaded.match.waiting:
        loaded.send(seat, Prompt())


def restart_clock(loaded: LoadedMatch, *, never_sooner: bool = False) -> None:
    """Give those who are awaited the whole time limit from now."""
    match, clock = loaded.match, loaded.clock
    holiday_clock.wait(match, {}, clock.now())
    now = match.pause.since if match.pause else clock.now()
    wall = clock.to_wall(now)
    awaited = map(loaded.person, match.waiting)
    extra = max((quiet_hours.allowance(person, wall, match.time_limit) for person in awaited), default=0.0)
    if never_sooner:
        extra = max(extra, match.deadline - now - match.time_limit)
    match.deadline, match.quiet_allowance = now + match.time_limit + extra, extra
    for seat in match.waiting:
        _set_reminder(loaded, seat, now)


def allow_for_quiet_hours(loaded: LoadedMatch) -> None:
    """Put the deadline back as far as the present quiet hours of those awaited would have put it."""
    match, clock = loaded.match, loaded.clock
    if match.status != "live" or match.pause:
        return
    began = match.deadline - match.quiet_allowance - match.time_limit
    for seat in match.waiting:
        wanted = quiet_hours.allowance(loaded.person(seat), clock.to_wall(began), match.time_limit)
        if wanted > match.quiet_allowance + 60:
            match.put_back(wanted - match.quiet_allowance)
            match.quiet_allowance = wanted
            _set_reminder(loaded, seat, began)


def _set_reminder(loaded: LoadedMatch, seat: int, began: float) -> None:
    match, downtime = loaded.match, loaded.clock.to_wall(0)
    person = loaded.person(seat)
    when = quiet_hours.reminder_time(person, began + downtime, match.deadline + downtime, match.time_limit)
    match.seats[seat].remind_at = None if when is None else when - downtime
