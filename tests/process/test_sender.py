"""The sender and discord.py's own HTTP client, against the loopback Discord."""

import pytest
from discord import Client, Intents
from discord.http import Route

from bot.delivery import discord_errors
from bot.delivery.sender import Sender
from tests.loopback.faults import CHANNEL_BAN, RESET
from tests.loopback.server import TOKEN


@pytest.fixture
async def sender(discord, monkeypatch):
    monkeypatch.setattr(Route, "BASE", discord.api_url)
    async with Client(intents=Intents.none(), http_trace=discord_errors.giving_up_on_long_waits()) as client:
        await client.login(TOKEN)
        yield Sender(client, 1000)


async def test_discord_is_asked_whether_the_bot_is_in_a_server(discord, sender):
    guild = discord.world.add_guild("Club")
    assert await sender.is_in_server(guild.id) is True
    del discord.world.guilds[guild.id]
    assert await sender.is_in_server(guild.id) is False


@pytest.mark.parametrize(
    ("fault", "answer"), [(50001, False), (50013, None), ("503", None), (RESET, None), (CHANNEL_BAN, None)]
)
async def test_only_a_definite_answer_says_that_the_bot_has_left_a_server(discord, sender, fault, answer):
    guild = discord.world.add_guild("Club")
    discord.faults.plan(fault, "GET", f"/guilds/{guild.id}", times=2)
    assert await sender.is_in_server(guild.id) is answer
