"""What a missed deadline or a resignation will cost one player, worked out from how their match stands."""

from bot.games.fitting import sentences
from bot.host import holiday_budget
from bot.host.match_view import MatchView
from data.match_model import MISSES_ALLOWED, MISSES_IN_ALL, SHORT_LIMIT, Match, Seat
from words import duration, tr, tr_plural


def after_a_miss(view: MatchView, seat: int) -> str:
    """What more misses will bring, and how to avoid them. Empty if the seat is no longer at stake."""
    match, chair = view.match, view.match.seats[seat]
    if not match.open or chair.user_id is None:
        return ""
    if chair.misses_in_all + 1 == MISSES_IN_ALL:
        warning = tr("⚠️ One more missed deadline in this match resigns your seat.")
        return sentences(warning, _holiday_advice(view, seat))
    if not (chair.present and chair.misses):
        return ""
    in_a_row = MISSES_ALLOWED - chair.misses
    if MISSES_IN_ALL - chair.misses_in_all <= in_a_row:
        # Translators: what is missed is a deadline.
        return tr_plural(
            "Missing {count} more in this match resigns your seat.",
            "Missing {count} more in this match resigns your seat.",
            MISSES_IN_ALL - chair.misses_in_all,
        )
    return _after_misses_in_a_row(match, chair, max(1, in_a_row))


def _after_misses_in_a_row(match: Match, chair: Seat, misses: int) -> str:
    """What so many more misses will bring. A match that "ends" has a result, and one that "closes" none."""
    others = [other for other in match.seats if other.present and other is not chair]
    if any(other.misses < chair.misses for other in others):
        # Translators: what is missed is a deadline.
        return tr_plural(
            "If you miss the next one too, the computer takes your seat.",
            "If you miss the next {count} too, the computer takes your seat.",
            misses,
        )
    if others and match.table_rules.always_a_result:
        # Translators: what is missed is a deadline. A match that ends has a result.
        return tr_plural(
            "If you miss the next one too, the computer takes your seat, "
            "or the match ends if nobody else is playing.",
            "If you miss the next {count} too, the computer takes your seat, "
            "or the match ends if nobody else is playing.",
            misses,
        )
    if others:
        # Translators: what is missed is a deadline. A match that closes has no result.
        return tr_plural(
            "If you miss the next one too, the computer takes your seat, "
            "or the match closes if nobody else is playing.",
            "If you miss the next {count} too, the computer takes your seat, "
            "or the match closes if nobody else is playing.",
            misses,
        )
    if match.table_rules.always_a_result:
        # Translators: what is missed is a deadline. A match that ends has a result.
        return tr_plural(
            "If you miss the next one too, the match ends.",
            "If you miss the next {count} too, the match ends.",
            misses,
        )
    # Translators: what is missed is a deadline. A match that closes has no result.
    return tr_plural(
        "If you miss the next one too, the match closes.",
        "If you miss the next {count} too, the match closes.",
        misses,
    )


def _holiday_advice(view: MatchView, seat: int) -> str:
    match, wall = view.match, view.to_wall(view.now)
    days = holiday_budget.days_to_take(view.person(seat), wall)
    longest = min(match.table_rules.holiday_wait - match.seats[seat].waited, days * holiday_budget.DAY)
    if match.time_limit < SHORT_LIMIT or longest < 3600:
        return ""
    in_hours = duration(int(longest // 3600) * 3600)
    return tr("If you are away, `/holiday` stops the clock for up to {time}.", time=in_hours)


def cost_of_resigning(view: MatchView, seat: int) -> str:
    """What resigning now would do to the player's place and rating."""
    match, chair = view.match, view.match.seats[seat]
    if match.table_rules.event:
        return tr("You will rank last, score nothing here, and be out of the running for the title.")
    if match.resigning_is_a_loss:
        return tr("It will close without a result, but count as a loss in your record against the computer.")
    others = [other for other in match.seats if other is not chair]
    if not any(other.present or other.offered_to for other in others):
        return tr("You are its last player, so it will close without a result.")
    if not match.rated:
        return tr("You will rank last. The match is unrated.")
    if chair.taken_at is not None:
        return tr("You will rank last. It is unrated for you, since you took the seat over.")
    if not chair.moved:
        return tr("You will rank last. Since you have not moved, the match will be unrated.")
    if all(other.starter_left and other.standing != "away" for other in others):
        return tr("You will rank last. Your rating stays as it is, since all who started with you have left.")
    if all(other.moved for other in others):
        return tr("You will rank last, and lose rating.")
    ends_now = sum(other.standing != "resigned" for other in others) == 1
    if ends_now or any(_never_to_move(other) for other in others):
        return tr("You will rank last. Since someone has not moved, the match will be unrated.")
    return tr("You will rank last, and lose rating if everyone makes a move.")


def _never_to_move(seat: Seat) -> bool:
    """Whether the seat's starter has left it for good without a move."""
    return not seat.moved and (seat.user_id is None or seat.taken_at is not None)
