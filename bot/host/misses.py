"""What a missed deadline costs, and the count of turns made on time."""

from functools import partial

from bot.host import endings, flow, pauses, seats
from bot.host.loaded_match import LoadedMatch
from data import punctuality
from data.letters import News, Notice
from data.match_model import MISSES_ALLOWED, MISSES_IN_ALL, Match


async def time_out(loaded: LoadedMatch) -> None:
    match = loaded.match
    late = {seat: _judge(match, seat) for seat in match.waiting}
    for seat, news in late.items():
        loaded.runner.overdue.add(seat)
        if news != "on_holiday":
            _count_miss(loaded, seat, news)
    for seat, news in late.items():
        if match.seats[seat].standing == "resigned" or loaded.people:
            _tell(loaded, seat, news)
    if not endings.stop_if_deserted(loaded):
        match.waiting = []
        await flow.play_on(loaded)
        pauses.count_votes(loaded)


def note_move(loaded: LoadedMatch, seat: int, stage: int, was_awaited: bool) -> None:
    """Count a move in that stage as a turn on time, if nobody now waits for the player there."""
    match, chair = loaded.match, loaded.match.seats[seat]
    done = match.stage != stage or seat not in match.waiting
    if was_awaited and done and chair.last_turn != stage and chair.user_id and not match.solo:
        chair.last_turn, now = stage, loaded.clock.wall()
        loaded.also(partial(punctuality.note_turn, guild_id=match.guild_id, user_id=chair.user_id, now=now))


def _judge(match: Match, seat: int) -> News:
    chair = match.seats[seat]
    if chair.holiday_until:
        return "on_holiday"
    if chair.misses_in_all + 1 == MISSES_IN_ALL:
        return "missed_out"
    kept_waiting = any(
        other.present and index not in match.waiting for index, other in enumerate(match.seats)
    )
    if kept_waiting and not (chair.moved or chair.misses_in_all or chair.taken_at is not None):
        return "never_came"
    return "away" if chair.misses + 1 >= MISSES_ALLOWED else "missed"


def _count_miss(loaded: LoadedMatch, seat: int, news: News) -> None:
    match, chair, now = loaded.match, loaded.match.seats[seat], loaded.clock.wall()
    chair.misses += 1
    chair.misses_in_all += 1
    if chair.user_id and not match.solo:
        loaded.also(partial(punctuality.note_miss, guild_id=match.guild_id, user_id=chair.user_id, now=now))
    if news == "missed_out":
        seats.empty(loaded, seat, "resigned")
    elif news != "missed":
        chair.standing = "away"


def _tell(loaded: LoadedMatch, seat: int, news: News) -> None:
    loaded.tell(news, seat)
    if news != "on_holiday":
        loaded.send(seat, Notice(news, seat=seat))
