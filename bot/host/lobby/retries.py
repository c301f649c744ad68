"""`Play from here`: a private game against the computer, from a position of a match that is over."""

import asyncio
import secrets
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from msgspec import json

from bot.host import own_level, views
from bot.host.game_runner import GameRunner
from bot.host.host import Host
from bot.host.loaded_match import LoadedMatch
from bot.host.lobby import lobbies, seating, starting
from bot.host.match_view import MatchView, no_game
from bot.refusal import Refusal
from data import matches
from data.match_model import PRIVATE, Match, Player, Retry, Seat, TableRules
from data.name_codes import COMPUTERS
from engine.coach import Step
from engine.contract import AnyGame, Habits, IllegalAction, seen_by
from engine.record import Record
from engine.review import followed
from words import tr

Steps = Sequence[Step[Any, Any]]


async def from_choice(
    host: Host, match_id: int, seat: int, at: int, player: Player, time_limit: int
) -> MatchView:
    """A game in which the player has that seat, from that place among the match's actions."""
    source, record, steps = await _followed(host, match_id)
    if at not in range(len(steps)) or seat not in range(len(source.match.seats)):
        raise _nothing_to_play()
    return await _open(host, source, record, steps, replace(steps[at], seat=seat), player, time_limit)


async def from_board(host: Host, match_id: int, board: int, player: Player, time_limit: int) -> MatchView:
    """A game from one of the match's boards: in the player's own seat or, if they had none, the mover's."""
    source, record, steps = await _followed(host, match_id)
    first = next((step for step in steps if step.board == board), None)
    if first is None:
        raise _nothing_to_play()
    seat = source.match.last_seat_of(player.id)
    start = first if seat is None else replace(first, seat=seat)
    return await _open(host, source, record, steps, start, player, time_limit)


async def _followed(host: Host, match_id: int) -> tuple[MatchView, Record, Steps]:
    """The match, with each of its steps and then the position in which it stopped, if that is no end."""
    source = await views.view_of(host, match_id)
    if source.match.open:
        raise Refusal(tr("That match is still being played: press **Play from here** when it is over."))
    if source.rules is None:
        raise no_game(source.match)
    game, record = source.game, await views.record_of(host, match_id)
    try:
        steps, last = await asyncio.to_thread(followed, game, record)
    except IllegalAction:
        raise Refusal(
            tr("A rule has been corrected since this match, so it cannot be played again: use `/play`.")
        ) from None
    if actors := game.to_act(last):
        steps.append(Step(len(steps), len(record.frames) - 1, last, actors[0], None))
    return source, record, steps


def _nothing_to_play() -> Refusal:
    return Refusal(tr("There is nothing left to play there: press **Replay**, and choose an earlier board."))


async def _open(
    host: Host,
    source: MatchView,
    record: Record,
    steps: Steps,
    start: Step[Any, Any],
    player: Player,
    time_limit: int,
) -> MatchView:
    """The new game or, if the player has yet to move in one from the same position, that one."""
    retry = Retry(source.match.id, start.at, start.seat)
    async with host.locks["against_computers", player.id]:
        async with host.db.read() as session:
            level = await own_level.of(session, player.id, source.match.game)
            own = await matches.seating(session, player.id, open=True)
        for match in own:
            if match.retry == retry and not match.seats[retry.seat].moved:
                return await views.view_of(host, match.id)
        match = lobbies.draft(PRIVATE, player, source.match.game, source.match.options, time_limit)
        match.seats = _seats(source.match, start.seat, match.seats[0], level.key)
        match.retry, match.table_rules = retry, TableRules(fixed_seats=True, rematch=False)
        runner = await asyncio.to_thread(dealt_afresh, source.game, record, steps, start)
        async with host.db.write() as session:
            loaded = LoadedMatch(host.clock, match, await matches.create(session, match, 0), {})
            await seating.admit(host, session, loaded, player.id)
            await starting.begin(host, loaded, player.id, runner)
            await loaded.save(session)
    host.announce(match, loaded.due_at)
    return loaded.view()


def _seats(source: Match, seat: int, own: Seat, level: str) -> list[Seat]:
    """Computers keep their levels, and one of that level takes the place of each other person."""
    names = iter(COMPUTERS)
    return [
        own if index == seat else Seat(name=next(names), level=chair.level or level)
        for index, chair in enumerate(source.seats)
    ]


def dealt_afresh(game: AnyGame, record: Record, steps: Steps, start: Step[Any, Any]) -> GameRunner:
    """The game at that step as its seat knew it, with all that the seat could not see dealt again."""
    earlier = [step for step in steps[: start.at] if step.board == start.board]
    state = start.state
    if earlier and not _is_asked_there(game, earlier, start):
        state, earlier = earlier[0].state, []
    events: list[Any] = []
    if record.start and start.board == 0:
        events = json.decode(record.start.events, type=list[game.event_type])  # type: ignore[name-defined]
    for step in earlier:
        events += game.apply(step.state, step.seat, step.action)[1]
    seed = secrets.token_hex(16)
    dealt = game.deal(game.view(state, start.seat), Random(seed))
    return GameRunner.resume(game, dealt, seed, record.frames[start.board], seen_by(events, start.seat))


def _is_asked_there(game: AnyGame, earlier: Steps, start: Step[Any, Any]) -> bool:
    """Whether a person makes this choice in mid-stage. A secret pick or a plan is made at its start."""
    if len(game.to_act(earlier[0].state)) > 1 and all(step.seat != start.seat for step in earlier):
        return False
    pace, view, legal = game.pace(), game.view(start.state, start.seat), game.legal(start.state, start.seat)
    return bool(legal) and pace.step(view, legal, pace.blank_plan(), Habits()) is None
