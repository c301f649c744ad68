"""The menu behind `More`, for pausing, resigning and taking over, and the question before resigning."""

from bot.games.fitting import lines
from bot.host.match_view import MatchView
from bot.messages import panels, warnings, wording
from bot.ui.message import Button, Message, in_rows
from bot.ui.routes import Verb, route
from words import all_of, duration, tr, tr_context


def menu(view: MatchView, user_id: int) -> Message:
    """A live match's terms, and what this person may do about it, whether or not they have a seat."""
    match, names = view.match, wording.names(view.match)
    limit = duration(match.time_limit)
    if match.rated:
        terms = tr("Rated, with {time} a move.", time=limit)
    else:
        terms = tr("Unrated, with {time} a move.", time=limit)
    voters = all_of(names[voter] for voter in match.standing_votes(view.now))
    votes = voters and tr("In favour of a pause: {names}.", names=voters)
    seat = match.seat_of(user_id)
    buttons = [
        # Translators: a button that describes the board, with no picture.
        Button(tr("Board in words"), route(Verb.DESCRIBE, match.key)),
        wording.rules(match),
        *wording.standings(match),
        *(_take_over_buttons(view, user_id) if seat is None else _players_buttons(view, seat)),
    ]
    text = lines(panels.heading(view), wording.event(view), terms, votes)
    return Message(text, in_rows(buttons, 2), footer=wording.status_line(view))


def confirm_resigning(view: MatchView, seat: int) -> Message:
    """The question before a resignation, with what it would cost."""
    question = tr("Resign from **{match}**?", match=wording.title(view.match))
    text = " ".join([question, warnings.cost_of_resigning(view, seat), tr("It cannot be undone.")])
    resign = _resign_button(route(Verb.RESIGN_CONFIRMED, view.match.key))
    return Message(text, [[resign, Button(tr("Keep playing"), route(Verb.NEVER_MIND))]])


def resigned(view: MatchView) -> Message:
    """The answer to a resignation. If that has closed the match, no result follows to offer its review."""
    match = view.match
    closed = match.status == "closed" and match.stage and view.rules and wording.presenter(view).has_review
    return Message(
        tr("You have resigned. `/play` starts a new match."), [[wording.review(match)]] if closed else []
    )


def _resign_button(choice: str) -> Button:
    return Button(tr_context("button: give up the match", "Resign"), choice, "danger")


def _players_buttons(view: MatchView, seat: int) -> list[Button]:
    match, resign = view.match, _resign_button(route(Verb.RESIGN, view.match.key))
    by_admin = match.pause is not None and match.pause.by_admin
    return (
        [_pause_button(view, seat), resign] if match.table_rules.pause_by_vote and not by_admin else [resign]
    )


def _pause_button(view: MatchView, seat: int) -> Button:
    match, votes = view.match, view.match.standing_votes(view.now)
    if match.pause:
        return Button(tr_context("button: end a pause", "Resume"), route(Verb.RESUME, match.key), "success")
    if seat in votes:
        # Translators: a button that takes back the player's vote for a pause.
        return Button(tr("Withdraw my pause"), route(Verb.PAUSE, match.key, 0))
    return Button(tr("Agree to pause") if votes else tr("Ask to pause"), route(Verb.PAUSE, match.key, 1))


def _take_over_buttons(view: MatchView, user_id: int) -> list[Button]:
    match, names = view.match, wording.names(view.match).plain
    if match.bars(user_id):
        return []
    return [
        # Translators: a button that takes the seat which {name} has left.
        Button(tr("Take over from {name}", name=names[seat]), route(Verb.TAKE_OVER, match.key, seat))
        for seat, chair in enumerate(match.seats)
        if match.can_be_taken_over(seat) and chair.offered_to in (None, user_id)
    ]
