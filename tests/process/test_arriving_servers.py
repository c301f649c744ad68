"""Servers that Discord lists late, or not at all, after a login."""

import asyncio
import sqlite3
from contextlib import closing

from data.schema import migrate
from tests.process.test_interruptions import play_round

MARKED = "SELECT id FROM guilds WHERE removed_at IS NOT NULL"


async def until_marked(bot, guild_ids):
    async with asyncio.timeout(30):
        while [guild_id for (guild_id,) in bot.query(MARKED)] != guild_ids:  # noqa: ASYNC110 (another process)
            await asyncio.sleep(0.05)


async def test_of_a_thousand_servers_none_is_lost_for_coming_late_and_one_that_left_is_noticed(
    discord, bot, party
):
    world, gateway = discord.world, discord.gateway
    others = [world.add_guild(f"Server {number}") for number in range(999)]
    migrate(bot.database)
    with closing(sqlite3.connect(bot.database)) as db, db:
        db.executemany("INSERT INTO guilds (id, settings) VALUES (?, '{}')", zip(world.guilds))

    gateway.withheld = [party.channel.guild, *others[2:]]
    await bot.start()
    assert len(bot.query(MARKED)) == 998, "they came after the bot had stopped waiting"
    await gateway.send_withheld()
    await until_marked(bot, [])
    await party.start()

    # An invalid session: the event that tells of the removal is never sent.
    gateway.drop(resumable=False)
    del world.guilds[others[0].id]
    await world.until(lambda: gateway.logins == 2)
    await until_marked(bot, [others[0].id])
    await play_round(party)
    assert "Traceback" not in bot.output
