"""The lobby's message, which stays as the match's card once it has started."""

from functools import partial
from math import ceil

from bot.games.covers import cover
from bot.games.fitting import lines
from bot.games.registry import definition, offered
from bot.host.host import Host
from bot.host.lobby import lobby_terms
from bot.host.lobby.lobby_terms import is_a_seat_short
from bot.host.match_view import MatchView
from bot.messages import wording
from bot.ui.message import Art, Button, Entry, Menu, Message, Row
from bot.ui.routes import Verb, route
from bot.ui.text import counted, listed
from data import guilds, matches
from data.bulletins import Bulletin
from data.match_model import SHORT_LIMIT, Match
from data.punctuality import RELIABLE
from engine.registry import game_class
from words import duration

STAGE_IN_A_SITTING, STAGE_OVER_DAYS = 60, 6 * 3600
"""Someone who looks in twice a day is, on average, six hours away."""
_LEVELS = {
    "easy": "Makes human mistakes",
    "normal": "Plays sensibly",
    "hard": "Thinks ahead",
}


def card(view: MatchView) -> Message:
    match = view.match
    players = wording.names(match, view.place)
    heading = f"## {wording.title(match)}"
    if match.status == "lobby":
        text = "\n".join([heading, *_lobby_lines(view)])
        return Message(text, _controls(view), Art(partial(cover, match.game)), match.invited)
    if not match.content:
        return Message(f"{heading}\nThis lobby closed without starting. `/play` opens another.")
    everyone = listed([players[seat] for seat in range(len(players))])
    if match.voided:
        news = "Voided by an admin."
    elif match.outcome and match.deserted:
        news = "Everyone left, so nobody won."
    elif match.outcome:
        news = f"Won by {listed([f'**{players[seat]}**' for seat in match.outcome.winners])}."
    else:
        news = "Under way: follow it in the thread." if match.open else "Closed without a result."
    return Message(lines(heading, wording.event(view), everyone, news, f"-# {terms(match)}"))


def covers() -> list[Message]:
    """Each game's cover alone. Composing these once leaves them cached for the first lobbies."""
    return [Message("", art=Art(partial(cover, key))) for key in offered()]


def _lobby_lines(view: MatchView) -> list[str]:
    match, players = view.match, wording.names(view.match, view.place)
    seats = game_class(match.game).seats
    told = [
        str(definition(match.game).presenter.pitch)
        if match.rematch_of is None
        else f"A rematch of #{match.rematch_of}.",
        "",
    ]
    wanted = match.seats_wanted or f"{seats[0]} to {seats[-1]}"
    told.append(f"**Players** ({len(match.seats)} seated, for {wanted})")
    for index, seat in enumerate(match.seats):
        told.append(f"{index + 1}. {players[index]}{f' · {seat.level}' if seat.level else ''}")
    told += wording.holidays(view)
    if invited := [f"<@{user_id}>" for user_id in match.expected]:
        seats_for_all = len(match.seats) + len(invited) <= lobby_terms.most_seats(match)
        how = (
            "press **Join**, or **Leave** to give up the seat"
            if seats_for_all
            else "first come, first seated"
        )
        told += ["", f"{listed(invited)}, you are invited: {how}."]
    closes = wording.timestamp(view.to_wall(match.deadline))
    return [
        *told,
        "",
        _how_it_starts(view),
        f"-# {terms(match)} · Closes {closes} if idle",
        f"-# {_usual_length(match)}The bot sends you each turn by DM.",
    ]


def _how_it_starts(view: MatchView) -> str:
    match = view.match
    if lobby_terms.has_filled(match):
        return "The table is full, and starts once everyone has pressed **I am here** within 10 minutes."
    if match.invite_only and not (match.expected or lobby_terms.can_start(match)):
        return "Nobody else is invited: press **Add computer**, or **Leave** to close it."
    when = f"It starts when {lobby_terms.most_seats(match)} are seated"
    if match.seats_wanted == game_class(match.game).seats[0]:
        return f"{when}."
    if view.now >= lobby_terms.anyone_may_start_at(match):
        return f"{when}, or when anyone seated presses **Start**."
    creator = wording.names(match, view.place)[match.seat_of(match.creator_id or 0) or 0]
    return f"{when}, or when {creator} presses **Start**."


