"""A server's open lobbies and live matches, as one person may see them."""

from collections.abc import Sequence

from bot.host.lobby import lobby_terms
from bot.messages import lobby, wording
from bot.ui.message import Button, Message, Row, in_rows
from bot.ui.routes import Verb, route
from data.match_model import Match
from data.places import Place
from words import all_of, headed, tr, tr_context, tr_plural

PAGE = 6


def tables(found: Sequence[tuple[Match, Place]], user_id: int, page: int) -> Message:
    """A page of `/tables`. Lobbies come first, the one that has waited longest at the top."""
    play = wording.play(primary=not found)
    if not found:
        return Message(tr("Nobody is playing here just now. Be the first!"), [[play]])
    found = sorted(found, key=lambda each: (1, -each[0].id) if each[0].content else (0, each[0].id))
    page = max(0, min(page, (len(found) - 1) // PAGE))
    shown, lines = found[page * PAGE : (page + 1) * PAGE], []
    headings = {
        "lobby": tr_context("heading of a list of matches", "Open lobbies"),
        "live": tr_context("heading of a list of matches", "Being played"),
    }
    for status, heading in headings.items():
        if entries := [_line(match, place) for match, place in shown if match.status == status]:
            lines += [f"### {heading}", *entries]
    if found[0][0].content:
        note = tr("No lobby is open. Press **Play** to open one.")
        lines.append(f"-# {note}")
    rows: list[Row] = in_rows(
        [join(match) for match, _ in shown if lobby_terms.has_a_seat_for(match, user_id)], 2
    )
    turns = []
    if page > 0:
        turns.append(Button(tr_context("page", "Previous"), route(Verb.TABLES, page - 1)))
    if (page + 1) * PAGE < len(found):
        turns.append(Button(tr_context("page", "Next"), route(Verb.TABLES, page + 1)))
    return Message("\n".join(lines), [*rows, [*turns, play]])


def join(match: Match) -> Button:
    """A Join button that names its match, for a list of several."""
    return Button(tr("Join {match}", match=wording.title(match)), route(Verb.JOIN, match.key), "success")


def _line(match: Match, place: Place) -> str:
    players = all_of(wording.short_names(match, place, 14))
    line = headed(f"- {wording.linked_title(match, place)}", players)
    if match.status != "lobby":
        return line
    most = lobby_terms.most_seats(match)
    # Translators: how many of a lobby's seats are taken.
    taken = tr_plural("{taken} of {count} seat", "{taken} of {count} seats", most, taken=len(match.seats))
    away = [str(wording.ON_HOLIDAY)] if any(seat.holiday_until for seat in match.seats) else []
    return " · ".join([line, taken, lobby.terms(match), *away])
