"""Losing the database in each way, and getting the match back."""

import asyncio
import json
import re
import shutil

from bot import __version__
from data.files import log_of
from tests.data.stores import DESTRUCTIONS, damage, mode
from tests.loopback.process import Bot
from tests.process.test_interruptions import everyone_is_asked, play_round


async def command(discord, bot, *words):
    async with Bot(discord, bot.database.parent) as other:
        await other.launch(*words)
        return await other.exit_status(), other.output


def owners_dms(discord):
    return [message.text for message in discord.world.dm_channel(discord.world.owner).seen_by()]


async def backups_made(discord, bot):
    await discord.world.until(lambda: "Backed up to" in bot.output)
    return sorted(bot.database.with_name("backups").iterdir())


async def restart_from(discord, bot, party, backup):
    """Those who are awaited get new panels, which are the only ones to work."""
    assert (await command(discord, bot, "restore", backup))[0] == 0
    await restart(bot, party)


async def restart(bot, party):
    before = [party.panel(person) for person in party.people]
    await bot.start()
    await party.world.until(
        lambda: all(party.panel(person) not in [None, *before] for person in party.people)
    )


async def is_refused_a_move(bot, party):
    """Gives the bot's last words."""
    assert "**not saved**" in (await party.move(party.people[0])).text
    assert await bot.exit_status() == 1 and "Traceback" not in bot.output
    return bot.lines[-1]


async def refusal_to_start(bot):
    await bot.launch()
    assert await bot.exit_status() == 1
    [sentence] = bot.lines
    return sentence


async def test_a_match_outlives_every_way_of_losing_the_database(discord, bot, party):
    discord.routes.limits |= {"post": (50, 1.0), "edit": (50, 1.0)}
    await bot.start()
    await party.start()
    await play_round(party)
    await everyone_is_asked(party)
    [first] = await backups_made(discord, bot)
    assert f"Spellseeker {__version__}" in bot.output
    assert {mode(each) for each in (bot.database, log_of(bot.database), first)} == {0o600}
    await bot.terminate()

    # That backup is now years old, so the next start makes one with the match in it.
    first.rename(first.with_name(re.sub(r"-\d{4}-", "-2020-", first.name, count=1)))
    await bot.start()
    _, daily = await backups_made(discord, bot)
    status, said = await command(discord, bot, "restore", daily.name)
    assert status == 1 and "stop it first" in said

    DESTRUCTIONS["emptied"](bot.database)
    assert "overwritten or emptied" in await is_refused_a_move(bot, party)
    assert "is empty: `spellseeker restore`" in await refusal_to_start(bot)
    await restart_from(discord, bot, party, daily.name)

    for way in ("replaced", "deleted"):
        await play_round(party)
        await everyone_is_asked(party)
        rounds = bot.query("SELECT max(stage) FROM frames")
        DESTRUCTIONS[way](bot.database)
        rescued = re.search(r"`spellseeker restore (\S+)`", await is_refused_a_move(bot, party))[1]
        if way == "deleted":
            assert "is missing" in await refusal_to_start(bot)
        await restart_from(discord, bot, party, rescued)
        assert bot.query("SELECT max(stage) FROM frames") == rounds

    await bot.terminate()
    damage(bot.database)
    assert "is damaged" in await refusal_to_start(bot)
    await restart_from(discord, bot, party, rescued)
    async with asyncio.timeout(120):
        await party.play_out()
    assert len(party.finales) == 1
    lost_and_found = ["cannot save", "can save again"]
    assert [
        re.search("cannot save|can save again", dm)[0] for dm in owners_dms(discord)
    ] == lost_and_found * 3


async def test_after_a_kill_status_is_not_well_and_a_backup_copied_in_by_hand_works(discord, bot, party):
    await bot.start()
    await party.start()
    await everyone_is_asked(party)
    await backups_made(discord, bot)
    assert (await command(discord, bot, "backup", "monday.db"))[0] == 0
    status, said = await command(discord, bot, "status", "--json")
    assert status == 0 and json.loads(said)["last_backup"]
    await play_round(party)
    await everyone_is_asked(party)

    await bot.kill()
    status, said = await command(discord, bot, "status")
    assert status == 1 and "No bot is running" in said

    shutil.copy(bot.database.with_name("monday.db"), bot.database)  # The old -wal is still beside it.
    await restart(bot, party)
    assert "did not stop cleanly" in bot.output
    await discord.world.until(lambda: any("crashed" in dm for dm in owners_dms(discord)))
    assert bot.query("SELECT max(stage) FROM frames") == [(0,)]
    assert await bot.terminate() == 0
    assert "cleanly" not in (await command(discord, bot, "status"))[1]
