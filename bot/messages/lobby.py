"""The lobby's message, which stays as the match's card once it has started."""

from functools import partial
from math import ceil

from bot.games.covers import cover
from bot.games.fitting import lines, sentences
from bot.games.registry import definition, offered
from bot.host.host import Host
from bot.host.lobby import lobby_terms
from bot.host.lobby.lobby_terms import is_a_seat_short
from bot.host.match_view import MatchView
from bot.host.own_level import OwnLevel
from bot.messages import levels, wording
from bot.ui.job import Job
from bot.ui.message import Art, Button, Entry, Menu, Message, Row
from bot.ui.routes import Verb, route
from data import guilds, matches
from data.bulletins import Bulletin
from data.computer_results import strongest
from data.match_model import SHORT_LIMIT, Match
from data.punctuality import RELIABLE
from engine.levels import EIGHT_LEVELS
from engine.registry import game_class
from words import all_of, duration, headed, tr, tr_content, tr_context, tr_plural

STAGE_IN_A_SITTING, STAGE_OVER_DAYS = 60, 6 * 3600
"""Someone who looks in twice a day is, on average, six hours away."""


def card(view: MatchView) -> Message:
    """The lobby with its buttons or, once it has started or closed, what became of it."""
    match = view.match
    players = wording.names(match, view.place)
    heading = f"## {wording.title(match)}"
    if match.status == "lobby":
        text = "\n".join([heading, *_lobby_lines(view)])
        return Message(text, _controls(view), Art(partial(cover, match.game)), match.invited)
    if not match.content:
        return Message(lines(heading, tr("This lobby closed without starting. `/play` opens another.")))
    everyone = all_of(players[seat] for seat in range(len(players)))
    if match.voided:
        # Translators: Said of a match, whose result no longer counts.
        news = tr("Voided by an admin.")
    elif match.outcome and match.deserted:
        news = tr("Everyone left, so nobody won.")
    elif match.outcome:
        # Translators: Said of a match.
        news = tr("Won by {names}.", names=all_of(f"**{players[seat]}**" for seat in match.outcome.winners))
    elif match.open:
        news = tr("Under way: follow it in the thread.")
    else:
        # Translators: Said of a match.
        news = tr("Closed without a result.")
    return Message(lines(heading, wording.event(view), everyone, news, f"-# {terms(match)}"))


def started(view: MatchView, own: OwnLevel | None = None) -> Message:
    """The answer to whoever has started a match. `own` is given if it was that which chose the computer."""
    match, title = view.match, f"**{wording.linked_title(view.match, view.place)}**"
    if match.retry:
        # Translators: {number} is an earlier match's.
        told = [
            tr(
                "{match} goes on from that position of #{number}, with all that you could not see "
                "dealt afresh. It is played in your DMs, and counts for nothing.",
                match=title,
                number=match.retry.match_id,
            )
        ]
    elif match.solo:
        told = [tr("{match} has started, against the computer.", match=title)]
    else:
        told = [tr("{match} has started.", match=title)]
    if match.solo:
        level = strongest(match)
        told += [
            f"**{levels.title(level)}** · {levels.character(level)}",
            f"-# {levels.why(own)}" if own else "",
        ]
    return Message(lines(*told), [[wording.my_turn(match)]])


def _lobby_lines(view: MatchView) -> list[str]:
    match, players = view.match, wording.names(view.match, view.place)
    if match.rematch_of is None:
        about = str(definition(match.game).presenter.pitch)
    else:
        # Translators: {number} is an earlier match's.
        about = tr("A rematch of #{number}.", number=match.rematch_of)
    seated = [
        f"{index + 1}. {players[index]}" + (f" · {levels.title(seat.level)}" if seat.level else "")
        for index, seat in enumerate(match.seats)
    ]
    # Translators: about a lobby. {when} reads like "in 2 days".
    closes = tr("Closes {when} if idle", when=wording.timestamp(view.to_wall(match.deadline)))
    how_it_goes = sentences(_usual_length(match), tr("The bot sends you each turn by DM."))
    return [
        *(about, ""),
        *(_players_heading(match), *seated, *wording.holidays(view), ""),
        *((_invitation(match), "") if match.expected else ()),
        _how_it_starts(view),
        f"-# {terms(match)} · {closes}",
        f"-# {how_it_goes}",
    ]


