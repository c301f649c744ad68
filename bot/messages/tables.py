"""A server's open lobbies and live matches, as one person may see them."""

from collections.abc import Sequence

from bot.host.lobby import lobby_terms
from bot.messages import lobby, wording
from bot.ui.message import Button, Message, Row, in_rows
from bot.ui.routes import Verb, route
from bot.ui.text import escape, listed, shorten
from data.match_model import Match
from data.places import Place

PAGE = 6


def tables(found: Sequence[tuple[Match, Place]], user_id: int, page: int) -> Message:
    """Lobbies come first, the one that has waited longest at the top."""
    play = Button("Play", route(Verb.PLAY), "primary" if not found else "plain")
    if not found:
        return Message("Nobody is playing here just now. Be the first!", [[play]])
    found = sorted(found, key=lambda each: (1, -each[0].id) if each[0].content else (0, each[0].id))
    page = max(0, min(page, (len(found) - 1) // PAGE))
    shown, lines = found[page * PAGE : (page + 1) * PAGE], []
    for heading, status in (("Open lobbies", "lobby"), ("Being played", "live")):
        if entries := [_line(match, place) for match, place in shown if match.status == status]:
            lines += [f"### {heading}", *entries]
    if found[0][0].content:
        lines.append("-# No lobby is open. Press **Play** to open one.")
    rows: list[Row] = in_rows(
        [join(match) for match, _ in shown if lobby_terms.has_a_seat_for(match, user_id)], 2
    )
    turns = [("Previous", page - 1)] * (page > 0) + [("Next", page + 1)] * ((page + 1) * PAGE < len(found))
    return Message(
        "\n".join(lines), [*rows, [*(Button(label, route(Verb.TABLES, to)) for label, to in turns), play]]
    )


def join(match: Match) -> Button:
    return Button(f"Join {wording.title(match)}", route(Verb.JOIN, match.key), "success")


def _line(match: Match, place: Place) -> str:
    players = listed([escape(shorten(name, 14)) for name in wording.names(match, place).plain])
    line = f"- {wording.linked_title(match, place)}: {players}"
    away = " · 🏖️ someone is on holiday" * any(seat.holiday_until for seat in match.seats)
    if match.status == "lobby":
        taken = f"{len(match.seats)} of {lobby_terms.most_seats(match)} seats"
        return f"{line} · {taken} · {lobby.terms(match)}{away}"
    return line
