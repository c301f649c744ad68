"""The answer to `/holiday`."""

from collections.abc import Sequence

from bot.games.fitting import lines
from bot.host.holiday_budget import IN_ANY, MOST_DAYS
from bot.messages import wording
from bot.ui.message import Message
from data.match_model import LONGEST_WAIT, SHORT_LIMIT, Match
from words import all_of, duration, tr, tr_plural


def answer(until: float | None, hours_left: int, mine: Sequence[Match], table_wait: int) -> Message:
    """`table_wait` is the seconds for which a tournament's table waits for someone on holiday."""
    if until is None:
        news = tr("👋 Welcome back. You have the time that you had left, and `/games` lists what waits.")
    else:
        news = _away(until, mine, table_wait)
    return Message(lines(news, f"-# {_allowance(hours_left)}"))


def _away(until: float, mine: Sequence[Match], table_wait: int) -> str:
    away = tr(
        "🏖️ You are on holiday until {date}. Your matches wait for you, your rivals see the date, "
        "and you get no reminders. Any move, joining a table or `/holiday 0` ends it.",
        date=wording.timestamp(until, "f"),
    )
    limits = tr(
        "A match waits up to {time} in all for one person, and a tournament's table {tournament_time}. "
        "After that the computer makes safe moves for you, which count as no miss.",
        time=duration(LONGEST_WAIT),
        tournament_time=duration(table_wait),
    )
    fast = all_of(wording.title(match) for match in mine if match.time_limit < SHORT_LIMIT)
    # Translators: the matches that a holiday does not stop, since their time limit is so short.
    warning = tr(
        "⚠️ **Not covered**, with under {time} a move: {matches}.", time=duration(SHORT_LIMIT), matches=fast
    )
    return lines(away, limits, warning if fast else "")


def _allowance(hours_left: int) -> str:
    if not hours_left:
        # Translators: the allowance of holiday is {count} days in any {period} days.
        return tr_plural(
            "Nothing left, of {count} day in any {period}.",
            "Nothing left, of {count} days in any {period}.",
            MOST_DAYS,
            period=IN_ANY,
        )
    # Translators: the allowance of holiday is {count} days in any {period} days. {time} reads like "3 days".
    return tr_plural(
        "{time} left, of {count} day in any {period}.",
        "{time} left, of {count} days in any {period}.",
        MOST_DAYS,
        time=duration(3600 * hours_left),
        period=IN_ANY,
    )
