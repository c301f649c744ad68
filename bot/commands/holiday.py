"""`/holiday`."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot.commands.reply import answering
from bot.games.fitting import lines
from bot.host import holiday_budget, holidays
from bot.messages import wording
from bot.tournaments.tables import HOLIDAY_WAIT
from bot.ui.text import listed
from data import matches
from data.match_model import LONGEST_WAIT, SHORT_LIMIT, Match
from words import duration

_BACK = "👋 Welcome back. You have the time that you had left, and `/games` lists what waits."


@app_commands.command(description="Stop your clock in all your matches, for up to 14 days in any 90")
@app_commands.describe(days="How many days from now; 0 ends it")
async def holiday(
    interaction: discord.Interaction, days: app_commands.Range[int, 0, holiday_budget.MOST_DAYS]
) -> None:
    async with answering(interaction) as reply:
        person = await reply.saving(holidays.take(reply.host, reply.user_id, days))
        async with reply.host.db.read() as session:
            mine = await matches.seating(session, reply.user_id, open=True)
        now = reply.host.clock.wall()
        until, hours = person.holiday_until(now), max(0, round(holiday_budget.time_left(person, now) / 3600))
        left = duration(3600 * hours) or "Nothing"
        budget = f"-# {left} left, of {holiday_budget.MOST_DAYS} days in any {holiday_budget.IN_ANY}."
        await reply.say(lines(_BACK if until is None else _away(until, mine), budget))


def _away(until: float, mine: Sequence[Match]) -> str:
    fast = [wording.title(match) for match in mine if match.time_limit < SHORT_LIMIT]
    return lines(
        f"🏖️ You are on holiday until {wording.timestamp(until, 'f')}. Your matches wait for you, "
        "your rivals see the date, and you get no reminders. "
        "Any move, joining a table or `/holiday 0` ends it.",
        f"A match waits up to {duration(LONGEST_WAIT)} in all for one person, and a tournament's table "
        f"{duration(HOLIDAY_WAIT)}. After that the computer makes safe moves for you, "
        "which count as no miss.",
        f"⚠️ **Not covered**, with under {duration(SHORT_LIMIT)} a move: {listed(fast)}." if fast else "",
    )
