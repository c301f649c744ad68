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
from words import Phrase, duration, tr, tr_context, tr_plural

_AWAY = ("away", "never_came")
"""The news that the computer is playing a seat, which its owner can still take back."""
_SEAT_LOST = ("resigned", "replaced", "missed_out")

_TO_TABLE: dict[News, Phrase] = {
    "missed": Phrase("⏰ {name} missed the deadline, so the computer made a safe move for them."),
    "never_came": Phrase("💤 {name} has missed their first deadline. The computer plays until they come."),
    "on_holiday": Phrase(
        "🏖️ {name} is still on holiday, and the match can wait no longer, "
        "so the computer made a safe move for them."
    ),
    "back": Phrase("👋 {name} is back, and has their seat again."),
    "resigned": Phrase("🏳️ {name} has resigned, and will rank last."),
    "took_over": Phrase("🪑 {name} has taken over an empty seat, unrated."),
    "replaced": Phrase("🪑 An admin has taken {name} out of the match."),
    "pause_asked": Phrase("⏸️ {name} would like to pause the match. It pauses if every player agrees."),
    "paused": Phrase("⏸️ The match is paused by agreement. Any player can resume it."),
    "resumed": Phrase("▶️ {name} has resumed the match, with a fresh deadline."),
    "pause_ran_out": Phrase("▶️ A pause lasts 14 days at most, so the match goes on, with a fresh deadline."),
    "admin_paused": Phrase("⏸️ An admin has paused the match."),
    "admin_resumed": Phrase("▶️ An admin has resumed the match, with a fresh deadline."),
    # Translators: {time} is a length of time, such as "12 hours".
    "extended": Phrase("⏳ An admin has added {time} to the deadline."),
    "cancelled": Phrase("🛑 An admin has cancelled the match. It has no result."),
    "deserted": Phrase("🛑 Every player has gone, so the match is closed without a result."),
    "voided": Phrase("🛑 An admin has voided this match. The ladder is as if it had not been played."),
    "disqualified": Phrase(
        "🛑 An admin has disqualified {name} from this match. Everyone else moves up a place."
    ),
    "still_open": Phrase("📌 This match is still open. **More** shows where it stands."),
    "awaits_successor": Phrase("⏸️ Nobody else is playing, so the match waits up to 14 days for a player."),
    # Translators: {limit} is a length of time, such as "12 hours".
    "hurried": Phrase(
        "⏩ This match has run far past the usual length, so from now on each move has {limit}."
    ),
    "called_off": Phrase("🛑 The event that this match belongs to is cancelled, so it ends with no result."),
}
_TO_PLAYER: dict[News, Phrase] = {
    "missed": Phrase("⏰ You missed the deadline, so the computer made a safe move for you."),
    "replaced": Phrase("🪑 An admin has taken you out of this match."),
    "walkover": Phrase("🏁 Everyone else has left this table. Make one move, and you win it."),
    "holiday_over": Phrase(
        "👋 Welcome back: that has ended your holiday, so your deadlines run again. "
        "`/games` lists what waits for you."
    ),
    "started": Phrase("🎲 The match has started. You will get a DM when it is your move."),
    "lobby_closed": Phrase(
        "🛑 The lobby has closed, after 48 hours with no change. `/tables` lists the open ones."
    ),
    "may_start": Phrase("▶️ The lobby's creator has been silent for 12 hours, so you may start it yourself."),
    # Translators: {limit} is a length of time, such as "30 minutes".
    "ready": Phrase("🎲 The table is full. With {limit} a move, it starts once everyone is here. Are you?"),
    "removed": Phrase("🪑 The lobby's creator has removed you from it. `/tables` lists the others."),
    "displaced": Phrase(
        "🪑 Someone has taken over your seat while you were away, so you are out of this match."
    ),
    "rematch": Phrase("🔁 {name} would like a rematch. It starts when everyone has joined."),
    "held": Phrase(
        "⚠️ The bot cannot post this match in its server, so its clock is stopped. "
        "Ask an admin to run `/admin status`, which says what to fix."
    ),
}


def for_table(view: MatchView, notice: Notice) -> Message:
    """The news as it is posted in the match's thread, with a button if it leaves a seat to take over."""
    match, seat = view.match, notice.seat
    sentences, buttons, offered = [_news_for_table(view, notice)], _buttons(view, notice), []
    if seat is not None and match.open:
        chair, free = match.seats[seat], match.can_be_taken_over(seat)
        if notice.news in _SEAT_LOST and chair.abandoned:
            sentences.append(_who_plays_on(free, chair.offered_to))
        if free and notice.news in (*_AWAY, *_SEAT_LOST):
            offered = [chair.offered_to] if chair.offered_to and notice.news == "replaced" else []
            buttons.append(Button(tr("Take over the seat"), route(Verb.TAKE_OVER, match.key, seat)))
    return Message(" ".join(sentences), [buttons] if buttons else [], mentions=offered)


def for_player(view: MatchView, notice: Notice) -> Message:
    """The news as it is sent to one player."""
    away = notice.news in _AWAY
    if away and not view.match.open:
        return Message(tr("💤 You missed the deadline, and the match has ended without you."))
    text = _news_for_player(view, notice)
    if (away or notice.news == "missed") and notice.seat is not None:
        text = lines(text, warnings.after_a_miss(view, notice.seat))
    buttons = [wording.my_turn(view.match)] if away or notice.news == "walkover" else _buttons(view, notice)
    return Message(text, [buttons] if buttons else [])


