"""What a missed deadline or a resignation will cost one player, worked out from how their match stands."""

from bot.host import holiday_budget
from bot.host.match_view import MatchView
from data.match_model import MISSES_ALLOWED, SHORT_LIMIT, Seat
from words import duration


def after_a_miss(view: MatchView, seat: int) -> str:
    """What more misses will bring, and how to avoid them. Empty if the seat is no longer at stake."""
    match, chair = view.match, view.match.seats[seat]
    if not match.open or chair.user_id is None:
        return ""
    if chair.misses_in_all + 1 == match.most_misses:
        return f"⚠️ One more missed deadline in this match resigns your seat.{_holiday_advice(view, seat)}"
    if not (chair.present and chair.misses):
        return ""
    in_a_row = MISSES_ALLOWED - chair.misses
    if match.most_misses and match.most_misses - chair.misses_in_all <= in_a_row:
        return f"Missing {match.most_misses - chair.misses_in_all} more in this match resigns your seat."
    others = [other for other in match.seats if other.present and other is not chair]
    ending = "the match ends" if match.table_rules.always_a_result else "the match closes"
    if not others:
        cost = ending
    elif all(other.misses >= chair.misses for other in others):
        cost = f"the computer takes your seat, or {ending} if nobody else is playing"
    else:
        cost = "the computer takes your seat"
    return f"If you miss the next {in_a_row if in_a_row > 1 else 'one'} too, {cost}."


def _holiday_advice(view: MatchView, seat: int) -> str:
    match, wall = view.match, view.to_wall(view.now)
    days = holiday_budget.days_to_take(view.person(seat), wall)
    longest = min(match.table_rules.holiday_wait - match.seats[seat].waited, days * holiday_budget.DAY)
    if match.time_limit < SHORT_LIMIT or longest < 3600:
        return ""
    return f" If you are away, `/holiday` stops the clock for up to {duration(int(longest // 3600) * 3600)}."


def cost_of_resigning(view: MatchView, seat: int) -> str:
    match, chair = view.match, view.match.seats[seat]
    if match.table_rules.event:
        return "You will rank last, score nothing here, and be out of the running for the title"
    others = [other for other in match.seats if other is not chair]
    if not any(other.present or other.offered_to for other in others):
        return "You are its last player, so it will close without a result"
    if not match.rated:
        return "You will rank last. The match is unrated"
    if chair.taken_at is not None:
        return "You will rank last. It is unrated for you, since you took the seat over"
    if not chair.moved:
        return "You will rank last. Since you have not moved, the match will be unrated"
    if all(other.starter_left and other.standing != "away" for other in others):
        return "You will rank last. Your rating stays as it is, since all who started with you have left"
    if all(other.moved for other in others):
        return "You will rank last, and lose rating"
    ends_now = sum(other.standing != "resigned" for other in others) == 1
    if ends_now or any(_never_to_move(other) for other in others):
        return "You will rank last. Since someone has not moved, the match will be unrated"
    return "You will rank last, and lose rating if everyone makes a move"


def _never_to_move(seat: Seat) -> bool:
    """Whether the seat's starter has left it for good without a move."""
    return not seat.moved and (seat.user_id is None or seat.taken_at is not None)
