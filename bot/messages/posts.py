"""A match's public posts: each stage's board, and the final score."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.games.contract import Scene
from bot.games.fitting import lines
from bot.games.registry import presenter_for
from bot.host.match_view import MatchView
from bot.messages import wording
from bot.ui.message import Button, Message
from bot.ui.routes import Verb, route
from data.computer_results import strongest
from data.match_model import RESIGNED, Match
from data.name_codes import ERASED
from data.results import RatingChange
from engine.contract import AnyGame, Outcome
from engine.levels import EIGHT_LEVELS, level_number
from engine.record import Frame
from words import all_of, ordinal, signed, tr, tr_context, tr_plural


def scene(game: AnyGame, frames: Sequence[Frame]) -> Scene[Any, Any]:
    """The scene of the last frame. The frame before it, if there is one, gives the position beforehand."""
    view, events = frames[-1].read(game)
    return Scene(view, events, frames[-2].read(game)[0] if len(frames) > 1 else None)


def board(
    view: MatchView, stage: int, frames: Sequence[Frame], *, animate: bool = False, with_status: bool = False
) -> Message:
    """A stage's public post, from its frame and the one before. `with_status` adds who is awaited."""
    match = view.match
    presenter = presenter_for(view.game, wording.names(match, view.place, stage))
    shown = scene(view.game, frames)
    post = presenter.post(shown)
    if shown.before is None:
        # A mention is what adds a player to the thread.
        named = [seat.starter for seat in match.seats if seat.starter]
        starters = [each.id for each in named if each.id in match.user_ids and each.name != ERASED]
        line = " ".join(f"<@{user_id}>" for user_id in starters)
        post = replace(post, text=f"{line}\n{post.text}", mentions=starters)
    elif animate:
        post = replace(post, art=presenter.animation(shown) or post.art)
    status = wording.status_line(view) if with_status else ""
    return replace(post, rows=[[wording.my_turn(match), wording.more(match)]], footer=status)


def finale(view: MatchView, last: Frame, outcome: Outcome, reader: int | None = None) -> Message:
    """The final post or, given the id of one of its players, their DM."""
    match, presenter = view.match, wording.presenter(view)
    result = _without_a_score(view, outcome) or presenter.finale(last.read(view.game)[0], outcome)
    told = [result.text]
    if not match.voided:
        told += [*_departures(view, outcome), *_takeovers(view), "", _ratings(view)]
    if reader is not None:
        over = tr("{match} is over.", match=wording.title(match))
        won = _own_result(match, outcome, match.last_seat_of(reader))
        recap = presenter.recap(view.readers_desk) if view.readers_desk and outcome.reason != RESIGNED else ""
        told.insert(0, f"{over} {won}" + (recap and f"\n{recap}\n"))
    rematch = Button(tr("Rematch"), route(Verb.REMATCH, match.key), "success")
    replay = Button(tr_context("button: watch the match again", "Replay"), route(Verb.REPLAY, match.key))
    buttons = [*[rematch] * match.table_rules.rematch, *wording.standings(match), replay]
    if presenter.has_review:
        buttons.append(wording.review(match))
    return Message("\n".join(told), [*_next_game(match, outcome), buttons], result.art)


def _without_a_score(view: MatchView, outcome: Outcome) -> Message | None:
    """The result of a match that was voided or not played out. None if the game's own score stands."""
    match = view.match
    if match.voided:
        heading, reason = tr("No result"), tr("An admin has voided this match, so it counts for nothing.")
    elif match.deserted:
        heading, reason = tr("Nobody wins"), tr("Every player has left.")
    elif outcome.reason == RESIGNED:
        heading = tr("{name} wins", name=wording.names(match, view.place)[outcome.winners[0]])
        vacated = any(chair.standing == "vacant" for chair in match.seats)
        reason = tr("Everyone else has left.") if vacated else tr("Everyone else has resigned.")
    else:
        return None
    return Message(f"## {heading}\n{reason}")


