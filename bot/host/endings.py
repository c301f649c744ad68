"""How a match ends: played out, conceded, or closed without a result."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.host import own_level
from bot.host.loaded_match import LoadedMatch
from data.letters import Finale, LobbyCard, News, Notice
from data.match_model import RESIGNED, Match, Pause, Seat, Status
from data.results import Finisher, Result
from engine.contract import Outcome, rank


def finish(loaded: LoadedMatch) -> None:
    match, runner = loaded.match, loaded.runner
    played = runner.game.outcome(runner.state) or _conceded(loaded)
    for seat in match.seats:
        if match.table_rules.event and seat.present and not seat.moved:
            seat.standing = "away"
    match.outcome = replace(played, ranks=_last([seat.abandoned for seat in match.seats], played.ranks))
    ranks = _last([seat.starter_left for seat in match.seats], played.ranks)
    finishers = tuple(map(_finisher, match.seats, ranks, match.outcome.ranks, played.scores))
    ended_at = loaded.clock.wall()
    match.rated &= all(seat.moved for seat in match.seats) and not match.deserted
    if not match.private:
        loaded.result = Result(
            match.id,
            match.guild_id,
            match.game,
            match.rated,
            ended_at,
            played.reason,
            played.rounds,
            finishers,
        )
    for one in finishers:
        if one.user_id:
            note_against_computers(loaded, one.user_id, won=one.rank == 1)
    _end(match, "finished")
    loaded.post(Finale())
    for user_id in match.players_ever:
        loaded.send_to(user_id, Finale())
    loaded.post(LobbyCard())


def note_against_computers(loaded: LoadedMatch, user_id: int, *, won: bool) -> None:
    """Add the match to the person's record against computers, if it is one that counts for that."""
    if loaded.match.solo and not loaded.match.retry:
        loaded.match.decided_at = loaded.clock.now()  # It orders the record, and a resignation is no move.
        loaded.also(partial(own_level.record, match=loaded.match, user_id=user_id, won=won))


def disqualify(match: Match, seat: int) -> None:
    """Rank that seat of a finished match last, and move the others up."""
    chair = match.seats[seat]
    chair.standing, chair.disqualified = "vacant", True
    if match.outcome:
        gone = [each.abandoned for each in match.seats]
        match.outcome = replace(match.outcome, ranks=_last(gone, match.outcome.ranks))


def close(loaded: LoadedMatch, news: News) -> None:
    """End a match or a lobby with no result."""
    match = loaded.match
    if match.status == "live":
        loaded.tell(news)
    for seat in range(len(match.seats)):
        loaded.send(seat, Notice(news))
    _end(match, "closed")
    loaded.post(LobbyCard())


def stop_if_deserted(loaded: LoadedMatch) -> bool:
    """End the match if every person has gone, or all seats but one are given up for good.

    If a seat has been offered to someone, a match that everyone has left is paused for them instead.
    At an event's table, the last one left must have moved to win.
    """
    match, seats = loaded.match, loaded.match.seats
    if any(seat.present for seat in seats):
        given_up = ("resigned",) if match.table_rules.take_over else ("resigned", "vacant")
        last, *others = [index for index, seat in enumerate(seats) if seat.standing not in given_up]
        if not others and match.table_rules.event and not seats[last].moved:
            loaded.send(last, Notice("walkover"))
        elif not others:
            finish(loaded)
        return not match.open
    if match.table_rules.always_a_result:
        finish(loaded)
    elif any(seat.offered_to for seat in seats):
        match.pause, match.waiting = match.pause or Pause(loaded.clock.now(), True, for_successor=True), []
        loaded.tell("awaits_successor")
    else:
        close(loaded, "deserted")
    return True


def _end(match: Match, status: Status) -> None:
    match.status, match.waiting, match.pause, match.barred_marks = status, [], None, []


def _conceded(loaded: LoadedMatch) -> Outcome:
    game, runner = loaded.game, loaded.runner
    scores = tuple(game.scores(game.view(runner.state, None)))
    return Outcome(rank(scores), scores, RESIGNED, game.rounds_played(runner.state))


def _finisher(seat: Seat, rank: int, place: int, score: int) -> Finisher:
    starter, taken_over = seat.starter, seat.taken_at is not None and seat.present
    return Finisher(
        starter.id if starter else None,
        (starter or seat).name,
        rank,
        score,
        seat.starter_left,
        place if place != rank else None,
        (seat.user_id, seat.name) if taken_over and seat.user_id else None,
    )


def _last(gone: Sequence[bool], ranks: Sequence[int]) -> tuple[int, ...]:
    """The ranks, with those who have gone sharing last place."""
    return rank([(0, 0) if out else (1, -place) for out, place in zip(gone, ranks, strict=True)])