def _players_heading(match: Match) -> str:
    if match.seats_wanted:
        # Translators: {wanted} is the number of players that the lobby is for.
        return tr_plural(
            "**Players** ({count} seated, for {wanted})",
            "**Players** ({count} seated, for {wanted})",
            len(match.seats),
            wanted=match.seats_wanted,
        )
    seats = game_class(match.game).seats
    # Translators: {fewest} and {most} are the numbers of players that the game is for.
    return tr_plural(
        "**Players** ({count} seated, for {fewest} to {most})",
        "**Players** ({count} seated, for {fewest} to {most})",
        len(match.seats),
        fewest=seats[0],
        most=seats[-1],
    )


def _invitation(match: Match) -> str:
    invited = [f"<@{user_id}>" for user_id in match.expected]
    if len(match.seats) + len(invited) <= lobby_terms.most_seats(match):
        # Translators: The plural goes by the number of people invited.
        return tr_plural(
            "{names}, you are invited: press **Join**, or **Leave** to give up the seat.",
            "{names}, you are invited: press **Join**, or **Leave** to give up the seat.",
            len(invited),
            names=all_of(invited),
        )
    # Translators: The plural goes by the number of people invited.
    return tr_plural(
        "{names}, you are invited: first come, first seated.",
        "{names}, you are invited: first come, first seated.",
        len(invited),
        names=all_of(invited),
    )


def _how_it_starts(view: MatchView) -> str:
    match, most = view.match, lobby_terms.most_seats(view.match)
    if lobby_terms.has_filled(match):
        return tr("The table is full, and starts once everyone has pressed **I am here** within 10 minutes.")
    if match.invite_only and not (match.expected or lobby_terms.can_start(match)):
        return tr("Nobody else is invited: press **Add computer**, or **Leave** to close it.")
    if match.seats_wanted == game_class(match.game).seats[0]:
        # Translators: "It" is a match, and {count} is a number of players.
        return tr_plural("It starts when {count} is seated.", "It starts when {count} are seated.", most)
    if view.now >= lobby_terms.anyone_may_start_at(match):
        # Translators: "It" is a match, and {count} is a number of players.
        return tr_plural(
            "It starts when {count} is seated, or when anyone seated presses **Start**.",
            "It starts when {count} are seated, or when anyone seated presses **Start**.",
            most,
        )
    # Translators: "It" is a match, and {count} is a number of players.
    return tr_plural(
        "It starts when {count} is seated, or when {name} presses **Start**.",
        "It starts when {count} are seated, or when {name} presses **Start**.",
        most,
        name=wording.names(match, view.place)[match.seat_of(match.creator_id or 0) or 0],
    )


def _usual_length(match: Match) -> str:
    """How long a game on these terms takes. Empty if the game does not say how many stages it has."""
    game = definition(match.game)
    if game.usual_stages is None:
        return ""
    seats = match.seats_wanted or max(len(match.seats), game.engine.seats[0])
    stages = game.usual_stages(game.engine.complete_options(match.options), seats)
    if match.time_limit < SHORT_LIMIT:
        sitting = duration(300 * ceil(stages * STAGE_IN_A_SITTING / 300))
        # Translators: {players} is a number, from 2 to 6.
        return tr("A game for {players} usually takes {time} at a sitting.", players=seats, time=sitting)
    # Translators: {players} is a number, from 2 to 6.
    return tr_plural(
        "A game for {players} usually takes {count} day, if all look in twice a day.",
        "A game for {players} usually takes {count} days, if all look in twice a day.",
        ceil(stages * min(STAGE_OVER_DAYS, match.time_limit / 2) / (24 * 3600)),
        players=seats,
    )


