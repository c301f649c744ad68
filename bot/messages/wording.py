"""How a match is named, linked to and summed up."""

from collections.abc import Sequence

from bot.games.contract import AnyPresenter
from bot.games.fitting import label
from bot.games.registry import game_title, presenter_for
from bot.host.match_view import MatchView
from bot.messages.tournament_names import table_title
from bot.ui.message import FOOTER_LIMIT, Button
from bot.ui.routes import Verb, route
from bot.ui.text import Names, escape, shorten
from data.keys import Key
from data.match_model import LONGEST_PAUSE, Match, Player, Seat
from data.name_codes import BANNED, COMPUTERS, ERASED
from data.places import Place
from words import Phrase, all_of, series, tr, tr_context

IN_WORDS = Phrase.in_context("button: describe the board, with no picture", "In words")
ON_HOLIDAY = Phrase("🏖️ someone is on holiday")
_SHORTEST_RIVALS = 4


def title(match: Match) -> str:
    """The match's game and number, such as "Towers #12"."""
    return f"{game_title(match.game)} #{match.id}"


def link(match: Match, place: Place) -> str:
    """The address of the lobby's card or, once the match has started, of its thread."""
    where = f"{place.channel_id}/{place.card_id}" if place.card_id and not match.content else None
    return f"https://discord.com/channels/{match.guild_id}/{where or place.thread_id or place.channel_id}"


def linked_title(match: Match, place: Place) -> str:
    return title(match) if match.private else f"[{title(match)}](<{link(match, place)}>)"


def event(view: MatchView) -> str:
    """What the match is part of, if anything. Its title is someone's own text, which AutoMod may block."""
    part_of = view.match.table_rules.event
    return f"🏆 {escape(table_title(part_of))}" if part_of and not view.place.nameless else ""


def names(match: Match, place: Place | None = None, stage: int | None = None) -> Names:
    """The players now or, given one, in a finished stage."""
    nameless = place is not None and place.nameless
    return told_apart([None if nameless else _player(seat, stage) for seat in match.seats])


def told_apart(players: Sequence[Player | None]) -> Names:
    return Names.of([player or Player(0, "") for player in players])


def _player(seat: Seat, stage: int | None) -> Player:
    if stage is None or seat.taken_at is None or stage > seat.taken_at:
        return Player(0, seat.name, seat.username)
    return seat.starter or Player(0, ERASED)


def presenter(view: MatchView) -> AnyPresenter:
    return presenter_for(view.game, names(view.match, view.place))


def short_names(match: Match, place: Place, limit: int) -> list[str]:
    """The players for a crowded line, escaped. Only a person's own name is shortened to the limit."""
    return [
        escape(shorten(name, limit) if _has_own_name(seat) and not place.nameless else name)
        for seat, name in zip(match.seats, names(match, place).plain, strict=True)
    ]


def rivals(match: Match, user_id: int, limit: int) -> str:
    """The other players' names, for a label. It is cut at the limit, but only in a person's own name."""
    shown: list[str] = []
    for seat, name in zip(match.seats, names(match).plain, strict=True):
        if seat.user_id != user_id:
            if not _has_own_name(seat) and len(series([*shown, name])) >= limit:
                return shorten(series([*shown, "…"]), limit) if shown else ""
            shown.append(name)
    return shorten(series(shown), limit)


def _has_own_name(seat: Seat) -> bool:
    """False if the seat is shown under words of ours, such as "A former player"."""
    return seat.name not in (ERASED, BANNED, *COMPUTERS)


def title_and_rivals(match: Match, user_id: int, limit: int = 100) -> str:
    """A label that tells someone's matches apart. Only the names are shortened to fit the limit."""
    start = f"{title(match)} · "
    room = limit - len(start)
    others = rivals(match, user_id, room) if room >= _SHORTEST_RIVALS else ""
    return start + others if others else title(match)


def timestamp(wall: float, style: str = "R") -> str:
    """A time that Discord shows in each reader's own zone and language. Style "R" reads "in 2 hours"."""
    return f"<t:{int(wall)}:{style}>"


def due(view: MatchView) -> str:
    """The match's deadline, as the time left and then as a date."""
    wall = view.to_wall(view.match.deadline)
    return f"{timestamp(wall)} ({timestamp(wall, 'f')})"


def status_line(view: MatchView, *, by_name: bool = True, limit: int = FOOTER_LIMIT - 1) -> str:
    """Who is awaited and until when, but never what they chose.

    Without `by_name` it names nobody, and so stays true as they move. Nor does it if names would not fit.
    """
    match = view.match
    if match.status != "live":
        return ""
    if match.pause:
        until = timestamp(view.to_wall(match.pause.since + LONGEST_PAUSE), "D")
        if match.pause.for_successor:
            return tr("⏸️ Paused until someone takes a seat. It closes on {date} if nobody does.", date=until)
        if match.pause.by_admin:
            return tr("⏸️ Paused by an admin, until {date} at the latest.", date=until)
        return tr("⏸️ Paused by agreement, until {date} at the latest.", date=until)
    if not match.waiting:
        return ""
    players = names(match, view.place)
    named = tr("⏳ Waiting for {names}", names=all_of(f"**{players[seat]}**" for seat in match.waiting))
    unnamed = tr("⏳ Waiting for the others")
    # Translators: the deadline of a move. {when} reads like "in 2 hours (3 May 2026 18:00)".
    deadline = tr("due {when}", when=due(view))
    starts = [named, unnamed] if by_name else [unnamed]
    return label(*(with_holidays(view, f"{start} · {deadline}", limit) for start in starts), limit=limit)


def with_holidays(view: MatchView, line: str, limit: int) -> str:
    """The line, and then who is on holiday or, if that would not fit, just that someone is."""
    away = holidays(view)
    return label(" · ".join([line, *away]), f"{line} · {ON_HOLIDAY}", limit=limit) if away else line


def holidays(view: MatchView) -> list[str]:
    """A note for each player who is on holiday."""
    players = names(view.match, view.place)
    return [
        tr("🏖️ {name} is away until {date}", name=players[seat], date=timestamp(chair.holiday_until, "D"))
        for seat, chair in enumerate(view.match.seats)
        if chair.holiday_until
    ]


def play(*, primary: bool = True) -> Button:
    """The button that leads to the choice of game."""
    text = tr_context("button: start a game", "Play")
    return Button(text, route(Verb.PLAY), "primary" if primary else "plain")


def my_turn(match: Match) -> Button:
    # Translators: the button that opens a player's private panel, where they move.
    return Button(tr("My turn"), route(Verb.MY_TURN, match.key), "primary")


def more(match: Match) -> Button:
    return Button(tr_context("button: a match's other controls", "More"), route(Verb.MORE, match.key))


def review(match: Match) -> Button:
    text = tr_context("button: the computer's advice after a match", "Review")
    return Button(text, route(Verb.REVIEW, match.key))


def standings(match: Match) -> list[Button]:
    """The button for the standings of the match's tournament, if it is part of one."""
    part_of = match.table_rules.event
    if part_of is None:
        return []
    # Translators: A button that opens a tournament's ranking.
    return [Button(tr("Standings"), route(Verb.STANDINGS, Key(int(part_of.subject), part_of.tag), 0))]


def rules(match: Match) -> Button:
    return Button(tr("Rules"), route(Verb.RULES, match.game, match.key, ""))
