"""A player's private panel: the presenter's page, between a line fit for a notification and the deadline."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.fitting import lines, paragraphs
from bot.host.match_view import MatchView
from bot.messages import wording
from bot.ui.message import MAX_BUTTONS, MAX_ROWS, Button, Menu, Message, Row
from bot.ui.routes import Verb, route

PHONE_ROW = 3


def heading(view: MatchView) -> str:
    return f"**{wording.linked_title(view.match, view.place)}**"


def headline(view: MatchView) -> str:
    """Plain text, since a push notification shows markdown and links as typed."""
    match, moment = view.match, wording.presenter(view).moment(view.desk.view)
    where = f"{wording.title(match)}, {moment[:1].lower()}{moment[1:]}"
    if match.pause:
        return f"Paused: {where}"
    return f"Your move: {where}" if view.desk.seat in match.waiting else where


def panel(view: MatchView, page: str = "", notice: str = "", next_game: bool = False) -> Message:
    presenter, desk, seat = wording.presenter(view), view.desk, view.desk.seat
    page = "" if view.match.pause else page
    shown = presenter.panel(desk, page)
    primer = presenter.introduction() if view.match.seats[seat].novice and not page else ""
    words = presenter.describe(desk.view) if view.person(seat).text_only and shown.art else ""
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
    link = f"[{'Thread' if match.content else 'Lobby'}](<{wording.link(match, view.place)}>)"
    if seat in match.waiting and not match.pause:
        due = f"⏳ Due {wording.timestamp(view.to_wall(match.deadline))}"
        status = " · ".join([due, *wording.holidays(view)])
    else:
        status = "" if seat is None else wording.status_line(view, by_name=len(match.waiting) == 1)
    line = " · ".join(filter(None, (status, wording.event(view), "" if match.private else link)))
    return line and f"-# {line}"


def receipt(view: MatchView, notice: str, next_game: bool = False) -> Message:
    """What is left of a panel whose player is no longer awaited."""
    text = lines(wording.title(view.match), notice or "Your move is in.")
    return Message(text, _with([], _next_game(view, next_game)), footer=footer(view))


def _next_game(view: MatchView, offered: bool) -> list[Button]:
    return [Button("Next game", route(Verb.NEXT_GAME, view.match.id), "success")] if offered else []


def _with(rows: Sequence[Row], buttons: list[Button]) -> list[Row]:
    """The buttons after the page's own, on its last row if a phone would show them there."""
    if not buttons:
        return list(rows)
    room = PHONE_ROW if len(rows) < MAX_ROWS else MAX_BUTTONS
    if rows and not isinstance(last := rows[-1], Menu) and len(last) + len(buttons) <= room:
        return [*rows[:-1], [*last, *buttons]]
    return [*rows, buttons][:MAX_ROWS]