def reminder(view: MatchView) -> Message:
    return Message(tr("⏰ A reminder: the table is waiting for your move."), [[wording.my_turn(view.match)]])


def _news_for_table(view: MatchView, notice: Notice) -> str:
    if notice.news == "away":
        return tr_plural(
            "💤 {name} has missed {count} deadline in a row. The computer plays until they are back.",
            "💤 {name} has missed {count} deadlines in a row. The computer plays until they are back.",
            MISSES_ALLOWED,
            name=_name(view, notice),
        )
    if notice.news == "missed_out":
        return tr_plural(
            "🏳️ {name} has missed {count} deadline in all, which resigns their seat.",
            "🏳️ {name} has missed {count} deadlines in all, which resigns their seat.",
            MISSES_IN_ALL,
            name=_name(view, notice),
        )
    if notice.news == "resigned" and view.match.status == "closed":
        return tr("🏳️ {name} has resigned.", name=_name(view, notice))
    return _filled(_TO_TABLE[notice.news], view, notice)


def _news_for_player(view: MatchView, notice: Notice) -> str:
    """The news in words for its own player or, if it has none, as the table is told it."""
    if notice.news in _AWAY:
        return _seat_is_being_played(view, notice)
    if notice.news == "missed_out":
        return tr_plural(
            "🏳️ You have missed {count} deadline in this match, which resigns your seat.",
            "🏳️ You have missed {count} deadlines in this match, which resigns your seat.",
            MISSES_IN_ALL,
        )
    if notice.news in _TO_PLAYER:
        return _filled(_TO_PLAYER[notice.news], view, notice)
    return _news_for_table(view, notice)


def _seat_is_being_played(view: MatchView, notice: Notice) -> str:
    """Tell a player that the computer has their seat, and how to take it back."""
    at_risk = notice.seat is not None and view.match.can_be_taken_over(notice.seat)
    if notice.news == "never_came":
        news = tr("💤 You missed your first deadline, so the computer is playing your seat.")
        if at_risk:
            # Translators: "it" is the player's seat.
            advice = tr("Press **My turn** to take it back before someone else does.")
        else:
            # Translators: "it" is the player's seat.
            advice = tr("Press **My turn** to take it back.")
        return f"{news} {advice}"
    news = tr_plural(
        "💤 You have missed {count} deadline in a row, so the computer is playing your seat.",
        "💤 You have missed {count} deadlines in a row, so the computer is playing your seat.",
        MISSES_ALLOWED,
    )
    if at_risk:
        # Translators: "it" is the player's seat.
        advice = tr("Press **My turn** to take it back before someone else does, or you will rank last.")
    else:
        # Translators: "it" is the player's seat.
        advice = tr("Press **My turn** to take it back, or you will rank last.")
    return f"{news} {advice}"


def _who_plays_on(can_be_taken_over: bool, offered_to: int | None) -> str:
    if not can_be_taken_over:
        return tr("The computer plays the seat from here on.")
    if offered_to:
        return tr("The computer plays the seat until {name} takes it over.", name=f"<@{offered_to}>")
    return tr("The computer plays the seat until someone takes it over.")


def _buttons(view: MatchView, notice: Notice) -> list[Button]:
    match = view.match
    if notice.news == "pause_asked" and match.status == "live" and not match.pause:
        return [Button(tr("Agree to pause"), route(Verb.PAUSE, match.key, 1))]
    if notice.news in ("ready", "may_start"):
        go_on = (
            Button(tr("I am here"), route(Verb.READY, match.key), "success")
            if notice.news == "ready"
            else Button(
                tr_context("button: start the match", "Start"), route(Verb.START, match.key), "success"
            )
        )
        return [go_on, Button(tr_context("button: give up a seat", "Leave"), route(Verb.LEAVE, match.key))]
    if notice.news == "paused" and match.pause and not match.pause.by_admin:
        return [Button(tr_context("button: end a pause", "Resume"), route(Verb.RESUME, match.key))]
    if notice.news == "rematch" and match.rematch_of:
        before = Key(match.rematch_of, match.rematch_of_tag)
        # Translators: A button that starts a new match with the same players.
        return [Button(tr("Rematch"), route(Verb.REMATCH, before), "success")]
    return [wording.more(match)] if notice.news == "still_open" and match.open else []


def _filled(phrase: Phrase, view: MatchView, notice: Notice) -> str:
    limit = duration(view.match.time_limit)
    return phrase.fill(name=_name(view, notice), time=duration(notice.seconds), limit=limit)


def _name(view: MatchView, notice: Notice) -> str:
    """Whom the notice is about, in bold: by their present name, as long as the match still knows them."""
    match = view.match
    name = shown_name("" if view.place.nameless else notice.who, seat_name(notice.seat or 0))
    for seat, chair in enumerate(match.seats if notice.user_id else ()):
        if notice.user_id in (chair.last_holder, chair.starter and chair.starter.id):
            stage = None if notice.user_id == chair.last_holder else 0
            name = wording.names(match, view.place, stage).plain[seat]
    return f"**{escape(name)}**"
