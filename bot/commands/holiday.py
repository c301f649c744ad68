"""`/holiday`."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot.commands.building import described
from bot.commands.reply import answering
from bot.games.fitting import lines
from bot.host import holiday_budget, holidays
from bot.host.holiday_budget import IN_ANY, MOST_DAYS
from bot.messages import wording
from bot.tournaments.tables import HOLIDAY_WAIT
from bot.ui.job import Job
from bot.ui.message import Message
from data import matches
from data.match_model import LONGEST_WAIT, SHORT_LIMIT, Match
from words import all_of, duration, tr, tr_plural


@app_commands.command(
    description=described("Stop your clock in all your matches, for up to 14 days in any 90")
)
@app_commands.describe(days=described("How many days from now; 0 ends it"))
async def holiday(interaction: discord.Interaction, days: app_commands.Range[int, 0, MOST_DAYS]) -> None:
    async with answering(interaction) as reply:
        person = await reply.saving(holidays.take(reply.host, reply.user_id, days))
        async with reply.host.db.read() as session:
            mine = await matches.seating(session, reply.user_id, open=True)
        now = reply.host.clock.wall()
        hours_left = max(0, round(holiday_budget.time_left(person, now) / 3600))
        await reply.show(Job(_answer, person.holiday_until(now), hours_left, mine))


def _answer(until: float | None, hours_left: int, mine: Sequence[Match]) -> Message:
    if until is None:
        news = tr("👋 Welcome back. You have the time that you had left, and `/games` lists what waits.")
    else:
        news = _away(until, mine)
    return Message(lines(news, f"-# {_allowance(hours_left)}"))


def _away(until: float, mine: Sequence[Match]) -> str:
    away = tr(
        "🏖️ You are on holiday until {date}. Your matches wait for you, your rivals see the date, "
        "and you get no reminders. Any move, joining a table or `/holiday 0` ends it.",
        date=wording.timestamp(until, "f"),
    )
    limits = tr(
        "A match waits up to {time} in all for one person, and a tournament's table {tournament_time}. "
        "After that the computer makes safe moves for you, which count as no miss.",
        time=duration(LONGEST_WAIT),
        tournament_time=duration(HOLIDAY_WAIT),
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
