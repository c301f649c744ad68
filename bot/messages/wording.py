"""How a match is named, linked to and summed up."""

from collections.abc import Sequence

from bot.games.contract import AnyPresenter
from bot.games.registry import presenter_for
from bot.host.match_view import MatchView
from bot.ui.message import Button
from bot.ui.routes import Verb, route
from bot.ui.text import Names, escape, listed
from data.keys import Key
from data.match_model import FORGOTTEN, LONGEST_PAUSE, Match, Player, Seat
from data.places import Place
from engine.registry import title_of


def title(match: Match) -> str:
    return f"{title_of(match.game)} #{match.id}"


def link(match: Match, place: Place) -> str:
    where = f"{place.channel_id}/{place.card_id}" if place.card_id and not match.content else None
    return f"https://discord.com/channels/{match.guild_id}/{where or place.thread_id or place.channel_id}"


def linked_title(match: Match, place: Place) -> str:
    return title(match) if match.private else f"[{title(match)}](<{link(match, place)}>)"


def event(view: MatchView) -> str:
    """What the match is part of, if anything. Its title is someone's own text, which AutoMod may block."""
    part_of = view.match.table_rules.event
    return f"🏆 {escape(part_of.title)}" if part_of and not view.place.nameless else ""


def names(match: Match, place: Place | None = None, stage: int | None = None) -> Names:
    """The players now or, given one, in a finished stage."""
    nameless = place is not None and place.nameless
    return told_apart([None if nameless else _player(seat, stage) for seat in match.seats])


def told_apart(players: Sequence[Player | None]) -> Names:
    return Names.of([player or Player(0, "") for player in players])


def _player(seat: Seat, stage: int | None) -> Player:
    if stage is None or seat.taken_at is None or stage > seat.taken_at:
        return Player(0, seat.name, seat.username)
    return seat.starter or Player(0, FORGOTTEN)


def presenter(view: MatchView) -> AnyPresenter:
    return presenter_for(view.game, names(view.match, view.place))


def rivals(match: Match, user_id: int) -> str:
    """The other players' names, for a label."""
    plain = names(match).plain
    return ", ".join(plain[index] for index, seat in enumerate(match.seats) if seat.user_id != user_id)


def timestamp(wall: float, style: str = "R") -> str:
    return f"<t:{int(wall)}:{style}>"


def due(view: MatchView) -> str:
    wall = view.to_wall(view.match.deadline)
    return f"{timestamp(wall)} ({timestamp(wall, 'f')})"


def status_line(view: MatchView, *, by_name: bool = True) -> str:
    """Who is awaited and until when, and never what they chose. Unnamed, they can move meanwhile."""
    match = view.match
    if match.status != "live":
        return ""
    if match.pause:
        until = timestamp(view.to_wall(match.pause.since + LONGEST_PAUSE), "D")
        if match.pause.for_successor:
            return f"⏸️ Paused until someone takes a seat. It closes on {until} if nobody does."
        return (
            f"⏸️ Paused by {'an admin' if match.pause.by_admin else 'agreement'}, until {until} at the latest."
        )
    if not match.waiting:
        return ""
    players = names(match, view.place)
    awaited = listed([f"**{players[seat]}**" for seat in match.waiting]) if by_name else "the others"
    return " · ".join([f"⏳ Waiting for {awaited}", f"due {due(view)}", *holidays(view)])


def holidays(view: MatchView) -> list[str]:
    players = names(view.match, view.place)
    return [
        f"🏖️ {players[seat]} is away until {timestamp(chair.holiday_until, 'D')}"
        for seat, chair in enumerate(view.match.seats)
        if chair.holiday_until
    ]


def my_turn(match: Match) -> Button:
    return Button("My turn", route(Verb.MY_TURN, match.key), "primary")


def more(match: Match) -> Button:
    return Button("More", route(Verb.MORE, match.key))


def standings(match: Match) -> list[Button]:
    part_of = match.table_rules.event
    return (
        [Button("Standings", route(Verb.STANDINGS, Key(int(part_of.subject), part_of.tag), 0))]
        if part_of
        else []
    )


def rules(match: Match) -> Button:
    return Button("Rules", route(Verb.RULES, match.game, match.key, ""))