async def seat_short(host: Host, bulletin: Bulletin) -> Job | None:
    """The bulletin that pings the server's role while a lobby needs just one more player."""
    async with host.db.read() as session:
        match = await matches.find(session, int(bulletin.subject))
        role_id = (await guilds.settings(session, bulletin.guild_id)).ping_role_id
    if role_id is None or match is None or not is_a_seat_short(match):
        return None
    return Job(_ping, match, role_id)


def _ping(match: Match, role_id: int) -> Message:
    news = tr("{match} needs one more player.", match=wording.title(match))
    return Message(f"<@&{role_id}> {news}\n-# {terms(match)}", [[_join(match)]], roles=[role_id])


def terms(match: Match) -> str:
    """The time limit, whether it is rated, who may join, and each option that is not the default."""
    # Translators: the time limit for each move, such as "24 hours a move".
    told = [tr("{time} a move", time=duration(match.time_limit))]
    if any(seat.level for seat in match.seats):
        told.append(tr("Unrated, with a computer seated"))
    elif match.rated if match.content else not match.friendly:
        told.append(tr_context("a match", "Rated"))
    else:
        told.append(tr_context("a match", "Unrated"))
    if match.invite_only:
        # Translators: Said of a lobby that only those invited may join.
        told.append(tr("By invitation"))
    if match.reliable_only:
        # Translators: who may join: those who make that share of their moves on time, and newcomers.
        told.append(tr("{percent}% on time, or new", percent=RELIABLE))
    for spec in game_class(match.game).option_specs if match.game in offered() else ():
        if (choice := match.options.get(spec.name, spec.choices[0])) != spec.choices[0]:
            told.append(headed(tr_content(spec.name), tr_content(choice)))
    return " · ".join(told)


def _join(match: Match) -> Button:
    return Button(tr_context("button: take a seat", "Join"), route(Verb.JOIN, match.key), "primary")


def _controls(view: MatchView) -> list[Row]:
    match = view.match
    has_room = len(match.seats) < lobby_terms.most_seats(match)
    buttons = []
    if lobby_terms.has_filled(match):
        buttons.append(Button(tr("I am here"), route(Verb.READY, match.key), "primary"))
    if has_room and (match.expected or not match.invite_only):
        buttons.append(_join(match))
    buttons.append(Button(tr_context("button: give up a seat", "Leave"), route(Verb.LEAVE, match.key)))
    if has_room:
        # Translators: A button that seats a computer player.
        buttons.append(Button(tr("Add computer"), route(Verb.ADD_COMPUTER, match.key, "")))
    if lobby_terms.can_start(match):
        start = tr_context("button: start the match", "Start")
        buttons.append(Button(start, route(Verb.START, match.key), "success"))
    return [[*buttons, wording.rules(match)], _seats_menu(view, has_room=has_room)]


def _seats_menu(view: MatchView, *, has_room: bool) -> Menu:
    match, players = view.match, wording.names(view.match, view.place).plain
    entries = [
        Entry(f"+ {levels.title(level)}", route(Verb.ADD_COMPUTER, match.key, level), levels.character(level))
        for level in EIGHT_LEVELS
        if has_room
    ]
    if any(seat.level for seat in match.seats):
        entries.append(Entry(tr("Remove the computers"), route(Verb.REMOVE_COMPUTERS, match.key)))
    entries += [
        Entry(
            tr_context("a player, from a lobby", "Remove {name}", name=players[index]),
            route(Verb.REMOVE_PLAYER, match.key, match.mark_of(seat.user_id)),
        )
        for index, seat in enumerate(match.seats)
        if seat.user_id is not None and seat.user_id != match.creator_id
    ]
    return Menu(tr("Computer's level, or remove someone"), entries)
