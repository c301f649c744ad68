"""The sender and discord.py's own HTTP client, against the loopback Discord."""

import asyncio
from itertools import count

import pytest
from discord import Client, HTTPException, Intents, RateLimited, Webhook
from discord.http import Route

from bot.delivery import discord_errors
from bot.delivery.request_gate import RequestGate, TokenRefused
from bot.delivery.sender import RepeatGuard, Sender
from bot.refusal import Refusal
from bot.ui.job import ComposedMessage
from bot.ui.message import Message
from tests.loopback.faults import CHANNEL_BAN, CLOUDFLARE_BAN, GLOBAL_BAN, RESET
from tests.loopback.server import TOKEN

HELLO = ComposedMessage(Message("Hello"))
_nonces = count()


@pytest.fixture
async def sender(discord, monkeypatch):
    monkeypatch.setattr(Route, "BASE", discord.api_url)
    async with Client(intents=Intents.none(), http_trace=RequestGate()) as client:
        await client.login(TOKEN)
        yield Sender(client, 1000)


@pytest.fixture
def channel(discord):
    return discord.world.add_channel(discord.world.add_guild("Club"))


async def post(sender, channel):
    async with asyncio.timeout(10):
        return await sender.send(channel.id, HELLO, RepeatGuard(str(next(_nonces))))


@pytest.mark.parametrize("words", ["Your move. Pick one.", "あなたの番です。 選んでください。"])
async def test_an_earlier_try_is_found_by_its_words_once_its_nonce_is_forgotten(sender, channel, words):
    composed = ComposedMessage(Message(words))
    first = await sender.send(channel.id, composed, RepeatGuard("first"))
    assert await sender.send(channel.id, composed, RepeatGuard("again", 0.0, words)) == first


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


@pytest.mark.parametrize("ban", [GLOBAL_BAN, CLOUDFLARE_BAN])
async def test_in_a_long_global_limit_every_request_is_put_off_unsent(discord, sender, channel, ban):
    discord.faults.plan(ban, "POST", "/messages")
    for request in (
        post(sender, channel),
        sender.open_dm(discord.world.owner.id),
        sender.reword(channel.id, 1, HELLO),
        sender.client.fetch_channel(channel.id),
    ):
        (error,) = await asyncio.gather(request, return_exceptions=True)
        assert discord_errors.is_temporary(error) and 590 < error.retry_after <= 600
    assert await sender.is_in_server(channel.guild.id) is None
    assert discord.requests[-1].outcome == ban


async def test_a_short_global_limit_holds_every_request_and_then_lets_it_go(discord, sender, channel):
    """The second post is already past discord.py's own check, waiting for the first's bucket."""
    discord.routes.limits["post"], discord.faults.ban_seconds = (1, 0.2), 0.4
    discord.faults.plan(GLOBAL_BAN, "POST", "/users/@me/channels")
    await asyncio.gather(post(sender, channel), post(sender, channel), sender.open_dm(discord.world.owner.id))
    (ban,) = [each for each in discord.requests if each.outcome == GLOBAL_BAN]
    _, second = channel.messages.values()
    assert second.posted_at >= ban.at + 0.4


async def test_a_limit_on_one_route_holds_no_other(discord, sender, channel):
    discord.faults.plan(CHANNEL_BAN, "POST", "/messages")
    with pytest.raises(RateLimited):
        await post(sender, channel)
    assert await sender.is_in_server(channel.guild.id)


async def test_an_edit_is_given_up_rather_than_hold_the_next_post(discord, sender, channel):
    message_id, discord.faults.ban_seconds = await post(sender, channel), 20.0
    discord.faults.plan(30046, "PATCH", f"/messages/{message_id}")
    with pytest.raises(RateLimited):
        await asyncio.wait_for(sender.reword(channel.id, message_id, HELLO), 5)
    assert await post(sender, channel) in channel.messages


async def test_the_request_that_takes_a_buckets_last_place_holds_up_nothing_else(discord, sender, channel):
    discord.routes.limits["post"] = (2, 300.0)
    await post(sender, channel)
    await post(sender, channel)
    assert await post(sender, discord.world.add_channel(channel.guild))
    with pytest.raises(RateLimited) as put_off:
        await post(sender, channel)
    assert put_off.value.retry_after > 290 and discord.routes.refused == 0


async def test_requests_on_a_full_bucket_wait_for_its_reset_and_earn_no_429(discord, sender, channel):
    discord.routes.limits["post"] = (2, 0.1)
    for _ in range(5):
        await post(sender, channel)
    await asyncio.gather(*(post(sender, channel) for _ in range(5)))
    assert (len(channel.messages), discord.routes.refused) == (10, 0)


async def test_after_a_401_no_request_is_made(discord, sender, channel):
    discord.token = "a new one"
    with pytest.raises(HTTPException) as first:
        await post(sender, channel)
    assert sender.token_refused.is_set()
    with pytest.raises(TokenRefused) as second:
        await post(sender, channel)
    assert await sender.is_in_server(channel.guild.id) is None
    assert [each.outcome for each in discord.requests].count("401") == 1
    assert discord_errors.is_temporary(first.value) and discord_errors.is_temporary(second.value)


async def test_a_401_for_an_interactions_token_stops_nothing(discord, sender, channel):
    with pytest.raises(HTTPException, match="401"):
        await Webhook.partial(discord.world.bot.id, "expired", client=sender.client).send("Hello")
    assert not sender.token_refused.is_set() and await post(sender, channel)


@pytest.mark.parametrize("fault", [40333, CHANNEL_BAN])
async def test_a_passing_fault_is_not_taken_for_a_thread_that_shuts_the_bot_out(
    discord, sender, channel, fault
):
    discord.faults.plan(fault, "GET", f"/channels/{channel.id}")
    with pytest.raises(Refusal, match="try again"):
        await sender.can_reach(channel.id)
