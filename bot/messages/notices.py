"""The host's own news, in words: for the table, and for the player concerned."""

from bot.games.fitting import lines
from bot.host.match_view import MatchView
from bot.messages import warnings, wording
from bot.ui.message import Button, Message
from bot.ui.routes import Verb, route
from bot.ui.text import escape, seat_name, shown_name
from data.keys import Key
from data.letters import News, Notice
from data.match_model import MISSES_ALLOWED, MISSES_IN_ALL
from words import duration

_TO_TABLE: dict[News, str] = {
    "missed": "⏰ {who} missed the deadline, so the computer made a safe move for them.",
    "away": "💤 {who} has missed {misses} deadlines in a row. The computer plays until they are back.",
    "never_came": "💤 {who} has missed their first deadline. The computer plays until they come.",
    "missed_out": "🏳️ {who} has missed {most} deadlines in all, which resigns their seat.",
    "on_holiday": "🏖️ {who} is still on holiday, and the match can wait no longer, "
    "so the computer made a safe move for them.",
    "back": "👋 {who} is back, and has their seat again.",
    "resigned": "🏳️ {who} has resigned{and_ranks_last}.",
    "took_over": "🪑 {who} has taken over an empty seat, unrated.",
    "replaced": "🪑 An admin has taken {who} out of the match.",
    "pause_asked": "⏸️ {who} would like to pause the match. It pauses if every player agrees.",
    "paused": "⏸️ The match is paused by agreement. Any player can resume it.",
    "resumed": "▶️ {who} has resumed the match, with a fresh deadline.",
    "pause_ran_out": "▶️ A pause lasts 14 days at most, so the match goes on, with a fresh deadline.",
    "admin_paused": "⏸️ An admin has paused the match.",
    "admin_resumed": "▶️ An admin has resumed the match, with a fresh deadline.",
    "extended": "⏳ An admin has added {time} to the deadline.",
    "cancelled": "🛑 An admin has cancelled the match. It has no result.",
    "deserted": "🛑 Every player has gone, so the match is closed without a result.",
    "voided": "🛑 An admin has voided this match. The ladder is as if it had not been played.",
    "disqualified": "🛑 An admin has disqualified {who} from this match. Everyone else moves up a place.",
    "still_open": "📌 This match is still open. **More** shows where it stands.",
    "awaits_successor": "⏸️ Nobody else is playing, so the match waits up to 14 days for a player.",
    "hurried": "⏩ This match has run far past the usual length, so from now on each move has {limit}.",
    "called_off": "🛑 The event that this match belongs to is cancelled, so it ends with no result.",
}
_TO_PLAYER: dict[News, str] = {
    "missed": "⏰ You missed the deadline, so the computer made a safe move for you.",
    "away": "💤 You have missed {misses} deadlines in a row, so the computer is playing your seat. "
    "Press **My turn** to take it back{in_time}, or you will rank last.",
    "replaced": "🪑 An admin has taken you out of this match.",
    "never_came": "💤 You missed your first deadline, so the computer is playing your seat. "
    "Press **My turn** to take it back{in_time}.",
    "walkover": "🏁 Everyone else has left this table. Make one move, and you win it.",
    "missed_out": "🏳️ You have missed {most} deadlines in this match, which resigns your seat.",
    "holiday_over": "👋 Welcome back: that has ended your holiday, so your deadlines run again. "
    "`/games` lists what waits for you.",
    "started": "🎲 The match has started. You will get a DM when it is your move.",
    "lobby_closed": "🛑 The lobby has closed, after 48 hours with no change. `/tables` lists the open ones.",
    "may_start": "▶️ The lobby's creator has been silent for 12 hours, so you may start it yourself.",
    "ready": "🎲 The table is full. With {limit} a move, it starts once everyone is here. Are you?",
    "removed": "🪑 The lobby's creator has removed you from it. `/tables` lists the others.",
    "displaced": "🪑 Someone has taken over your seat while you were away, so you are out of this match.",
    "rematch": "🔁 {who} would like a rematch. It starts when everyone has joined.",
    "held": "⚠️ The bot cannot post this match in its server, so its clock is stopped. "
    "Ask an admin to run `/admin status`, which says what to fix.",
}


