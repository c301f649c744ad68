import sqlite3
from contextlib import closing

import pytest

from tests.loopback.process import Bot
from tests.loopback.server import TOKEN


def last_words(bot):
    """All that it wrote beside its ordinary log and the invite link."""
    return [line for line in bot.lines if " INFO " not in line and not line.startswith("Invite the bot")]


async def test_a_wrong_token_ends_in_one_plain_sentence(discord, tmp_path):
    async with Bot(discord, tmp_path, DISCORD_TOKEN="not-the-token") as bot:
        await bot.launch()
        assert await bot.exit_status() == 1
    [sentence] = last_words(bot)
    assert "refused the token" in sentence and "DISCORD_TOKEN" in sentence
    assert "not-the-token" not in bot.output
    assert [request.outcome for request in discord.requests] == ["401"]


async def test_a_token_that_is_reset_under_the_running_bot_stops_it(discord, bot, party):
    await bot.start()
    await party.start()
    discord.token = "a new one"
    for person in party.people:
        await person.slash(party.thread, "pick", direction="south")
    assert await bot.exit_status() == 1
    assert "refused the token" in bot.lines[-1] and "Traceback" not in bot.output


@pytest.mark.parametrize(
    ("code", "cause"), [(4004, "refused the token"), (4014, "refused the bot's intents")]
)
async def test_a_refusal_by_the_gateway_ends_in_one_plain_sentence(discord, bot, code, cause):
    discord.gateway.refusal = code
    await bot.launch()
    assert await bot.exit_status() == 1
    [sentence] = last_words(bot)
    assert cause in sentence
    assert TOKEN not in bot.output


async def test_a_second_copy_on_one_database_refuses_and_the_first_plays_on(discord, bot, party, tmp_path):
    await bot.start()
    async with Bot(discord, tmp_path) as second:
        await second.launch()
        assert await second.exit_status() == 1
    [sentence] = last_words(second)
    assert "Another copy of the bot" in sentence
    assert discord.count("me") == 1
    await party.start()
    assert len(party.boards) == 1


async def test_commands_are_synced_only_when_they_have_changed(discord, bot):
    async def syncs_after_a_start():
        logins = discord.gateway.logins
        await bot.launch()
        await discord.world.until(lambda: discord.gateway.logins > logins)
        await bot.kill()
        return discord.count("put_commands")

    assert await syncs_after_a_start() == 1
    assert {"play", "pick", "cast", "hand", "admin"} <= {
        command["name"] for command in discord.world.commands
    }
    assert await syncs_after_a_start() == 1
    with closing(sqlite3.connect(bot.database)) as db, db:
        db.execute("UPDATE meta SET value = 'those of an older version' WHERE key = 'commands'")
    assert await syncs_after_a_start() == 2
