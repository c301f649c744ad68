"""A match's public posts: each stage's board, and the final score."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.games.contract import Scene
from bot.games.registry import presenter_for
from bot.host.match_view import MatchView
from bot.messages import wording
from bot.ui.message import Button, Message
from bot.ui.routes import Verb, route
from bot.ui.text import listed, ordinal
from data.computer_results import next_level, strongest
from data.match_model import RESIGNED, Match
from data.name_codes import ERASED
from data.results import RatingChange
from engine.contract import AnyGame, Outcome
from engine.record import Frame


def scene(game: AnyGame, frames: Sequence[Frame]) -> Scene[Any, Any]:
    """The last of the frames, with the one before it if there is one."""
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
    """The final post or, given one of its players, their DM."""
    match, presenter = view.match, wording.presenter(view)
    players = wording.names(match, view.place)
    conceded = outcome.reason == RESIGNED
    if match.voided:
        result = Message("## No result\nAn admin has voided this match, so it counts for nothing.")
    elif match.deserted:
        result = Message("## Nobody wins\nEvery player has left.")
    elif conceded:
        gone_how = "left" if any(chair.standing == "vacant" for chair in match.seats) else "resigned"
        result = Message(f"## {players[outcome.winners[0]]} wins\nEveryone else has {gone_how}.")
    else:
        result = presenter.finale(last.read(view.game)[0], outcome)
    lines = [result.text]
    if not match.voided:
        gone = [
            players[index]
            for index, chair in enumerate(match.seats)
            if chair.abandoned and not chair.disqualified
        ]
        if gone and not (conceded or match.deserted):
            lines.append(f"-# {listed(gone)} left the match and so came last.")
        if barred := [players[index] for index, chair in enumerate(match.seats) if chair.disqualified]:
            lines.append(f"-# An admin has disqualified {listed(barred)}.")
        lines += [*_takeovers(view), "", _ratings(view)]
    if reader is not None:
        won = _own_result(match, outcome, match.last_seat_of(reader))
        recap = presenter.recap(view.readers_desk) if view.readers_desk and not conceded else ""
        lines.insert(0, f"{wording.title(match)} is over. {won}" + (recap and f"\n{recap}\n"))
    rematch = [Button("Rematch", route(Verb.REMATCH, match.key), "success")] * match.table_rules.rematch
    buttons = [*rematch, *wording.standings(match), Button("Replay", route(Verb.REPLAY, match.key))]
    if presenter.has_review:
        buttons.append(Button("Review", route(Verb.REVIEW, match.key)))
    return Message("\n".join(lines), [*_step_up(match, outcome), buttons], result.art)


def _own_result(match: Match, outcome: Outcome, seat: int | None) -> str:
    if match.deserted or match.voided:
        return ""
    if seat is None:
        return "You left it, so you rank last."
    return "You won!" if outcome.winners == [seat] else f"You came {ordinal(outcome.ranks[seat])}."


def _takeovers(view: MatchView) -> list[str]:
    """The table ranks seats and the ladder ranks those who started, so a takeover sets the two apart."""
    match = view.match
    now, at_start = wording.names(match, view.place), wording.names(match, view.place, stage=0)
    told = [
        f"-# {now[seat]} took over from {at_start[seat]}, unrated."
        for seat, chair in enumerate(match.seats)
        if chair.taken_at is not None
    ]
    on_ladder = "-# The ladder ranks only those who started, with whoever left in last place."
    return [*told, on_ladder] if told and match.rated else told


def _step_up(match: Match, outcome: Outcome) -> list[list[Button]]:
    """A win against the computer suggests its next level."""
    won = match.solo and not match.voided and any(match.seats[seat].present for seat in outcome.winners)
    level = next_level(strongest(match)) if won else None
    label = f"Now try the {level} computer"
    return [[Button(label, route(Verb.WITH_COMPUTER, match.game, level), "primary")]] if level else []


def _ratings(view: MatchView) -> str:
    match = view.match
    if not match.rated:
        if any(seat.level for seat in match.seats):
            return "-# Unrated, since a computer had a seat."
        if match.friendly or match.deserted or all(seat.moved for seat in match.seats):
            return "-# Unrated."
        return "-# Unrated, since someone never made a move."
    starters = [seat.starter for seat in match.seats]
    shown = wording.told_apart([None if view.place.nameless else starter for starter in starters])
    by_id = {starter.id: shown[index] for index, starter in enumerate(starters) if starter}
    changes = [
        f"{by_id[change.user_id]} {_change(change)}" for change in match.ratings if change.user_id in by_id
    ]
    return "\n".join(["**Ratings**", *changes]) if changes else ""


def _change(change: RatingChange) -> str:
    step = f"{change.after - change.before:+}".replace("-", "−")
    return f"{change.before} → **{change.after}** ({step}){' · new' if change.provisional else ''}"