def for_table(view: MatchView, notice: Notice) -> Message:
    match = view.match
    text = _fill(_TO_TABLE[notice.news], notice, view)
    buttons, offered = _buttons(view, notice), []
    away = notice.news in ("away", "never_came")
    if (
        (away or notice.news in ("resigned", "replaced", "missed_out"))
        and notice.seat is not None
        and match.open
    ):
        chair = match.seats[notice.seat]
        if not match.can_be_taken_over(notice.seat):
            text += " The computer plays the seat from here on." * (chair.abandoned and not away)
        else:
            offered = [chair.offered_to] if chair.offered_to and notice.news == "replaced" else []
            taker = f"<@{chair.offered_to}>" if chair.offered_to else "someone"
            text += "" if away else f" The computer plays the seat until {taker} takes it over."
            buttons.append(Button("Take over the seat", route(Verb.TAKE_OVER, match.key, notice.seat)))
    return Message(text, [buttons] if buttons else [], mentions=offered)


def for_player(view: MatchView, notice: Notice) -> Message:
    text = _fill(_TO_PLAYER.get(notice.news) or _TO_TABLE[notice.news], notice, view)
    away = notice.news in ("away", "never_came")
    if away and not view.match.open:
        return Message("💤 You missed the deadline, and the match has ended without you.")
    if (away or notice.news == "missed") and notice.seat is not None:
        text = lines(text, warnings.after_a_miss(view, notice.seat))
    buttons = [wording.my_turn(view.match)] if away or notice.news == "walkover" else _buttons(view, notice)
    return Message(text, [buttons] if buttons else [])


def reminder(view: MatchView) -> Message:
    return Message("⏰ A reminder: the table is waiting for your move.", [[wording.my_turn(view.match)]])


def _buttons(view: MatchView, notice: Notice) -> list[Button]:
    match = view.match
    if notice.news == "pause_asked" and match.status == "live" and not match.pause:
        return [Button("Agree to pause", route(Verb.PAUSE, view.match.key, 1))]
    if notice.news in ("ready", "may_start"):
        label, verb = ("I am here", Verb.READY) if notice.news == "ready" else ("Start", Verb.START)
        return [
            Button(label, route(verb, view.match.key), "success"),
            Button("Leave", route(Verb.LEAVE, view.match.key)),
        ]
    if notice.news == "paused" and match.pause and not match.pause.by_admin:
        return [Button("Resume", route(Verb.RESUME, view.match.key))]
    if notice.news == "rematch" and view.match.rematch_of:
        before = Key(view.match.rematch_of, view.match.rematch_of_tag)
        return [Button("Rematch", route(Verb.REMATCH, before), "success")]
    return [wording.more(view.match)] if notice.news == "still_open" and match.open else []


def _fill(template: str, notice: Notice, view: MatchView) -> str:
    match = view.match
    who = shown_name("" if view.place.nameless else notice.who, seat_name(notice.seat or 0))
    for seat, chair in enumerate(match.seats if notice.user_id else ()):
        if notice.user_id in (chair.last_holder, chair.starter and chair.starter.id):
            who = wording.names(match, view.place, None if notice.user_id == chair.last_holder else 0).plain[
                seat
            ]
    return template.format(
        who=f"**{escape(who)}**",
        misses=MISSES_ALLOWED,
        most=MISSES_IN_ALL,
        time=duration(notice.seconds),
        limit=duration(view.match.time_limit),
        in_time=" before someone else does"
        * (notice.seat is not None and match.can_be_taken_over(notice.seat)),
        and_ranks_last=", and will rank last" * (match.status != "closed"),
    )