def _departures(view: MatchView, outcome: Outcome) -> list[str]:
    """Notes on who left the match, unless its result says so already, and on who was disqualified."""
    match, players, notes = view.match, wording.names(view.match, view.place), []
    gone = [
        players[seat] for seat, chair in enumerate(match.seats) if chair.abandoned and not chair.disqualified
    ]
    if gone and not (outcome.reason == RESIGNED or match.deserted):
        notes.append(
            # Translators: The plural goes by the number of names.
            tr_plural(
                "{names} left the match and so came last.",
                "{names} left the match and so came last.",
                len(gone),
                names=all_of(gone),
            )
        )
    if barred := [players[seat] for seat, chair in enumerate(match.seats) if chair.disqualified]:
        notes.append(tr("An admin has disqualified {names}.", names=all_of(barred)))
    return [f"-# {note}" for note in notes]


def _own_result(match: Match, outcome: Outcome, seat: int | None) -> str:
    if match.deserted or match.voided:
        return ""
    if seat is None:
        # Translators: "It" is a match.
        return tr("You left it, so you rank last.")
    if outcome.winners == [seat]:
        return tr("You won!")
    # Translators: {place} reads like "2nd".
    return tr("You came {place}.", place=ordinal(outcome.ranks[seat]))


def _takeovers(view: MatchView) -> list[str]:
    """Notes on seats that changed hands, since the table ranks seats but the ladder ranks who started."""
    match = view.match
    now, at_start = wording.names(match, view.place), wording.names(match, view.place, stage=0)
    notes = [
        # Translators: {name} took the seat that {leaver} had left, and gets no rating for it.
        tr("{name} took over from {leaver}, unrated.", name=now[seat], leaver=at_start[seat])
        for seat, chair in enumerate(match.seats)
        if chair.taken_at is not None
    ]
    if notes and match.rated:
        notes.append(tr("The ladder ranks only those who started, with whoever left in last place."))
    return [f"-# {note}" for note in notes]


def _next_game(match: Match, outcome: Outcome) -> list[list[Button]]:
    """After a game against the computer: its next level up or down, or the same position once more."""
    if match.retry:
        return [[Button(tr("Try that position again"), route(Verb.FROM_BOARD, match.key, 0), "primary")]]
    if not match.solo or match.voided:
        return []
    won = any(match.seats[seat].present for seat in outcome.winners)
    number = level_number(strongest(match)) + (1 if won else -1)
    if number not in range(1, len(EIGHT_LEVELS) + 1):
        return []
    choice = route(Verb.WITH_COMPUTER, match.game, EIGHT_LEVELS[number - 1])
    if won:
        return [[Button(tr("Now try level {number}", number=number), choice, "primary")]]
    return [[Button(tr("Step down to level {number}", number=number), choice)]]


def _ratings(view: MatchView) -> str:
    match = view.match
    if not match.rated:
        return f"-# {_why_unrated(match)}"
    starters = [seat.starter for seat in match.seats]
    shown = wording.told_apart([None if view.place.nameless else starter for starter in starters])
    by_id = {starter.id: shown[index] for index, starter in enumerate(starters) if starter}
    changes = [
        f"{by_id[change.user_id]} {_change(change)}" for change in match.ratings if change.user_id in by_id
    ]
    # Translators: Heads how each player's rating changed in a match.
    heading = tr("Ratings")
    return lines(f"**{heading}**", *changes) if changes else ""


def _why_unrated(match: Match) -> str:
    if match.retry:
        # Translators: {number} is an earlier match's.
        return tr(
            "Played from a position of #{number}, so it counts for nothing.", number=match.retry.match_id
        )
    if any(seat.level for seat in match.seats):
        return tr("Unrated, since a computer had a seat.")
    if match.friendly or match.deserted or all(seat.moved for seat in match.seats):
        return tr_context("a match", "Unrated.")
    return tr("Unrated, since someone never made a move.")


def _change(change: RatingChange) -> str:
    step = signed(change.after - change.before)
    figures = f"{change.before} → **{change.after}** ({step})"
    new = tr_context("a player whose rating is still provisional", "new")
    return f"{figures} · {new}" if change.provisional else figures
