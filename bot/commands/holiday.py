"""`/holiday`."""

import discord
from discord import app_commands

from bot.commands.building import described
from bot.commands.reply import answering
from bot.host import holiday_budget, holidays
from bot.host.holiday_budget import MOST_DAYS
from bot.messages import holiday_page
from bot.tournaments.tables import HOLIDAY_WAIT
from bot.ui.job import Job
from data import matches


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
        await reply.show(Job(holiday_page.answer, person.holiday_until(now), hours_left, mine, HOLIDAY_WAIT))
