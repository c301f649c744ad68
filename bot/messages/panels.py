"""A player's private panel: the presenter's page, between a line fit for a notification and the deadline."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.games.fitting import lines, paragraphs
from bot.games.phone import button_lines
from bot.host.match_view import MatchView
from bot.messages import wording
from bot.ui.message import FOOTER_LIMIT, MAX_BUTTONS, MAX_ROWS, Button, Menu, Message, Row
from bot.ui.routes import Verb, route
from words import tr, tr_context

PHONE_ROW = 3
"""How many buttons a phone shows side by side."""


def heading(view: MatchView) -> str:
    return f"**{wording.linked_title(view.match, view.place)}**"


def headline(view: MatchView) -> str:
    """A panel's first line. Plain text, since a push notification shows markdown and links as typed."""
    match, moment = view.match, wording.presenter(view).moment(view.desk.view)
    title = wording.title(match)
    if match.pause:
        # Translators: {match} reads like "Towers #12", and {moment} like "Round 3".
        return tr("Paused: {match}, {moment}", match=title, moment=moment)
    if view.desk.seat in match.waiting:
        # Translators: {match} reads like "Towers #12", and {moment} like "Round 3".
        return tr("Your move: {match}, {moment}", match=title, moment=moment)
    # Translators: {match} reads like "Towers #12", and {moment} like "Round 3".
    return tr("{match}, {moment}", match=title, moment=moment)


def panel(view: MatchView, page: str = "", notice: str = "", next_game: bool = False) -> Message:
    """A page of the reader's panel. `notice` says what their last press did."""
    presenter, desk, seat = wording.presenter(view), view.desk, view.desk.seat
    page = "" if view.match.pause else page
    shown = presenter.panel(desk, page)
    chair, primer = view.match.seats[seat], ""
    if not page:
        primer = presenter.introduction() if chair.novice else presenter.differences(chair.new_options)
    words = presenter.describe_desk(desk) if view.person(seat).text_only and shown.art else ""
    text = lines(headline(view), paragraphs(notice or primer, shown.text, words))
    shown = framed(view, replace(shown, text=text, footer=footer(view, seat)))
    if view.match.pause:
        return replace(shown, rows=[[wording.more(view.match), wording.rules(view.match)]])
    if page:
        return shown
    return replace(shown, rows=_with(shown.rows, [wording.rules(view.match), *_next_game(view, next_game)]))


def hand(view: MatchView) -> Message:
    shown = wording.presenter(view).hand(view.desk)
    return framed(view, replace(shown, text=f"{heading(view)}\n{shown.text}"))


def framed(view: MatchView, shown: Message) -> Message:
    """Date the page's buttons and picture with the match's present decision."""
    match, art = view.match, shown.art
    if art is not None:
        art = (
            None
            if view.person(view.desk.seat).text_only
            else replace(art, key=f"{match.id}:{match.decision}:{view.desk.seat}:{art.key}")
        )
    return replace(shown, art=art).routed(route(Verb.PRESS, match.key, match.decision, ""))


def footer(view: MatchView, seat: int | None = None) -> str:
    """The deadline for that seat, and the way to the match's thread."""
    match = view.match
    where = (
        tr_context("a link to it on Discord", "Thread")
        if match.content
        else tr_context("a link to it on Discord", "Lobby")
    )
    link = "" if match.private else f"[{where}](<{wording.link(match, view.place)}>)"
    rest = [part for part in (wording.event(view), link) if part]
    room = FOOTER_LIMIT - 1 - len(" · ".join(["-# ", *rest]))
    if seat in match.waiting and not match.pause:
        # Translators: the deadline of a move. {when} reads like "in 2 hours".
        due = tr("⏳ Due {when}", when=wording.timestamp(view.to_wall(match.deadline)))
        status = wording.with_holidays(view, due, room)
    else:
        status = (
            "" if seat is None else wording.status_line(view, by_name=len(match.waiting) == 1, limit=room)
        )
    line = " · ".join(filter(None, (status, *rest)))
    return line and f"-# {line}"


def receipt(view: MatchView, notice: str, next_game: bool = False) -> Message:
    """What is left of a panel whose player is no longer awaited."""
    text = lines(wording.title(view.match), notice or tr("Your move is in."))
    return Message(text, _with([], _next_game(view, next_game)), footer=footer(view))


def _next_game(view: MatchView, offered: bool) -> list[Button]:
    # Translators: a button that opens another of the player's matches in which it is their move.
    return [Button(tr("Next game"), route(Verb.NEXT_GAME, view.match.id), "success")] if offered else []


def _with(rows: Sequence[Row], buttons: list[Button]) -> list[Row]:
    """The buttons after the page's own, on its last row if a phone would show them there."""
    if not buttons:
        return list(rows)
    room = PHONE_ROW if len(rows) < MAX_ROWS else MAX_BUTTONS
    if rows and not isinstance(last := rows[-1], Menu):
        joined = [*last, *buttons]
        no_taller = len(joined) <= MAX_BUTTONS and button_lines([joined]) == button_lines([last])
        if len(joined) <= room or no_taller:
            return [*rows[:-1], joined]
    return [*rows, buttons][:MAX_ROWS]


def suggestions(view: MatchView, command: str, field: str, typed: Mapping[str, str]) -> Message:
    """The presenter's suggestions for a field, as the one menu of a message that is never sent."""
    return Message("", [Menu("", wording.presenter(view).suggest(view.desk, command, field, typed))])