def _usual_length(match: Match) -> str:
    game = definition(match.game)
    if game.usual_stages is None:
        return ""
    seats = match.seats_wanted or max(len(match.seats), game.engine.seats[0])
    stages = game.usual_stages(game.engine.complete_options(match.options), seats)
    if match.time_limit < SHORT_LIMIT:
        sitting = duration(300 * ceil(stages * STAGE_IN_A_SITTING / 300))
        return f"A game for {seats} usually takes {sitting} at a sitting. "
    days = counted(ceil(stages * min(STAGE_OVER_DAYS, match.time_limit / 2) / (24 * 3600)), "day")
    return f"A game for {seats} usually takes {days}, if all look in twice a day. "


async def seat_short(host: Host, bulletin: Bulletin) -> Message | None:
    """The ping for the server's role."""
    async with host.db.read() as session:
        match = await matches.find(session, int(bulletin.subject))
        role_id = (await guilds.settings(session, bulletin.guild_id)).ping_role_id
    if role_id is None or match is None or not is_a_seat_short(match):
        return None
    text = f"<@&{role_id}> {wording.title(match)} needs one more player.\n-# {terms(match)}"
    return Message(text, [[Button("Join", route(Verb.JOIN, match.key), "primary")]], roles=[role_id])


def terms(match: Match) -> str:
    specs = game_class(match.game).option_specs if match.game in offered() else ()
    variants = [
        f"{spec.name}: {match.options[spec.name]}"
        for spec in specs
        if match.options.get(spec.name, spec.choices[0]) != spec.choices[0]
    ]
    rated = "Rated" if (match.rated if match.content else not match.friendly) else "Unrated"
    rated = "Unrated, with a computer seated" if any(seat.level for seat in match.seats) else rated
    limits = ["By invitation"] * match.invite_only + [f"{RELIABLE}% on time, or new"] * match.reliable_only
    return " · ".join([f"{duration(match.time_limit)} a move", rated, *limits, *variants])


def _controls(view: MatchView) -> list[Row]:
    match, players = view.match, wording.names(view.match, view.place).plain
    has_room = len(match.seats) < lobby_terms.most_seats(match)
    entries = [
        Entry(
            f"Add {level} computer".replace("Add", "Add an" if level == "easy" else "Add a"),
            route(Verb.ADD_COMPUTER, match.key, level),
            note,
        )
        for level, note in _LEVELS.items()
        if has_room
    ]
    if any(seat.level for seat in match.seats):
        entries.append(Entry("Remove the computers", route(Verb.REMOVE_COMPUTERS, match.key)))
    entries += [
        Entry(f"Remove {players[index]}", route(Verb.REMOVE_PLAYER, match.key, match.mark_of(seat.user_id)))
        for index, seat in enumerate(match.seats)
        if seat.user_id is not None and seat.user_id != match.creator_id
    ]
    may_join = has_room and (bool(match.expected) or not match.invite_only)
    buttons = [
        *[Button("I am here", route(Verb.READY, match.key), "primary")] * lobby_terms.has_filled(match),
        *[Button("Join", route(Verb.JOIN, match.key), "primary")] * may_join,
        Button("Leave", route(Verb.LEAVE, match.key)),
        *[Button("Add computer", route(Verb.ADD_COMPUTER, match.key, ""))] * has_room,
        *[Button("Start", route(Verb.START, match.key), "success")] * lobby_terms.can_start(match),
        wording.rules(match),
    ]
    return [buttons, Menu("Computer's level, or remove someone", entries)]
